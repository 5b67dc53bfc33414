import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import { accountId, accounts } from "./accounts";
import { actions } from "./actions";
import { messages } from "./mail";
import { threats } from "./threats";

export interface NoteDraft {
  subject: string;
  text: string;
  /** The Message-ID of the message in whose thread it belongs. */
  answers?: string;
}

/** What this server has written into mailboxes. A row is written before its note is appended. */
export const notes = sqliteTable(
  "notes",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    /** The row outlives its account, or the note would pass for a forgery once the mailbox is connected again. */
    accountId: integer().references(() => accounts.id, { onDelete: "set null" }),
    key: text().notNull(),
    state: text({ enum: ["placing", "placed", "failed", "removing", "removed"] }).notNull(),
    /** Unguessable. It only says which content a message must have to be this note. */
    messageIdHeader: text().notNull(),
    contentHash: text().notNull(),
    /** Kept until the note is placed. */
    draft: text({ mode: "json" }).$type<NoteDraft>(),
    path: text().notNull(),
    /** The folder just before the first APPEND: whatever that brought lies from this UID up. Null until then. */
    uidValidity: integer(),
    uidNext: integer(),
    /** The server's last refusal. */
    failure: text(),
    createdAt: integer().notNull(),
  },
  (table) => [
    uniqueIndex("notes_key").on(table.accountId, table.key),
    uniqueIndex("notes_message_id").on(table.messageIdHeader),
    index("notes_state").on(table.accountId, table.state),
  ],
);
export type Note = typeof notes.$inferSelect;

export const JUNK_KEYWORD = "$Junk";

/** A message that has a warning, or is about to get or lose one. */
export const warnings = sqliteTable(
  "warnings",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    accountId: accountId(),
    messageId: integer()
      .notNull()
      .references(() => messages.id, { onDelete: "cascade" }),
    actionId: integer().references(() => actions.id, { onDelete: "set null" }),
    /** Written before it is set. Null if the message had it already, or the server keeps no keywords. */
    keyword: text(),
    state: text({ enum: ["marking", "standing"] }).notNull(),
  },
  (table) => [uniqueIndex("warnings_message").on(table.messageId), index("warnings_account").on(table.accountId)],
);
export type Warning = typeof warnings.$inferSelect;

/** A held message that a digest has listed, and what became of its release link. */
export const digestEntries = sqliteTable(
  "digest_entries",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    threatId: integer()
      .notNull()
      .references(() => threats.id, { onDelete: "cascade" }),
    noteKey: text().notNull(),
    /** `requested`: the owner has asked for a dangerous message, and the admin has yet to answer. */
    state: text({ enum: ["offered", "requested", "released", "refused"] }).notNull(),
    createdAt: integer().notNull(),
    usedAt: integer(),
  },
  (table) => [index("digest_entries_threat").on(table.threatId)],
);
export type DigestEntry = typeof digestEntries.$inferSelect;
