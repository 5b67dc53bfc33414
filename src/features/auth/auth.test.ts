import { afterAll, expect, test } from "bun:test";
import { DAY, MINUTE } from "../../platform/clock";
import { Client, PASSWORD } from "../../testing/client";
import { enrol } from "../../testing/second-factors";
import { startServer } from "../../testing/server";
import { startSmtpSink } from "../../testing/smtp-sink";

let now = Date.now();
const sink = await startSmtpSink();
const server = await startServer({ ...sink.settings, "guard.trusted_proxies": "127.0.0.1" }, () => now);
afterAll(() => Promise.all([server.stop(), sink.stop()]));

const NEW_PASSWORD = "a whole new pass phrase";
const login = (email, password, from = "198.51.100.1") =>
  new Client(server).request("POST", "/api/login", { email, password }, { "x-forwarded-for": from });
const isIn = async (client, headers) =>
  (await client.request("GET", "/api/auth/user", undefined, headers)).status === 200;
const tokenOf = async (client) => {
  const { id, token } = await client.post("/api/me/tokens", { name: "script", scope: "full", password: PASSWORD });
  return { id, token, works: () => isIn(new Client(server), { authorization: `Bearer ${token}` }) };
};

test("an address is one user in any letter case, and an unknown one is answered like a wrong password", async () => {
  await server.user("Case@Home.example");
  expect((await login(" CASE@home.EXAMPLE ", PASSWORD)).status).toBe(200);
  await expect(server.user("case@HOME.example")).rejects.toThrow("already");
  const [wrong, unknown] = [await login("case@home.example", ""), await login("nobody@home.example", "wrong")];
  expect([unknown.status, unknown.body]).toEqual([401, wrong.body]);
  expect(wrong.body.message).toStartWith("Unauthorized");
});

test("one client's guesses run out, even in parallel, and the owner elsewhere still signs in", async () => {
  await server.user("target@home.example");
  const guesses = await Promise.all(
    Array.from({ length: 14 }, (_, n) => login("target@home.example", `guess ${n}`, "203.0.113.5")),
  );
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
  const refused = await login("target@home.example", PASSWORD, "203.0.113.5");
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "900"]);
  expect((await login("target@home.example", PASSWORD)).status).toBe(200);
});

test("signing in with the right password meets no limit", async () => {
  await server.user("busy@home.example");
  const replies = await Promise.all(Array.from({ length: 25 }, () => login("busy@home.example", PASSWORD)));
  expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200]));
});

test("changing the password needs the old one, ends other sessions, and is reported by mail", async () => {
  const client = await server.user("change@home.example");
  const other = await new Client(server).signIn("change@home.example");
  expect(
    (await client.request("POST", "/api/me/password", { password: "wrong", newPassword: NEW_PASSWORD })).status,
  ).toBe(403);
  await client.post("/api/me/password", { password: PASSWORD, newPassword: NEW_PASSWORD });
  expect([await isIn(client), await isIn(other)]).toEqual([true, false]);
  expect((await login("change@home.example", NEW_PASSWORD)).status).toBe(200);
  expect((await sink.next("change@home.example")).subject).toContain("was changed");
});

test("a reset code works once and briefly, revokes sessions and tokens, and leaves two-factor standing", async () => {
  const email = "forgetful@home.example";
  const client = await server.user(email);
  const token = await tokenOf(client);
  await enrol(client, now);
  const stranger = new Client(server);
  const mailedCode = async () => {
    await stranger.request("POST", "/api/password-reset", { email }, { host: "forged.example" });
    const { text } = await sink.next(email);
    expect(text).not.toContain("forged.example");
    return text.split("\n")[2];
  };
  const reset = async (code) =>
    (await stranger.request("POST", "/api/password-reset/complete", { token: code, password: NEW_PASSWORD })).status;

  const expired = await mailedCode();
  now += 31 * MINUTE;
  expect(await reset(expired)).toBe(403);
  const code = await mailedCode();
  expect([await reset(code), await reset(code)]).toEqual([200, 403]);
  expect([await isIn(client), await token.works(), await isIn(stranger)]).toEqual([false, false, false]);
  expect((await login(email, NEW_PASSWORD)).body.mfaRequired).toBe(true);
  expect((await stranger.request("POST", "/api/password-reset", { email: "nobody@home.example" })).status).toBe(200);
});

async function askForReset(client, email, headers) {
  expect((await client.request("POST", "/api/password-reset", { email }, headers)).status).toBe(200);
  for (;;) {
    const { subject, text } = await sink.next(email);
    if (subject.startsWith("Reset")) return text.split("\n")[2];
  }
}

test("asking again keeps the first reset code, which may be pasted as a link, and using one ends both", async () => {
  const email = "twice@home.example";
  await server.user(email);
  const client = new Client(server);
  const [first, second] = [await askForReset(client, email), await askForReset(client, email)];
  const check = (token) => client.request("POST", "/api/password-reset/check", { token });
  const link = `https://moat.example.com/reset-password#${first}`;
  const wrapped = `https://filter.example/?url=${encodeURIComponent(link)}&data=05`;
  for (const pasted of [` ${first}\r\n`, `<${link}>`, link.replace(/.{60}/, "$&\n"), wrapped, second])
    expect((await check(pasted)).body).toEqual({ email });
  const reset = () => client.request("POST", "/api/password-reset/complete", { token: link, password: NEW_PASSWORD });
  expect((await Promise.all([reset(), reset()])).map(({ status }) => status).sort()).toEqual([200, 403]);
  for (const token of [first, second]) expect((await check(token)).body.message).toContain("used or expired");
});

