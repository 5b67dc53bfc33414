// A NAS's disks want to sleep.
import { expect, spyOn, test } from "bun:test";
import { MINUTE } from "../platform/clock";
import { startAlertReceiver } from "../testing/alert-receiver";
import { Client, PASSWORD } from "../testing/client";
import { writeStamps } from "../testing/disk-writes";
import { eventually } from "../testing/eventually";
import { honestMail, phishingMail } from "../testing/mail";
import { useMailWorld } from "../testing/mail-world";
import { startServer } from "../testing/server";

const world = useMailWorld();
const STEP = 15 * MINUTE;

test("an hour with one idle inbox, an open tab and a script writes nothing, and its checks still show, also after a restart", async () => {
  // Clear of the daily jobs. Syncs and the watch's renewals follow the real clock, here every second.
  let skipped = new Date().setHours(13, 1, 0, 0) - Date.now();
  const clock = () => Date.now() + skipped;
  const settings = { "scan.schedule": "* * * * * *", "scan.silence_seconds": 2, "log.level": "info" };
  using log = spyOn(process.stderr, "write").mockReturnValue(true);
  const server = await world.track(startServer(settings, clock));
  const client = await server.user();
  const receiver = await world.track(startAlertReceiver());
  await receiver.subscribe(client);
  const address = world.newAddress();
  world.dovecot.deliver(address, [honestMail(1), phishingMail(1), { bytes: honestMail(2), folder: "Sent" }]);
  const { account, proxy } = await world.connectByProxy(client, address);
  await client.scan(account);
  await client.call("PUT", `/api/email-accounts/${account.id}/policy`, { quarantineLevel: "high" });
  await receiver.next();
  const { token } = await client.post("/api/me/tokens", { name: "Script", scope: "read", password: PASSWORD });
  let renewals = 0;
  proxy.intercept = (line) => void (line.endsWith(" IDLE") && renewals++);

  const pass = async (milliseconds: number): Promise<void> => {
    const before = new Date(clock());
    skipped += milliseconds;
    const now = clock();
    const { scheduler } = server.app.core;
    for (const timer of scheduler.timers) if (timer.nextRun(before) <= now) await timer.trigger();
    await Promise.all(scheduler.running.values());
    const renewed = renewals + 1;
    await eventually(async () => {
      const { lastSyncAt, lastCheckAt, isWatching } = await client.account(account);
      return isWatching && renewals > renewed && Date.parse(lastSyncAt) >= now && Date.parse(lastCheckAt) >= now;
    });
    for (const path of ["dashboard/stats", "threats", "gamification/stats", "messages"])
      await client.get(`/api/${path}`);
    await new Client(server).request("GET", "/api/threats", undefined, { authorization: `Bearer ${token}` });
    expect(Date.parse((await client.get("/api/me/tokens"))[0].lastUsedAt)).toBeGreaterThanOrEqual(now);
  };
  await pass(MINUTE);
  const written = writeStamps(server.dataDir);
  log.mockClear();

  for (let step = 0; step < 4; step++) await pass(STEP);
  expect(writeStamps(server.dataDir)).toEqual(written);
  expect(log.mock.calls).toEqual([]);

  const { lastSyncAt } = server.app.core.accounts.get(account.id);
  await server.halt();
  await world.dovecot.kill();
  await server.start();
  const stored = server.app.core.accounts.get(account.id);
  expect(Math.min(stored.lastSyncAt, stored.lastCheckAt)).toBeGreaterThanOrEqual(lastSyncAt);
});
