import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq, gte, sql } from "drizzle-orm";
import type { HashTable } from "../../adapters/feeds/hash-table";
import { findListing } from "../../engine/outside/listing";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { messages } from "../../platform/database/schema/mail";
import type { AccountStore } from "../accounts/store";
import type { Verdicts } from "../threats/verdicts";

/** Messages matched in one turn of the event loop. */
const PAGE = 100;

/** Judges stored mail again when a feed has changed, a page at a time. */
export class Rematch {
  constructor(private readonly deps: { db: Database; accounts: AccountStore; verdicts: Verdicts }) {}

  /** The mail since a time that any of the tables lists. */
  async listedIn(tables: HashTable[], since: number, signal: AbortSignal): Promise<void> {
    const { accounts, verdicts } = this.deps;
    const isListed = (hash: string): boolean => tables.some((table) => table.has(hash));
    for (const account of accounts.all()) {
      let page = this.pageAfter(account, { receivedAt: since, id: 0 });
      for (let last = page.at(-1); last; last = page.at(-1)) {
        const listed = page.filter((message) => findListing(message, isListed)).map(({ id }) => id);
        if (listed.length > 0) verdicts.rejudge(account, listed);
        await nextTurn();
        signal.throwIfAborted();
        page = this.pageAfter(account, last);
      }
    }
  }

  private pageAfter(account: Account, last: { receivedAt: number; id: number }) {
    const { id, accountId, receivedAt, linkHashes, linkHosts } = messages;
    const isLater = sql`(${receivedAt}, ${id}) > (${last.receivedAt}, ${last.id})`;
    return this.deps.db
      .select({ id, receivedAt, linkHashes, linkHosts })
      .from(messages)
      .where(and(eq(accountId, account.id), gte(receivedAt, last.receivedAt), isLater))
      .orderBy(receivedAt, id)
      .limit(PAGE)
      .all();
  }
}
