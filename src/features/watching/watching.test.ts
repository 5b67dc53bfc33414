import { expect, spyOn, test } from "bun:test";
import { MailError } from "../../adapters/mail-source";
import { MINUTE } from "../../platform/clock";
import { startBinary } from "../../testing/binary";
import { eventually } from "../../testing/eventually";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";

const world = useMailWorld();
const EVERY_SECOND = "* * * * * *";
const NEVER_SOON = "0 0 29 2 *";

async function scannedAccount(starting) {
  const address = world.newAddress();
  world.dovecot.deliver(address, [honestMail(1), { bytes: honestMail(2), folder: "Work" }]);
  const server = await world.track(starting);
  const client = await server.user();
  const { account, proxy } = await world.connectByProxy(client, address);
  await client.scan(account);
  return {
    ...{ address, server, client, account, proxy },
    deliver: (number, folder) => world.dovecot.deliver(address, [{ bytes: phishingMail(number), folder }]),
    threatsReach: (count) => eventually(async () => (await client.threats()).length === count),
    watchStands: () => eventually(async () => (await client.account(account)).isWatching),
    change: (changes) => client.call("PATCH", `/api/email-accounts/${account.id}`, changes),
  };
}

function recordEvents(server, ...names) {
  const seen = [];
  for (const name of names) server.app.core.events.on(name, () => seen.push(name));
  return seen;
}

test("new mail in a watched inbox becomes a threat with no scan asked for", async () => {
  const { client, deliver, threatsReach, watchStands } = await scannedAccount(
    startBinary({ "scan.schedule": NEVER_SOON }),
  );
  await watchStands();
  deliver(1);
  await threatsReach(1);
  expect(await client.get("/api/scans")).toHaveLength(1);
});

test("with watching off, the schedule finds new mail, also after a restart, and its runs never overlap", async () => {
  const starting = startBinary({ "scan.watch": false, "scan.schedule": EVERY_SECOND });
  const { server, client, account, proxy, deliver, threatsReach } = await scannedAccount(starting);
  // Each run now takes several ticks of the schedule.
  proxy.roundTripMs = 150;
  let steps = "";
  proxy.intercept = (line) => {
    if (/ LIST "" "\*"/.test(line)) steps += "(";
    if (/ EXAMINE "?Junk/.test(line)) steps += ")";
  };
  deliver(1, "Work");
  await threatsReach(1);
  await eventually(() => steps.split("(").length > 3);
  expect(steps).not.toContain("((");
  expect((await client.account(account)).isWatching).toBe(false);

  await server.halt();
  deliver(2);
  await server.start();
  await threatsReach(2);
});

test("a connection that goes silent is replaced, and what came meanwhile is caught up", async () => {
  const starting = startBinary({ "scan.silence_seconds": 2, "scan.schedule": NEVER_SOON });
  const { client, account, proxy, deliver, threatsReach, watchStands } = await scannedAccount(starting);
  await watchStands();
  proxy.silenceConnections();
  deliver(1);
  await threatsReach(1);
  await eventually(async () => (await client.account(account)).status === "connected");
});

test("an outage is announced once, however many attempts fail, and so is its end", async () => {
  const starting = startServer({ "scan.outage_seconds": 0, "scan.schedule": EVERY_SECOND });
  const { server, client, account, proxy, deliver, threatsReach, watchStands } = await scannedAccount(starting);
  await watchStands();
  const seen = recordEvents(server, "account.down", "account.recovered");
  const connections = proxy.totalConnections();
  await world.dovecot.kill();
  await eventually(() => proxy.totalConnections() > connections + 4);
  expect(await client.account(account)).toMatchObject({ status: "error", isWatching: false });

  deliver(1);
  await world.dovecot.start();
  await threatsReach(1);
  await eventually(() => seen.includes("account.recovered"));
  expect(seen).toEqual(["account.down", "account.recovered"]);
});

