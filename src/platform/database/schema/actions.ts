import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ActionKind, ActionState, Actor } from "../../../contracts/actions";
import type { ThreatStatus } from "../../../contracts/threats";
import type { ThreatLevel } from "../../../contracts/verdict";
import { accountId } from "./accounts";
import { type Message, messages } from "./mail";
import { threats } from "./threats";
import { userId } from "./users";

/** The action log. A row is written before its action touches the mailbox. */
export const actions = sqliteTable(
  "actions",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    userId: userId(),
    accountId: accountId(),
    threatId: integer().references(() => threats.id, { onDelete: "set null" }),
    messageId: integer().references(() => messages.id, { onDelete: "set null" }),
    kind: text().$type<ActionKind>().notNull(),
    actor: text().$type<Actor>().notNull(),
    state: text().$type<ActionState>().notNull(),
    /** Shared by the actions of one bulk request, which are one row in the log and are undone together. */
    batchId: text(),
    /** What Undo puts back. */
    statusBefore: text().$type<ThreatStatus>(),
    decisionBefore: text().$type<Message["decision"]>(),
    senderEmail: text().notNull(),
    subject: text().notNull(),
    note: text(),
    createdAt: integer().notNull(),
    undoneAt: integer(),
  },
  (table) => [
    index("actions_user").on(table.userId),
    index("actions_account").on(table.accountId, table.state),
    index("actions_threat").on(table.threatId),
    index("actions_message").on(table.messageId),
    index("actions_batch").on(table.batchId),
  ],
);
export type ActionRow = typeof actions.$inferSelect;

export const UNFINISHED_STATES: ActionState[] = ["pending", "undoing"];

/** For a query on `messages`: we are not in the middle of moving it, so where it is tells what the user did. */
export const hasNoUnfinishedAction = sql`not exists (select 1 from actions
  where actions.message_id = messages.id and actions.state in ('pending', 'undoing'))`;

/** One copy of a message going from one folder to another. A row is written before the command is sent. */
export const moves = sqliteTable(
  "moves",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    actionId: integer()
      .notNull()
      .references(() => actions.id, { onDelete: "cascade" }),
    isUndo: integer({ mode: "boolean" }).notNull(),
    fromPath: text().notNull(),
    fromUidValidity: integer().notNull(),
    fromUid: integer().notNull(),
    toPath: text().notNull(),
    /** The destination just before the command: whatever the command brought lies from this UID up. */
    toUidValidity: integer().notNull(),
    toUidNext: integer().notNull(),
    keepsOriginal: integer({ mode: "boolean" }).notNull(),
    isConfirmed: integer({ mode: "boolean" }).notNull().default(false),
  },
  (table) => [index("moves_action").on(table.actionId)],
);
export type Move = typeof moves.$inferSelect;

/** An account without a row only reports. */
export const policies = sqliteTable("policies", {
  accountId: accountId().primaryKey(),
  /** From which new mail is quarantined. */
  level: text().$type<ThreatLevel>(),
  /** From which it gets a warning. */
  markLevel: text().$type<ThreatLevel>(),
  digest: integer({ mode: "boolean" }).notNull().default(false),
  /** Threats found before this time are left alone. */
  activeSince: integer().notNull(),
  pausedAt: integer(),
  pauseReason: text(),
});
export type PolicyRow = typeof policies.$inferSelect;
