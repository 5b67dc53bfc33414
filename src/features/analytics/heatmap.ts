import type {
  CellQuery,
  HeatmapCell,
  HeatmapEmail,
  HeatmapQuery,
  HeatmapSummary,
  TrendDay,
} from "../../contracts/analytics";
import { THREAT_LEVELS } from "../../contracts/verdict";
import { type Clock, DAY, isoTime } from "../../platform/clock";
import type { User } from "../../platform/database/schema/users";
import type { AccountStore } from "../accounts/store";
import { type Arrivals, byType, type Tally } from "./arrivals";
import { findPatterns, PATTERN_MINIMUM, peakHour } from "./patterns";
import { riskFrom, riskOf, worstLevel } from "./risk";
import { periodOf, RANGE_DAYS, SLOT_SIZES, type Slot, slotsOf } from "./slots";

type Owner = Pick<User, "id">;

const NO_THREATS: HeatmapCell["threatTypes"] = { phishing: 0, malware: 0, spam: 0, suspicious: 0 };

const sumOf = (tallies: Tally[], part: (tally: Tally) => number): number =>
  tallies.reduce((sum, tally) => sum + part(tally), 0);

/** When threats arrived, and in which mailbox, on the user's own clock. */
export class Heatmap {
  constructor(private readonly deps: { clock: Clock; accounts: AccountStore; arrivals: Arrivals }) {}

  /** Every slot of the first account, oldest first, then those of the next. */
  cells(user: Owner, query: HeatmapQuery): HeatmapCell[] {
    const { accounts, arrivals, clock } = this.deps;
    const columns = this.slots(query, clock()).map(({ start, end, counted }) => ({
      timeSlot: isoTime(start.epochMilliseconds),
      timeSlotEnd: isoTime(end.epochMilliseconds),
      tallies: new Map(arrivals.byAccount(user.id, counted).map((tally) => [tally.accountId, tally])),
    }));
    return accounts.counted(user).flatMap(({ id, email }) =>
      columns.map(({ timeSlot, timeSlotEnd, tallies }) => {
        const tally = tallies.get(id);
        return {
          ...{ timeSlot, timeSlotEnd, emailAccount: email, emailAccountId: id },
          threatLevel: tally ? riskOf(tally.levels) : 0,
          threatCount: tally?.total ?? 0,
          threatTypes: tally?.types ?? NO_THREATS,
          typeRisks: tally
            ? byType((type) => riskFrom(THREAT_LEVELS[tally.worst[type] ?? -1], tally.types[type]))
            : NO_THREATS,
        };
      }),
    );
  }

  /** A slot that has slid out of the range holds nothing. */
  emails(user: Owner, query: CellQuery): HeatmapEmail[] {
    const { accounts, arrivals, clock } = this.deps;
    const account = accounts.owned(user, query.accountId);
    const wanted = Date.parse(query.timeSlot);
    const slot = this.slots(query, clock()).find(({ start }) => start.epochMilliseconds === wanted);
    return slot ? arrivals.emails(user.id, slot.counted, account.id, query.type) : [];
  }

  trend(user: Owner, timeZone: string): TrendDay[] {
    return this.slots({ timeRange: "30d", timeZone }, this.deps.clock()).map(({ start, counted }) => {
      const { critical, high, medium, low } = this.deps.arrivals.byLevel(user.id, counted);
      return { start: isoTime(start.epochMilliseconds), high: critical + high, medium, low };
    });
  }

  summary(user: Owner, query: HeatmapQuery): HeatmapSummary {
    const { arrivals, clock } = this.deps;
    const now = clock();
    const { from } = periodOf(query.timeRange, now);
    const tallies = this.slots(query, now).flatMap(({ counted }) => arrivals.byAccount(user.id, counted));
    const hours = slotsOf(query.timeRange, "hour", query.timeZone, now).map(({ start, counted }) => ({
      dayOfWeek: start.dayOfWeek,
      hour: start.hour,
      threats: arrivals.total(user.id, counted),
    }));
    const threatCount = sumOf(tallies, ({ total }) => total);
    const previous = arrivals.total(user.id, { from: from - RANGE_DAYS[query.timeRange] * DAY, to: from });
    return {
      threatCount,
      previousThreatCount: previous,
      riskTrend: previous === 0 ? null : Math.round((100 * (threatCount - previous)) / previous),
      averageRisk: Math.round(sumOf(tallies, ({ levels }) => riskOf(levels)) / Math.max(1, tallies.length)),
      peakHour: peakHour(hours),
      threatsBlocked: sumOf(tallies, ({ blocked }) => blocked),
      patterns: findPatterns(
        hours,
        byType((type) => sumOf(tallies, ({ types }) => types[type])),
      ),
      patternMinimum: PATTERN_MINIMUM,
      rankings: this.rankings(user, tallies),
    };
  }

  private rankings(user: Owner, tallies: Tally[]): HeatmapSummary["rankings"] {
    const byAccount = Map.groupBy(tallies, ({ accountId }) => accountId);
    return this.deps.accounts
      .counted(user)
      .map(({ id, email }) => {
        const own = byAccount.get(id) ?? [];
        const levels = {
          critical: sumOf(own, (tally) => tally.levels.critical),
          high: sumOf(own, (tally) => tally.levels.high),
          medium: sumOf(own, (tally) => tally.levels.medium),
          low: sumOf(own, (tally) => tally.levels.low),
        };
        return {
          ...{ emailAccount: email, emailAccountId: id, risk: riskOf(levels), worstLevel: worstLevel(levels) },
          threatCount: sumOf(own, ({ total }) => total),
        };
      })
      .toSorted((a, b) => b.risk - a.risk || b.threatCount - a.threatCount);
  }

  private slots({ timeRange, timeZone }: HeatmapQuery, now: number): Slot[] {
    return slotsOf(timeRange, SLOT_SIZES[timeRange], timeZone, now);
  }
}
