import { expect, test } from "bun:test";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DAY } from "../../platform/clock";
import { startAlertReceiver } from "../../testing/alert-receiver";
import { startBinary } from "../../testing/binary";
import { startClamd } from "../../testing/clamd";
import { Client } from "../../testing/client";
import { eventually } from "../../testing/eventually";
import { integrationOnce } from "../../testing/integrations";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";

const world = useMailWorld();
const TOKEN = "scraper-token-0123456789";
const many = (count, make, from = 1) => Array.from({ length: count }, (_, index) => make(from + index));

async function setUp(settings = {}) {
  const server = await world.track(startBinary({ "metrics.token": TOKEN, "scan.workers": 1, ...settings }));
  const receiver = await world.track(startAlertReceiver());
  const client = await server.user();
  await receiver.subscribe(client, "webhook", { threatLevel: null });
  return {
    ...{ server, receiver, client },
    alerted: async () => (await client.get("/api/alerts/deliveries")).map(({ event }) => event).reverse(),
    /** The state as the card, the dashboard, ARIA, the metrics and `doctor` each give it. */
    async expectEverywhere(account, state, words = "") {
      const { coverage } = await eventually(async () => {
        const card = await client.account(account);
        return card.coverage.state === state && card;
      });
      const stats = await client.get("/api/dashboard/stats");
      const aria = (await client.post("/api/chat/aria", { message: "Am I protected?" })).response;
      const bearer = { authorization: `Bearer ${TOKEN}` };
      const metrics = (await new Client(server).request("GET", "/api/metrics", undefined, bearer)).body;
      const doctor = await server.run(["doctor"]);
      const isWhole = Number(state === "protected");
      expect(stats).toMatchObject({ protectedAccounts: isWhole, partlyProtectedAccounts: Number(state === "partial") });
      expect(stats.improvements.some(({ id }) => ["coverage", "history", "gaps"].includes(id))).toBe(!isWhole);
      expect(aria).toContain(`: **${{ protected: "", partial: "partly ", unprotected: "not " }[state]}protected**`);
      expect(metrics).toContain(`inboxmoat_account_protected{account="${account.id}"} ${isWhole}`);
      expect(metrics).toContain(`inboxmoat_account_up{account="${account.id}"} ${Number(state !== "unprotected")}`);
      expect([doctor.exitCode, doctor.stdout]).toEqual([
        Number(state === "unprotected"),
        expect.stringContaining(words),
      ]);
      expect(coverage.gaps.map(({ message }) => message).join()).toContain(words);
      expect(aria).toContain(words);
      const count = await client.post("/api/chat/aria", { message: "How many threats do I have?" });
      expect(count.response.includes("not fully protected")).toBe(!isWhole);
      if (!isWhole) expect(JSON.stringify(await client.get("/api/dashboard/insights"))).toContain(words);
      return coverage;
    },
  };
}

async function connected(mail, settings = {}) {
  const address = world.newAddress();
  world.dovecot.deliver(address, mail);
  const parts = await setUp(settings);
  const { account, proxy } = await world.connectByProxy(parts.client, address);
  return { ...parts, account, proxy, deliver: (more) => world.dovecot.deliver(address, more) };
}

async function watched(mail, settings = {}) {
  const parts = await connected(mail, settings);
  await parts.client.scan(parts.account);
  await eventually(async () => (await parts.client.account(parts.account)).isWatching);
  return parts;
}

test("a full disk is shown and alerted while nothing can be stored, and the mail is judged once it is freed", async () => {
  const { server, receiver, client, account, deliver, alerted, expectEverywhere } = await watched([honestMail(1)]);
  await expectEverywhere(account, "protected");
  server.setDiskFull(true);
  deliver(phishingMail(1));
  const { json } = await receiver.next();
  expect(json).toMatchObject({ event: "account.down", text: expect.stringMatching(/not being checked.*disk/s) });
  await expectEverywhere(account, "unprotected", "disk that holds the data folder");
  expect(await client.account(account)).toMatchObject({ status: "error", failure: { code: "storage" } });
  expect(await client.get("/api/alerts/deliveries")).toMatchObject([{ state: "sent" }]);
  await expect(new Client(server).signIn("admin@home.example")).rejects.toThrow("disk that holds the data folder");

  server.setDiskFull(false);
  expect((await receiver.next()).json.event).toBe("account.recovered");
  await expectEverywhere(account, "protected");
  expect(await client.threats()).toHaveLength(1);
  await server.halt();
  await server.start();
  expect(await alerted()).toEqual(["account.down", "account.recovered"]);
  expect(receiver.received).toHaveLength(2);
});

