import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Declaration } from "../../../contracts/declared";
import type { LessonSource } from "../../../contracts/learning";
import type { RuleAction, RuleField } from "../../../contracts/rules";
import type { ThreatLevel } from "../../../contracts/verdict";
import type { Analysis } from "../../../engine/analysis";
import { accountId, accounts } from "./accounts";
import { actions } from "./actions";
import { messages } from "./mail";
import { userId, users } from "./users";

/** One row for each address, and each organisation's domain, that an account has exchanged mail with. */
export const correspondents = sqliteTable(
  "correspondents",
  {
    userId: userId(),
    /** What the sample mailbox teaches holds for the sample alone. */
    isSample: integer({ mode: "boolean" }).notNull(),
    identity: text().notNull(),
    accountId: accountId(),
    /** An address's `personKey`. */
    person: text(),
    /** A domain's `likenessKeys`. */
    head: text(),
    tail: text(),
    sent: integer().notNull(),
    authenticated: integer().notNull(),
    unverified: integer().notNull(),
    flagged: integer().notNull(),
    /** The arrival of its first and last authenticated, clean message. */
    firstAt: integer(),
    lastAt: integer(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.isSample, table.identity, table.accountId] }),
    index("correspondents_account").on(table.accountId),
    // Only those who may be known can be imitated, which keeps one-off senders out of these.
    index("correspondents_person")
      .on(table.userId, table.isSample, table.person, table.identity)
      .where(sql`person is not null and (sent > 0 or authenticated > 1)`),
    index("correspondents_head")
      .on(table.userId, table.isSample, table.head, table.identity)
      .where(sql`head is not null and (sent > 0 or authenticated > 1)`),
    index("correspondents_tail")
      .on(table.userId, table.isSample, table.tail, table.identity)
      .where(sql`tail is not null and (sent > 0 or authenticated > 1)`),
  ],
);

/** The Message-ID of each message that an account has sent, by which a true reply is told from a claimed one. */
export const sentMessages = sqliteTable(
  "sent_messages",
  { accountId: accountId(), messageIdHeader: text().notNull() },
  (table) => [
    primaryKey({ columns: [table.messageIdHeader, table.accountId] }),
    index("sent_messages_account").on(table.accountId),
  ],
);

/** A message that the user judged. It holds what it needs, so that it outlives the message's row. */
export const lessons = sqliteTable(
  "lessons",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    userId: userId(),
    isSample: integer({ mode: "boolean" }).notNull(),
    /** Null for an upload that is in no mailbox. */
    accountId: integer().references(() => accounts.id, { onDelete: "cascade" }),
    messageId: integer().references(() => messages.id, { onDelete: "set null" }),
    /** Undoing this action forgets the lesson. */
    actionId: integer().references(() => actions.id, { onDelete: "set null" }),
    /** The newest message that was stored at the time. The lesson holds for those after it. */
    lastMessageId: integer().notNull(),
    verdict: text({ enum: ["safe", "unwanted"] }).notNull(),
    source: text().$type<LessonSource>().notNull(),
    fingerprint: text().notNull(),
    senderEmail: text().notNull(),
    senderDomain: text().notNull(),
    subject: text().notNull(),
    authentication: text().$type<Analysis["authentication"]>().notNull(),
    linkSites: text({ mode: "json" }).$type<string[]>().notNull(),
    findings: text({ mode: "json" }).$type<string[]>().notNull(),
    similarityHash: text(),
    createdAt: integer().notNull(),
  },
  (table) => [
    index("lessons_user").on(table.userId),
    index("lessons_account").on(table.accountId),
    index("lessons_message").on(table.messageId),
    index("lessons_action").on(table.actionId),
  ],
);
export type LessonRow = typeof lessons.$inferSelect;

export const rules = sqliteTable(
  "rules",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    /** Null for a server-wide rule. */
    userId: integer().references(() => users.id, { onDelete: "cascade" }),
    action: text().$type<RuleAction>().notNull(),
    field: text().$type<RuleField>().notNull(),
    value: text().notNull(),
    allowsUnauthenticated: integer({ mode: "boolean" }).notNull(),
    level: text().$type<ThreatLevel>().notNull(),
    /** Undoing this action removes the rule. No foreign key is needed, as an action's id is never used again. */
    actionId: integer(),
    declaration: text().$type<Declaration>(),
    createdAt: integer().notNull(),
  },
  (table) => [uniqueIndex("rules_condition").on(table.userId, table.field, table.value)],
);
export type RuleRow = typeof rules.$inferSelect;

/** Stored mail that is yet to be judged again, kept here so that a restart finishes the job. */
export const reviews = sqliteTable("reviews", {
  id: integer().primaryKey({ autoIncrement: true }),
  userId: userId(),
  /** Only messages after this one. */
  afterMessageId: integer().notNull(),
  /** Only messages that meet this rule's condition, if there is one, or that these identities, as JSON, affect. */
  field: text().$type<RuleField | "identities">(),
  value: text(),
});
export type ReviewRow = typeof reviews.$inferSelect;
