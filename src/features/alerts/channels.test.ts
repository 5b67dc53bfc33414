import { afterEach, expect, test } from "bun:test";
import { createHmac } from "node:crypto";
import { DAY, SECOND } from "../../platform/clock";
import { threats } from "../../platform/database/schema/threats";
import { RECEIVER_TOKEN, startAlertReceiver } from "../../testing/alert-receiver";
import { eventually } from "../../testing/eventually";
import { startServer } from "../../testing/server";
import { faultReply, RATE_LIMIT_SECONDS, SERVICE_FAULTS } from "../../testing/service-faults";
import { startSmtpSink } from "../../testing/smtp-sink";

const CHANNELS = "/api/alerts/channels";
const started = [];
afterEach(async () => {
  for (const thing of started.splice(0)) await thing.stop();
});

async function setUp(settings = {}) {
  const time = { now: Date.now() };
  const server = await startServer({ "auth.session_idle_hours": 1000, ...settings }, () => time.now);
  const receiver = await startAlertReceiver();
  started.push(server, receiver);
  const client = await server.user();
  const user = await client.get("/api/auth/user");
  const account = server.app.core.accounts.add({ userId: user.id, provider: "imap", email: "me@home.example" });
  return {
    ...{ time, server, receiver, client },
    sendTest: ({ id }) => client.request("POST", `${CHANNELS}/${id}/test`),
    breakDown: () => server.app.core.events.emit("account.down", { account, reason: "The server is gone." }),
    recover: () =>
      server.app.core.events.emit("account.recovered", {
        account,
        failureCode: null,
        since: 0,
        reason: "The server is gone.",
      }),
    states: async () => (await client.get("/api/alerts/deliveries")).map(({ state }) => state).reverse(),
    findThreat() {
      const { db, events } = server.app.core;
      const texts = { senderEmail: "", senderName: "", subject: "", description: "", signals: [], advice: [] };
      const verdict = { status: "open", level: "high", type: "phishing", score: 1, isNewMail: true };
      const row = { ...texts, ...verdict, userId: user.id, accountId: account.id, receivedAt: 0, createdAt: 0 };
      events.emit("threats.found", { account, threats: db.insert(threats).values(row).returning().all() });
    },
    failedAttempts: (count) =>
      eventually(async () => {
        const [[delivery], [channel]] = [await client.get("/api/alerts/deliveries"), await client.get(CHANNELS)];
        return delivery.attempts === count && Date.parse(channel.failure?.at) === time.now && channel;
      }),
    pass(milliseconds) {
      time.now += milliseconds;
      server.app.alerts.dispatcher.wakeAll();
    },
  };
}

test("each service accepts a test in its own format, and no address or token is ever shown or stored in clear", async () => {
  const { server, receiver, client, sendTest } = await setUp({ "server.public_url": "https://moat.example" });
  const sent = {};
  for (const kind of ["ntfy", "gotify", "slack", "discord", "apprise", "webhook"]) {
    expect((await sendTest(await receiver.subscribe(client, kind))).status).toBe(200);
    sent[kind] = await receiver.next();
  }
  expect(sent.ntfy.json).toMatchObject({ topic: "secret-topic", click: "https://moat.example/settings/alerts" });
  expect(sent.slack.json.unfurl_links).toBe(false);
  expect(sent.discord.json).toMatchObject({ allowed_mentions: { parse: [] }, flags: 4 });
  const { headers, raw } = sent.webhook;
  const signature = createHmac("sha256", RECEIVER_TOKEN).update(`${headers.get("x-inboxmoat-timestamp")}.${raw}`);
  expect(headers.get("x-inboxmoat-signature")).toBe(`sha256=${signature.digest("hex")}`);

  const channels = await client.get(CHANNELS);
  expect(channels.map(({ lastSuccessAt, failure }) => lastSuccessAt && !failure)).toEqual(Array(6).fill(true));
  const stored = server.app.core.db.$client.serialize().toString("latin1");
  expect(JSON.stringify(channels) + stored).not.toMatch(new RegExp(`secret-(topic|path|key)|${RECEIVER_TOKEN}`));
});

