import { and, count, eq, inArray, isNotNull, lt, type SQL, sql } from "drizzle-orm";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { type Earning, earnings } from "../../platform/database/schema/achievements";
import type { Profiles } from "./profiles";

/** In whose name, and in which kind of mailbox, something was earned. */
export type Earner = Pick<Account, "userId"> & Partial<Pick<Account, "id" | "provider">>;

export type Entry = Pick<Earning, "act" | "points"> & Partial<Pick<Earning, "threatType" | "emails">>;

export type Total = Pick<Earning, "act" | "threatType" | "points" | "emails"> & Record<"times" | "paidTimes", number>;

const isSample = ({ provider }: Earner): boolean => provider === "sample";

/** A hash, so that no address or subject stays behind when its account is removed. */
const hashOf = (earner: Earner, subject: string): string =>
  Bun.SHA256.hash(`${isSample(earner)}:${subject}`, "base64url");

const isEntry = (earner: Earner, subject: string, act: Earning["act"]): SQL | undefined =>
  and(eq(earnings.userId, earner.userId), eq(earnings.act, act), eq(earnings.subjectHash, hashOf(earner, subject)));

/** The only source of points for acts: one entry for each kind of act on each subject. */
export class PointsLedger {
  constructor(private readonly deps: { db: Database; profiles: Profiles }) {}

  /** Earning the same again adds no points, and keeps the day of the first time. */
  credit(earner: Earner, subject: string, entry: Entry): void {
    const { userId } = earner;
    this.deps.db
      .insert(earnings)
      .values({
        ...{ ...entry, userId, subjectHash: hashOf(earner, subject) },
        day: this.deps.profiles.today(userId),
        sampleAccountId: isSample(earner) ? earner.id : null,
      })
      .onConflictDoUpdate({
        target: [earnings.userId, earnings.act, earnings.subjectHash],
        set: { emails: sql`max(${earnings.emails}, excluded.emails)` },
      })
      .run();
  }

  revoke(earner: Earner, subject: string, act: Earning["act"]): void {
    this.deps.db
      .delete(earnings)
      .where(isEntry(earner, subject, act))
      .run();
  }

  /** Keeps the most emails that a mailbox has held. It writes nothing otherwise, and is no act for a streak. */
  raiseEmails(earner: Earner, subject: string, emails: number): void {
    const isLower = and(isEntry(earner, subject, "mailbox"), lt(earnings.emails, emails));
    this.deps.db.update(earnings).set({ emails }).where(isLower).run();
  }

  /** Whether today has at least so many entries for these acts. */
  hasToday(userId: number, acts: Earning["act"][], entries: number): boolean {
    const { db, profiles } = this.deps;
    // The plus leaves SQLite the index by day.
    const isCounted = and(
      eq(earnings.userId, userId),
      eq(earnings.day, profiles.today(userId)),
      inArray(sql`+${earnings.act}`, acts),
    );
    return db.select({ id: earnings.id }).from(earnings).where(isCounted).limit(entries).all().length === entries;
  }

  totals(userId: number): Total[] {
    const { act, threatType, points, emails } = earnings;
    return this.deps.db
      .select({
        act,
        threatType,
        times: count(),
        paidTimes: sql<number>`sum(${points} > 0)`,
        points: sql<number>`sum(${points})`,
        emails: sql<number>`sum(${emails})`,
      })
      .from(earnings)
      .where(eq(earnings.userId, userId))
      .groupBy(act, threatType)
      .all();
  }

  /** Oldest first. */
  activeDays(userId: number): number[] {
    return this.deps.db
      .selectDistinct({ day: earnings.day })
      .from(earnings)
      .where(eq(earnings.userId, userId))
      .orderBy(earnings.day)
      .all()
      .map(({ day }) => day);
  }

  includesSample(userId: number): boolean {
    // The plus leaves SQLite the index of the sample's few entries.
    const isFromSample = and(isNotNull(earnings.sampleAccountId), sql`+${earnings.userId} = ${userId}`);
    return this.deps.db.select({ id: earnings.id }).from(earnings).where(isFromSample).limit(1).get() !== undefined;
  }
}
