import { readFileSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import PostalMime, { type Email } from "postal-mime";
import { SMTPServer } from "smtp-server";
import { eventually } from "./eventually";
import type { Settings } from "./settings";

export interface ReceivedMail {
  /** The envelope's. */
  recipients: string[];
  raw: string;
  subject: string;
  text: string;
  parsed: Email;
}

export interface SmtpSink {
  /** Points a server at this sink. */
  settings: Settings;
  received: ReceivedMail[];
  /** While true, every message is turned away with a temporary failure. */
  isRefusing: boolean;
  /** The status with which to refuse a recipient, or a message with this subject. */
  rejection: (recipientOrSubject: string) => number | undefined;
  /** A message is kept at once, but confirmed only when this resolves. */
  confirmation: Promise<void> | undefined;
  /** How many times a password was offered. */
  logins: number;
  /** Waits for a message to this address that no earlier call returned. */
  next(recipient: string): Promise<ReceivedMail>;
  stop(): Promise<void>;
}

const LOGIN = { username: "inboxmoat", password: "sink-password" };

/** A real SMTP server on loopback, which demands a login and keeps what it is sent. */
export async function startSmtpSink(tls?: {
  security: "ssl" | "starttls";
  certFile: string;
  keyFile: string;
}): Promise<SmtpSink> {
  const refusal = (what: string): Error | undefined => {
    const responseCode = sink.rejection(what);
    return responseCode ? Object.assign(new Error("Not accepted"), { responseCode }) : undefined;
  };
  const server = new SMTPServer({
    ...(tls
      ? { secure: tls.security === "ssl", cert: readFileSync(tls.certFile), key: readFileSync(tls.keyFile) }
      : { disabledCommands: ["STARTTLS"], allowInsecureAuth: true }),
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ username, password }, _session, done) {
      sink.logins++;
      if (username === LOGIN.username && password === LOGIN.password) done(null, { user: username });
      else done(new Error("Wrong login"));
    },
    onRcptTo: ({ address }, _session, done) => done(refusal(address)),
    async onData(stream, { envelope }, done) {
      const raw = await buffer(stream);
      if (sink.isRefusing) return done(Object.assign(new Error("Try again later"), { responseCode: 451 }));
      const parsed = await PostalMime.parse(raw);
      if (refusal(parsed.subject ?? "")) return done(refusal(parsed.subject ?? ""));
      const recipients = envelope.rcptTo.map(({ address }) => address);
      sink.received.push({
        recipients,
        raw: raw.toString(),
        subject: parsed.subject ?? "",
        text: parsed.text ?? "",
        parsed,
      });
      await sink.confirmation;
      done();
    },
  });
  // A server under test may be killed in the middle of a conversation.
  server.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "ECONNRESET") throw error;
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));

  const taken = new Set<ReceivedMail>();
  const sink: SmtpSink = {
    settings: {
      "smtp.host": "127.0.0.1",
      "smtp.port": (server.server.address() as AddressInfo).port,
      "smtp.security": tls?.security ?? "none",
      "smtp.username": LOGIN.username,
      "smtp.password": LOGIN.password,
      "smtp.from": "Inboxmoat <inboxmoat@home.example>",
    },
    received: [],
    isRefusing: false,
    rejection: () => undefined,
    confirmation: undefined,
    logins: 0,
    async next(recipient) {
      const mail = await eventually(() =>
        sink.received.find((one) => !taken.has(one) && one.recipients.includes(recipient)),
      );
      taken.add(mail);
      return mail;
    },
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
  return sink;
}
