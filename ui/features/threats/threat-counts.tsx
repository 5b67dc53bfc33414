import type { ReactNode } from "react";
import { THREAT_LEVELS } from "../../../src/contracts/verdict";
import { SEVERITY } from "../../components/badge";
import { StatTile } from "../../components/stat-tile";
import { formatNumber } from "../../lib/format";
import { type Filters, scoped } from "./filters";
import { useSummary } from "./queries";

/** Both statuses that the list shows are named, so that each tile adds up to what its level's filter finds. */
export function ThreatCounts({ filters: { accountId } }: { filters: Filters }): ReactNode {
  const { data: summary } = useSummary(scoped({ accountId }));
  return (
    <div data-tour="threat-results" className="grid grid-cols-4 gap-2 lg:col-start-2 lg:grid-cols-2 lg:gap-3">
      {THREAT_LEVELS.toReversed().map((level) => {
        const { label, icon, tone } = SEVERITY[level];
        const held = summary?.quarantined[level] ?? 0;
        return (
          <StatTile
            key={level}
            className="max-sm:p-2 max-sm:[&_svg]:hidden"
            label={label}
            icon={icon}
            tone={summary?.open[level] ? tone : undefined}
            value={summary?.open[level] ?? "–"}
            hint={
              <>
                Open
                {held > 0 && (
                  <span className="max-sm:block">
                    {" "}
                    +{formatNumber(held)} <span className="max-sm:hidden">quarantined</span>
                    <span className="sm:hidden">held</span>
                  </span>
                )}
              </>
            }
          />
        );
      })}
    </div>
  );
}
