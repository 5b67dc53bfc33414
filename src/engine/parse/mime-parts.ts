// Finds the parts of a multipart body, and what their headers call them.
import { classOf, looksHarmless } from "../attachments/names";
import { decodeText, decodeTransfer } from "./encodings";
import { decodeHeader, type Entity, type Headers, headerOf, splitEntity } from "./headers";

const LF = 10;
const CR = 13;
const DASH = 45;
const PARAMETER = /[;\s]([\w-]{1,20})(?:\*(\d{1,3}))?(\*)?\s{0,9}=\s{0,9}(?:"((?:[^"\\]|\\.)*)"?|([^;]*))/g;
const NAMING_HEADER = /^content-(?:type|disposition)[ \t]{0,9}:.{0,2000}(?:\r?\n[ \t].{0,2000}){0,20}/gim;

/** Reads a parameter of a Content-Type or Content-Disposition value, joining and decoding RFC 2231 pieces. */
export function parameterOf(value: string, name: string): string {
  if (!value.toLowerCase().includes(name)) return "";
  const pieces: { index: number | null; isEncoded: boolean; text: string }[] = [];
  PARAMETER.lastIndex = 0;
  for (let match = PARAMETER.exec(value); match; match = PARAMETER.exec(value)) {
    const [, key, index, star, quoted, bare] = match;
    if (key?.toLowerCase() !== name) continue;
    pieces.push({
      index: index === undefined ? null : Number(index),
      isEncoded: star !== undefined,
      text: quoted?.replace(/\\(["\\])/g, "$1") ?? bare?.trim() ?? "",
    });
  }
  const extended = pieces.filter(({ index, isEncoded }) => index !== null || isEncoded);
  if (extended.length === 0) return pieces[0]?.text ?? "";
  const joined = extended
    .sort((a, b) => (a.index ?? 0) - (b.index ?? 0))
    .map(({ text }) => text)
    .join("");
  if (!extended.some(({ isEncoded }) => isEncoded)) return joined;
  const [, charset = "", encoded = joined] = joined.match(/^([\w-]*)'[\w-]*'(.*)/s) ?? [];
  return decodeText(
    decodeTransfer(Buffer.from(encoded.replaceAll("=", "=3D").replaceAll("%", "=")), "quoted-printable"),
    charset,
  );
}

export function* partsBetween(body: Buffer, boundary: string): Generator<Buffer> {
  if (boundary === "") return;
  const delimiter = Buffer.from(`--${boundary}`);
  let partStart = -1;
  for (let at = body.indexOf(delimiter); at >= 0; at = body.indexOf(delimiter, at + delimiter.length)) {
    const after = at + delimiter.length;
    const isLast = body[after] === DASH && body[after + 1] === DASH;
    const endsLine = (body[isLast ? after + 2 : after] ?? LF) <= 32;
    if (!endsLine || (at > 0 && body[at - 1] !== LF)) continue;
    if (partStart >= 0) yield body.subarray(partStart, Math.max(partStart, at - (body[at - 2] === CR ? 2 : 1)));
    if (isLast) return;
    partStart = body.indexOf(LF, after) + 1 || body.length;
  }
  if (partStart >= 0) yield body.subarray(partStart);
}

export const typeOf = (headers: Headers, defaultType: string): string =>
  headerOf(headers, "content-type")
    .match(/^[\w.+-]+\/[\w.+-]+/)?.[0]
    .toLowerCase() ?? defaultType;

export const nameOf = (headers: Headers): string =>
  decodeHeader(
    parameterOf(headerOf(headers, "content-disposition"), "filename") ||
      parameterOf(headerOf(headers, "content-type"), "name"),
  );

/** The parts whose names promise no mere document or picture, found by search and so at any depth and behind any number. */
export function* riskyPartsIn(unread: Buffer): Generator<Entity> {
  const text = unread.toString("latin1");
  let end = 0;
  for (const { 0: header, index } of text.matchAll(NAMING_HEADER)) {
    if (index < end) continue;
    const nameClass = classOf(decodeHeader(parameterOf(header, "filename") || parameterOf(header, "name")));
    if (!nameClass || looksHarmless(nameClass)) continue;
    const start = text.indexOf("\n", Math.max(0, text.lastIndexOf("\n--", index)) + 1) + 1;
    end = text.indexOf("\n--", index) + 1 || text.length;
    yield splitEntity(unread.subarray(Math.min(start, index), end));
  }
}
