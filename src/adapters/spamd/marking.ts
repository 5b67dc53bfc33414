// Puts the verdict's headers on a message. It works on bytes, since any other change would break a signature.
import { headersOf, type ScanResult } from "./scan-result";

const [TAB, LF, CR, SPACE] = [9, 10, 13, 32];
const BOM = Buffer.from("\ufeff");
const MBOX_LINE = /^From (?![ \t]*:)/;
const OWN_NAME = /^x-spam-(?:flag|status|level|inboxmoat)[ \t\r\n]*:/i;

const lineEnd = (message: Buffer, start: number): number => message.indexOf(LF, start) + 1 || message.length;
const isContinuation = (message: Buffer, at: number): boolean => message[at] === SPACE || message[at] === TAB;
const isBlank = (message: Buffer, at: number): boolean =>
  message[at] === LF || (message[at] === CR && message[at + 1] === LF);

function fieldEnd(message: Buffer, start: number): number {
  let end = lineEnd(message, start);
  while (isContinuation(message, end)) end = lineEnd(message, end);
  return end;
}

/** Below a byte-order mark and an mbox's `From ` line, and below indented lines, which would continue our last header. */
function topOf(message: Buffer): number {
  const start = message.subarray(0, BOM.length).equals(BOM) ? BOM.length : 0;
  const isHeader = !isContinuation(message, start) && !MBOX_LINE.test(message.toString("latin1", start, start + 80));
  if (isHeader) return start;
  return Math.max(start, message.lastIndexOf(LF, fieldEnd(message, start) - 1) + 1);
}

/** The message, in two parts, under the verdict's headers and without any that it had of the same names. */
export function marked(message: Buffer, result: ScanResult): Buffer[] {
  const top = topOf(message);
  const firstLineEnd = message.indexOf(LF, top);
  const headers = headersOf(result).replaceAll("\r\n", message[firstLineEnd - 1] === CR ? "\r\n" : "\n");
  const parts = [message.subarray(0, top), Buffer.from(headers)];
  let kept = top;
  for (let start = top, end = 0; start < message.length && !isBlank(message, start); start = end) {
    end = fieldEnd(message, start);
    if (!OWN_NAME.test(message.toString("latin1", start, end))) continue;
    if (kept < start) parts.push(message.subarray(kept, start));
    kept = end;
  }
  return [Buffer.concat(parts), message.subarray(kept)];
}

/**
 * Where the answer to HEADERS stops, or null if there is no body. spamc appends its own copy from the first doubled line
 * end, so with mixed line ends any other cut would lose bytes.
 */
export function bodyStartOf(message: Buffer): number | null {
  const ends = ["\r\n\r\n", "\n\n"].flatMap((gap) => {
    const at = message.indexOf(gap);
    return at < 0 ? [] : at + gap.length;
  });
  return ends.length > 0 ? Math.min(...ends) : null;
}
