import { ChevronDown, ChevronUp, Paperclip } from "lucide-react";
import { type ComponentType, type ReactNode, useState } from "react";
import type { Threat } from "../../../src/contracts/threats";
import type { ThreatType } from "../../../src/contracts/verdict";
import { Badge, SEVERITY, SeverityBadge } from "../../components/badge";
import { BreachCredit } from "../../components/breach-credit";
import { ThreatStatusBadge } from "../../components/threat-status";
import { TimeAgo } from "../../components/time-ago";
import { Checkbox } from "../../components/toggle";
import { TONE_TEXT } from "../../components/tone";
import { classes } from "../../lib/classes";
import { ThreatActionButton, TurnBackButton } from "./action-buttons";
import { actionsFor } from "./actions";
import { SafeButton } from "./safe-button";
import { ThreatDetails } from "./threat-details";

const DESCRIPTION_PREVIEW = 100;

/** A closed row shows its buttons without their words, which a screen reader still reads. */
const ICONS_ONLY = "[&>button]:gap-0 [&>button]:text-[length:0]";

const TYPE_TITLES: Record<ThreatType, string> = {
  malware: "Malware Detected",
  phishing: "Phishing Attempt",
  spam: "Spam",
  suspicious_attachment: "Suspicious Attachment",
  dark_web_exposure: "Dark Web Exposure",
};

/** Buttons that other features add to a threat. */
export interface ThreatSlots {
  Report?: ComponentType<{ threat: Threat }>;
  ReportSelected?: ComponentType<{ threats: Threat[] }>;
  Sender?: ComponentType<{ threat: Threat }>;
  Ask?: ComponentType<{ threat: Threat }>;
}

interface ThreatCardProps extends ThreatSlots {
  threat: Threat;
  accountEmail?: string;
  isSelected?: boolean;
  /** Without it there is no checkbox. */
  onSelect?: (isSelected: boolean) => void;
  startsOpen?: boolean;
  /** In place of the usual buttons. */
  children?: ReactNode;
}

function shortened(text: string): string {
  const characters = [...text];
  return characters.length > DESCRIPTION_PREVIEW ? `${characters.slice(0, DESCRIPTION_PREVIEW).join("")}...` : text;
}

export function ThreatCard(props: ThreatCardProps): ReactNode {
  const {
    threat,
    accountEmail,
    isSelected = false,
    onSelect,
    startsOpen = false,
    Report,
    Sender,
    Ask,
    children,
  } = props;
  const [isOpen, setOpen] = useState(startsOpen);
  const subject = threat.emailSubject || "(no subject)";
  const isBreach = threat.threatType === "dark_web_exposure";
  const tone = TONE_TEXT[SEVERITY[threat.threatLevel].tone];
  const needsAttention = threat.threatLevel === "critical" && threat.status === "open";

  return (
    <article
      aria-label={subject}
      tabIndex={-1}
      className={classes(
        "panel relative flex scroll-my-4 items-start gap-3 py-2.5 pr-2 pl-3 sm:pl-4",
        isSelected ? "border-accent" : needsAttention && "border-danger/40",
      )}
    >
      <span className={classes("absolute inset-y-3 -left-px w-0.75 rounded-r-full bg-current", tone)} />
      {onSelect && (
        <Checkbox
          label={`Select ${subject}`}
          hideLabel
          checked={isSelected}
          onChange={onSelect}
          className="z-10 mt-0.5"
        />
      )}
      <div className="min-w-0 flex-1">
        <div className="relative flex items-start gap-2">
          <div className="flex min-w-0 flex-1 items-center gap-1 max-sm:flex-wrap sm:gap-x-2.5">
            <SeverityBadge level={threat.threatLevel} suffix="RISK" />
            <h3
              className={classes(
                "min-w-0 font-semibold text-sm max-sm:order-last max-sm:w-full",
                isOpen ? "wrap-anywhere" : "truncate",
              )}
            >
              <bdi>{subject}</bdi>
            </h3>
            <ThreatStatusBadge status={threat.status} />
            {threat.isReported && <Badge tone="accent-2">Reported</Badge>}
            {!isBreach && (
              <p className="ml-auto shrink-0 text-muted text-xs">
                <span className="max-sm:sr-only">AI Confidence </span>
                <span className="figure font-semibold text-ink">{threat.aiConfidence}%</span>
              </p>
            )}
          </div>
          {/* Its `after` covers the line, so that a tap anywhere on the subject opens the row. */}
          <button
            type="button"
            aria-label={isOpen ? "Less Details" : "View Details"}
            aria-expanded={isOpen}
            aria-keyshortcuts="o"
            className={classes(
              "grid size-6 shrink-0 place-items-center rounded-control text-muted hover:text-ink",
              !isOpen && "after:absolute after:inset-0",
            )}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? <ChevronUp className="size-4" /> : <ChevronDown className="size-4" />}
          </button>
        </div>
        <div
          className={classes("mt-0.5 flex gap-x-3 gap-y-1.5", isOpen ? "flex-col" : "flex-wrap items-end justify-end")}
        >
          <div className={classes("min-w-0 text-muted text-xs leading-5", !isOpen && "flex-1 basis-72")}>
            {/* The address is never cut short: its end is what gives a fraud away. */}
            <p className="flex flex-wrap gap-x-2">
              <span className={classes("font-semibold", tone)}>{TYPE_TITLES[threat.threatType]}</span>
              {isBreach ? (
                <BreachCredit name={threat.senderName} />
              ) : (
                <>
                  {threat.senderName && <bdi className="max-w-full truncate text-ink">{threat.senderName}</bdi>}
                  <bdi className="figure wrap-anywhere">{threat.senderEmail || "(no sender)"}</bdi>
                </>
              )}
            </p>
            <p className="truncate">
              <TimeAgo moment={threat.emailData.date} />
              {accountEmail && ` in ${accountEmail}`}
              {threat.emailData.attachments.length > 0 && (
                <Paperclip role="img" aria-label="Has attachments" className="ml-2 inline size-3.5" />
              )}
              {!isOpen && <span className="max-sm:hidden"> · {shortened(threat.description)}</span>}
            </p>
          </div>
          {isOpen && (
            <ThreatDetails threat={threat} accountEmail={accountEmail}>
              {Sender && threat.hasMessage && <Sender threat={threat} />}
              {Ask && <Ask threat={threat} />}
            </ThreatDetails>
          )}
          <div
            data-tour="threat-actions"
            className={classes("flex flex-wrap justify-end gap-1.5", isOpen ? "mt-1.5" : !children && ICONS_ONLY)}
          >
            {children ?? (
              <>
                <TurnBackButton threat={threat} />
                {Report && threat.hasMessage && threat.status !== "gone" && <Report threat={threat} />}
                {actionsFor(threat).map((action) =>
                  action === "safe" ? (
                    <SafeButton key={action} threat={threat} />
                  ) : (
                    <ThreatActionButton key={action} threat={threat} action={action} />
                  ),
                )}
              </>
            )}
          </div>
        </div>
      </div>
    </article>
  );
}
