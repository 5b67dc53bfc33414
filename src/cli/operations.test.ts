import { expect, test } from "bun:test";
import { chmodSync, copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { networkFileSystem } from "../platform/data-folder";
import { VERSION } from "../platform/version";
import { BINARY, BinaryServer, runBinary, startBinary } from "../testing/binary";
import { Client } from "../testing/client";
import { phishingMail } from "../testing/mail";
import { useMailWorld } from "../testing/mail-world";
import { COMMANDS } from "./commands";

const world = useMailWorld();

test("every command has its help, and a wrong command or flag is named", async () => {
  expect((await runBinary(["--version"])).stdout).toBe(`inboxmoat ${VERSION}\n`);
  for (const name of Object.keys(COMMANDS)) {
    expect(await runBinary([name, "--help"])).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining(`inboxmoat ${name}`),
    });
  }
  expect(await runBinary(["sevre"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringMatching(/"sevre".*Allowed: serve/),
  });
  expect(await runBinary(["serve", "--prot"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("--prot"),
  });
});

test("two servers cannot share a data folder, but one that was killed leaves no lock", async () => {
  const server = await world.track(startBinary());
  expect(await runBinary(["serve"], { ...server.settings, "server.port": 0 })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("Another Inboxmoat is using"),
  });
  expect((await server.run(["health"])).exitCode).toBe(0);
  await server.halt("SIGKILL");
  expect((await server.run(["health"])).exitCode).toBe(1);
  await server.start();
  expect(await (await fetch(`${server.url}/healthz`)).json()).toEqual({ status: "ok" });
});

test("a data folder that cannot be written gets the remedy, with the user's id", async () => {
  const { dataDir } = await world.track(Promise.resolve(new BinaryServer({})));
  const [program, locked] = [join(dataDir, "inboxmoat"), join(dataDir, "locked")];
  chmodSync(dataDir, 0o755);
  copyFileSync(BINARY, program);
  mkdirSync(locked, { mode: 0o555 });
  // Root can write anywhere.
  const [uid, gid] = process.getuid() === 0 ? [4321, 4321] : [process.getuid(), process.getgid()];
  const asUser = process.getuid() === 0 ? ["setpriv", `--reuid=${uid}`, `--regid=${gid}`, "--clear-groups"] : [];
  const { exitCode, stderr } = Bun.spawnSync([...asUser, program, "serve"], {
    cwd: "/",
    env: { PATH: process.env.PATH, INBOXMOAT_DATA_DIR: locked },
  });
  expect([exitCode, stderr.toString()]).toEqual([2, expect.stringContaining(`chown -R ${uid}:${gid} ${locked}`)]);
});

test("NFS and SMB are recognised, and ext4 is not", () => {
  expect([0x6969, 0xff534d42, 0xfe534d42 | 0, 0xef53].map(networkFileSystem)).toEqual(["NFS", "SMB", "SMB", undefined]);
});

test("doctor passes a healthy server, and names a mailbox that is down and a wrong setting", async () => {
  const server = await world.track(startBinary({ "scan.watch": false }));
  const address = world.newAddress();
  const client = await server.user();
  const { account, proxy } = await world.connectByProxy(client, address);
  await client.scan(account);
  const healthy = await server.run(["doctor"]);
  expect([healthy.exitCode, healthy.stdout]).toEqual([0, expect.stringMatching(new RegExp(`ok +Mailbox ${address}`))]);
  expect(healthy.stdout).toMatch(/off +Scheduled backups: Set backup\.schedule/);

  proxy.intercept = (line) =>
    / (AUTHENTICATE|LOGIN) /.test(line) ? { answer: "NO [AUTHENTICATIONFAILED] No" } : undefined;
  expect(await server.run(["doctor"])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/FAILED +Mailbox .*password/),
  });
  expect(await runBinary(["doctor"], { "server.port": "x" })).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining("server.port"),
  });
});

test("metrics need their token, and count what was scanned without naming anyone", async () => {
  const token = "scraper-token-0123456789";
  const server = await world.track(startBinary({ "metrics.token": token }));
  const client = await server.user();
  const address = world.newAddress();
  world.dovecot.deliver(address, [phishingMail(1), phishingMail(2)]);
  await client.scan(await client.connect(world.dovecot, address));

  expect((await client.request("GET", "/api/metrics")).status).toBe(401);
  const { body } = await new Client(server).request("GET", "/api/metrics", undefined, {
    authorization: `Bearer ${token}`,
  });
  expect(body).toContain("inboxmoat_messages_scanned_total 2");
  expect(body).toContain('inboxmoat_account_up{account="1"} 1');
  expect(body).toMatch(/inboxmoat_threats\{status="open",level="\w+"\} 2/);
  expect(body).not.toContain("home.example");
});

test("the OpenAPI document describes requests and replies", async () => {
  const { paths } = await new Client(await world.track(startBinary())).get("/api/openapi.json");
  expect(paths["/api/scans"].post.requestBody.content["application/json"].schema.properties.scanType.enum).toContain(
    "quick",
  );
  expect(paths["/api/threats"].get.responses[200].content["application/json"].schema.items.properties).toHaveProperty(
    "aiConfidence",
  );
});
