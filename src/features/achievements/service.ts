import { and, count, eq, inArray, isNotNull, notInArray } from "drizzle-orm";
import type { Achievements, GamificationStats, LeaderboardEntry } from "../../contracts/achievements";
import { DISMISSED_STATUSES } from "../../contracts/threats";
import type { ThreatType } from "../../contracts/verdict";
import type { Database } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
import { accounts } from "../../platform/database/schema/accounts";
import { type Earning, seenAchievements } from "../../platform/database/schema/achievements";
import { policies } from "../../platform/database/schema/actions";
import { threats } from "../../platform/database/schema/threats";
import type { User } from "../../platform/database/schema/users";
import type { AccountStore } from "../accounts/store";
import { GOALS, type Measure } from "./catalogue";
import type { PointsLedger } from "./ledger";
import type { Profiles } from "./profiles";
import { levelOf, streaksOf } from "./progression";

interface Progress {
  totalPoints: number;
  scans: number;
  streaks: ReturnType<typeof streaksOf>;
  available: Achievements["available"];
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Works out levels, streaks and achievements from the ledger, so that what is taken back there is taken back here. */
export class AchievementService {
  constructor(
    private readonly deps: { db: Database; accounts: AccountStore; ledger: PointsLedger; profiles: Profiles },
  ) {}

  stats(user: User): GamificationStats {
    const { totalPoints, streaks, scans } = this.progress(user);
    const owned = this.deps.accounts.ofUser(user);
    const isDetected = and(
      inArray(
        threats.accountId,
        owned.map(({ id }) => id),
      ),
      notInArray(threats.status, DISMISSED_STATUSES),
    );
    return {
      ...levelOf(totalPoints),
      ...streaks,
      threatsDetected: countRows(this.deps.db, threats, isDetected),
      totalScansCompleted: scans,
      emailsProtected: sum(owned.map(({ totalEmails }) => totalEmails)),
      includesSample: this.deps.ledger.includesSample(user.id),
    };
  }

  achievements(user: User): Achievements {
    const { available } = this.progress(user);
    const seen = this.deps.db.select().from(seenAchievements).where(eq(seenAchievements.userId, user.id)).all();
    const order = new Map(seen.map(({ achievementId, id }) => [achievementId, id]));
    const recency = (id: string): number => order.get(id) ?? Number.MAX_SAFE_INTEGER;
    const unlocked = available
      .filter(({ isUnlocked }) => isUnlocked)
      .map(({ achievement }) => ({
        id: achievement.id,
        pointsEarned: achievement.points,
        isNew: !order.has(achievement.id),
        achievement,
      }))
      .toSorted((a, b) => recency(b.id) - recency(a.id));
    return { unlocked, available };
  }

  markSeen(user: User, achievementIds: string[]): Achievements {
    const rows = this.achievements(user)
      .unlocked.filter(({ id, isNew }) => isNew && achievementIds.includes(id))
      .map(({ id }) => ({ userId: user.id, achievementId: id }));
    if (rows.length > 0) this.deps.db.insert(seenAchievements).values(rows.toReversed()).run();
    return this.achievements(user);
  }

  leaderboard(viewer: User): LeaderboardEntry[] {
    const entries = this.deps.profiles.contenders().map(({ user, name }) => {
      const { totalPoints, currentLevel, levelTitle } = levelOf(this.progress(user).totalPoints);
      return { name, isYou: user.id === viewer.id, totalPoints, currentLevel, levelTitle };
    });
    return entries
      .map((entry) => ({
        ...entry,
        rank: 1 + entries.filter(({ totalPoints }) => totalPoints > entry.totalPoints).length,
      }))
      .toSorted((a, b) => a.rank - b.rank || a.name.localeCompare(b.name));
  }

  private progress(user: User): Progress {
    const { ledger, profiles } = this.deps;
    const totals = ledger.totals(user.id);
    const days = ledger.activeDays(user.id);
    const streaks = streaksOf(days, profiles.today(user.id));
    const times = (act: Earning["act"], type?: ThreatType, which: "times" | "paidTimes" = "times"): number =>
      sum(
        totals
          .filter((total) => total.act === act && (!type || total.threatType === type))
          .map((total) => total[which]),
      );
    const measures: Record<Measure, number> = {
      mailboxes: times("mailbox"),
      fullScans: times("history"),
      emails: sum(totals.map(({ emails }) => emails)),
      activeDays: days.length,
      longestStreak: streaks.longestStreak,
      removals: times("removal"),
      paidRemovals: times("removal", undefined, "paidTimes"),
      malware: times("removal", "malware"),
      phishing: times("removal", "phishing"),
      paidSpam: times("removal", "spam", "paidTimes"),
      breaches: times("removal", "dark_web_exposure"),
      clearances: times("clearance"),
      reports: times("report"),
      rules: times("rule"),
      twoFactor: Number(user.twoFactorSince !== null),
      policies: this.countPolicies(user),
    };
    const available = GOALS.map(({ achievement, measure, target }) => ({
      achievement,
      isUnlocked: measures[measure] >= target,
      progress: Math.min(100, Math.floor((100 * measures[measure]) / target)),
    }));
    const bonuses = available.map(({ isUnlocked, achievement }) => (isUnlocked ? achievement.points : 0));
    return {
      totalPoints: sum(totals.map(({ points }) => points)) + sum(bonuses),
      scans: times("scan"),
      streaks,
      available,
    };
  }

  private countPolicies(user: User): number {
    const owned = this.deps.db
      .select({ rows: count() })
      .from(policies)
      .innerJoin(accounts, eq(accounts.id, policies.accountId))
      .where(and(eq(accounts.userId, user.id), isNotNull(policies.level)));
    return owned.get()?.rows ?? 0;
  }
}
