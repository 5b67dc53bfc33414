import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { DAY, HOUR } from "../../platform/clock";
import { heatmapCsv } from "./heatmap-csv";
import { findPatterns, peakHour } from "./patterns";
import { riskOf } from "./risk";
import { improvementsOf, scoreOf } from "./score-formula";
import { periodOf, slotsOf } from "./slots";

const SEEDED = { seed: 8, numRuns: 150 };
const count = fc.oneof(fc.constant(0), fc.nat(5), fc.nat(100_000));
const levels = fc.record({ critical: count, high: count, medium: count, low: count });
const posture = fc
  .record({
    open: levels,
    old: count,
    breaches: count,
    guarded: fc.nat(50),
    unprotected: fc.nat(50),
    partial: fc.nat(3),
    withoutFullScan: fc.nat(3),
    hasTwoFactor: fc.boolean(),
  })
  .map((one) => ({ ...one, mailboxes: one.guarded + one.unprotected }));
const score = (one) => scoreOf(improvementsOf(one));

test("the score is never negative, and is below 80 with a critical threat or no protected mailbox", () => {
  fc.assert(
    fc.property(posture, (one) => {
      expect(score(one)).toBeGreaterThanOrEqual(0);
      if (one.open.critical > 0 || (one.mailboxes > 0 && one.guarded === 0)) expect(score(one)).toBeLessThan(80);
    }),
    SEEDED,
  );
});

test("dealing with a level's threats raises the score by exactly what was promised", () => {
  fc.assert(
    fc.property(posture, fc.constantFrom("critical", "high", "medium", "low"), (one, level) => {
      const promised = improvementsOf(one).find(({ id }) => id === level)?.points ?? 0;
      expect(promised > 0).toBe(one.open[level] > 0);
      expect(score({ ...one, open: { ...one.open, [level]: 0 } })).toBe(score(one) + promised);
    }),
    SEEDED,
  );
});

test("the step for old threats says that it leaves out the critical ones, which the review counts", () => {
  const open = { critical: 4, high: 0, medium: 0, low: 0 };
  const steps = improvementsOf({ open, old: 25, breaches: 0, mailboxes: 1, unprotected: 0, partial: 0 });
  expect(steps.find(({ id }) => id === "old").title).toBe("Clean up 25 older threats below critical");
});

test("no pile of lesser threats is as risky as one worse threat", () => {
  const none = { critical: 0, high: 0, medium: 0, low: 0 };
  expect(
    [none, { low: 1 }, { low: 3 }, { low: 9000 }, { medium: 1 }, { high: 1, low: 1 }, { critical: 900 }].map((some) =>
      riskOf({ ...none, ...some }),
    ),
  ).toEqual([0, 20, 24, 39, 40, 62, 99]);
});

test("slots cover their range without gap or overlap, in any zone and on any day", () => {
  const zones = fc.constantFrom(
    "UTC",
    "Europe/Berlin",
    "America/Santiago",
    "America/Havana",
    "Asia/Kathmandu",
    "Australia/Lord_Howe",
    "Pacific/Chatham",
  );
  const ranges = fc.constantFrom(["24h", "hour"], ["7d", "hour"], ["7d", "quarterDay"], ["30d", "day"]);
  const times = fc.integer({ min: 0, max: 365 * 24 * 4 }).map((quarter) => Date.UTC(2026, 0) + (quarter * HOUR) / 4);
  fc.assert(
    fc.property(zones, ranges, times, (zone, [range, size], now) => {
      const periods = slotsOf(range, size, zone, now).map(({ counted }) => counted);
      const { from, to } = periodOf(range, now);
      expect([...periods.map((period) => period.from), to]).toEqual([from, ...periods.map((period) => period.to)]);
      expect(periods.every((period) => period.from < period.to)).toBe(true);
    }),
    SEEDED,
  );
});

const hoursIn = ({ start, end }) => (end.epochMilliseconds - start.epochMilliseconds) / HOUR;

