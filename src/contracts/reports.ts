import { z } from "zod";
import { ActionResult } from "./actions";
import { Verdict } from "./verdict";

export const ReportResult = ActionResult.extend({
  /** The abuse report went to the configured address. Otherwise `GET /api/threats/{id}/report` offers it. */
  isSent: z.boolean(),
});
export type ReportResult = z.infer<typeof ReportResult>;

export const ReportSettings = z.object({
  /** Where abuse reports are sent, with the whole message. Null if they are not. */
  address: z.string().nullable(),
});

export const MAX_UPLOADED_MESSAGES = 50;

/** An .eml or .msg file, or an mbox. */
export const MailUpload = z.object({ file: z.file("must be an uploaded mail file") });

/** A mail file, or what was pasted: a text, a link, or a message's source. */
export const CheckRequest = MailUpload.partial()
  .extend({ text: z.string().trim().min(1, "is empty: paste a message or a link").optional() })
  .refine(({ file, text }) => (file === undefined) !== (text === undefined), "must have either a file or a text");

export const MailReport = MailUpload.extend({
  /** Which message of an mbox, from 1. Without it, all of them. */
  position: z.coerce.number<number | string>().int().positive().optional(),
});

export const CheckedMessage = Verdict.extend({
  position: z.number(),
  senderEmail: z.string(),
  senderName: z.string(),
  emailSubject: z.string(),
  /** Why the message was not fully scanned. */
  scanError: z.string().nullable(),
  /** The hosts that its links lead to, once unwrapped. */
  linkHosts: z.array(z.string()),
  /** What could not be known without a mail server's headers. Unless it is empty, no threat does not mean safe. */
  unknowns: z.array(z.string()),
});
export type CheckedMessage = z.infer<typeof CheckedMessage>;

export const UploadReportResult = z.object({
  reportedCount: z.number(),
  /** For Undo. A user with no mailbox has no action log, and forgets the lesson instead. */
  actionIds: z.array(z.number()),
  message: z.string(),
});
export type UploadReportResult = z.infer<typeof UploadReportResult>;
