import { z } from "zod";
import { BulkResult } from "./actions";
import { Id, IsoTime } from "./common";
import { ThreatStatus } from "./threats";
import { Signal, ThreatLevel } from "./verdict";

export const ReportedAs = z.enum(["phishing", "spam"]);
export type ReportedAs = z.infer<typeof ReportedAs>;

/** A signal, and whether it speaks for the message or against it. */
export const Reason = Signal.extend({ side: z.enum(["for", "against"]) });
export type Reason = z.infer<typeof Reason>;

/** Any message that a scan has stored, clean or not. */
export const ScannedMessage = z.object({
  id: z.number(),
  accountId: z.number(),
  accountEmail: z.string(),
  senderEmail: z.string(),
  senderName: z.string(),
  subject: z.string(),
  receivedAt: IsoTime,
  /** How likely it is to be unwanted, from 0 to 1. */
  score: z.number(),
  threatLevel: ThreatLevel.nullable(),
  threatId: z.number().nullable(),
  threatStatus: ThreatStatus.nullable(),
  signals: z.array(Reason),
  /** The user's word on it. */
  decision: z.enum(["safe", "unwanted"]).nullable(),
  authentication: z.enum(["pass", "fail", "unknown"]),
  /** Why it was not fully scanned. */
  scanError: z.string().nullable(),
  linkDomains: z.array(z.string()),
  attachmentNames: z.array(z.string()),
  /** Where it was last seen. Empty once it has left the mailbox. */
  folders: z.array(z.string()),
  canQuarantine: z.boolean(),
});
export type ScannedMessage = z.infer<typeof ScannedMessage>;

export const MessageDetails = ScannedMessage.extend({
  /** The sites that it links to and the user's ordinary mail does not, which a rule could block. */
  unusualLinkSites: z.array(z.string()),
});
export type MessageDetails = z.infer<typeof MessageDetails>;

export const SharedTrait = z.enum(["sender", "link", "attachment", "wording"]);
export type SharedTrait = z.infer<typeof SharedTrait>;

export const SimilarMessage = ScannedMessage.extend({
  shares: z.array(SharedTrait),
  /** It seems to be of the same mailing, as opposed to a regular sender's other mail or the notice that was imitated. */
  isCopy: z.boolean(),
});
export type SimilarMessage = z.infer<typeof SimilarMessage>;

const Moment = z.union([z.iso.datetime({ offset: true }), z.iso.date()], {
  error: "must be a date such as 2026-03-31, or a time such as 2026-03-31T09:00:00Z",
});
const Limit = z.coerce.number<number>().int().min(1).max(1000).default(100);

export const MessageQuery = z.object({
  /** Words to find in the sender, the subject, the hosts that it links to and the names of its attachments. */
  q: z.string().trim().max(200).optional(),
  accountId: Id.optional(),
  since: Moment.optional(),
  /** A date includes that whole day, in UTC. */
  until: Moment.optional(),
  limit: Limit,
  offset: z.coerce.number<number>().int().min(0).default(0),
});
export type MessageQuery = z.infer<typeof MessageQuery>;

export const SimilarQuery = z.object({ limit: Limit });

export const MessageAction = z.object({
  /** A message that is no threat is reported before it is quarantined. With `reportAs`, every one is. */
  action: z.enum(["quarantine", "report"]),
  messageIds: z.array(Id).min(1).max(1000),
  /** Phishing, unless given. */
  reportAs: ReportedAs.optional(),
  /** Sites to block links to. Undo removes these rules too. */
  blockLinkSites: z.array(z.string().trim().min(1).max(300)).max(10).optional(),
});
export type MessageAction = z.infer<typeof MessageAction>;

export const MessageActionResult = BulkResult.extend({
  failures: z.array(z.object({ messageId: z.number(), message: z.string() })),
});
export type MessageActionResult = z.infer<typeof MessageActionResult>;
