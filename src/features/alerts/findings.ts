import { and, count, desc, eq, gte, inArray, isNotNull, isNull, lt, ne, notExists, type SQL, sql } from "drizzle-orm";
import { LISTED_STATUSES } from "../../contracts/threats";
import { isAtLeast, THREAT_LEVELS, type ThreatLevel } from "../../contracts/verdict";
import type { Database } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
import { accounts } from "../../platform/database/schema/accounts";
import { actions, policies } from "../../platform/database/schema/actions";
import type { ChannelRow } from "../../platform/database/schema/alerts";
import { scans } from "../../platform/database/schema/jobs";
import { folders, messages, unreadable } from "../../platform/database/schema/mail";
import { foundAt, type ThreatRow, threats } from "../../platform/database/schema/threats";
import { coversAccount } from "./channels";

export const EXAMPLES = 5;

/** Of some threats, those that are still open or quarantined. */
export interface Tally {
  total: number;
  quarantined: number;
  byLevel: Record<ThreatLevel, number>;
  /** The most severe, then the newest. */
  examples: { threat: ThreatRow; address: string }[];
}

export type Unscanned = { address: string; reason: string; senderEmail?: string; subject?: string };

/** A list of any length, as one parameter. */
export const withIds = (ids: number[]): SQL =>
  sql`${threats.id} in (select value from json_each(${JSON.stringify(ids)}))`;

/** What alerts read from the rest of the database. */
export class Findings {
  constructor(
    private readonly db: Database,
    private readonly isInScope?: SQL,
  ) {}

  /** The same, blind to the mail and threats of every other account. */
  within(accountIds: number[]): Findings {
    return new Findings(this.db, inArray(accounts.id, accountIds));
  }

  /** What the user has reported themselves is no news to them, and is left out. */
  tally(filter: SQL | undefined): Tally {
    const { db } = this;
    const decided = db
      .select({ id: messages.id })
      .from(messages)
      .where(and(eq(messages.id, threats.messageId), isNotNull(messages.decision)));
    return this.tallyAll(and(filter, inArray(threats.status, LISTED_STATUSES), notExists(decided)));
  }

  /** Of some threats that were released, those whose release still stands. */
  released(threatIds: number[]): Tally {
    return this.tallyAll(and(withIds(threatIds), eq(threats.status, "safe")));
  }

  private tallyAll(filter: SQL | undefined): Tally {
    const { db } = this;
    const isNews = and(filter, this.isInScope);
    const { level, status } = threats;
    const groups = db
      .select({ level, status, rows: count() })
      .from(threats)
      .innerJoin(accounts, eq(accounts.id, threats.accountId))
      .where(isNews)
      .groupBy(level, status)
      .all();
    const sum = (some: typeof groups): number => some.reduce((total, { rows }) => total + rows, 0);
    const byLevel = Object.fromEntries(
      THREAT_LEVELS.map((one) => [one, sum(groups.filter((group) => group.level === one))]),
    );
    const examples = db
      .select({ threat: threats, address: accounts.email })
      .from(threats)
      .innerJoin(accounts, eq(accounts.id, threats.accountId))
      .where(isNews)
      .orderBy(desc(sql`instr(${THREAT_LEVELS.join()}, ${level})`), desc(threats.receivedAt))
      .limit(EXAMPLES)
      .all();
    const quarantined = sum(groups.filter((group) => group.status === "quarantined"));
    return { total: sum(groups), quarantined, byLevel: byLevel as Tally["byLevel"], examples };
  }

  /** Whether an account's policy is about to move one of these new threats, or is moving it now. */
  awaitsQuarantine(threatIds: number[]): boolean {
    const { db } = this;
    const settled = db
      .select({ id: actions.id })
      .from(actions)
      .where(and(eq(actions.threatId, threats.id), ne(actions.state, "pending"), ne(actions.kind, "warn")));
    const isCovered = and(
      eq(policies.accountId, threats.accountId),
      isNull(policies.pausedAt),
      gte(foundAt, policies.activeSince),
    );
    return db
      .select({ level: threats.level, floor: policies.level })
      .from(threats)
      .innerJoin(policies, isCovered)
      .innerJoin(accounts, eq(accounts.id, threats.accountId))
      .where(
        and(
          this.isInScope,
          withIds(threatIds),
          eq(threats.status, "open"),
          isNotNull(threats.messageId),
          notExists(settled),
        ),
      )
      .all()
      .some(({ level, floor }) => floor !== null && isAtLeast(level, floor));
  }

  /** Whether any of the channel's mailboxes is still at its first scan. */
  isFirstScanning(channel: ChannelRow): boolean {
    return this.db
      .select({ account: accounts })
      .from(scans)
      .innerJoin(accounts, eq(accounts.id, scans.accountId))
      .where(
        and(eq(scans.userId, channel.userId), inArray(scans.state, ["queued", "running"]), isNull(accounts.lastSyncAt)),
      )
      .all()
      .some(({ account }) => coversAccount(channel, account));
  }

  isScanning(userId: number): boolean {
    const isRunning = and(eq(scans.userId, userId), eq(scans.state, "running"));
    return this.db.select({ id: scans.id }).from(scans).where(isRunning).get() !== undefined;
  }

  /** Those of the messages that are still not fully scanned, newest first. */
  unscanned(messageIds: number[]): Unscanned[] {
    const isAmong = sql`${messages.id} in (select value from json_each(${JSON.stringify(messageIds)}))`;
    const { senderEmail, subject, error } = messages;
    return this.db
      .select({ address: accounts.email, senderEmail, subject, reason: sql<string>`${error}` })
      .from(messages)
      .innerJoin(accounts, eq(accounts.id, messages.accountId))
      .where(and(isAmong, isNotNull(error), this.isInScope))
      .orderBy(desc(messages.receivedAt))
      .all();
  }

  /** Those of the places whose message the server has still not handed over. */
  refused(places: { folderId: number; uid: number }[]): Unscanned[] {
    const listed = sql`select value ->> 'folderId', value ->> 'uid' from json_each(${JSON.stringify(places)})`;
    return this.db
      .select({ address: accounts.email, reason: unreadable.reason })
      .from(unreadable)
      .innerJoin(folders, eq(folders.id, unreadable.folderId))
      .innerJoin(accounts, eq(accounts.id, folders.accountId))
      .where(and(sql`(${unreadable.folderId}, ${unreadable.uid}) in (${listed})`, this.isInScope))
      .all();
  }

  countMessages(accountIds: number[], from: number, until: number): number {
    const isWithin = and(
      inArray(messages.accountId, accountIds),
      gte(messages.receivedAt, from),
      lt(messages.receivedAt, until),
    );
    return countRows(this.db, messages, isWithin);
  }
}