test("a refused password is tried three times, minutes apart, and then not until it is corrected", async () => {
  let ahead = 0;
  const { server, client, account, proxy, change, deliver, threatsReach, watchStands } = await scannedAccount(
    startServer({ "scan.schedule": NEVER_SOON }, () => Date.now() + ahead),
  );
  await watchStands();
  const seen = recordEvents(server, "account.down");
  let logins = 0;
  proxy.intercept = (line) =>
    / (AUTHENTICATE|LOGIN) /.test(line) && ++logins ? { answer: "NO [AUTHENTICATIONFAILED] No" } : undefined;
  proxy.dropConnections();
  await eventually(() => server.app.core.accounts.get(account.id).refusedLogins === 1);
  for (const expected of [1, 2]) {
    ahead += MINUTE;
    await server.app.core.queue.syncInBackground(account.id);
    expect(logins).toBe(expected);
    ahead += 3 * MINUTE;
    await server.app.core.queue.syncInBackground(account.id);
  }
  expect((await client.account(account)).failure.hasStoppedTrying).toBe(true);
  await server.halt();
  await server.start();
  await server.app.core.queue.syncInBackground(account.id);
  expect([logins, seen.length]).toEqual([3, 1]);

  proxy.intercept = undefined;
  await change({ password: world.dovecot.password });
  deliver(1);
  await threatsReach(1);
});

test("refusals in quick succession do not stop an account, and the watch returns with the first good login", async () => {
  const { client, account, proxy, watchStands } = await scannedAccount(startServer({ "scan.schedule": NEVER_SOON }));
  await watchStands();
  proxy.intercept = (line) => (/ (AUTHENTICATE|LOGIN) /.test(line) ? { answer: "NO no such user" } : undefined);
  proxy.dropConnections();
  for (let press = 0; press < 4; press++) expect((await client.scan(account)).status).toBe("failed");
  expect((await client.account(account)).failure).toMatchObject({ code: "wrong_password", hasStoppedTrying: false });
  proxy.intercept = undefined;
  await client.scan(account);
  await watchStands();
});

test("a spell of passing errors delays new mail, and does not cost the watch its connection", async () => {
  const { client, account, proxy, deliver, threatsReach, watchStands } = await scannedAccount(
    startServer({ "scan.schedule": NEVER_SOON }),
  );
  await watchStands();
  const connections = proxy.totalConnections();
  let refusals = 0;
  proxy.intercept = (line) =>
    / EXAMINE /.test(line) && ++refusals <= 8 ? { answer: "NO Server Unavailable. 15" } : undefined;
  deliver(1);
  await threatsReach(1);
  await eventually(async () => (await client.account(account)).status === "connected");
  // The working connection is replaced once, in case the fault was its own.
  expect(proxy.totalConnections()).toBe(connections + 1);
});

test("the Active toggle closes every connection, and switching back catches up", async () => {
  const { server, client, account, proxy, change, deliver, threatsReach, watchStands } = await scannedAccount(
    startServer({ "scan.schedule": EVERY_SECOND }),
  );
  await watchStands();
  expect(await change({ isActive: false })).toMatchObject({ status: "disconnected", isWatching: false });
  await eventually(() => proxy.openConnections() === 0);
  deliver(1);
  await server.app.core.queue.syncInBackground(account.id);
  expect(await client.threats()).toEqual([]);
  expect((await client.request("POST", "/api/scans", { emailAccountId: account.id })).status).toBe(409);

  await change({ isActive: true });
  await threatsReach(1);
});

test("an account's own schedule wins over the server's", async () => {
  const { client, account, change, deliver, threatsReach } = await scannedAccount(
    startServer({ "scan.schedule": NEVER_SOON }),
  );
  const refusal = await client.request("PATCH", `/api/email-accounts/${account.id}`, { schedule: "often" });
  expect([refusal.status, refusal.body.message]).toEqual([400, expect.stringContaining("cron")]);
  await change({ schedule: EVERY_SECOND });
  deliver(1, "Work");
  await threatsReach(1);
});

