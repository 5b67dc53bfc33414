import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Role, TokenScope } from "../../../contracts/auth";
import type { ActivityKind } from "../../../contracts/security";
import type { Registration } from "../../../contracts/users";
import { userId, users } from "./users";

/** One row, sealed at the first start, which tells a wrong key from the right one. */
export const keyCheck = sqliteTable("key_check", {
  id: integer().primaryKey(),
  sealedProbe: text().notNull(),
});

/** One row: what admins chose. Null follows the config. */
export const accessRules = sqliteTable("access_rules", {
  id: integer().primaryKey(),
  registration: text().$type<Registration>(),
  requireTwoFactor: integer({ mode: "boolean" }),
});

/** Made at enrolment. It counts once the user's `twoFactorSince` is set. */
export const secondFactors = sqliteTable("second_factors", {
  userId: userId().primaryKey(),
  sealedSecret: text().notNull(),
  /** The last 30-second step whose code was accepted. */
  lastStep: integer().notNull().default(0),
  /** Where backup codes may be sent. Each is stored only after a code sent there came back. */
  email: text(),
  sms: text(),
});
export type SecondFactorRow = typeof secondFactors.$inferSelect;

export const recoveryCodes = sqliteTable(
  "recovery_codes",
  { userId: userId(), codeHash: text().notNull() },
  (table) => [primaryKey({ columns: [table.userId, table.codeHash] })],
);

export const passwordResets = sqliteTable("password_resets", {
  tokenHash: text().primaryKey(),
  userId: userId(),
  expiresAt: integer().notNull(),
});

export const invitations = sqliteTable("invitations", {
  id: integer().primaryKey({ autoIncrement: true }),
  email: text().notNull().unique(),
  role: text().$type<Role>().notNull(),
  tokenHash: text().notNull().unique(),
  /** An admin's invitations end with their rights. */
  invitedBy: userId(),
  expiresAt: integer().notNull(),
});
export type InvitationRow = typeof invitations.$inferSelect;

export const apiTokens = sqliteTable(
  "api_tokens",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    userId: userId(),
    name: text().notNull(),
    scope: text().$type<TokenScope>().notNull(),
    tokenHash: text().notNull().unique(),
    createdAt: integer().notNull(),
    lastUsedAt: integer(),
    expiresAt: integer(),
  },
  (table) => [index("api_tokens_user").on(table.userId)],
);
export type ApiTokenRow = typeof apiTokens.$inferSelect;

export const ssoIdentities = sqliteTable(
  "sso_identities",
  { issuer: text().notNull(), subject: text().notNull(), userId: userId(), createdAt: integer().notNull() },
  (table) => [primaryKey({ columns: [table.issuer, table.subject] }), index("sso_identities_user").on(table.userId)],
);

/** Counters that end by themselves. They are stored so that a restart resets none, and a command can lift one. */
export const strikes = sqliteTable(
  "strikes",
  {
    kind: text().notNull(),
    subject: text().notNull(),
    count: integer().notNull(),
    expiresAt: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.kind, table.subject] })],
);
export type StrikeRow = typeof strikes.$inferSelect;

/** The activity log: attacks, sign-ins and changes to who may do what. */
export const activities = sqliteTable(
  "activities",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    kind: text().$type<ActivityKind>().notNull(),
    /** Null for the command line, and empty once it is erased with its user. */
    ip: text(),
    userId: integer().references(() => users.id, { onDelete: "cascade" }),
    /** Takes the place of `userId` when that user is removed. */
    formerUserId: integer(),
    detail: text(),
    isBlocked: integer({ mode: "boolean" }).notNull(),
    createdAt: integer().notNull(),
  },
  (table) => [index("activities_time").on(table.createdAt), index("activities_user").on(table.userId)],
);
