import type { ScanStage } from "../../contracts/scans";

/** The live state of one pass over a mailbox. */
export interface Progress {
  stage: ScanStage;
  activity: string;
  total: number;
  scanned: number;
  unscanned: number;
  safe: number;
  /** Messages rather than copies, so that one filed in two folders is one threat. */
  threatMessageIds: Set<number>;
  isPartial: boolean;
}

export const newProgress = (): Progress => ({
  stage: "connecting",
  activity: "Connecting to the mailbox",
  total: 0,
  scanned: 0,
  unscanned: 0,
  safe: 0,
  threatMessageIds: new Set(),
  isPartial: false,
});
