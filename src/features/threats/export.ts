import { DISMISSED_STATUSES } from "../../contracts/threats";
import { isAtLeast, type ThreatLevel } from "../../contracts/verdict";
import { brandOfSite } from "../../engine/domains/brands";
import { sharedHostKind } from "../../engine/domains/shared-hosts";
import { siteOf } from "../../engine/domains/site";
import { isoTime } from "../../platform/clock";
import { csvOf } from "../../platform/csv";
import { confidenceOf, type ExportedThreat } from "./service";

const THREAT_COLUMNS = "id,received,mailbox,status,level,type,confidence,sender,sender name,subject,evidence";
const INDICATOR_COLUMNS = "kind,value,threats,worst level,first seen,last seen";

export async function threatsCsv(threats: AsyncIterable<ExportedThreat>): Promise<string> {
  const rows: (string | number)[][] = [THREAT_COLUMNS.split(",")];
  for await (const { threat, mailbox } of threats) {
    rows.push([
      ...[threat.id, isoTime(threat.receivedAt), mailbox, threat.status, threat.level, threat.type],
      ...[confidenceOf(threat.score), threat.senderEmail, threat.senderName, threat.subject],
      threat.signals.map(({ evidence }) => evidence).join(" "),
    ]);
  }
  return csvOf(rows);
}

interface Indicator {
  kind: string;
  value: string;
  count: number;
  level: ThreatLevel;
  first: number;
  last: number;
}

/** Phishing also links to the brand that it imitates and to hosts that everyone uses, which nobody should block. */
const isBlockable = (host: string): boolean => !brandOfSite(siteOf(host)) && !sharedHostKind(host);

/** Each sender, link host and attachment hash once, the most frequent first. What is no threat gives none. */
export async function indicatorsCsv(threats: AsyncIterable<ExportedThreat>): Promise<string> {
  const seen = new Map<string, Indicator>();
  for await (const { threat, message } of threats) {
    if (!message || DISMISSED_STATUSES.includes(threat.status)) continue;
    const { level, receivedAt } = threat;
    const found = {
      sender: [threat.senderEmail].filter(Boolean),
      link_host: message.linkHosts.filter(isBlockable),
      attachment_sha256: message.attachments.map(({ sha256 }) => sha256),
    };
    for (const [kind, values] of Object.entries(found)) {
      for (const value of new Set(values)) {
        const known = seen.get(`${kind} ${value}`) ?? { count: 0, level, first: receivedAt, last: receivedAt };
        seen.set(`${kind} ${value}`, {
          ...{ kind, value, count: known.count + 1 },
          level: isAtLeast(level, known.level) ? level : known.level,
          first: Math.min(known.first, receivedAt),
          last: Math.max(known.last, receivedAt),
        });
      }
    }
  }
  const rows = [...seen.values()]
    .toSorted((a, b) => b.count - a.count)
    .map(({ kind, value, count, level, first, last }) => [kind, value, count, level, isoTime(first), isoTime(last)]);
  return csvOf([INDICATOR_COLUMNS.split(","), ...rows]);
}
