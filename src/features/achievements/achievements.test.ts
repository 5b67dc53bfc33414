import { expect, test } from "bun:test";
import { HOUR } from "../../platform/clock";
import { eventually } from "../../testing/eventually";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";
import { levelOf, streaksOf } from "./progression";

const world = useMailWorld();

async function connected(settings = {}, clock?) {
  const address = world.newAddress();
  world.dovecot.deliver(address, [phishingMail(1), phishingMail(2)]);
  const server = await world.track(startServer({ "scan.watch": false, ...settings }, clock));
  const client = await server.user();
  return { server, client, address, account: await client.connect(world.dovecot, address) };
}

const stats = (client) => client.get("/api/gamification/stats");
const points = async (client) => (await stats(client)).totalPoints;
const unlocked = async (client) => (await client.get("/api/gamification/achievements")).unlocked;

/** A mailbox and its history, and the two achievements that come with them. */
const FIRST_FULL_SCAN = 50 + 25 + 2 * 25;

test("rescanning, or removing a mailbox and connecting it again, earns nothing more", async () => {
  const { client, account, address } = await connected();
  await client.scan(account);
  await client.scan(account);
  expect(await points(client)).toBe(FIRST_FULL_SCAN);
  await client.call("DELETE", `/api/email-accounts/${account.id}`);
  await client.scan(await client.connect(world.dovecot, address));
  expect(await stats(client)).toMatchObject({
    totalPoints: FIRST_FULL_SCAN,
    totalScansCompleted: 3,
    threatsDetected: 2,
  });
});

test("a threat earns once however it is removed, and nothing once that is undone", async () => {
  const { client, account } = await connected();
  await client.scan(account);
  const [{ id, threatLevel }] = await client.threats();
  const earned = FIRST_FULL_SCAN + { critical: 20, high: 10 }[threatLevel] + 25;

  const { actionId } = await client.post(`/api/threats/${id}/quarantine`);
  expect(await points(client)).toBe(earned);
  await client.post("/api/gamification/achievements/seen", { achievementIds: ["first_removal"] });
  await client.post(`/api/actions/${actionId}/undo`);
  expect(await points(client)).toBe(FIRST_FULL_SCAN);

  await client.post(`/api/threats/${id}/quarantine`);
  await client.call("DELETE", `/api/threats/${id}`);
  expect(await points(client)).toBe(earned);
  expect((await unlocked(client)).find((one) => one.id === "first_removal").isNew).toBe(false);
  await client.post(`/api/threats/${id}/restore`);
  expect(await points(client)).toBe(FIRST_FULL_SCAN);
});

test("mail that arrives after the first scan counts towards the mail achievements", async () => {
  const { client, account, address } = await connected({ "scan.schedule": "* * * * * *" });
  await client.scan(account);
  world.dovecot.deliver(
    address,
    Array.from({ length: 98 }, (_, index) => honestMail(index)),
  );
  await eventually(async () => (await unlocked(client)).some(({ id }) => id === "emails_100"));
  expect((await stats(client)).totalScansCompleted).toBe(1);
});

test("a bulk action on a hundred threats earns no more than one on ten, bonuses included", async () => {
  const { client, account, address } = await connected();
  world.dovecot.deliver(
    address,
    Array.from({ length: 98 }, (_, index) => phishingMail(index + 3)),
  );
  await client.scan(account);
  const threats = await client.threats("limit=100");
  expect(threats).toHaveLength(100);
  const before = await points(client);
  await client.post("/api/threats/bulk", { action: "quarantine", threatIds: threats.map(({ id }) => id) });
  // With First Catch and Off the Hook.
  expect(await points(client)).toBe(before + 10 * { critical: 20, high: 10 }[threats[0].threatLevel] + 25 + 75);
  const { available } = await client.get("/api/gamification/achievements");
  expect(available.find(({ achievement }) => achievement.id === "removals_100").progress).toBe(10);
});

