import type { ReactNode } from "react";
import type { Scan } from "../../../src/contracts/scans";
import { Dialog } from "../../components/dialog";
import { Notice } from "../../components/notice";
import { ProgressBar } from "../../components/progress-bar";
import { StatTile } from "../../components/stat-tile";
import { QueryView } from "../../components/states";
import { useToast } from "../../components/toast";
import { countOf, formatNumber } from "../../lib/format";
import { describePosition } from "./labels";
import { useAfter, useScanProgress } from "./queries";
import { StageList } from "./stage-list";

const CLOSE_DELAY_MS = 2000;

const TITLES: Record<Scan["status"], string> = {
  scanning: "Syncing",
  completed: "Sync Complete!",
  failed: "Sync Failed",
  cancelled: "Sync Cancelled",
};

interface SyncOverlayProps {
  scanId: number;
  email?: string;
  onClose: () => void;
}

/** Follows a real sync. Closing it early leaves the sync running. */
export function SyncOverlay({ scanId, email, onClose }: SyncOverlayProps): ReactNode {
  const toast = useToast();
  const progress = useScanProgress(scanId);
  const status = progress.data?.status ?? "scanning";
  useAfter(CLOSE_DELAY_MS, status === "completed", () => {
    toast({ title: "Email sync completed successfully!" });
    onClose();
  });
  return (
    <Dialog size="sm" title={TITLES[status]} description={email} onClose={onClose}>
      <QueryView query={progress}>{(scan) => <SyncState scan={scan} />}</QueryView>
    </Dialog>
  );
}

function SyncState({ scan }: { scan: Scan }): ReactNode {
  if (scan.status === "cancelled") return <Notice>What was read before then has been kept.</Notice>;
  if (scan.status === "failed") {
    return (
      <Notice tone="danger" title="Failed to sync email account.">
        {scan.error}
      </Notice>
    );
  }
  const isDone = scan.status === "completed";
  return (
    <>
      <StageList stage={scan.stage} />
      <div>
        <ProgressBar label="Sync progress" value={scan.progress} tone={isDone ? "success" : "accent"} />
        <p className="mt-2 text-muted text-xs">
          {isDone ? `${countOf(scan.totalEmails, "new message")} since the last check` : describePosition(scan)}
          {scan.unscannedEmails > 0 && `, ${formatNumber(scan.unscannedEmails)} not fully scanned`}
        </p>
      </div>
      <div className="grid grid-cols-2 gap-3">
        <StatTile inset label="Safe Emails" tone="success" value={scan.safeEmails} />
        <StatTile
          inset
          label="Threats Found"
          tone={scan.threatsFound ? "danger" : undefined}
          value={scan.threatsFound}
        />
      </div>
    </>
  );
}
