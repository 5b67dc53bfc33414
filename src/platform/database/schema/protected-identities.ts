import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Declaration } from "../../../contracts/declared";
import type { Excuse } from "../../../contracts/identities";
import { userId } from "./users";

/** They hold for every user. */
export const protectedIdentities = sqliteTable("protected_identities", {
  id: integer().primaryKey({ autoIncrement: true }),
  name: text().notNull(),
  addresses: text({ mode: "json" }).$type<string[]>().notNull(),
  domains: text({ mode: "json" }).$type<string[]>().notNull(),
  declaration: text().$type<Declaration>(),
  createdAt: integer().notNull(),
});
export type IdentityRow = typeof protectedIdentities.$inferSelect;

/** One user's word that a sender who resembles a protected identity is honest. */
export const identityExcuses = sqliteTable(
  "identity_excuses",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    userId: userId(),
    identityId: integer()
      .notNull()
      .references(() => protectedIdentities.id, { onDelete: "cascade" }),
    signal: text().$type<Excuse["signal"]>().notNull(),
    sender: text().notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [
    uniqueIndex("identity_excuses_sender").on(table.userId, table.sender, table.identityId, table.signal),
    index("identity_excuses_identity").on(table.identityId),
  ],
);
