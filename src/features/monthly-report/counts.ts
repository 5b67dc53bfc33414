import { and, count, eq, exists, gte, inArray, isNotNull, isNull, lt, or, type SQL, sql } from "drizzle-orm";
import type { MonthCounts } from "../../contracts/monthly-report";
import type { ThreatLevel, ThreatType } from "../../contracts/verdict";
import type { Database } from "../../platform/database/open";
import { actions } from "../../platform/database/schema/actions";
import { messages } from "../../platform/database/schema/mail";
import { threats } from "../../platform/database/schema/threats";
import type { Period } from "../analytics/slots";

/** Messages that are alike in all that a report asks. */
export interface Group {
  accountId: number;
  outcome: "caught" | "released" | "missed" | null;
  level: ThreatLevel | null;
  type: ThreatType | null;
  isOpen: boolean;
  isCutShort: boolean;
  messages: number;
}

/** Sorts the mail that arrived in a period by what has become of it. */
export function groupMail(db: Database, accountIds: number[], { from, to }: Period): Group[] {
  const wasDone = (...conditions: (SQL | undefined)[]): SQL =>
    exists(
      db
        .select({ one: sql`1` })
        .from(actions)
        .where(and(eq(actions.messageId, messages.id), eq(actions.state, "done"), ...conditions)),
    );
  const isReported = eq(messages.decision, "unwanted");
  const wasNoThreat = or(isNull(actions.statusBefore), eq(actions.statusBefore, "cleared"));
  const isMissed = and(isReported, or(isNull(threats.id), wasDone(eq(actions.kind, "report"), wasNoThreat)));
  const isRestored = and(
    inArray(threats.status, ["open", "gone"]),
    wasDone(eq(actions.kind, "restore"), eq(actions.statusBefore, "quarantined")),
  );
  const outcome = sql<Group["outcome"]>`case
    when ${isMissed} then 'missed'
    when ${isReported} then 'caught'
    when ${threats.id} is null then null
    when ${or(eq(threats.status, "safe"), isRestored)} then 'released'
    when ${isNotNull(messages.threatLevel)} then 'caught' end`;
  const alike = {
    accountId: messages.accountId,
    outcome,
    level: threats.level,
    type: threats.type,
    isOpen: eq(threats.status, "open").mapWith(Boolean),
    isCutShort: isNotNull(messages.error).mapWith(Boolean),
  };
  return db
    .select({ ...alike, messages: count() })
    .from(messages)
    .leftJoin(threats, eq(threats.messageId, messages.id))
    .where(and(inArray(messages.accountId, accountIds), gte(messages.receivedAt, from), lt(messages.receivedAt, to)))
    .groupBy(...Object.values(alike))
    .all();
}

export const sumOf = (groups: Group[], counts: (group: Group) => boolean): number =>
  groups.reduce((sum, group) => sum + (counts(group) ? group.messages : 0), 0);

export const countsOf = (groups: Group[]): MonthCounts => ({
  scanned: sumOf(groups, () => true),
  notFullyScanned: sumOf(groups, ({ isCutShort }) => isCutShort),
  caught: sumOf(groups, ({ outcome }) => outcome === "caught"),
  stillOpen: sumOf(groups, ({ outcome, isOpen }) => outcome === "caught" && isOpen),
  released: sumOf(groups, ({ outcome }) => outcome === "released"),
  missed: sumOf(groups, ({ outcome }) => outcome === "missed"),
});
