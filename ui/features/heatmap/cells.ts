import { Bug, FileWarning, FishingHook, type LucideIcon, MailX } from "lucide-react";
import type { HeatmapCell, HeatType, TimeRange } from "../../../src/contracts/analytics";

export const HEAT_TYPES: Record<HeatType, { label: string; icon: LucideIcon }> = {
  phishing: { label: "Phishing", icon: FishingHook },
  malware: { label: "Malware", icon: Bug },
  spam: { label: "Spam", icon: MailX },
  suspicious: { label: "Suspicious", icon: FileWarning },
};

export const HEAT_TYPE_IDS = Object.keys(HEAT_TYPES) as HeatType[];

/** Each is 20 points of risk wide. A fill keeps only its token's hue, since the light theme's text colours are muddy as areas. */
export const BANDS = [
  { range: "0–19%", meaning: "No threats", look: "bg-success/12 text-ink" },
  { range: "20–39%", meaning: "Low", look: "bg-[oklch(from_var(--info)_0.78_0.11_h)] text-black" },
  { range: "40–59%", meaning: "Medium", look: "bg-[oklch(from_var(--caution)_0.89_0.15_h)] text-black" },
  { range: "60–79%", meaning: "High", look: "bg-[oklch(from_var(--warning)_0.77_0.16_h)] text-black" },
  { range: "80–100%", meaning: "Critical", look: "glow-danger bg-[oklch(from_var(--danger)_0.56_0.21_h)] text-white" },
] as const;

export const bandOf = (risk: number): (typeof BANDS)[number] => BANDS[Math.floor(risk / 20)] ?? BANDS[4];

/** With a type chosen, only its threats count. */
export const figuresOf = (cell: HeatmapCell, type?: HeatType): { count: number; risk: number } =>
  type
    ? { count: cell.threatTypes[type], risk: cell.typeRisks[type] }
    : { count: cell.threatCount, risk: cell.threatLevel };

export const localPart = (address: string): string => address.replace(/@[^@]*$/, "");

const dayFormat = new Intl.DateTimeFormat(undefined, { weekday: "short", month: "short", day: "numeric" });
const timeFormat = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

export function slotLabel({ timeSlot, timeSlotEnd }: HeatmapCell, range: TimeRange): string {
  const [start, end] = [new Date(timeSlot), new Date(timeSlotEnd)];
  const day = dayFormat.format(start);
  return range === "30d" ? day : `${day}, ${timeFormat.format(start)} – ${timeFormat.format(end)}`;
}

/** A slot's own short name: its date, its weekday if it opens a day of the week, or else its hour. */
export function shortLabel({ timeSlot }: HeatmapCell, range: TimeRange): string {
  const start = new Date(timeSlot);
  if (range === "30d") return start.toLocaleDateString(undefined, { month: "short", day: "numeric" });
  if (range === "7d" && start.getHours() < 6) return start.toLocaleDateString(undefined, { weekday: "short" });
  return start.toLocaleTimeString(undefined, { hour: "numeric" });
}

/** What stands above a column. Most have nothing, and the label before them runs on over them. */
export function axisLabel(cell: HeatmapCell, range: TimeRange, index: number): string | undefined {
  const hour = new Date(cell.timeSlot).getHours();
  const isLabelled = { "24h": hour % 3 === 0, "7d": hour < 6, "30d": index % 4 === 0 }[range];
  return isLabelled ? shortLabel(cell, range) : undefined;
}
