import { afterAll, expect, test } from "bun:test";
import * as fc from "fast-check";
import { THREAT_LEVELS } from "../../contracts/verdict";
import { HOUR } from "../../platform/clock";
import { accounts } from "../../platform/database/schema/accounts";
import { threats } from "../../platform/database/schema/threats";
import { startServer } from "../../testing/server";
import { Calendar } from "./query/period";

/** A Wednesday, three days after Berlin's clocks went forward. */
const NOW = Date.parse("2026-04-01T10:30Z");
const server = await startServer({ "scan.watch": false }, () => NOW);
const user = await server.user();
const { db } = server.app.core;
await user.scan(await user.post("/api/email-accounts/sample"));
const sample = db.select().from(accounts).get();
const [anna, ben] = ["anna", "ben"].map((name) =>
  db
    .insert(accounts)
    .values({ ...sample, id: undefined, provider: "files", email: `${name}@home.example` })
    .returning()
    .get(),
);
afterAll(() => server.stop());

const SENDERS = ["Acme", "Globex", "Initech"];
const row = fc.record({
  accountId: fc.constantFrom(sample.id, anna.id, ben.id),
  status: fc.constantFrom("open", "open", "quarantined", "deleted", "safe", "gone", "cleared"),
  level: fc.constantFrom(...THREAT_LEVELS),
  type: fc.constantFrom("phishing", "spam", "malware"),
  senderName: fc.constantFrom(...SENDERS),
  receivedAt: fc.nat(24 * 12).map((hours) => NOW - hours * HOUR),
});

/** Each condition is its words, and what they mean, worked out here without ARIA's help. */
const optional = (choices, otherwise = () => true) =>
  fc.oneof(fc.constant(["", otherwise]), fc.constantFrom(...choices));
const is =
  (field, ...values) =>
  (one) =>
    values.includes(one[field]);
const within =
  (from, to = "2027-01-01T00:00Z") =>
  ({ receivedAt }) =>
    receivedAt >= Date.parse(from) && receivedAt < Date.parse(to);
const conditions = fc.tuple(
  optional([
    ...THREAT_LEVELS.map((level) => [level, is("level", level)]),
    ["high or critical", is("level", "high", "critical")],
  ]),
  optional([
    ["phishing", is("type", "phishing")],
    ["junk", is("type", "spam")],
    ["virus", is("type", "malware")],
  ]),
  fc.constantFrom(["threats", () => true], ["flagged emails", () => true]),
  optional(SENDERS.map((name) => [`from ${name}`, is("senderName", name)])),
  optional(
    [
      ["are still open", is("status", "open")],
      ["are in quarantine", is("status", "quarantined")],
      ["were deleted", is("status", "deleted")],
    ],
    is("status", "open", "quarantined"),
  ),
  optional(
    [
      ["in anna's mailbox", is("accountId", anna.id)],
      ["for ben@home.example", is("accountId", ben.id)],
    ],
    is("accountId", anna.id, ben.id),
  ),
  optional([
    ["today", within("2026-03-31T22:00Z")],
    ["yesterday", within("2026-03-30T22:00Z", "2026-03-31T22:00Z")],
    ["on Sunday", within("2026-03-28T23:00Z", "2026-03-29T22:00Z")],
    ["last week", within("2026-03-22T23:00Z", "2026-03-29T22:00Z")],
    ["in the last 48 hours", within("2026-03-30T10:30Z")],
    ["since 25 March", within("2026-03-24T23:00Z")],
    ["last month", within("2026-02-28T23:00Z", "2026-03-31T22:00Z")],
  ]),
);

test("for any mailboxes and conditions, ARIA's count is the true one, and that of the lists that it links to", async () => {
  const blank = {
    userId: sample.userId,
    score: 0.9,
    createdAt: NOW,
    senderEmail: "",
    subject: "Hi",
    description: "",
    signals: [],
    advice: [],
  };
  const totals = new Set();
  const property = fc.asyncProperty(
    fc.array(row, { minLength: 60, maxLength: 200 }),
    conditions,
    async (rows, chosen) => {
      db.delete(threats).run();
      db.insert(threats)
        .values(rows.map((one) => ({ ...blank, ...one })))
        .run();
      const message = `How many ${chosen.map(([words]) => words).join(" ")}?`;
      const { response } = await user.post("/api/chat/aria", { message, timeZone: "Europe/Berlin" });
      const expected = rows.filter((one) => chosen.every(([, holds]) => holds(one))).length;
      expect(response, message).toStartWith(`You have **${expected} `);
      const views = [...response.matchAll(/\]\(\/threats(?:\?(\S*?))?\)/g)].map(([, query = ""]) =>
        user.threats(`${query}&scope=counted&limit=1000`),
      );
      expect((await Promise.all(views)).flat()).toHaveLength(expected);
      totals.add(expected);
    },
  );
  await fc.assert(property, { seed: 18, numRuns: 120 });
  expect(totals.size).toBeGreaterThan(10);
});

test.each([
  ["friday", "on 27 Mar 2026"],
  ["december", "from 1 Dec 2025 to 31 Dec 2025"],
  ["may", "from 1 May 2025 to 31 May 2025"],
  ["the 20th", "on 20 Mar 2026"],
  ["between 1 and 10 march", "from 1 Mar 2026 to 10 Mar 2026"],
  ["before march 5", "before 5 Mar 2026"],
  ["older than 10 days", "before 22 Mar 2026"],
  ["the weekend", "from 28 Mar 2026 to 29 Mar 2026"],
  ["3 days ago", "on 29 Mar 2026"],
  ["todays", "on 1 Apr 2026"],
  ["the past few days", "in the last few days"],
  ["2025", "from 1 Jan 2025 to 31 Dec 2025"],
  ["from 10 to 1 march", undefined],
  ["whenever", undefined],
])("the period %p is %p", async (words, label) => {
  expect((await Calendar.at(NOW, "Europe/Berlin")).period(words)?.label).toBe(label);
});
