import type { SpamdHandler, TellRequest } from "../../adapters/spamd/listener";
import type { Received } from "../../adapters/spamd/replies";
import { EMPTY, type ScanResult } from "../../adapters/spamd/scan-result";
import type { LessonSource } from "../../contracts/learning";
import { adjustVerdict } from "../../engine/adjust";
import type { Adjustment, Facts } from "../../engine/analysis";
import { fingerprintOf } from "../../engine/fingerprint";
import type { AnalysisPool } from "../../platform/analysis-pool";
import type { Clock } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Account } from "../../platform/database/schema/accounts";
import { OWN_ALERT, type OwnAlerts } from "../alerts/own-alerts";
import type { DnsCheck } from "../intel/dns-check";
import type { VirusCheck } from "../intel/virus-check";
import type { Corrections } from "../learning/corrections";
import type { Lessons } from "../learning/lessons";
import { learningScopeOf } from "../learning/scope";
import type { AbuseDesk } from "../reports/abuse-desk";
import { unstoredMessage } from "../reports/uploads";
import type { AnalysedMessage, Verdicts } from "../threats/verdicts";

const SOURCES = { spam: "told_spam", ham: "told_ham" } satisfies Record<string, LessonSource>;
/** A question holds the threat that it asks about, and would get no answer if it were filed in Junk. */
const QUESTION: ScanResult = { verdict: null, error: "Mail to the help address is judged after delivery." };

/** Delivery adds headers and changes line ends, and a message must still be known when it is told about again. */
const identityOf = ({ messageIdHeader, sentAt, senderEmail, subject, similarityHash }: AnalysedMessage): string =>
  fingerprintOf(Buffer.from(JSON.stringify([messageIdHeader, sentAt, senderEmail, subject, similarityHash])));

/** Judges mail that a mail server is about to deliver. Only what it is told is stored. */
export class BeforeDelivery implements SpamdHandler {
  constructor(
    private readonly deps: {
      config: Config;
      clock: Clock;
      pool: AnalysisPool;
      verdicts: Verdicts;
      lessons: Lessons;
      corrections: Corrections;
      virusCheck: VirusCheck;
      dnsCheck: DnsCheck | null;
      ownAlerts: OwnAlerts;
      desk: AbuseDesk;
      recipientOf(user: string): Account | undefined;
      /** What holds for every mailbox. */
      adviseServer(message: AnalysedMessage): Adjustment[];
    },
  ) {}

  async judge(user: string, received: Received): Promise<ScanResult> {
    const { verdicts, ownAlerts, recipientOf, adviseServer } = this.deps;
    if (received.size === 0) return EMPTY;
    const account = recipientOf(user);
    if (account?.isHelpAddress) return QUESTION;
    const message = await this.analyse(account, received);
    const { engineVerdict, error } = message;
    // An alert quotes a threat, and would otherwise be filed with it.
    if (await ownAlerts.unalteredSubject(received.bytes))
      return { verdict: adjustVerdict(engineVerdict, [OWN_ALERT]), error };
    const verdict = account ? verdicts.judge(account, message) : adjustVerdict(engineVerdict, adviseServer(message));
    return { verdict, error };
  }

  async tell(user: string, received: Received, { as, reports }: TellRequest): ReturnType<SpamdHandler["tell"]> {
    const { desk, recipientOf } = this.deps;
    const account = recipientOf(user);
    if (!account) return null;
    const message = await this.analyse(account, received);
    const hasChanged = as !== null && this.teach(account, message, as === "forget" ? null : SOURCES[as]);
    const { engineVerdict, senderDomain } = message;
    const reported = { ...engineVerdict, original: received.bytes, senderDomain, receivedAt: null };
    return { hasChanged, isReported: reports && (await desk.send(async () => reported)).isSent };
  }

  /** The last word on a message replaces the one before. Returns whether it is a new one. */
  private teach(account: Account, message: AnalysedMessage, source: LessonSource | null): boolean {
    const { lessons, corrections } = this.deps;
    const fingerprint = identityOf(message);
    const earlier = lessons.about(account, fingerprint);
    if ((earlier?.source ?? null) === source) return false;
    if (earlier) corrections.forget(account.userId, { id: earlier.id });
    const origin = { ...learningScopeOf(account), accountId: account.id, messageId: null, actionId: null };
    if (source) lessons.learn({ ...origin, source }, { ...message, fingerprint });
    return true;
  }

  private async analyse(account: Account | undefined, { bytes, size }: Received): Promise<AnalysedMessage> {
    const { config, clock, pool, virusCheck, dnsCheck } = this.deps;
    // Not the account's own: its server may stamp a message only after this, and until then a sender can use its id.
    const authservIds = config.spamd.authserv_ids;
    const [virus, dns] = await Promise.all([
      virusCheck.isOn ? virusCheck.inspectOnce(bytes) : undefined,
      dnsCheck?.(authservIds, bytes),
    ]);
    const facts: Facts = { ...dns, virusName: virus?.virusName, authservIds, isUndelivered: true, fullSize: size };
    if (account) facts.ownAddresses = [account.email];
    const analysis = await pool.analyse("spamd", bytes, facts);
    const error = [analysis.error, virus?.skipped].filter(Boolean).join(" ") || null;
    return unstoredMessage({ ...analysis, error }, bytes, clock());
  }
}
