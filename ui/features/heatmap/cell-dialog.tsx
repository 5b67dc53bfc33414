import { MailCheck } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { HeatmapCell, HeatmapEmail, HeatType, TimeRange } from "../../../src/contracts/analytics";
import { SEVERITY, SeverityBadge } from "../../components/badge";
import { Dialog } from "../../components/dialog";
import { IconTile } from "../../components/icon-tile";
import { List, ListRow } from "../../components/list";
import { StatTile } from "../../components/stat-tile";
import { EmptyState, QueryView } from "../../components/states";
import { ThreatStatusBadge } from "../../components/threat-status";
import { countOf, formatDateTime, formatNumber } from "../../lib/format";
import { figuresOf, HEAT_TYPE_IDS, HEAT_TYPES, slotLabel } from "./cells";
import { useCellEmails } from "./queries";

function EmailRow({ email }: { email: HeatmapEmail }): ReactNode {
  const { label, icon } = HEAT_TYPES[email.threatType];
  return (
    <ListRow
      leading={<IconTile icon={icon} tone={SEVERITY[email.threatLevel].tone} />}
      title={
        <Link href={`/threats/${email.id}`} className="link">
          {email.subject || "(no subject)"}
        </Link>
      }
      detail={
        <>
          <p>{email.sender}</p>
          <p>
            {label} · AI Confidence {email.aiConfidence}% · {formatDateTime(email.date)}
          </p>
        </>
      }
    >
      <ThreatStatusBadge status={email.status} />
      <SeverityBadge level={email.threatLevel} />
    </ListRow>
  );
}

interface CellDialogProps {
  cell: HeatmapCell;
  range: TimeRange;
  type?: HeatType;
  onClose: () => void;
}

export function CellDialog({ cell, range, type, onClose }: CellDialogProps): ReactNode {
  const emails = useCellEmails(cell, range, type);
  const { count } = figuresOf(cell, type);
  const empty =
    cell.threatCount > 0 ? (
      <EmptyState
        icon={MailCheck}
        tone="neutral"
        title="No emails match the current filter"
        description="Choose All to see this slot's other threats."
      />
    ) : (
      <EmptyState
        icon={MailCheck}
        tone="success"
        title="No Threats in This Slot"
        description="The heatmap lists only mail that was found to be a threat."
      />
    );
  return (
    <Dialog
      size="lg"
      title={`Emails from ${cell.emailAccount} at ${slotLabel(cell, range)}`}
      description={countOf(cell.threatCount, "threat")}
      onClose={onClose}
    >
      <div className="grid grid-cols-2 gap-2 sm:grid-cols-4">
        {HEAT_TYPE_IDS.map((id) => (
          <StatTile key={id} inset {...HEAT_TYPES[id]} value={cell.threatTypes[id]} />
        ))}
      </div>
      <QueryView query={emails} empty={empty}>
        {(list) => (
          <>
            <List label="Emails">
              {list.map((email) => (
                <EmailRow key={email.id} email={email} />
              ))}
            </List>
            {list.length < count && (
              <p className="text-muted text-sm">
                These are the newest {list.length} of {formatNumber(count)}.
              </p>
            )}
          </>
        )}
      </QueryView>
    </Dialog>
  );
}
