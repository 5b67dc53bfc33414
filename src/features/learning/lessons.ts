import { and, count, desc, eq, exists, getTableColumns, isNull, or, type SQL } from "drizzle-orm";
import type { Lesson, LessonQuery, LessonSource } from "../../contracts/learning";
import { indexLessons, type Lesson as Learnt, type LessonIndex, lessonFrom } from "../../engine/knowledge/lessons";
import type { Mail } from "../../engine/knowledge/mail";
import { type Clock, isoTime } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { newestMessageId } from "../../platform/database/queries";
import type { Account } from "../../platform/database/schema/accounts";
import { type LessonRow, lessons } from "../../platform/database/schema/learning";
import { folders, locations, messages } from "../../platform/database/schema/mail";
import type { Events } from "../../platform/events";
import type { LearningScope } from "./scope";

/** Bounds the memory that one user's lessons take. */
const MOST_IN_FORCE = 5000;
const ROWS_PER_INSERT = 500;

export type Origin = LearningScope & Pick<LessonRow, "accountId" | "messageId" | "actionId" | "source">;

const SAFE_SOURCES: LessonSource[] = ["marked_safe", "released", "told_ham"];
/** These are the word of whoever reads one mailbox, who need not be the user. */
const MAILBOX_SOURCES: LessonSource[] = ["released", "told_spam", "told_ham"];

/** A lesson rests while the user's decision on its message is another, and is back if that decision is undone. */
const inForce = (userId: number): SQL | undefined =>
  and(eq(lessons.userId, userId), or(isNull(lessons.messageId), eq(messages.decision, lessons.verdict)));

const present = (row: LessonRow): Lesson => ({
  id: row.id,
  verdict: row.verdict,
  source: row.source,
  emailAccountId: row.accountId,
  senderEmail: row.senderEmail,
  emailSubject: row.subject,
  isAuthenticated: row.authentication === "pass",
  linkDomains: row.linkSites,
  createdAt: isoTime(row.createdAt),
});

/** The messages that each user has judged. */
export class Lessons {
  /** By user, then by account. */
  private readonly indexes = new Map<number, Map<LearningScope["accountId"], LessonIndex<LessonRow>>>();

  constructor(private readonly deps: { db: Database; clock: Clock; events: Events }) {}

  index({ userId, isSample, accountId }: LearningScope): LessonIndex<LessonRow> {
    const holds = (row: LessonRow): boolean =>
      row.isSample === isSample && (!MAILBOX_SOURCES.includes(row.source) || row.accountId === accountId);
    const byAccount = this.indexes.get(userId) ?? new Map<LearningScope["accountId"], LessonIndex<LessonRow>>();
    const index = byAccount.get(accountId) ?? indexLessons(this.newest(userId, MOST_IN_FORCE, 0).filter(holds));
    this.indexes.set(userId, byAccount.set(accountId, index));
    return index;
  }

  /** To be called when a decision on a message has changed, or an account has gone. */
  reload(userId: number): void {
    this.indexes.delete(userId);
  }

  list(userId: number, { limit, offset }: LessonQuery): Lesson[] {
    return this.newest(userId, limit, offset).map(present);
  }

  count(userId: number): number {
    const counted = this.deps.db.select({ total: count() }).from(lessons);
    return counted.leftJoin(messages, eq(messages.id, lessons.messageId)).where(inForce(userId)).get()?.total ?? 0;
  }

  hasUpload(userId: number, fingerprint: string): boolean {
    const isIt = and(eq(lessons.userId, userId), eq(lessons.fingerprint, fingerprint), isNull(lessons.messageId));
    return this.deps.db.select({ id: lessons.id }).from(lessons).where(isIt).get() !== undefined;
  }

  about(account: Pick<Account, "id">, fingerprint: string): LessonRow | undefined {
    const isIt = and(eq(lessons.accountId, account.id), eq(lessons.fingerprint, fingerprint));
    return this.deps.db.select().from(lessons).where(isIt).get();
  }

  fingerprints(userId: number): Set<string> {
    const rows = this.deps.db
      .select({ fingerprint: lessons.fingerprint })
      .from(lessons)
      .where(eq(lessons.userId, userId));
    return new Set(rows.all().map(({ fingerprint }) => fingerprint));
  }

  learn(origin: Origin, mail: Mail & { fingerprint: string }): void {
    const lesson = lessonFrom(mail, SAFE_SOURCES.includes(origin.source) ? "safe" : "unwanted");
    this.add(origin, [{ ...lesson, fingerprint: mail.fingerprint }]);
  }

  add(origin: Origin, learnt: (Learnt & { fingerprint: string })[]): void {
    const { db, clock } = this.deps;
    const shared = { ...origin, lastMessageId: newestMessageId(db), createdAt: clock() };
    for (let start = 0; start < learnt.length; start += ROWS_PER_INSERT) {
      const rows = learnt.slice(start, start + ROWS_PER_INSERT).map((lesson) => ({ ...shared, ...lesson }));
      db.insert(lessons).values(rows).run();
    }
    this.changed(origin.userId);
  }

  /** What a folder taught about each sender, one of whose messages the user has since moved from it to the inbox. */
  ofRescuedSenders(): Pick<LessonRow, "id" | "userId">[] {
    const { db } = this.deps;
    const { id, userId, senderEmail } = lessons;
    const isFromFolder = eq(lessons.source, "folder");
    const copyInInbox = db
      .select({ id: messages.id })
      .from(messages)
      .innerJoin(locations, eq(locations.messageId, messages.id))
      .innerJoin(folders, eq(folders.id, locations.folderId))
      .where(
        and(
          eq(messages.accountId, lessons.accountId),
          eq(messages.fingerprint, lessons.fingerprint),
          eq(folders.role, "inbox"),
        ),
      );
    const rescued = db
      .selectDistinct({ userId, senderEmail })
      .from(lessons)
      .where(and(isFromFolder, exists(copyInInbox)))
      .all();
    return rescued.flatMap((one) =>
      db
        .select({ id, userId })
        .from(lessons)
        .where(and(isFromFolder, eq(userId, one.userId), eq(senderEmail, one.senderEmail)))
        .all(),
    );
  }

  /** Returns the lesson, if there was one, or one of those that the action left. */
  forget(userId: number, which: { id: number } | { actionId: number }): LessonRow | undefined {
    const isIt = "id" in which ? eq(lessons.id, which.id) : eq(lessons.actionId, which.actionId);
    const forgotten = this.deps.db
      .delete(lessons)
      .where(and(eq(lessons.userId, userId), isIt))
      .returning()
      .get();
    this.changed(userId);
    return forgotten;
  }

  private changed(userId: number): void {
    this.reload(userId);
    this.deps.events.emit("changed", { userId, topics: ["rules"] });
  }

  /** What the user said of one message goes before what a whole folder taught, and is never crowded out by it. */
  private newest(userId: number, limit: number, offset: number): LessonRow[] {
    return this.deps.db
      .select(getTableColumns(lessons))
      .from(lessons)
      .leftJoin(messages, eq(messages.id, lessons.messageId))
      .where(inForce(userId))
      .orderBy(eq(lessons.source, "folder"), desc(lessons.id))
      .limit(limit)
      .offset(offset)
      .all();
  }
}
