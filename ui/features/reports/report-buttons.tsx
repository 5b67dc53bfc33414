import { Download, Flag } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ScannedMessage } from "../../../src/contracts/messages";
import type { Threat } from "../../../src/contracts/threats";
import { Button } from "../../components/button";
import { useAction } from "../../components/use-action";
import { reasons, useUndo } from "../../components/use-undo";
import { serverUrl } from "../../lib/address";
import { api } from "../../lib/api";
import { ApiError, unwrap } from "../../lib/api-error";
import { download } from "../../lib/download";
import { countOf } from "../../lib/format";
import { ReportDialog } from "./report-dialog";
import { useSendingNotice } from "./sending-notice";

/** Fetched rather than linked to, so that a message that has left the mailbox gives a reason and no error page. */
async function downloadReport({ id }: Threat): Promise<void> {
  const response = await fetch(serverUrl(`/api/threats/${id}/report`));
  if (!response.ok) throw new ApiError(response.status, await response.json(), response.statusText);
  download(`abuse-report-${id}.eml`, await response.blob());
}

/** Once a threat is reported, the button offers the abuse report as a file. */
export function ReportButton({ threat }: { threat: Threat }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const save = useAction({ run: () => downloadReport(threat), failure: "The abuse report could not be made" });
  const isOffered = threat.isReported;
  const label = isOffered ? "Save Report" : "Report";
  if (threat.storedMessageId === null) return null;
  return (
    <>
      <Button
        size="sm"
        icon={isOffered ? Download : Flag}
        title={label}
        busy={save.isPending}
        onClick={() => (isOffered ? save.mutate() : setAsking(true))}
      >
        {label}
      </Button>
      {isAsking && (
        <ReportDialog
          messageId={threat.storedMessageId}
          suggested={threat.threatType === "spam" ? "spam" : "phishing"}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function ReportMessageButton({ message }: { message: ScannedMessage }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button size="sm" icon={Flag} onClick={() => setAsking(true)}>
        Report
      </Button>
      {isAsking && <ReportDialog messageId={message.id} onClose={() => setAsking(false)} />}
    </>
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
