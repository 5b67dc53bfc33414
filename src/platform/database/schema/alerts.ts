import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { ChannelKind, Delivery } from "../../../contracts/alerts";
import type { ThreatLevel } from "../../../contracts/verdict";
import { accountId } from "./accounts";
import { userId } from "./users";

export const alertChannels = sqliteTable(
  "alert_channels",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    userId: userId(),
    kind: text().$type<ChannelKind>().notNull(),
    name: text().notNull(),
    /** The address and the token, as JSON. */
    sealedTarget: text().notNull(),
    isEnabled: integer({ mode: "boolean" }).notNull(),
    threatLevel: text().$type<ThreatLevel>(),
    sendsProblems: integer({ mode: "boolean" }).notNull(),
    sendsDigest: integer({ mode: "boolean" }).notNull(),
    sendsReport: integer({ mode: "boolean" }).notNull().default(false),
    quotesMail: integer({ mode: "boolean" }).notNull(),
    /** Null for all of the user's. A removed account's id stays, and is never used again. */
    accountIds: text({ mode: "json" }).$type<number[]>(),
    lastSuccessAt: integer(),
    failedAt: integer(),
    failureReason: text(),
    failuresInARow: integer().notNull().default(0),
    /** Nothing is sent before this time. */
    retryAt: integer().notNull().default(0),
    createdAt: integer().notNull(),
  },
  (table) => [index("alert_channels_user").on(table.userId)],
);
export type ChannelRow = typeof alertChannels.$inferSelect;

/** What happened. It is put into words only when it is sent, so that a late alert is still true. */
export type Occasion =
  | { event: "threats.new" | "threats.history" | "threats.released" | "release.requested"; threatIds: number[] }
  // First scans that overlap are told of together.
  | { event: "scan.first"; accountId: number; laterAccountIds?: number[] }
  // With `isDisk`, it is about the data disk, and the account stands for all of the channel's.
  | { event: "account.down"; accountId: number; reason: string; isDisk?: boolean }
  | { event: "account.recovered"; accountId: number; isDisk?: boolean }
  | { event: "policy.paused"; accountId: number; name?: string; reason: string }
  | { event: "account.gap"; accountId: number; key: string }
  | { event: "mail.unscanned"; messageIds: number[]; refused: { folderId: number; uid: number }[] }
  | { event: "report.monthly"; month: string }
  | { event: "digest" | "test" };

/** The queue, and the record of what was sent. */
export const alertDeliveries = sqliteTable(
  "alert_deliveries",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    userId: userId(),
    channelId: integer()
      .notNull()
      .references(() => alertChannels.id, { onDelete: "cascade" }),
    /** Random, and the same in every attempt. */
    reference: text().notNull(),
    occasion: text({ mode: "json" }).$type<Occasion>().notNull(),
    state: text().$type<Delivery["state"]>().notNull(),
    title: text(),
    attempts: integer().notNull().default(0),
    error: text(),
    /** Of the email as it was last sent. */
    contentHash: text(),
    /** The accounts in which a message with this reference has turned up. */
    echoedIn: text({ mode: "json" }).$type<number[]>().notNull(),
    dueAt: integer().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [
    uniqueIndex("alert_deliveries_reference").on(table.reference),
    index("alert_deliveries_queue").on(table.channelId, table.state, table.createdAt),
    index("alert_deliveries_user").on(table.userId),
  ],
);
export type DeliveryRow = typeof alertDeliveries.$inferSelect;

/** Messages that proved to be our own alerts, unaltered. It outlives the deliveries, for later rescans. */
export const ownAlertMail = sqliteTable(
  "own_alert_mail",
  { accountId: accountId(), fingerprint: text().notNull() },
  (table) => [primaryKey({ columns: [table.accountId, table.fingerprint] })],
);
