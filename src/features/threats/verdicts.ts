import { and, eq, inArray, lt } from "drizzle-orm";
import type { Verdict } from "../../contracts/verdict";
import { adjustVerdict } from "../../engine/adjust";
import type { Adjustment } from "../../engine/analysis";
import type { Locations } from "../../mailbox/locations";
import type { Clock } from "../../platform/clock";
import { type Database, inTransaction } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { type Message, messages } from "../../platform/database/schema/mail";
import { type ThreatRow, threats } from "../../platform/database/schema/threats";
import type { Events } from "../../platform/events";

/** A message as the engine saw it, whether or not it has been stored yet. */
export type AnalysedMessage = Omit<Message, "id" | "score" | "threatLevel" | "isDisplaced">;

/** Adds what one feature knows to a verdict. It runs for every message of a scan, so it takes microseconds. */
export type Adviser = (account: Account, message: AnalysedMessage) => Adjustment[];

const REJUDGE_BATCH = 500;

/** Turns the engine's verdicts into threats, with whatever the advisers add. */
export class Verdicts {
  constructor(
    private readonly deps: { db: Database; clock: Clock; events: Events; locations: Locations; advisers: Adviser[] },
  ) {}

  judge(account: Account, message: AnalysedMessage): Verdict {
    const adjustments = this.deps.advisers.flatMap((adviser) => adviser(account, message));
    const verdict = adjustments.length > 0 ? adjustVerdict(message.engineVerdict, adjustments) : message.engineVerdict;
    return message.decision === "safe" ? { ...verdict, threatLevel: null, threatType: null } : verdict;
  }

  /**
   * Makes the message's threat agree with its verdict. A threat that was acted on keeps its status, whatever a later
   * verdict says. Returns the threat if it is a new one.
   */
  record(account: Account, message: Message, verdict: Verdict, isNewMail: boolean): ThreatRow | undefined {
    const { db, clock } = this.deps;
    const { threatLevel: level, threatType: type, score, signals, advice } = verdict;
    const ofMessage = eq(threats.messageId, message.id);
    if (!level || !type) {
      db.delete(threats)
        .where(and(ofMessage, eq(threats.status, "open")))
        .run();
      return undefined;
    }
    const description = signals
      .slice(0, 2)
      .map(({ evidence }) => evidence)
      .join(" ");
    const findings = { level, type, score, signals, advice, description };
    if (db.update(threats).set(findings).where(ofMessage).returning({ id: threats.id }).get()) return undefined;
    const { senderEmail, senderName, subject, receivedAt } = message;
    const owner = { userId: account.userId, accountId: account.id, messageId: message.id };
    return db
      .insert(threats)
      .values({
        ...owner,
        ...findings,
        senderEmail,
        senderName,
        subject,
        receivedAt,
        isNewMail,
        status: "open",
        createdAt: clock(),
      })
      .returning()
      .get();
  }

  /** A threat that was dealt with starts again when its message arrives anew. Returns it if so. */
  recordRedelivery(messageId: number, receivedAt: number, isNewMail: boolean): ThreatRow | undefined {
    const { db, clock } = this.deps;
    // Keeping the latest arrival lets each delivery count once, wherever that copy is moved to later.
    const isEarlier = and(eq(threats.messageId, messageId), lt(threats.receivedAt, receivedAt));
    const threat = db.update(threats).set({ receivedAt }).where(isEarlier).returning().get();
    if (!threat || !isNewMail || threat.status === "open" || threat.status === "safe") return undefined;
    const message = db.select({ level: messages.threatLevel }).from(messages).where(eq(messages.id, messageId)).get();
    if (!message?.level) return undefined;
    const reopened = { status: "open", isNewMail, createdAt: clock() } as const;
    return db.update(threats).set(reopened).where(eq(threats.id, threat.id)).returning().get();
  }

  /** Judges stored messages again after something that the advisers know has changed. Nothing is fetched. */
  rejudge(account: Account, messageIds: number[]): void {
    const { db, events } = this.deps;
    const found: ThreatRow[] = [];
    for (let start = 0; start < messageIds.length; start += REJUDGE_BATCH) {
      const batch = inArray(messages.id, messageIds.slice(start, start + REJUDGE_BATCH));
      inTransaction(db, () => {
        for (const message of db
          .select()
          .from(messages)
          .where(and(eq(messages.accountId, account.id), batch))
          .all()) {
          const threat = this.rejudgeOne(account, message);
          if (threat) found.push(threat);
        }
      });
    }
    if (found.length > 0) events.emit("threats.found", { account, threats: found });
    events.emit("changed", { userId: account.userId, topics: ["threats", "accounts"] });
  }

  private rejudgeOne(account: Account, message: Message): ThreatRow | undefined {
    const verdict = this.judge(account, message);
    const { score, threatLevel } = verdict;
    if (score === message.score && threatLevel === message.threatLevel) return undefined;
    this.deps.db.update(messages).set({ score, threatLevel }).where(eq(messages.id, message.id)).run();
    // Mail that the user has since thrown away is no threat to them.
    const isAtHand = this.deps.locations.of(message.id).some(({ role }) => role !== "junk" && role !== "trash");
    return isAtHand ? this.record(account, message, verdict, false) : undefined;
  }
}
