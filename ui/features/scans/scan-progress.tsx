import { type ReactNode, useState } from "react";
import type { Scan } from "../../../src/contracts/scans";
import { Button, ButtonLink } from "../../components/button";
import { Card } from "../../components/card";
import { Notice } from "../../components/notice";
import { ProgressBar } from "../../components/progress-bar";
import { ScoreRing } from "../../components/score-ring";
import { StatTile } from "../../components/stat-tile";
import type { Tone } from "../../components/tone";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { classes } from "../../lib/classes";
import { countOf, formatDateTime } from "../../lib/format";
import { describePosition } from "./labels";
import { UnscannedNotice } from "./unscanned-notice";

const ACTIVITY_LINES = 3;
const TONES: Record<Scan["status"], Tone> = {
  scanning: "accent",
  completed: "success",
  failed: "danger",
  cancelled: "neutral",
};

export function ScanProgress({ scan, resultsHref }: { scan: Scan; resultsHref: string }): ReactNode {
  const isRunning = scan.status === "scanning";
  const tone = TONES[scan.status];
  const cancel = useAction({
    run: () => unwrap(api.scans({ id: scan.id }).cancel.post()),
    failure: "Failed to cancel the scan",
  });
  return (
    <Card className="flex flex-col gap-5">
      <div className="flex flex-col items-center gap-6 sm:flex-row">
        <ScoreRing size="hero" label="Progress" unit="%" tone={tone} score={Math.floor(scan.progress)} />
        <div className="flex w-full min-w-0 flex-col gap-3">
          <p className="font-medium">
            {isRunning ? describePosition(scan) : `Ended ${formatDateTime(scan.finishedAt ?? scan.createdAt)}`}
          </p>
          <ProgressBar label="Scan progress" value={scan.progress} tone={tone} />
          <div className="grid grid-cols-2 gap-3">
            <StatTile inset label="Emails Scanned" value={scan.scannedEmails} />
            <StatTile
              inset
              label="Threats Found"
              value={scan.threatsFound}
              tone={scan.threatsFound ? "danger" : undefined}
            />
          </div>
        </div>
      </div>
      {isRunning && <Activity current={scan.currentActivity} />}
      {scan.status === "failed" && (
        <Notice
          tone="danger"
          title="Why it stopped"
          action={
            <ButtonLink size="sm" href="/email-accounts">
              Check the Account
            </ButtonLink>
          }
        >
          {scan.error}
        </Notice>
      )}
      {scan.status === "cancelled" && <Notice>What was scanned before you cancelled has been kept.</Notice>}
      {scan.isPartial && (
        <Notice tone="warning" title="Partial scan">
          The provider shows only the newest mail of a folder, so older mail was not checked.
        </Notice>
      )}
      <UnscannedNotice accountId={scan.emailAccountId} count={scan.unscannedEmails} />
      <div className="flex flex-col-reverse gap-2 border-t pt-4 sm:flex-row sm:justify-between">
        {isRunning ? (
          <Button busy={cancel.isPending} onClick={() => cancel.mutate()}>
            Cancel Scan
          </Button>
        ) : (
          <ButtonLink href="/scan">Run New Scan</ButtonLink>
        )}
        <ButtonLink href={resultsHref} variant="primary">
          {isRunning ? "Continue Scanning" : "View Results"} ({countOf(scan.threatsFound, "threat")} found)
        </ButtonLink>
      </div>
    </Card>
  );
}

function Activity({ current }: { current: string }): ReactNode {
  const [lines, setLines] = useState<string[]>([]);
  if (current && current !== lines[0])
    setLines([current, ...lines.filter((line) => line !== current)].slice(0, ACTIVITY_LINES));
  return (
    <ol
      aria-label="Activity"
      className="figure min-h-22 rounded-control border bg-ground px-3 py-2 text-muted text-xs leading-6"
    >
      {lines.map((line) => (
        <li
          key={line}
          className={classes("animate-appear first:text-accent", line.startsWith("Checking") && "truncate")}
        >
          {line}
        </li>
      ))}
    </ol>
  );
}
