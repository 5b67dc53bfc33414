import { afterAll, expect, test } from "bun:test";
import { DAY, MINUTE } from "../../platform/clock";
import { Client, PASSWORD } from "../../testing/client";
import { addBackup, appCode, codeIn, enrol, startSmsGateway, UNREACHABLE_NUMBER } from "../../testing/second-factors";
import { startServer } from "../../testing/server";
import { startSmtpSink } from "../../testing/smtp-sink";

let now = Date.now();
const [sink, gateway] = [await startSmtpSink(), startSmsGateway()];
const server = await startServer(
  { ...sink.settings, ...gateway.settings, "guard.failures_before_block": 0 },
  () => now,
);
afterAll(() => Promise.all([server.stop(), sink.stop(), gateway.stop()]));

let count = 0;
async function enrolled() {
  const email = `user${++count}@home.example`;
  const client = await server.user(email, "member");
  return { email, client, ...(await enrol(client, now)), halfway: () => new Client(server).signIn(email) };
}
const verify = async (client, token) => (await client.request("POST", "/api/mfa/verify", { token })).status;
const isIn = async (client) => (await client.request("GET", "/api/auth/user")).status === 200;

test("enrolment needs the password, counts from its first good code, and ends other sessions", async () => {
  const client = await server.user("first@home.example");
  expect((await client.request("POST", "/api/mfa/enroll", { password: "wrong" })).status).toBe(403);
  const { uri } = await client.post("/api/mfa/enroll", { password: PASSWORD });
  const other = await new Client(server).signIn("first@home.example");
  expect(await isIn(other)).toBe(true);
  expect(await verify(client, appCode(uri, 5, now))).toBe(400);
  expect(await verify(client, appCode(uri, 0, now))).toBe(200);
  expect([await isIn(client), await isIn(other)]).toEqual([true, false]);
  expect((await client.request("POST", "/api/mfa/enroll", { password: PASSWORD })).status).toBe(409);
});

test("no code from the app works twice, and passing gives a new cookie", async () => {
  const { uri, halfway } = await enrolled();
  const first = await halfway();
  const stale = new Client(server);
  for (const [name, value] of first.cookies) stale.cookies.set(name, value);
  expect(await verify(first, appCode(uri, 0, now))).toBe(400);
  expect(await verify(first, appCode(uri, 1, now).replace(/.../, "$& "))).toBe(200);
  expect([await isIn(first), await isIn(stale)]).toEqual([true, false]);
  expect(await verify(await halfway(), appCode(uri, 1, now))).toBe(400);
});

test("a recovery code works once, however it is typed, and new ones replace the old", async () => {
  const { client, recoveryCodes, halfway } = await enrolled();
  const racers = [await halfway(), await halfway()];
  const typed = ` ${recoveryCodes[0].toUpperCase().replaceAll("-", " ")}\n`;
  expect((await Promise.all(racers.map((racer) => verify(racer, typed)))).sort()).toEqual([200, 400]);
  const renewed = await client.post("/api/mfa/recovery-codes", { password: PASSWORD });
  expect(await verify(await halfway(), recoveryCodes[1])).toBe(400);
  expect(await verify(await halfway(), renewed.recoveryCodes[1])).toBe(200);
});

test("guesses are limited for the user, whatever the session, and also by the day", async () => {
  const { uri, halfway } = await enrolled();
  for (let round = 0; round < 3; round++) {
    const guesser = await halfway();
    const statuses = await Promise.all(Array.from({ length: 12 }, () => verify(guesser, appCode(uri, 99, now))));
    expect(statuses.filter((status) => status === 400)).toHaveLength(10);
    expect(await verify(await halfway(), appCode(uri, 1, now))).toBe(429);
    now += 16 * MINUTE;
  }
  expect(await verify(await halfway(), appCode(uri, 0, now))).toBe(429);
  now += DAY;
  expect(await verify(await halfway(), appCode(uri, 0, now))).toBe(200);
});

test.each([
  ["email", "spare@home.example", sink],
  ["sms", "+447700900123", gateway],
])(
  "a code by %s goes only to a verified target, and works once, briefly, in its own session",
  async (channel, target, inbox) => {
    const { client, halfway } = await enrolled();
    await client.post("/api/mfa/backups", { channel, target, password: PASSWORD });
    await inbox.next(target);
    const early = await (await halfway()).request("POST", "/api/mfa/send", { channel });
    expect(early.body.message).toContain("You have not set up");
    await addBackup(client, channel, target, inbox);
    expect((await sink.next((await client.get("/api/auth/user")).email)).text).toContain("Set the");

    const session = await halfway();
    const send = async () => {
      expect((await session.post("/api/mfa/send", { channel })).message).not.toContain(target);
      return codeIn((await inbox.next(target)).text);
    };
    const [replaced, expired] = [await send(), await send()];
    expect(await verify(session, replaced)).toBe(400);
    now += 11 * MINUTE;
    expect(await verify(session, expired)).toBe(400);
    const code = await send();
    expect(await verify(await halfway(), code)).toBe(400);
    expect(await verify(session, code)).toBe(200);
  },
);

