import type { HeatmapCell } from "../../contracts/analytics";
import { csvOf } from "../../platform/csv";

const HEADER = ["time", "account", "risk level", "threats", "phishing", "malware", "spam", "suspicious", "utc offset"];

/** Times are local, in the form that spreadsheets read as a date. The offset tells apart an hour that repeats. */
export function heatmapCsv(cells: HeatmapCell[], timeZone: string): string {
  const rows = cells.map(({ timeSlot, emailAccount, threatLevel, threatCount, threatTypes }) => {
    const start = Temporal.Instant.from(timeSlot).toZonedDateTimeISO(timeZone);
    const time = start.toPlainDateTime().toString({ smallestUnit: "minute" }).replace("T", " ");
    const { phishing, malware, spam, suspicious } = threatTypes;
    return [time, emailAccount, threatLevel, threatCount, phishing, malware, spam, suspicious, `UTC${start.offset}`];
  });
  return csvOf([HEADER, ...rows]);
}
