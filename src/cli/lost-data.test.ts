import { Database } from "bun:sqlite";
import { expect, test } from "bun:test";
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { startBinary } from "../testing/binary";
import { Client } from "../testing/client";
import { useMailWorld } from "../testing/mail-world";

const world = useMailWorld();

async function stoppedServer(settings = {}) {
  const server = await world.track(startBinary({ "scan.workers": 1, ...settings }));
  const client = await server.user();
  await client.scan(await client.post("/api/email-accounts/sample"));
  await server.halt();
  const file = join(server.dataDir, "inboxmoat.db");
  const database = new Database(file);
  database.run("PRAGMA wal_checkpoint(TRUNCATE)");
  const pages = database.query("select name, rootpage from sqlite_master where type = 'table'").values();
  database.close(true);
  for (const suffix of ["-wal", "-shm"]) rmSync(file + suffix, { force: true });
  return { server, file, rootPages: Object.fromEntries(pages) };
}

test.each([
  ["empty", (file) => writeFileSync(file, "")],
  ["missing", (file) => rmSync(file)],
  [
    "without tables",
    (file) => {
      rmSync(file);
      using fresh = new Database(file);
      fresh.run("PRAGMA user_version = 1");
    },
  ],
])("a database that is %s beside its key is refused by every command, until it is restored", async (_, lose) => {
  const { server, file } = await stoppedServer();
  const backup = join(server.dataDir, "good.backup");
  await server.run(["backup", backup]);
  const good = readFileSync(backup);
  lose(file);
  const entries = readdirSync(server.dataDir);
  for (const command of [["serve"], ["doctor"], ["backup", backup], ["user", "list"]]) {
    const { exitCode, stdout, stderr } = await server.run(command);
    expect([command, exitCode > 0, stdout + stderr]).toEqual([
      command,
      true,
      expect.stringContaining("inboxmoat restore"),
    ]);
  }
  expect([readdirSync(server.dataDir), readFileSync(backup).equals(good)]).toEqual([entries, true]);

  expect((await server.run(["restore", backup])).exitCode).toBe(0);
  const client = await new Client(await server.start()).signIn("admin@home.example");
  expect(await client.get("/api/email-accounts")).toHaveLength(1);
});

test.each([
  ["data.key is set", { "data.key": "k".repeat(40) }],
  ["its key is gone too", {}],
])("a database that is missing beside scheduled backups is refused when %s", async (_, settings) => {
  const { server, file } = await stoppedServer({ "backup.dir": "kept", ...settings });
  const backup = join(server.dataDir, "kept", "inboxmoat-2026-03-01T033000Z.backup");
  mkdirSync(dirname(backup));
  await server.run(["backup", backup]);
  for (const lost of [file, join(server.dataDir, "secret.key")]) rmSync(lost, { force: true });
  await expect(server.start()).rejects.toThrow(`inboxmoat restore ${backup}`);
  expect([(await server.run(["doctor"])).exitCode, existsSync(file)]).toEqual([1, false]);

  await server.run(["restore", backup]);
  const client = await new Client(await server.start()).signIn("admin@home.example");
  expect(await client.get("/api/email-accounts")).toHaveLength(1);
});

test("doctor names a damaged page, whichever table it is in, and points to restore", async () => {
  const { server, file, rootPages } = await stoppedServer();
  const whole = readFileSync(file);
  for (const table of ["accounts", "messages", "key_check", "users", "breach_checks", "__drizzle_migrations"]) {
    writeFileSync(file, whole);
    const handle = openSync(file, "r+");
    writeSync(handle, Buffer.alloc(4096, 0x5a), 0, 4096, (rootPages[table] - 1) * 4096);
    closeSync(handle);
    expect({ table, ...(await server.run(["doctor"])) }).toEqual({
      table,
      exitCode: 1,
      stdout: expect.stringMatching(/FAILED .*damaged.*inboxmoat restore/),
      stderr: "",
    });
  }
});
