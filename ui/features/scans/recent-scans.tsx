import { Ban, CircleCheck, CircleX, History, type LucideIcon, Radar } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { EmailAccount } from "../../../src/contracts/accounts";
import type { Scan } from "../../../src/contracts/scans";
import { Badge } from "../../components/badge";
import { Card } from "../../components/card";
import { IconTile } from "../../components/icon-tile";
import { List, ListRow } from "../../components/list";
import { ProgressBar } from "../../components/progress-bar";
import { EmptyState, QueryView } from "../../components/states";
import type { Tone } from "../../components/tone";
import { countOf, formatDateTime, formatNumber } from "../../lib/format";
import { SCAN_TYPE_NAMES } from "./labels";
import { useScans } from "./queries";

const SHOWN = 5;

const STATUSES: Record<Scan["status"], { title: string; icon: LucideIcon; tone: Tone }> = {
  completed: { title: "Complete Scan", icon: CircleCheck, tone: "success" },
  scanning: { title: "Scan in Progress", icon: Radar, tone: "accent" },
  failed: { title: "Scan Failed", icon: CircleX, tone: "danger" },
  cancelled: { title: "Scan Cancelled", icon: Ban, tone: "neutral" },
};

export function RecentScans({ accounts }: { accounts: EmailAccount[] }): ReactNode {
  const empty = (
    <EmptyState
      icon={History}
      tone="neutral"
      title="No scans yet"
      description="Start one, and it will be listed here."
    />
  );
  return (
    <Card title="Recent Scans" icon={History}>
      <QueryView query={useScans()} empty={empty}>
        {(scans) => (
          <List>
            {scans.slice(0, SHOWN).map((scan) => (
              <ScanRow key={scan.id} scan={scan} email={accounts.find(({ id }) => id === scan.emailAccountId)?.email} />
            ))}
          </List>
        )}
      </QueryView>
    </Card>
  );
}

function ScanRow({ scan, email }: { scan: Scan; email?: string }): ReactNode {
  const { title, icon, tone } = STATUSES[scan.status];
  return (
    <ListRow
      leading={<IconTile icon={icon} tone={tone} />}
      title={
        <div className="flex flex-wrap items-center gap-2">
          <Link href={`/scanning/${scan.id}?review`} className="hover:text-accent hover:underline">
            {title}
          </Link>
          <Badge>{SCAN_TYPE_NAMES[scan.scanType]}</Badge>
          {scan.isPartial && <Badge tone="warning">Partial</Badge>}
        </div>
      }
      detail={
        <>
          <p>
            {email && `${email} · `}
            <span className="whitespace-nowrap">{formatDateTime(scan.createdAt)}</span>
          </p>
          <p className="text-ink">
            {countOf(scan.scannedEmails, "email")} scanned · {countOf(scan.threatsFound, "threat")}
            {scan.unscannedEmails > 0 && ` · ${formatNumber(scan.unscannedEmails)} not scanned`}
          </p>
          {scan.error && <p className="text-danger">{scan.error}</p>}
          {scan.status === "scanning" && <ProgressBar label="Scan progress" value={scan.progress} className="mt-2" />}
        </>
      }
    />
  );
}
