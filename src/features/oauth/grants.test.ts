import { expect, test } from "bun:test";
import { OAUTH_PROVIDERS } from "../../contracts/providers";
import { HOUR, MINUTE, SECOND } from "../../platform/clock";
import { eventually } from "../../testing/eventually";
import { honestMail, phishingMail } from "../../testing/mail";
import { useOAuthWorld } from "../../testing/oauth-world";
import { RATE_LIMIT_SECONDS, SERVICE_FAULTS } from "../../testing/service-faults";

const start = useOAuthWorld();

async function connected(name, settings = {}) {
  const world = await start(name, settings);
  const { provider, server, user } = world;
  provider.dovecot.deliver(provider.mailbox, [honestMail(1), phishingMail(1)]);
  const account = { id: (await provider.connect(user)).accountId };
  const { accounts, mailboxes } = server.app.core;
  const open = async () => (await mailboxes.openForWatching(accounts.get(account.id))).close();
  return { ...world, account, open };
}

test.each(OAUTH_PROVIDERS)("%s: tokens are sealed, and renewed one at a time, through any rotation", async (name) => {
  const { provider, server, skip, open } = await connected(name);
  await open();
  expect(provider.refreshes).toBe(0);
  for (const round of [1, 2, 3]) {
    const newest = [...provider.refreshTokens.keys()].at(-1);
    skip(HOUR);
    provider.expireTokens();
    await Promise.all([open(), open(), open(), open()]);
    expect(provider.refreshes).toBe(round);
    expect(provider.tokenRequests.at(-1).refresh_token).toBe(newest);
  }
  const stored = JSON.stringify(server.app.core.accounts.all());
  for (const token of [...provider.refreshTokens.keys(), ...provider.accessTokens.keys()]) {
    expect(stored).not.toContain(token);
  }
});

test("a renewal that brings no new refresh token is used, and writes nothing", async () => {
  const { provider, server, skip, open, account } = await connected("gmail");
  const sealed = () => server.app.core.accounts.get(account.id).sealedSecret;
  const before = sealed();
  skip(HOUR);
  provider.expireTokens();
  await open();
  await open();
  expect([provider.refreshes, sealed()]).toEqual([1, before]);
});

test("a watched connection that ends with its token resumes unseen", async () => {
  const { provider, server, user, skip, account } = await connected("outlook", { "scan.watch": true });
  await user.scan(account);
  await eventually(async () => (await user.account(account)).isWatching);
  const failures = [];
  server.app.core.events.on("changed", () => failures.push(server.app.core.accounts.get(account.id).failureCode));

  skip(HOUR);
  provider.expireTokens();
  provider.dovecot.deliver(provider.mailbox, phishingMail(2));
  await eventually(async () => (await user.threats()).length === 2);
  expect(new Set(failures)).toEqual(new Set([null]));
});

test("a dead grant raises one alert, and reconnecting keeps the account's history", async () => {
  const { provider, server, user, account } = await connected("gmail", { "scan.watch": true });
  await user.scan(account);
  const threats = await user.threats();
  const alerts = [];
  server.app.core.events.on("account.down", ({ reason }) => alerts.push(reason));

  provider.revokeGrants();
  await eventually(async () => (await user.account(account)).failure?.hasStoppedTrying);
  expect((await user.account(account)).failure.code).toBe("reconnect_needed");
  expect(alerts).toEqual([expect.stringMatching(/^Reconnect needed.*Testing/)]);

  expect(await provider.connect(user, `accountId=${account.id}`)).toMatchObject({ accountId: account.id });
  await eventually(async () => (await user.account(account)).isWatching);
  expect((await user.account(account)).failure).toBeNull();
  expect((await user.threats()).map(({ id }) => id)).toEqual([threats[0].id]);
});

test("a token endpoint that fails in any way is a passing fault, never a dead grant", async () => {
  const { provider, skip, open } = await connected("yahoo", { "yahoo.timeout_seconds": 1 });
  for (const fault of SERVICE_FAULTS) {
    skip(HOUR);
    provider.fault = fault;
    expect(await open().catch((error) => [fault, error.isTransient])).toEqual([fault, true]);
    skip(HOUR);
    provider.fault = undefined;
    await eventually(() => open().then(() => true));
  }
});

test("a wait that the token endpoint asks for is kept", async () => {
  const { provider, skip, open } = await connected("gmail");
  skip(HOUR);
  provider.fault = "rate_limit";
  await expect(open()).rejects.toMatchObject({ details: { retryAfterMs: RATE_LIMIT_SECONDS * SECOND } });
  provider.fault = undefined;
  await expect(open()).rejects.toMatchObject({ code: "throttled" });
  expect(provider.refreshes).toBe(1);
  skip(RATE_LIMIT_SECONDS * SECOND);
  await open();
});

test("a token with minutes left is still used while its renewal fails", async () => {
  const { provider, skip, open } = await connected("gmail");
  skip(55 * MINUTE);
  provider.fault = "outage";
  await open();
  expect(provider.refreshes).toBe(1);
});

test("an expired client secret names the setting, and asks nobody to reconnect", async () => {
  const { provider, skip, open } = await connected("outlook");
  skip(HOUR);
  provider.clientSecret = "another";
  await expect(open()).rejects.toMatchObject({ code: "refused", message: expect.stringContaining("client_secret") });
});

test("removal revokes the grant, unless another user has connected the same mailbox", async () => {
  const { provider, server, user, account } = await connected("gmail");
  const partner = await server.user("kim@home.example", "member");
  const shared = await provider.connect(partner);
  await user.call("DELETE", `/api/email-accounts/${account.id}`);
  expect(provider.refreshTokens.size).toBe(2);
  await partner.call("DELETE", `/api/email-accounts/${shared.accountId}`);
  expect(provider.refreshTokens.size).toBe(1);
});

test("an account can be removed while its provider hangs", async () => {
  const { provider, user, account } = await connected("yahoo", { "yahoo.timeout_seconds": 2 });
  provider.fault = "hang";
  await user.call("DELETE", `/api/email-accounts/${account.id}`);
  expect(await user.get("/api/email-accounts")).toEqual([]);
});

test("the probe tells a good client from a wrong secret", async () => {
  const { provider, server } = await start("gmail");
  const { probe } = server.app.core.integrations.all().find(({ id }) => id === "gmail");
  expect(await probe()).toContain("answers");
  provider.clientSecret = "another";
  await expect(probe()).rejects.toThrow("invalid_client");
});
