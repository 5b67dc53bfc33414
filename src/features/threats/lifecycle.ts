// The one owner of a threat's status, level and evidence. Others say what happened; `transitions.ts` says what follows.

import { and, eq, getTableColumns, lt, sql } from "drizzle-orm";
import { isAtLeast, type Verdict } from "../../contracts/verdict";
import { isScanned } from "../../mailbox/folders";
import { type Copy, hasCopy, type MessageCopies } from "../../mailbox/message-copies";
import { type Clock, DAY, HOUR } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { placeholdersFor } from "../../platform/database/queries";
import type { Account } from "../../platform/database/schema/accounts";
import { type Message, messages } from "../../platform/database/schema/mail";
import { type ThreatRow, threats } from "../../platform/database/schema/threats";
import type { Events } from "../../platform/events";
import { type StatusChange, statusAfter } from "./transitions";

/** Mail of up to this age is treated like new mail when it turns out to be a threat, or a worse one. */
export const RECENT = 2 * DAY;

/**
 * Why a message was judged. `new_mail` and `old_mail` are first sights. `news` is a later look, after a feed, clamd, a
 * rule or a lesson has changed. `routine` is one that the user needs no word of, as it follows from what they just did.
 */
export type JudgingReason = "new_mail" | "old_mail" | "news" | "routine";

type Findings = Pick<ThreatRow, "level" | "type" | "score" | "signals" | "advice" | "description">;
type NewThreat = Omit<typeof threats.$inferInsert, "status" | "createdAt">;

const NO_LONGER_A_THREAT = "This message is no longer considered a threat.";

const summaryOf = ({ signals }: Verdict): string =>
  signals
    .slice(0, 2)
    .map(({ evidence }) => evidence)
    .join(" ");

function findingsOf(verdict: Verdict, former?: ThreatRow): Findings | undefined {
  const { threatLevel: level, threatType: type, score, signals, advice } = verdict;
  if (level && type) return { level, type, score, signals, advice, description: summaryOf(verdict) };
  // The record needs a level and a type, so one that is no threat any more takes the least and keeps its own.
  return former && { level: "low", type: former.type, score, signals, advice: [], description: NO_LONGER_A_THREAT };
}

function placeOf(copies: Copy[], { status }: Pick<ThreatRow, "status">): StatusChange[] {
  if (hasCopy(copies, "movable")) return ["in_mailbox"];
  if (hasCopy(copies, "held")) return ["in_quarantine"];
  if (hasCopy(copies, "asked")) return [];
  if (hasCopy(copies, "unmovable")) return ["copy_left"];
  // A user who scans Junk or Trash wants to see what is there.
  return status !== "quarantined" && copies.some(isScanned) ? [] : ["thrown_away"];
}

function withCurrentFacts(changes: StatusChange[], message: Pick<Message, "decision" | "threatLevel">): StatusChange[] {
  if (message.decision === "safe") return [...changes, "trusted"];
  return message.threatLevel ? ["distrusted", "judged_threat", ...changes] : ["distrusted", ...changes, "judged_clean"];
}

/** For retention: mail that was found before this time is no longer the policy's to move. */
export function expireNewMail(db: Database, foundBefore: number): void {
  const isNoLongerNew = and(eq(threats.isNewMail, true), lt(threats.createdAt, foundBefore));
  db.update(threats).set({ isNewMail: false }).where(isNoLongerNew).run();
}

/** A scan runs these for every threat. */
function prepare(db: Database) {
  const { id, ...written } = getTableColumns(threats);
  const { decision, threatLevel } = messages;
  const messageId = sql.placeholder("messageId");
  return {
    ofMessage: db.select().from(threats).where(eq(threats.messageId, messageId)).prepare(),
    insert: db.insert(threats).values(placeholdersFor(written)).returning().prepare(),
    placement: db.select({ decision, threatLevel }).from(messages).where(eq(messages.id, messageId)).prepare(),
  };
}

