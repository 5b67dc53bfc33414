import { isAtLeast } from "../../contracts/verdict";
import type { Outcome } from "./check";

export const isFlagged = ({ verdict }: Outcome): boolean => verdict.threatLevel !== null;
export const isUnwanted = ({ mail }: Outcome): boolean => mail.label !== "legit";
const isHigh = ({ verdict }: Outcome): boolean =>
  verdict.threatLevel !== null && isAtLeast(verdict.threatLevel, "high");

export const percent = (count: number, total: number): string => `${((100 * count) / Math.max(1, total)).toFixed(1)}%`;

export const table = (head: string[], rows: (string | number)[][]): string =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

export function flaggedTable(sets: [string, Outcome[]][]): string {
  return table(
    ["Mail", "Messages", "Flagged", "Share", "High or critical"],
    sets.map(([name, outcomes]) => {
      const flagged = outcomes.filter(isFlagged).length;
      return [name, outcomes.length, flagged, percent(flagged, outcomes.length), outcomes.filter(isHigh).length];
    }),
  );
}

const SCORE_BANDS = [0, 0.01, 0.1, 0.5, 0.9, 0.99, 1];

/** Honest mail is weighted until `unwantedShare` of the whole is unwanted, as the scores assume. */
export function calibrationTable(outcomes: Outcome[], unwantedShare: number): string {
  const unwanted = outcomes.filter(isUnwanted).length;
  const honestWeight = (unwanted * (1 - unwantedShare)) / unwantedShare / (outcomes.length - unwanted);
  const rows = SCORE_BANDS.slice(1).map((high, at) => {
    const low = SCORE_BANDS[at] ?? 0;
    const band = outcomes.filter(({ verdict }) => verdict.score >= low && verdict.score < high);
    const count = band.filter(isUnwanted).length;
    return [`${low} to ${high}`, band.length, percent(count, count + honestWeight * (band.length - count))];
  });
  return table(["Score", "Messages", "Really unwanted"], rows);
}