test("a test reports a wrong token, a wrong address and every fault of the service, and quotes no secret", async () => {
  const { receiver, client, sendTest } = await setUp({ "alerts.timeout_seconds": 2 });
  const failure = async (kind, changes) =>
    (await sendTest(await receiver.subscribe(client, kind, changes))).body.message;
  expect(await failure("gotify", { token: "wrong" })).toContain("Check the address and the token");
  expect(await failure("apprise", { address: `${receiver.url}/notify/other` })).toContain("no configuration");
  expect(await failure("slack", { address: `${receiver.url}/secret-typo` })).toBe(
    "Slack answered with status 404. Check the address.",
  );
  const channel = await receiver.subscribe(client, "ntfy");
  for (const fault of SERVICE_FAULTS) {
    receiver.interfere = () => faultReply(fault, '{"id":');
    expect([fault, (await sendTest(channel)).status]).toEqual([fault, 400]);
  }
  expect((await client.get(CHANNELS)).at(-1)).toMatchObject({
    failure: { reason: "ntfy did not answer within 2 s." },
    waitingAlerts: 0,
  });
});

test("a channel that cannot work is refused with the reason", async () => {
  const { receiver, client } = await setUp();
  const refusal = async (draft) => (await client.request("POST", CHANNELS, draft)).body.message;
  expect(await refusal({ kind: "email", name: "Mail", address: "me@home.example" })).toContain("smtp.host");
  expect(await refusal({ ...receiver.draft("slack"), address: "hooks" })).toContain("must start with http");
  expect(await refusal({ ...receiver.draft("ntfy"), address: receiver.url })).toContain("topic");
  expect(await refusal({ ...receiver.draft("webhook"), token: "short" })).toContain("16 characters");
  expect(await refusal({ ...receiver.draft("gotify"), token: "one\ntwo" })).toContain("line break");
  expect(await client.get(CHANNELS)).toEqual([]);
});

test("a member reaches neither a private address, when saving or sending, nor another user's channel", async () => {
  const { server, receiver, client, sendTest } = await setUp();
  const member = await server.user("member@home.example", "member");
  expect((await member.request("POST", CHANNELS, receiver.draft("webhook"))).status).toBe(403);
  const channel = await receiver.subscribe(client);
  const path = `${CHANNELS}/${channel.id}`;
  for (const call of [
    ["POST", `${path}/test`],
    ["POST", `${path}/retry`],
    ["PATCH", path, { name: "Mine" }],
    ["DELETE", path],
  ])
    expect((await member.request(...call)).status).toBe(404);

  server.app.core.db.$client.run("update users set role = 'member'");
  expect((await sendTest(channel)).body.message).toContain("network.allowed_private");
  expect(receiver.received).toEqual([]);
});

test("an edit keeps the stored address, and a new address does not inherit the token", async () => {
  const { receiver, client, sendTest } = await setUp();
  const channel = await receiver.subscribe(client, "ntfy", { sendsDigest: true });
  const edit = (changes) => client.call("PATCH", `${CHANNELS}/${channel.id}`, changes);
  expect(await edit({ threatLevel: null })).toMatchObject({ threatLevel: null, sendsDigest: true });
  expect((await sendTest(channel)).status).toBe(200);
  expect(await edit({ address: `${receiver.url}/ntfy/other` })).toMatchObject({ lastSuccessAt: null });
  await sendTest(channel);
  expect(receiver.received.at(-1).headers.get("authorization")).toBeNull();
});

