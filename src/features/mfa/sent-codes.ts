import { randomInt } from "node:crypto";
import type { SendText } from "../../adapters/sms/gateway";
import type { Mailer } from "../../adapters/smtp/mailer";
import type { Channel } from "../../contracts/mfa";
import { type Clock, HOUR, MINUTE } from "../../platform/clock";
import { UserError } from "../../platform/errors";
import { hashToken } from "../../platform/secrets";
import type { BrowserCaller } from "../auth/callers";
import type { Strikes } from "../intrusion/strikes";

const LIFETIME_MINUTES = 10;
/** Texts cost money, and whoever has the password can ask for them. */
const SENDINGS_PER_HOUR = 10;

const UNCONFIGURED: Record<Channel, string> = {
  email: "Email codes are not set up on this server. Its admin can turn them on with the setting smtp.host.",
  sms: "SMS codes are not set up on this server. Its admin can turn them on with the setting sms.account_sid.",
};

export interface Destination {
  channel: Channel;
  target: string;
}

/**
 * Codes sent by mail or text. Each belongs to the session that asked for it, and replaces that session's last one once
 * it has gone out. They live in memory only, as no hash would hide six digits from a reader of the database.
 */
export class SentCodes {
  private readonly bySession = new Map<number, Destination & { codeHash: string; expiresAt: number }>();

  constructor(
    private readonly deps: { clock: Clock; mailer: Mailer | null; sendText: SendText | null; strikes: Strikes },
  ) {}

  isConfigured(channel: Channel): boolean {
    return (channel === "email" ? this.deps.mailer : this.deps.sendText) !== null;
  }

  requireConfigured(channel: Channel): void {
    if (!this.isConfigured(channel)) throw new UserError("conflict", UNCONFIGURED[channel]);
  }

  async send({ user, session }: BrowserCaller, { channel, target }: Destination): Promise<void> {
    const { clock, mailer, sendText, strikes } = this.deps;
    this.requireConfigured(channel);
    strikes.spend("codes were sent", {
      kind: "sent_code",
      subject: user.email,
      limit: SENDINGS_PER_HOUR,
      window: HOUR,
    });
    const code = String(randomInt(1_000_000)).padStart(6, "0");
    const text = `Your Inboxmoat code is ${code}. It works once, for ${LIFETIME_MINUTES} minutes. Give it to nobody.`;
    if (channel === "sms") await sendText?.(target, text);
    else await mailer?.send({ to: target, subject: "Your Inboxmoat code", text });
    const expiresAt = clock() + LIFETIME_MINUTES * MINUTE;
    this.bySession.set(session.id, { channel, target, codeHash: hashToken(code), expiresAt });
  }

  /** Uses the code up, and returns where it had been sent. */
  accept({ session }: BrowserCaller, code: string): Destination | undefined {
    const sent = this.bySession.get(session.id);
    if (!sent || sent.expiresAt <= this.deps.clock() || sent.codeHash !== hashToken(code)) return undefined;
    this.bySession.delete(session.id);
    return sent;
  }

  prune(): void {
    for (const [id, { expiresAt }] of this.bySession) if (expiresAt <= this.deps.clock()) this.bySession.delete(id);
  }
}