test("a full disk is noticed before any mail arrives, and its end without a schedule", async () => {
  const { server, receiver, client, account } = await watched([honestMail(1)], {
    "scan.silence_seconds": 2,
    "scan.schedule": "0 0 29 2 *",
  });
  server.setDiskFull(true);
  expect((await receiver.next()).json.event).toBe("account.down");
  server.setDiskFull(false);
  expect((await receiver.next()).json.event).toBe("account.recovered");
  expect((await client.account(account)).coverage.state).toBe("protected");
});

test("a full disk that one account has met takes the protection of the others too, until it is freed", async () => {
  const { server, receiver, client, deliver } = await watched([honestMail(1)], { "scan.schedule": "0 0 29 2 *" });
  const idle = await client.connect(world.dovecot, world.newAddress());
  await client.call("PATCH", `/api/email-accounts/${idle.id}`, { watch: false });
  await client.scan(idle);
  server.setDiskFull(true);
  deliver(honestMail(2));
  await receiver.next();
  expect((await client.account(idle)).coverage).toMatchObject({ state: "unprotected", gaps: [{ kind: "failing" }] });
  server.setDiskFull(false);
  expect((await receiver.next()).json.event).toBe("account.recovered");
  expect((await client.account(idle)).coverage.state).toBe("protected");
});

test("a full disk makes one alert for all of a user's accounts, and one at its end, each time", async () => {
  const settings = { "scan.silence_seconds": 2, "scan.schedule": "0 0 29 2 *" };
  const { server, receiver, client, alerted } = await watched([honestMail(1)], settings);
  for (const address of [world.newAddress(), world.newAddress()])
    await client.scan(await client.connect(world.dovecot, address));
  const allAre = (isSo) => eventually(async () => (await client.get("/api/email-accounts")).every(isSo));
  for (let spell = 0; spell < 2; spell++) {
    await allAre(({ isWatching }) => isWatching);
    server.setDiskFull(true);
    await allAre(({ failure }) => failure?.code === "storage");
    expect((await receiver.next()).json.title).toBe("Inboxmoat: All mailboxes have stopped working");
    server.setDiskFull(false);
    expect((await receiver.next()).json.title).toBe("Inboxmoat: The data disk is working again");
    await allAre(({ failure }) => failure === null);
  }
  expect(await alerted()).toEqual(["account.down", "account.recovered", "account.down", "account.recovered"]);
});

test("on a disk that takes no write at all, the server does not start, and it and doctor say why", async () => {
  const { server } = await setUp();
  server.setDiskFull(true);
  await server.halt("SIGKILL");
  for (const command of ["serve", "doctor"]) {
    const { exitCode, stdout, stderr } = await server.run([command]);
    expect([exitCode > 0, stdout + stderr]).toEqual([true, expect.stringContaining("disk that holds the data folder")]);
  }
});

test("a first scan that failed is tried again by itself, also after a restart", async () => {
  const { server, receiver, client, account, proxy, alerted } = await connected([phishingMail(1)]);
  let refusals = 0;
  proxy.intercept = (line) =>
    / EXAMINE .*INBOX/.test(line) ? { answer: `NO Index ${++refusals} is broken` } : undefined;
  const first = await client.scan(account);
  expect(first.status).toBe("failed");
  expect((await receiver.next()).json.event).toBe("account.down");
  await eventually(async () => {
    const { status, error } = await client.progress(first.id);
    return status === "failed" && error !== first.error;
  });

  await server.halt();
  proxy.intercept = undefined;
  await server.start();
  await eventually(async () => (await client.account(account)).isWatching);
  expect(await client.get("/api/scans")).toMatchObject([{ status: "completed", threatsFound: 1, error: null }]);
  expect(await alerted()).toEqual(["account.down", "account.recovered"]);
});

