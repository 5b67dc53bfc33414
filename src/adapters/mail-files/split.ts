// Turns the bytes of a file into messages, holding no more than one message in memory.
import { HEAD_BYTES, identifyMail, isOutlookMsg, isSingleMessageName, MailFileError } from "./format";

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

export interface SplitMessage {
  /** At most `maxBytes` of the message. */
  bytes: Uint8Array;
  /** The size of the whole message. */
  size: number;
  /** The `From ` line before a message of an mbox. */
  separator: string | null;
  /** The bytes of the file that hold this message alone; null when the file had to be converted first. */
  range: { start: number; end: number } | null;
}

export interface SplitOptions {
  maxBytes: number;
  /** A `From ` line in the body is then text, as it is in any file named .eml. */
  isSingleMessage?: boolean;
}

const LF = 0x0a;
const CR = 0x0d;
const LOOKAHEAD = 1024;
/** What is read of a .msg even when only the opening of its message is asked for. */
const MOST_MSG_BYTES = 50 * 1024 * 1024;
/** A sender and a date, or little else, and then a header. Prose that starts with "From " has neither shape. */
const SEPARATOR = /^From (?:\S*[ \t]*|[^\n]*\d:\d\d[^\n]*)\r?\n>?(?:From |[!-9;-~]+:)/;
/** Git starts every patch with this date. People paste patches into mail, and not every mbox escapes them. */
const PATCH_START = /^From \S+ Mon Sep 17 00:00:00 2001/;

const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** The same bytes, with a first chunk that is long enough to tell the format by. */
async function* withFullHead(chunks: Chunks): AsyncGenerator<Buffer> {
  let head: Buffer | null = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (!head) {
      yield asBuffer(chunk);
      continue;
    }
    head = head.length ? Buffer.concat([head, chunk]) : asBuffer(chunk);
    if (head.length < HEAD_BYTES) continue;
    yield head;
    head = null;
  }
  if (head) yield head;
}

/** Undoes what an editor or a shell did on saving: UTF-16, or lines that end in CR alone. */
function converterFor(head: Buffer): ((chunk: Buffer) => Buffer) | null {
  const mark = head.toString("hex", 0, 2);
  if (mark === "fffe" || mark === "feff") {
    const decoder = new TextDecoder(mark === "fffe" ? "utf-16le" : "utf-16be");
    return (chunk) => Buffer.from(decoder.decode(chunk, { stream: true }));
  }
  if (head.includes(LF) || !head.includes(CR)) return null;
  return (chunk) => asBuffer(chunk.map((byte) => (byte === CR ? LF : byte)));
}

/** Gathers one message, and only counts what lies past the limit. */
class MessageBuffer {
  private parts: Buffer[] = [];
  private size = 0;

  constructor(
    private readonly maxBytes: number,
    private readonly start: number,
  ) {}

  add(part: Buffer): void {
    const room = this.maxBytes + LOOKAHEAD - this.size;
    if (room > 0 && part.length) this.parts.push(part.subarray(0, room));
    this.size += part.length;
  }

  finish({ hasSeparator, isMbox, isConverted }: Framing): SplitMessage {
    const [only] = this.parts;
    let bytes = only && this.parts.length === 1 ? only : Buffer.concat(this.parts);
    this.parts = [];
    const dropped = this.size - bytes.length;
    const bodyStart = hasSeparator ? bytes.indexOf(LF) + 1 : 0;
    const separator = isMbox ? bytes.toString("latin1", 0, bodyStart).trimEnd() : null;
    bytes = bytes.subarray(bodyStart);
    if (isMbox && !dropped) bytes = unquoted(withoutClosingLine(bytes));
    return {
      bytes: bytes.subarray(0, this.maxBytes),
      size: bytes.length + dropped,
      separator,
      range: isConverted ? null : { start: this.start, end: this.start + this.size },
    };
  }
}

