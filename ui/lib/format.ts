type Moment = string | number | Date;

const RELATIVE_UNITS: [Intl.RelativeTimeFormatUnit, seconds: number][] = [
  ["year", 365 * 86_400],
  ["month", 30 * 86_400],
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
];

export function formatDate(moment: Moment): string {
  return new Date(moment).toLocaleDateString(undefined, { dateStyle: "medium" });
}

export function formatTime(moment: Moment): string {
  return new Date(moment).toLocaleTimeString(undefined, { timeStyle: "short" });
}

export function formatDateTime(moment: Moment): string {
  return new Date(moment).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** In English, like the sentence around it: "5 minutes ago", "in 2 days". */
export function formatRelative(moment: Moment, now: number = Date.now()): string {
  const seconds = (new Date(moment).getTime() - now) / 1000;
  const unit = RELATIVE_UNITS.find(([, length]) => Math.abs(seconds) >= length);
  if (!unit) return "just now";
  return new Intl.RelativeTimeFormat("en").format(Math.trunc(seconds / unit[1]), unit[0]);
}

/** In English, like the figures in the server's sentences beside it. Otherwise one screen shows both 1.200 and 1,200. */
export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString("en", options);
}

/** "1 threat", "1,200 threats". */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

export function browserTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}
