// Whether a server with one idle inbox lets the disk sleep.
import { MINUTE, SECOND } from "../../platform/clock";
import { writeStamps } from "../../testing/disk-writes";
import { eventually } from "../../testing/eventually";
import { report } from "./measure";
import { type Bench, fillMailbox, withServer } from "./world";

/** For what follows a scan, such as the search index. */
const SETTLE_MS = 15 * SECOND;

/** An hour holds four scheduled syncs. A shorter watch gets as many, by a schedule that is as much quicker. */
const scheduleFor = (minutes: number): string =>
  minutes >= 4 ? `*/${Math.min(15, Math.floor(minutes / 4))} * * * *` : "*/20 * * * * *";

export async function measureWrites(bench: Bench): Promise<void> {
  const { idleMinutes, dovecot } = bench;
  const address = await fillMailbox(bench, 200);
  await withServer({ "scan.schedule": scheduleFor(idleMinutes) }, async (server, client) => {
    const account = await client.connect(dovecot, address);
    await client.scan(account);
    await eventually(async () => (await client.account(account)).isWatching);
    await Bun.sleep(SETTLE_MS);

    const written = () => ({ files: writeStamps(server.dataDir), log: server.output });
    const start = Date.now();
    let seconds = 0;
    for (let before = written(); Date.now() - start < idleMinutes * MINUTE; ) {
      await Bun.sleep(SECOND);
      const now = written();
      if (!Bun.deepEquals(now, before)) seconds++;
      before = now;
    }
    const { isWatching, lastSyncAt } = await client.account(account);
    if (!isWatching || Date.parse(lastSyncAt ?? "") < start) throw new Error("The idle inbox was not kept current.");
    report(
      `Writes to the data folder or the log in ${idleMinutes} minutes with one idle inbox, watched and synced`,
      seconds === 0 ? "None" : `In ${seconds} of its seconds`,
    );
  });
}
