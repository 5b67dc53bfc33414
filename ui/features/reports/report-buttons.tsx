import { Download, Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Threat } from "../../../src/contracts/threats";
import { Button } from "../../components/button";
import { useAction } from "../../components/use-action";
import { reasons, useUndo } from "../../components/use-undo";
import { serverUrl } from "../../lib/address";
import { api } from "../../lib/api";
import { ApiError, unwrap } from "../../lib/api-error";
import { download } from "../../lib/download";
import { countOf } from "../../lib/format";
import { useSendingNotice } from "./sending-notice";

/** Fetched rather than linked to, so that a message that has left the mailbox gives a reason and no error page. */
async function downloadReport({ id }: Threat): Promise<void> {
  const response = await fetch(serverUrl(`/api/threats/${id}/report`));
  if (!response.ok) throw new ApiError(response.status, await response.json(), response.statusText);
  download(`abuse-report-${id}.eml`, await response.blob());
}

/** Once a threat is reported and no abuse report has gone out, the button offers that report as a file. */
export function ReportButton({ threat }: { threat: Threat }): ReactNode {
  const [isUnsent, setOffered] = useState(false);
  const isOffered = isUnsent && threat.isReported;
  const undoFor = useUndo();
  const notice = useSendingNotice();
  const report = useAction({
    run: () => unwrap(api.threats({ id: threat.id }).report.post()),
    success: ({ message, actionId, isSent }) => {
      const undo = undoFor(actionId === null ? [] : [actionId]);
      const onClick = (): void => {
        setOffered(false);
        undo?.onClick();
      };
      return {
        title: "Threat Reported",
        description: isSent ? message : `${message} Save Report gives you a file for an abuse desk.`,
        action: undo && { ...undo, onClick },
      };
    },
    failure: "Failed to report threat",
    onSuccess: ({ isSent }) => setOffered(!isSent),
  });
  const save = useAction({ run: () => downloadReport(threat), failure: "The abuse report could not be made" });
  return (
    <Button
      size="sm"
      icon={isOffered ? Download : Flag}
      title={isOffered ? "Save Report" : (notice ?? "Report")}
      busy={report.isPending || save.isPending}
      onClick={() => (isOffered ? save : report).mutate()}
    >
      {isOffered ? "Save Report" : "Report"}
    </Button>
  );
}

export function ReportSelectedButton({ threats }: { threats: Threat[] }): ReactNode {
  const threatIds = threats.filter(({ hasMessage }) => hasMessage).map(({ id }) => id);
  const undoFor = useUndo();
  const notice = useSendingNotice();
  const report = useAction({
    run: () => unwrap(api.threats["bulk-report"].post({ threatIds })),
    success: ({ doneCount, batchId, actionIds, failures }) => ({
      title: failures.length > 0 ? `Failed to report ${countOf(failures.length, "threat")}` : "Threats Reported",
      description: `${reasons(failures)} ${countOf(doneCount, "threat has", "threats have")} been reported.`.trim(),
      variant: failures.length > 0 ? "destructive" : "default",
      action: undoFor({ batchId, actionIds }),
    }),
    failure: "Failed to report threats",
  });
  if (threatIds.length === 0) return null;
  return (
    <Button size="sm" icon={Flag} title={notice} busy={report.isPending} onClick={() => report.mutate()}>
      Report ({threatIds.length})
    </Button>
  );
}
