import { type FileMessage, MailFileError, readMailPaths, STANDARD_INPUT, sizeOfPaths } from "../adapters/mail-files";
import type { Analysis } from "../engine/analysis";
import { AnalysisPool } from "../platform/analysis-pool";
import { UserError } from "../platform/errors";
import { jsonLine, printable, progressLine, readableLines, summary, type Tally } from "./check-output";
import { showProgress } from "./check-progress";
import { type CheckResult, checkInOrder } from "./check-run";
import { authservIdsIn, readCommandLine } from "./command";
import { GatheredOutput, write } from "./gathered-output";

export const usage = `inboxmoat check PATH... [--json] [--explain] [--authserv-id ID]... [--config FILE]

Judges mail in files, with no server, stored state or network. A PATH is an .eml or .msg file, an mbox, a Maildir,
a folder (searched recursively), or - for standard input.

  --json            Print a line of JSON for each message
  --explain         Also print who sent each message, by what way, and what each finding weighed
  --authserv-id ID  Believe only this server's Authentication-Results, instead of the topmost. May be repeated

Exit code: 0 if all is clean, 1 if there are threats, 2 if a file cannot be read. With no threats, it is also 2 if a
message was not fully scanned.`;

/** What a shell reports for any program whose reader, such as `head`, has left. */
const CLOSED_PIPE = 141;

function count(tally: Tally, result: CheckResult): void {
  if (result instanceof MailFileError) {
    tally.unreadableFiles++;
    return;
  }
  tally.messages++;
  if (result.analysis.verdict.threatLevel) tally.threats++;
  else if (result.analysis.error) tally.partial++;
}

/** A threat outranks a message that was only partly scanned, but not a file that was left out altogether. */
const exitCode = ({ unreadableFiles, threats, partial }: Tally): number =>
  unreadableFiles > 0 ? 2 : threats > 0 ? 1 : partial > 0 ? 2 : 0;

export async function run(args: string[]): Promise<number> {
  const {
    flags,
    positionals: paths,
    config,
  } = readCommandLine(args, {
    json: { type: "boolean" },
    explain: { type: "boolean" },
    "authserv-id": { type: "string", multiple: true },
  });
  if (paths.length === 0) throw new UserError("invalid", `Name a file or a folder to check.\nUsage: ${usage}`);
  if (paths.indexOf(STANDARD_INPUT) !== paths.lastIndexOf(STANDARD_INPUT)) {
    throw new UserError("invalid", "Standard input (-) can be read only once.");
  }
  const authservIds = authservIdsIn(flags["authserv-id"]);
  const { stdout, stderr } = process;
  const hasColour = stdout.isTTY && stdout.hasColors();
  const tally: Tally = { messages: 0, threats: 0, partial: 0, unreadableFiles: 0 };
  const pool = new AnalysisPool(config);

  let doneBytes = 0;
  let totalBytes: number | null = null;
  let isMeasured = false;
  const progress = showProgress(stderr, () => {
    // Only a run that is long enough to show progress pays for a second walk of its folders.
    if (!isMeasured) {
      void sizeOfPaths(paths).then((size) => {
        totalBytes = size;
      });
    }
    isMeasured = true;
    return progressLine(tally, totalBytes ? doneBytes / totalBytes : null);
  });

  async function analyse({ bytes, size }: FileMessage): Promise<Analysis> {
    const analysis = await pool.analyse("check", bytes, { authservIds, fullSize: size, explains: flags.explain });
    doneBytes += size;
    return analysis;
  }

  const output = new GatheredOutput((text) => {
    if (stdout.isTTY) progress.hide();
    return write(stdout, text);
  });

  async function report(result: CheckResult): Promise<void> {
    count(tally, result);
    if (!(result instanceof MailFileError))
      return output.add(flags.json ? jsonLine(result) : readableLines(result, hasColour));
    await output.flush();
    progress.hide();
    await write(stderr, `inboxmoat: ${printable(describe(result))}\n`);
  }

  // A failed write is reported to its own callback.
  stdout.on("error", () => {});
  try {
    const input = readMailPaths(paths, { maxBytes: pool.limits.messageBytes, standardInput: () => Bun.stdin.stream() });
    await checkInOrder(input, analyse, report);
    await output.flush();
    progress.stop();
    if (!flags.json && tally.messages > 0) await write(stdout, `\n${summary(tally)}`);
    return exitCode(tally);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EPIPE") return CLOSED_PIPE;
    throw code === "ENOSPC" ? new UserError("unavailable", `The results cannot be written: ${message}`) : error;
  } finally {
    progress.stop();
    pool.close();
  }
}

const describe = ({ file, reason, message }: MailFileError): string =>
  file === STANDARD_INPUT ? `Standard input ${reason}` : message;
