import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { QuestionBasis, QuestionOutcome, QuestionRefusal, QuestionWay } from "../../../contracts/questions";
import type { ThreatLevel } from "../../../contracts/verdict";
import { accountId, accounts } from "./accounts";
import { messages } from "./mail";

/** Each time that someone asked "is this real?". A row is written before anything is done about it. */
export const questions = sqliteTable(
  "questions",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    /** The mailbox in which it was asked: the owner's own, or the help address. */
    accountId: accountId(),
    way: text().$type<QuestionWay>().notNull(),
    /** What makes it one question: a location in the check folder, or the fingerprint of a forward. */
    key: text().notNull(),
    askerEmail: text().notNull(),
    /** The mailbox that gets the answer. For a forward it is set once the sender is proved. */
    askerAccountId: integer().references(() => accounts.id, { onDelete: "set null" }),
    /** The message in question, as stored in the asker's mailbox. */
    messageId: integer().references(() => messages.id, { onDelete: "set null" }),
    forwardId: integer().references(() => messages.id, { onDelete: "set null" }),
    senderEmail: text().notNull(),
    subject: text().notNull(),
    basis: text().$type<QuestionBasis>(),
    outcome: text().$type<QuestionOutcome>(),
    threatLevel: text().$type<ThreatLevel>(),
    refusal: text().$type<QuestionRefusal>(),
    /** Why the message is still in the check folder. */
    failure: text(),
    /** Of the note that answers it. */
    noteKey: text(),
    askedAt: integer().notNull(),
    /** Null until it has been answered or refused. */
    endedAt: integer(),
  },
  (table) => [
    uniqueIndex("questions_key").on(table.accountId, table.key),
    index("questions_waiting").on(table.accountId, table.endedAt),
    index("questions_message").on(table.messageId),
    index("questions_forward").on(table.forwardId),
  ],
);
export type QuestionRow = typeof questions.$inferSelect;
