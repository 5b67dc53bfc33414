import { afterEach, expect, test } from "bun:test";
import * as fc from "fast-check";
import { MINUTE } from "../../platform/clock";
import { Client, PASSWORD } from "../../testing/client";
import { phishingMail } from "../../testing/mail";
import { startServer, type TestServer } from "../../testing/server";
import { clientOf } from "../intrusion/client";
import { sourceAddress } from "./forwarding";

let server: TestServer;
let now = Date.now();
async function start(settings = {}) {
  server = await startServer(settings, () => now);
  return { admin: await server.user(), stranger: new Client(server) };
}
afterEach(() => server?.stop());

const from = (ip) => ({ "x-forwarded-for": ip });
const login = (password, headers) =>
  new Client(server).request("POST", "/api/login", { email: "admin@home.example", password }, headers);
const statusOf = async (reply) => (await reply).status;

test("nothing that a client writes before a trusted proxy's entry changes its address", () => {
  const trusted = ["10.0.0.0/8", "::1"];
  const isUnmoved = (invented) =>
    sourceAddress("::1", `${invented}, 203.0.113.7:4711, 10.0.0.2`, trusted) === "203.0.113.7" &&
    sourceAddress("::ffff:198.51.100.9", invented, trusted) === "198.51.100.9";
  fc.assert(fc.property(fc.oneof(fc.string(), fc.ipV4(), fc.ipV6()), isUnmoved), { seed: 1 });
  expect(clientOf(sourceAddress("10.0.0.2", "[2001:db8:1:2:3::9]:443", trusted))).toBe("2001:db8:1:2::/64");
});

test("failures make an address suspicious, then blocked for a while, and signed-in people there carry on", async () => {
  const { admin, stranger } = await start({ "guard.failures_before_block": 6 });
  const status = () => admin.get("/api/admin/security-status");
  for (const n of [1, 2, 3]) await login("wrong", from(`203.0.113.${n}`));
  expect(await status()).toMatchObject({ suspiciousIPs: ["127.0.0.1"], blockedIPs: [] });
  for (const path of ["/.env", "/wp-login.php", "/.git/config"])
    expect(await statusOf(stranger.request("GET", path))).toBe(404);
  const { blockedIPs, suspiciousIPs, recentActivities, recentThreats } = await status();
  expect([blockedIPs, suspiciousIPs, recentThreats]).toEqual([["127.0.0.1"], [], 7]);
  expect(recentActivities[0]).toMatchObject({ ip: "127.0.0.1", severity: "critical", blocked: true });
  expect((await login(PASSWORD)).body.message).toContain("blocked");
  expect(await statusOf(admin.request("POST", "/api/login", { email: "a@home.example", password: "guess" }))).toBe(429);
  expect(await statusOf(stranger.request("GET", "/healthz"))).toBe(200);
  now += 16 * MINUTE;
  expect(await statusOf(login(PASSWORD))).toBe(200);
});

test("a tab at a blocked address still learns that its session has ended", async () => {
  const { admin } = await start({ "guard.failures_before_block": 1 });
  await login("wrong");
  await admin.post("/api/logout");
  expect(await statusOf(admin.request("GET", "/api/threats"))).toBe(429);
  expect(await admin.get("/api/auth/session")).toEqual({ user: null, pending: null });
});

test("behind a trusted proxy only the bad client is blocked, and an admin can lift that", async () => {
  const { admin } = await start({ "guard.failures_before_block": 2, "guard.trusted_proxies": "127.0.0.0/8" });
  for (const invented of ["192.0.2.1", "192.0.2.2"]) await login("wrong", from(`${invented}, 203.0.113.7`));
  expect(await statusOf(login(PASSWORD, from("203.0.113.7")))).toBe(429);
  expect(await statusOf(login(PASSWORD, from("203.0.113.70")))).toBe(200);
  await admin.post("/api/admin/unblock", { ip: "203.0.113.7" });
  expect(await statusOf(login(PASSWORD, from("203.0.113.7")))).toBe(200);
});

test("a flood is refused and logged once, spares signed-in people, and a layer that is off says so", async () => {
  const { admin, stranger } = await start({ "guard.requests_per_minute": 10, "guard.failures_before_block": 0 });
  const flood = await Promise.all(Array.from({ length: 30 }, () => statusOf(stranger.request("GET", "/api/server"))));
  expect(flood.filter((status) => status === 429)).toHaveLength(21);
  const { status, layers, recentActivities } = await admin.get("/api/admin/security-status");
  expect(recentActivities.map(({ threatType }) => threatType)).toEqual(["rate_limited"]);
  expect([status, layers.filter(({ state }) => state === "off").map(({ name }) => name)]).toEqual([
    "partial",
    ["Threat Detection"],
  ]);
  now += MINUTE;
  expect(await statusOf(stranger.request("GET", "/api/server"))).toBe(200);
});

test("other sites can link here, and do nothing else", async () => {
  const { admin } = await start();
  const change = (headers) => statusOf(admin.request("PATCH", "/api/me", { displayName: "Ana" }, headers));
  for (const origin of ["https://evil.example", "null", "http://127.0.0.1:1"])
    expect(await change({ origin })).toBe(403);
  expect(await change({ "sec-fetch-site": "same-site" })).toBe(403);
  expect(await change({ origin: "http://nas.lan:8080", host: "nas.lan:8080" })).toBe(200);
  const read = (destination) =>
    admin.request("GET", "/api/threats", undefined, { "sec-fetch-site": "cross-site", "sec-fetch-dest": destination });
  expect([await statusOf(read("document")), await statusOf(read("script"))]).toEqual([200, 403]);
  const form = await admin.request("PATCH", "/api/me", Buffer.from("displayName=Eve"), {
    "content-type": "application/x-www-form-urlencoded",
  });
  expect([form.status, (await admin.get("/api/auth/user")).displayName]).toEqual([400, "Ana"]);
});

