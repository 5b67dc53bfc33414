import { expect, test } from "bun:test";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { KEY_FILE } from "../../platform/secrets";
import { BinaryServer, startBinary } from "../../testing/binary";
import { Client } from "../../testing/client";
import { eventually } from "../../testing/eventually";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";

const world = useMailWorld();
const emptyServer = () => world.track(Promise.resolve(new BinaryServer({})));

async function backedUp(...flags) {
  const address = world.newAddress();
  world.dovecot.deliver(address, phishingMail(1));
  const server = await world.track(startBinary());
  const client = await server.user();
  const account = await client.connect(world.dovecot, address);
  await client.scan(account);
  const file = join(server.dataDir, "my backup");
  return { server, account, file, outcome: await server.run(["backup", file, ...flags]) };
}

test("a backup taken in the middle of a scan restores into a server that finishes it", async () => {
  const address = world.newAddress();
  world.dovecot.deliver(
    address,
    Array.from({ length: 2000 }, (_, index) => (index % 20 ? honestMail(index) : phishingMail(index))),
  );
  const server = await world.track(startBinary());
  const client = await server.user();
  const { account, proxy } = await world.connectByProxy(client, address);
  proxy.intercept = (line) => void (/UID FETCH 1501:/.test(line) && proxy.silenceConnections());
  const scanId = await client.startScan(account);
  await eventually(async () => (await client.progress(scanId)).scannedEmails > 0);
  const file = join(server.dataDir, "mid-scan.backup");
  expect((await server.run(["backup", file])).stdout).toContain("encryption key is inside");
  expect((await client.progress(scanId)).status).toBe("scanning");
  await server.halt();
  proxy.intercept = undefined;

  const restored = await emptyServer();
  expect((await restored.run(["restore", file])).exitCode).toBe(0);
  const again = await new Client(await restored.start()).signIn("admin@home.example");
  expect(await again.scanEnd(scanId)).toMatchObject({ status: "completed", scannedEmails: 2000, threatsFound: 100 });
});

test("a damaged or foreign file replaces nothing, and neither does a restore under a running server", async () => {
  const { server, file } = await backedUp();
  expect(await server.run(["restore", file])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("Stop it first"),
  });
  await server.halt();
  const database = readFileSync(join(server.dataDir, "inboxmoat.db"));
  const whole = readFileSync(file);
  const flipped = Buffer.from(whole);
  flipped[whole.length >> 1] ^= 1;

  for (const bytes of [
    flipped,
    whole.subarray(0, -20),
    "",
    "a letter",
    Bun.gzipSync("a letter"),
    Bun.gzipSync(database),
  ]) {
    writeFileSync(file, bytes);
    expect(await server.run(["restore", file])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("Nothing was replaced"),
    });
  }
  expect(readFileSync(join(server.dataDir, "inboxmoat.db")).equals(database)).toBe(true);
  expect(readdirSync(server.dataDir).filter((name) => name.startsWith("."))).toEqual([]);
});

test("a restore keeps the data that it replaces", async () => {
  const { server, file } = await backedUp();
  await server.user("later@home.example");
  await server.halt("SIGKILL");
  const keptIn = (await server.run(["restore", file])).stdout.match(/is now in (.+)\./)[1];

  await expect(new Client(await server.start()).signIn("later@home.example")).rejects.toThrow("401");
  const former = await world.track(startBinary({ "data.dir": keptIn }));
  expect(await (await new Client(former).signIn("later@home.example")).threats()).toEqual([]);
});

test("a backup without the key holds no key, and restores only where the key is", async () => {
  const { server, account, file } = await backedUp("--without-key");
  const key = readFileSync(join(server.dataDir, KEY_FILE), "utf8");
  expect(Buffer.from(Bun.gunzipSync(readFileSync(file))).includes(key.trim())).toBe(false);

  const restored = await emptyServer();
  expect((await restored.run(["restore", file])).stderr).toContain("encryption key is missing or does not fit");
  expect(existsSync(join(restored.dataDir, "inboxmoat.db"))).toBe(false);
  writeFileSync(join(restored.dataDir, KEY_FILE), key);
  await restored.run(["restore", file]);
  const client = await new Client(await restored.start()).signIn("admin@home.example");
  expect((await client.scan(account)).status).toBe("completed");
});

test("scheduled backups rotate, and spare other files", async () => {
  const server = await world.track(
    Promise.resolve(new BinaryServer({ "backup.schedule": "* * * * * *", "backup.keep": 2 })),
  );
  // It makes the database, without which these backups would mean that one was lost.
  await server.run(["user", "list"]);
  const dir = join(server.dataDir, "backups");
  mkdirSync(dir);
  for (const name of ["inboxmoat-2020-01-01T000000Z.backup", "inboxmoat-2020-01-02T000000Z.backup", "mine.backup"]) {
    writeFileSync(join(dir, name), "old");
  }
  await server.start();
  const names = await eventually(() => {
    const present = readdirSync(dir)
      .filter((name) => !name.startsWith("."))
      .sort();
    return present.length === 3 && !present.join().includes("2020-") && present;
  });
  expect(names[2]).toBe("mine.backup");
  await server.halt();
  const newest = readdirSync(dir)
    .filter((name) => name.startsWith("inboxmoat-"))
    .sort()
    .at(-1);
  expect((await (await emptyServer()).run(["restore", join(dir, newest)])).exitCode).toBe(0);
});
