import { and, count, desc, eq, gte, inArray, lt, ne, notInArray, sql } from "drizzle-orm";
import type { HeatmapEmail, HeatType } from "../../contracts/analytics";
import { DISMISSED_STATUSES } from "../../contracts/threats";
import { THREAT_LEVELS, type ThreatType } from "../../contracts/verdict";
import { isoTime } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { countWhere } from "../../platform/database/queries";
import { threats } from "../../platform/database/schema/threats";
import { uncountedAccountId } from "../accounts/counted";
import { confidenceOf } from "../threats/service";
import type { Period } from "./slots";

const STORED_TYPES: Record<HeatType, ThreatType> = {
  phishing: "phishing",
  malware: "malware",
  spam: "spam",
  suspicious: "suspicious_attachment",
};

export const byType = <Value>(of: (type: HeatType) => Value): Record<HeatType, Value> => ({
  phishing: of("phishing"),
  malware: of("malware"),
  spam: of("spam"),
  suspicious: of("suspicious"),
});

const LISTED_EMAILS = 200;

/** A threat's place in THREAT_LEVELS. */
const LEVEL_RANK = sql`case ${threats.level} ${sql.raw(THREAT_LEVELS.map((level, rank) => `when '${level}' then ${rank}`).join(" "))} end`;

export const LEVEL_COUNTS = {
  critical: countWhere(eq(threats.level, "critical")),
  high: countWhere(eq(threats.level, "high")),
  medium: countWhere(eq(threats.level, "medium")),
  low: countWhere(eq(threats.level, "low")),
};

/** A threat stays in the history once it is dealt with, unless it turned out to be none. A breach is no mail. */
const hasArrived = and(
  eq(threats.userId, sql.placeholder("userId")),
  ne(threats.accountId, sql.placeholder("uncountedId")),
  gte(threats.receivedAt, sql.placeholder("from")),
  lt(threats.receivedAt, sql.placeholder("to")),
  notInArray(threats.status, DISMISSED_STATUSES),
  ne(threats.type, "dark_web_exposure"),
);

/** All of these are answered from the index `threats_listing` alone. */
function prepare(db: Database) {
  const types = byType((type) => countWhere(eq(threats.type, STORED_TYPES[type])));
  const worst = byType(
    (type) => sql<number | null>`max(${LEVEL_RANK}) filter (where ${eq(threats.type, STORED_TYPES[type])})`,
  );
  const blocked = countWhere(inArray(threats.status, ["quarantined", "deleted"]));
  return {
    total: db.select({ total: count() }).from(threats).where(hasArrived).prepare(),
    byLevel: db.select(LEVEL_COUNTS).from(threats).where(hasArrived).prepare(),
    byAccount: db
      .select({ accountId: threats.accountId, total: count(), blocked, levels: LEVEL_COUNTS, types, worst })
      .from(threats)
      .where(hasArrived)
      // The plus keeps SQLite from walking the account's index instead.
      .groupBy(sql`+${threats.accountId}`)
      .prepare(),
  };
}

type Statements = ReturnType<typeof prepare>;
export type Tally = NonNullable<ReturnType<Statements["byAccount"]["get"]>>;

/** Counts the threats that arrived in a user's mail during a period. */
export class Arrivals {
  private readonly statements: Statements;

  constructor(private readonly db: Database) {
    this.statements = prepare(db);
  }

  total(userId: number, period: Period): number {
    return this.statements.total.get(this.within(userId, period))?.total ?? 0;
  }

  byLevel(userId: number, period: Period): Tally["levels"] {
    return this.statements.byLevel.get(this.within(userId, period)) as Tally["levels"];
  }

  /** Accounts without a threat are left out. */
  byAccount(userId: number, period: Period): Tally[] {
    return this.statements.byAccount.all(this.within(userId, period));
  }

  /** The newest first. */
  emails(userId: number, period: Period, accountId: number, type?: HeatType): HeatmapEmail[] {
    return this.db
      .select()
      .from(threats)
      .where(and(hasArrived, sql`+${threats.accountId} = ${accountId}`, type && eq(threats.type, STORED_TYPES[type])))
      .orderBy(desc(threats.receivedAt))
      .limit(LISTED_EMAILS)
      .all(this.within(userId, period))
      .map((threat) => ({
        id: threat.id,
        subject: threat.subject,
        sender: threat.senderEmail,
        date: isoTime(threat.receivedAt),
        threatType: threat.type === "suspicious_attachment" ? "suspicious" : (threat.type as HeatType),
        threatLevel: threat.level,
        aiConfidence: confidenceOf(threat.score),
        status: threat.status,
      }));
  }

  private within(userId: number, period: Period): Record<string, number> {
    return { userId, uncountedId: uncountedAccountId(this.db, userId), ...period };
  }
}