test("a lock by wrong codes is shown, outlasts a password reset and the clearing of the address, and is lifted", async () => {
  const admin = await server.user("warden@home.example");
  const { email, uri, halfway } = await enrolled();
  const guesser = await halfway();
  for (let guess = 0; guess < 10; guess++) await verify(guesser, appCode(uri, 99, now));
  const locks = async () =>
    (await admin.get("/api/admin/security-status")).locks.filter((lock) => lock.email === email);
  const until = new Date(now + 15 * MINUTE).toISOString();
  expect(await locks()).toEqual([{ email, reason: "Wrong two-factor codes", until }]);
  expect(await admin.get("/api/admin/users")).toContainEqual(expect.objectContaining({ email, isLocked: true }));

  const { users, passwords } = server.app.core;
  await passwords.reset(users.withEmail(email), PASSWORD, null);
  expect((await admin.post("/api/admin/unblock", { ip: "127.0.0.1" })).message).toContain(`Still locked: ${email}`);
  expect(await verify(await halfway(), appCode(uri, 1, now))).toBe(429);
  await admin.post("/api/admin/unlock", { email });
  expect(await locks()).toEqual([]);
  expect(await verify(await halfway(), appCode(uri, 1, now))).toBe(200);
});

test("an admin resets a user's two-factor with their own password, never with a token, and the user hears of it", async () => {
  const admin = await server.user("helper@home.example");
  const { email, client, halfway } = await enrolled();
  const path = `/api/admin/users/${(await client.get("/api/auth/user")).id}/reset-two-factor`;
  const { token } = await admin.post("/api/me/tokens", { name: "script", scope: "full", password: PASSWORD });
  const reset = async (password, headers) => (await admin.request("POST", path, { password }, headers)).status;
  expect([await reset("wrong"), await reset(PASSWORD, { authorization: `Bearer ${token}` })]).toEqual([403, 403]);
  expect([await reset(PASSWORD), await reset(PASSWORD)]).toEqual([200, 409]);
  expect([await isIn(client), await isIn(await halfway())]).toEqual([false, true]);
  expect((await sink.next(email)).text).toContain("helper@home.example turned it off");
});

test("the code in hand still works after a resend that the gateway fails", async () => {
  const failing = startSmsGateway();
  const own = await startServer(failing.settings);
  try {
    const client = await own.user();
    await enrol(client);
    await addBackup(client, "sms", "+447700900125", failing);
    const session = await new Client(own).signIn("admin@home.example");
    await session.post("/api/mfa/send", { channel: "sms" });
    const code = codeIn((await failing.next("+447700900125")).text);
    await failing.stop();
    await expect(session.post("/api/mfa/send", { channel: "sms" })).rejects.toThrow("/api/mfa/send: 50");
    expect(await verify(session, code)).toBe(200);
  } finally {
    await Promise.all([own.stop(), failing.stop()]);
  }
});

test("a number may be typed as people write it, and a bad one is named", async () => {
  const { client } = await enrolled();
  const propose = async (target) =>
    (await client.request("POST", "/api/mfa/backups", { channel: "sms", target, password: PASSWORD })).body.message;
  expect(await propose("0044 (0)7700 900-124")).toContain("+447700900124");
  expect(await propose("07700 900124")).toContain("country code");
  expect(await propose(UNREACHABLE_NUMBER)).toContain("no valid number");
});

test("a method that the server lacks names its setting, and required two-factor holds everyone until they enrol", async () => {
  const bare = await startServer({ "auth.require_two_factor": true });
  try {
    const client = await bare.user();
    expect(await isIn(client)).toBe(false);
    await enrol(client);
    expect(await isIn(client)).toBe(true);
    const halfway = await new Client(bare).signIn("admin@home.example");
    const reason = async (channel) => (await halfway.request("POST", "/api/mfa/send", { channel })).body.message;
    expect(await reason("email")).toContain("smtp.host");
    expect(await reason("sms")).toContain("sms.account_sid");
    await client.post("/api/mfa/disable", { password: PASSWORD });
    expect(await isIn(client)).toBe(false);
  } finally {
    await bare.stop();
  }
});
