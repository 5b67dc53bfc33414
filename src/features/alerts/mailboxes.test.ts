import { Database } from "bun:sqlite";
import { expect, test } from "bun:test";
import { MailError } from "../../adapters/mail-source";
import { startAlertReceiver } from "../../testing/alert-receiver";
import { eventually } from "../../testing/eventually";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";

const world = useMailWorld();

/** Two mailboxes of one user, and a receiver for the first alone. */
async function parents() {
  const server = await world.track(startServer({ "scan.watch": false, "scan.outage_seconds": 0 }));
  const client = await server.user();
  const mum = await client.connect(world.dovecot, world.newAddress());
  const dad = await client.connect(world.dovecot, world.newAddress());
  const receiver = await world.track(startAlertReceiver());
  const channel = await receiver.subscribe(client, "webhook", { accountIds: [mum.id] });
  const change = (changes) => client.request("PATCH", `/api/alerts/channels/${channel.id}`, changes);
  const receive = (account, ...mail) => world.dovecot.deliver(account.email, mail) && client.scan(account);
  const drained = () =>
    eventually(async () => (await client.get("/api/alerts/deliveries")).every(({ state }) => state !== "waiting"));
  return { server, client, mum, dad, receiver, change, receive, drained };
}

const dads = (number) => phishingMail(number, { subject: `Private to Dad ${number}` });

test("a channel hears of its own mailbox, and of no other by any kind of alert", async () => {
  const { server, client, mum, dad, receiver, change, receive, drained } = await parents();
  const forAll = await world.track(startAlertReceiver());
  expect((await forAll.subscribe(client)).accountIds).toBeNull();
  await receive(dad, dads(1), dads(2));
  await receive(mum, honestMail(1));
  await drained();
  await receive(dad, dads(3));
  await receive(mum, phishingMail(4));
  await drained();
  const { health, events, accounts } = server.app.core;
  health.recordFailure(dad.id, new MailError("timeout", "No answer."));
  health.recordSuccess(dad.id);
  events.emit("policy.paused", { account: accounts.get(dad.id), reason: "Too many at once." });
  await drained();

  await change({ sendsDigest: true });
  server.app.alerts.triggers.digest();
  await drained();

  const heard = ({ received }) => [...new Set(received.map(({ json }) => json.event))];
  expect(heard(receiver)).toEqual(["scan.first", "threats.new", "digest"]);
  expect(receiver.received.slice(0, 3).map(({ json }) => json.counts.total)).toEqual([0, 1, 1]);
  expect(receiver.received.at(-1).json.text).toContain("2 messages of the last 24 hours");
  const text = ({ received }) => received.map(({ raw }) => raw).join();
  expect(text(receiver)).not.toMatch(new RegExp(`Private to Dad|${dad.email}`));
  expect(text(forAll)).toContain("Private to Dad 3");
  expect(heard(forAll)).toEqual(["scan.first", "threats.new", "account.down", "account.recovered", "policy.paused"]);
});

test("a joint summary of first scans, and a release request, keep to the channel's mailboxes", async () => {
  const { server, client, mum, dad, receiver, change, receive, drained } = await parents();
  const gran = await client.connect(world.dovecot, world.newAddress());
  await change({ accountIds: null });
  await server.app.alerts.dispatcher.stop();
  await receive(dad, dads(1));
  await receive(mum, phishingMail(2));
  await receive(gran, honestMail(3));
  for (const { id, emailAccountId } of await client.threats()) {
    await client.post(`/api/threats/${id}/quarantine`);
    server.app.alerts.triggers.releaseRequested(server.app.core.accounts.get(emailAccountId), { id });
  }
  await change({ accountIds: [mum.id, gran.id] });
  await server.halt();
  await server.start();
  await drained();
  expect(receiver.received.map(({ json }) => json).sort((a, b) => a.event.localeCompare(b.event))).toMatchObject([
    { event: "release.requested", threats: [{ accountId: mum.id }] },
    { event: "scan.first", counts: { total: 1 }, accounts: [{ id: mum.id }, { id: gran.id }] },
  ]);
  expect(receiver.received.map(({ raw }) => raw).join()).not.toMatch(new RegExp(`Private to Dad|${dad.email}`));
});

test("alerts that wait are narrowed with their channel", async () => {
  const { server, mum, dad, receiver, change, receive, drained } = await parents();
  await receive(mum, honestMail(1));
  await receive(dad, honestMail(2));
  await drained();
  await change({ accountIds: null });
  await server.app.alerts.dispatcher.stop();
  await receive(dad, dads(1));
  await receive(mum, phishingMail(2));
  server.app.core.health.recordFailure(dad.id, new MailError("timeout", "No answer."));
  await change({ accountIds: [mum.id] });
  await server.halt();
  await server.start();
  await drained();
  expect(receiver.received.slice(1).map(({ json }) => json)).toMatchObject([
    { event: "threats.new", counts: { total: 1 }, threats: [{ accountId: mum.id }] },
  ]);
});

test("a full disk is told to each channel once, whichever mailbox meets it first", async () => {
  const { server, client, mum, dad, receiver, drained } = await parents();
  const forAll = await world.track(startAlertReceiver());
  await forAll.subscribe(client);
  const { health } = server.app.core;
  const full = await Promise.try(() => {
    using tiny = new Database(":memory:");
    tiny.run("pragma max_page_count = 1; create table too_large (one)");
  }).catch((error) => error);
  for (const { id } of [dad, mum]) health.recordFailure(id, full);
  for (const { id } of [mum, dad]) health.recordSuccess(id);
  await drained();
  for (const { received } of [receiver, forAll]) {
    expect(received.map(({ json }) => json.title)).toEqual([
      "Inboxmoat: All mailboxes have stopped working",
      "Inboxmoat: The data disk is working again",
    ]);
  }
});

test("only the user's real mailboxes can be chosen, and removing the last one does not widen the channel", async () => {
  const { server, client, mum, dad, change, receive } = await parents();
  const strangers = await (await server.user("other@home.example")).connect(world.dovecot, world.newAddress());
  const sample = await client.post("/api/email-accounts/sample");
  const refusals = await Promise.all([[strangers.id], [sample.id], []].map((accountIds) => change({ accountIds })));
  expect(refusals.map(({ status }) => status)).toEqual([404, 400, 400]);
  expect((await change({ name: "Mum" })).body.accountIds).toEqual([mum.id]);

  await client.call("DELETE", `/api/email-accounts/${mum.id}`);
  await receive(dad, dads(1));
  expect(await client.get("/api/alerts/channels")).toMatchObject([{ accountIds: [] }]);
  expect(await client.get("/api/alerts/deliveries")).toEqual([]);
});
