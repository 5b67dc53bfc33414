import { sql } from "drizzle-orm";
import { index, integer, real, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { ThreatStatus } from "../../../contracts/threats";
import type { Signal, ThreatLevel, ThreatType } from "../../../contracts/verdict";
import { accountId } from "./accounts";
import { messages } from "./mail";
import { userId } from "./users";

export const threats = sqliteTable(
  "threats",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    userId: userId(),
    accountId: accountId(),
    /** Null for a threat that is no message, such as a breach. */
    messageId: integer().references(() => messages.id, { onDelete: "cascade" }),
    status: text().$type<ThreatStatus>().notNull(),
    level: text().$type<ThreatLevel>().notNull(),
    type: text().$type<ThreatType>().notNull(),
    score: real().notNull(),
    receivedAt: integer().notNull(),
    createdAt: integer().notNull(),
    /** It arrived after the account's first scan, as opposed to being found in its history. */
    isNewMail: integer({ mode: "boolean" }).notNull().default(false),
    /** When its level last rose, or it last became a threat again. */
    raisedAt: integer().notNull().default(0),
    senderEmail: text().notNull(),
    senderName: text().notNull(),
    subject: text().notNull(),
    description: text().notNull(),
    signals: text({ mode: "json" }).$type<Signal[]>().notNull(),
    advice: text({ mode: "json" }).$type<string[]>().notNull(),
  },
  (table) => [
    uniqueIndex("threats_message").on(table.messageId),
    // Holds every column that lists filter by and dashboards count by, so that neither reads the wide rows.
    index("threats_listing").on(
      table.userId,
      table.receivedAt,
      table.id,
      table.status,
      table.level,
      table.type,
      table.accountId,
    ),
    // The same for a search, which would otherwise read every row's evidence on its way to the subject.
    index("threats_search").on(
      table.userId,
      table.receivedAt,
      table.id,
      table.status,
      table.level,
      table.type,
      table.accountId,
      table.senderEmail,
      table.senderName,
      table.subject,
    ),
    index("threats_account").on(table.accountId, table.status, table.level),
  ],
);

/** When the threat was last news. */
export const foundAt = sql<number>`max(${threats.createdAt}, ${threats.raisedAt})`;

export type ThreatRow = typeof threats.$inferSelect;
