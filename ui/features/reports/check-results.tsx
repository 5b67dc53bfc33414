import { CircleCheck, CircleQuestionMark, Flag } from "lucide-react";
import type { ReactNode } from "react";
import type { CheckedMessage } from "../../../src/contracts/reports";
import { Badge, SeverityBadge } from "../../components/badge";
import { Button } from "../../components/button";
import { Notice } from "../../components/notice";
import { useAction } from "../../components/use-action";
import { useUndo } from "../../components/use-undo";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { useSendingNotice } from "./sending-notice";

export interface Checked {
  /** Absent for pasted text. */
  file?: File;
  messages: CheckedMessage[];
  failure?: string;
}

const SHOWN_HOSTS = 8;
const IF_IN_DOUBT =
  "If it asks for money, a code or a password, ask the sender by a number or a website that you already know.";

export function CheckResults({ results }: { results: Checked[] }): ReactNode {
  return (
    <section aria-label="Check results" className="flex flex-col gap-4">
      {results.flatMap(({ file, messages, failure }, index) =>
        failure ? (
          <Notice
            key={index}
            tone="danger"
            title={`${file?.name ?? "The text"} was not checked`}
            className="wrap-anywhere"
          >
            {failure}
          </Notice>
        ) : (
          messages.map((message) => <Result key={`${index} ${message.position}`} file={file} message={message} />)
        ),
      )}
    </section>
  );
}

function VerdictBadge({ message }: { message: CheckedMessage }): ReactNode {
  const { threatLevel, threatType, scanError, unknowns } = message;
  if (threatLevel) return <SeverityBadge level={threatLevel} suffix={threatType?.replaceAll("_", " ").toUpperCase()} />;
  if (scanError) return <Badge tone="warning">NOT FULLY SCANNED</Badge>;
  return unknowns.length > 0 ? (
    <Badge tone="warning" icon={CircleQuestionMark}>
      CANNOT TELL
    </Badge>
  ) : (
    <Badge tone="success" icon={CircleCheck}>
      NO THREAT FOUND
    </Badge>
  );
}

function answerOf({ threatLevel, threatType, signals }: CheckedMessage): string {
  if (threatType === "spam") return "This looks like spam. Do not reply or follow its links.";
  if (threatLevel === "medium") return "This is suspicious. Do not act on it.";
  if (threatLevel) return "This looks like a scam. Do not act on it.";
  return signals.length > 0
    ? "There is too little to go on. It may still be a scam."
    : "No sign of a scam was found, but that does not prove it real.";
}

function Result({ file, message }: { file?: File; message: CheckedMessage }): ReactNode {
  const { threatLevel, unknowns, linkHosts } = message;
  const isOpenQuestion = !threatLevel && unknowns.length > 0;
  const sender = [message.senderName, message.senderEmail && `<${message.senderEmail}>`].filter(Boolean).join(" ");
  const moreHosts = linkHosts.length - SHOWN_HOSTS;
  return (
    <article className="panel wrap-anywhere flex flex-col gap-3 p-4 text-sm sm:p-5">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <VerdictBadge message={message} />
        {/* The score is calibrated on whole messages. */}
        {unknowns.length === 0 && (
          <span className="text-muted text-xs">
            <span className="figure">{(Math.floor(message.score * 1000) / 10).toFixed(1)}%</span> likely unwanted
          </span>
        )}
      </div>
      <div>
        <h2 className="font-semibold text-base">{file ? message.emailSubject || "(no subject)" : answerOf(message)}</h2>
        {file && <p className="text-muted">{sender || "No sender"}</p>}
        {isOpenQuestion && <p className="mt-1">{IF_IN_DOUBT}</p>}
      </div>
      {message.scanError && <Notice tone="warning">{message.scanError}</Notice>}
      <Lines title="Evidence" lines={message.signals.map(({ evidence }) => evidence)} />
      <Lines title="Recommendations" lines={message.advice} />
      <Lines
        title="Its links lead to"
        lines={[...linkHosts.slice(0, SHOWN_HOSTS), ...(moreHosts > 0 ? [`and ${moreHosts} more`] : [])]}
      />
      <Lines title="What could not be checked" lines={unknowns} />
      {file && <ReportRow file={file} message={message} />}
    </article>
  );
}

function ReportRow({ file, message }: { file: File; message: CheckedMessage }): ReactNode {
  const undoFor = useUndo();
  const notice = useSendingNotice();
  const report = useAction({
    run: () => unwrap(api.reports.upload.post({ file, position: message.position })),
    success: (result) => ({
      title: "Message Reported",
      description: result.message,
      action: undoFor(result.actionIds),
    }),
    failure: "Failed to report the message",
  });
  return (
    <div className="flex flex-wrap items-center justify-end gap-x-3 gap-y-2">
      {notice && <p className="text-muted text-xs">{notice}</p>}
      <Button size="sm" icon={Flag} busy={report.isPending} onClick={() => report.mutate()}>
        {message.threatLevel ? "Report" : "Report as Missed"}
      </Button>
    </div>
  );
}

function Lines({ title, lines }: { title: string; lines: string[] }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <div className="rounded-control bg-raised p-3">
      <h3 className="eyebrow mb-2">{title}</h3>
      <ul className="flex list-disc flex-col gap-1.5 pl-4 marker:text-accent-2">
        {[...new Set(lines)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
