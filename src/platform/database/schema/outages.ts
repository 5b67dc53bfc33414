import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { accounts } from "./accounts";

/** Outages that have ended. One that lasts is on its account's row. */
export const outages = sqliteTable(
  "outages",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    /** Null when the whole server was off. */
    accountId: integer().references(() => accounts.id, { onDelete: "cascade" }),
    startedAt: integer().notNull(),
    endedAt: integer().notNull(),
    /** It began at some time after `startedAt`. */
    isUpperBound: integer({ mode: "boolean" }).notNull().default(false),
    reason: text().notNull(),
  },
  (table) => [index("outages_account").on(table.accountId)],
);
export type OutageRow = typeof outages.$inferSelect;

/** One row, written when the server starts and stops. */
export const uptime = sqliteTable("uptime", {
  id: integer().primaryKey(),
  /** No outage before this time is on record. */
  firstStartedAt: integer().notNull(),
  startedAt: integer().notNull(),
  /** Null while it runs, and after a crash. */
  stoppedAt: integer(),
});
