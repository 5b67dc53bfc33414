// Splits a message into its parts. General MIME libraries walk line by line and give up on the whole message at a
// limit. This jumps from boundary to boundary, and keeps what it has read when it meets one.
import type { Limits } from "../analysis";
import { decodeText, decodeTransfer } from "./encodings";
import { decodeHeader, type Headers, headerOf, splitEntity } from "./headers";

export interface MimeFile {
  name: string;
  declaredType: string;
  bytes: Uint8Array;
  /** Shown within the body, like a logo, rather than offered as a file. */
  inline: boolean;
}

export interface MimeContent {
  headers: Headers;
  plainTexts: string[];
  htmlTexts: string[];
  /** The plain text is another version of the HTML, rather than shown beside it. */
  hasAlternatives: boolean;
  files: MimeFile[];
  /** The limits that were met. */
  unread: Set<string>;
}

const LF = 10;
const CR = 13;
const DASH = 45;

/** Reads a parameter of a Content-Type or Content-Disposition value, joining and decoding RFC 2231 pieces. */
export function parameterOf(value: string, name: string): string {
  if (!value.toLowerCase().includes(name)) return "";
  const pieces = [
    ...value.matchAll(/[;\s]([\w-]{1,20})(?:\*(\d{1,3}))?(\*)?\s{0,9}=\s{0,9}(?:"((?:[^"\\]|\\.)*)"?|([^;]*))/g),
  ]
    .filter((match) => match[1]?.toLowerCase() === name)
    .map(([, , index, star, quoted, bare]) => ({
      index: index === undefined ? null : Number(index),
      isEncoded: star !== undefined,
      text: quoted?.replace(/\\(["\\])/g, "$1") ?? bare?.trim() ?? "",
    }));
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

function* partsBetween(body: Buffer, boundary: string): Generator<Buffer> {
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

function addLeaf(content: MimeContent, headers: Headers, body: Buffer, type: string): void {
  const contentType = headerOf(headers, "content-type");
  const disposition = headerOf(headers, "content-disposition");
  const name = decodeHeader(parameterOf(disposition, "filename") || parameterOf(contentType, "name"));
  const isAttached = /^attachment/i.test(disposition);
  const bytes = decodeTransfer(body, headerOf(headers, "content-transfer-encoding").toLowerCase());
  if ((type === "text/plain" || type === "text/html") && !isAttached && name === "") {
    const texts = type === "text/html" ? content.htmlTexts : content.plainTexts;
    texts.push(decodeText(bytes, parameterOf(contentType, "charset"), type === "text/html" ? "html" : "plain"));
  } else {
    const inline = !isAttached && (headers.has("content-id") || /^inline/i.test(disposition) || name === "");
    content.files.push({ name, declaredType: type, bytes, inline });
  }
}

export function readMime(message: Buffer, { mimeDepth, mimeParts }: Limits): MimeContent {
  const root = splitEntity(message);
  const content: MimeContent = {
    headers: root.headers,
    plainTexts: [],
    htmlTexts: [],
    hasAlternatives: false,
    files: [],
    unread: new Set(),
  };
  let partCount = 0;

  function visit({ headers, body }: typeof root, depth: number, defaultType: string): void {
    const contentType = headerOf(headers, "content-type");
    const type = contentType.match(/^[\w.+-]+\/[\w.+-]+/)?.[0].toLowerCase() ?? defaultType;
    if (!type.startsWith("multipart/")) {
      addLeaf(content, headers, body, type);
      return;
    }
    if (depth >= mimeDepth) {
      content.unread.add(`Its parts are nested more than ${mimeDepth} levels deep.`);
      return;
    }
    content.hasAlternatives ||= type === "multipart/alternative";
    const countBefore = partCount;
    for (const part of partsBetween(body, parameterOf(contentType, "boundary"))) {
      if (++partCount > mimeParts) {
        content.unread.add(`It has more than ${mimeParts.toLocaleString("en")} parts.`);
        return;
      }
      visit(splitEntity(part), depth + 1, type === "multipart/digest" ? "message/rfc822" : "text/plain");
    }
    // Mail programs show the body of a multipart whose boundary never comes.
    if (partCount === countBefore) addLeaf(content, headers, body, body.includes("</") ? "text/html" : "text/plain");
  }

  visit(root, 0, "text/plain");
  return content;
}
