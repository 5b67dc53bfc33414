import type { ThreatType } from "./verdict";

/** "1 threat", "1,200 threats". */
export const counted = (count: number, singular: string, plural = `${singular}s`): string =>
  `${count.toLocaleString("en")} ${count === 1 ? singular : plural}`;

/** As they read inside a sentence. */
export const THREAT_TYPE_NAMES: Record<ThreatType, string> = {
  malware: "malware",
  phishing: "phishing",
  spam: "spam",
  suspicious_attachment: "suspicious attachment",
  dark_web_exposure: "data breach",
};

/** "March 2026" for `2026-03`. */
export const monthName = (month: string): string =>
  new Date(`${month}-01T00:00Z`).toLocaleDateString("en", { month: "long", year: "numeric", timeZone: "UTC" });

/** "45 s", "12 min", "3 h 5 min", "2 d 4 h". */
export function durationOf(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return `${seconds} s`;
  if (minutes < 60) return `${minutes} min`;
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? `${hours} h ${minutes % 60} min` : `${Math.floor(hours / 24)} d ${hours % 24} h`;
}

/** What the brake has paused. */
export const policyName = (quarantineLevel: string | null): string =>
  quarantineLevel ? "Automatic quarantine" : "Automatic warning";
