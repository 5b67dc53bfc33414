import { z } from "zod";
import { EmailAddress, IsoTime } from "./common";
import { Coverage } from "./coverage";
import { Declaration } from "./declared";
import { Language } from "./languages";

export const Provider = z.enum(["imap", "gmail", "outlook", "yahoo", "microsoft365", "files", "sample"]);
export type Provider = z.infer<typeof Provider>;

export const ImapSecurity = z.enum(["ssl", "starttls", "none"]);
export type ImapSecurity = z.infer<typeof ImapSecurity>;

export const FolderRole = z.enum([
  "inbox",
  "sent",
  "drafts",
  "trash",
  "junk",
  "archive",
  "virtual",
  "quarantine",
  "check",
  "other",
]);
export type FolderRole = z.infer<typeof FolderRole>;

/** Whose mail a folder holds. `shared` is another user's; a `view` shows mail that also lies elsewhere. */
export const FolderKind = z.enum(["own", "shared", "public", "view", "not_mail"]);
export type FolderKind = z.infer<typeof FolderKind>;

export const EmailAccount = z.object({
  id: z.number(),
  provider: Provider,
  email: z.string(),
  /** The person who reads this mailbox, and who may never open this app. */
  ownerName: z.string().nullable(),
  /** Of what is written to the owner. */
  language: Language,
  isActive: z.boolean(),
  status: z.enum(["connected", "syncing", "error", "disconnected"]),
  /** Why the status is `error`. `reconnect_needed` is one of the codes. */
  failure: z
    .object({ code: z.string(), message: z.string(), since: IsoTime, hasStoppedTrying: z.boolean() })
    .nullable(),
  coverage: Coverage,
  /** A connection is waiting for new mail right now. */
  isWatching: z.boolean(),
  lastSyncAt: IsoTime.nullable(),
  /** The same as `lastSyncAt`. */
  lastSync: IsoTime.nullable(),
  lastFullScanAt: IsoTime.nullable(),
  /** The last time that the mailbox answered. */
  lastCheckAt: IsoTime.nullable(),
  totalEmails: z.number(),
  /** Open and quarantined threats. */
  threatsDetected: z.number(),
  quarantinedThreats: z.number(),
  unscannedEmails: z.number(),
  imapServer: z.string().nullable(),
  imapPort: z.number().nullable(),
  security: ImapSecurity.nullable(),
  username: z.string().nullable(),
  pinnedFingerprint: z.string().nullable(),
  path: z.string().nullable(),
  watch: z.boolean(),
  /** The folder `Inboxmoat Check` is made if it is missing. */
  hasCheckFolder: z.boolean(),
  /** Owners forward mail to this mailbox to ask about it. */
  isHelpAddress: z.boolean(),
  /** The account's own schedule. Null follows `defaultSchedule`. */
  schedule: z.string().nullable(),
  defaultSchedule: z.string(),
  /** Whose Authentication-Results are believed. Empty when the mail server stamps none. */
  authservIds: z.array(z.string()),
  hasCustomAuthservIds: z.boolean(),
  /** Null for an account that was connected on screen or from a shell. */
  declaration: Declaration.nullable(),
  /** Where its entry starts in the config file, while it is declared. */
  declaredLine: z.number().nullable(),
  /** The fields of the account and of its policy that the entry sets, beside the login and `isActive`. */
  declaredFields: z.array(z.string()),
  createdAt: IsoTime,
});
export type EmailAccount = z.infer<typeof EmailAccount>;

const OneLine = z
  .string()
  .trim()
  .max(320)
  .regex(/^\P{Cc}*$/u, "must not hold line breaks or control characters");

const ImapLogin = z.object({
  imapServer: z
    .string()
    .trim()
    .toLowerCase()
    .regex(
      /^([\p{L}\p{N}._-]{1,253}|[\da-f]*:[\da-f]*:[\da-f:.]*)$/u,
      "must be a host name alone, such as imap.example.com",
    ),
  imapPort: z.coerce.number<number | string>().int().min(1).max(65535),
  security: ImapSecurity,
  username: OneLine,
  password: z.string().min(1, "is required").max(1024),
  /** SHA-256 of a certificate to accept although no authority vouches for it. */
  pinnedFingerprint: OneLine.nullable(),
});

export const AccountOwner = z.object({
  /** Null or empty: the owner has no name. */
  ownerName: OneLine.max(100).nullable(),
  language: Language,
});

export const NewImapAccount = ImapLogin.partial()
  .required({ imapServer: true, password: true })
  .extend({
    /** A provider's name is accepted, but an account with a password is always stored as `imap`. */
    provider: z.enum(["imap", "gmail", "outlook", "yahoo"]).optional(),
    email: EmailAddress,
    ...AccountOwner.partial().shape,
  });
export type NewImapAccount = z.infer<typeof NewImapAccount>;

export const NewFilesAccount = z.object({ path: z.string().trim().min(1).max(4096), email: EmailAddress });
export type NewFilesAccount = z.infer<typeof NewFilesAccount>;

export const AccountChanges = ImapLogin.extend({
  ...AccountOwner.shape,
  isActive: z.boolean(),
  watch: z.boolean().nullable(),
  schedule: OneLine.nullable(),
  hasCheckFolder: z.boolean(),
  /** Only an admin may switch it on. */
  isHelpAddress: z.boolean(),
  /** Null goes back to automatic. */
  authservIds: z.array(OneLine.toLowerCase().min(1)).max(20).nullable(),
  /** Whether to scan each folder, by path. */
  folders: z.record(z.string(), z.boolean()),
}).partial();
export type AccountChanges = z.infer<typeof AccountChanges>;

export const AccountFolder = z.object({
  path: z.string(),
  role: FolderRole,
  kind: FolderKind,
  /** The user who shares it, as the server names them. */
  owner: z.string().nullable(),
  isScanned: z.boolean(),
  /** The quarantine and the check folder cannot be chosen, nor can a folder that holds no mail. */
  isChoosable: z.boolean(),
});
export type AccountFolder = z.infer<typeof AccountFolder>;

export const UnscannedMessage = z.object({
  folder: z.string(),
  uid: z.number(),
  senderEmail: z.string().nullable(),
  subject: z.string().nullable(),
  reason: z.string(),
});
export type UnscannedMessage = z.infer<typeof UnscannedMessage>;
