// Mail with photos, PDFs and Office files: a whole mailbox of it, and much of it at once.
import { connectImap } from "../../adapters/imap/connect";
import type { EmailAccount } from "../../contracts/accounts";
import { DEFAULT_LIMITS } from "../../engine/analysis";
import { readMime } from "../../engine/parse/mime";
import { withMailbox } from "../../mailbox/mailboxes";
import { MEGABYTE } from "../../platform/memory-budget";
import { eventually } from "../../testing/eventually";
import { prepareMailWithFiles } from "./attachments";
import { cpuSecondsOf, memoryOf, repeat, report, secondsFor, timedScan } from "./measure";
import { type Bench, copyOf, fillMailbox, withServer } from "./world";

const MESSAGES = 30_000;
const WITH_FILES = 0.09;
const WATCHED = 20;
const BURST = { messagesEach: 2, bytes: 15 * MEGABYTE };

/** Filled once, for both the scan and its floor. */
async function mixedMailbox(bench: Bench): Promise<NonNullable<Bench["mixed"]>> {
  if (bench.mixed) return bench.mixed;
  const files = await prepareMailWithFiles();
  let bytes = 0;
  const address = await fillMailbox(bench, Math.round(MESSAGES * bench.share), (index) => {
    const number = Math.floor(index * WITH_FILES);
    const message = Math.floor((index + 1) * WITH_FILES) > number ? files.everyday(number) : copyOf(bench, index);
    bytes += message.length;
    return message;
  });
  bench.mixed = { address, megabytes: bytes / MEGABYTE };
  return bench.mixed;
}

export async function measureMixedScan(bench: Bench): Promise<void> {
  const { address, megabytes } = await mixedMailbox(bench);
  await withServer({ "scan.watch": false }, async (server, client) => {
    const account = await client.connect(bench.dovecot, address);
    const before = cpuSecondsOf(server);
    const { seconds, totalEmails } = await timedScan(client, account, "full");
    const after = cpuSecondsOf(server);
    const { unscannedEmails } = await client.account(account);
    report(
      `Full scan of ${totalEmails} messages, 9% with photos, PDFs and Office files (${megabytes.toFixed(0)} MB)`,
      `${(megabytes / seconds).toFixed(1)} MB/s, ${memoryOf(server).peak.toFixed(0)} MB, ${unscannedEmails} not fully scanned`,
    );
    const spent = (part: keyof typeof before): string => `${(after[part] - before[part]).toFixed(1)} s`;
    report("CPU time of that scan", `${spent("all")}, of which the main thread took ${spent("main")}`);
  });
}

/** What any scanner must do before it can look at anything. It runs in this process, on one thread. */
export async function measureFloor(bench: Bench): Promise<void> {
  const { address, megabytes } = await mixedMailbox(bench);
  let decodingMs = 0;
  const before = process.cpuUsage();
  const seconds = await secondsFor(() =>
    withMailbox(connectImap(bench.dovecot.settings(address)), async (mailbox) => {
      const request = { path: "INBOX", ...(await mailbox.uids("INBOX")), maxBytes: DEFAULT_LIMITS.messageBytes };
      for await (const item of mailbox.fetch(request)) {
        if (!("bytes" in item)) throw new Error(item.reason);
        const start = performance.now();
        readMime(Buffer.from(item.bytes.buffer, item.bytes.byteOffset, item.bytes.length), DEFAULT_LIMITS);
        decodingMs += performance.now() - start;
      }
    }),
  );
  const { user, system } = process.cpuUsage(before);
  const cpuSeconds = (user + system) / 1e6;
  report(
    "Only fetching that mail and decoding its MIME parts, on one thread",
    `${(megabytes / seconds).toFixed(1)} MB/s, ${cpuSeconds.toFixed(1)} s of CPU (decoding: ${(decodingMs / 1000).toFixed(1)} s)`,
  );
}

export async function measureBurst(bench: Bench): Promise<void> {
  const files = await prepareMailWithFiles();
  const mail = Array.from({ length: WATCHED * BURST.messagesEach }, (_, number) => files.large(number, BURST.bytes));
  await withServer({}, async (server, client) => {
    const addresses = await repeat(WATCHED, async () => {
      const account = await client.connect(bench.dovecot, await fillMailbox(bench, 0));
      await client.scan(account);
      return account.email;
    });
    const accounts = (): Promise<EmailAccount[]> => client.get("/api/email-accounts");
    await eventually(async () => (await accounts()).every(({ isWatching }) => isWatching));
    const seconds = await secondsFor(async () => {
      for (const address of addresses) bench.dovecot.deliver(address, mail.splice(0, BURST.messagesEach));
      for (let isDone = false; !isDone; await Bun.sleep(500)) {
        const now = await accounts();
        const failure = now.find((account) => account.failure)?.failure;
        if (failure) throw new Error(failure.message);
        isDone = now.every(({ totalEmails }) => totalEmails === BURST.messagesEach);
      }
    });
    const unscanned = (await accounts()).reduce((sum, { unscannedEmails }) => sum + unscannedEmails, 0);
    report(
      `${WATCHED} watched mailboxes each get two 15 MB messages at once`,
      `${memoryOf(server).peak.toFixed(0)} MB, all judged in ${seconds.toFixed(0)} s, ${unscanned} not fully scanned`,
    );
  });
}
