import { afterAll, expect, test } from "bun:test";
import { startBinary } from "../testing/binary";
import { Client, PASSWORD } from "../testing/client";
import { eventually } from "../testing/eventually";
import { phishingMail } from "../testing/mail";
import { enrol } from "../testing/second-factors";
import { startServer } from "../testing/server";

// Every route of the application's own table is tried on the executable. A route that is not named here must
// refuse strangers, so one that declares no access fails.

const PUBLIC = [
  "GET /api/server",
  "GET /api/openapi.json",
  "GET /api/auth/options",
  "GET /api/auth/session",
  "POST /api/setup",
  "GET /api/login",
  "POST /api/login",
  "GET /api/logout",
  "POST /api/logout",
  "POST /api/register",
  "POST /api/register/invitation",
  "POST /api/password-reset",
  "POST /api/password-reset/check",
  "POST /api/password-reset/complete",
  "POST /api/sso/invitation",
  "GET /api/release/:token",
  "POST /api/release/:token",
  "GET /api/sso/login",
  "GET /api/sso/callback",
  "GET /api/oauth/:provider/callback",
];
const AFTER_PASSWORD = ["GET /api/mfa", "POST /api/mfa/verify", "POST /api/mfa/send"];
const FOR_ADMINS = /^\/api\/(admin\/|integrations|feeds\/|email-accounts\/files)/;
const CREDENTIALS = /^\/api\/(me\/|mfa)/;

const source = await startServer();
const routes = source.app.api.routes.map(({ method, path }) => ({ method, path, name: `${method} ${path}` }));
await source.stop();
const guarded = routes.filter(({ name }) => !PUBLIC.includes(name));

const server = await startBinary({
  "scan.workers": 1,
  "network.allowed_private": "127.0.0.1",
  "metrics.token": "a-token-for-the-scraper-only",
});
afterAll(() => server.stop());
const owner = await server.user("owner@home.example", "member");
const admin = await server.user("admin@home.example");
const member = await server.user("member@home.example", "member");

const cookieOf = (client) => ({ cookie: [...client.cookies].map((pair) => pair.join("=")).join("; ") });
const newToken = (client, scope) => client.post("/api/me/tokens", { name: scope, scope, password: PASSWORD });
const bearer = async (client, scope) => ({ authorization: `Bearer ${(await newToken(client, scope)).token}` });

/** The routes whose status is not as expected. Bodies are not read, since one of them never ends. */
async function exceptions(tried, headers, isExpected) {
  expect(tried.length).toBeGreaterThan(0);
  const faults = [];
  for (const { method, path, name, id = 999_999, body } of tried) {
    const url = server.url + path.replace(":provider", "gmail").replace(/:\w+/g, id);
    const response = await fetch(url, {
      ...{ method, redirect: "manual", body: body && JSON.stringify(body) },
      headers: { ...headers, ...(body && { "content-type": "application/json" }) },
    });
    await response.body?.cancel();
    if (!isExpected(response.status)) faults.push(`${name}: ${response.status}`);
  }
  return faults;
}

const is = (expected) => (status) => status === expected;
const isLetIn = (status) => status !== 401 && status !== 403 && status !== 500;
const forUsers = guarded.filter(({ path }) => path !== "/api/metrics");

test("the lists above name only routes that exist", () => {
  expect(routes.length).toBeGreaterThan(100);
  expect(routes.map(({ name }) => name)).toEqual(expect.arrayContaining([...PUBLIC, ...AFTER_PASSWORD]));
});

test("a stranger reaches only the public routes", async () => {
  expect(await exceptions(guarded, {}, is(401))).toEqual([]);
  expect(await exceptions(guarded, { authorization: "Bearer imoat_made-up" }, is(401))).toEqual([]);
  expect(
    await exceptions(
      routes.filter(({ name }) => PUBLIC.includes(name)),
      {},
      isLetIn,
    ),
  ).toEqual([]);
});

test("a session that has passed only the password reaches only the second step", async () => {
  await enrol(await server.user("careful@home.example"));
  const halfway = cookieOf(await new Client(server).signIn("careful@home.example"));
  const closed = guarded
    .filter(({ name }) => !AFTER_PASSWORD.includes(name))
    .map((route) => (route.path === "/api/mfa/enroll" ? { ...route, body: { password: PASSWORD } } : route));
  expect(await exceptions(closed, halfway, is(401))).toEqual([]);
  expect(
    await exceptions(
      routes.filter(({ name }) => AFTER_PASSWORD.includes(name)),
      halfway,
      isLetIn,
    ),
  ).toEqual([]);
});

test("a member reaches all but the admins' routes", async () => {
  const isForAdmins = ({ path }) => FOR_ADMINS.test(path);
  expect(await exceptions(forUsers.filter(isForAdmins), cookieOf(member), is(403))).toEqual([]);
  expect(
    await exceptions(
      forUsers.filter((route) => !isForAdmins(route)),
      cookieOf(member),
      isLetIn,
    ),
  ).toEqual([]);
});

test("a read-only token changes nothing, and no token reaches a credential", async () => {
  const readOnly = await bearer(admin, "read");
  const mayRead = ({ method, path }) =>
    method === "GET" && !CREDENTIALS.test(path) && !path.startsWith("/api/oauth/:provider");
  expect(
    await exceptions(
      forUsers.filter((route) => !mayRead(route)),
      readOnly,
      is(403),
    ),
  ).toEqual([]);
  expect(await exceptions(forUsers.filter(mayRead), readOnly, isLetIn)).toEqual([]);
  const credentials = guarded.filter(({ path }) => CREDENTIALS.test(path));
  expect(await exceptions(credentials, await bearer(admin, "full"), is(403))).toEqual([]);
});