test("a first scan whose login is refused is not retried at a pace that would lock the mailbox", async () => {
  const { client, account, proxy } = await connected([phishingMail(1)]);
  let logins = 0;
  proxy.intercept = (line) => (/ (AUTHENTICATE|LOGIN) /.test(line) && ++logins ? { answer: "NO Wrong" } : undefined);
  proxy.dropConnections();
  expect((await client.scan(account)).status).toBe("failed");
  const refused = logins;
  // Longer than the first wait after any other failure.
  await Bun.sleep(6000);
  expect(logins).toBe(refused);

  proxy.intercept = undefined;
  await client.call("PATCH", `/api/email-accounts/${account.id}`, { password: world.dovecot.password });
  await eventually(async () => (await client.account(account)).coverage.state === "protected");
});

test("a failed check is tried again, and its outage alerted, without waiting for the schedule", async () => {
  const settings = { "scan.watch": false, "scan.schedule": "0 0 29 2 *", "scan.outage_seconds": 1 };
  const { receiver, client, account, proxy } = await connected([honestMail(1)], settings);
  await client.scan(account);
  proxy.intercept = (line) => (/ EXAMINE .*INBOX/.test(line) ? { answer: "NO Index is broken" } : undefined);
  await client.scan(account, "sync");
  expect((await receiver.next()).json.event).toBe("account.down");
  proxy.intercept = undefined;
  expect((await receiver.next()).json.event).toBe("account.recovered");
});

test("old mail in a folder that refused the Full Scan is read once the folder opens", async () => {
  const old = { bytes: phishingMail(1), folder: "Invoices", receivedAt: Date.now() - 30 * DAY };
  const { client, account, proxy } = await connected([honestMail(1), old], { "scan.schedule": "0 0 29 2 *" });
  await client.scan(account, "quick");
  proxy.intercept = (line) => (/ EXAMINE .*Invoices/.test(line) ? { answer: "NO [NOPERM] Denied" } : undefined);
  expect((await client.scan(account)).isPartial).toBe(true);
  proxy.intercept = undefined;
  await client.scan(account, "sync");
  expect(await client.account(account)).toMatchObject({ threatsDetected: 1, coverage: { state: "protected" } });
});

test("an account with no folder ticked is not protected", async () => {
  const { client, account, expectEverywhere } = await watched([honestMail(1)]);
  const ticked = (await client.get(`/api/email-accounts/${account.id}/folders`)).filter(({ isScanned }) => isScanned);
  const folders = Object.fromEntries(ticked.map(({ path }) => [path, false]));
  await client.call("PATCH", `/api/email-accounts/${account.id}`, { folders });
  await expectEverywhere(account, "unprotected", "None of its folders is ticked");
});

test("doctor calls no mailbox protected while the server is stopped", async () => {
  const { server } = await watched([honestMail(1)]);
  await server.halt();
  const { exitCode, stdout } = await server.run(["doctor"]);
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/warning Mailbox .*Not protected\. .*not running/)]);
});

test("a folder that was just ticked counts as unread until it has been read", async () => {
  const mail = [honestMail(1), { bytes: honestMail(2), folder: "Trash" }];
  const { client, account, expectEverywhere } = await watched(mail, { "scan.schedule": "0 0 29 2 *" });
  await client.call("PATCH", `/api/email-accounts/${account.id}`, { folders: { Trash: true } });
  await expectEverywhere(account, "partial", "Older mail has not been scanned");
  await client.scan(account, "sync");
  await expectEverywhere(account, "protected");
});

