import { and, count, desc, eq, getTableColumns, isNull, or, type SQL } from "drizzle-orm";
import type { Lesson, LessonQuery, LessonSource } from "../../contracts/learning";
import { indexLessons, type LessonIndex, lessonFrom } from "../../engine/knowledge/lessons";
import type { Mail } from "../../engine/knowledge/mail";
import { type Clock, isoTime } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { newestMessageId } from "../../platform/database/queries";
import { type LessonRow, lessons } from "../../platform/database/schema/learning";
import { messages } from "../../platform/database/schema/mail";
import type { Events } from "../../platform/events";
import type { Circle } from "./circle";

/** Bounds the memory that one user's lessons take. */
const MOST_IN_FORCE = 5000;

export type Origin = Circle & Pick<LessonRow, "accountId" | "messageId" | "actionId" | "source">;

const SAFE_SOURCES: LessonSource[] = ["marked_safe", "released"];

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
  private readonly indexes = new Map<number, Map<Circle["accountId"], LessonIndex<LessonRow>>>();

  constructor(private readonly deps: { db: Database; clock: Clock; events: Events }) {}

  index({ userId, isSample, accountId }: Circle): LessonIndex<LessonRow> {
    const holds = (row: LessonRow): boolean =>
      row.isSample === isSample && (row.source !== "released" || row.accountId === accountId);
    const byAccount = this.indexes.get(userId) ?? new Map<Circle["accountId"], LessonIndex<LessonRow>>();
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

  learn(origin: Origin, mail: Mail & { fingerprint: string }): void {
    const { db, clock } = this.deps;
    const lesson = lessonFrom(mail, SAFE_SOURCES.includes(origin.source) ? "safe" : "unwanted");
    const lastMessageId = newestMessageId(db);
    const { fingerprint } = mail;
    db.insert(lessons)
      .values({ ...origin, ...lesson, fingerprint, lastMessageId, createdAt: clock() })
      .run();
    this.changed(origin.userId);
  }

  /** Returns the lesson, if there was one. */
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

  private newest(userId: number, limit: number, offset: number): LessonRow[] {
    return this.deps.db
      .select(getTableColumns(lessons))
      .from(lessons)
      .leftJoin(messages, eq(messages.id, lessons.messageId))
      .where(inForce(userId))
      .orderBy(desc(lessons.id))
      .limit(limit)
      .offset(offset)
      .all();
  }
}
