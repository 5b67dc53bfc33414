import { afterEach, expect, test } from "bun:test";
import { HOUR, MINUTE } from "../../platform/clock";
import { loadConfig } from "../../platform/config/load";
import { phishingMail } from "../../testing/mail";
import { startMicrosoft365 } from "../../testing/microsoft365";
import { startServer } from "../../testing/server";
import { environmentOf } from "../../testing/settings";

const STAFF = ["ann@firm.example", "bob@firm.example", "billing@firm.example"];
const started = [];
afterEach(async () => {
  for (const thing of started.splice(0)) await thing.stop();
});

async function office(changes = {}) {
  const time = { ahead: 0 };
  const microsoft = await startMicrosoft365();
  const { provider, front } = microsoft;
  const settings = { "scan.watch": false, ...microsoft.settings, ...changes };
  const server = await startServer(settings, () => Date.now() + time.ahead);
  started.push(server, microsoft);
  for (const email of STAFF) provider.appMailboxes.add(email);
  const admin = await server.user();
  const connect = (email, user = admin) => user.request("POST", "/api/admin/microsoft365/mailboxes", { email });
  const connected = async (email) => ({ id: (await connect(email)).body.accountId });
  return { time, provider, front, server, admin, connect, connected };
}

test("one token opens every mailbox that Exchange grants, each as its own account, also after a restart", async () => {
  const { provider, server, admin, connected } = await office();
  const accounts = [];
  for (const [index, email] of STAFF.entries()) {
    provider.dovecot.deliver(
      email,
      Array.from({ length: index + 1 }, (_, n) => phishingMail(n)),
    );
    accounts.push(await connected(email));
    expect(await admin.scan(accounts[index])).toMatchObject({ status: "completed", threatsFound: index + 1 });
  }
  expect(provider.tokenRequests).toMatchObject([{ grant_type: "client_credentials" }]);
  await server.halt();
  await server.start();
  expect((await admin.scan(accounts[0])).status).toBe("completed");
  expect(await admin.account(accounts[0])).toMatchObject({ provider: "microsoft365", email: STAFF[0] });
});

test("a mailbox that was not granted is refused with the remedy, and a member may name none", async () => {
  const { provider, server, admin, connect } = await office();
  expect(await connect("boss@firm.example")).toMatchObject({
    status: 400,
    body: { message: expect.stringMatching(/boss@firm.example.*Add-MailboxPermission/) },
  });
  expect((await connect(STAFF[0], await server.user("sam@home.example", "member"))).status).toBe(403);
  expect((await connect("ann")).status).toBe(400);
  expect([await admin.get("/api/email-accounts"), provider.tokenRequests.length]).toEqual([[], 1]);
});

test("a mailbox that was connected by a user's sign-in keeps its account", async () => {
  const { provider, admin, connect } = await office();
  provider.mailbox = STAFF[0];
  const { accountId } = await provider.connect(admin);
  expect((await connect(STAFF[0])).body).toMatchObject({ accountId, isReconnected: true });
  provider.refreshTokens.clear();
  provider.accessTokens.clear();
  expect((await admin.scan({ id: accountId })).status).toBe("completed");
});

test("a token that runs out or is withdrawn is replaced once for all mailboxes", async () => {
  const { time, provider, front, admin, connected } = await office();
  const accounts = [await connected(STAFF[0]), await connected(STAFF[1])];
  for (const [wait, requests] of [
    [HOUR, 2],
    [2 * MINUTE, 3],
  ]) {
    time.ahead += wait;
    provider.expireTokens();
    front.dropConnections();
    for (const account of accounts) expect((await admin.scan(account)).status).toBe("completed");
    expect(provider.tokenRequests).toHaveLength(requests);
  }
});

test.each([
  [
    "an expired secret",
    "client_secret",
    (provider, isMended) => (provider.clientSecret = isMended ? "test-secret" : "new"),
  ],
  [
    "a withdrawn permission",
    "Add-MailboxPermission",
    ({ appMailboxes }, isMended) => appMailboxes[isMended ? "add" : "delete"](STAFF[0]),
  ],
])("%s is named, and stops no account for good", async (_name, remedy, set) => {
  const { time, provider, front, server, admin, connected } = await office();
  const account = await connected(STAFF[0]);
  await admin.scan(account);
  set(provider, false);
  for (let tries = 0; tries < 4; tries++) {
    time.ahead += HOUR;
    front.dropConnections();
    await server.app.core.queue.syncInBackground(account.id);
  }
  const failure = { message: expect.stringContaining(remedy), hasStoppedTrying: false };
  expect((await admin.account(account)).failure).toMatchObject(failure);
  set(provider, true);
  await server.app.core.queue.syncInBackground(account.id);
  expect((await admin.account(account)).failure).toBeNull();
});

test("without its settings nothing is asked of Microsoft, and a shared tenant name is refused", async () => {
  const { provider, admin, connect } = await office({ "microsoft365.client_secret": "" });
  const missingSettings = ["microsoft365.client_secret"];
  expect(await admin.get("/api/admin/microsoft365")).toEqual({ isConfigured: false, missingSettings });
  expect((await connect(STAFF[0])).body.message).toContain(missingSettings[0]);
  expect(provider.tokenRequests).toEqual([]);
  expect(() => loadConfig(environmentOf({ "microsoft365.tenant": "common" }))).toThrow("your own tenant");
});
