import { useSearchParams } from "wouter";
import type { HeatmapCell, HeatType, TimeRange } from "../../../src/contracts/analytics";
import { HEAT_TYPE_IDS } from "./cells";

export const TIME_RANGES: TimeRange[] = ["24h", "7d", "30d"];

export const keyOf = ({ emailAccountId, timeSlot }: HeatmapCell): string => `${emailAccountId}_${Date.parse(timeSlot)}`;

interface Choices {
  timeRange: TimeRange;
  type?: HeatType;
  /** The key of the open cell. */
  cell?: string;
}

export type HeatmapView = Choices & { change: (changes: Partial<Choices>) => void };

/** The choices live in the address, so that Back from a threat returns to them. One that makes no sense is ignored. */
export function useHeatmapView(): HeatmapView {
  const [search, setSearch] = useSearchParams();
  const choices: Choices = {
    timeRange: TIME_RANGES.find((range) => range === search.get("timeRange")) ?? "7d",
    type: HEAT_TYPE_IDS.find((type) => type === search.get("type")),
    cell: search.get("cell") ?? undefined,
  };
  return {
    ...choices,
    change: (changes) =>
      setSearch(new URLSearchParams(Object.entries({ ...choices, ...changes }).filter(([, value]) => value)), {
        replace: true,
      }),
  };
}
