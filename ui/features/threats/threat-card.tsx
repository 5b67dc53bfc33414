import { ChevronDown, ChevronUp, Paperclip } from "lucide-react";
import { type ComponentType, type ReactNode, useState } from "react";
import type { Threat, ThreatStatus } from "../../../src/contracts/threats";
import type { ThreatType } from "../../../src/contracts/verdict";
import { Badge, SEVERITY, SeverityBadge } from "../../components/badge";
import { BreachCredit } from "../../components/breach-credit";
import { Button } from "../../components/button";
import { TimeAgo } from "../../components/time-ago";
import { Checkbox } from "../../components/toggle";
import { TONE_TEXT, type Tone } from "../../components/tone";
import { classes } from "../../lib/classes";
import { ThreatActionButton } from "./action-buttons";
import { actionsFor } from "./actions";
import { ThreatDetails } from "./threat-details";

const DESCRIPTION_PREVIEW = 100;

const TYPE_TITLES: Record<ThreatType, string> = {
  malware: "Malware Detected",
  phishing: "Phishing Attempt",
  spam: "Spam",
  suspicious_attachment: "Suspicious Attachment",
  dark_web_exposure: "Dark Web Exposure",
};

const STATUS_BADGES: Record<ThreatStatus, { label: string; tone: Tone } | null> = {
  open: null,
  quarantined: { label: "Quarantined", tone: "accent" },
  deleted: { label: "Deleted", tone: "neutral" },
  safe: { label: "Marked as safe", tone: "success" },
  gone: { label: "Left the mailbox", tone: "neutral" },
  cleared: { label: "No longer a threat", tone: "success" },
};

/** Buttons that other features add to a threat. */
export interface ThreatSlots {
  Report?: ComponentType<{ threat: Threat }>;
  ReportSelected?: ComponentType<{ threats: Threat[] }>;
  Ask?: ComponentType<{ threat: Threat }>;
}

interface ThreatCardProps extends ThreatSlots {
  threat: Threat;
  accountEmail?: string;
  isSelected?: boolean;
  /** Without it there is no checkbox. */
  onSelect?: (isSelected: boolean) => void;
  startsOpen?: boolean;
}

function shortened(text: string): string {
  const characters = [...text];
  return characters.length > DESCRIPTION_PREVIEW ? `${characters.slice(0, DESCRIPTION_PREVIEW).join("")}...` : text;
}

export function ThreatCard(props: ThreatCardProps): ReactNode {
  const { threat, accountEmail, isSelected = false, onSelect, startsOpen = false, Report, Ask } = props;
  const [isOpen, setOpen] = useState(startsOpen);
  const subject = threat.emailSubject || "(no subject)";
  const isBreach = threat.threatType === "dark_web_exposure";
  const status = STATUS_BADGES[threat.status];
  const tone = TONE_TEXT[SEVERITY[threat.threatLevel].tone];
  const needsAttention = threat.threatLevel === "critical" && threat.status === "open";

  return (
    <article
      aria-label={subject}
      className={classes(
        "panel relative p-4 sm:pl-5",
        needsAttention && "glow-danger",
        isSelected ? "border-accent" : needsAttention && "border-danger/40",
      )}
    >
      <span className={classes("absolute inset-y-4 -left-px w-0.75 rounded-r-full bg-current", tone)} />
      <div className="flex items-start gap-3">
        {onSelect && (
          <Checkbox label={`Select ${subject}`} hideLabel checked={isSelected} onChange={onSelect} className="mt-px" />
        )}
        <div className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2.5 gap-y-1.5">
          <SeverityBadge level={threat.threatLevel} suffix="RISK" />
          <h3 className={classes("font-semibold text-[0.8125rem]", tone)}>{TYPE_TITLES[threat.threatType]}</h3>
          {status && <Badge tone={status.tone}>{status.label}</Badge>}
        </div>
        {!isBreach && (
          <p className="flex shrink-0 items-baseline gap-x-2 text-muted text-xs max-sm:flex-col-reverse max-sm:items-end">
            AI Confidence <span className="figure font-semibold text-ink text-sm">{threat.aiConfidence}%</span>
          </p>
        )}
      </div>
      <div className={classes("mt-2", onSelect && "sm:pl-8")}>
        <p className={classes("wrap-anywhere font-semibold", !isOpen && "line-clamp-2")}>
          <bdi>{subject}</bdi>
        </p>
        <p className="mt-0.5 flex flex-wrap items-center gap-x-2 text-[0.8125rem] text-muted">
          {isBreach ? (
            <BreachCredit name={threat.senderName} />
          ) : (
            <>
              {threat.senderName && <bdi className="max-w-full truncate text-ink">{threat.senderName}</bdi>}
              <bdi className="figure wrap-anywhere text-xs">{threat.senderEmail || "(no sender)"}</bdi>
            </>
          )}
          <span className="max-sm:basis-full">
            <span className="mr-2 max-sm:hidden">·</span>
            <TimeAgo moment={threat.emailData.date} />
            {threat.emailData.attachments.length > 0 && (
              <Paperclip role="img" aria-label="Has attachments" className="ml-2 inline size-3.5" />
            )}
          </span>
        </p>
        {isOpen ? (
          <ThreatDetails threat={threat} accountEmail={accountEmail}>
            {Ask && <Ask threat={threat} />}
          </ThreatDetails>
        ) : (
          <p className="wrap-anywhere mt-2 text-muted text-sm">{shortened(threat.description)}</p>
        )}
        <div className="mt-3 flex flex-wrap items-center justify-between gap-2">
          <Button
            size="sm"
            variant="ghost"
            className="-ml-2.5"
            icon={isOpen ? ChevronUp : ChevronDown}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? "Less Details" : "View Details"}
          </Button>
          <div data-tour="threat-actions" className="grid grid-cols-2 gap-2 max-sm:w-full sm:flex sm:flex-wrap">
            {Report && threat.hasMessage && threat.status !== "gone" && <Report threat={threat} />}
            {actionsFor(threat).map((action) => (
              <ThreatActionButton key={action} threat={threat} action={action} />
            ))}
          </div>
        </div>
      </div>
    </article>
  );
}
