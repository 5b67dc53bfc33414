import { setImmediate as nextTurn } from "node:timers/promises";
import { and, desc, eq, gt, inArray, lte, sql } from "drizzle-orm";
import { mailAffectedBy } from "../../engine/knowledge/identities";
import { type Condition, matcherOfAny } from "../../engine/knowledge/rules";
import { pause } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { newestMessageId } from "../../platform/database/queries";
import type { Account } from "../../platform/database/schema/accounts";
import { type ReviewRow, reviews } from "../../platform/database/schema/learning";
import { messages } from "../../platform/database/schema/mail";
import type { Events } from "../../platform/events";
import type { Log } from "../../platform/log";
import { Runner } from "../../platform/runner";
import type { AccountStore } from "../accounts/store";
import type { Verdicts } from "../threats/verdicts";

// Each is a few milliseconds' work, after which requests get their turn.
const IDS_PER_TURN = 2000;
const VERDICTS_PER_TURN = 100;
/** How much of a mailbox is looked at again once its first scan has shown who its correspondents are. */
const NEWEST_IN_HINDSIGHT = 1000;
/** A small mailbox is judged again within this time, so that the answer to a change already reflects it. */
const BRIEF_WAIT_MS = 750;

/** Of the jobs that a rule's change asked for. */
export const conditionsOf = (jobs: ReviewRow[]): Condition[] =>
  jobs.flatMap(({ field, value }) => (field && field !== "identities" && value ? { field, value } : []));

/** Judges stored mail again in the background, after something that affects it has changed. */
export class Reviews {
  private readonly runner: Runner;

  constructor(
    private readonly deps: { db: Database; log: Log; events: Events; accounts: AccountStore; verdicts: Verdicts },
  ) {
    this.runner = new Runner({ name: "judging mail again", log: deps.log, work: (signal) => this.runPending(signal) });
  }

  start(): void {
    this.runner.start();
  }

  stop(): Promise<void> {
    return this.runner.stop();
  }

  /** Resolves when all that has been asked for so far is done. */
  finished(): Promise<void> {
    return this.runner.finished();
  }

  /** The same, but a large mailbox is not waited for. */
  async waitBriefly(): Promise<void> {
    const waiting = new AbortController();
    await Promise.race([this.finished(), pause(BRIEF_WAIT_MS, waiting.signal)]);
    waiting.abort();
  }

  request(review: typeof reviews.$inferInsert): void {
    this.deps.db.insert(reviews).values(review).run();
    void this.runner.request();
  }

  pending(userId: number): ReviewRow[] {
    return this.deps.db.select().from(reviews).where(eq(reviews.userId, userId)).all();
  }

  /** A first scan judges each message before it has read the rest. This is done at once, so that its summary is true. */
  inHindsight(account: Account): void {
    const newest = this.deps.db
      .select({ id: messages.id })
      .from(messages)
      .where(eq(messages.accountId, account.id))
      .orderBy(desc(messages.receivedAt))
      .limit(NEWEST_IN_HINDSIGHT)
      .all();
    this.deps.verdicts.rejudge(
      account,
      newest.map(({ id }) => id),
      "routine",
    );
  }

  private async runPending(signal: AbortSignal): Promise<void> {
    const { db, events } = this.deps;
    for (const [userId, jobs] of Map.groupBy(db.select().from(reviews).all(), (job) => job.userId)) {
      await this.walk(userId, jobs, signal);
      if (signal.aborted) return;
      const lastId = jobs.reduce((last, { id }) => Math.max(last, id), 0);
      db.delete(reviews)
        .where(and(eq(reviews.userId, userId), lte(reviews.id, lastId)))
        .run();
      events.emit("changed", { userId, topics: ["rules"] });
    }
  }

  /** One pass over the user's mail serves all of their jobs, newest mail first. */
  private async walk(userId: number, jobs: ReviewRow[], signal: AbortSignal): Promise<void> {
    const { db, accounts } = this.deps;
    const { id, accountId, senderEmail, senderName, replyTo, isRelayed, subject, linkHosts, authentication } = messages;
    const meetsRule = matcherOfAny(conditionsOf(jobs));
    const nearIdentity = mailAffectedBy(
      jobs.flatMap(({ field, value }) => (field === "identities" && value ? JSON.parse(value) : [])),
    );
    const oldest = (some: ReviewRow[]): number =>
      some.reduce((least, job) => Math.min(least, job.afterMessageId), Number.POSITIVE_INFINITY);
    const [bottom, allAfter] = [oldest(jobs), oldest(jobs.filter(({ field }) => field === null))];
    const accountIds = accounts.ofUser({ id: userId }).map((account) => account.id);
    const newest = newestMessageId(db);
    for (let top = newest; top > bottom && !signal.aborted; top -= IDS_PER_TURN) {
      // The plus sign keeps SQLite to the range of ids, away from the indexes on the account.
      const inRange = and(
        gt(id, Math.max(bottom, top - IDS_PER_TURN)),
        lte(id, top),
        inArray(sql`+${accountId}`, accountIds),
      );
      const touched = db
        .select({ id, accountId, senderEmail, senderName, replyTo, isRelayed, subject, linkHosts, authentication })
        .from(messages)
        .where(inRange)
        .all()
        .filter((message) => message.id > allAfter || meetsRule(message) || nearIdentity(message));
      for (const [owner, rows] of Map.groupBy(touched, (row) => row.accountId)) await this.rejudge(owner, rows, signal);
      await nextTurn();
    }
  }

  private async rejudge(accountId: number, rows: { id: number }[], signal: AbortSignal): Promise<void> {
    for (let start = 0; start < rows.length && !signal.aborted; start += VERDICTS_PER_TURN) {
      const account = this.deps.accounts.get(accountId);
      if (!account) return;
      const ids = rows.slice(start, start + VERDICTS_PER_TURN).map(({ id }) => id);
      this.deps.verdicts.rejudge(account, ids);
      await nextTurn();
    }
  }
}