interface Framing {
  hasSeparator: boolean;
  isMbox: boolean;
  isConverted: boolean;
}

/** The blank line before the next separator belongs to the mbox. */
function withoutClosingLine(bytes: Buffer): Buffer {
  const closing = bytes.toString("latin1", Math.max(0, bytes.length - 3)).match(/\n(\r?\n)$/)?.[1];
  return bytes.subarray(0, bytes.length - (closing?.length ?? 0));
}

function unquoted(bytes: Buffer): Buffer {
  if (!bytes.includes(">From ")) return bytes;
  return Buffer.from(bytes.toString("latin1").replace(/\n>(>*From )/g, "\n$1"), "latin1");
}

/** Where the messages start whose preceding line break lies before `end`. */
function* separatorsIn(window: Buffer, end: number, isOfPatches: boolean): Generator<number> {
  for (let at = window.indexOf("\nFrom "); at >= 0 && at < end; at = window.indexOf("\nFrom ", at + 1)) {
    const lines = window.toString("latin1", at + 1, at + LOOKAHEAD);
    if (SEPARATOR.test(lines) && (isOfPatches || !PATCH_START.test(lines))) yield at + 1;
  }
}

/** A .msg cannot be read in part, so the whole file is held. */
async function convertMsg(
  file: string,
  head: Buffer,
  rest: AsyncIterable<Buffer>,
  maxBytes: number,
): Promise<SplitMessage> {
  const parts = [head];
  let size = head.length;
  for await (const part of rest) {
    size += part.length;
    if (size > Math.max(maxBytes, MOST_MSG_BYTES))
      throw new MailFileError(file, "is too large for an Outlook .msg file. Save the message as .eml instead.");
    parts.push(part);
  }
  const { messageFromMsg } = await import("./msg");
  const bytes = await messageFromMsg(file, Buffer.concat(parts));
  return { bytes: bytes.subarray(0, maxBytes), size: bytes.length, separator: null, range: null };
}

/** Yields at least one message, or throws a `MailFileError`. */
export async function* splitMail(file: string, chunks: Chunks, options: SplitOptions): AsyncGenerator<SplitMessage> {
  const input = withFullHead(chunks);
  try {
    const savedHead: Buffer = (await input.next()).value;
    if (isOutlookMsg(file, savedHead)) {
      yield await convertMsg(file, savedHead, input, options.maxBytes);
      return;
    }
    const convert = converterFor(savedHead);
    const head = convert?.(savedHead) ?? savedHead;
    const format = identifyMail(file, head);
    const isMbox = format.isMbox && !(options.isSingleMessage ?? isSingleMessageName(file));
    const framing = { hasSeparator: format.isMbox, isMbox, isConverted: convert !== null };
    const isOfPatches = PATCH_START.test(head.toString("latin1", format.start, format.start + LOOKAHEAD));
    const end = format.start + (format.length ?? Number.POSITIVE_INFINITY);

    let message = new MessageBuffer(options.maxBytes, format.start);
    let window = head.subarray(format.start);
    let offset = format.start;
    for (let isLast = false; !isLast; ) {
      const next = await input.next();
      isLast = next.done === true;
      // A separator may straddle two chunks, so the tail of each waits for the next.
      const held = isMbox && !isLast ? LOOKAHEAD : 0;
      const settled = Math.max(0, Math.min(window.length - held, end - offset));
      let taken = 0;
      for (const start of isMbox ? separatorsIn(window, settled, isOfPatches) : []) {
        message.add(window.subarray(taken, start));
        yield message.finish(framing);
        message = new MessageBuffer(options.maxBytes, offset + start);
        taken = start;
      }
      message.add(window.subarray(taken, settled));
      offset += settled;
      if (next.done) break;
      const chunk = convert?.(next.value) ?? next.value;
      window = held ? Buffer.concat([window.subarray(settled), chunk]) : chunk;
    }
    yield message.finish(framing);
  } finally {
    await input.return(undefined);
  }
}