test("a threat follows its message to another folder, and closes when the user throws it away", async () => {
  const { client, address, deliver, threatsReach, watchStands } = await scannedAccount(
    startServer({ "scan.schedule": NEVER_SOON }),
  );
  await watchStands();
  deliver(1);
  deliver(2);
  await threatsReach(2);
  const other = await world.dovecot.client(address);
  await other.mailboxOpen("INBOX");
  await other.messageMove({ subject: "case 1" }, "Work");
  await other.messageMove({ subject: "case 2" }, "Trash");
  await other.logout();

  await threatsReach(1);
  const [kept] = await client.threats();
  expect((await client.get(`/api/threats/${kept.id}/preview`)).html).toContain("case=1");
  expect(await client.threats("status=gone")).toMatchObject([{ emailSubject: expect.stringContaining("case 2") }]);
});

test("a threat closes at once when a mail client only flags its message as deleted", async () => {
  const { address, deliver, threatsReach, watchStands } = await scannedAccount(
    startServer({ "scan.schedule": NEVER_SOON }),
  );
  await watchStands();
  deliver(1);
  await threatsReach(1);
  const other = await world.dovecot.client(address);
  await other.mailboxOpen("INBOX");
  await other.messageFlagsAdd({ subject: "case 1" }, ["\\Deleted"]);
  await other.logout();
  await threatsReach(0);
});

test("tidying the inbox message by message does not sync every folder each time", async () => {
  const { server, client, account, address, watchStands } = await scannedAccount(
    startServer({ "scan.schedule": NEVER_SOON }),
  );
  const { queue, locations, folders } = server.app.core;
  const inInbox = () => locations.countIn([folders.list(account.id).find(({ role }) => role === "inbox").id]);
  await watchStands();
  world.dovecot.deliver(
    address,
    Array.from({ length: 11 }, (_, n) => honestMail(10 + n)),
  );
  await client.scan(account);
  const syncs = spyOn(queue, "syncInBackground");
  const other = await world.dovecot.client(address);
  await other.mailboxOpen("INBOX");
  for (let left = 11; left >= 0; left--) {
    await other.messageMove("1", "Work");
    await eventually(() => inInbox() === left);
    await queue.wake(account.id);
  }
  await other.logout();
  expect(syncs.mock.calls.length).toBeWithin(1, 8);
});

test("a first scan that is cancelled just as it ends still starts the watch", async () => {
  const address = world.newAddress();
  world.dovecot.deliver(address, [honestMail(1)]);
  const server = await world.track(startServer({ "scan.schedule": NEVER_SOON }));
  const client = await server.user();
  const { account } = await world.connectByProxy(client, address);
  const { scans, accounts, scanner } = server.app.core;
  const owner = { id: accounts.get(account.id).userId };
  const scan = scanner.scan.bind(scanner);
  spyOn(scanner, "scan").mockImplementationOnce(async (...given) => {
    await scan(...given);
    scans.cancel(owner, scans.list(owner)[0].id);
  });
  expect(await client.scan(account)).toMatchObject({ status: "cancelled" });
  await eventually(async () => (await client.account(account)).isWatching);
});

test("the watch returns when a dead sign-in works again, whatever failed in between", async () => {
  const { server, client, account, proxy, watchStands } = await scannedAccount(
    startServer({ "scan.schedule": NEVER_SOON }),
  );
  const { health, accounts } = server.app.core;
  await watchStands();
  health.recordFailure(account.id, new MailError("reconnect_needed", "Reconnect the account."));
  accounts.update(account.id, {});
  await eventually(() => proxy.openConnections() === 1);
  health.recordFailure(account.id, new MailError("timeout", "No answer."));
  await client.scan(account);
  await watchStands();
});
