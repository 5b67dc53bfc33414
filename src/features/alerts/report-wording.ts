import { inert } from "../../adapters/notify/inert";
import type { MonthlyReport, Outage } from "../../contracts/monthly-report";
import { counted, durationOf, monthName } from "../../contracts/wording";
import { EXAMPLES } from "./findings";
import { shownAddress, type Wording } from "./wording";

const figure = (count: number): string => count.toLocaleString("en");

function outageLine({ email, seconds, isUpperBound, startedAt, reason }: Outage, timeZone: string): string {
  const day = new Date(startedAt).toLocaleDateString("en", { month: "long", day: "numeric", timeZone });
  const length = `${isUpperBound ? "at most " : ""}${durationOf(seconds)}`;
  return `${day}, ${length}, ${email ? shownAddress(email) : "all mailboxes"}. ${inert(reason, 90)}`;
}

/** It holds counts and the user's own addresses, and no word of any message. */
export function monthlyReport(report: MonthlyReport): Wording {
  const { month, timeZone, totals, mailboxes, outages, coversOutages, caveats } = report;
  const among = (count: number, what: string): string => (count > 0 ? ` (${figure(count)} ${what})` : "");
  const counts = [
    `Scanned: ${figure(totals.scanned)}${among(totals.notFullyScanned, "not fully")}`,
    `Caught: ${figure(totals.caught)}${among(totals.stillOpen, "still open")}`,
    `Released: ${figure(totals.released)}`,
    `Missed, as far as reported: ${figure(totals.missed)}`,
  ];
  const targeted = mailboxes
    .filter(({ caught, missed }) => caught + missed > 0)
    .slice(0, EXAMPLES)
    .map(({ email, caught, missed }) => `${shownAddress(email)}: ${figure(caught)} caught, ${figure(missed)} missed`);
  const longest = outages.toSorted((a, b) => b.seconds - a.seconds).slice(0, 3);
  const lapses = [
    `${counted(outages.length, "outage")}${outages.length > longest.length ? ", the longest of them" : ""}:`,
    ...longest.map((outage) => outageLine(outage, timeZone)),
  ];
  return {
    urgency: "info",
    title: `Report for ${monthName(month)}`,
    paragraphs: [
      `Mail that reached ${counted(mailboxes.length, "mailbox", "mailboxes")} in ${monthName(month)}, by the time zone ${timeZone}.`,
      counts.join("\n"),
      ...(caveats.length > 0 ? [["This report is incomplete:", ...caveats].join("\n")] : []),
      ...(targeted.length > 0 ? [["Most targeted:", ...targeted].join("\n")] : []),
      outages.length > 0 ? lapses.join("\n") : coversOutages ? "No outages." : "No outage is on record.",
    ],
    path: `/monthly-report?${new URLSearchParams({ month, timeZone })}`,
    data: { report },
  };
}
