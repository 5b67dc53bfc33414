import { Archive, ChevronDown, ChevronUp, Copy, Eye, Minus, Paperclip, Plus, ShieldAlert } from "lucide-react";
import { type ComponentType, type ReactNode, useState } from "react";
import type { Reason, ScannedMessage } from "../../../src/contracts/messages";
import { Badge, SeverityBadge } from "../../components/badge";
import { Button, ButtonLink } from "../../components/button";
import { Fact, Facts } from "../../components/facts";
import { NamesFact } from "../../components/names-fact";
import { Notice } from "../../components/notice";
import { PreviewDialog } from "../../components/preview-dialog";
import { useMessageAction } from "../../components/use-message-action";
import { classes } from "../../lib/classes";
import { formatDateTime } from "../../lib/format";

const AUTHENTICATION: Record<ScannedMessage["authentication"], string> = {
  pass: "Passed",
  fail: "Failed",
  unknown: "No trusted result",
};

/** Buttons that other features add to a message. */
export interface MessageSlots {
  Report: ComponentType<{ message: ScannedMessage }>;
  Sender: ComponentType<{ message: ScannedMessage }>;
}

interface MessageCardProps extends MessageSlots {
  message: ScannedMessage;
  /** What it has in common with another message. */
  note?: string;
  /** On its own page, where it is open and its similar messages follow. */
  isAlone?: boolean;
}

function Verdict({
  message: { threatLevel, threatStatus, decision, scanError },
}: {
  message: ScannedMessage;
}): ReactNode {
  return (
    <>
      {threatLevel && <SeverityBadge level={threatLevel} suffix="RISK" />}
      {!threatLevel && decision === "safe" && <Badge tone="success">Marked as safe</Badge>}
      {!threatLevel && decision !== "safe" && !scanError && <Badge>Not flagged</Badge>}
      {scanError && <Badge tone="warning">Not fully scanned</Badge>}
      {decision === "unwanted" && <Badge tone="accent-2">Reported</Badge>}
      {threatStatus === "quarantined" && <Badge tone="accent">Quarantined</Badge>}
      {threatStatus === "deleted" && <Badge>Deleted</Badge>}
    </>
  );
}

export function MessageCard({ message, note, isAlone = false, Report, Sender }: MessageCardProps): ReactNode {
  const [isOpen, setOpen] = useState(isAlone);
  const subject = message.subject || "(no subject)";
  const Chevron = isOpen ? ChevronUp : ChevronDown;
  return (
    <article aria-label={subject} className="panel px-3 py-2.5 sm:px-4">
      <div className="relative flex items-start gap-3">
        <div className="min-w-0 flex-1">
          <div className="flex items-center gap-x-2.5 gap-y-1 max-sm:flex-wrap">
            <Verdict message={message} />
            <h3
              className={classes("min-w-0 font-semibold text-sm max-sm:w-full", isOpen ? "wrap-anywhere" : "truncate")}
            >
              <bdi>{subject}</bdi>
            </h3>
          </div>
          <div className="mt-0.5 flex flex-wrap justify-between gap-x-4 text-muted text-xs leading-5">
            <p className={classes("min-w-0", isOpen ? "wrap-anywhere" : "truncate")}>
              {message.senderName && <bdi className="text-ink">{message.senderName} </bdi>}
              <bdi className="figure">{message.senderEmail || "(no sender)"}</bdi>
            </p>
            <p className="wrap-anywhere min-w-0">
              {message.attachmentNames.length > 0 && (
                <Paperclip role="img" aria-label="Has attachments" className="mr-1.5 inline size-3.5" />
              )}
              {formatDateTime(message.receivedAt)} in <span className="text-ink">{message.accountEmail}</span>
            </p>
          </div>
          {note && <p className="text-accent text-xs leading-5">{note}</p>}
        </div>
        {/* Its `after` covers the heading, so that a tap anywhere on it opens the row. */}
        <button
          type="button"
          aria-label={isOpen ? "Less Details" : "View Details"}
          aria-expanded={isOpen}
          className={classes(
            "grid size-6 shrink-0 place-items-center rounded-control text-muted hover:text-ink",
            !isOpen && "after:absolute after:inset-0",
          )}
          onClick={() => setOpen(!isOpen)}
        >
          <Chevron className="size-4" />
        </button>
      </div>
      {isOpen && <Details {...{ message, isAlone, Report, Sender }} />}
    </article>
  );
}

function Details({ message, isAlone, Report, Sender }: MessageCardProps): ReactNode {
  const [isPreviewing, setPreviewing] = useState(false);
  const quarantine = useMessageAction();
  const { id, score, signals, folders, threatId, threatLevel } = message;
  return (
    <div className="mt-3 flex animate-appear flex-col gap-4 pb-1.5 text-sm">
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
        <Reasons side="against" signals={signals} />
        <Reasons side="for" signals={signals} />
      </div>
      {message.scanError && (
        <Notice tone="warning" title="Not fully scanned">
          {message.scanError}
        </Notice>
      )}
      <Facts className="grid-cols-2 md:grid-cols-3">
        <Fact label="Likely Unwanted">
          <span className="figure">{(Math.floor(score * 1000) / 10).toFixed(1)}%</span>
        </Fact>
        <Fact label="Authentication">{AUTHENTICATION[message.authentication]}</Fact>
        <Fact label="Folder">{folders.join(", ") || "No longer in a scanned folder"}</Fact>
        <NamesFact label="Attachments" names={message.attachmentNames} />
        <NamesFact label="Links Lead To" names={message.linkDomains} />
      </Facts>
      <div className="flex flex-wrap gap-2">
        {folders.length > 0 && (
          <Button size="sm" icon={Eye} onClick={() => setPreviewing(true)}>
            Safe Preview
          </Button>
        )}
        <Report message={message} />
        {message.canQuarantine && (
          <Button
            size="sm"
            icon={Archive}
            title={threatLevel ? undefined : "This also reports it as phishing."}
            busy={quarantine.isPending}
            onClick={() => quarantine.mutate({ action: "quarantine", messageIds: [id] })}
          >
            Quarantine
          </Button>
        )}
        {!isAlone && (
          <ButtonLink size="sm" icon={Copy} href={`/messages/${id}`}>
            Similar Messages
          </ButtonLink>
        )}
        <Sender message={message} />
        {threatId !== null && (
          <ButtonLink size="sm" icon={ShieldAlert} href={`/threats/${threatId}`}>
            Open Threat
          </ButtonLink>
        )}
      </div>
      {isPreviewing && <PreviewDialog messageId={id} subject={message.subject} onClose={() => setPreviewing(false)} />}
    </div>
  );
}

const SIDES = {
  against: { title: "Against It", icon: Minus, tone: "text-danger", none: "Nothing was found against it." },
  for: { title: "For It", icon: Plus, tone: "text-success", none: "Nothing was noted in its favour." },
};

function Reasons({ side, signals }: { side: Reason["side"]; signals: Reason[] }): ReactNode {
  const { title, icon: Icon, tone, none } = SIDES[side];
  const reasons = signals.filter((signal) => signal.side === side);
  return (
    <div className="rounded-control bg-raised p-3">
      <h4 className="eyebrow mb-2">{title}</h4>
      {reasons.length === 0 ? (
        <p className="text-muted">{none}</p>
      ) : (
        <ul aria-label={title} className="flex flex-col gap-2">
          {reasons.map(({ id, evidence }) => (
            <li key={`${id} ${evidence}`} className="flex gap-2.5">
              <Icon className={classes("mt-0.5 size-4", tone)} />
              <span className="wrap-anywhere min-w-0" title={id}>
                {evidence}
              </span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