/** A method that returns a threat has news of it, which the caller hands to `announce` once its transaction is over. */
export class ThreatLifecycle {
  private readonly statements: ReturnType<typeof prepare>;

  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      events: Events;
      messageCopies: MessageCopies;
      /** Has the account's policy look at its new threats. */
      enforcePolicy(account: Account): void;
    },
  ) {
    this.statements = prepare(deps.db);
  }

  ofMessage(messageId: number): ThreatRow | undefined {
    return this.statements.ofMessage.get({ messageId });
  }

  open(threat: NewThreat): ThreatRow {
    const defaults = { messageId: null, isNewMail: false, raisedAt: 0 };
    return this.statements.insert.get({ ...defaults, ...threat, status: "open", createdAt: this.deps.clock() });
  }

  /** Makes the threat agree with the verdict, whatever its status. `message` is stored, with its level up to date. */
  judged(account: Account, message: Message, verdict: Verdict, judging: JudgingReason): ThreatRow | undefined {
    const { clock, messageCopies } = this.deps;
    const former = this.ofMessage(message.id);
    const findings = findingsOf(verdict, former);
    if (!findings) return undefined;
    const isNewMail = judging === "news" ? this.isRecent(account, former ?? message) : judging === "new_mail";

    if (!former) {
      // Mail that the user has since thrown away, or called safe, is no threat to them.
      const copies = messageCopies.of(message.id);
      if (!message.threatLevel || !(hasCopy(copies, "movable", "held", "asked", "unmovable") || copies.some(isScanned)))
        return undefined;
      const { id: messageId, senderEmail, senderName, subject, receivedAt } = message;
      const about = { userId: account.userId, accountId: account.id, messageId, senderEmail, senderName, subject };
      const opened = this.apply(
        this.open({ ...about, ...findings, receivedAt, isNewMail }),
        placeOf(copies, { status: "open" }),
      );
      return judging === "routine" ? undefined : opened;
    }

    const isUnchanged = Object.entries(findings).every(([key, value]) =>
      Bun.deepEquals(value, former[key as keyof Findings]),
    );
    const wasAside = former.status === "cleared" || former.status === "safe";
    const updated = isUnchanged ? former : this.write(former, findings);
    const threat = this.apply(updated, wasAside ? placeOf(messageCopies.of(message.id), former) : []);
    const hasRisen = wasAside || !isAtLeast(former.level, threat.level);
    if (!hasRisen || judging === "routine" || !["open", "quarantined"].includes(threat.status)) return undefined;
    const risen = this.write(threat, { isNewMail, raisedAt: clock() });
    return isNewMail || wasAside ? risen : undefined;
  }

  /** Takes the threat through what happened, and then through what stands: the user's word, and the verdict. */
  apply(threat: ThreatRow, changes: StatusChange[]): ThreatRow {
    const message = this.statements.placement.get({ messageId: threat.messageId });
    const status = statusAfter(threat.status, message ? withCurrentFacts(changes, message) : changes);
    return status === threat.status ? threat : this.write(threat, { status });
  }

  /** Makes the status agree with where the message was last seen. */
  follow(threat: ThreatRow): ThreatRow {
    return threat.messageId === null
      ? threat
      : this.apply(threat, placeOf(this.deps.messageCopies.of(threat.messageId), threat));
  }

  /**
   * Notes a copy's arrival time, and returns the threat if that makes it a further delivery: a move keeps the time.
   * Keeping the latest arrival lets each delivery count once, wherever that copy is moved to later.
   */
  noteArrival(messageId: number, receivedAt: number): ThreatRow | undefined {
    const isEarlier = and(eq(threats.messageId, messageId), lt(threats.receivedAt, receivedAt));
    return this.deps.db.update(threats).set({ receivedAt }).where(isEarlier).returning().get();
  }

  /** A threat that was dealt with starts again when its message arrives anew. */
  redelivered(threat: ThreatRow): ThreatRow | undefined {
    if (threat.status === "open") return undefined;
    const reopened = this.apply(threat, ["in_mailbox"]);
    return reopened.status === "open"
      ? this.write(reopened, { isNewMail: true, createdAt: this.deps.clock() })
      : undefined;
  }

  announce(account: Account, news: ThreatRow[]): void {
    const { events, enforcePolicy } = this.deps;
    if (news.length > 0) events.emit("threats.found", { account, threats: news });
    if (news.some(({ isNewMail, messageId }) => isNewMail && messageId !== null)) enforcePolicy(account);
    events.emit("changed", { userId: account.userId, topics: ["threats", "accounts"] });
  }

  /** The hour allows for a mail server whose clock differs from ours. */
  private isRecent({ createdAt, lastSyncAt }: Account, { receivedAt }: { receivedAt: number }): boolean {
    return lastSyncAt !== null && receivedAt >= Math.max(createdAt - HOUR, this.deps.clock() - RECENT);
  }

  private write({ id }: ThreatRow, changes: Partial<ThreatRow>): ThreatRow {
    return this.deps.db.update(threats).set(changes).where(eq(threats.id, id)).returning().get() as ThreatRow;
  }
}
