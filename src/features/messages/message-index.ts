// The full-text index of stored mail: an SQLite FTS5 table that keeps neither texts nor positions.
//
// A row's number is its message's arrival in seconds, followed by 31 bits of its id. The index therefore yields matches
// in order of time and within a span of time, and a query stops at the end of its page however much else would match.
// Triggers queue each new or changed message in `unindexed_messages`, and take a deleted one out of the index.
import { setImmediate as nextTurn } from "node:timers/promises";
import { desc, eq, gte, inArray } from "drizzle-orm";
import { SECOND } from "../../platform/clock";
import { type Database, inTransaction } from "../../platform/database/open";
import { accounts } from "../../platform/database/schema/accounts";
import { messages, unindexedMessages } from "../../platform/database/schema/mail";
import type { Log } from "../../platform/log";
import { Runner } from "../../platform/runner";
import { termsOf } from "./terms";

/** Each is a few milliseconds' work, after which requests get their turn. */
const MESSAGES_PER_TURN = 200;
const PAGES_PER_TURN = 100;
const MOST_COMPLETIONS = 250;
const ID_BITS = 31n;
const LAST_SECOND = 2 ** 32 - 1;

/** The migration's triggers work out the same number. */
const rowOf = (receivedAt: number, id: number): bigint =>
  (BigInt(Math.max(0, Math.min(Math.trunc(receivedAt / SECOND), LAST_SECOND))) << ID_BITS) | BigInt(id);
const ID_MASK = 2 ** Number(ID_BITS) - 1;

export interface Span {
  /** Both are included, to the second. */
  since?: number;
  until?: number;
  isOldestFirst?: boolean;
  limit: number;
  offset?: number;
}

export class MessageIndex {
  private readonly runner: Runner;
  private holdsRemovedMail = false;

  constructor(private readonly deps: { db: Database; log: Log }) {
    this.runner = new Runner({ name: "indexing mail", log: deps.log, work: (signal) => this.work(signal) });
  }

  start(): void {
    this.deps.db.$client.run("create virtual table temp.indexed_words using fts5vocab(main, message_index, instance)");
    this.runner.start();
  }

  stop(): Promise<void> {
    return this.runner.stop();
  }

  /** Waits for a pause in the scan, so as not to slow it. */
  updateSoon(): void {
    this.runner.requestIn(SECOND);
  }

  /** Returns once the newest mail is in. A longer backlog is worked off in the background. */
  async freshen(): Promise<void> {
    void this.runner.request();
    await nextTurn();
  }

  /** A deleted row's words stay in the file until the index is rewritten. */
  purge(): Promise<void> {
    this.holdsRemovedMail = true;
    return this.runner.request();
  }

  isBehind(accountIds: number[]): boolean {
    const waiting = this.deps.db.select().from(unindexedMessages);
    return waiting.where(inArray(unindexedMessages.accountId, accountIds)).limit(1).get() !== undefined;
  }

  /**
   * An expression for every word that begins so. FTS5's own `word*` reads all their messages before it yields the first,
   * which takes 100 ms for a common word in a million, so the words are listed unless there are very many.
   */
  beginningWith(word: string): string {
    const next = this.deps.db.$client.query<{ term: string }, [string]>(
      "select term from temp.indexed_words where term >= ? limit 1",
    );
    const words = new Set([word]);
    for (let row = next.get(word); row?.term.startsWith(word); row = next.get(`${row.term} `)) {
      if (words.add(row.term).size > MOST_COMPLETIONS) return `"${word}"*`;
    }
    return `(${[...words].map((one) => `"${one}"`).join(" OR ")})`;
  }

  /** The ids of the messages that meet an FTS5 expression. */
  find(expression: string, span: Span): number[] {
    const { since = 0, until = Number.POSITIVE_INFINITY, isOldestFirst, limit, offset = 0 } = span;
    return this.deps.db.$client
      .query(
        `select rowid & ${ID_MASK} from message_index where message_index match ? and rowid between ? and ?
         order by rowid ${isOldestFirst ? "asc" : "desc"} limit ? offset ?`,
      )
      .values(expression, rowOf(since, 0), rowOf(until, ID_MASK), limit, offset)
      .flat() as number[];
  }

  private async work(signal: AbortSignal): Promise<void> {
    while (!signal.aborted && this.addNewest()) await nextTurn();
    if (!this.holdsRemovedMail) return;
    this.holdsRemovedMail = false;
    // A negative number of pages begins a merge of everything, and a positive one carries it on.
    for (let pages = -PAGES_PER_TURN; !signal.aborted && this.merge(pages); pages = PAGES_PER_TURN) await nextTurn();
  }

  /** Returns whether there was anything to add. */
  private addNewest(): boolean {
    const { db } = this.deps;
    const batch = db
      .select({ message: messages, userId: accounts.userId, provider: accounts.provider })
      .from(unindexedMessages)
      .crossJoin(messages)
      .innerJoin(accounts, eq(accounts.id, messages.accountId))
      .where(eq(messages.id, unindexedMessages.messageId))
      .orderBy(desc(unindexedMessages.messageId))
      .limit(MESSAGES_PER_TURN)
      .all();
    const oldest = batch.at(-1);
    if (!oldest) return false;
    const rows = batch.map(({ message, userId, provider }) => ({
      row: rowOf(message.receivedAt, message.id),
      terms: termsOf({ userId, isSample: provider === "sample" }, message),
    }));
    const insert = db.$client.query("insert into message_index (rowid, terms) values (?, ?)");
    inTransaction(db, () => {
      // FTS5 starts a new segment whenever a row's number is lower than the last one's.
      for (const { row, terms } of rows.sort((a, b) => Number(a.row - b.row))) insert.run(row, terms);
      db.delete(unindexedMessages).where(gte(unindexedMessages.messageId, oldest.message.id)).run();
    });
    return true;
  }

  /** Returns whether there was anything to merge, which FTS5 tells only by the number of changes. */
  private merge(pages: number): boolean {
    const client = this.deps.db.$client;
    const changes = (): number => client.query("select total_changes()").values()[0]?.[0] as number;
    const before = changes();
    client.run("insert into message_index (message_index, rank) values ('merge', ?)", [pages]);
    return changes() - before > 1;
  }
}
