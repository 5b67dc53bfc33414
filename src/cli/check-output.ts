// What `check` prints.

import { styleText } from "node:util";
import type { ThreatLevel } from "../contracts/verdict";
import { counted } from "../contracts/wording";
import type { Analysis, EngineVerdict } from "../engine/analysis";
import type { CheckedMessage } from "./check-run";

export interface Tally {
  messages: number;
  threats: number;
  /** Messages that were not fully scanned, and in which no threat was found. */
  partial: number;
  unreadableFiles: number;
}

const COLOURS: Record<ThreatLevel, "red" | "yellow" | "cyan"> = {
  critical: "red",
  high: "red",
  medium: "yellow",
  low: "cyan",
};
const LABEL_WIDTH = 10;
const INDENT = " ".repeat(LABEL_WIDTH);
const TRAIT_WIDTH = 16;
const BAR_WIDTH = 24;

/** Senders write subjects and file names, and must not get to write terminal commands or reorder a line. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]+/gu, " ");

/** The log-odds that a message starts with, and those that each finding adds. */
const weightsOf = ({ weights }: EngineVerdict): Record<string, number> =>
  weights ? { start: weights.bias, ...weights.signals } : {};

function explanation({ traits, verdict }: Analysis): string[] {
  if (!traits) return [];
  return [
    ...Object.entries(traits).map(([trait, value]) => `${`${trait}:`.padEnd(TRAIT_WIDTH)}${value}`),
    ...Object.entries(weightsOf(verdict)).map(
      ([id, weight]) => `${`${weight > 0 ? "+" : ""}${weight.toFixed(1)}`.padEnd(TRAIT_WIDTH)}${id}`,
    ),
  ];
}

export function jsonLine({ file, position, analysis: { envelope, verdict, error, traits } }: CheckedMessage): string {
  return `${JSON.stringify({
    file,
    position: position ?? undefined,
    sender: envelope.senderEmail,
    subject: envelope.subject,
    score: verdict.score,
    threatLevel: verdict.threatLevel,
    threatType: verdict.threatType,
    signals: verdict.signals.map(({ id, evidence }) => ({ id, evidence })),
    error: error ?? undefined,
    ...(traits && { traits, weights: weightsOf(verdict) }),
  })}\n`;
}

export function readableLines({ file, position, analysis }: CheckedMessage, hasColour: boolean): string {
  const { envelope, verdict, error } = analysis;
  const { threatLevel, threatType } = verdict;
  const label = (threatLevel?.toUpperCase() ?? (error ? "partial" : "clean")).padEnd(LABEL_WIDTH);
  const colour = threatLevel ? COLOURS[threatLevel] : error ? "yellow" : "green";
  const place = printable(position === null ? file : `${file} #${position}`);
  const about = `${envelope.senderEmail || "(no sender)"}: ${envelope.subject || "(no subject)"}`;
  const findings = [
    about,
    `${threatType?.replaceAll("_", " ")}, ${Math.min(99, Math.round(verdict.score * 100))}% likely to be unwanted`,
    ...verdict.signals.map(({ evidence }) => `- ${evidence}`),
  ];
  const details = [
    ...(threatLevel ? findings : []),
    ...(error ? [`Not fully scanned: ${error}`] : []),
    ...explanation(analysis),
  ];
  const heading = hasColour ? styleText(colour, label, { validateStream: false }) : label;
  const first = `${heading}${place}${threatLevel ? "" : `  ${printable(about).slice(0, 100)}`}`;
  return `${[first, ...details.map((line) => INDENT + printable(line))].join("\n")}\n`;
}

export function summary({ messages, threats, partial, unreadableFiles }: Tally): string {
  const parts = [
    counted(threats, "threat"),
    `${(messages - threats - partial).toLocaleString("en")} clean`,
    ...(partial ? [`${partial.toLocaleString("en")} not fully scanned`] : []),
  ];
  const unread = unreadableFiles ? ` ${counted(unreadableFiles, "file")} could not be read.` : "";
  return `Checked ${counted(messages, "message")}: ${parts.join(", ")}.${unread}\n`;
}

/** `share` is null while the amount of input is unknown, as it is for a pipe. */
export function progressLine({ messages, threats }: Tally, share: number | null): string {
  const counts = `${counted(messages, "message")}, ${counted(threats, "threat")}`;
  if (share === null) return counts;
  const percent = Math.min(99, Math.floor(share * 100));
  return `[${"#".repeat((percent * BAR_WIDTH) / 100).padEnd(BAR_WIDTH, ".")}] ${percent}%  ${counts}`;
}
