import { expect, test } from "bun:test";
import { MailError } from "../../adapters/mail-source";
import { MINUTE } from "../../platform/clock";
import { eventually } from "../../testing/eventually";
import { honestMail, missedPhish, phishingMail, prizeMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";
import { startSmtpSink } from "../../testing/smtp-sink";

const world = useMailWorld();

/** Two mailboxes, connected in February 2026 by a clock that the test moves. */
async function office(settings = {}) {
  const time = { offset: 0 };
  const jumpTo = (moment) => {
    time.offset = new Date(moment).getTime() - Date.now();
  };
  jumpTo("2026-02-10T12:00Z");
  const clock = () => Date.now() + time.offset;
  const server = await world.track(startServer({ "scan.watch": false, ...settings }, clock));
  const client = await server.user();
  const ann = await client.connect(world.dovecot, world.newAddress());
  const bob = await client.connect(world.dovecot, world.newAddress(), { ownerName: "Bob" });
  for (const account of [ann, bob]) await client.scan(account);
  const at = (moment) => {
    jumpTo(moment);
    return client.signIn("admin@home.example");
  };
  const receive = (account, moment, ...mail) => {
    world.dovecot.deliver(
      account.email,
      mail.map((bytes) => ({ bytes, receivedAt: new Date(moment) })),
    );
    return client.scan(account);
  };
  const restart = async (moment) => {
    await server.halt();
    jumpTo(moment);
    await server.start();
    await client.signIn("admin@home.example");
  };
  const report = (query = "month=2026-03") => client.get(`/api/monthly-report?${query}`);
  return { server, client, ann, bob, at, jumpTo, receive, restart, report };
}

test("each message of the month counts once, by what became of it", async () => {
  const { server, client, ann, bob, at, receive, report } = await office();
  await at("2026-04-02T12:00Z");
  await receive(ann, "2026-03-05T10:00Z", honestMail(1), honestMail(2), phishingMail(1));
  await receive(bob, "2026-03-06T10:00Z", ...[2, 3, 4, 5, 6].map((n) => phishingMail(n)), missedPhish("Bob"));
  await receive(bob, "2026-04-01T10:00Z", prizeMail(1));
  const act = async (number, action) => {
    const threat = (await client.threats()).find(({ emailSubject }) => emailSubject.includes(`case ${number}`));
    return client.post(`/api/threats/${threat.id}/${action}`);
  };
  await act(2, "quarantine");
  await act(3, "quarantine");
  await act(3, "restore");
  await act(4, "report");
  const [missed] = await client.get("/api/messages?q=seating");
  const { batchId } = await client.post("/api/messages/bulk", { action: "quarantine", messageIds: [missed.id] });
  await act(5, "safe");

  const march = await report();
  expect(march).toMatchObject({
    totals: { scanned: 9, notFullyScanned: 0, caught: 4, stillOpen: 3, released: 2, missed: 1 },
    caughtByLevel: { critical: 4, high: 0, medium: 0, low: 0 },
    caughtByType: { phishing: 4 },
    mailboxes: [
      { email: bob.email, ownerName: "Bob", scanned: 6, caught: 3, released: 2, missed: 1 },
      { email: ann.email, scanned: 3, caught: 1, released: 0, missed: 0 },
    ],
    ...{ outages: [], coversOutages: true, caveats: [] },
  });
  expect((await report("")).month).toBe("2026-03");

  await client.post("/api/actions/undo", { batchId });
  expect((await report()).totals).toMatchObject({ caught: 4, missed: 0 });
  const stranger = await server.user("other@home.example");
  expect(await stranger.get("/api/monthly-report")).toMatchObject({ totals: { scanned: 0 }, mailboxes: [] });
});

test("a month begins and ends by the stated time zone, also across a change of the clocks", async () => {
  const { client, ann, at, receive, report } = await office();
  await at("2026-04-02T12:00Z");
  await receive(ann, "2026-02-28T23:00Z", honestMail(1));
  await receive(ann, "2026-03-31T22:00Z", honestMail(2), honestMail(3));
  expect(await report("month=2026-03&timeZone=Europe/Berlin")).toMatchObject({
    ...{ timeZone: "Europe/Berlin", from: "2026-02-28T23:00:00.000Z", until: "2026-03-31T22:00:00.000Z" },
    totals: { scanned: 1 },
  });
  expect(await report()).toMatchObject({ timeZone: "UTC", totals: { scanned: 2 } });

  for (const [query, cause] of [
    ["month=2026-13", "such as 2026-03"],
    ["month=March", "such as 2026-03"],
    ["month=2026-05", "May 2026 has not begun"],
    ["timeZone=Mars/Olympus", "time zone"],
  ]) {
    const { status, body } = await client.request("GET", `/api/monthly-report?${query}`);
    expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
  }
});

test("a month says why it is incomplete", async () => {
  const { client, ann, bob, at, report } = await office({ "retention.log_days": 60 });
  await at("2026-03-20T12:00Z");
  for (const account of [ann, bob]) await client.scan(account);
  expect(await report("month=2026-02")).toMatchObject({
    coversOutages: false,
    caveats: [
      "Outages have been recorded only since February 10, 2026.",
      expect.stringMatching(`^Connected after the month began.*: ${ann.email}, ${bob.email}.$`),
    ],
  });
  await client.call("PATCH", `/api/email-accounts/${bob.id}`, { isActive: false });
  const paused = expect.stringMatching(`^Not checked up to the end.*: ${bob.email}.$`);
  expect((await report()).caveats).toEqual(["The month is not over.", paused]);
  await at("2026-05-10T12:00Z");
  await client.scan(ann);
  expect(await report()).toMatchObject({
    coversOutages: false,
    caveats: [expect.stringContaining("removed after 60 days"), paused],
  });
});

test("outages of a mailbox and of the server are kept, and count as far as they lie in the month", async () => {
  const { server, ann, bob, at, jumpTo, restart, report } = await office();
  const fail = ({ id }, moment) => {
    for (const wait of [0, 10 * MINUTE]) {
      jumpTo(Date.parse(moment) + wait);
      server.app.core.health.recordFailure(id, new MailError("timeout", "No answer."));
    }
  };
  fail(ann, "2026-02-28T22:00Z");
  jumpTo("2026-03-01T03:00Z");
  server.app.core.health.recordSuccess(ann.id);
  // Too short to be an outage.
  server.app.core.health.recordFailure(bob.id, new MailError("timeout", "No answer."));
  server.app.core.health.recordSuccess(bob.id);
  await restart("2026-03-01T03:01Z");

  jumpTo("2026-03-10T00:00Z");
  await restart("2026-03-12T00:00Z");
  await server.app.core.queue.stop();
  fail(bob, "2026-03-31T23:00Z");
  await at("2026-04-01T05:00Z");
  const hours = ({ outages }) =>
    outages.map((one) => [one.email, Math.round(one.seconds / 3600), one.endedAt !== null]);
  expect(hours(await report())).toEqual([
    [ann.email, 3, true],
    [null, 48, true],
    [bob.email, 1, false],
  ]);
  expect(hours(await report("month=2026-02"))).toEqual([[ann.email, 2, true]]);
  expect(hours(await report("month=2026-04"))).toEqual([[bob.email, 5, false]]);
});

test("after a crash, the time off is an upper bound", async () => {
  const { server, jumpTo, restart, report } = await office();
  const { db } = server.app.core;
  // As in a crash, the stop is never noted.
  db.$client.run("create temp trigger crash before update on uptime begin select raise(ignore); end");
  jumpTo("2026-02-11T00:00Z");
  await restart("2026-02-11T12:00Z");
  const { outages } = await report("month=2026-02");
  expect(outages).toMatchObject([{ email: null, isUpperBound: true }]);
  expect(Math.round(outages[0].seconds / 3600)).toBe(24);
});

test("it is mailed once after the month ends, also by a server that was off, with the channel's mailboxes", async () => {
  const sink = await world.track(startSmtpSink());
  const { server, client, ann, bob, at, receive, restart } = await office(sink.settings);
  await at("2026-03-20T12:00Z");
  await receive(ann, "2026-03-05T10:00Z", honestMail(1), phishingMail(1));
  await receive(bob, "2026-03-05T10:00Z", phishingMail(2), phishingMail(3));
  const subscribe = (address, choices) =>
    client.post("/api/alerts/channels", { kind: "email", name: address, address, threatLevel: null, ...choices });
  await subscribe("ann@work.example", { sendsReport: true, accountIds: [ann.id] });
  await subscribe("nobody@work.example", {});

  await restart("2026-04-03T12:00Z");
  await at("2026-04-03T12:16Z");
  server.app.alerts.dispatcher.wakeAll();
  const { subject, text } = await sink.next("ann@work.example");
  expect(subject).toStartWith("Inboxmoat: Report for March 2026");
  expect(text).toContain(`by the time zone ${Temporal.Now.timeZoneId()}`);
  expect(text).toContain("Scanned: 2\nCaught: 1 (1 still open)\nReleased: 0\nMissed, as far as reported: 0");
  expect(text).toContain(`Most targeted:\n${ann.email}: 1 caught, 0 missed`);
  expect(text).toContain("1 outage:\nMarch 20, 1");
  expect(text).not.toContain(bob.email);

  const deliveries = () => client.get("/api/alerts/deliveries");
  await eventually(async () => (await deliveries())[0].state === "sent");
  // As if the server had died before it noted the run.
  server.app.core.db.$client.run("update job_runs set last_run_at = 0 where name = 'monthly report'");
  await restart("2026-04-04T12:00Z");
  expect(await deliveries()).toMatchObject([{ event: "report.monthly", state: "sent" }]);
});
