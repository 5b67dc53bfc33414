import { type FileMessage, MailFileError } from "../adapters/mail-files";
import type { Analysis } from "../engine/analysis";

export interface CheckedMessage {
  file: string;
  /** The message's place in its mbox, from 1. */
  position: number | null;
  analysis: Analysis;
}

export type CheckResult = CheckedMessage | MailFileError;

// Far enough ahead that one slow message leaves no core idle, and no further.
const RESULTS_AHEAD = 1024;
// Enough to fill every worker. Mail that is read long before its turn only takes up memory.
const UNANALYSED = { messages: 256, bytes: 24 * 1024 * 1024 };

/** Analyses many messages at once, and reports each as soon as all before it have been reported. */
export async function checkInOrder(
  input: AsyncIterable<FileMessage | MailFileError>,
  analyse: (message: FileMessage) => Promise<Analysis>,
  report: (result: CheckResult) => Promise<void>,
): Promise<void> {
  const reports: Promise<void>[] = [];
  const unanalysed = { messages: 0, bytes: 0 };
  let onRoom = (): void => {};

  function start(message: FileMessage): Promise<CheckedMessage> {
    const { length } = message.bytes;
    unanalysed.messages++;
    unanalysed.bytes += length;
    return checked(message, analyse(message)).finally(() => {
      unanalysed.messages--;
      unanalysed.bytes -= length;
      onRoom();
    });
  }

  let last = Promise.resolve();
  for await (const item of input) {
    const result = item instanceof MailFileError ? item : start(item);
    last = Promise.all([result, last]).then(([settled]) => report(settled));
    // A failure reaches the caller through the awaits below; until then it must not count as unhandled.
    last.catch(() => {});
    if (reports.push(last) >= RESULTS_AHEAD) await reports.shift();
    while (unanalysed.messages >= UNANALYSED.messages || unanalysed.bytes > UNANALYSED.bytes) {
      await new Promise<void>((resolve) => {
        onRoom = resolve;
      });
    }
  }
  await last;
}

/** Keeps the message's place, and lets go of its bytes. */
const checked = ({ file, position }: FileMessage, pending: Promise<Analysis>): Promise<CheckedMessage> =>
  pending.then((analysis) => ({ file, position, analysis }));
