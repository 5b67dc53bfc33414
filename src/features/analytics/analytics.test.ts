import { expect, test } from "bun:test";
import { MailError } from "../../adapters/mail-source";
import { DAY, HOUR } from "../../platform/clock";
import { threats } from "../../platform/database/schema/threats";
import { windowsProgram } from "../../testing/files";
import { honestMail, phishingMail, prizeMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";

const world = useMailWorld();

async function connected(deliveries, clock?) {
  const address = world.newAddress();
  world.dovecot.deliver(address, deliveries);
  const server = await world.track(startServer({ "scan.watch": false }, clock));
  const client = await server.user();
  return { server, client, address, account: await client.connect(world.dovecot, address) };
}

const phishingAt = (...times) => times.map((receivedAt, index) => ({ bytes: phishingMail(index), receivedAt }));
const busyCells = async (client, query) =>
  (await client.get(`/api/heatmap?${query}`))
    .filter(({ threatCount }) => threatCount > 0)
    .map(({ timeSlot, threatCount }) => [timeSlot, threatCount]);

test("there is no score before the first scan, and a paused mailbox is not called protected", async () => {
  const { client, account } = await connected([honestMail(1)]);
  expect(await client.get("/api/dashboard/stats")).toMatchObject({
    securityScore: null,
    improvements: [],
    updatedAt: null,
  });
  await client.scan(account);
  expect(await client.get("/api/dashboard/stats")).toMatchObject({
    securityScore: 90,
    improvements: [{ id: "two_factor", points: 10 }],
  });
  await client.call("PATCH", `/api/email-accounts/${account.id}`, { isActive: false });
  expect(await client.get("/api/dashboard/stats")).toMatchObject({ securityScore: 65, protectedAccounts: 0 });
});

test("mail falls into the user's own hours and days on the night that the clocks go back", async () => {
  const times = ["2025-10-25T21:30Z", "2025-10-26T00:30Z", "2025-10-26T01:30Z", "2025-10-26T22:30Z"].map(Date.parse);
  let now = Date.parse("2025-10-26T12:00Z");
  const { client, account } = await connected(phishingAt(...times), () => now);
  await client.scan(account);
  expect(await busyCells(client, "timeRange=24h&timeZone=Europe/Berlin")).toEqual([
    ["2025-10-25T21:00:00.000Z", 1],
    ["2025-10-26T00:00:00.000Z", 1],
    ["2025-10-26T01:00:00.000Z", 1],
  ]);
  const { body: csv } = await client.request("GET", "/api/heatmap/export?timeRange=24h&timeZone=Europe/Berlin");
  expect(csv.match(/^2025-10-26 02:00.*/gm).map((row) => row.split(",").at(-1))).toEqual(["UTC+02:00", "UTC+01:00"]);

  now = Date.parse("2025-10-26T23:30Z");
  expect(await busyCells(client, "timeRange=30d&timeZone=Europe/Berlin")).toEqual([
    ["2025-10-24T22:00:00.000Z", 1],
    ["2025-10-25T22:00:00.000Z", 3],
  ]);
  expect((await busyCells(client, "timeRange=30d")).at(-1)).toEqual(["2025-10-26T00:00:00.000Z", 3]);
});

test("each type has its own risk, which the others neither raise nor dilute, and the export follows the filter", async () => {
  const receivedAt = Date.now() - HOUR;
  const malware = honestMail(1, { attachments: [{ name: "invoice.pdf.exe", content: windowsProgram() }] });
  const { client, account, address } = await connected([
    { bytes: malware, receivedAt },
    ...phishingAt(...Array(9).fill(receivedAt)),
  ]);
  await client.scan(account);
  const cell = (await client.get("/api/heatmap?timeRange=30d")).find(({ threatCount }) => threatCount > 0);
  const phishing = { critical: 80, high: 60 }[
    (await client.threats()).find(({ threatType }) => threatType === "phishing").threatLevel
  ];
  expect(cell).toMatchObject({ threatLevel: 98, typeRisks: { malware: 80, phishing: phishing + 16, spam: 0 } });
  const { body: csv } = await client.request("GET", "/api/heatmap/export?timeRange=30d&type=malware");
  expect(csv).toContain(`${address},80,1,0,1,0,0,UTC`);
});

test("a deleted threat stays in the history, and one marked safe leaves it", async () => {
  const { client, account } = await connected(
    phishingAt(...[HOUR, 2 * HOUR, 2 * DAY, 8 * DAY].map((age) => Date.now() - age)),
  );
  await client.scan(account);
  const [first, second] = await client.threats();
  await client.call("DELETE", `/api/threats/${first.id}`);
  await client.post(`/api/threats/${second.id}/safe`);
  expect(await client.get("/api/heatmap/summary")).toMatchObject({
    threatCount: 2,
    threatsBlocked: 1,
    riskTrend: 100,
    patterns: [],
  });
  expect(await client.get("/api/dashboard/stats")).toMatchObject({
    highRiskThreats: 2,
    last24h: { highRiskThreats: 0 },
  });
});

test("a breach lowers the score once and makes an insight, but is no mail in the heatmap", async () => {
  const { server, client, account } = await connected([honestMail(1)]);
  await client.scan(account);
  const breach = {
    type: "dark_web_exposure",
    level: "high",
    status: "open",
    score: 1,
    subject: "Example Shop breach",
    description: "Passwords leaked.",
  };
  const rest = {
    userId: 1,
    accountId: account.id,
    receivedAt: Date.now(),
    createdAt: Date.now(),
    senderEmail: "",
    senderName: "",
    signals: [],
    advice: [],
  };
  server.app.core.db
    .insert(threats)
    .values({ ...breach, ...rest })
    .run();
  expect(await client.get("/api/dashboard/stats")).toMatchObject({ securityScore: 85, highRiskThreats: 1 });
  expect((await client.get("/api/dashboard/insights"))[0]).toMatchObject({ kind: "breach", href: "/threats/1" });
  expect(await busyCells(client, "")).toEqual([]);
});

test("an outage leads the insights, and each insight ends when it is dealt with", async () => {
  const { server, client, account } = await connected([1, 2, 3].map((number) => phishingMail(number)));
  await client.scan(account);
  server.app.core.health.recordFailure(account.id, new MailError("wrong_password", "The password was refused."));
  const insights = await client.get("/api/dashboard/insights");
  expect(insights.map(({ kind }) => kind)).toEqual(["outage", "campaign", "scan"]);
  expect(insights[0].description).toContain("The password was refused.");

  const members = await client.get(`/api${insights[1].href}`);
  expect(members).toHaveLength(3);
  await client.post("/api/threats/bulk-delete", { threatIds: members.map(({ id }) => id) });
  await client.scan(account);
  expect((await client.get("/api/dashboard/insights")).map(({ kind }) => kind)).toEqual(["scan"]);
});

test("the sample's impersonated contact is an insight that leads to the message", async () => {
  const client = await (await world.track(startServer())).user();
  await client.scan(await client.post("/api/email-accounts/sample"));
  const insight = (await client.get("/api/dashboard/insights")).find(({ kind }) => kind === "impersonation");
  expect(insight.title).toBe(`Someone is posing as ${(await client.get(`/api${insight.href}`)).senderName}`);
});

test("another user sees none of it, and a bad range or zone is named", async () => {
  const { server, client, account } = await connected([phishingMail(1)]);
  await client.scan(account);
  const [[timeSlot]] = await busyCells(client, "");
  const cell = `/api/heatmap/emails?accountId=${account.id}&timeSlot=${timeSlot}`;
  expect(await client.get(cell)).toHaveLength(1);
  expect(await client.get(`${cell}&type=spam`)).toEqual([]);

  const other = await server.user("other@home.example", "member");
  expect((await other.request("GET", cell)).status).toBe(404);
  expect([await other.get("/api/heatmap"), await other.get("/api/dashboard/insights")]).toEqual([[], []]);
  expect(await other.get("/api/dashboard/stats")).toMatchObject({
    highRiskThreats: 0,
    last24h: { highRiskThreats: 0 },
  });
  expect((await client.request("GET", "/api/heatmap?timeZone=Mars/Olympus")).body.message).toContain(
    "must be a time zone",
  );
  expect((await client.request("GET", "/api/heatmap?timeRange=1y")).body.message).toContain("30d");
});

test("old threats barely move the score, and each step leads to as many threats as it names", async () => {
  const { client, account } = await connected([
    ...Array.from({ length: 30 }, (_, number) => ({ bytes: prizeMail(number), receivedAt: Date.now() - 40 * DAY })),
    { bytes: prizeMail(30), receivedAt: Date.now() - 20 * DAY },
  ]);
  await client.scan(account);
  const { improvements, criticalThreats } = await client.get("/api/dashboard/stats");
  expect(criticalThreats).toBe(0);
  expect(improvements.find(({ id }) => id === "old")).toMatchObject({ title: "Clean up 30 older threats", points: 1 });
  const recent = improvements.filter(({ href }) => href.startsWith("/threats"));
  expect(recent).toMatchObject([{ title: expect.stringContaining(" 1 recent ") }]);
  expect(await client.get(`/api${recent[0].href}`)).toHaveLength(1);
});
