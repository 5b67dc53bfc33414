import { expect, test } from "bun:test";
import { QUARANTINE_NAME } from "../../mailbox/folders";
import { DAY } from "../../platform/clock";
import { startAlertReceiver } from "../../testing/alert-receiver";
import { startBinary } from "../../testing/binary";
import { eventually } from "../../testing/eventually";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";
import { startSmtpSink } from "../../testing/smtp-sink";
import { HIBP_KEY, startHibpDouble } from "../../testing/web-double";

const world = useMailWorld();
const phishingWave = (count, from = 1) => Array.from({ length: count }, (_, index) => phishingMail(from + index));

async function watchedAccount(starting) {
  const address = world.newAddress();
  world.dovecot.deliver(address, honestMail(1));
  const server = await world.track(starting);
  const receiver = await world.track(startAlertReceiver());
  const client = await server.user();
  const { account, proxy } = await world.connectByProxy(client, address);
  await client.scan(account);
  await eventually(async () => (await client.account(account)).isWatching);
  return {
    ...{ address, server, receiver, client, account, proxy },
    deliver: (mail) => world.dovecot.deliver(address, mail),
    quarantineHigh: () => client.call("PUT", `/api/email-accounts/${account.id}/policy`, { quarantineLevel: "high" }),
    queued: async () => (await client.get("/api/alerts/deliveries")).map(({ event }) => event).reverse(),
  };
}

test("a delivered phishing message is quarantined, and its alert says so", async () => {
  const { address, receiver, client, proxy, deliver, quarantineHigh, queued } = await watchedAccount(startBinary());
  await receiver.subscribe(client);
  deliver(phishingMail(1));
  expect((await receiver.next()).json.text).toContain("has not been quarantined");

  await quarantineHigh();
  // The move now takes longer than an alert gathers.
  proxy.roundTripMs = 100;
  deliver(phishingMail(2));
  const { json, raw } = await receiver.next();
  expect(json).toMatchObject({ event: "threats.new", threats: [{ threatType: "phishing", status: "quarantined" }] });
  expect(json.text).toContain("It was quarantined.");
  expect(json.text).toContain("service[at]paypa1-secure[.]test");
  expect(raw).not.toMatch(/paypa1-secure\.test|paypal\.com/);
  const { INBOX, [QUARANTINE_NAME]: quarantine } = await world.dovecot.snapshot(address);
  expect([INBOX.length, quarantine.length]).toEqual([2, 1]);
  expect(await queued()).toEqual(["threats.new", "threats.new"]);
});

test("an outage raises one alert, also across a restart, and its end another", async () => {
  const starting = startBinary({ "scan.outage_seconds": 0, "scan.schedule": "* * * * * *" });
  const { server, receiver, client, proxy, queued } = await watchedAccount(starting);
  await receiver.subscribe(client);
  const moreAttempts = (before = proxy.totalConnections()) => eventually(() => proxy.totalConnections() > before + 3);
  await world.dovecot.kill();
  expect((await receiver.next()).json.text).toContain("New mail is not being checked.");
  await moreAttempts();
  await server.halt();
  await server.start();
  await moreAttempts();
  await world.dovecot.start();
  expect((await receiver.next()).json.event).toBe("account.recovered");
  expect(await queued()).toEqual(["account.down", "account.recovered"]);
  expect(server.output).not.toContain("secret-path");
});

test("a burst makes one alert, a paused policy another, and a channel can keep the mail's words out", async () => {
  const { receiver, client, account, deliver, quarantineHigh, queued } = await watchedAccount(startServer());
  await client.call("PATCH", `/api/email-accounts/${account.id}`, { watch: false });
  await eventually(async () => !(await client.account(account)).isWatching);
  await receiver.subscribe(client, "webhook", { quotesMail: false });
  await quarantineHigh();
  deliver(phishingWave(30));
  await client.scan(account);
  const alerts = [await receiver.next(), await receiver.next()];
  expect((await queued()).sort()).toEqual(["policy.paused", "threats.new"]);
  const burst = alerts.find(({ json }) => json.event === "threats.new");
  // The scan may store the wave in several batches, and the brake lets the first 25 pass.
  const quarantined = (await client.threats("status=quarantined")).length;
  expect(quarantined).toBeLessThanOrEqual(25);
  expect(burst.json).toMatchObject({ title: "Inboxmoat: 30 new threats", counts: { total: 30, quarantined } });
  expect(burst.raw).not.toMatch(/paypa|limited/i);
});

test("a first scan makes one summary, later finds in history another, and the sample none", async () => {
  const address = world.newAddress();
  const old = (number) => ({ bytes: honestMail(number), receivedAt: Date.now() - 30 * DAY });
  world.dovecot.deliver(address, [...phishingWave(120), old(1), old(2)]);
  const client = await (await world.track(startServer({ "scan.watch": false }))).user();
  const receiver = await world.track(startAlertReceiver());
  await receiver.subscribe(client, "webhook", { threatLevel: "medium" });
  await client.scan(await client.post("/api/email-accounts/sample"));
  await client.scan(await client.connect(world.dovecot, address));
  const first = (await receiver.next()).json;
  expect(first).toMatchObject({ event: "scan.first", account: { email: address }, counts: { total: 120 } });
  expect(first.text).toContain("122 messages scanned.");

  await client.post("/api/rules", { action: "block", field: "subject", value: "meeting 1", level: "low" });
  expect(await client.get("/api/alerts/deliveries")).toHaveLength(1);
  await client.post("/api/rules", { action: "block", field: "subject", value: "meeting 2", level: "medium" });
  expect((await receiver.next()).json).toMatchObject({ event: "threats.history", counts: { total: 1 } });
  expect(await client.get("/api/alerts/deliveries")).toHaveLength(2);
});

