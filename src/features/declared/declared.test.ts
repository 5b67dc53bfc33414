import { expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { QUARANTINE_NAME } from "../../mailbox/folders";
import { policies } from "../../platform/database/schema/actions";
import { eventually } from "../../testing/eventually";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";

const world = useMailWorld({ masterPassword: "master-key" });

async function setUp({ hasAdmin = true } = {}) {
  const server = await world.track(startServer({ "log.level": "silent" }));
  const { host, tlsPort, password, fingerprint } = world.dovecot;
  const secret = (name, text) => writeFileSync(join(server.dataDir, name), text);
  secret("password", `\uFEFF${password} \r\n`);
  /** Seven lines, and one for each further key. */
  const entry = (email, more = {}) => {
    const keys = { email, host, port: tlsPort, password_file: "password", pinned_fingerprint: fingerprint, ...more };
    return `[[mailboxes]]\n${Object.entries(keys)
      .map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
      .join("")}\n`;
  };
  return { server, entry, secret, admin: hasAdmin ? await server.user() : undefined, email: world.newAddress() };
}

const accountsOf = (client) => client.get("/api/email-accounts");
const watched = (client, email) =>
  eventually(async () => (await accountsOf(client)).find((one) => one.email === email && one.isWatching));
const policyPath = ({ id }) => `/api/email-accounts/${id}/policy`;
const faultsOf = async (admin) => (await admin.get("/api/admin/config/faults")).map(({ message }) => message);

test("a declared mailbox waits for the first admin and for its server, and is then watched", async () => {
  const { server, entry, email } = await setUp({ hasAdmin: false });
  world.dovecot.deliver(email, honestMail(1));
  await world.dovecot.kill();
  await server.restartWith(entry(email, { owner_name: "Erna", language: "DE" }));
  const admin = await server.user();
  await eventually(async () => (await accountsOf(admin))[0]?.failure);
  await world.dovecot.start();
  expect(await watched(admin, email)).toMatchObject({ ownerName: "Erna", language: "de", totalEmails: 1 });
  expect(await admin.get("/api/scans")).toHaveLength(1);
});

test("a connected mailbox is adopted, paused with all its data when taken out, and resumed when put back", async () => {
  const { server, entry, admin, email } = await setUp();
  world.dovecot.deliver(email, phishingMail(1));
  const account = await admin.connect(world.dovecot, email);
  await admin.scan(account);
  const toml = entry(email.toUpperCase(), { quarantine_level: "medium" });
  await server.restartWith(toml);
  expect(await accountsOf(admin)).toMatchObject([{ id: account.id, declaration: "declared", declaredLine: 1 }]);

  await server.restartWith("");
  expect(await accountsOf(admin)).toMatchObject([{ declaration: "withdrawn", isActive: false, threatsDetected: 1 }]);
  expect((await admin.get(policyPath(account))).quarantineLevel).toBe("medium");

  world.dovecot.deliver(email, phishingMail(2));
  await server.restartWith(toml);
  await eventually(async () => (await world.dovecot.snapshot(email))[QUARANTINE_NAME]?.length === 1);
  expect(await accountsOf(admin)).toMatchObject([{ id: account.id, isActive: true, threatsDetected: 2 }]);
  expect(await admin.get("/api/scans")).toHaveLength(1);
});

test("what the file sets is refused with its line, and the rest can be changed and stays so", async () => {
  const { server, entry, admin, email } = await setUp();
  const toml = `\n${entry(email, { language: "fr", quarantine_level: "high", help_address: true })}`;
  await server.restartWith(toml);
  const account = await watched(admin, email);
  const path = `/api/email-accounts/${account.id}`;
  for (const [method, target, body] of [
    ["PATCH", path, { isActive: false }],
    ["PATCH", path, { password: "other" }],
    ["PATCH", path, { language: "it" }],
    ["PUT", policyPath(account), { quarantineLevel: null }],
    ["DELETE", path],
  ])
    await expect(admin.call(method, target, body)).rejects.toThrow(/409.*config file.*on line 2, and restart/);
  const other = await server.user("other@home.example");
  const { id } = (await other.get("/api/admin/users")).find((one) => one.email === "admin@home.example");
  await expect(other.call("DELETE", `/api/admin/users/${id}`)).rejects.toThrow(/409.*config file/);

  await admin.call("PATCH", path, { ownerName: "Luc", language: "fr" });
  await admin.call("PUT", policyPath(account), { markLevel: "low" });
  await server.restartWith(entry(email));
  expect(await admin.account(account)).toMatchObject({ ownerName: "Luc", language: "en", isHelpAddress: false });
  expect(await admin.get(policyPath(account))).toMatchObject({ markLevel: "low", quarantineLevel: null });
});

test("a wrong entry is named with its line, and stops neither the others nor its own mailbox", async () => {
  const { server, entry, secret, admin, email } = await setUp();
  const [good, refused, ...others] = Array.from({ length: 6 }, world.newAddress);
  await server.restartWith(entry(email));
  await watched(admin, email);
  secret("wrong", "guess");
  secret("two-lines", "name\npassword\n");
  await server.restartWith(
    [
      entry(email, { security: "tls" }),
      entry(others[0], { password_file: "missing" }),
      entry(others[1], { password_file: "two-lines" }),
      entry(others[2], { user: "nobody@home.example" }),
      entry(refused, { password_file: "wrong" }),
      entry(good),
      entry(good),
      '[[rules]]\naction = "block"\nfield = "address"\nvalue = "shop.example"\n',
    ].join(""),
  );
  expect(await faultsOf(admin)).toEqual([
    "Line 7, in [[mailboxes]]: security: must be one of ssl, starttls, none",
    expect.stringMatching(/^Line 9, .*missing does not exist/),
    expect.stringMatching(/^Line 16, .*only the password/),
    expect.stringMatching(/^Line 23, .*no user nobody@home.example/),
    expect.stringMatching(/^Line 45, .*declared on line 38 already/),
    expect.stringMatching(/^Line 52, in \[\[rules.*not one email address/),
  ]);
  await Promise.all([watched(admin, email), watched(admin, good)]);
  const failing = await eventually(async () => (await accountsOf(admin)).find(({ failure }) => failure));
  expect(failing).toMatchObject({ email: refused, declaredLine: 31, failure: { code: "wrong_password" } });

  server.app.core.accounts.note(failing.id, { refusedLogins: 3 });
  await server.restartWith(entry(refused));
  expect(await watched(admin, refused)).toMatchObject({ id: failing.id, failure: null });
});

test("[policy] reaches every mailbox without a choice of its own, and a restart does not release the brake", async () => {
  const { server, entry, admin, email } = await setUp();
  const [plain, optedOut] = [
    await admin.connect(world.dovecot, world.newAddress()),
    await admin.connect(world.dovecot, world.newAddress()),
  ];
  await admin.call("PUT", policyPath(optedOut), { quarantineLevel: null });
  const sample = await admin.post("/api/email-accounts/sample");
  const toml = (level) =>
    `[policy]\nquarantine_level = "${level}"\nmark_level = "low"\n${entry(email, { mark_level: "off" })}`;
  await server.restartWith(toml("high"));
  const [declared, later] = [await watched(admin, email), await admin.connect(world.dovecot, world.newAddress())];
  const levels = async () =>
    (await Promise.all([plain, optedOut, sample, declared, later].map((one) => admin.get(policyPath(one))))).map(
      ({ quarantineLevel, markLevel, digest }) => `${quarantineLevel} ${markLevel} ${digest}`,
    );
  expect(await levels()).toEqual([
    "high low false",
    "null low false",
    "null null false",
    "high null true",
    "high low false",
  ]);

  const stored = () => server.app.core.db.select().from(policies).all();
  server.app.core.db.update(policies).set({ pausedAt: 1 }).run();
  const before = stored();
  await server.restartWith(toml("high"));
  expect(stored()).toEqual(before);

  await admin.call("PUT", policyPath(plain), { quarantineLevel: "high" });
  await server.restartWith("");
  await server.restartWith(toml("critical"));
  expect((await levels()).map((text) => text.split(" ")[0])).toEqual([
    "critical",
    "null",
    "null",
    "critical",
    "critical",
  ]);
  expect((await admin.get(`${policyPath(optedOut)}/defaults`)).isFollowed).toBe(false);
  expect((await admin.post(`${policyPath(optedOut)}/defaults`)).isFollowed).toBe(true);
  expect((await levels())[1]).toBe("critical low false");
});

test("a master user opens a member's mailbox, and the member cannot aim its password at another", async () => {
  const { server, entry, secret, email } = await setUp();
  const member = await server.user("kid@home.example", "member");
  secret("master", "master-key\n");
  await server.restartWith(
    entry(email, {
      username: `${email}*inboxmoat`,
      password_file: "master",
      user: "Kid@home.example",
      quarantine_level: "high",
    }),
  );
  const { id } = await watched(member, email);
  world.dovecot.deliver(email, phishingMail(1));
  await eventually(async () => (await world.dovecot.snapshot(email))[QUARANTINE_NAME]?.length === 1);

  await server.restartWith('[network]\nallowed_private = ["127.0.0.1"]');
  const aiming = member.call("PATCH", `/api/email-accounts/${id}`, { username: "boss@home.example*inboxmoat" });
  await expect(aiming).rejects.toThrow(/400.*password again/);
});

test("a member's account is taken over only by name, and never handed to another user", async () => {
  const { server, entry, admin, email } = await setUp();
  const member = await server.user("kid@home.example", "member");
  await server.restartWith('[network]\nallowed_private = ["127.0.0.1"]');
  const { id } = await member.connect(world.dovecot, email);
  await server.restartWith(entry(email));
  expect(await faultsOf(admin)).toEqual([expect.stringContaining("kid@home.example has connected")]);
  expect(await accountsOf(admin)).toEqual([]);

  await server.restartWith(entry(email, { user: "kid@home.example" }));
  expect((await watched(member, email)).id).toBe(id);
  await server.restartWith(entry(email));
  expect((await watched(admin, email)).id).not.toBe(id);
  expect(await accountsOf(member)).toMatchObject([{ declaration: "withdrawn", isActive: false }]);
});
