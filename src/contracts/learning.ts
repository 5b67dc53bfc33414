import { z } from "zod";
import type { AccountFolder } from "./accounts";
import { IsoTime } from "./common";

/**
 * `released` and `junked` are moves in the user's own mail client. `folder` is one of a whole folder's messages. The
 * last two came through the spamd listener.
 */
export const LessonSource = z.enum([
  "marked_safe",
  "released",
  "reported",
  "junked",
  "uploaded",
  "folder",
  "told_spam",
  "told_ham",
]);
export type LessonSource = z.infer<typeof LessonSource>;

export const Lesson = z.object({
  id: z.number(),
  verdict: z.enum(["safe", "unwanted"]),
  source: LessonSource,
  /** Null for an upload that is in none of the user's mailboxes. */
  emailAccountId: z.number().nullable(),
  senderEmail: z.string(),
  emailSubject: z.string(),
  isAuthenticated: z.boolean(),
  linkDomains: z.array(z.string()),
  createdAt: IsoTime,
});
export type Lesson = z.infer<typeof Lesson>;

export const LessonQuery = z.object({
  limit: z.coerce.number<number>().int().min(1).max(1000).default(100),
  offset: z.coerce.number<number>().int().min(0).default(0),
});
export type LessonQuery = z.infer<typeof LessonQuery>;

export const LearningSummary = z.object({
  /** Addresses that the user has written to. */
  contactCount: z.number(),
  /** Other addresses with a history of authenticated, clean mail. */
  regularCount: z.number(),
  lessonCount: z.number(),
});
export type LearningSummary = z.infer<typeof LearningSummary>;

/** Of a larger folder, the newest are read. */
export const MOST_FROM_FOLDER = 3000;

/** The inbox, an archive, Sent and Trash hold wanted mail, and the quarantine only what is already caught. */
export const canLearnFrom = ({ role, kind }: Pick<AccountFolder, "role" | "kind">): boolean =>
  (role === "junk" || role === "other") && kind !== "not_mail";

export const FolderToLearn = z.object({ emailAccountId: z.number().int(), path: z.string().min(1) });
export type FolderToLearn = z.infer<typeof FolderToLearn>;

export const FolderPreview = FolderToLearn.extend({
  status: z.enum(["reading", "ready", "failed"]),
  error: z.string().nullable(),
  /** The messages in the folder, those of them that are to be read, and those read so far. */
  folderCount: z.number(),
  totalCount: z.number(),
  readCount: z.number(),
  /** What was read is one of these four: to be learnt, from a trusted sender, learnt before, or unreadable. */
  lessonCount: z.number(),
  trustedCount: z.number(),
  learntCount: z.number(),
  unreadableCount: z.number(),
  senderCount: z.number(),
  /** The first 200 of those who would be learnt, starting with the ones in whose mail the engine found nothing. */
  senders: z.array(
    z.object({ senderEmail: z.string(), emailSubject: z.string(), count: z.number(), looksHonest: z.boolean() }),
  ),
});
export type FolderPreview = z.infer<typeof FolderPreview>;

export const CurrentFolderPreview = z.object({ preview: FolderPreview.nullable() });

export const LearnFolder = z.object({ exceptSenders: z.array(z.string()).default([]) });

export const LearntFolder = z.object({
  /** Undoing this action forgets every lesson. */
  actionId: z.number(),
  lessonCount: z.number(),
  message: z.string(),
});
export type LearntFolder = z.infer<typeof LearntFolder>;