test("a check-only token checks mail, and reaches nothing else", async () => {
  const checkOnly = await bearer(admin, "check");
  const others = forUsers.filter(({ name }) => name !== "POST /api/check");
  expect(await exceptions(others, checkOnly, is(403))).toEqual([]);
  const headers = { ...checkOnly, "content-type": "message/rfc822" };
  const { body } = await new Client(server).request("POST", "/api/check", phishingMail(1), headers);
  expect(body).toMatchObject([{ threatType: "phishing" }]);
  const session = await new Client(server).request("GET", "/api/auth/session", undefined, checkOnly);
  expect(session.body.user).toBeNull();
});

/** One real object of the owner's for each collection that has routes with an id. */
async function ownersObjects() {
  const account = await owner.post("/api/email-accounts/sample");
  const scan = await owner.scan(account);
  const [threat, harmless] = await owner.threats();
  const { actionId } = await owner.post(`/api/threats/${harmless.id}/safe`);
  const named = (await owner.get("/api/messages")).find(({ threatLevel }) => !threatLevel);
  await admin.post("/api/admin/identities", { domains: [`${named.senderEmail.split("@")[1]}x`] });
  const copy = await eventually(async () => (await owner.threats(`q=${named.senderEmail}`))[0]);
  const { excuseIds } = await owner.post(`/api/threats/${copy.id}/excuse`);
  const channel = { kind: "slack", name: "Unused", address: `${server.url}/healthz`, isEnabled: false };
  return {
    "/api/alerts/channels": (await owner.post("/api/alerts/channels", channel)).id,
    "/api/email-accounts": account.id,
    "/api/excuses": excuseIds[0],
    "/api/scans": scan.id,
    "/api/threats": threat.id,
    "/api/messages": threat.storedMessageId,
    "/api/actions": actionId,
    "/api/lessons": (await owner.get("/api/lessons"))[0].id,
    "/api/rules": (await owner.post("/api/rules", { action: "block", field: "domain", value: "owners-rule.test" })).id,
    "/api/me/sessions": (await owner.get("/api/me/sessions"))[0].id,
    "/api/me/tokens": (await newToken(owner, "read")).id,
  };
}

/** What a route needs to get past validation, and as far as looking the object up. */
const BODIES = {
  "PATCH /api/alerts/channels/:id": { isEnabled: true },
  "PATCH /api/email-accounts/:id": { isActive: false },
  "PUT /api/email-accounts/:id/policy": { quarantineLevel: "low" },
};

test("another user's objects do not exist, for a member or an admin", async () => {
  const ids = await ownersObjects();
  const withId = guarded
    .filter(({ path }) => /\/:(?!provider)/.test(path) && !FOR_ADMINS.test(path))
    .map((route) => ({ ...route, id: ids[route.path.split("/:")[0]], body: BODIES[route.name] }))
    .map((route) => (route.path.endsWith("/policy/preview") ? { ...route, path: `${route.path}?level=low` } : route));
  expect(withId.filter(({ id }) => id === undefined).map(({ name }) => name)).toEqual([]);

  const [accountId, threatIds] = [ids["/api/email-accounts"], [ids["/api/threats"]]];
  const snapshot = () =>
    Promise.all(["threats", "actions", "email-accounts", "scans"].map((list) => owner.get(`/api/${list}`)));
  const before = await snapshot();
  const plainReads = guarded.filter(({ method, path }) => method === "GET" && !/:|events|metrics/.test(path));
  for (const other of [await server.user("other@home.example", "member"), admin]) {
    expect(await exceptions(withId, cookieOf(other), is(404))).toEqual([]);
    expect((await other.request("POST", "/api/scans", { emailAccountId: accountId, scanType: "full" })).status).toBe(
      404,
    );
    await other.request("POST", "/api/threats/bulk", { action: "safe", threatIds });
    await other.request("POST", "/api/threats/bulk-delete", { threatIds });
    await other.request("POST", "/api/threats/bulk-report", { threatIds });
    await other.request("POST", "/api/messages/bulk", { action: "quarantine", messageIds: [ids["/api/messages"]] });
    await other.request("POST", "/api/actions/undo", { actionIds: [ids["/api/actions"]] });
    for (const { path } of plainReads) {
      const reply = JSON.stringify((await other.request("GET", `${path}?accountId=${accountId}`)).body);
      const leaks = [...before[0].map(({ emailSubject }) => emailSubject), "owners-rule.test"].filter((text) =>
        reply.includes(text),
      );
      expect({ path, leaks }).toEqual({ path, leaks: [] });
    }
  }
  expect(await snapshot()).toEqual(before);
  expect(
    await exceptions(
      withId.filter(({ method }) => method === "GET"),
      cookieOf(owner),
      is(200),
    ),
  ).toEqual([]);
});

test("after every route has been called, the server has printed only its greeting and JSON lines", async () => {
  expect(await exceptions(guarded, {}, is(401))).toEqual([]);
  const greeting = /^(Inboxmoat .* is listening|To create the admin|From another machine|$)|\/setup\?code=/;
  expect(server.output.split("\n").filter((line) => !greeting.test(line) && !/^\{"level":.*\}$/.test(line))).toEqual(
    [],
  );
});
