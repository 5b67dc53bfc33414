// What a six-page colour scan costs a running server.
import { composeMessage } from "../../adapters/sample/compose-message";
import { scannedPageOf, scanOf } from "../../testing/scanned-page";
import { cpuSecondsOf, median, memoryOf, repeat, report, timedScan } from "./measure";
import { type Bench, withServer } from "./world";

const PAGES = 6;
const MESSAGES = 7;

export async function measureScannedPdf({ dovecot }: Bench): Promise<void> {
  const pages = await repeat(PAGES, (page) => scannedPageOf({ dpi: 300, seed: 1000 * page }));
  const pdf = await scanOf(pages);
  let made = 0;
  // A comment at its end makes each file new, so that none is skipped as already read.
  const scan = () => ({ name: "scan.pdf", content: Buffer.concat([pdf, Buffer.from(`%${made++}\n`)]) });
  const address = "scans@home.example";
  await withServer({ "scan.watch": false }, async (server, client) => {
    const account = await client.connect(dovecot, address);
    const cpuSecondsFor = async (scans: number): Promise<number> => {
      const attachments = Array.from({ length: scans }, scan);
      dovecot.deliver(address, [composeMessage({ from: "copier@home.example", subject: "Scan", attachments })]);
      const before = cpuSecondsOf(server).all;
      const { scannedEmails, unscannedEmails } = await timedScan(client, account, "sync");
      if (scannedEmails === 0 || unscannedEmails > 0) throw new Error(`${scans} scans were not fully read.`);
      return cpuSecondsOf(server).all - before;
    };
    const [first = 0, ...later] = await repeat(MESSAGES, () => cpuSecondsFor(1));
    const megabytes = (pdf.length / 2 ** 20).toFixed(1);
    report(
      `CPU time to fetch and fully scan a ${PAGES}-page colour scan at 300 dpi (${megabytes} MB)`,
      `${median(later).toFixed(2)} s; ${first.toFixed(2)} s for the first, which starts a worker and its decoders`,
    );
    report("The same with two in one message", `${(await cpuSecondsFor(2)).toFixed(2)} s`);
    report("Peak memory in that run", `${memoryOf(server).peak.toFixed(0)} MB`);
  });
}
