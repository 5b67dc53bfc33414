// How answers name a message, a moment and a view.
import type { ScannedMessage } from "../../../contracts/messages";
import type { Threat } from "../../../contracts/threats";
import { THREAT_TYPE_NAMES } from "../../../contracts/wording";
import { plain } from "../markdown";
import type { Calendar } from "../query/period";

type Sender = Pick<Threat, "senderName" | "senderEmail">;

export const subjectOf = (subject: string): string => plain(subject, 80) || "(no subject)";

export const senderOf = ({ senderEmail, senderName }: Sender): string =>
  senderName && senderEmail && senderName !== senderEmail
    ? `${plain(senderName, 40)} (${plain(senderEmail, 80)})`
    : plain(senderEmail || senderName, 80) || "no sender";

export const linkToThreat = ({ id, emailSubject }: Pick<Threat, "id" | "emailSubject">): string =>
  `[${subjectOf(emailSubject)}](/threats/${id})`;

export const linkToMessage = ({ id, threatId, subject }: ScannedMessage): string =>
  `[${subjectOf(subject)}](${threatId ? `/threats/${threatId}` : `/messages/${id}`})`;

export const STATUS_NAMES: Record<Threat["status"], string> = {
  open: "open",
  quarantined: "quarantined",
  deleted: "deleted",
  safe: "marked as safe",
  gone: "no longer in the mailbox",
  cleared: "no longer a threat",
};

export function threatLine(threat: Threat): string {
  const status = threat.status === "open" ? "" : `, ${STATUS_NAMES[threat.status]}`;
  return `${linkToThreat(threat)} from ${senderOf(threat)}: ${threat.threatLevel}, ${THREAT_TYPE_NAMES[threat.threatType]}${status}`;
}

export const timeOf = (iso: string, { now }: Calendar): string =>
  new Date(iso).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone: now.timeZoneId });

export function messageLine(message: ScannedMessage, calendar: Calendar): string {
  const { threatStatus, threatLevel, scanError, receivedAt } = message;
  const unflagged = scanError ? "not fully scanned" : threatStatus === "safe" ? "marked as safe" : "not flagged";
  const verdict = threatLevel && threatStatus && threatStatus !== "safe" ? `**flagged, ${threatLevel}**` : unflagged;
  return `${linkToMessage(message)} from ${senderOf(message)}, ${timeOf(receivedAt, calendar)}: ${verdict}`;
}

export function viewLink(path: string, filter: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(filter).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export const quoted = (words: string): string => `“${plain(words, 80)}”`;

export const listed = (items: string[], type: "conjunction" | "disjunction" = "conjunction"): string =>
  new Intl.ListFormat("en-GB", { type }).format(items);
