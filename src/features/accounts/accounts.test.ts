import { expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";
import { temporaryFolder } from "../../testing/settings";

const world = useMailWorld({ password: "abcdefghijklmnop" });

async function setUp(settings = {}) {
  const server = await world.track(startServer({ "scan.watch": false, ...settings }));
  const { host, tlsPort, password, fingerprint } = world.dovecot;
  const form = {
    provider: "imap",
    email: world.newAddress(),
    imapServer: host,
    imapPort: tlsPort,
    security: "ssl",
    password,
    pinnedFingerprint: fingerprint,
  };
  const client = await server.user();
  const submit = (changes, by = client) => by.request("POST", "/api/email-accounts", { ...form, ...changes });
  return { server, client, form, submit };
}

const everythingStored = ({ dataDir }) =>
  readdirSync(dataDir, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => readFileSync(join(dataDir, name), "latin1"))
    .join();

test("a connection that fails names its cause, and saves nothing", async () => {
  const { client, submit } = await setUp();
  const causeOf = async (changes) => {
    const { status, body } = await submit(changes);
    return [status, body.code];
  };
  expect(await causeOf({ password: "guess" })).toEqual([400, "wrong_password"]);
  expect(await causeOf({ imapPort: world.dovecot.port })).toEqual([400, "wrong_tls_mode"]);
  expect(await causeOf({ imapServer: "outlook.office365.com" })).toEqual([400, "oauth_needed"]);
  expect((await submit({ imapServer: "imaps://mail.example" })).body.message).toContain("host name alone");
  expect(await client.get("/api/email-accounts")).toEqual([]);
});

test("an untrusted certificate is shown by its fingerprint, and accepted once pinned", async () => {
  const { submit } = await setUp();
  const { body } = await submit({ pinnedFingerprint: undefined });
  expect(body).toMatchObject({ code: "untrusted_certificate", fingerprint: world.dovecot.fingerprint });
  expect((await submit({ pinnedFingerprint: body.fingerprint })).body).toMatchObject({
    status: "connected",
    lastSyncAt: null,
  });
  expect((await submit({})).status).toBe(409);
});

test("a mailbox cannot be connected again through its other port, or by changing a server", async () => {
  const { client, submit } = await setUp();
  expect((await submit({})).body.status).toBe("connected");
  const again = await submit({ imapPort: world.dovecot.port, security: "starttls" });
  expect(again).toMatchObject({ status: 409, body: { message: expect.stringContaining("is connected already") } });
  const { body: other } = await submit({ imapServer: "localhost" });
  const { host: imapServer, password } = world.dovecot;
  expect((await client.request("PATCH", `/api/email-accounts/${other.id}`, { imapServer, password })).status).toBe(409);
});

test("a form's faults are named in plain words, each with its field", async () => {
  const { submit } = await setUp();
  const { status, body } = await submit({ imapPort: 99999, security: "tls", password: undefined, username: 7 });
  expect(status).toBe(400);
  expect(body.faults).toEqual([
    { field: "imapPort", message: "must be at most 65535" },
    { field: "security", message: "must be one of ssl, starttls, none" },
    { field: "username", message: "must be text" },
    { field: "password", message: "is required" },
  ]);
  expect(body.message).toStartWith("imapPort: must be at most 65535; security: ");
});

test("an app password may be pasted with its spaces, and is stored sealed", async () => {
  const { server, client, submit } = await setUp();
  const { body: account } = await submit({ password: "abcd efgh ijkl mnop " });
  expect((await client.scan(account)).status).toBe("completed");
  expect(JSON.stringify(account) + everythingStored(server)).not.toContain(world.dovecot.password);
});

test("a mailbox has an owner, with a name and a language", async () => {
  const { client, submit } = await setUp();
  const { body: account } = await submit({ ownerName: " Oma Erna " });
  expect(account).toMatchObject({ ownerName: "Oma Erna", language: "en" });
  const change = (changes) => client.request("PATCH", `/api/email-accounts/${account.id}`, changes);
  expect((await change({ language: "de" })).body).toMatchObject({ ownerName: "Oma Erna", language: "de" });
  expect((await change({ ownerName: "" })).body).toMatchObject({ ownerName: null, language: "de" });
  expect((await change({ language: "tlh" })).body.message).toContain("language");
  expect((await change({ ownerName: "Erna\r\nBcc: x" })).body.message).toContain("line breaks");
});

test("the stored password is never sent to another server", async () => {
  const { client, submit } = await setUp();
  const { body: account } = await submit({});
  const change = (changes) =>
    client.request("PATCH", `/api/email-accounts/${account.id}`, {
      imapPort: world.dovecot.port,
      security: "starttls",
      ...changes,
    });
  expect((await change({})).body.message).toContain("password again");
  expect((await change({ password: world.dovecot.password })).body).toMatchObject({ security: "starttls" });
});

test("a member reaches a private address only where the admin allows it", async () => {
  const closed = await setUp();
  const refusal = await closed.submit({}, await closed.server.user("kid@home.example", "member"));
  expect(refusal.body).toMatchObject({
    code: "blocked_address",
    message: expect.stringContaining("network.allowed_private"),
  });

  const open = await setUp({ "network.allowed_private": "127.0.0.0/8" });
  expect((await open.submit({}, await open.server.user("kid@home.example", "member"))).status).toBe(200);
});

test("the sample mailbox is scanned like any other, and removing it leaves no trace", async () => {
  const { server, client } = await setUp();
  const sample = await client.post("/api/email-accounts/sample");
  const scan = await client.scan(sample);
  expect(scan.scannedEmails).toBeGreaterThan(180);
  expect(scan.threatsFound).toBeWithin(20, 40);
  const [threat] = await client.threats();
  await client.post(`/api/threats/${threat.id}/safe`);

  await client.call("DELETE", `/api/email-accounts/${sample.id}`);
  const sqlite = server.app.core.db.$client;
  const tables = sqlite.query("select name from sqlite_master where type = 'table'").values().flat();
  const dump = JSON.stringify(tables.map((table) => sqlite.query(`select * from "${table}"`).all()));
  expect(dump).not.toContain(sample.email.split("@")[1]);
  expect(dump).not.toContain(threat.senderEmail);
  expect([await client.threats("status=all"), await client.get("/api/scans")]).toEqual([[], []]);
});

test("an admin can scan an mbox on the server, and is told when the path is wrong", async () => {
  const { client } = await setUp();
  const path = join(temporaryFolder(), "Takeout.mbox");
  const add = () => client.request("POST", "/api/email-accounts/files", { path, email: "me@home.example" });
  expect(await add()).toMatchObject({ status: 400, body: { message: expect.stringContaining("Takeout.mbox") } });

  await Bun.write(
    path,
    [1, 2].map((number) => `From a@b Thu Jan 15 09:30:00 2026\n${Buffer.from(phishingMail(number))}\n`).join(""),
  );
  expect(await client.scan((await add()).body)).toMatchObject({ scannedEmails: 2, threatsFound: 2 });
  await Bun.$`rm -r ${join(path, "..")}`;
});
