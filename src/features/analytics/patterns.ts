import type { HeatType, RiskPattern } from "../../contracts/analytics";

/** One hour of the range, on the user's clock. */
export interface HourCount {
  /** Monday is 1, Sunday 7. */
  dayOfWeek: number;
  hour: number;
  threats: number;
}

/** With fewer threats, any pattern is chance. */
export const PATTERN_MINIMUM = 50;
/** How many standard deviations a count must lie from what chance would give. */
const BEYOND_CHANCE = 3;
/** One rate must exceed another by this factor to be worth a mention. */
const NOTABLE_RATIO = 1.25;

const PARTS_OF_DAY = [
  "nights (midnight to 6 AM)",
  "mornings (6 AM to noon)",
  "afternoons (noon to 6 PM)",
  "evenings (6 PM to midnight)",
];

const TYPE_NAMES: Record<HeatType, string> = {
  phishing: "Phishing",
  malware: "Malware",
  spam: "Spam",
  suspicious: "Suspicious mail",
};

const total = (hours: HourCount[]): number => hours.reduce((sum, { threats }) => sum + threats, 0);
const rate = (hours: HourCount[]): number => total(hours) / hours.length;

/** Whether `hits` of `tries` is too far from the expected `share` to be luck. */
const isBeyondChance = (hits: number, tries: number, share: number): boolean =>
  Math.abs(hits - tries * share) >= BEYOND_CHANCE * Math.sqrt(tries * share * (1 - share));

const standsOut = (part: HourCount[], hours: HourCount[]): boolean =>
  isBeyondChance(total(part), total(hours), part.length / hours.length);

/** The entry with the highest value, unless another equals it. */
function soleLeader<Key>(entries: [Key, number][]): [Key, number] | undefined {
  const [first, second] = entries.toSorted((a, b) => b[1] - a[1]);
  return first?.[1] === second?.[1] ? undefined : first;
}

export const peakHour = (hours: HourCount[]): number | null =>
  soleLeader([...Map.groupBy(hours, ({ hour }) => hour)].map(([hour, group]) => [hour, total(group)]))?.[0] ?? null;

function businessHours(hours: HourCount[]): RiskPattern | undefined {
  const { inside, outside } = Object.groupBy(hours, ({ dayOfWeek, hour }) =>
    dayOfWeek <= 5 && hour >= 9 && hour < 17 ? "inside" : "outside",
  );
  if (!inside || !outside) return undefined;
  const ratio = Math.max(rate(inside), rate(outside)) / Math.min(rate(inside), rate(outside));
  const share = `${total(inside)} of ${total(hours)} threats arrived on weekdays between 9 AM and 5 PM.`;
  if (ratio < NOTABLE_RATIO) return { id: "business_hours", title: "Threats keep no office hours", description: share };
  if (!standsOut(inside, hours)) return undefined;
  const comparison = Number.isFinite(ratio)
    ? ` Hour for hour, that is ${Math.round(Math.abs(rate(inside) / rate(outside) - 1) * 100)}%`
    : "";
  const isBusier = rate(inside) > rate(outside);
  return {
    id: "business_hours",
    title: isBusier ? "Business hours are busiest" : "Threats favour the off hours",
    description: comparison ? `${share}${comparison} ${isBusier ? "more" : "fewer"} than at other times.` : share,
  };
}

function quietestTime(hours: HourCount[]): RiskPattern | undefined {
  const parts = Map.groupBy(
    hours,
    ({ dayOfWeek, hour }) => `${dayOfWeek <= 5 ? "Weekday" : "Weekend"} ${PARTS_OF_DAY[Math.floor(hour / 6)]}`,
  );
  // Of parts that are equally quiet, the longest says the most.
  const [quietest] = [...parts].toSorted(([, a], [, b]) => rate(a) - rate(b) || b.length - a.length);
  if (!quietest || rate(quietest[1]) * NOTABLE_RATIO > rate(hours)) return undefined;
  const [name, part] = quietest;
  if (!standsOut(part, hours)) return undefined;
  return {
    id: "quietest_time",
    title: `${name} are quietest`,
    description: `${total(part) || "None"} of ${total(hours)} threats arrived then.`,
  };
}

function leadingType(types: Record<HeatType, number>, threats: number): RiskPattern | undefined {
  const [first, second] = (Object.entries(types) as [HeatType, number][]).toSorted((a, b) => b[1] - a[1]);
  if (!first || !second || !isBeyondChance(first[1], first[1] + second[1], 0.5)) return undefined;
  return {
    id: "leading_type",
    title: `${TYPE_NAMES[first[0]]} is the most common threat`,
    description: `It makes up ${Math.round((100 * first[1]) / threats)}% of them: ${first[1]} of ${threats}.`,
  };
}

export function findPatterns(hours: HourCount[], types: Record<HeatType, number>): RiskPattern[] {
  if (total(hours) < PATTERN_MINIMUM) return [];
  return [businessHours(hours), quietestTime(hours), leadingType(types, total(hours))].filter(
    (one) => one !== undefined,
  );
}
