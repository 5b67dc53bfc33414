import { sql } from "drizzle-orm";
import { index, integer, primaryKey, real, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { FolderKind, FolderRole } from "../../../contracts/accounts";
import type { ReportedAs } from "../../../contracts/messages";
import type { ThreatLevel } from "../../../contracts/verdict";
import type { Analysis, AttachmentSummary, EngineVerdict } from "../../../engine/analysis";
import { accountId } from "./accounts";

export const folders = sqliteTable(
  "folders",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    accountId: accountId(),
    path: text().notNull(),
    role: text().$type<FolderRole>().notNull(),
    kind: text().$type<FolderKind>().notNull().default("own"),
    /** Who shares the folder. */
    owner: text(),
    /** The user's choice. Null goes by the role and the kind. */
    isChosen: integer({ mode: "boolean" }),
    /** Every location in the folder belongs to this UIDVALIDITY. */
    uidValidity: integer(),
    /** The cursor: the folder's UIDNEXT and size when it was last read to the end. */
    uidNext: integer(),
    messageCount: integer(),
  },
  (table) => [uniqueIndex("folders_path").on(table.accountId, table.path)],
);
export type Folder = typeof folders.$inferSelect;

/** One row for each distinct content in an account, clean or not. Bodies and attachments are never stored. */
export const messages = sqliteTable(
  "messages",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    accountId: accountId(),
    fingerprint: text().notNull(),
    receivedAt: integer().notNull(),
    size: integer().notNull(),
    senderEmail: text().notNull(),
    senderName: text().notNull(),
    senderDomain: text().notNull(),
    replyTo: text(),
    subject: text().notNull(),
    messageIdHeader: text(),
    sentAt: integer(),
    isRelayed: integer({ mode: "boolean" }).notNull(),
    authentication: text().$type<Analysis["authentication"]>().notNull(),
    topAuthservId: text(),
    linkHosts: text({ mode: "json" }).$type<string[]>().notNull(),
    linkHashes: text({ mode: "json" }).$type<string[]>().notNull(),
    attachments: text({ mode: "json" }).$type<AttachmentSummary[]>().notNull(),
    similarityHash: text(),
    /** Null asks the next full scan to analyse the message again. */
    engineVersion: text(),
    /** From the content alone, so that it can be adjusted afresh without fetching the message. */
    engineVerdict: text({ mode: "json" }).$type<EngineVerdict>().notNull(),
    /** After adjustments, like `threatLevel`. */
    score: real().notNull(),
    threatLevel: text().$type<ThreatLevel>(),
    /** Why the message was not fully scanned. */
    error: text(),
    /** The user's word on this content. It outlives moves, rescans and newer engines. */
    decision: text({ enum: ["safe", "unwanted"] }),
    /** What the user called it, if they said. It counts while the decision is `unwanted`. */
    reportedAs: text().$type<ReportedAs>(),
    /** Another mail client moved it, and its threat has yet to follow. */
    isDisplaced: integer({ mode: "boolean" }).notNull().default(false),
  },
  (table) => [
    uniqueIndex("messages_fingerprint").on(table.accountId, table.fingerprint),
    index("messages_arrival").on(table.accountId, table.receivedAt),
    index("messages_displaced").on(table.accountId).where(sql`is_displaced = 1`),
    index("messages_unscanned").on(table.accountId).where(sql`error is not null`),
  ],
);
export type Message = typeof messages.$inferSelect;

/**
 * Messages that the search index has yet to take in. That index is an FTS5 table, which drizzle cannot describe: it is
 * made in a migration, with three triggers on `messages`. A migration that rebuilds `messages` must make those again.
 */
export const unindexedMessages = sqliteTable("unindexed_messages", {
  messageId: integer()
    .primaryKey()
    .references(() => messages.id, { onDelete: "cascade" }),
  accountId: integer().notNull(),
});

const folderId = () =>
  integer()
    .notNull()
    .references(() => folders.id, { onDelete: "cascade" });

export const locations = sqliteTable(
  "locations",
  {
    folderId: folderId(),
    uid: integer().notNull(),
    messageId: integer()
      .notNull()
      .references(() => messages.id, { onDelete: "cascade" }),
    /** `appeared`: another client put it here, and its threat has yet to follow. `stuck`: the server will not move it. */
    mark: text({ enum: ["appeared", "stuck"] }),
  },
  (table) => [primaryKey({ columns: [table.folderId, table.uid] }), index("locations_message").on(table.messageId)],
);

/** Messages of which another client took a copy from the quarantine, and whose threats have yet to follow. */
export const quarantineExits = sqliteTable("quarantine_exits", {
  messageId: integer()
    .primaryKey()
    .references(() => messages.id, { onDelete: "cascade" }),
});

/** The folder from which another client last took a message, until it is seen in another. A question goes back there. */
export const departures = sqliteTable("departures", {
  messageId: integer()
    .primaryKey()
    .references(() => messages.id, { onDelete: "cascade" }),
  folderId: folderId(),
});

/** Messages that the server lists but would not hand over. */
export const unreadable = sqliteTable(
  "unreadable",
  {
    folderId: folderId(),
    uid: integer().notNull(),
    reason: text().notNull(),
    attempts: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.folderId, table.uid] })],
);
