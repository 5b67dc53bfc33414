import { z } from "zod";
import { Id, IsoTime } from "./common";
import { Signal, ThreatLevel, ThreatType } from "./verdict";

/** `cleared` is no threat any more. It is kept, unlisted, so that it has the same id and log if it returns. */
export const ThreatStatus = z.enum(["open", "quarantined", "deleted", "safe", "gone", "cleared"]);
export type ThreatStatus = z.infer<typeof ThreatStatus>;

/** The threats that are listed and counted unless a status is asked for. */
export const LISTED_STATUSES: ThreatStatus[] = ["open", "quarantined"];

/** What turned out to be no threat is left out of every figure. */
export const DISMISSED_STATUSES: ThreatStatus[] = ["safe", "cleared"];

export const Threat = z.object({
  id: z.number(),
  emailAccountId: z.number(),
  status: ThreatStatus,
  threatLevel: ThreatLevel,
  threatType: ThreatType,
  /** The calibrated probability, in percent. */
  aiConfidence: z.string(),
  senderEmail: z.string(),
  senderName: z.string(),
  emailSubject: z.string(),
  description: z.string(),
  /** One piece of advice a line. */
  recommendations: z.string(),
  signals: z.array(Signal),
  /** The Message-ID header. */
  messageId: z.string().nullable(),
  /** The id under `/api/messages`. */
  storedMessageId: z.number().nullable(),
  /** False for a breach, which has nothing to preview or move. */
  hasMessage: z.boolean(),
  isReported: z.boolean(),
  /** The action that marked it as safe or reported it, for Undo. Null once that has left the log. */
  decisionActionId: z.number().nullable(),
  /** Why the message was not fully scanned. */
  scanError: z.string().nullable(),
  emailData: z.object({
    date: IsoTime,
    attachments: z.array(z.object({ name: z.string(), size: z.number() })),
    linkDomains: z.array(z.string()),
  }),
  createdAt: IsoTime,
});
export type Threat = z.infer<typeof Threat>;

/** A moment, or a day, which begins at midnight UTC. */
const Moment = z.union([z.iso.datetime({ offset: true }), z.iso.date()], "must be a date, such as 2026-03-31");

/** Which threats a list, an export or a bulk action is about. */
export const ThreatFilter = z.object({
  level: ThreatLevel.optional(),
  type: ThreatType.optional(),
  status: z.enum([...ThreatStatus.options, "all"]).optional(),
  accountId: Id.optional(),
  /** Words to find in the sender or subject. */
  q: z.string().trim().max(200).optional(),
  /** The id of a campaign. */
  campaign: z.string().max(300).optional(),
  /** Arrived at or after this. */
  since: Moment.optional(),
  /** Arrived before this moment, or by the end of this day. */
  until: Moment.optional(),
  /** `counted` keeps to what the dashboard counts: once there is a real mailbox, not the sample. */
  scope: z.enum(["all", "counted"]).optional(),
  /** Leaves out threats with a higher id, so that a bulk action spares what was found after the user looked. */
  lastId: Id.optional(),
});
export type ThreatFilter = z.infer<typeof ThreatFilter>;

export const ThreatSort = z.enum(["newest", "oldest", "severity", "most_certain", "least_certain"]);
export type ThreatSort = z.infer<typeof ThreatSort>;

export const ThreatView = ThreatFilter.extend({ sort: ThreatSort.optional() });
export type ThreatView = z.infer<typeof ThreatView>;

export const ThreatQuery = ThreatView.extend({
  limit: z.coerce.number<number>().int().min(1).max(1000).default(100),
  offset: z.coerce.number<number>().int().min(0).default(0),
});
export type ThreatQuery = z.infer<typeof ThreatQuery>;

export const ThreatSummary = z.object({
  total: z.number(),
  /** The highest id among them. */
  lastId: z.number().nullable(),
  /** How many a bulk action with this filter would reach. */
  actions: z.object({ quarantine: z.number(), restore: z.number(), safe: z.number(), delete: z.number() }),
  open: z.record(ThreatLevel, z.number()),
  quarantined: z.record(ThreatLevel, z.number()),
});
export type ThreatSummary = z.infer<typeof ThreatSummary>;

/** Open threats that share a sender, a link domain or their wording. */
export const Campaign = z.object({
  id: z.string(),
  kind: z.enum(["sender", "link", "wording"]),
  /** The sender, the domain, or the newest subject. */
  label: z.string(),
  threatLevel: ThreatLevel,
  senderCount: z.number(),
  threatIds: z.array(z.number()),
  lastSeenAt: IsoTime,
});
export type Campaign = z.infer<typeof Campaign>;

export const MessagePreview = z.object({
  headers: z.array(z.object({ name: z.string(), value: z.string() })),
  /** Without styles, scripts, forms, images or live links, for a frame with an empty sandbox. */
  html: z.string().nullable(),
  text: z.string().nullable(),
  isTruncated: z.boolean(),
});
export type MessagePreview = z.infer<typeof MessagePreview>;
