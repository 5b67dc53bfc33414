// A verdict in SpamAssassin's terms: points, symbols, a report and headers.
import { encodeWords, foldLines } from "nodemailer/lib/mime-funcs";
import type { Verdict } from "../../contracts/verdict";
import { THREAT_THRESHOLD, toLogOdds } from "../../engine/odds";

export interface ScanResult {
  /** Null if nothing could be judged. */
  verdict: Verdict | null;
  /** Why the message was not fully scanned. */
  error: string | null;
}

export const EMPTY: ScanResult = { verdict: null, error: "The message is empty." };

const REQUIRED = 5;
export const REQUIRED_POINTS = REQUIRED.toFixed(1);
/** Keeps a header's line within its 998 characters, even with no space to fold at. */
const LONGEST_TEXT = 400;

export const isThreat = ({ verdict }: ScanResult): boolean => Boolean(verdict?.threatLevel);
/** Neither a threat nor clean. */
export const isUndecided = (result: ScanResult): boolean => !isThreat(result) && result.error !== null;

/** The log-odds, moved so that a threat starts at SpamAssassin's threshold. Clients compare the rounded figure. */
export function pointsOf(result: ScanResult): string {
  const exact = result.verdict ? REQUIRED + toLogOdds(result.verdict.score) - toLogOdds(THREAT_THRESHOLD) : 0;
  const points = isThreat(result) ? Math.max(exact, REQUIRED) : Math.min(exact, REQUIRED - 0.1);
  return (Math.round(points * 10) / 10).toFixed(1);
}

const symbolOf = (id: string): string => id.toUpperCase().replace(/\W/g, "_");

export function symbolsOf({ verdict, error }: ScanResult): string[] {
  const ids = [
    ...(verdict?.threatLevel ? [`level.${verdict.threatLevel}`, `type.${verdict.threatType}`] : []),
    ...(error ? [verdict ? "not_fully_scanned" : "not_scanned"] : []),
    ...(verdict?.signals.map(({ id }) => id) ?? []),
  ];
  return [...new Set(ids.map(symbolOf))];
}

/** Evidence quotes the sender, who must not get to end a line, or to plant an encoded word that does. */
export const oneLine = (text: string): string =>
  text
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .replaceAll("=?", "= ?")
    .slice(0, LONGEST_TEXT)
    .toWellFormed()
    .trim();

function summaryOf({ verdict, error }: ScanResult): string {
  if (verdict?.threatLevel) return `${verdict.threatLevel}; ${verdict.threatType}`;
  return !verdict ? "not scanned" : error ? "not fully scanned" : "clean";
}

/** It has no blank line, since Exim puts it into a header. */
export function reportOf(result: ScanResult): string {
  const lines = [
    `Inboxmoat: ${summaryOf(result)} (${pointsOf(result)} points, ${REQUIRED_POINTS} required)`,
    ...(result.error ? [`* NOT_FULLY_SCANNED: ${oneLine(result.error)}`] : []),
    ...(result.verdict?.signals ?? []).map(({ id, evidence }) => `* ${symbolOf(id)}: ${oneLine(evidence)}`),
  ];
  return `${lines.join("\n")}\n`;
}

/** Folded, in ASCII, each line ended by CRLF. Haraka takes over only names that start with `X-Spam-`. */
export function headersOf(result: ScanResult): string {
  const points = pointsOf(result);
  const answer = isThreat(result) ? "Yes" : isUndecided(result) ? "Unscanned" : "No";
  const tests =
    symbolsOf(result)
      .join(",")
      .replace(/(.{50,}?,)/g, "$1\r\n\t") || "none";
  const reason = isThreat(result) ? result.verdict?.signals[0]?.evidence : result.error;
  const said = [summaryOf(result), ...(reason ? [encodeWords(oneLine(reason), "Q", 52)] : [])].join("; ");
  const lines = [
    `X-Spam-Flag: ${answer.toUpperCase()}`,
    `X-Spam-Status: ${answer}, score=${points} required=${REQUIRED_POINTS}\r\n\ttests=${tests}`,
    `X-Spam-Level: ${"*".repeat(Math.max(0, Number(points)))}`,
    foldLines(`X-Spam-Inboxmoat: ${said}`),
  ];
  return `${lines.join("\r\n")}\r\n`;
}