test("after a Quick Scan alone, every screen says how much is unread, until a Full Scan has read it", async () => {
  const old = many(40, (number) => ({ bytes: honestMail(number), receivedAt: Date.now() - 30 * DAY }));
  const { client, account, expectEverywhere } = await connected([...old, ...many(3, honestMail, 100)]);
  await client.scan(account, "quick");
  expect(await expectEverywhere(account, "partial", "40 older messages have not been scanned")).toMatchObject({
    unreadEmails: 40,
  });
  expect(await client.get("/api/dashboard/stats")).toMatchObject({ totalEmails: 3, unreadEmails: 40 });
  await client.scan(account);
  expect(await expectEverywhere(account, "protected")).toMatchObject({ gaps: [], unreadEmails: 0 });
});

test("a folder that a background sync cannot open is named and alerted once, until it opens or is unticked", async () => {
  const mail = [honestMail(1), ...["Invoices", "Work"].map((folder, n) => ({ bytes: honestMail(n + 2), folder }))];
  const settings = { "scan.schedule": "* * * * * *", "scan.outage_seconds": 1 };
  const { receiver, client, account, proxy, alerted, expectEverywhere } = await watched(mail, settings);
  const refuse = (line) =>
    / (EXAMINE|STATUS) .*Invoices/.test(line) ? { answer: "NO [NOPERM] Permission denied" } : undefined;
  proxy.intercept = refuse;
  expect((await receiver.next()).json).toMatchObject({
    event: "account.gap",
    text: expect.stringContaining("Invoices"),
  });
  await expectEverywhere(account, "partial", "The folder Invoices cannot be opened");
  const advice = await client.post("/api/chat/aria", { message: "What should I do first?" });
  expect(advice.response).toContain("(/email-accounts)");
  const { lastSyncAt } = await client.account(account);
  await eventually(async () => (await client.account(account)).lastSyncAt > lastSyncAt);
  expect(await alerted()).toEqual(["account.gap"]);

  proxy.intercept = undefined;
  await eventually(async () => (await client.account(account)).coverage.state === "protected");
  proxy.intercept = refuse;
  expect((await receiver.next()).json.event).toBe("account.gap");
  const choose = async (folders) =>
    (await client.call("PATCH", `/api/email-accounts/${account.id}`, { folders })).coverage;
  expect(await choose({ Invoices: false })).toMatchObject({ state: "protected", gaps: [] });
  expect(await choose({ INBOX: false })).toMatchObject({ state: "partial", gaps: [{ subject: "INBOX" }] });
});

test("a new authserv-id is noticed and alerted once, and believed only when the user says so", async () => {
  const { receiver, client, account, deliver, alerted, expectEverywhere } = await watched(many(12, honestMail));
  const restamped = (number) =>
    Buffer.from(Buffer.from(honestMail(number)).toString().replace("mx.mailhost.example", "mx.newhost.example"));
  const arrive = async (mail) => {
    const { totalEmails } = await client.account(account);
    deliver(mail);
    return eventually(async () => {
      const card = await client.account(account);
      return card.totalEmails === totalEmails + mail.length && card;
    });
  };
  expect((await arrive(many(2, restamped, 20))).coverage.gaps).toEqual([]);
  await arrive(many(3, restamped, 30));
  expect((await receiver.next()).json).toMatchObject({
    event: "account.gap",
    text: expect.stringContaining("newhost"),
  });
  const { gaps } = await expectEverywhere(account, "partial", "stamped by mx.newhost.example");
  const { authservIds } = await arrive(many(10, restamped, 40));
  expect([authservIds, await alerted()]).toEqual([["mx.mailhost.example"], ["account.gap"]]);

  await client.call("PATCH", `/api/email-accounts/${account.id}`, { authservIds: [...authservIds, gaps[0].subject] });
  await expectEverywhere(account, "protected");
});

const bulky = (number, megabytes) =>
  honestMail(number, {
    attachments: [{ name: "notes.txt", type: "text/plain", content: "tile ".repeat(megabytes * 2e5) }],
  });

