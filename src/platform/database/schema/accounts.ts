import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ImapSecurity, Provider } from "../../../contracts/accounts";
import type { Declaration, DefaultedSettings } from "../../../contracts/declared";
import { DEFAULT_LANGUAGE, type Language } from "../../../contracts/languages";
import { userId } from "./users";

/** A folder that the server would not open, or showed only a part of. */
export interface FolderFault {
  path: string;
  /** Null if it opened. */
  refusal: string | null;
  since: number;
}

/** What an entry of `[[mailboxes]]` may set, beside the login. */
export type DeclaredSettings = Partial<
  DefaultedSettings & { ownerName: string | null; language: Language; isHelpAddress: boolean }
>;

export const accounts = sqliteTable(
  "accounts",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    userId: userId(),
    /** `gmail`, `outlook` and `yahoo` sign in by OAuth, `microsoft365` as the server's application, `imap` by password, whoever hosts it. */
    provider: text().$type<Provider>().notNull(),
    email: text().notNull(),
    /** The person who reads the mailbox, as opposed to the user who looks after it. */
    ownerName: text(),
    language: text().$type<Language>().notNull().default(DEFAULT_LANGUAGE),
    host: text(),
    port: integer(),
    security: text().$type<ImapSecurity>(),
    username: text(),
    /** The password, or an OAuth grant. */
    sealedSecret: text(),
    pinnedFingerprint: text(),
    /** The mbox or Maildir of a `files` account. */
    path: text(),
    isActive: integer({ mode: "boolean" }).notNull().default(true),
    /** Null follows the server's config, as does a null `schedule`. */
    watch: integer({ mode: "boolean" }),
    schedule: text(),
    /** Has the check folder made if it is missing. One that exists is honoured either way. */
    hasCheckFolder: integer({ mode: "boolean" }).notNull().default(false),
    /** Owners forward mail here to ask about it. */
    isHelpAddress: integer({ mode: "boolean" }).notNull().default(false),
    /** When it last became a help address. Mail from before is no question. */
    helpAddressSince: integer(),
    /** The user's own list. Null leaves it to the provider table or to `detectedAuthservId`. */
    authservIds: text({ mode: "json" }).$type<string[]>(),
    detectedAuthservId: text(),
    totalEmails: integer().notNull().default(0),
    /** Null until a scan has finished. */
    lastSyncAt: integer(),
    lastFullScanAt: integer(),
    lastCheckAt: integer(),
    failureCode: text(),
    failureMessage: text(),
    failingSince: integer(),
    refusedLogins: integer().notNull().default(0),
    isOutageReported: integer({ mode: "boolean" }).notNull().default(false),
    folderFaults: text({ mode: "json" }).$type<FolderFault[]>(),
    /** The keys of the gaps in coverage that have been announced. */
    reportedGaps: text({ mode: "json" }).$type<string[]>(),
    declaration: text().$type<Declaration>(),
    /** Its entry in the config file, as it was last applied. */
    entry: text({ mode: "json" }).$type<{ line: number; settings: DeclaredSettings }>(),
    /** The settings that follow the config file, as it last gave them. Null stands for all of them, and all off. */
    inherited: text({ mode: "json" }).$type<Partial<DefaultedSettings>>(),
    createdAt: integer().notNull(),
  },
  (table) => [index("accounts_user").on(table.userId)],
);
export type Account = typeof accounts.$inferSelect;

/** The owner column of every table whose rows go when their account does. */
export const accountId = () =>
  integer()
    .notNull()
    .references(() => accounts.id, { onDelete: "cascade" });