test("a failed alert is retried with backoff, honours Retry-After, and survives a restart", async () => {
  const { time, server, receiver, client, breakDown, failedAttempts, pass } = await setUp();
  await receiver.subscribe(client);
  receiver.interfere = () => faultReply("outage", "");
  breakDown();
  const waitAfter = async (attempts) => Date.parse((await failedAttempts(attempts)).nextAttemptAt) - time.now;
  expect(await waitAfter(1)).toBeWithin(1.5 * SECOND, 2 * SECOND + 1);
  pass(2 * SECOND);
  expect(await waitAfter(2)).toBeWithin(3 * SECOND, 4 * SECOND + 1);
  receiver.interfere = () => faultReply("rate_limit", "");
  pass(4 * SECOND);
  expect(await waitAfter(3)).toBe(RATE_LIMIT_SECONDS * SECOND);

  await server.halt();
  receiver.interfere = null;
  time.now += RATE_LIMIT_SECONDS * SECOND;
  await server.start();
  await eventually(async () => (await client.get(CHANNELS))[0].lastSuccessAt);
  expect(receiver.received.map(({ json }) => json.id)).toEqual(Array(4).fill(receiver.received[0].json.id));
  expect(await client.get(CHANNELS)).toMatchObject([{ failure: null, waitingAlerts: 0 }]);
});

test("an alert is given up after two days, and forgotten after thirty", async () => {
  const { time, server, receiver, client, breakDown, failedAttempts, pass } = await setUp();
  await receiver.subscribe(client);
  receiver.interfere = () => faultReply("outage", "");
  breakDown();
  await failedAttempts(1);
  pass(2 * DAY);
  expect(await failedAttempts(2)).toMatchObject({ waitingAlerts: 0 });
  expect(await client.get("/api/alerts/deliveries")).toMatchObject([{ state: "failed" }]);
  await server.halt();
  time.now += 29 * DAY;
  await server.start();
  await client.signIn("admin@home.example");
  expect(await client.get("/api/alerts/deliveries")).toEqual([]);
});

test("a channel that hangs delays no other, nor a shutdown, and one that is off gets nothing", async () => {
  const { server, receiver, client, breakDown } = await setUp({ "alerts.timeout_seconds": 120 });
  const hanging = await startAlertReceiver();
  started.push(hanging);
  hanging.interfere = () => faultReply("hang", "");
  await hanging.subscribe(client);
  await receiver.subscribe(client, "slack", { isEnabled: false });
  await receiver.subscribe(client, "gotify", { sendsProblems: false });
  await receiver.subscribe(client);
  breakDown();
  await hanging.next();
  await eventually(async () => (await client.get(CHANNELS))[3].lastSuccessAt);
  expect(receiver.received).toHaveLength(1);

  await server.halt();
  hanging.interfere = null;
  await server.start();
  expect((await hanging.next()).json.event).toBe("account.down");
});

test("a lone threat leaves within a fraction of a second, and the rest of a wave in one alert", async () => {
  const { receiver, client, findThreat, pass } = await setUp();
  await receiver.subscribe(client);
  findThreat();
  pass(300);
  expect((await receiver.next()).json.counts.total).toBe(1);
  for (let instalment = 0; instalment < 8; instalment++) {
    findThreat();
    pass(500);
    await client.get(CHANNELS);
  }
  pass(500);
  expect((await receiver.next()).json.counts.total).toBe(8);
  pass(SECOND);
  findThreat();
  pass(300);
  expect((await receiver.next()).json.counts.total).toBe(1);
});

async function setUpMail(settings = {}) {
  const sink = await startSmtpSink();
  const world = await setUp({ ...sink.settings, ...settings });
  started.push(sink);
  await world.client.post(CHANNELS, { kind: "email", name: "Mail", address: "me@home.example" });
  return { ...world, sink };
}

test("an email that the relay rejects for good is given up, and the next one leaves at once", async () => {
  const { sink, client, breakDown, recover, states } = await setUpMail();
  sink.rejection = (subject) => (subject.includes("stopped working") ? 554 : undefined);
  breakDown();
  recover();
  expect((await sink.next("me@home.example")).subject).toContain("working again");
  expect((await client.get("/api/alerts/deliveries"))[1]).toMatchObject({
    state: "failed",
    attempts: 1,
    error: expect.stringContaining("554"),
  });

  sink.rejection = () => 550;
  breakDown();
  await eventually(async () => String(await states()) === "failed,sent,failed");
});

