import { resolve } from "node:path";
import { type BinaryServer, runBinary } from "../../testing/binary";
import type { Client } from "../../testing/client";
import { startTcpProxy } from "../../testing/tcp-proxy";
import { compile } from "../executable";
import { buildUi } from "../ui-bundle";
import { median, memoryOf, ROUNDS, repeat, report, secondsFor, timedScan } from "./measure";
import { type Bench, fillMailbox, withServer } from "./world";

/** Longer than the workers stay, so that the memory that they held has been given back. */
const SETTLE_MS = 40_000;
const BYTECODE_FILE = "dist/inboxmoat-bytecode";

/** The command gets the folder as its last argument, and prints "N messages/s". */
async function rateOfPeer(command: string, folder: string): Promise<number> {
  const { stdout, stderr } = await Bun.$`sh -c ${`${command} "$0"`} ${folder}`.quiet();
  const rate = Number(`${stderr}\n${stdout}`.match(/([\d.]+) messages\/s/)?.[1]);
  if (!rate) throw new Error(`The peer printed no "N messages/s":\n${stderr}`);
  return rate;
}

type Round<Run> = Run & { peerRate?: number };

/** The peer runs before each round, so that both meet the machine at the same speed. */
const besidePeer = <Run extends { rate: number }>({ peer, folder }: Bench, run: () => Promise<Run>) =>
  repeat(
    ROUNDS,
    async (): Promise<Round<Run>> => ({
      peerRate: peer ? await rateOfPeer(peer, folder) : undefined,
      ...(await run()),
    }),
  );

function rateOf(rounds: Round<{ rate: number }>[]): string {
  const own = `${median(rounds.map(({ rate }) => rate)).toFixed(0)} messages/s`;
  const ratios = rounds.flatMap(({ rate, peerRate }) => (peerRate ? rate / peerRate : []));
  if (ratios.length === 0) return own;
  const peers = median(rounds.flatMap(({ peerRate }) => peerRate ?? [])).toFixed(0);
  const each = ratios.map((ratio) => ratio.toFixed(1)).join(", ");
  return `${own}, ${median(ratios).toFixed(2)} times the peer's ${peers} (rounds: ${each})`;
}

async function checkRate(bench: Bench, executable?: string): Promise<string> {
  const check = async (): Promise<void> => {
    const { stdout } = await runBinary(["check", bench.folder, "--json"], {}, "", { executable });
    const lines = stdout.trim().split("\n").length;
    if (lines !== bench.mail.length) throw new Error(`check judged ${lines} of ${bench.mail.length} messages.`);
  };
  return rateOf(await besidePeer(bench, async () => ({ rate: bench.mail.length / (await secondsFor(check)) })));
}

function scanRounds(bench: Bench, address: string, imapPort: number, executable?: string) {
  const scan = async (server: BinaryServer, client: Client) => {
    const account = await client.connect(bench.dovecot, address, { imapPort });
    const { seconds, totalEmails } = await timedScan(client, account, "full");
    const again = await timedScan(client, account, "full");
    return { rate: totalEmails / seconds, rescanSeconds: again.seconds, peak: memoryOf(server).peak };
  };
  return besidePeer(bench, () => withServer({}, scan, executable));
}

export async function measureCheck(bench: Bench): Promise<void> {
  report("`check`, start-up included", await checkRate(bench));
}

/** The form that arm64 gets, on this machine. */
export async function measureBytecode(bench: Bench): Promise<void> {
  const executable = bench.bytecode ?? resolve(BYTECODE_FILE);
  if (!bench.bytecode) {
    await buildUi({ release: true });
    await compile(executable, [], true);
  }
  report("`check` with the bytecode build", await checkRate(bench, executable));
  const runs = await scanRounds(bench, await fillMailbox(bench, bench.mail.length), bench.dovecot.tlsPort, executable);
  const peak = Math.max(...runs.map((run) => run.peak));
  report("Full scan with the bytecode build", `${rateOf(runs)}, ${peak.toFixed(0)} MB`);
}

export async function measureScan(bench: Bench): Promise<void> {
  const address = await fillMailbox(bench, bench.mail.length);
  const direct = await scanRounds(bench, address, bench.dovecot.tlsPort);
  const rate = median(direct.map((run) => run.rate));
  report("Full scan over IMAP with TLS", rateOf(direct));
  report("Full scan again, nothing changed", `${median(direct.map((run) => run.rescanSeconds)).toFixed(2)} s`);
  report("Peak memory while scanning", `${Math.max(...direct.map((run) => run.peak)).toFixed(0)} MB`);

  const proxy = await startTcpProxy(bench.dovecot.tlsPort);
  proxy.roundTripMs = 50;
  const delayedRuns = await scanRounds({ ...bench, peer: undefined }, address, proxy.port);
  const delayed = median(delayedRuns.map((run) => run.rate));
  await proxy.stop();
  report(
    "Full scan with 50 ms of round-trip delay",
    `${delayed.toFixed(0)} messages/s, ${(delayed / rate).toFixed(2)} of that speed`,
  );
}

export async function measureIdle(bench: Bench): Promise<void> {
  const address = await fillMailbox(bench, bench.mail.length);
  await withServer({}, async (server, client) => {
    await timedScan(client, await client.connect(bench.dovecot, address), "full");
    await Bun.sleep(SETTLE_MS);
    report("Memory when idle, watching one inbox, 40 s after its scan", `${memoryOf(server).now.toFixed(0)} MB`);
    await server.halt();
    await server.start();
    await Bun.sleep(SETTLE_MS / 4);
    report("The same after a restart", `${memoryOf(server).now.toFixed(0)} MB`);
  });
}

export async function measureScale(bench: Bench): Promise<void> {
  const scanOf = async (count: number) => {
    const address = await fillMailbox(bench, count);
    return withServer({ "scan.watch": false }, async (server, client) => {
      const account = await client.connect(bench.dovecot, address);
      const { seconds } = await timedScan(client, account, "full");
      const { peak } = memoryOf(server);
      return { seconds, peak, syncSeconds: (await timedScan(client, account, "sync")).seconds };
    });
  };
  const [small, large] = [await scanOf(10_000), await scanOf(100_000)];
  const times = (a: number, b: number): string => `${(a / b).toFixed(2)} times`;
  report("Full scan of 10,000 messages", `${small.seconds.toFixed(1)} s, ${small.peak.toFixed(0)} MB`);
  report(
    "Full scan of 100,000 messages",
    `${large.seconds.toFixed(1)} s (${times(large.seconds, small.seconds)}), ${large.peak.toFixed(0)} MB (${times(large.peak, small.peak)})`,
  );
  report(
    "Sync of those 100,000, unchanged",
    `${large.syncSeconds.toFixed(2)} s, ${((100 * large.syncSeconds) / large.seconds).toFixed(2)}% of the scan`,
  );
}
