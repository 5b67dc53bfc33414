// An alert that is emailed to a watched mailbox quotes a threat, and may well look like one. If it were flagged, its
// own alert would follow, without end. No sender, subject or header can be trusted to tell, as anyone can copy those.
//
// So every alert has a random reference, and the content that was sent under it is remembered. A message with exactly
// that content is ours, and clean: a forger gains nothing by repeating our own words. A message that has a reference
// but other content, perhaps for a relay's footer, is judged and quarantined like any other. Only its alert is left
// out, and only for the first message to bring that reference to an account of the user whom it was sent to.
import { and, eq } from "drizzle-orm";
import { type Alert, referenceIn, subjectOf, textWithLink } from "../../adapters/notify/alert";
import { REFERENCE_HEADER } from "../../adapters/notify/notifier";
import type { Adjustment } from "../../engine/analysis";
import { fingerprintOf } from "../../engine/fingerprint";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { ownAlertMail } from "../../platform/database/schema/alerts";
import { messages } from "../../platform/database/schema/mail";
import type { ThreatRow } from "../../platform/database/schema/threats";
import { hashToken } from "../../platform/secrets";
import type { AnalysedMessage } from "../threats/verdicts";
import type { Outbox } from "./outbox";

/** Far above any alert with a provider's headers on it. */
const LARGEST_ALERT = 64 * 1024;
const REFERENCE_LINE = new RegExp(`^${REFERENCE_HEADER}: ([0-9a-f]{16})`, "m");

export const OWN_ALERT: Adjustment = {
  id: "own.alert",
  evidence: "This server sent this alert, and it arrived unaltered.",
  shift: 0,
  allows: true,
};

/** Transport changes line ends and folding, so white space does not count. */
const hashOf = (subject: string, text: string): string => hashToken(`${subject}\0${text}`.replace(/\s+/g, ""));

export const contentHashOf = (alert: Alert): string => hashOf(subjectOf(alert), textWithLink(alert));

export class OwnAlerts {
  constructor(private readonly deps: { db: Database; outbox: Outbox }) {}

  /** Sees every message before it is judged, and notes those that are our own alerts. */
  async inspect(account: Account, bytes: Uint8Array): Promise<void> {
    const subject = await this.unalteredSubject(bytes);
    if (!subject) return;
    const copy = { accountId: account.id, fingerprint: fingerprintOf(bytes) };
    this.deps.db.insert(ownAlertMail).values(copy).onConflictDoNothing().run();
    this.useUp(account, subject);
  }

  /** The message's subject, if it is an alert of ours, as that was sent. */
  async unalteredSubject(bytes: Uint8Array): Promise<string | undefined> {
    const { outbox } = this.deps;
    if (bytes.length > LARGEST_ALERT) return;
    const raw = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const reference = raw.includes(REFERENCE_HEADER) && raw.toString("latin1").match(REFERENCE_LINE)?.[1];
    const sent = reference ? outbox.withReference(reference)?.contentHash : undefined;
    if (!sent) return;
    const { default: PostalMime } = await import("postal-mime");
    // What cannot be parsed is not ours, and the analysis that follows reports why.
    const mail = await PostalMime.parse(bytes).catch(() => undefined);
    if (!mail || mail.html || mail.attachments.length > 0 || mail.replyTo) return;
    return hashOf(mail.subject ?? "", mail.text ?? "") === sent ? mail.subject : undefined;
  }

  advise(account: Account, { subject, fingerprint }: AnalysedMessage): Adjustment[] {
    return referenceIn(subject) && this.isOwn(account, fingerprint) ? [OWN_ALERT] : [];
  }

  /** Whether to keep quiet about a threat. A block rule can make one even of an unaltered alert. */
  suppresses(account: Account, { subject, messageId }: ThreatRow): boolean {
    if (messageId === null || !referenceIn(subject)) return false;
    const message = this.deps.db
      .select({ fingerprint: messages.fingerprint })
      .from(messages)
      .where(eq(messages.id, messageId))
      .get();
    return (message && this.isOwn(account, message.fingerprint)) || this.useUp(account, subject);
  }

  private isOwn(account: Account, fingerprint: string): boolean {
    const isIt = and(eq(ownAlertMail.accountId, account.id), eq(ownAlertMail.fingerprint, fingerprint));
    return this.deps.db.select().from(ownAlertMail).where(isIt).get() !== undefined;
  }

  /** Whether the subject's reference was still good for this account. */
  private useUp(account: Account, subject: string): boolean {
    const { outbox } = this.deps;
    const delivery = outbox.withReference(referenceIn(subject) ?? "");
    if (!delivery?.contentHash || delivery.userId !== account.userId || delivery.echoedIn.includes(account.id))
      return false;
    outbox.update(delivery, { echoedIn: [...delivery.echoedIn, account.id] });
    return true;
  }
}
