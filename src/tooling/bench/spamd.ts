import { availableParallelism } from "node:os";
import { twoFreePorts } from "../../testing/dovecot";
import { spamc } from "../../testing/spamd";
import { percentile, report, secondsFor } from "./measure";
import { type Bench, fillMailbox, withServer } from "./world";

/** SpamAssassin takes most of a minute over these. */
const SAMPLE = 300;
const WARM_UP_MS = 3000;
const CLIENTS = availableParallelism();

/** One spamc for each message, as a mail server runs it, and as many at once as there are cores. */
async function timesThrough(port: number, user: string, mail: Uint8Array[], until = Infinity): Promise<number[]> {
  const times: number[] = [];
  const queue = mail.values();
  async function client(): Promise<void> {
    for (const message of queue) {
      const start = performance.now();
      if (start > until) return;
      const { exitCode, output } = await spamc(port, ["-x", "-u", user], message);
      times.push(performance.now() - start);
      if (exitCode !== 0 || !output.includes("X-Spam-Status:"))
        throw new Error(`spamc failed, with exit code ${exitCode}.`);
    }
  }
  await Promise.all(Array.from({ length: CLIENTS }, client));
  return times;
}

/** Both get the same messages, from all over the folder, after warming up on others. */
async function figuresOf({ mail }: Bench, port: number, user: string): Promise<string> {
  const step = Math.ceil(mail.length / SAMPLE);
  const sample = mail.filter((_, index) => index % step === 0);
  const others = mail.filter((_, index) => index % step !== 0);
  await timesThrough(port, user, others, performance.now() + WARM_UP_MS);
  const times: number[] = [];
  const seconds = await secondsFor(async () => times.push(...(await timesThrough(port, user, sample))));
  return `${(sample.length / seconds).toFixed(1)} messages/s, 95% within ${percentile(times, 0.95).toFixed(0)} ms`;
}

/** Its stock rules, with no network tests. Bayes is off, as it is untrained and would only write to a home folder. */
async function figuresOfSpamAssassin(bench: Bench, port: number): Promise<string> {
  const program = Bun.which("spamd", { PATH: `${process.env.PATH}:/usr/sbin` });
  if (!program) return "Not measured: install the package spamd";
  const children = ["max-children", "min-children", "max-spare"].map((name) => `--${name}=${CLIENTS}`);
  const options = ["--local", "--nouser-config", "--cf=use_bayes 0", "--syslog=stderr", `--listen=127.0.0.1:${port}`];
  const daemon = Bun.spawn([program, ...options, ...children], { stdout: "ignore", stderr: "ignore" });
  try {
    while ((await spamc(port, ["-K"])).exitCode !== 0) {
      if (daemon.exitCode !== null) throw new Error("SpamAssassin's spamd did not start.");
      await Bun.sleep(250);
    }
    return await figuresOf(bench, port, "nobody");
  } finally {
    daemon.kill();
    await daemon.exited;
  }
}

export async function measureSpamd(bench: Bench): Promise<void> {
  const [ownPort, peerPort] = await twoFreePorts();
  const address = await fillMailbox(bench, 0);
  await withServer({ "spamd.port": ownPort }, async (_, client) => {
    await client.scan(await client.connect(bench.dovecot, address));
    report(`Through \`spamc\`, ${CLIENTS} at once`, await figuresOf(bench, ownPort, address));
  });
  report("The same with SpamAssassin's `spamd -L`", await figuresOfSpamAssassin(bench, peerPort));
}