test.each([
  ["2026-03-29", 23, [0, 1, 3, 4]],
  ["2026-10-25", 25, [0, 1, 2, 2]],
])(
  "when the clocks change on %s, the day has %d hours and slots keep to the wall clock",
  (date, length, firstHours) => {
    const onTheDay = (range, size, now) =>
      slotsOf(range, size, "Europe/Berlin", now).filter(({ start }) => start.toString().startsWith(date));
    const noon = Date.parse(`${date}T12:00Z`);
    expect(onTheDay("30d", "day", noon + DAY).map(hoursIn)).toEqual([length]);
    expect(onTheDay("7d", "quarterDay", noon + DAY).map(hoursIn)).toEqual([length - 18, 6, 6, 6]);
    expect(
      onTheDay("24h", "hour", noon)
        .slice(0, 4)
        .map(({ start }) => start.hour),
    ).toEqual(firstHours);
  },
);

const week = (threatsAt) =>
  Array.from({ length: 168 }, (_, index) => ({ dayOfWeek: 1 + Math.floor(index / 24), hour: index % 24 })).map(
    (one) => ({ ...one, threats: threatsAt(one) }),
  );
const types = (phishing, spam) => ({ phishing, spam, malware: 0, suspicious: 0 });

test("patterns compare rates by the hour", () => {
  const hours = week(({ dayOfWeek, hour }) =>
    dayOfWeek <= 5 ? (hour >= 9 && hour < 17 ? 4 : 1) : hour < 6 ? 0 : hour < 12 ? 2 : 1,
  );
  expect(findPatterns(hours, types(216, 72)).map(({ title, description }) => `${title}. ${description}`)).toEqual([
    "Business hours are busiest. 160 of 288 threats arrived on weekdays between 9 AM and 5 PM. Hour for hour, that is 300% more than at other times.",
    "Weekend nights (midnight to 6 AM) are quietest. None of 288 threats arrived then.",
    "Phishing is the most common threat. It makes up 75% of them: 216 of 288.",
  ]);
});

test("no pattern or peak is made up from too few threats, or from an even spread", () => {
  expect(
    findPatterns(
      week(({ hour }) => Number(hour === 10)),
      types(7, 0),
    ),
  ).toEqual([]);
  expect(
    findPatterns(
      week(() => 1),
      types(84, 84),
    ).map(({ title }) => title),
  ).toEqual(["Threats keep no office hours"]);
  expect(peakHour(week(() => 1))).toBeNull();
  expect(peakHour(week(({ hour }) => Number(hour === 0)))).toBe(0);
});

test("threats that arrive at random are almost never given a pattern", async () => {
  const claims = async (threats) =>
    (
      await fc.sample(fc.array(fc.noBias(fc.nat(2 * 168 - 1)), { minLength: threats, maxLength: threats }), SEEDED)
    ).filter((draws) => {
      const hours = week(
        ({ dayOfWeek, hour }) => draws.filter((one) => one % 168 === (dayOfWeek - 1) * 24 + hour).length,
      );
      const spam = draws.filter((one) => one < 168).length;
      return findPatterns(hours, types(threats - spam, spam)).some(({ title }) => !title.includes("no office hours"));
    }).length;
  expect(await claims(20)).toBe(0);
  expect(await claims(60)).toBeLessThan(0.03 * SEEDED.numRuns);
});

test("an address stays text in a spreadsheet", () => {
  const cell = {
    timeSlot: "2026-07-01T22:00:00.000Z",
    emailAccount: '=1+"1"@müller.example',
    threatLevel: 20,
    threatCount: 1,
    threatTypes: types(0, 1),
  };
  expect(heatmapCsv([cell], "Europe/Berlin")).toBe(
    `\uFEFFtime,account,risk level,threats,phishing,malware,spam,suspicious,utc offset\r\n2026-07-02 00:00,"'=1+""1""@müller.example",20,1,0,0,1,0,UTC+02:00\r\n`,
  );
});
