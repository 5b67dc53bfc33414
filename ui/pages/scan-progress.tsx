import type { ReactNode } from "react";
import { useLocation, useParams, useSearchParams } from "wouter";
import type { Scan } from "../../src/contracts/scans";
import { Page } from "../components/page";
import { QueryView } from "../components/states";
import { useAccounts } from "../features/accounts/queries";
import { FallingCharacters } from "../features/backgrounds/falling-characters";
import { SCAN_TYPE_NAMES } from "../features/scans/labels";
import { useAfter, useScanProgress } from "../features/scans/queries";
import { ScanProgress } from "../features/scans/scan-progress";

const RESULTS_DELAY_MS = 2000;

const TITLES: Record<Scan["status"], string> = {
  scanning: "Scan in Progress",
  completed: "Scan Complete!",
  failed: "Scan Failed",
  cancelled: "Scan Cancelled",
};

export function ScanProgressPage(): ReactNode {
  const { scanId = "" } = useParams();
  const [search] = useSearchParams();
  const [, navigate] = useLocation();
  const progress = useScanProgress(scanId);
  const scan = progress.data;
  const accounts = useAccounts().data ?? [];
  const account = accounts.find(({ id }) => id === scan?.emailAccountId);
  // Beside a real mailbox, the sample's threats are listed only when asked for.
  const results =
    account?.provider === "sample" && accounts.length > 1 ? `/threats?accountId=${account.id}` : "/threats";

  // The page stays when it has a warning to be read, or was opened from the history.
  const shouldLeave = scan?.status === "completed" && !scan.unscannedEmails && !scan.isPartial && !search.has("review");
  useAfter(RESULTS_DELAY_MS, shouldLeave, () => navigate(results, { replace: true }));

  return (
    <Page
      width="medium"
      title={scan ? TITLES[scan.status] : "Scan"}
      description={scan && account && `${SCAN_TYPE_NAMES[scan.scanType]} of ${account.email}`}
      back={{ href: "/scan", label: "All scans" }}
    >
      {scan?.status === "scanning" && <FallingCharacters intensity="low" />}
      <QueryView query={progress} errorTitle="The scan's progress could not be loaded">
        {(data) => <ScanProgress key={data.id} scan={data} resultsHref={results} />}
      </QueryView>
    </Page>
  );
}