test("every kind of response carries the security headers", async () => {
  const { stranger } = await start();
  for (const path of ["/healthz", "/api/login", "/api/threats", "/api/nothing", "/.env"]) {
    const { headers } = await stranger.request("GET", path);
    expect(Object.fromEntries(headers)).toMatchObject({
      "x-content-type-options": "nosniff",
      "cache-control": "no-store",
    });
    expect(headers.get("content-security-policy")).toContain("frame-ancestors 'none'");
  }
});

test("a body ends at 16 KB when signed out and 1 MB when signed in, and a mail file at the message limit", async () => {
  const { admin, stranger } = await start({ "limits.message_mb": 3 });
  const padded = (bytes) => ({ email: "admin@home.example", password: PASSWORD, padding: "x".repeat(bytes) });
  const chunked = (client, bytes) =>
    fetch(`${server.url}/api/login`, {
      method: "POST",
      headers: {
        "content-type": "application/json",
        cookie: [...client.cookies].map((pair) => pair.join("=")).join("; "),
      },
      body: (async function* () {
        const text = JSON.stringify(padded(bytes));
        for (let start = 0; start < text.length; start += 5000)
          yield await Promise.resolve(text.slice(start, start + 5000));
      })(),
    });
  expect((await stranger.request("POST", "/api/login", padded(17_000))).body.message).toContain("16 KB");
  expect((await admin.request("POST", "/api/login", padded(1_100_000))).body.message).toContain("1 MB");
  expect([await statusOf(chunked(stranger, 15_000)), await statusOf(chunked(stranger, 17_000))]).toEqual([200, 413]);
  expect(await statusOf(chunked(admin, 1_100_000))).toBe(413);
  expect(await statusOf(chunked(await server.user("second@home.example"), 500_000))).toBe(200);

  const upload = (bytes) => {
    const form = new FormData();
    form.set("file", new Blob([phishingMail(1), " ".repeat(bytes)]), "mail.eml");
    return statusOf(admin.request("POST", "/api/check", form));
  };
  expect([await upload(2_000_000), await upload(4_000_000)]).toEqual([200, 413]);
});

async function signedOutBrowser(client) {
  await client.get("/api/auth/session");
  await client.post("/api/logout");
  return (password, email = "admin@home.example") =>
    statusOf(client.request("POST", "/api/login", { email, password }));
}

test("a browser that has signed in before does so again, whatever a stranger at its address has used up", async () => {
  const { admin, stranger } = await start({ "guard.guesses_per_user": 2, "guard.requests_per_minute": 30 });
  await server.user("other@home.example");
  const loginThere = await signedOutBrowser(admin);
  for (let guess = 0; guess < 30; guess++) await login("wrong");
  expect(await statusOf(stranger.request("GET", "/api/auth/options"))).toBe(429);
  expect(await statusOf(admin.request("GET", "/api/auth/options"))).toBe(200);
  expect(await loginThere(PASSWORD, "other@home.example")).toBe(429);
  expect([await loginThere("a slip"), await loginThere(PASSWORD)]).toEqual([401, 200]);
});

test("a lock by wrong passwords is shown with where they came from, and none for an unknown address", async () => {
  const { admin } = await start({ "guard.guesses_per_user": 1 });
  await login("wrong");
  await new Client(server).request("POST", "/api/login", { email: "nobody@home.example", password: "wrong" });
  expect((await admin.get("/api/admin/security-status")).locks).toMatchObject([
    { email: "admin@home.example", reason: "Wrong passwords from 127.0.0.1" },
  ]);
  await admin.post("/api/admin/unlock", { email: "Admin@home.example" });
  expect(await statusOf(login(PASSWORD))).toBe(200);
});

test("a known browser's guesses run out too, and a new password makes it a stranger", async () => {
  const { admin, stranger } = await start({ "guard.guesses_per_user": 2, "guard.failures_before_block": 1 });
  const loginThere = await signedOutBrowser(admin);
  await stranger.request("GET", "/.env");
  expect([await loginThere("one"), await loginThere("two"), await loginThere(PASSWORD)]).toEqual([401, 401, 429]);
  const { users, passwords } = server.app.core;
  await passwords.reset(users.withEmail("admin@home.example"), PASSWORD, null);
  expect(await loginThere(PASSWORD)).toBe(429);
});

test.each(["nas", "pi", "nas.lan"])("the server answers under the host name %s", async (host) => {
  const { admin } = await start();
  expect((await admin.request("GET", "/api/auth/user", undefined, { host })).body.email).toBe("admin@home.example");
  expect((await admin.request("GET", "/healthz", undefined, { host })).body).toEqual({ status: "ok" });
});

test("a script may call every body JSON, even an empty one", async () => {
  const { admin } = await start();
  const send = (method, path) =>
    statusOf(admin.request(method, path, undefined, { "content-type": "application/json" }));
  for (const action of ["quarantine", "restore", "safe", "report"])
    expect([action, await send("POST", `/api/threats/1/${action}`)]).toEqual([action, 404]);
  expect(await send("DELETE", "/api/threats/1")).toBe(404);
  expect(await send("DELETE", "/api/email-accounts/1")).toBe(404);
  expect(await send("POST", "/api/email-accounts/1/sync")).toBe(404);
  expect(await send("POST", "/api/logout")).toBe(200);
});
