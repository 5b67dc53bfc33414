import { Grid3x3, MailPlus } from "lucide-react";
import type { ReactNode } from "react";
import type { HeatType, TimeRange } from "../../../src/contracts/analytics";
import { ButtonLink } from "../../components/button";
import { Card } from "../../components/card";
import { Disclosure } from "../../components/disclosure";
import { Notice } from "../../components/notice";
import { Segmented } from "../../components/segmented";
import { EmptyState } from "../../components/states";
import { classes } from "../../lib/classes";
import { browserTimeZone } from "../../lib/format";
import { CellDialog } from "./cell-dialog";
import { BANDS, figuresOf, HEAT_TYPE_IDS, HEAT_TYPES } from "./cells";
import { HeatGrid } from "./heat-grid";
import type { HeatmapData } from "./queries";
import { type HeatmapView, keyOf, TIME_RANGES } from "./view";

const RANGES = TIME_RANGES.map((value) => ({ value, label: value }));
const FILTERS = [
  { value: "all" as const, label: "All" },
  ...HEAT_TYPE_IDS.map((value) => ({ value, label: HEAT_TYPES[value].label })),
];
const SLOT_LENGTHS: Record<TimeRange, string> = { "24h": "an hour", "7d": "six hours", "30d": "a day" };

function Legend({ type }: { type?: HeatType }): ReactNode {
  return (
    <Disclosure title="Legend" defaultOpen>
      <ul className="flex flex-wrap gap-x-5 gap-y-2 text-xs">
        {BANDS.map(({ range, meaning, look }) => (
          <li key={range} className="flex items-center gap-2">
            <span className={classes("size-4 rounded-[3px]", look)} />
            {meaning} <span className="figure text-muted">{range}</span>
          </li>
        ))}
      </ul>
      <p className="text-muted text-xs">
        The number counts the slot's {type ? `${type} emails` : "threats"}. The worst of them sets the colour, and each
        further one adds a little risk.
      </p>
    </Disclosure>
  );
}

export function HeatmapCard({ data: { cells, timeRange }, view }: { data: HeatmapData; view: HeatmapView }): ReactNode {
  const { type, change } = view;
  const openCell = view.cell ? cells.find((cell) => keyOf(cell) === view.cell) : undefined;
  return (
    <Card
      data-tour="heatmap"
      title="Risk by Account and Time"
      icon={Grid3x3}
      description={`Each cell is ${SLOT_LENGTHS[timeRange]}, by time of arrival in ${browserTimeZone()}.`}
      actions={
        <>
          <Segmented
            label="Time range"
            data-tour="heatmap-range"
            value={view.timeRange}
            options={RANGES}
            onChange={(chosen) => change({ timeRange: chosen })}
          />
          <Segmented
            label="Threat type"
            data-tour="heatmap-types"
            className="max-sm:*:px-2"
            value={type ?? "all"}
            options={FILTERS}
            onChange={(chosen) => change({ type: chosen === "all" ? undefined : chosen })}
          />
        </>
      }
    >
      {cells.length === 0 ? (
        <EmptyState
          icon={Grid3x3}
          title="No Mailbox to Map"
          description="Connect a mailbox and scan it to see when its threats arrive."
        >
          <ButtonLink href="/email-accounts?connect" variant="primary" icon={MailPlus}>
            Connect a Mailbox
          </ButtonLink>
        </EmptyState>
      ) : (
        <div className="flex flex-col gap-4">
          <HeatGrid
            key={timeRange}
            cells={cells}
            range={timeRange}
            type={type}
            onOpen={(cell) => change({ cell: keyOf(cell) })}
          />
          {cells.every((cell) => figuresOf(cell, type).count === 0) && (
            <Notice title={type ? "No emails match the current filter" : "No threats found in this period"}>
              {type
                ? "Try another threat type or time range."
                : "Try another time range, or run a scan if you have not yet."}
            </Notice>
          )}
          <Legend type={type} />
        </div>
      )}
      {openCell && (
        <CellDialog cell={openCell} range={timeRange} type={type} onClose={() => change({ cell: undefined })} />
      )}
    </Card>
  );
}
