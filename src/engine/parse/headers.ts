import { addressParser, decodeWords } from "postal-mime";

/** Values by lower-case name, topmost first. Few are ever read, so they are unfolded only then. */
export type Headers = Map<string, string[]>;

export interface Mailbox {
  /** Lower case. */
  address: string;
  name: string;
}

export interface Entity {
  headers: Headers;
  body: Buffer;
  /** Headers that may say what the body is were too long to read. */
  isCut: boolean;
}

const LF = 10;
const CR = 13;
const TAB = 9;
const SPACE = 32;
const BLANK_LINES = [Buffer.from("\n\r\n"), Buffer.from("\n\n")];
const MOST_HEADER_BYTES = 512 * 1024;
const MOST_VALUE_CHARACTERS = 16 * 1024;

/** Skips what editors and mbox files put before a message: a byte-order mark, blank lines and a `From ` line. */
export function withoutPreamble(bytes: Uint8Array): Buffer {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let start = buffer[0] === 0xef && buffer[1] === 0xbb && buffer[2] === 0xbf ? 3 : 0;
  while (buffer[start] === CR || buffer[start] === LF) start++;
  if (/^From [^:]/.test(buffer.toString("latin1", start, start + 6))) start = buffer.indexOf(LF, start) + 1;
  return buffer.subarray(start);
}

function bodyStart(entity: Buffer): number {
  if (entity[0] === LF) return 1;
  if (entity[0] === CR && entity[1] === LF) return 2;
  // The likelier kind of blank line is sought first, so that the search for the other need not cross the body.
  let end = entity.length;
  for (const blank of entity[entity.indexOf(LF) - 1] === CR ? BLANK_LINES : BLANK_LINES.toReversed()) {
    const at = entity.subarray(0, end).indexOf(blank);
    if (at >= 0) end = at + blank.length;
  }
  return end;
}

/** Splits a message or a MIME part at its first blank line. */
export function splitEntity(entity: Buffer): Entity {
  const end = bodyStart(entity);
  const headers: Headers = new Map();
  const block = entity.toString("utf8", 0, Math.min(end, MOST_HEADER_BYTES));
  let isCut = end > MOST_HEADER_BYTES;
  for (let start = 0, next = 0, colon = -1; start < block.length; start = next) {
    do next = block.indexOf("\n", next) + 1 || block.length;
    while (block.charCodeAt(next) === SPACE || block.charCodeAt(next) === TAB);
    if (colon < start) colon = block.indexOf(":", start);
    if (colon < 0) break;
    if (colon === start || colon >= next) continue;
    const name = block.slice(start, colon).trimEnd().toLowerCase();
    isCut ||= next - colon > MOST_VALUE_CHARACTERS && /^content-(?:type|disposition|transfer)/.test(name);
    const value = block.slice(colon + 1, Math.min(next, colon + MOST_VALUE_CHARACTERS));
    const values = headers.get(name);
    if (values) values.push(value);
    else headers.set(name, [value]);
  }
  return { headers, body: entity.subarray(end), isCut };
}

function unfolded(value: string): string {
  const trimmed = value.trim();
  return trimmed.includes("\n") ? trimmed.replace(/\r?\n/g, "") : trimmed;
}

/** The topmost value, or "". */
export const headerOf = (headers: Headers, name: string): string => unfolded(headers.get(name)?.[0] ?? "");

export const allHeadersOf = (headers: Headers, name: string): string[] => headers.get(name)?.map(unfolded) ?? [];

export const decodeHeader = (value: string): string => (value.includes("=?") ? decodeWords(value) : value);

/** Most headers are just `Name <address>`, and need no full parser. */
const ONE_MAILBOX = /^(?:"([^"\\@]*)"|([^"\\()<>,:;@]*?)) ?<([\w.+=-]+@[\w.-]+)>$/;

/** Every entry of an address header, also those that have a name but no address. */
export function mailboxesIn(value: string): Mailbox[] {
  if (value === "") return [];
  const simple = value.length < 200 ? ONE_MAILBOX.exec(value) : null;
  const entries = simple
    ? [{ address: simple[3], name: simple[1] ?? simple[2] ?? "" }]
    : addressParser(value, { flatten: true });
  return entries.map(({ address = "", name }) => ({ address: address.toLowerCase(), name: decodeHeader(name).trim() }));
}
