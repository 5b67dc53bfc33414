import { z } from "zod";
import { IsoTime } from "./common";
import { ThreatLevel } from "./verdict";

export const PolicyChange = z.object({
  /** New mail from this level up is quarantined. Null only reports. */
  quarantineLevel: ThreatLevel.nullable(),
});
export type PolicyChange = z.infer<typeof PolicyChange>;

export const Policy = PolicyChange.extend({
  /** Set while the brake holds. Saving the policy again releases it. */
  paused: z.object({ since: IsoTime, reason: z.string() }).nullable(),
  /** False for files and the sample, whose mail cannot be moved. */
  isAvailable: z.boolean(),
  /** True for Gmail, where the quarantine is a label, and a message under it can still be read in All Mail. */
  staysInAllMail: z.boolean(),
});
export type Policy = z.infer<typeof Policy>;

export const PolicyPreviewQuery = z.object({ level: ThreatLevel });

/** What a level would have moved, had it been on. */
export const PolicyPreview = z.object({
  days: z.number(),
  scannedEmails: z.number(),
  wouldMove: z.number(),
  /** Those of them that the user has since marked as safe. */
  markedSafe: z.number(),
  /** The newest of them. */
  examples: z.array(
    z.object({
      threatId: z.number(),
      threatLevel: ThreatLevel,
      senderEmail: z.string(),
      emailSubject: z.string(),
      isMarkedSafe: z.boolean(),
      receivedAt: IsoTime,
    }),
  ),
});
export type PolicyPreview = z.infer<typeof PolicyPreview>;
