import { z } from "zod";
import { Id, IsoTime } from "./common";

/** `quick` reads the last 24 hours, `full` everything, and `sync` what is new since the last scan. */
export const ScanType = z.enum(["full", "quick", "sync"]);
export type ScanType = z.infer<typeof ScanType>;

export const ScanStage = z.enum(["queued", "connecting", "authenticating", "scanning", "processing", "done"]);
export type ScanStage = z.infer<typeof ScanStage>;

export const NewScan = z.object({ emailAccountId: Id, scanType: ScanType.default("full") });

export const StartedScan = z.object({ scanId: z.number() });

export const StartedScans = z.object({ scanIds: z.array(z.number()) });

export const Scan = z.object({
  id: z.number(),
  emailAccountId: z.number(),
  scanType: ScanType,
  /** A scan that waits its turn is `scanning`, at the stage `queued`. */
  status: z.enum(["scanning", "completed", "failed", "cancelled"]),
  stage: ScanStage,
  isComplete: z.boolean(),
  /** Percent. */
  progress: z.number(),
  /** In a completed scan, the sum of `scannedEmails` and `unscannedEmails`. */
  totalEmails: z.number(),
  scannedEmails: z.number(),
  /** Messages that could not be read, or only in part. */
  unscannedEmails: z.number(),
  /** Those of `scannedEmails` that are neither a threat nor a copy of one. */
  safeEmails: z.number(),
  threatsFound: z.number(),
  /** The provider shows only part of a folder. */
  isPartial: z.boolean(),
  currentActivity: z.string(),
  error: z.string().nullable(),
  createdAt: IsoTime,
  finishedAt: IsoTime.nullable(),
});
export type Scan = z.infer<typeof Scan>;
