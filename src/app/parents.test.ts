import { expect, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { QUARANTINE_NAME } from "../mailbox/folders";
import { BINARY, BinaryServer } from "../testing/binary";
import { Client, PASSWORD } from "../testing/client";
import { eventually } from "../testing/eventually";
import { lockedZipOf } from "../testing/files";
import { honestMail, phishingMail } from "../testing/mail";
import { useMailWorld } from "../testing/mail-world";
import { notesIn } from "../testing/notes";

const world = useMailWorld({ password: "THE-PASSWORD" });

const MOTHER = "erika@example.com";
const GUIDE = readFileSync(join(import.meta.dir, "../../docs/parents.md"), "utf8");
const [storePassword, config, doctor, serve, , publicUrl] = Array.from(
  GUIDE.matchAll(/```\w+\n(.*?)```/gs),
  ([, code]) => code,
);

test("the guide for a parent's mail works as written", async () => {
  const { dovecot } = world;
  const server = await world.track(Promise.resolve(new BinaryServer({ "digest.schedule": "* * * * * *" })));
  const folder = server.dataDir;
  const path = `${dirname(BINARY)}:${process.env.PATH}`;
  const shell = (script) => Bun.$`bash -ec ${script}`.cwd(folder).env({ PATH: path }).text();
  const ourServer = `"${dovecot.host}"\nport = ${dovecot.tlsPort}\npinned_fingerprint = "${dovecot.fingerprint}"`;
  await shell(storePassword);
  writeFileSync(join(folder, "inboxmoat.toml"), config.replace('"mail.example.com"', ourServer) + publicUrl);
  dovecot.deliver(MOTHER, honestMail(1));
  expect(await shell(doctor)).toContain("inboxmoat.toml is valid");

  delete server.settings["data.dir"];
  server.launcher = [Bun.which("bash"), "-c", `cd ${folder}; PATH=${dirname(BINARY)}; exec ${serve}`];
  await server.start();
  const code = new URL(await eventually(() => server.setupLink)).searchParams.get("code");
  const admin = new Client(server);
  await admin.post("/api/setup", { code, email: "child@example.com", password: PASSWORD });
  await eventually(async () => (await admin.get("/api/email-accounts"))[0].isWatching);

  const doubtful = honestMail(2, { attachments: [{ name: "Rechnung.zip", content: lockedZipOf("Rechnung.doc") }] });
  dovecot.deliver(MOTHER, [phishingMail(1), doubtful]);
  await eventually(async () => (await notesIn(dovecot, MOTHER)).length === 2);
  const [digest, warning] = (await notesIn(dovecot, MOTHER)).sort((a, b) => a.subject.localeCompare(b.subject));
  expect(warning.text).toStartWith("Guten Tag Erika,\n\nVorsicht bei der E-Mail „Notes from meeting 2“");
  const link = digest.text.match(/https:\/\/moat\.example\.com(\S+)/)[1];
  await fetch(server.url + link, { method: "POST" });
  const [{ threatId }] = await admin.get("/api/release-requests");
  expect((await dovecot.snapshot(MOTHER))[QUARANTINE_NAME]).toHaveLength(1);
  await admin.post(`/api/threats/${threatId}/approve-release`);
  expect(await dovecot.snapshot(MOTHER)).toMatchObject({ [QUARANTINE_NAME]: [], "Inboxmoat Check": [] });
});
