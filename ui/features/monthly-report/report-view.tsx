import { Crosshair, Unplug } from "lucide-react";
import type { ReactNode } from "react";
import type { MonthlyReport } from "../../../src/contracts/monthly-report";
import type { ThreatLevel, ThreatType } from "../../../src/contracts/verdict";
import { durationOf, THREAT_TYPE_NAMES } from "../../../src/contracts/wording";
import { Card } from "../../components/card";
import { Fact, Facts } from "../../components/facts";
import { List, ListRow } from "../../components/list";
import { Notice } from "../../components/notice";
import { StatTile } from "../../components/stat-tile";
import { formatNumber } from "../../lib/format";

const LEVELS: ThreatLevel[] = ["critical", "high", "medium", "low"];
const COLUMNS = { scanned: "Scanned", caught: "Caught", released: "Released", missed: "Missed" } as const;
const KEYS = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

const timeIn = (timeZone: string, moment: string): string =>
  new Date(moment).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short", timeZone });

const split = (parts: [name: string, count: number][]): string =>
  parts
    .filter(([, count]) => count > 0)
    .map(([name, count]) => `${formatNumber(count)} ${name}`)
    .join(", ");

export function ReportView({ report }: { report: MonthlyReport }): ReactNode {
  const { totals, caveats, caughtByLevel, caughtByType, timeZone, createdAt } = report;
  const types = Object.entries(caughtByType).sort(([, a], [, b]) => b - a) as [ThreatType, number][];
  return (
    <>
      {caveats.length > 0 && (
        <Notice tone="warning" title="This report is incomplete">
          <ul className="wrap-anywhere list-disc pl-4">
            {caveats.map((caveat) => (
              <li key={caveat}>{caveat}</li>
            ))}
          </ul>
        </Notice>
      )}
      <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
        <StatTile
          label="Scanned"
          value={totals.scanned}
          hint={totals.notFullyScanned > 0 ? `${formatNumber(totals.notFullyScanned)} not fully` : "Messages"}
        />
        <StatTile label="Caught" value={totals.caught} hint={`${formatNumber(totals.stillOpen)} still open`} />
        <StatTile label="Released" value={totals.released} hint="Flagged, then let through" />
        <StatTile label="Missed" value={totals.missed} hint="As far as anyone reported" />
      </div>
      {totals.caught > 0 && (
        <Card>
          <Facts className="grid-cols-1 sm:grid-cols-2">
            <Fact label="Caught, by Level">{split(LEVELS.map((level) => [level, caughtByLevel[level]]))}</Fact>
            <Fact label="Caught, by Type">{split(types.map(([type, count]) => [THREAT_TYPE_NAMES[type], count]))}</Fact>
          </Facts>
        </Card>
      )}
      <Mailboxes report={report} />
      <Outages report={report} />
      <p className="text-muted text-xs">
        Made by Inboxmoat on {timeIn(timeZone, createdAt)}. Later corrections change these figures. Mailboxes that have
        been removed are left out.
      </p>
    </>
  );
}

function Mailboxes({ report }: { report: MonthlyReport }): ReactNode {
  return (
    <Card title="Most Targeted" icon={Crosshair} description="Mailboxes by threats caught and missed.">
      <table className="w-full text-sm max-sm:block">
        <thead className="max-sm:block">
          <tr className="grid-cols-4 max-sm:grid">
            <th className="eyebrow pb-2 text-left max-sm:sr-only">Mailbox</th>
            {KEYS.map((key) => (
              <th key={key} className="eyebrow pb-2 text-right sm:w-20">
                {COLUMNS[key]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="max-sm:block">
          {report.mailboxes.map((mailbox) => (
            <tr key={mailbox.accountId} className="break-inside-avoid grid-cols-4 border-t max-sm:grid">
              <th scope="row" className="wrap-anywhere col-span-4 pt-2 text-left font-medium sm:pb-2">
                {mailbox.ownerName ?? mailbox.email}
                {mailbox.ownerName && <span className="font-normal text-muted"> · {mailbox.email}</span>}
              </th>
              {KEYS.map((key) => (
                <td key={key} className="figure py-2 text-right">
                  {formatNumber(mailbox[key])}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

function Outages({ report: { outages, coversOutages, timeZone } }: { report: MonthlyReport }): ReactNode {
  const none = coversOutages ? "There were none." : "None is on record, but the record does not cover the whole month.";
  return (
    <Card title="Outages" icon={Unplug} description={outages.length === 0 ? none : "Times when mail was not checked."}>
      {outages.length > 0 && (
        <List label="Outages">
          {outages.map(({ email, startedAt, endedAt, seconds, isUpperBound, reason }) => (
            <ListRow
              key={`${email} ${startedAt}`}
              title={email ?? "All mailboxes"}
              detail={`${timeIn(timeZone, startedAt)} to ${endedAt ? timeIn(timeZone, endedAt) : "now"}. ${reason}`}
            >
              <span className="figure text-sm">
                {isUpperBound && "at most "}
                {durationOf(seconds)}
              </span>
            </ListRow>
          ))}
        </List>
      )}
    </Card>
  );
}
