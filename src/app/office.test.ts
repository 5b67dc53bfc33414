import { expect, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { QUARANTINE_NAME } from "../mailbox/folders";
import { DAY } from "../platform/clock";
import { BINARY, BinaryServer, startBinary } from "../testing/binary";
import { Client, PASSWORD } from "../testing/client";
import { eventually } from "../testing/eventually";
import { honestMail, phishingMail } from "../testing/mail";
import { useMailWorld } from "../testing/mail-world";
import { notesIn } from "../testing/notes";

const world = useMailWorld({ masterPassword: "THE-PASSWORD" });

const GUIDE = readFileSync(join(import.meta.dir, "../../docs/office.md"), "utf8");
const [storePassword, policy, declare, doctor, serve, list] = Array.from(
  GUIDE.matchAll(/```\w+\n(.*?)```/gs),
  ([, code]) => code,
);

test("the guide's config file and `serve` protect twelve mailboxes, and a restart doubles nothing", async () => {
  const { dovecot } = world;
  const server = await world.track(Promise.resolve(new BinaryServer({})));
  const folder = server.dataDir;
  const shell = (script) =>
    Bun.$`bash -ec ${script}`
      .cwd(folder)
      .env({ PATH: `${dirname(BINARY)}:${process.env.PATH}` })
      .text();
  await shell(storePassword);
  writeFileSync(join(folder, "inboxmoat.toml"), policy);
  const ourServer = `"${dovecot.host}"\nport = ${dovecot.tlsPort}\npinned_fingerprint = "${dovecot.fingerprint}"`;
  await shell(declare.replace('"mail.example.com"', ourServer));
  const addresses = Bun.TOML.parse(readFileSync(join(folder, "inboxmoat.toml"), "utf8")).mailboxes.map(
    ({ email }) => email,
  );
  expect(addresses).toHaveLength(12);
  const old = (bytes) => ({ bytes, receivedAt: Date.now() - 30 * DAY });
  for (const address of addresses) dovecot.deliver(address, [old(honestMail(1)), old(phishingMail(1))]);

  expect((await shell(doctor)).match(/^ok +Mailbox /gm)).toHaveLength(12);
  writeFileSync(join(folder, "typo.toml"), `${policy}[[mailboxes]]\nemial = "mo@example.com"\n`);
  expect(await shell(`${list.trim().replace("inboxmoat.toml", "typo.toml")} 2>&1`)).toContain("emial is not a setting");
  expect((await shell(`${list.trim()} 2>&1`)).match(/^Line \d+: .* once there is an admin/gm)).toHaveLength(12);
  delete server.settings["data.dir"];
  server.launcher = [Bun.which("bash"), "-c", `cd ${folder}; PATH=${dirname(BINARY)}; exec ${serve}`];
  await server.start();
  const code = new URL(await eventually(() => server.setupLink)).searchParams.get("code");
  const admin = new Client(server);
  await admin.post("/api/setup", { code, email: "admin@example.com", password: PASSWORD });
  const allWatched = () =>
    eventually(
      async () => (await admin.get("/api/email-accounts")).filter(({ isWatching }) => isWatching).length === 12,
    );
  await allWatched();
  expect(await admin.threats("status=open")).toHaveLength(12);

  const held = async (address) => (await dovecot.snapshot(address))[QUARANTINE_NAME]?.length;
  for (const address of addresses) dovecot.deliver(address, phishingMail(2));
  dovecot.deliver(addresses[1], honestMail(2, { from: "sales@cold-calls.example" }));
  dovecot.deliver(addresses[2], honestMail(3, { from: "Jane Doe <jane.doe@elsewhere.example>" }));
  await eventually(async () => (await admin.threats("status=quarantined")).length === 13);
  expect(await Promise.all(addresses.map(held))).toEqual([1, 2, ...Array(10).fill(1)]);
  const warnings = async () => (await notesIn(dovecot, addresses[2])).filter(({ inReplyTo }) => inReplyTo);
  await eventually(async () => (await warnings()).length === 1);
  expect((await shell(list)).match(/^\S+\tadmin@example.com\tProtected\t.*\tdeclared$/gm)).toHaveLength(12);

  const lists = ["email-accounts", "scans", "rules", "admin/identities", "threats", "actions"];
  const ids = () => Promise.all(lists.map(async (list) => (await admin.get(`/api/${list}`)).map(({ id }) => id)));
  const before = await ids();
  expect(before.slice(0, 5).map(({ length }) => length)).toEqual([12, 12, 1, 1, 26]);
  await server.halt();
  await server.start();
  await allWatched();
  expect(await ids()).toEqual(before);
  expect(await warnings()).toHaveLength(1);
  dovecot.deliver(addresses[0], phishingMail(3));
  await eventually(async () => (await held(addresses[0])) === 2);
});

test("a mailbox that is added from a shell is scanned and watched by the running server", async () => {
  const { host, tlsPort, password, fingerprint } = world.dovecot;
  const address = world.newAddress();
  world.dovecot.deliver(address, honestMail(1));
  const server = await world.track(startBinary({ "policy.quarantine_level": "high", "policy.mark_level": "low" }));
  const add = (stdin, ...flags) =>
    server.run(
      ["account", "add", address, "--host", host, "--port", String(tlsPort), "--password-stdin", ...flags],
      stdin,
    );
  const pin = ["--pinned-fingerprint", fingerprint];
  expect((await add(password, ...pin)).stderr).toContain("no admin yet");
  const admin = await server.user();
  expect((await add(password)).stderr).toContain(`${fingerprint}\nIf it does, give that with --pinned-fingerprint`);
  expect((await add(password, "--language", "xx")).stderr).toContain("--language: must be one of en, de");
  expect((await add("guess", ...pin)).exitCode).toBe(2);
  expect((await server.run(["account", "list"])).stdout).toBe("There are no mailboxes yet.\n");

  const added = await add(`${password}\r\n`, ...pin, "--language", "nl", "--mark-level", "off");
  expect(added).toMatchObject({ exitCode: 0, stderr: "" });
  const account = await eventually(async () => (await admin.get("/api/email-accounts")).find((one) => one.isWatching));
  expect(account).toMatchObject({ email: address, language: "nl", totalEmails: 1, declaration: null });
  const levels = await admin.get(`/api/email-accounts/${account.id}/policy`);
  expect(levels).toMatchObject({ quarantineLevel: "high", markLevel: null });
  expect((await add(password, ...pin)).stderr).toContain("connected already");
  expect((await server.run(["account", "list"])).stdout).toBe(
    `${address}\tadmin@home.example\tProtected\t1 message, 0 threats\tadded\n`,
  );
});
