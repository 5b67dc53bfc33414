import { eq } from "drizzle-orm";
import type { Feed } from "../../adapters/feeds/catalogue";
import type { HashTable } from "../../adapters/feeds/hash-table";
import type { Adjustment } from "../../engine/analysis";
import { findListing, type Links, listingAdjustment } from "../../engine/outside/listing";
import type { Database } from "../../platform/database/open";
import { feedHits } from "../../platform/database/schema/intel";

interface Loaded {
  feed: Feed;
  table: HashTable;
  /** By hash, the arrival of the newest message that the entry has matched. */
  hits: Map<string, number>;
}

/** Holds the feeds' tables, and matches mail against them. */
export class FeedMatcher {
  private readonly loaded = new Map<string, Loaded>();

  constructor(private readonly db: Database) {}

  tableOf(feed: Feed): HashTable | undefined {
    return this.loaded.get(feed.id)?.table;
  }

  use(feed: Feed, table: HashTable): void {
    const hits = this.db.select().from(feedHits).where(eq(feedHits.feedId, feed.id)).all();
    this.loaded.set(feed.id, { feed, table, hits: new Map(hits.map((hit) => [hit.hash, hit.newestMailAt])) });
  }

  /** A page that has left a public feed still counts against the mail that it matched, but not against later mail. */
  advise(message: Links & { receivedAt: number }): Adjustment[] {
    const adjustments: Adjustment[] = [];
    for (const { feed, table, hits } of this.loaded.values()) {
      const wasListed = (hash: string): boolean => message.receivedAt <= (hits.get(hash) ?? -1);
      const listing = findListing(message, (hash) => table.has(hash) || wasListed(hash));
      if (!listing) continue;
      adjustments.push(listingAdjustment(listing, feed));
      if (!feed.isPublic || wasListed(listing.hash)) continue;
      const set = { newestMailAt: message.receivedAt };
      hits.set(listing.hash, set.newestMailAt);
      this.db
        .insert(feedHits)
        .values({ feedId: feed.id, hash: listing.hash, ...set })
        .onConflictDoUpdate({ target: [feedHits.feedId, feedHits.hash], set })
        .run();
    }
    return adjustments;
  }
}
