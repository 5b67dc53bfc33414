import { Check, Copy, Eye } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Threat } from "../../../src/contracts/threats";
import { Button, ButtonLink } from "../../components/button";
import { Fact, Facts } from "../../components/facts";
import { NamesFact } from "../../components/names-fact";
import { Notice } from "../../components/notice";
import { PreviewDialog } from "../../components/preview-dialog";
import { formatDateTime } from "../../lib/format";

interface ThreatDetailsProps {
  threat: Threat;
  accountEmail?: string;
  /** Further buttons. */
  children?: ReactNode;
}

export function ThreatDetails({ threat, accountEmail, children }: ThreatDetailsProps): ReactNode {
  const [isPreviewing, setPreviewing] = useState(false);
  const { date, attachments, linkDomains } = threat.emailData;
  const messageId = threat.storedMessageId;
  const advice = threat.recommendations.split("\n").filter(Boolean);
  const repeatsEvidence = threat.signals.some(({ evidence }) => threat.description.startsWith(evidence));
  return (
    <div className="mt-3 flex animate-appear flex-col gap-4 text-sm">
      {!repeatsEvidence && <p className="wrap-anywhere text-muted">{threat.description}</p>}
      <div className="grid grid-cols-1 gap-3 empty:hidden md:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
        <Findings title="Evidence">
          {threat.signals.map(({ id, evidence }, index) => (
            <li key={`${id} ${evidence}`} className="flex gap-2.5">
              <span className="figure text-accent-2 text-xs leading-5">{String(index + 1).padStart(2, "0")}</span>
              <span className="wrap-anywhere min-w-0" title={id}>
                {evidence}
              </span>
            </li>
          ))}
        </Findings>
        <Findings title="Recommendations">
          {advice.map((line) => (
            <li key={line} className="flex gap-2.5">
              <Check className="mt-0.5 size-4 text-success" />
              <span className="wrap-anywhere min-w-0">{line}</span>
            </li>
          ))}
        </Findings>
      </div>
      {threat.scanError && (
        <Notice tone="warning" title="Not fully scanned">
          {threat.scanError}
        </Notice>
      )}
      <Facts className="grid-cols-1 sm:grid-cols-2">
        <Fact label={threat.hasMessage ? "Email Date" : "Date"}>{formatDateTime(date)}</Fact>
        {accountEmail && <Fact label="Account">{accountEmail}</Fact>}
        <NamesFact label="Attachments" names={attachments.map(({ name }) => name)} />
        <NamesFact label="Links Lead To" names={linkDomains} />
      </Facts>
      <div className="flex flex-wrap gap-2 border-b pb-4">
        {threat.hasMessage && threat.status !== "gone" && (
          <Button size="sm" icon={Eye} onClick={() => setPreviewing(true)}>
            Safe Preview
          </Button>
        )}
        {messageId !== null && (
          <ButtonLink size="sm" icon={Copy} href={`/messages/${messageId}`}>
            Similar Messages
          </ButtonLink>
        )}
        {children}
      </div>
      {isPreviewing && messageId !== null && (
        <PreviewDialog messageId={messageId} subject={threat.emailSubject} onClose={() => setPreviewing(false)} />
      )}
    </div>
  );
}

function Findings({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <div className="rounded-control bg-raised p-3">
      <h4 className="eyebrow mb-2">{title}</h4>
      <ul aria-label={title} className="flex flex-col gap-2">
        {children}
      </ul>
    </div>
  );
}
