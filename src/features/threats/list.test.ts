import { expect, test } from "bun:test";
import { DAY } from "../../platform/clock";
import { unrelatedPhishing } from "../../testing/guarded-mailbox";
import { useGuardedWorld } from "../../testing/guarded-world";
import { honestMail, phishingMail } from "../../testing/mail";

const world = useGuardedWorld();
const on = (day, bytes) => ({ bytes, receivedAt: Date.parse(`2026-03-${day}T12:00Z`) });
const lines = async (path, client = world.admin) => (await client.request("GET", path)).body.trim().split("\r\n");

test("dates include both of their days, and a moment is exact", async () => {
  const { threats } = await world.guard([10, 11, 12].map((day) => on(day, unrelatedPhishing(day))));
  const days = async (query) => (await world.admin.threats(query)).map(({ emailData }) => emailData.date.slice(8, 10));
  expect(threats).toHaveLength(3);
  expect(await days("since=2026-03-11")).toEqual(["12", "11"]);
  expect(await days("until=2026-03-11&sort=oldest")).toEqual(["10", "11"]);
  expect(await days("since=2026-03-10T14:00:00%2B02:00&until=2026-03-11T12:00:00Z")).toEqual(["10"]);
  expect((await world.admin.request("GET", "/api/threats?since=2026-02-30")).body.message).toContain("since");
});

test("each order holds across pages, and the summary agrees with every filter", async () => {
  const client = await world.server.user("sorter@home.example", "member");
  await client.scan(await client.post("/api/email-accounts/sample"));
  const paged = async (sort) => [
    ...(await client.threats(`sort=${sort}&limit=10`)),
    ...(await client.threats(`sort=${sort}&offset=10`)),
  ];
  const rank = ({ threatLevel }) => ["critical", "high", "medium", "low"].indexOf(threatLevel);
  for (const [sort, key] of [
    ["severity", rank],
    ["least_certain", ({ aiConfidence }) => Number(aiConfidence)],
    ["most_certain", ({ aiConfidence }) => -aiConfidence],
  ]) {
    const keys = (await paged(sort)).map(key);
    expect(new Set(keys).size).toBeGreaterThan(2);
    expect(keys).toEqual(keys.toSorted((a, b) => a - b));
  }

  const [first] = await client.threats("level=high");
  await client.post(`/api/threats/${first.id}/quarantine`);
  const [summary, stats] = [await client.get("/api/threats/summary"), await client.get("/api/dashboard/stats")];
  const open = async (level) => (await client.threats(`status=open&level=${level}`)).length;
  const [critical, high, medium, low] = await Promise.all(["critical", "high", "medium", "low"].map(open));
  expect(summary).toMatchObject({ open: { critical, high, medium, low }, quarantined: { high: 1, low: 0 } });
  expect(summary.actions).toMatchObject({ quarantine: summary.total - 1, restore: 1, delete: summary.total });
  expect(stats).toMatchObject({ criticalThreats: critical, highThreats: high, highRiskThreats: critical + high });
});

test("an export holds the whole view, keeps a sender's formula inert, and is the owner's alone", async () => {
  const subject = '=HYPERLINK("http://x.test"), now';
  const { mailbox } = await world.guard([on(10, phishingMail(1, { subject })), on(12, phishingMail(2))]);
  const [header, ...rows] = await lines("/api/threats/export?sort=oldest");
  expect(header).toContain("received,mailbox,status,level");
  expect(rows).toHaveLength(2);
  expect(rows[0]).toContain(`2026-03-10T12:00:00.000Z,${mailbox.account.email},open,`);
  expect(rows[0]).toContain(`,"'=HYPERLINK(""http://x.test""), now",`);
  expect(await lines("/api/threats/export?since=2026-03-11")).toHaveLength(2);

  const other = await world.server.user("exporter@home.example", "member");
  for (const path of ["export", "indicators"])
    expect(await lines(`/api/threats/${path}?accountId=${mailbox.account.id}`, other)).toHaveLength(1);
});

test("indicators are listed once, without the imitated brand, a shortener or what is marked as safe", async () => {
  const html = ["login.paypa1-secure.test", "www.paypal.com", "bit.ly"]
    .map((host) => `<a href="https://${host}/verify">Verify your account and password within 24 hours</a>`)
    .join(" ");
  const { mailbox, threats } = await world.guard([
    on(10, phishingMail(1, { html })),
    on(12, phishingMail(2, { html })),
    on(13, unrelatedPhishing(3)),
  ]);
  await mailbox.act(
    "safe",
    threats.find(({ senderEmail }) => senderEmail.includes("paypa1-3")),
  );
  const seen = `2,${threats[0].threatLevel},2026-03-10T12:00:00.000Z,2026-03-12T12:00:00.000Z`;
  expect((await lines("/api/threats/indicators?status=all")).slice(1)).toEqual([
    `sender,service@paypa1-secure.test,${seen}`,
    `link_host,login.paypa1-secure.test,${seen}`,
  ]);
});

test("a reported or safe threat says so, and names the action that turns it back", async () => {
  const { mailbox, threat } = await world.guard([phishingMail(1)]);
  const now = () => world.admin.get(`/api/threats/${threat.id}`);
  const report = await world.admin.post(`/api/threats/${threat.id}/report`);
  expect(await now()).toMatchObject({ isReported: true, decisionActionId: report.actionId });
  const safe = (await mailbox.act("safe", threat)).body;
  expect(await now()).toMatchObject({ status: "safe", isReported: false, decisionActionId: safe.actionId });
  await mailbox.undo(safe.actionId);
  await mailbox.undo((await now()).decisionActionId);
  expect(await now()).toMatchObject({ status: "open", isReported: false, decisionActionId: null });
});

test("a threat's second copy is no safe email, in a first scan, a repeated one or a sync", async () => {
  const twice = (bytes) => [bytes, { bytes, folder: "Work" }];
  const { mailbox } = await world.guard([...twice(phishingMail(1)), honestMail(1)]);
  const counts = { scannedEmails: 3, threatsFound: 1, safeEmails: 1 };
  await world.admin.scan(mailbox.account);
  mailbox.deliver([...twice(phishingMail(2)), honestMail(2)]);
  await mailbox.sync();
  expect(await world.admin.get("/api/scans")).toMatchObject([counts, counts, counts]);
});

test("the sample leaves every figure once a real mailbox is connected, and is still listed when asked for", async () => {
  const { admin } = world;
  const figures = () =>
    Promise.all(
      [
        "dashboard/stats",
        "dashboard/insights",
        "dashboard/trend",
        "heatmap/summary",
        "campaigns",
        "threats/summary?scope=counted",
      ].map((path) => admin.get(`/api/${path}`)),
    );
  await world.guard([{ bytes: phishingMail(1), receivedAt: Date.now() - 2 * DAY }]);
  const before = await figures();
  const sample = await admin.post("/api/email-accounts/sample");
  await admin.scan(sample);
  expect(await figures()).toEqual(before);
  expect((await admin.threats(`accountId=${sample.id}`)).length).toBeGreaterThan(20);
  await admin.call("DELETE", `/api/email-accounts/${sample.id}`);
});
