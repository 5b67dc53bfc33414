import type { HeatmapCell, HeatType } from "../../contracts/analytics";
import { csvOf } from "../../platform/csv";
import { byType } from "./arrivals";

const HEADER = ["time", "account", "risk level", "threats", "phishing", "malware", "spam", "suspicious", "utc offset"];

/** The cell as if only threats of one type had arrived. */
const narrowed = (cell: HeatmapCell, type: HeatType): HeatmapCell => ({
  ...cell,
  threatLevel: cell.typeRisks[type],
  threatCount: cell.threatTypes[type],
  threatTypes: byType((other) => (other === type ? cell.threatTypes[type] : 0)),
});

/** Times are local, in the form that spreadsheets read as a date. The offset tells apart an hour that repeats. */
export function heatmapCsv(cells: HeatmapCell[], timeZone: string, type?: HeatType): string {
  const rows = cells.map((cell) => {
    const { timeSlot, emailAccount, threatLevel, threatCount, threatTypes } = type ? narrowed(cell, type) : cell;
    const start = Temporal.Instant.from(timeSlot).toZonedDateTimeISO(timeZone);
    const time = start.toPlainDateTime().toString({ smallestUnit: "minute" }).replace("T", " ");
    const { phishing, malware, spam, suspicious } = threatTypes;
    return [time, emailAccount, threatLevel, threatCount, phishing, malware, spam, suspicious, `UTC${start.offset}`];
  });
  return csvOf([HEADER, ...rows]);
}
