import { ArrowRight, Radar } from "lucide-react";
import type { ReactNode } from "react";
import type { DashboardStats } from "../../../src/contracts/analytics";
import { SEVERITY } from "../../components/badge";
import { ButtonLink } from "../../components/button";
import { Card } from "../../components/card";
import { IconTile } from "../../components/icon-tile";
import { TONE_TEXT } from "../../components/tone";
import { classes } from "../../lib/classes";
import { formatNumber } from "../../lib/format";

const ROWS = [
  { field: "criticalThreats", label: "Critical Threats", look: SEVERITY.critical },
  { field: "highThreats", label: "High Risk", look: SEVERITY.high },
  { field: "mediumRiskThreats", label: "Medium Risk", look: SEVERITY.medium },
  { field: "lowRiskThreats", label: "Low Risk", look: SEVERITY.low },
] as const;

export function ThreatOverview({ stats }: { stats: DashboardStats }): ReactNode {
  return (
    <Card title="Threat Overview" icon={Radar} actions={<span className="eyebrow mt-1">Last 24h</span>}>
      <ul aria-label="Open threats from the last 24 hours" className="flex flex-col gap-2.5">
        {ROWS.map(({ field, label, look }) => {
          const tone = stats.last24h[field] > 0 ? look.tone : "neutral";
          return (
            <li key={field} className="flex items-center gap-3">
              <IconTile icon={look.icon} tone={tone} />
              <div className="flex-1">
                <p className="font-medium text-sm">{label}</p>
                <p className="text-muted text-xs">{formatNumber(stats[field])} open in all</p>
              </div>
              <p className={classes("figure font-semibold text-2xl", TONE_TEXT[tone])}>
                {formatNumber(stats.last24h[field])}
              </p>
            </li>
          );
        })}
      </ul>
      <ButtonLink href="/threats" size="sm" className="mt-4 w-full">
        View Detailed Report
        <ArrowRight className="size-4" />
      </ButtonLink>
    </Card>
  );
}
