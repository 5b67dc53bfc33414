import type { TLSSocket } from "node:tls";
import type { SendMailOptions } from "nodemailer";
import MailComposer from "nodemailer/lib/mail-composer";
import SMTPConnection from "nodemailer/lib/smtp-connection";
import { certificateFault } from "../../platform/certificates";
import { MINUTE, SECOND } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import { UserError } from "../../platform/errors";

export interface WaitOptions {
  /** Ends the conversation. */
  signal?: AbortSignal;
  /** For mail that nobody waits for. A relay may take ten minutes to confirm a message that it delivers (RFC 5321). */
  isPatient?: boolean;
}

/**
 * One conversation with the relay: sends `mail`, or without it only signs in. It drives nodemailer's connection
 * itself, because only there can a pinned certificate be checked before the password is sent.
 */
export async function runSmtpSession(
  { host = "", port, security, username, password, pinned_fingerprint }: Config["smtp"],
  mail: SendMailOptions | undefined,
  { signal, isPatient }: WaitOptions,
): Promise<void> {
  signal?.throwIfAborted();
  const connection = new SMTPConnection({
    host,
    port,
    secure: security === "ssl",
    requireTLS: security === "starttls",
    ignoreTLS: security === "none",
    tls: { rejectUnauthorized: false },
    connectionTimeout: 15 * SECOND,
    greetingTimeout: 15 * SECOND,
    socketTimeout: isPatient ? 10 * MINUTE : MINUTE,
  });
  const broken = Promise.withResolvers<never>();
  const abort = (): void => broken.reject(signal?.reason);
  const step = (begin: (done: (error?: Error | null) => void) => void): Promise<void> =>
    Promise.race([
      broken.promise,
      new Promise<void>((resolve, reject) => begin((error) => (error ? reject(error) : resolve()))),
    ]);
  connection.on("error", broken.reject).on("end", () => broken.reject(new Error("Connection closed")));
  signal?.addEventListener("abort", abort);
  try {
    await step((done) => connection.connect(done));
    const untrusted =
      security !== "none" && certificateFault(connection._socket as TLSSocket, host, pinned_fingerprint);
    if (untrusted) {
      const remedy = `If your server has the SHA-256 fingerprint ${untrusted.fingerprint}, set smtp.pinned_fingerprint to it.`;
      throw new UserError("unavailable", `${untrusted.reason} ${remedy}`);
    }
    if (username && connection.allowsAuth)
      await step((done) => connection.login({ user: username, pass: password }, done));
    if (!mail) return;
    const message = new MailComposer({ ...mail, disableFileAccess: true, disableUrlAccess: true }).compile();
    await step((done) => connection.send(message.getEnvelope(), message.createReadStream(), done));
  } finally {
    signal?.removeEventListener("abort", abort);
    connection.close();
  }
}
