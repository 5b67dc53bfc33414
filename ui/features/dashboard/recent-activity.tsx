import {
  Activity,
  Bug,
  ChevronRight,
  CirclePause,
  DatabaseZap,
  type LucideIcon,
  Network,
  ScanSearch,
  ShieldEllipsis,
  Unplug,
  VenetianMask,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Insight } from "../../../src/contracts/analytics";
import { SEVERITY } from "../../components/badge";
import { Button } from "../../components/button";
import { Card } from "../../components/card";
import { IconTile } from "../../components/icon-tile";
import { EmptyState, QueryView } from "../../components/states";
import { TimeAgo } from "../../components/time-ago";
import { TONE_TEXT } from "../../components/tone";
import { useInsights } from "./queries";

const SHOWN = 3;

const ICONS: Record<Insight["kind"], LucideIcon> = {
  outage: Unplug,
  gap: ShieldEllipsis,
  policy_paused: CirclePause,
  malware: Bug,
  impersonation: VenetianMask,
  breach: DatabaseZap,
  campaign: Network,
  scan: ScanSearch,
};

function InsightRow({ insight }: { insight: Insight }): ReactNode {
  const { label, tone } = SEVERITY[insight.severity];
  return (
    <li>
      <Link href={insight.href} className="group flex items-start gap-3 rounded-control p-2 hover:bg-raised">
        <IconTile icon={ICONS[insight.kind]} tone={tone} />
        <div className="wrap-anywhere min-w-0 flex-1">
          <p className="line-clamp-2 font-medium text-sm">{insight.title}</p>
          <p className="mt-0.5 line-clamp-2 text-[0.8125rem] text-muted">{insight.description}</p>
          <p className="mt-1 text-muted text-xs">
            <span className={TONE_TEXT[tone]}>{label}</span> · <TimeAgo moment={insight.createdAt} />
          </p>
        </div>
        <ChevronRight className="size-4 self-center text-muted group-hover:text-ink" />
      </Link>
    </li>
  );
}

export function RecentActivity({ className }: { className?: string }): ReactNode {
  const insights = useInsights();
  const [showsAll, setShowsAll] = useState(false);
  const total = insights.data?.length ?? 0;
  const toggle = total > SHOWN && (
    <Button variant="ghost" size="sm" className="-my-1" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? "Show Fewer" : `Show All ${total}`}
    </Button>
  );
  return (
    <Card title="Recent Activity" icon={Activity} actions={toggle} className={className}>
      <QueryView
        query={insights}
        empty={
          <EmptyState
            icon={Activity}
            tone="neutral"
            title="No Recent Security Activity"
            description="Run a scan to start monitoring"
          />
        }
      >
        {(all) => (
          <ul aria-label="Insights" className="-m-2">
            {all.slice(0, showsAll ? undefined : SHOWN).map((insight) => (
              <InsightRow key={insight.id} insight={insight} />
            ))}
          </ul>
        )}
      </QueryView>
    </Card>
  );
}
