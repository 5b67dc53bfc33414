import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { accountId } from "./accounts";

/** The latest look-up of each address. */
export const breachChecks = sqliteTable("breach_checks", {
  accountId: accountId().primaryKey(),
  attemptedAt: integer().notNull(),
  /** The last look-up that was answered. */
  checkedAt: integer(),
  nextAt: integer().notNull(),
  /** A hash of the service, its address and its key, as they were for the latest look-up. */
  settingsHash: text(),
  /** Why the latest look-up failed. */
  error: text(),
});

/** Every breach that has been reported. It outlives its threat, so that a dismissed one never comes back. */
export const breaches = sqliteTable(
  "breaches",
  {
    accountId: accountId(),
    /** The name in lower-case letters and digits, on which the services mostly agree. */
    key: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.key] })],
);

/** The downloads of each threat feed. Its entries are a file in the data folder. */
export const feeds = sqliteTable("feeds", {
  id: text().primaryKey(),
  updatedAt: integer(),
  nextAt: integer().notNull(),
  /** The end of a wait that the service asked for. */
  barredUntil: integer().notNull().default(0),
  error: text(),
});
export type FeedRow = typeof feeds.$inferSelect;

/** Entries of public feeds that have matched mail, kept because those feeds drop a page once it is taken down. */
export const feedHits = sqliteTable(
  "feed_hits",
  {
    feedId: text()
      .notNull()
      .references(() => feeds.id, { onDelete: "cascade" }),
    hash: text().notNull(),
    /** The arrival of the newest message that it matched. */
    newestMailAt: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.feedId, table.hash] })],
);

/** Messages in which clamd found something, and those that it has yet to see. */
export const virusChecks = sqliteTable(
  "virus_checks",
  {
    accountId: accountId(),
    fingerprint: text().notNull(),
    /** Null for a message that clamd missed. */
    virusName: text(),
  },
  (table) => [primaryKey({ columns: [table.accountId, table.fingerprint] })],
);

/** The inspectors that were on at the last start, so that a new one is noticed. */
export const inspectors = sqliteTable("inspectors", { id: text().primaryKey() });
