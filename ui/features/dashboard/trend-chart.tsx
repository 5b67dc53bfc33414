import { ChartColumn } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { TrendDay } from "../../../src/contracts/analytics";
import { SEVERITY } from "../../components/badge";
import { Card } from "../../components/card";
import { QueryView } from "../../components/states";
import { TONE_TEXT } from "../../components/tone";
import { classes } from "../../lib/classes";
import { countOf, formatNumber } from "../../lib/format";
import { useTrend } from "./queries";

/** From the bottom of a bar to its top. A fill keeps only its token's hue, to be as bright in every theme. */
const SERIES = [
  { level: "high", label: "Critical or high", fill: "fill-[oklch(from_var(--danger)_0.66_0.2_h)]" },
  { level: "medium", label: "Medium", fill: "fill-[oklch(from_var(--warning)_0.78_0.16_h)]" },
  { level: "low", label: "Low", fill: "fill-[oklch(from_var(--info)_0.72_0.13_h)]" },
] as const;

const DAYS_BETWEEN_LABELS = 7;

const totalOf = ({ high, medium, low }: TrendDay): number => high + medium + low;
const dayLabel = ({ start }: TrendDay): string =>
  new Date(start).toLocaleDateString(undefined, { month: "short", day: "numeric" });
const percent = (share: number): string => `${100 * share}%`;

/** A round top for the axis, whose half is a whole number too. */
function axisTop(highest: number): number {
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(highest / 2)));
  return Math.max(4, Math.ceil(highest / step) * step);
}

function Bar({ day, index, days, top }: { day: TrendDay; index: number; days: number; top: number }): ReactNode {
  const column = { x: percent((index + 0.2) / days), width: percent(0.6 / days) };
  return SERIES.map(({ level, fill }, position) => {
    const reach = SERIES.slice(0, position + 1).reduce((sum, series) => sum + day[series.level], 0);
    return (
      day[level] > 0 && (
        <rect
          key={level}
          {...column}
          y={percent(1 - reach / top)}
          height={percent(day[level] / top)}
          rx={2}
          className={classes("stroke-surface", fill)}
        />
      )
    );
  });
}

/** The same figures for a screen reader. */
function DayTable({ days }: { days: TrendDay[] }): ReactNode {
  return (
    <div className="sr-only">
      <table>
        <caption>Threats by day of arrival</caption>
        <thead>
          <tr>
            <th scope="col">Day</th>
            {SERIES.map(({ label }) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {days.map((day) => (
            <tr key={day.start}>
              <th scope="row">{dayLabel(day)}</th>
              {SERIES.map(({ level }) => (
                <td key={level}>{day[level]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Chart({ days }: { days: TrendDay[] }): ReactNode {
  const [pointedAt, setPointedAt] = useState<number>();
  const pointed = pointedAt === undefined ? undefined : days[pointedAt];
  const shown = pointed ? [pointed] : days;
  const sum = (part: (day: TrendDay) => number): number => shown.reduce((total, day) => total + part(day), 0);
  const top = axisTop(Math.max(1, ...days.map(totalOf)));
  return (
    <>
      <div className="flex flex-wrap items-baseline justify-between gap-x-6 gap-y-2">
        <p className="text-muted text-sm">
          <span className="figure mr-1 font-semibold text-2xl text-ink">{formatNumber(sum(totalOf))}</span>{" "}
          {sum(totalOf) === 1 ? "threat" : "threats"} {pointed ? `on ${dayLabel(pointed)}` : "in the last 30 days"}
        </p>
        <ul className="flex flex-wrap gap-x-4 gap-y-1 text-muted text-xs">
          {SERIES.map(({ level, label }) => {
            const { icon: Icon, tone } = SEVERITY[level];
            return (
              <li key={level} className="flex items-center gap-1.5">
                <Icon className={classes("size-3.5", TONE_TEXT[tone])} />
                {label} <span className="figure text-ink">{formatNumber(sum((day) => day[level]))}</span>
              </li>
            );
          })}
        </ul>
      </div>
      <div className="relative mt-5 mb-6 ml-8 min-h-36 flex-1">
        <svg
          role="img"
          aria-label={`Threats by day. The busiest day had ${countOf(Math.max(...days.map(totalOf)), "threat")}.`}
          className="figure absolute inset-0 size-full overflow-visible text-[0.6875rem]"
          onPointerLeave={() => setPointedAt(undefined)}
        >
          {[0, 0.5, 1].map((share) => (
            <g key={share}>
              <line
                x2="100%"
                y1={percent(share)}
                y2={percent(share)}
                strokeDasharray={share < 1 ? "2 4" : undefined}
                className="stroke-line-strong/50"
              />
              <text x={-8} y={percent(share)} dy={4} textAnchor="end" className="fill-muted">
                {formatNumber(top * (1 - share), { notation: "compact" })}
              </text>
            </g>
          ))}
          {days.map((day, index) => (
            <g key={day.start} onPointerEnter={() => setPointedAt(index)}>
              <rect
                x={percent(index / days.length)}
                width={percent(1 / days.length)}
                height="100%"
                className={index === pointedAt ? "fill-ink/8" : "fill-transparent"}
              />
              <Bar day={day} index={index} days={days.length} top={top} />
              {(days.length - 1 - index) % DAYS_BETWEEN_LABELS === 0 && (
                <text
                  x={percent((index + 0.5) / days.length)}
                  y="100%"
                  dy={20}
                  textAnchor="middle"
                  className="fill-muted"
                >
                  {index === days.length - 1 ? "Today" : dayLabel(day)}
                </text>
              )}
            </g>
          ))}
        </svg>
      </div>
      <DayTable days={days} />
    </>
  );
}

export function TrendChart({ className }: { className?: string }): ReactNode {
  return (
    <Card title="30-Day Trend" icon={ChartColumn} className={classes("relative flex flex-col", className)}>
      <QueryView query={useTrend()}>{(days) => <Chart days={days} />}</QueryView>
    </Card>
  );
}
