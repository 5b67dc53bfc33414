import { and, eq, gte, inArray, isNull, lt, ne, type SQL, sql } from "drizzle-orm";
import type { DashboardStats, OpenCounts } from "../../contracts/analytics";
import type { Coverage } from "../../contracts/coverage";
import { recentSince } from "../../contracts/recent";
import { type Clock, isoTime } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
import { threats } from "../../platform/database/schema/threats";
import type { User } from "../../platform/database/schema/users";
import type { AccountCoverage } from "../accounts/coverage";
import type { AccountStore } from "../accounts/store";
import { LEVEL_COUNTS } from "./arrivals";
import type { LevelCounts } from "./risk";
import { improvementsOf, scoreOf } from "./score-formula";
import { periodOf } from "./slots";

const present = ({ critical, high, medium, low }: LevelCounts): OpenCounts => ({
  criticalThreats: critical,
  highThreats: high,
  highRiskThreats: critical + high,
  mediumRiskThreats: medium,
  lowRiskThreats: low,
});

const belowCritical = ({ high, medium, low }: LevelCounts): number => high + medium + low;

/** The pluses leave SQLite only the index of `messageId`, in which the few breaches lie together. */
export const isOpenBreach = (userId: number): SQL | undefined =>
  and(isNull(threats.messageId), sql`+${threats.userId} = ${userId}`, sql`+${threats.status} = 'open'`);

/** A user's security score, what would raise it, and the counts behind it. */
export class ScoreService {
  constructor(
    private readonly deps: { db: Database; clock: Clock; accounts: AccountStore; coverage: AccountCoverage },
  ) {}

  stats(user: Pick<User, "id" | "twoFactorSince">): DashboardStats {
    const accounts = this.deps.accounts.counted(user);
    const ids = accounts.map(({ id }) => id);
    const isOwned = inArray(threats.accountId, ids);
    const isOpen = eq(threats.status, "open");
    const { from, to } = periodOf("24h", this.deps.clock());
    // The plus keeps SQLite to the index of arrival times.
    const isCounted = and(eq(threats.userId, user.id), inArray(sql`+${threats.accountId}`, ids));
    const isToday = and(isCounted, gte(threats.receivedAt, from), lt(threats.receivedAt, to));
    const since = recentSince(this.deps.clock());
    const isRecentMail = and(
      isCounted,
      gte(threats.receivedAt, Date.parse(since)),
      ne(threats.type, "dark_web_exposure"),
    );
    const recent = this.countByLevel(and(isRecentMail, isOpen));
    const open = this.countByLevel(and(isOwned, isOpen));
    const breaches = this.countByLevel(isOpenBreach(user.id));
    const scanned = accounts.filter(({ lastSyncAt }) => lastSyncAt !== null);
    const coverages = accounts.map((account) => this.deps.coverage.of(account));
    const inState = (wanted: Coverage["state"]): Coverage[] => coverages.filter(({ state }) => state === wanted);
    const partial = inState("partial");
    const improvements = improvementsOf({
      // Nothing costs points twice: a critical breach counts as a critical threat, any other as a breach.
      open: { ...recent, critical: open.critical },
      old: belowCritical(open) - belowCritical(recent) - belowCritical(breaches),
      since,
      breaches: belowCritical(breaches),
      mailboxes: accounts.length,
      unprotected: inState("unprotected").length,
      partial: partial.length,
      withoutFullScan: partial.filter(({ gaps }) => gaps[0]?.kind === "history").length,
      hasTwoFactor: user.twoFactorSince !== null,
    });
    const hasScore = scanned.length > 0;
    const isQuarantined = and(isOwned, eq(threats.status, "quarantined"));
    return {
      ...present(open),
      securityScore: hasScore ? scoreOf(improvements) : null,
      improvements: hasScore ? improvements : [],
      last24h: present(this.countByLevel(and(isToday, isOpen))),
      quarantinedThreats: countRows(this.deps.db, threats, isQuarantined),
      totalAccounts: accounts.length,
      protectedAccounts: inState("protected").length,
      partlyProtectedAccounts: partial.length,
      unreadEmails: coverages.reduce((sum, { unreadEmails }) => sum + unreadEmails, 0),
      totalEmails: accounts.reduce((sum, { totalEmails }) => sum + totalEmails, 0),
      updatedAt: hasScore
        ? isoTime(Math.max(...scanned.flatMap((one) => [one.lastSyncAt ?? 0, one.lastCheckAt ?? 0])))
        : null,
    };
  }

  private countByLevel(filter: SQL | undefined): LevelCounts {
    return this.deps.db.select(LEVEL_COUNTS).from(threats).where(filter).get() as LevelCounts;
  }
}
