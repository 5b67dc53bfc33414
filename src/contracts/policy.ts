import { z } from "zod";
import { IsoTime } from "./common";
import { ThreatLevel } from "./verdict";

const PolicySettings = z.object({
  /** New mail from this level up is quarantined. Null moves nothing. */
  quarantineLevel: ThreatLevel.nullable(),
  /** New mail from this level up that is not quarantined gets a keyword, and a note beside it. Null marks nothing. */
  markLevel: ThreatLevel.nullable(),
  /** Whether a note tells the mailbox's owner what has been quarantined. */
  digest: z.boolean(),
});

/** What is left out stays as it is. */
export const PolicyChange = PolicySettings.partial().refine(
  (change) => Object.keys(change).length > 0,
  "Give quarantineLevel, markLevel or digest.",
);
export type PolicyChange = z.infer<typeof PolicyChange>;

export const Policy = PolicySettings.extend({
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