test("scanning all mailboxes for the first time makes one summary, however long the slowest takes", async () => {
  const client = await (await world.track(startServer({ "scan.watch": false }))).user();
  const receiver = await world.track(startAlertReceiver());
  await receiver.subscribe(client);
  const addresses = [world.newAddress(), world.newAddress(), world.newAddress()];
  for (const address of addresses) world.dovecot.deliver(address, [honestMail(1), phishingMail(2)]);
  for (const address of addresses.slice(1)) await client.connect(world.dovecot, address);
  const { proxy } = await world.connectByProxy(client, addresses[0]);
  proxy.roundTripMs = 200;
  const { scanIds } = await client.post("/api/scans/all");
  expect((await client.post("/api/scans/all")).scanIds[2]).toBe(scanIds[2]);
  const { json } = await receiver.next();
  expect(json).toMatchObject({
    event: "scan.first",
    counts: { total: 3 },
    title: expect.stringContaining("3 mailboxes"),
  });
  expect(json.text).toContain("6 messages scanned.");
  expect(json.accounts.map(({ email }) => email).sort()).toEqual(addresses.sort());
  expect(await client.get("/api/alerts/deliveries")).toHaveLength(1);
});

test("a first breach look-up makes one summary, and a later breach an alert of its own", async () => {
  const address = world.newAddress();
  const leaks = { [address]: { Adobe: ["Passwords"], Dropbox: ["Passwords"] } };
  const { url } = await world.track(startHibpDouble(leaks));
  const settings = { "breaches.provider": "hibp", "breaches.url": url, "breaches.api_key": HIBP_KEY };
  let elapsed = 0;
  const server = await world.track(
    startServer({ ...settings, "auth.session_idle_hours": 1000 }, () => Date.now() + elapsed),
  );
  const client = await server.user();
  const receiver = await world.track(startAlertReceiver());
  await receiver.subscribe(client, "webhook", { threatLevel: "low" });
  await client.connect(world.dovecot, address);
  expect((await receiver.next()).json).toMatchObject({ event: "threats.history", counts: { total: 2 } });

  leaks[address].Canva = ["Passwords"];
  elapsed = 8 * DAY;
  await server.app.intel.breaches.task.request();
  const { json } = await receiver.next();
  expect(json).toMatchObject({ event: "threats.new", threats: [{ threatType: "dark_web_exposure" }] });
  expect(json.text).toContain("Canva");
  expect(json.text).not.toContain("quarantined");
});

test("the digest counts the day's mail, and names an account that is not protected", async () => {
  const starting = startServer({ "alerts.digest_schedule": "* * * * * *" });
  const { address, receiver, client, account, deliver } = await watchedAccount(starting);
  deliver(phishingMail(1));
  await eventually(async () => (await client.threats()).length === 1);
  await client.call("PATCH", `/api/email-accounts/${account.id}`, { isActive: false });
  await receiver.subscribe(client, "slack");
  await receiver.subscribe(client, "webhook", { sendsDigest: true });
  const { json } = await receiver.next();
  expect(json).toMatchObject({ event: "digest", counts: { total: 1 } });
  expect(json.text).toStartWith(
    `Not protected: ${address}. It is paused, so new mail is not checked.\n\n2 messages of the last 24 hours scanned.`,
  );
});

async function alertedByMail() {
  const sink = await world.track(startSmtpSink());
  const watched = await watchedAccount(startServer(sink.settings));
  const { address, client, account, deliver } = watched;
  await client.post("/api/alerts/channels", { kind: "email", name: "Mail", address, threatLevel: "low" });
  const arrives = async (mail) => {
    const before = (await client.account(account)).totalEmails;
    deliver(mail);
    await eventually(async () => (await client.account(account)).totalEmails > before);
  };
  await arrives(phishingMail(1, { subject: "Verify your PayPal password =?utf-8?q?=0D=0ABcc:_x@evil.test?=" }));
  const alert = await sink.next(address);
  // As a provider stamps mail from a home server that cannot sign it.
  const stamped = `Authentication-Results: mx.mailhost.example; dmarc=fail (p=reject) header.from=home.example\r\n${alert.raw}`;
  return { ...watched, sink, alert, stamped, arrives };
}

test("an alert mailed to a watched mailbox is no threat, and raises no alert even when a rule blocks it", async () => {
  const { address, server, client, alert, stamped, arrives, queued } = await alertedByMail();
  expect(alert.recipients).toEqual([address]);
  expect(alert.raw).not.toMatch(/^Bcc|evil\.test/m);
  await arrives(stamped);
  expect(await client.threats()).toHaveLength(1);
  expect(server.app.core.db.$client.query("select * from own_alert_mail").all()).toHaveLength(1);

  await client.post("/api/rules", { action: "block", field: "subject", value: "Inboxmoat", level: "high" });
  expect(await client.threats()).toHaveLength(2);
  expect(await queued()).toEqual(["threats.new"]);
});

test("an alert's headers and subject on other content earn no pass, and silence one alert at most", async () => {
  const { address, client, sink, alert, arrives, queued } = await alertedByMail();
  const reference = alert.subject.match(/ref (\w+)/)[1];
  const forgery = (number, mark) =>
    phishingMail(number, { subject: alert.subject.replace(reference, mark), headers: { "X-Inboxmoat-Alert": mark } });
  await arrives(forgery(2, "0123456789abcdef"));
  await sink.next(address);
  expect(await queued()).toHaveLength(2);
  // Only someone who has read the alert knows its reference. To us this is the alert, rewritten by a relay.
  await arrives(forgery(3, reference));
  expect(await queued()).toHaveLength(2);
  await arrives(forgery(4, reference));
  expect(await queued()).toHaveLength(3);
  expect(await client.threats()).toHaveLength(4);
});
