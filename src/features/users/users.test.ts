import { expect, test } from "bun:test";
import { DAY } from "../../platform/clock";
import { describeTables } from "../../platform/database/tables";
import { Client, PASSWORD } from "../../testing/client";
import { eventually } from "../../testing/eventually";
import { phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { enrol } from "../../testing/second-factors";
import { startServer } from "../../testing/server";

const world = useMailWorld();

async function household(settings = {}, clock = Date.now) {
  const server = await world.track(startServer({ "network.allowed_private": "127.0.0.1", ...settings }, clock));
  const admin = await server.user();
  const register = (form) => new Client(server).request("POST", "/api/register", { password: PASSWORD, ...form });
  const invite = async (email, role, by = admin) =>
    (await by.post("/api/admin/invitations", { email, role })).link.split("#")[1];
  return { server, admin, register, invite };
}

async function memberWithThreat(server) {
  const address = world.newAddress();
  const member = await server.user(address, "member");
  await world.dovecot.deliver(address, phishingMail(1));
  const { account, proxy } = await world.connectByProxy(member, address);
  await member.scan(account);
  const [threat] = await member.threats();
  return {
    address,
    member,
    account,
    proxy,
    threat,
    path: `/api/admin/users/${(await member.get("/api/auth/user")).id}`,
  };
}

test("an invitation admits its own address once, for a week, and registration is otherwise closed", async () => {
  let now = Date.now();
  const { admin, register, invite } = await household({}, () => now);
  expect((await register({ email: "uninvited@home.example" })).status).toBe(403);
  const [invitation, late] = [await invite("Ana@Home.example", "admin"), await invite("late@home.example")];
  const joined = await register({ invitation, email: "other@home.example" });
  expect(joined.body).toMatchObject({ email: "ana@home.example", role: "admin" });
  expect((await register({ invitation })).status).toBe(403);
  expect((await admin.request("POST", "/api/admin/invitations", { email: "ANA@home.example" })).status).toBe(409);
  now += 8 * DAY;
  expect((await register({ invitation: late })).status).toBe(403);
});

test("open registration makes members, one for each address, and never before set-up", async () => {
  const fresh = await world.track(startServer({ "auth.registration": "open" }));
  const early = await new Client(fresh).request("POST", "/api/register", {
    email: "a@home.example",
    password: PASSWORD,
  });
  expect(early.status).toBe(403);
  const { admin, register } = await household();
  await admin.call("PATCH", "/api/admin/access-rules", { registration: "open" });
  expect((await register({ email: "ben@home.example", role: "admin" })).body.role).toBe("member");
  expect((await register({ email: "BEN@home.example" })).status).toBe(409);
});

test("the last admin stays, and a demoted one's invitations end", async () => {
  const { server, admin, register, invite } = await household();
  const second = await server.user("second@home.example");
  const invitation = await invite("friend@home.example", "admin", second);
  await admin.call("PATCH", "/api/admin/users/2", { role: "member" });
  expect((await register({ invitation })).status).toBe(403);
  for (const [method, path, body] of [
    ["PATCH", "/api/admin/users/1", { role: "member" }],
    ["PATCH", "/api/admin/users/1", { isDisabled: true }],
    ["DELETE", "/api/admin/users/1"],
    ["POST", "/api/me/removal", { password: PASSWORD }],
  ])
    expect((await admin.request(method, path, body)).body.message).toContain("last admin");
});

test("a disabled user is signed out and not watched, until enabled again", async () => {
  const { server, admin } = await household();
  const { address, member, account, path } = await memberWithThreat(server);
  const isWatched = () => server.app.core.watching.isWatching(account.id);
  await eventually(isWatched);
  const disabled = await admin.call("PATCH", path, { isDisabled: true });
  expect(disabled.accounts).toMatchObject([{ email: address, failureCode: null }]);
  expect(isWatched()).toBe(false);
  expect((await member.request("GET", "/api/threats")).status).toBe(401);
  await expect(member.signIn(address)).rejects.toThrow("disabled");
  await admin.call("PATCH", path, { isDisabled: false });
  await eventually(isWatched);
});

test("removing a user puts their quarantined mail back, and leaves nothing of theirs", async () => {
  const { server, admin } = await household();
  const { address, member, threat, path } = await memberWithThreat(server);
  await member.post(`/api/threats/${threat.id}/quarantine`);
  expect((await world.dovecot.snapshot(address)).INBOX).toHaveLength(0);
  await admin.call("DELETE", path);
  expect((await world.dovecot.snapshot(address)).INBOX).toHaveLength(1);
  server.app.core.db.$client.run("VACUUM");
  expect(server.app.core.db.$client.serialize().includes(threat.senderEmail)).toBe(false);
  expect(await admin.get("/api/admin/users")).toHaveLength(1);
});

test.each(["an admin", "themselves"])(
  "removed by %s, an admin stays in the activity log as a number, and no table keeps their address or IP",
  async (remover) => {
    const { server, admin } = await household({ "guard.trusted_proxies": "127.0.0.1", "scan.watch": false });
    const [email, home, phone, attacker] = [world.newAddress(), "198.51.100.23", "2001:db8:7:7::23", "203.0.113.66"];
    const at = (ip, client, method, path, body) => client.request(method, path, body, { "x-forwarded-for": ip });
    const login = (ip, password, client = new Client(server)) =>
      at(ip, client, "POST", "/api/login", { email, password });
    const { link } = await admin.post("/api/admin/invitations", { email, role: "admin" });
    const leaver = new Client(server);
    const { body } = await at(home, leaver, "POST", "/api/register", {
      invitation: link.split("#")[1],
      password: PASSWORD,
    });
    await server.user(`di${email}`, "member");
    await at(home, leaver, "PATCH", "/api/admin/users/3", { role: "admin" });
    await at(home, leaver, "POST", "/api/me/tokens", { name: `${email}'s`, scope: "read", password: PASSWORD });
    await at(home, leaver, "POST", "/api/rules", { action: "block", field: "domain", value: "spam.test" });
    await world.dovecot.deliver(email, phishingMail(1));
    await leaver.scan(await leaver.connect(world.dovecot, email));
    await admin.call("PATCH", `/api/admin/users/${body.id}`, { role: "admin" });
    await login(home, "a slip");
    for (const name of [home, email.toUpperCase()]) {
      await admin.post("/api/admin/unblock", { ip: name });
      await login(home, "a slip");
    }
    await at(home, new Client(server), "POST", "/api/password-reset/check", { token: "stale" });
    await login(phone, PASSWORD);
    await login(phone, "a slip");
    await login(attacker, "a guess");
    const before = await admin.get("/api/admin/activity");

    const tablesWith = (pattern) =>
      describeTables(server.app.core.db)
        .map(({ name }) => name)
        .filter((name) =>
          server.app.core.db.$client
            .query(`select * from "${name}"`)
            .values()
            .flat()
            .some((value) => pattern.test(value instanceof Uint8Array ? Buffer.from(value).toString() : value)),
        );
    const traces = new RegExp(`\\b${RegExp.escape(email)}|${RegExp.escape(home)}|2001:db8:7:7:`, "i");
    expect(tablesWith(traces)).toEqual(
      expect.arrayContaining(["accounts", "activities", "sessions", "strikes", "users"]),
    );
    if (remover === "an admin") await admin.call("DELETE", `/api/admin/users/${body.id}`);
    else await at(home, leaver, "POST", "/api/me/removal", { password: PASSWORD });
    expect(tablesWith(traces)).toEqual([]);

    const [removal, ...kept] = await admin.get("/api/admin/activity");
    const user = `former user #${body.id}`;
    expect(removal.detail).toBe(`Removed ${user}`);
    expect(kept.map(({ id }) => id)).toEqual(before.map(({ id }) => id));
    for (const entry of [
      { user, ip: attacker, threatType: "failed_sign_in" },
      { user, ip: "", detail: `di${email} is now an enabled admin` },
      { user: "admin@home.example", ip: "127.0.0.1", detail: `Invited ${user} as admin` },
    ])
      expect(kept).toContainEqual(expect.objectContaining(entry));
  },
);

test("leaving neither lifts a block nor hides the address from which another's password was guessed", async () => {
  const { server, admin } = await household({ "guard.trusted_proxies": "127.0.0.1", "guard.failures_before_block": 3 });
  const ip = "203.0.113.9";
  const post = (client, path, body) => client.request("POST", path, body, { "x-forwarded-for": ip });
  const guess = () => post(new Client(server), "/api/login", { email: "admin@home.example", password: "a guess" });
  const leaver = await server.user("eve@home.example", "member");
  await post(leaver, "/api/login", { email: "eve@home.example", password: PASSWORD });
  for (let count = 0; count < 3; count++) await guess();
  expect((await post(leaver, "/api/me/removal", { password: PASSWORD })).status).toBe(200);
  expect((await guess()).status).toBe(429);
  const there = (await admin.get("/api/admin/activity")).filter((entry) => entry.ip === ip);
  expect(new Set(there.map(({ user }) => user))).toEqual(new Set(["admin@home.example", null]));
});

test("when the quarantine cannot be restored, nothing is removed unless the user insists", async () => {
  const { server } = await household({ "scan.watch": false });
  const { member, proxy, threat } = await memberWithThreat(server);
  await member.post(`/api/threats/${threat.id}/quarantine`);
  await proxy.stop();
  const refused = await member.request("POST", "/api/me/removal", { password: PASSWORD });
  expect([refused.status, refused.body.code]).toEqual([409, "quarantine_not_restored"]);
  expect(await member.threats()).toHaveLength(1);
  await member.post("/api/me/removal", { password: PASSWORD, leaveQuarantine: true });
  expect((await member.request("GET", "/api/threats")).status).toBe(401);
});

test("the export holds the user's own rows, and no secret or hash", async () => {
  const { server, admin } = await household({ "scan.watch": false });
  const { address, member, threat } = await memberWithThreat(server);
  await enrol(member);
  await member.post("/api/me/tokens", { name: "script", scope: "read", password: PASSWORD });
  await admin.scan(await admin.post("/api/email-accounts/sample"));
  const data = await member.get("/api/me/export");
  expect(data).toMatchObject({
    users: [{ email: address }],
    messages: [{ subject: threat.emailSubject }],
    api_tokens: [{ name: "script" }],
  });
  const columns = Object.values(data).flatMap((rows) => (Array.isArray(rows) ? rows.flatMap(Object.keys) : []));
  expect(columns.filter((name) => /sealed|hash|secret/.test(name))).toEqual([]);
  expect(JSON.stringify(data)).not.toContain("admin@home.example");
});
