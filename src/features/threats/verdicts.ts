import { and, eq, inArray } from "drizzle-orm";
import type { Reason } from "../../contracts/messages";
import type { Verdict } from "../../contracts/verdict";
import { adjustVerdict } from "../../engine/adjust";
import type { Adjustment } from "../../engine/analysis";
import { PLACEHOLDER_REASON } from "../../engine/exchange-placeholder";
import { reasonsOf } from "../../engine/reasons";
import { type Database, inTransaction } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { type Message, messages } from "../../platform/database/schema/mail";
import { type ThreatRow, threats } from "../../platform/database/schema/threats";
import type { JudgingReason, ThreatLifecycle } from "./lifecycle";

/** A message as the engine saw it, whether or not it has been stored yet. */
export type AnalysedMessage = Omit<Message, "id" | "score" | "threatLevel" | "isDisplaced">;

/** Adds what one feature knows to a verdict. It runs for every message of a scan, so it takes microseconds. */
export type Adviser = (account: Account, message: AnalysedMessage) => Adjustment[];

const REJUDGE_BATCH = 500;

/** Turns the engine's verdicts into threats, with whatever the advisers add. */
export class Verdicts {
  constructor(private readonly deps: { db: Database; threatLifecycle: ThreatLifecycle; advisers: Adviser[] }) {}

  judge(account: Account, message: AnalysedMessage): Verdict {
    const verdict = adjustVerdict(message.engineVerdict, this.adjustments(account, message));
    return message.decision === "safe" ? { ...verdict, threatLevel: null, threatType: null } : verdict;
  }

  /** What speaks for a message and against it: the engine's stored findings, and what the advisers know now. */
  reasons(account: Account, message: AnalysedMessage): Reason[] {
    return reasonsOf(message.engineVerdict, this.adjustments(account, message));
  }

  /** Hands a stored message's verdict to its threat. Returns the threat if there is news of it. */
  record(account: Account, message: Message, verdict: Verdict, judging: JudgingReason): ThreatRow | undefined {
    // A threat that was marked as safe still shows what was held against it.
    const findings = message.decision === "safe" ? this.judge(account, { ...message, decision: null }) : verdict;
    return this.deps.threatLifecycle.judged(account, message, findings, judging);
  }

  /** Judges stored messages again after something that the advisers know has changed. Nothing is fetched. */
  rejudge(account: Account, messageIds: number[], judging: JudgingReason = "news"): void {
    const { db, threatLifecycle } = this.deps;
    const news: ThreatRow[] = [];
    for (let start = 0; start < messageIds.length; start += REJUDGE_BATCH) {
      const batch = and(
        eq(messages.accountId, account.id),
        inArray(messages.id, messageIds.slice(start, start + REJUDGE_BATCH)),
      );
      const rows = db
        .select({ message: messages, threatId: threats.id })
        .from(messages)
        .leftJoin(threats, eq(threats.messageId, messages.id))
        .where(batch);
      inTransaction(db, () => {
        for (const { message, threatId } of rows.all()) {
          const verdict = this.judge(account, message);
          const { score, threatLevel } = verdict;
          const hasChanged = score !== message.score || threatLevel !== message.threatLevel;
          if (hasChanged) db.update(messages).set({ score, threatLevel }).where(eq(messages.id, message.id)).run();
          // A threat's evidence can change while its score does not.
          if (!hasChanged && threatId === null) continue;
          const threat = this.record(account, { ...message, score, threatLevel }, verdict, judging);
          if (threat) news.push(threat);
        }
      });
    }
    threatLifecycle.announce(account, news);
  }

  private adjustments(account: Account, message: AnalysedMessage): Adjustment[] {
    // Its words are Exchange's own, so no rule or lesson speaks about them.
    if (message.error === PLACEHOLDER_REASON) return [];
    const all = this.deps.advisers.flatMap((adviser) => adviser(account, message));
    const sole = all.find(({ standsAlone }) => standsAlone);
    return sole ? [sole] : all;
  }
}
