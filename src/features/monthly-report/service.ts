import type { Gap } from "../../contracts/coverage";
import type { MonthlyReport, MonthQuery } from "../../contracts/monthly-report";
import { THREAT_LEVELS } from "../../contracts/verdict";
import { monthName } from "../../contracts/wording";
import { type Clock, DAY, isoTime, SECOND } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { UserError } from "../../platform/errors";
import type { AccountCoverage } from "../accounts/coverage";
import type { Period } from "../analytics/slots";
import { countsOf, groupMail, sumOf } from "./counts";
import type { Outages } from "./outages";

/** Gaps that leave mail of the past unread. */
const UNREAD: Gap["kind"][] = ["not_scanned", "folder", "history", "postponed", "provider_limit"];
const MOST_NAMED = 3;

const dateIn = (timeZone: string, time: number): Temporal.PlainDate =>
  Temporal.Instant.fromEpochMilliseconds(time).toZonedDateTimeISO(timeZone).toPlainDate();

/** As `2026-03`. */
export const lastMonth = (timeZone: string, now: number): string =>
  dateIn(timeZone, now).toPlainYearMonth().subtract({ months: 1 }).toString();

function periodOf(month: string, timeZone: string): Period {
  const first = Temporal.PlainDate.from(`${month}-01`);
  const startOf = (day: Temporal.PlainDate): number => day.toZonedDateTime(timeZone).epochMilliseconds;
  return { from: startOf(first), to: startOf(first.add({ months: 1 })) };
}

/** A caveat about the accounts that it applies to, if there are any. */
const about = (some: Account[], caveat: string): string | false =>
  some.length > 0 &&
  `${caveat}: ${some.length > MOST_NAMED ? `${some.length} mailboxes` : some.map(({ email }) => email).join(", ")}.`;

/** What became of a calendar month's mail. Nothing is stored for it, so it follows later corrections. */
export class MonthlyReports {
  constructor(
    private readonly deps: { db: Database; clock: Clock; config: Config; coverage: AccountCoverage; outages: Outages },
  ) {}

  of(accounts: Account[], query: MonthQuery): MonthlyReport {
    const { db, clock, config, outages } = this.deps;
    const now = clock();
    const { timeZone, month = lastMonth(timeZone, now) } = query;
    const period = periodOf(month, timeZone);
    const { from, to } = period;
    if (from > now) throw new UserError("invalid", `${monthName(month)} has not begun in ${timeZone}.`);
    const groups = groupMail(
      db,
      accounts.map(({ id }) => id),
      period,
    );
    const caught = groups.filter(({ outcome }) => outcome === "caught");
    const byLevel = THREAT_LEVELS.map((one) => [one, sumOf(caught, ({ level }) => level === one)]);
    const byType = [...Map.groupBy(caught, ({ type }) => type)].flatMap(([type, some]) =>
      type ? [[type, countsOf(some).caught]] : [],
    );
    const mailboxes = accounts.map(({ id, email, ownerName }) => ({
      ...{ accountId: id, email, ownerName },
      ...countsOf(groups.filter(({ accountId }) => accountId === id)),
    }));
    return {
      ...{ month, timeZone, from: isoTime(from), until: isoTime(to), createdAt: isoTime(now) },
      totals: countsOf(groups),
      caughtByLevel: Object.fromEntries(byLevel),
      caughtByType: Object.fromEntries(byType),
      mailboxes: mailboxes.sort((a, b) => b.caught + b.missed - (a.caught + a.missed)),
      outages: outages.during(accounts, period).map(({ accountId, startedAt, endedAt, isUpperBound, reason }) => ({
        email: accounts.find(({ id }) => id === accountId)?.email ?? null,
        ...{ startedAt: isoTime(startedAt), endedAt: isoTime(endedAt), isUpperBound, reason },
        seconds: Math.round((Math.min(endedAt ?? now, to) - Math.max(startedAt, from)) / SECOND),
      })),
      coversOutages: from >= Math.max(outages.recordedSince(), now - config.retention.log_days * DAY),
      caveats: this.caveats(accounts, period, timeZone),
    };
  }

  private caveats(accounts: Account[], { from, to }: Period, timeZone: string): string[] {
    const { clock, config, coverage, outages } = this.deps;
    const now = clock();
    const keptDays = Math.min(config.retention.log_days, config.retention.threat_days);
    const recordedSince = outages.recordedSince();
    const day = new Date(recordedSince).toLocaleDateString("en", { dateStyle: "long", timeZone });
    const gaps = new Map(accounts.map((account) => [account, coverage.of(account).gaps.map(({ kind }) => kind)]));
    const withGap = (kinds: Gap["kind"][]): Account[] =>
      accounts.filter((account) => gaps.get(account)?.some((kind) => kinds.includes(kind)));
    return [
      to > now && "The month is not over.",
      from < now - keptDays * DAY &&
        `Some records are removed after ${keptDays} days, so mail, threats, corrections and outages may be missing.`,
      from < recordedSince && `Outages have been recorded only since ${day}.`,
      about(
        accounts.filter(({ createdAt }) => createdAt > from),
        "Connected after the month began, so mail that had been deleted by then is missing",
      ),
      about(withGap(UNREAD), "Some mail has not been scanned"),
      about(
        (to > now ? withGap(["paused", "failing"]) : accounts).filter(
          ({ lastCheckAt }) => lastCheckAt !== null && lastCheckAt < to,
        ),
        "Not checked up to the end of the month, so the latest mail is missing",
      ),
    ].filter((caveat) => caveat !== false);
  }
}
