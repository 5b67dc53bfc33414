import type { Scan, ScanStage, ScanType } from "../../../src/contracts/scans";
import { formatNumber } from "../../lib/format";

export const SCAN_TYPE_NAMES: Record<ScanType, string> = { full: "Full Scan", quick: "Quick Scan", sync: "Sync" };

export const STAGE_NAMES: Record<ScanStage, string> = {
  queued: "Waiting for an earlier scan to finish",
  connecting: "Connecting",
  authenticating: "Authenticating",
  scanning: "Scanning Emails",
  processing: "Processing Results",
  done: "Done",
};

export function describePosition(scan: Scan): string {
  if (scan.stage !== "scanning") return `${STAGE_NAMES[scan.stage]}...`;
  const done = scan.scannedEmails + scan.unscannedEmails;
  return `Scanning emails ${formatNumber(done)} of ${formatNumber(scan.totalEmails)}`;
}
