import type { ReactNode } from "react";
import type { BulkResult, ThreatAction } from "../../../src/contracts/actions";
import type { Threat, ThreatFilter } from "../../../src/contracts/threats";
import { Button } from "../../components/button";
import { Checkbox } from "../../components/toggle";
import { classes } from "../../lib/classes";
import { formatNumber } from "../../lib/format";
import { BulkActionButton } from "./action-buttons";
import { ACTIONS, actionsFor } from "./actions";
import { useSummary } from "./queries";
import type { ThreatSlots } from "./threat-card";

const ORDER: ThreatAction[] = ["quarantine", "restore", "safe", "delete"];

/** Some threats of this page, or all that match the filter up to `lastId`, which leaves out any found afterwards. */
export type Selection = number[] | { lastId: number };

interface SelectionBarProps extends Pick<ThreatSlots, "ReportSelected"> {
  threats: Threat[];
  selected: Threat[];
  filter: ThreatFilter;
  selection: Selection;
  onSelect: (selection: Selection) => void;
  /** Shown while nothing is selected. */
  children: ReactNode;
}

export function SelectionBar(props: SelectionBarProps): ReactNode {
  const { threats, selected, selection, onSelect, ReportSelected, children } = props;
  const isWhole = !Array.isArray(selection);
  const filter = isWhole ? { ...props.filter, ...selection } : props.filter;
  const { data: summary } = useSummary(filter);
  const hasSelection = selected.length > 0;
  const isPageSelected = selected.length === threats.length;
  const lastId = summary?.lastId;
  // What failed stays selected, ready for another try.
  const keepFailures = ({ failures }: BulkResult): void => onSelect(failures.map(({ threatId }) => threatId));
  return (
    <div
      data-sticky-bar={hasSelection || undefined}
      className={classes(
        "flex min-h-12 flex-wrap items-center gap-x-3 gap-y-2 rounded-card border px-3 py-1.5 sm:pl-4",
        hasSelection ? "sticky top-16 z-20 border-accent/50 bg-raised shadow-lg max-sm:py-3" : "border-transparent",
      )}
    >
      {threats.length > 1 && (
        <Checkbox
          label="Select all"
          checked={isPageSelected || (hasSelection && "indeterminate")}
          onChange={(all) => onSelect(all ? threats.map(({ id }) => id) : [])}
        />
      )}
      {isWhole && summary && (
        <p className="font-medium text-accent text-sm">All {formatNumber(summary.total)} selected</p>
      )}
      {!isWhole && isPageSelected && lastId && summary.total > threats.length && (
        <Button size="sm" variant="primary" onClick={() => onSelect({ lastId })}>
          Select all {formatNumber(summary.total)}
        </Button>
      )}
      <div className={hasSelection ? "hidden" : "ml-auto flex items-center gap-1"}>{children}</div>
      {hasSelection && (
        <div className="flex flex-wrap gap-2 sm:ml-auto">
          {ReportSelected && !isWhole && <ReportSelected threats={selected} />}
          {ORDER.map((action) => {
            const threatIds = selected.filter((threat) => actionsFor(threat).includes(action)).map(({ id }) => id);
            const count = isWhole ? (summary?.actions[action] ?? 0) : threatIds.length;
            return (
              count > 0 && (
                <BulkActionButton
                  key={action}
                  action={action}
                  onDone={keepFailures}
                  {...(isWhole ? { filter, count } : { threatIds })}
                >
                  {action === "delete" ? "Delete Selected" : ACTIONS[action].label} ({formatNumber(count)})
                </BulkActionButton>
              )
            );
          })}
        </div>
      )}
    </div>
  );
}
