import { rm } from "node:fs/promises";
import { join } from "node:path";
import { eq, notInArray } from "drizzle-orm";
import { type Feed, feedsOf, isWebAddress } from "../../adapters/feeds/catalogue";
import { HashTable } from "../../adapters/feeds/hash-table";
import { probeFeed, saveFeed } from "../../adapters/feeds/read";
import { Throttled } from "../../adapters/web-service";
import { counted } from "../../contracts/wording";
import { type Clock, DAY, MINUTE } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import { type FeedRow, feeds } from "../../platform/database/schema/intel";
import { messageOf, UserError } from "../../platform/errors";
import type { IntegrationHealth, Integrations } from "../../platform/integrations";
import type { Log } from "../../platform/log";
import { Runner } from "../../platform/runner";
import type { FeedMatcher } from "./feed-matcher";
import type { Rematch } from "./rematch";

const REMATCH_MS = 7 * DAY;
const RETRY_MS = 15 * MINUTE;
/** Public feeds ask not to be fetched more often than this. */
const COURTESY_MS = 5 * MINUTE;

interface Active {
  feed: Feed;
  health: IntegrationHealth;
  /** For a file, when it had last been changed at the last attempt to read it. */
  modifiedAt?: number;
}

/** Keeps each configured feed's table up to date. Whatever goes wrong, the table that it has stays in use. */
export class Feeds {
  readonly task: Runner;
  private readonly active: Active[] = [];

  constructor(
    private readonly deps: {
      config: Config;
      db: Database;
      clock: Clock;
      log: Log;
      integrations: Integrations;
      matcher: FeedMatcher;
      rematch: Rematch;
    },
  ) {
    const { config, integrations, matcher } = deps;
    this.task = new Runner({ name: "feeds", log: deps.log, work: (signal) => this.updateDue(signal) });
    for (const feed of feedsOf(config)) {
      const isConfigured = feed.sources.length > 0;
      const health = integrations.register({
        id: `feed-${feed.id}`,
        name: `Threat feed: ${feed.name.replace(/^The list /, "")}`,
        setting: feed.setting,
        isConfigured,
        probe: () => probeFeed(feed, { timeoutSeconds: Math.min(config.feeds.timeout_seconds, 20) }),
        detail: () => {
          const size = matcher.tableOf(feed)?.size;
          return size ? `${counted(size, "entry", "entries")} in use.` : null;
        },
      });
      if (isConfigured) this.active.push({ feed, health });
    }
    if (config.feeds.lists.length > 0) return;
    const name = "Threat feed: Your own lists";
    integrations.register({ id: "feed-lists", name, setting: "feeds.lists", isConfigured: false });
  }

  get isOn(): boolean {
    return this.active.length > 0;
  }

  /** Loads the stored tables before any mail is scanned, and discards those of feeds that were turned off. */
  async start(): Promise<void> {
    const { db, matcher } = this.deps;
    const ids = this.active.map(({ feed }) => feed.id);
    for (const gone of db.delete(feeds).where(notInArray(feeds.id, ids)).returning().all()) {
      await rm(this.pathOf(gone), { force: true });
    }
    for (const { feed, health } of this.active) {
      const row = db.select().from(feeds).where(eq(feeds.id, feed.id)).get();
      const table = row && (await HashTable.load(this.pathOf(feed)));
      if (!row) db.insert(feeds).values({ id: feed.id, nextAt: 0 }).run();
      // Backups leave the tables out, and a restart often follows the repair of a setting.
      else if (!table || row.error) this.write(feed, { nextAt: 0 });
      if (table) matcher.use(feed, table);
      if (table && row.updatedAt) health.succeededAt(row.updatedAt);
      if (row?.error) health.failed(row.error);
    }
    await this.rejudgeCiting();
    this.task.start();
  }

  stop(): Promise<void> {
    return this.task.stop();
  }

  /** Brings every update forward that the feeds' publishers allow, and says what will happen. */
  updateSoon(): string {
    if (!this.isOn) throw new UserError("conflict", "No threat feed is on. Turn one on under [feeds] in the config.");
    const now = this.deps.clock();
    const allowed = this.active.filter(({ feed }) => {
      const { barredUntil, updatedAt } = this.rowOf(feed);
      return barredUntil <= now && !(feed.isPublic && updatedAt && updatedAt > now - COURTESY_MS);
    });
    for (const { feed } of allowed) this.write(feed, { nextAt: now });
    void this.task.request();
    return allowed.length > 0
      ? `Updating ${allowed.length} of ${this.active.length}.`
      : "Every feed was fetched a moment ago, or has asked this server to wait.";
  }

  private async updateDue(signal: AbortSignal): Promise<void> {
    for (const active of this.active) {
      const { nextAt, barredUntil } = this.rowOf(active.feed);
      const [source = ""] = active.feed.sources;
      const modifiedAt = isWebAddress(source) ? undefined : Bun.file(source).lastModified;
      const isDue = Math.max(nextAt, barredUntil) <= this.deps.clock() || modifiedAt !== active.modifiedAt;
      active.modifiedAt = modifiedAt;
      if (isDue) await this.update(active, signal);
    }
  }

  private async update({ feed, health }: Active, signal: AbortSignal): Promise<void> {
    const { config, clock, matcher, rematch, log } = this.deps;
    try {
      await saveFeed(feed, this.pathOf(feed), { timeoutSeconds: config.feeds.timeout_seconds, signal });
    } catch (error) {
      signal.throwIfAborted();
      const nextAt = clock() + (error instanceof Throttled ? error.waitMs : RETRY_MS);
      this.write(feed, { error: messageOf(error), nextAt, barredUntil: error instanceof Throttled ? nextAt : 0 });
      health.failed(error);
      log.warn({ feed: feed.id, reason: messageOf(error) }, "A threat feed could not be updated");
      return;
    }
    const previous = matcher.tableOf(feed);
    const table = (await HashTable.load(this.pathOf(feed))) ?? new HashTable();
    matcher.use(feed, table);
    // A new feed has seen no mail yet.
    const since = this.rowOf(feed).updatedAt === null ? 0 : clock() - REMATCH_MS;
    await rematch.listedIn([table], since, signal);
    // What the admin's own list has dropped is cleared.
    if (!feed.isPublic) await this.rejudgeCiting();
    previous?.release();
    Bun.gc(true);
    // Last, so that an update which a restart interrupts is made again.
    this.write(feed, { error: null, updatedAt: clock(), nextAt: clock() + feed.refreshMs });
    health.succeeded();
  }

  private rejudgeCiting(): Promise<void> {
    const { matcher, rematch } = this.deps;
    return rematch.citing(this.active.map(({ feed }) => feed).filter((feed) => !matcher.tableOf(feed)));
  }

  private pathOf({ id }: { id: string }): string {
    return join(this.deps.config.data.dir, "feeds", `${id}.hashes`);
  }

  private rowOf({ id }: Feed): FeedRow {
    return this.deps.db.select().from(feeds).where(eq(feeds.id, id)).get() as FeedRow;
  }

  private write({ id }: Feed, changes: Partial<FeedRow>): void {
    this.deps.db.update(feeds).set(changes).where(eq(feeds.id, id)).run();
  }
}