test.each([451, 530])("an email that is refused with %d is kept for another try", async (status) => {
  const { sink, breakDown, failedAttempts, pass } = await setUpMail();
  sink.rejection = () => status;
  breakDown();
  expect(await failedAttempts(1)).toMatchObject({ waitingAlerts: 1 });
  sink.rejection = () => undefined;
  pass(2 * SECOND);
  const { subject, parsed } = await sink.next("me@home.example");
  expect(parsed.messageId).toBe(`<${subject.match(/ref (\w+)/)[1]}@home.example>`);
});

test("a relay that is slow to confirm gets one copy, and delays no shutdown", async () => {
  const { sink, server, client, breakDown, states } = await setUpMail({ "alerts.timeout_seconds": 1 });
  const confirmed = Promise.withResolvers();
  sink.confirmation = confirmed.promise;
  breakDown();
  await sink.next("me@home.example");
  await Bun.sleep(1500);
  confirmed.resolve();
  await eventually(async () => String(await states()) === "sent");
  expect([sink.received.length, (await client.get("/api/alerts/deliveries"))[0].attempts]).toEqual([1, 1]);

  sink.confirmation = new Promise(() => undefined);
  breakDown();
  await sink.next("me@home.example");
  await server.halt();
});

test("failed tests delay no alert", async () => {
  const { receiver, client, sendTest, breakDown } = await setUp();
  const channel = await receiver.subscribe(client);
  for (const fault of ["outage", "outage", "rate_limit"]) {
    receiver.interfere = () => faultReply(fault, "");
    expect((await sendTest(channel)).status).toBe(400);
  }
  receiver.interfere = null;
  // The clock stands still, so any wait would last for ever.
  breakDown();
  expect((await eventually(() => receiver.received[3])).json.event).toBe("account.down");
});

test("failed tests neither lengthen a waiting alert's wait nor push it off the list", async () => {
  const { receiver, client, sendTest, breakDown, failedAttempts, states } = await setUp();
  const channel = await receiver.subscribe(client);
  receiver.interfere = () => faultReply("outage", "");
  breakDown();
  const { nextAttemptAt } = await failedAttempts(1);
  for (let press = 0; press < 20; press++) await sendTest(channel);
  expect(await client.get(CHANNELS)).toMatchObject([{ nextAttemptAt }]);
  expect(await states()).toEqual(["waiting", ...Array(20).fill("failed")]);
});

test("Retry Now sends what waits, without waiting", async () => {
  const { receiver, client, breakDown, failedAttempts, states } = await setUp();
  const { id } = await receiver.subscribe(client);
  receiver.interfere = () => faultReply("rate_limit", "");
  breakDown();
  await failedAttempts(1);
  receiver.interfere = null;
  expect(await client.post(`${CHANNELS}/${id}/retry`)).toEqual({ message: "Trying 1 alert again now." });
  await eventually(async () => String(await states()) === "sent");
});

test("a channel that is switched off keeps its queue, and sends it once it is on again", async () => {
  const { receiver, client, breakDown, failedAttempts, pass, states } = await setUp();
  const { id } = await receiver.subscribe(client);
  const turn = (isEnabled) => client.call("PATCH", `${CHANNELS}/${id}`, { isEnabled });
  receiver.interfere = () => faultReply("outage", "");
  breakDown();
  await failedAttempts(1);
  expect(await turn(false)).toMatchObject({ waitingAlerts: 1, nextAttemptAt: null });
  receiver.interfere = null;
  pass(2 * SECOND);
  expect((await client.request("POST", `${CHANNELS}/${id}/retry`)).status).toBe(409);
  expect([await states(), receiver.received.length]).toEqual([["waiting"], 1]);
  await turn(true);
  await eventually(async () => String(await states()) === "sent");
});

test("a waiting alert whose threat is deleted stays in the list, and says why it was not sent", async () => {
  const { receiver, client, findThreat, pass, states } = await setUp();
  await receiver.subscribe(client);
  findThreat();
  await client.call("DELETE", `/api/threats/${(await client.threats())[0].id}`);
  pass(SECOND);
  await eventually(async () => String(await states()) === "withdrawn");
  expect((await client.get("/api/alerts/deliveries"))[0].error).toContain("dealt with");
  expect(receiver.received).toEqual([]);
});
