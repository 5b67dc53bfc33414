import { availableParallelism, cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { startDovecot } from "../testing/dovecot";
import { measureDelivery } from "./bench/delivery";
import { measureFeed } from "./bench/feed";
import { measureBurst, measureFloor, measureMixedScan } from "./bench/large-mail";
import { measureLoad } from "./bench/load";
import { report, secondsFor } from "./bench/measure";
import { measureStalledLogins, measureUploads } from "./bench/requests";
import { measureScannedPdf } from "./bench/scanned-pdf";
import { measureSpamd } from "./bench/spamd";
import { measureBytecode, measureCheck, measureIdle, measureScale, measureScan } from "./bench/throughput";
import { type Bench, readMail } from "./bench/world";
import { measureWrites } from "./bench/writes";
import { ensureSystemPackages } from "./system-packages";

const PARTS: Record<string, (bench: Bench) => Promise<void>> = {
  check: measureCheck,
  scan: measureScan,
  bytecode: measureBytecode,
  scale: measureScale,
  attachments: measureMixedScan,
  floor: measureFloor,
  pdf: measureScannedPdf,
  idle: measureIdle,
  writes: measureWrites,
  logins: measureStalledLogins,
  uploads: measureUploads,
  burst: measureBurst,
  load: measureLoad,
  feed: measureFeed,
  delivery: measureDelivery,
  spamd: measureSpamd,
};

const USAGE = `Usage: npm run bench -- MAIL_FOLDER [options]

  --peer "COMMAND"    Another scanner, to compare with
  --only PARTS        Some of ${Object.keys(PARTS).join(",")}
  --executable FILE   Measure this one, and build none
  --bytecode FILE     The same for the bytecode executable
  --share 0.1         Shrink the mailbox with attachments to this share
  --idle-minutes 60   How long to watch for writes (5)`;

const text = { type: "string" } as const;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { peer: text, only: text, executable: text, bytecode: text, share: text, "idle-minutes": text },
});
const parts = values.only?.split(",") ?? Object.keys(PARTS);
const [share, idleMinutes] = [Number(values.share ?? 1), Number(values["idle-minutes"] ?? 5)];
if (!positionals[0] || parts.some((name) => !(name in PARTS)) || !(share > 0 && idleMinutes >= 1)) {
  console.error(USAGE);
  process.exit(2);
}

const given = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);
if (values.executable) process.env.TEST_EXECUTABLE = given(values.executable);
else await import("./build");
await ensureSystemPackages();
const folder = given(positionals[0]);
const bench: Bench = {
  ...{ folder, share, idleMinutes },
  peer: values.peer,
  bytecode: values.bytecode && given(values.bytecode),
  mail: await readMail(folder),
  dovecot: await startDovecot(),
};
const megabytes = bench.mail.reduce((sum, { length }) => sum + length, 0) / 2 ** 20;
console.log(
  `${bench.mail.length} messages, ${megabytes.toFixed(0)} MB, on ${availableParallelism()} cores of ${cpus()[0]?.model}\n`,
);
report("Measure", "Figure");
report("---", "---");

async function run(name: string): Promise<void> {
  const seconds = await secondsFor(async () => PARTS[name]?.(bench));
  console.error(`(${name} took ${seconds.toFixed(0)} s)`);
}

try {
  // These only wait on an idle server, so the others go on meanwhile. What follows them first is not timed.
  const waiting: Promise<void>[] = [];
  for (const name of parts) {
    if (["idle", "writes"].includes(name)) waiting.push(run(name));
    else await run(name);
  }
  await Promise.all(waiting);
} finally {
  await bench.dovecot.stop();
}
