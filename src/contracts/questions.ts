import { z } from "zod";
import { IsoTime } from "./common";
import { ThreatLevel } from "./verdict";

/** How an owner asked: by dragging a message into the check folder, or by forwarding it to a help address. */
export const QuestionWay = z.enum(["folder", "forward"]);
export type QuestionWay = z.infer<typeof QuestionWay>;

/** What was judged. `text` is a mail to the help address in which no other message could be found. */
export const QuestionBasis = z.enum(["original", "attached", "inline", "text"]);
export type QuestionBasis = z.infer<typeof QuestionBasis>;

/** What the owner was told. `unread` stands for a message in which nothing was found, and that was not read whole. */
export const QuestionOutcome = z.enum(["threat", "nothing_found", "unread", "own_note", "nothing_forwarded"]);
export type QuestionOutcome = z.infer<typeof QuestionOutcome>;

/** Why a mail to the help address got no answer. */
export const QuestionRefusal = z.enum(["stranger", "unprotected", "unproven", "automatic", "too_many", "gone"]);
export type QuestionRefusal = z.infer<typeof QuestionRefusal>;

export const Question = z.object({
  id: z.number(),
  way: QuestionWay,
  /** The mailbox in which it was asked: the owner's own, or the help address. */
  accountId: z.number(),
  accountEmail: z.string(),
  askerEmail: z.string(),
  /** Of the message in question. Until a forward has been read, the subject is its own and the sender is empty. */
  senderEmail: z.string(),
  subject: z.string(),
  askedAt: IsoTime,
  state: z.enum(["waiting", "answered", "unanswered"]),
  refusal: QuestionRefusal.nullable(),
  /** Why it is unanswered or still waiting, or why the message has not been put back. */
  reason: z.string().nullable(),
  outcome: QuestionOutcome.nullable(),
  threatLevel: ThreatLevel.nullable(),
  basis: QuestionBasis.nullable(),
  /** The message in question, if it is stored and is the user's own. */
  messageId: z.number().nullable(),
  /** The mail to the help address. */
  forwardId: z.number().nullable(),
});
export type Question = z.infer<typeof Question>;

export const CheckFolderState = z.object({
  /** The check folders that the mailbox is known to have. */
  paths: z.array(z.string()),
  /** Why the last try to make or open one failed. */
  failure: z.string().nullable(),
});
export type CheckFolderState = z.infer<typeof CheckFolderState>;

export const QuestionQuery = z.object({
  limit: z.coerce.number<number>().int().min(1).max(1000).default(100),
  offset: z.coerce.number<number>().int().min(0).default(0),
});
export type QuestionQuery = z.infer<typeof QuestionQuery>;
