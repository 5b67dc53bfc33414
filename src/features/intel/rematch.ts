import { setImmediate as nextTurn } from "node:timers/promises";
import { and, eq, gte, like, sql } from "drizzle-orm";
import type { Feed } from "../../adapters/feeds/catalogue";
import type { HashTable } from "../../adapters/feeds/hash-table";
import type { Signal } from "../../contracts/verdict";
import { findListing } from "../../engine/outside/listing";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { messages } from "../../platform/database/schema/mail";
import { threats } from "../../platform/database/schema/threats";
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

  /**
   * The threats that cite a feed, of any age, as the feed may have been turned off or have dropped the entry. Those
   * that cite one of `unread`, whose tables are yet to be loaded, are left until that is known.
   */
  async citing(unread: Feed[]): Promise<void> {
    const { db, accounts, verdicts } = this.deps;
    const citesUnread = ({ evidence }: Signal): boolean => unread.some(({ name }) => evidence.startsWith(name));
    const cited = db
      .select({ accountId: threats.accountId, messageId: threats.messageId, signals: threats.signals })
      .from(threats)
      .where(like(threats.signals, '%"id":"feed.%'))
      .all()
      .filter(({ signals }) => !signals.some(citesUnread));
    for (const [accountId, own] of Map.groupBy(cited, (threat) => threat.accountId)) {
      for (let start = 0; start < own.length; start += PAGE) {
        const account = accounts.get(accountId);
        if (account)
          verdicts.rejudge(
            account,
            own.slice(start, start + PAGE).flatMap(({ messageId }) => messageId ?? []),
          );
        await nextTurn();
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