test("a report earns once, and gives way when the message is marked safe after all", async () => {
  const { client, account } = await connected();
  await client.scan(account);
  const [{ id }] = await client.threats();
  await client.post(`/api/threats/${id}/report`);
  await client.post(`/api/threats/${id}/report`);
  expect(await points(client)).toBe(FIRST_FULL_SCAN + 5 + 25);
  await client.post(`/api/threats/${id}/safe`);
  expect(await points(client)).toBe(FIRST_FULL_SCAN + 2 + 25);
});

test("automatic quarantine is an achievement, but its catches earn no points", async () => {
  const { client, account, address } = await connected();
  await client.scan(account);
  await client.call("PUT", `/api/email-accounts/${account.id}/policy`, { quarantineLevel: "high" });
  world.dovecot.deliver(address, phishingMail(3));
  await client.scan(account);
  await eventually(async () => (await client.threats("status=quarantined")).length === 1);
  expect(await points(client)).toBe(FIRST_FULL_SCAN + 75);
});

test("everything earned in the sample mailbox goes with it", async () => {
  const { client } = await connected();
  const sample = await client.post("/api/email-accounts/sample");
  await client.scan(sample);
  await client.post("/api/threats/bulk-delete", { threatIds: (await client.threats()).map(({ id }) => id) });
  expect(await stats(client)).toMatchObject({ includesSample: true, currentStreak: 1 });
  await client.call("DELETE", `/api/email-accounts/${sample.id}`);
  expect(await stats(client)).toMatchObject({ totalPoints: 0, includesSample: false, longestStreak: 0 });
  expect(await unlocked(client)).toEqual([]);
});

test("a streak goes by the user's own days", async () => {
  // 11 PM in Auckland, where two hours later is another day. In UTC it is not.
  let now = Date.parse("2026-01-10T10:00Z");
  const { client, account } = await connected({}, () => now);
  await client.call("PATCH", "/api/gamification/profile", { timeZone: "Pacific/Auckland" });
  await client.scan(account);
  now += 2 * HOUR;
  await client.scan(account);
  expect(await stats(client)).toMatchObject({ currentStreak: 2 });
  now += 46 * HOUR;
  expect(await stats(client)).toMatchObject({ currentStreak: 2 });
  now += 2 * HOUR;
  expect(await stats(client)).toMatchObject({ currentStreak: 0, longestStreak: 2 });
});

test("the leaderboard lists only those who join it, under the name they choose", async () => {
  const { server, client, account } = await connected();
  await client.scan(account);
  const other = await server.user("other@home.example", "member");
  const join = (who, leaderboardName) => who.call("PATCH", "/api/gamification/profile", { leaderboardName });
  const board = async () =>
    (await other.get("/api/gamification/leaderboard")).map(({ rank, name, isYou, totalPoints }) => [
      rank,
      name,
      isYou,
      totalPoints,
    ]);
  expect(await board()).toEqual([]);
  await join(other, " Bo ");
  await join(client, "Zed");
  expect(await board()).toEqual([
    [1, "Zed", false, FIRST_FULL_SCAN],
    [2, "Bo", true, 0],
  ]);
  await join(client, null);
  expect(await board()).toEqual([[1, "Bo", true, 0]]);
});

test("switched off, the centre says so", async () => {
  const { client } = await connected({ "achievements.enabled": false });
  expect(await client.get("/api/gamification/profile")).toMatchObject({ isEnabled: false });
  expect(await client.request("GET", "/api/gamification/stats")).toMatchObject({
    status: 404,
    body: { message: expect.stringContaining("achievements.enabled") },
  });
});

test("titles and streak labels change at their thresholds", () => {
  expect(
    [0, 499, 500, 2250, 5250, 9500].map((total) => `${levelOf(total).currentLevel} ${levelOf(total).levelTitle}`),
  ).toEqual([
    "1 Security Novice",
    "4 Security Novice",
    "5 Specialist",
    "10 Threat Hunter",
    "15 Digital Guardian",
    "20 Cyber Security Legend",
  ]);
  const labelAfter = (length) => streaksOf([...Array(length).keys()], length).streakLabel;
  expect([2, 3, 7, 30, 100].map(labelAfter)).toEqual(["Starting", "Building", "Hot Streak", "On Fire", "Unstoppable"]);
});
