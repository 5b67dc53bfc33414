import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ScanType } from "../../../contracts/scans";
import { accountId } from "./accounts";
import { userId } from "./users";

/** Scans that a user asked for. One that is queued or running when the server stops is resumed at the next start. */
export const scans = sqliteTable(
  "scans",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    userId: userId(),
    accountId: accountId(),
    type: text().$type<ScanType>().notNull(),
    state: text({ enum: ["queued", "running", "completed", "failed", "cancelled"] }).notNull(),
    totalEmails: integer().notNull().default(0),
    scannedEmails: integer().notNull().default(0),
    unscannedEmails: integer().notNull().default(0),
    /** Null in a scan that version 1.0.0 ran. */
    safeEmails: integer(),
    threatsFound: integer().notNull().default(0),
    isPartial: integer({ mode: "boolean" }).notNull().default(false),
    error: text(),
    createdAt: integer().notNull(),
    finishedAt: integer(),
  },
  (table) => [index("scans_user").on(table.userId), index("scans_account").on(table.accountId, table.state)],
);
export type ScanRow = typeof scans.$inferSelect;

/** When each recurring job last ran, so that a run missed while the server was off is made up. */
export const jobRuns = sqliteTable("job_runs", {
  name: text().primaryKey(),
  lastRunAt: integer().notNull(),
});