test("new mail past a limit makes one alert for a burst, old mail none, and more within the hour waits", async () => {
  const { receiver, client, account, deliver, expectEverywhere } = await watched([bulky(1, 1.2)], {
    "limits.message_mb": 1,
  });
  deliver([bulky(2, 1.2), bulky(3, 1.2), honestMail(4), bulky(5, 1.2)]);
  const { json } = await receiver.next();
  expect(json).toMatchObject({ event: "mail.unscanned", unscanned: 3, text: expect.stringContaining("meeting 5") });
  await expectEverywhere(account, "protected", "4 messages could not be fully scanned");

  deliver(bulky(6, 1.2));
  const { nextAttemptAt } = await eventually(async () =>
    (await client.get("/api/alerts/channels")).find(({ waitingAlerts }) => waitingAlerts),
  );
  expect(Date.parse(nextAttemptAt) - Date.now()).toBeGreaterThan(30 * 60_000);
  expect(receiver.received).toHaveLength(1);
});

test("new mail that the server will not hand over is alerted too", async () => {
  const { receiver, account, proxy, deliver, expectEverywhere } = await watched([honestMail(1)]);
  proxy.intercept = (line) => (/UID FETCH 2 /.test(line) ? { answer: "NO Message is corrupt" } : undefined);
  deliver(phishingMail(1));
  expect((await receiver.next()).json).toMatchObject({
    event: "mail.unscanned",
    unscanned: 1,
    text: expect.stringContaining("corrupt"),
  });
  await expectEverywhere(account, "protected", "1 message could not be fully scanned");
});

test("mail that is too large for clamd, by our limit or its own, is counted, listed and alerted", async () => {
  const clamd = await world.track(startClamd(["StreamMaxLength 1M"]));
  const settings = { "clamav.address": clamd.address, "clamav.max_mb": 2 };
  const { receiver, client, account, deliver } = await watched([honestMail(1)], settings);
  deliver([bulky(2, 1.1), bulky(3, 2.2)]);
  expect((await receiver.next()).json).toMatchObject({ event: "mail.unscanned", unscanned: 2 });
  const reasons = (await client.get(`/api/email-accounts/${account.id}/unscanned`)).map(({ reason }) => reason).join();
  for (const limit of ["StreamMaxLength", "clamav.max_mb"]) expect(reasons).toContain(limit);
  expect((await integrationOnce(client, "clamav", "working")).detail).toContain("skipped 2 messages");
});

test("a resumed account has all of its folders checked at once", async () => {
  const mail = [honestMail(1), { bytes: honestMail(2), folder: "Invoices" }];
  const { client, account, deliver } = await watched(mail, { "scan.schedule": "0 0 29 2 *" });
  const turn = (isActive) => client.call("PATCH", `/api/email-accounts/${account.id}`, { isActive });
  expect((await turn(false)).coverage).toMatchObject({ state: "unprotected", gaps: [{ kind: "paused" }] });
  deliver([{ bytes: phishingMail(1), folder: "Invoices" }]);
  await turn(true);
  expect(await eventually(async () => (await client.threats())[0])).toMatchObject({ emailAccountId: account.id });
});

test("a files account without mail is refused, and one whose mail or path has gone says so at once", async () => {
  const { server, client, receiver, expectEverywhere } = await setUp();
  const path = join(server.dataDir, "archive");
  const add = (where) => client.request("POST", "/api/email-accounts/files", { path: where, email: "me@home.example" });
  mkdirSync(path);
  writeFileSync(join(path, "empty.mbox"), "");
  for (const where of [path, join(path, "empty.mbox")])
    expect(await add(where)).toMatchObject({ status: 400, body: { message: expect.stringContaining("no mail") } });

  writeFileSync(join(path, "one.eml"), honestMail(1));
  const { body: account } = await add(path);
  await client.scan(account);
  rmSync(join(path, "one.eml"));
  await client.scan(account, "sync");
  await expectEverywhere(account, "unprotected", "There is no mail in");
  expect((await receiver.next()).json.event).toBe("account.gap");

  rmSync(path, { recursive: true });
  expect(await client.scan(account)).toMatchObject({
    status: "failed",
    error: expect.stringContaining("does not exist"),
  });
  await expectEverywhere(account, "unprotected", "does not exist");
});