test("a reset code does nothing while its user is disabled", async () => {
  const email = "suspended@home.example";
  const client = await server.user(email, "member");
  const { users } = server.app.core;
  const token = await askForReset(client, email);
  users.update(users.withEmail(email), { disabledAt: now });
  const reply = await client.request("POST", "/api/password-reset/complete", { token, password: NEW_PASSWORD });
  expect([reply.status, reply.body.message]).toEqual([403, expect.stringContaining("disabled")]);
});

test("a blocked browser can reset the password and then sign in, while the block holds others there", async () => {
  const [email, there] = ["blocked@home.example", { "x-forwarded-for": "203.0.113.77" }];
  await server.user(email);
  for (let guess = 0; guess < 20; guess++) await login(email, "forgotten", there["x-forwarded-for"]);
  const browser = new Client(server);
  const signIn = () => browser.request("POST", "/api/login", { email, password: NEW_PASSWORD }, there);
  expect((await signIn()).body.message).toContain("blocked");
  const token = await askForReset(browser, email, there);
  await browser.request("POST", "/api/password-reset/complete", { token, password: NEW_PASSWORD }, there);
  expect((await signIn()).status).toBe(200);
  expect((await login(email, NEW_PASSWORD, there["x-forwarded-for"])).status).toBe(429);
});

test("a token stops at its expiry and says so, and one without an expiry goes on", async () => {
  const client = await server.user("expiring@home.example");
  const make = (expiresInDays) =>
    client.request("POST", "/api/me/tokens", { name: "brief", scope: "read", expiresInDays, password: PASSWORD });
  for (const days of [0, 1.5, 3651, "soon"]) expect((await make(days)).body.message).toContain("from 1 to 3650");
  const [{ token, expiresAt }, lasting] = [(await make(2)).body, await tokenOf(client)];
  expect(Date.parse(expiresAt)).toBe(now + 2 * DAY);
  const use = () =>
    new Client(server).request("GET", "/api/auth/user", undefined, { authorization: `Bearer ${token}` });
  now += 2 * DAY - 1;
  expect((await use()).status).toBe(200);
  now += 1;
  expect(await use()).toMatchObject({
    status: 401,
    body: { message: expect.stringMatching(/^Unauthorized.*expired/) },
  });
  expect(await lasting.works()).toBe(true);
});

test("a token is shown once, stored only as a hash, and stops when revoked", async () => {
  const client = await server.user("scripts@home.example");
  const { id, token, works } = await tokenOf(client);
  expect(await works()).toBe(true);
  expect(JSON.stringify(await client.get("/api/me/tokens"))).not.toContain(token);
  expect(server.app.core.db.$client.serialize().includes(token)).toBe(false);
  await client.call("DELETE", `/api/me/tokens/${id}`);
  expect(await works()).toBe(false);
});

test("a session ends when it is revoked, signed out or old", async () => {
  const client = await server.user("roamer@home.example");
  const revoked = await new Client(server).signIn("roamer@home.example");
  const other = (await client.get("/api/me/sessions")).find(({ isCurrent }) => !isCurrent);
  await client.call("DELETE", `/api/me/sessions/${other.id}`);
  const leaver = await new Client(server).signIn("roamer@home.example");
  const cookie = [...leaver.cookies][0].join("=");
  await leaver.request("GET", "/api/logout");
  expect([await isIn(client), await isIn(revoked), await isIn(leaver, { cookie })]).toEqual([true, false, false]);
  now += 31 * DAY;
  expect(await isIn(client)).toBe(false);
});

test("a session ends after a week without use, and use does not keep it beyond its 30 days", async () => {
  const used = await server.user("idle@home.example");
  const idle = await new Client(server).signIn("idle@home.example");
  for (let day = 6; day < 30; day += 6) {
    now += 6 * DAY;
    expect(await isIn(used)).toBe(true);
  }
  expect(await isIn(idle)).toBe(false);
  expect(await used.get("/api/me/sessions")).toHaveLength(1);
  now += 6 * DAY;
  expect(await isIn(used)).toBe(false);
});

test("a password that everyone tries first is refused, with the reason", async () => {
  const client = await server.user("lazy@home.example");
  const { status, body } = await client.request("POST", "/api/me/password", {
    password: PASSWORD,
    newPassword: "password123",
  });
  expect([status, body.message]).toEqual([400, expect.stringContaining("too easy to guess")]);
});

test("a password with accents works however the keyboard composes them", async () => {
  const client = await server.user("accents@home.example");
  const typed = "crème brûlée à Zürich";
  await client.post("/api/me/password", { password: PASSWORD, newPassword: typed.normalize("NFD") });
  for (const form of ["NFC", "NFD"])
    expect((await login("accents@home.example", typed.normalize(form))).status).toBe(200);
});
