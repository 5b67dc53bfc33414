// Reads what a client sends, by the file spamd/PROTOCOL of SpamAssassin.
import { pipeline } from "node:stream";
import { createInflate } from "node:zlib";

/** The protocol's status codes, which are those of sysexits.h. */
const CODES = {
  EX_DATAERR: 65,
  EX_NOUSER: 67,
  EX_SOFTWARE: 70,
  EX_PROTOCOL: 76,
  EX_NOPERM: 77,
};

export class Refusal extends Error {
  readonly code: number;

  constructor(status: keyof typeof CODES, reason: string) {
    super(`${status} ${reason}`);
    this.code = CODES[status];
  }
}

const COMMANDS = ["PING", "SKIP", "CHECK", "SYMBOLS", "REPORT", "REPORT_IFSPAM", "HEADERS", "PROCESS", "TELL"] as const;

export interface Request {
  command: (typeof COMMANDS)[number];
  version: number;
  /** By lower-case name. */
  headers: Map<string, string>;
  /** The message's size, if that is known before it is read. */
  size: number | undefined;
  message: AsyncIterable<Buffer>;
}

const LONGEST_HEAD = 8 * 1024;
/** The most that spamc can be told to send. */
const LARGEST_MB = 256;

function vetSize(size: number): void {
  if (size > LARGEST_MB * 2 ** 20) throw new Refusal("EX_DATAERR", `The message is larger than ${LARGEST_MB} MB.`);
}

/** With no length, as from Haraka, the body ends when the client closes its side. */
async function* bodyOf(first: Buffer, input: AsyncIterator<Buffer>, length: number | undefined): AsyncIterable<Buffer> {
  let left = length ?? Number.POSITIVE_INFINITY;
  for (let chunk: Buffer | undefined = first; chunk; chunk = (await input.next()).value) {
    yield chunk.subarray(0, Math.min(left, chunk.length));
    left -= chunk.length;
    if (left <= 0) return;
  }
  if (length !== undefined) throw new Refusal("EX_PROTOCOL", `The message is ${left} bytes short of Content-length.`);
}

async function* decoded(body: AsyncIterable<Buffer>, isCompressed: boolean): AsyncIterable<Buffer> {
  let size = 0;
  try {
    // A failure reaches this loop through the last stream.
    for await (const chunk of isCompressed ? pipeline(body, createInflate(), () => {}) : body) {
      size += chunk.length;
      vetSize(size);
      yield chunk;
    }
  } catch (error) {
    const isOfZlib = String((error as NodeJS.ErrnoException).code).startsWith("Z_");
    throw isOfZlib ? new Refusal("EX_DATAERR", "The message is not compressed with zlib.") : error;
  }
}

/** Null if the client left without a word, as a port monitor does. */
export async function readRequest(input: AsyncIterator<Buffer>): Promise<Request | null> {
  let unread: Buffer = Buffer.alloc(0);
  let headBytes = 0;
  async function nextLine(): Promise<string | undefined> {
    for (;;) {
      const end = unread.indexOf("\n") + 1;
      if (headBytes + (end || unread.length) > LONGEST_HEAD)
        throw new Refusal("EX_PROTOCOL", "The headers are too long.");
      const chunk: Buffer | undefined = end ? undefined : (await input.next()).value;
      if (chunk) {
        unread = Buffer.concat([unread, chunk]);
        continue;
      }
      if (!end) return undefined;
      const line = unread.toString("utf8", 0, end).trim();
      headBytes += end;
      unread = unread.subarray(end);
      return line;
    }
  }

  const first = await nextLine();
  if (first === undefined) return null;
  const [, name, version] = first.match(/^(\S+) +SPAMC\/(\d+\.\d+)$/) ?? [];
  const command = COMMANDS.find((one) => one === name);
  if (!command) throw new Refusal("EX_PROTOCOL", `Start with one of ${COMMANDS.join(", ")}, and SPAMC/1.5.`);
  const headers = new Map<string, string>();
  // Before version 1.5, no blank line follows these two.
  while (command !== "PING" && command !== "SKIP") {
    const line = await nextLine();
    if (line === "") break;
    const [, key, value = ""] = line?.match(/^([^:\s]+)\s*:\s*(.*)$/s) ?? [];
    if (!key) throw new Refusal("EX_PROTOCOL", "A header or a blank line was expected.");
    headers.set(key.toLowerCase(), value);
  }

  const [stated, compression] = [headers.get("content-length"), headers.get("compress")?.toLowerCase()];
  if (stated !== undefined && !/^\d+$/.test(stated)) throw new Refusal("EX_PROTOCOL", "Content-length is no number.");
  if (compression && compression !== "zlib") throw new Refusal("EX_PROTOCOL", "Compress must be zlib.");
  const length = stated === undefined ? undefined : Number(stated);
  vetSize(length ?? 0);
  const message = decoded(bodyOf(unread, input, length), Boolean(compression));
  return { command, version: Number(version), headers, size: compression ? undefined : length, message };
}
