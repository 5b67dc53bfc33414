import { z } from "zod";
import { IsoTime } from "./common";
import { ThreatLevel } from "./verdict";

export const SentDigest = z.object({
  /** How many messages it tells of. With none, no digest was written. */
  count: z.number(),
  message: z.string(),
});
export type SentDigest = z.infer<typeof SentDigest>;

/** A mailbox's owner has asked, by a digest's link, for a message that is too risky to release unseen. */
export const ReleaseRequest = z.object({
  threatId: z.number(),
  accountEmail: z.string(),
  ownerName: z.string().nullable(),
  threatLevel: ThreatLevel,
  senderEmail: z.string(),
  emailSubject: z.string(),
  description: z.string(),
  requestedAt: IsoTime,
});
export type ReleaseRequest = z.infer<typeof ReleaseRequest>;
