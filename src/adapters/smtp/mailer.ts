import type { SendMailOptions } from "nodemailer";
import type { Config } from "../../platform/config/schema";
import { messageOf, UserError } from "../../platform/errors";
import type { Integrations } from "../../platform/integrations";
import type { WaitOptions } from "./relay";

export interface OutgoingMail {
  to: string;
  subject: string;
  text: string;
  html?: string;
  /** The same in every attempt, so that a mailbox can drop a repeat. */
  messageId?: string;
  headers?: Record<string, string>;
  attachments?: { filename: string; contentType: string; content: string | Buffer }[];
}

/** A failure to send is a `UserError` that names its cause. */
export interface Mailer {
  /** As the From header has it, perhaps with a name. */
  readonly from: string;
  send(mail: OutgoingMail, waitOptions?: WaitOptions): Promise<void>;
  /** For a message that the caller composed, headers included. */
  sendRaw(to: string, raw: string | Uint8Array): Promise<void>;
}

const REMEDIES: Record<string, string> = {
  EAUTH: "Check smtp.username and smtp.password.",
  EENVELOPE: "Check the recipient and smtp.from.",
  EMESSAGE: "Its own log says why it did not take the message.",
};

/** The relay will never take this message, though it may take the next. */
export class MailRejected extends UserError {}

/** It asks for a login or for STARTTLS, which says nothing against the message. */
const LOGIN_REQUIRED = 530;

function failureOf(error: unknown, { host }: Config["smtp"]): UserError {
  if (error instanceof UserError) return error;
  const { code = "", responseCode = 0 } = error as { code?: string; responseCode?: number };
  const cause = responseCode === LOGIN_REQUIRED ? "EAUTH" : code;
  const isFinal = responseCode >= 500 && ["EENVELOPE", "EMESSAGE"].includes(cause);
  const remedy = REMEDIES[cause] ?? "Check smtp.host, smtp.port and smtp.security.";
  const message = `The mail server ${host} failed (${messageOf(error)}). ${remedy}`;
  return new (isFinal ? MailRejected : UserError)("unavailable", message);
}

/** Null when no SMTP server is configured. */
export function createMailer(smtp: Config["smtp"], integrations: Integrations): Mailer | null {
  async function deliver(mail?: SendMailOptions, waitOptions: WaitOptions = {}): Promise<void> {
    try {
      await (await import("./relay")).runSmtpSession(smtp, mail, waitOptions);
      health.succeeded();
    } catch (error) {
      const failure = failureOf(error, smtp);
      if (!waitOptions.signal?.aborted) health.failed(failure);
      throw failure;
    }
  }

  const { host, from } = smtp;
  const health = integrations.register({
    id: "smtp",
    name: "Outgoing mail (SMTP)",
    setting: "smtp.host",
    isConfigured: Boolean(host),
    probe: () => deliver().then(() => `${host}:${smtp.port} accepts this server.`),
  });
  if (!host || !from) return null;

  return {
    from,
    // As an object, the address is never parsed into a list of recipients.
    send: ({ to, headers, ...mail }, waitOptions) =>
      deliver(
        {
          ...mail,
          from,
          to: { name: "", address: to },
          headers: { "Auto-Submitted": "auto-generated", ...headers },
        },
        waitOptions,
      ),
    sendRaw: (to, raw) => deliver({ envelope: { from, to: [to] }, raw: Buffer.from(raw) }),
  };
}
