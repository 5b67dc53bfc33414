import { decodeBuffer } from "encoding-sniffer";
import { decodeUu } from "./uuencode";

const EQUALS = 61;
const LF = 10;
const CR = 13;

function hexValue(byte: number): number {
  if (byte >= 48 && byte <= 57) return byte - 48;
  const letter = byte | 32;
  return letter >= 97 && letter <= 102 ? letter - 87 : -1;
}

/** Whether one of four bytes is `=`: only a byte that the `^` has made zero borrows from its top bit. */
const holdsEquals = (four: number): boolean => (((four ^ 0x3d3d3d3d) - 0x01010101) & ~four & 0x80808080) !== 0;

function decodeQuotedPrintable(encoded: Buffer): Buffer {
  const decoded = Buffer.allocUnsafe(encoded.length);
  const size = encoded.length | 0;
  const source = new DataView(encoded.buffer, encoded.byteOffset, size);
  const target = new DataView(decoded.buffer, decoded.byteOffset, size);
  let length = 0;
  for (let at = 0; at < size; at++) {
    for (; at + 4 < size && !holdsEquals(source.getInt32(at, true)); at += 4, length += 4) {
      target.setInt32(length, source.getInt32(at, true), true);
    }
    for (; at < size && source.getUint8(at) !== EQUALS; at++) target.setUint8(length++, source.getUint8(at));
    if (at === size) break;
    const first = at + 1 < size ? source.getUint8(at + 1) : 0;
    const second = at + 2 < size ? source.getUint8(at + 2) : 0;
    if (first === LF) at += 1;
    else if (first === CR && second === LF) at += 2;
    else {
      const high = hexValue(first);
      const low = hexValue(second);
      const isEscape = high >= 0 && low >= 0;
      target.setUint8(length++, isEscape ? high * 16 + low : EQUALS);
      if (isEscape) at += 2;
    }
  }
  return decoded.subarray(0, length);
}

/** Decoding stops at padding, but some senders pad every line, and mail programs read on. */
function decodeBase64(text: string): Buffer {
  const padding = text.indexOf("=");
  if (padding < 0 || text.slice(padding + 2).trim() === "") return Buffer.from(text, "base64");
  const decoded = Buffer.allocUnsafe(text.length);
  let length = 0;
  for (const [piece] of text.matchAll(/[^=]{2,}/g)) length += decoded.write(piece, length, "base64");
  return decoded.subarray(0, length);
}

/** Undoes a Content-Transfer-Encoding, given in lower case. */
export function decodeTransfer(body: Buffer, encoding: string): Buffer {
  if (encoding.startsWith("base64")) return decodeBase64(body.toString("latin1"));
  if (/^(?:x-)?uue/.test(encoding)) return decodeUu(body.toString("latin1"));
  return encoding.startsWith("quoted-printable") ? decodeQuotedPrintable(body) : body;
}

/** Outlook still shows UTF-7, which the HTML standard has dropped, so spam hides its HTML in it. */
const decodeUtf7 = (text: string): string =>
  text.replace(/\+([A-Za-z\d+/]*)-?/g, (_, run: string) => {
    const units = Buffer.from(run, "base64");
    return run === ""
      ? "+"
      : units
          .subarray(0, units.length & ~1)
          .swap16()
          .toString("utf16le");
  });

const BYTE_ORDER_MARK = 3;

/** As a browser reads it: by its byte-order mark, then `charset`, then, in HTML, its `<meta>`, and otherwise as UTF-8. */
export function decodeText(bytes: Buffer, charset: string, format: "html" | "plain" = "plain"): string {
  // Most mail needs no sniffing. Every byte-order mark starts at 0xef or above.
  if (/^utf-8$/i.test(charset) && (bytes[0] ?? 0) < 0xef) return bytes.toString();
  if (/utf-7$/i.test(charset)) return decodeUtf7(bytes.toString("latin1"));
  try {
    return decodeBuffer(bytes, {
      transportLayerEncodingLabel: charset,
      defaultEncoding: "utf-8",
      maxBytes: format === "html" ? 1024 : BYTE_ORDER_MARK,
    });
  } catch (error) {
    // The standard bans a few charsets, such as ISO-2022-KR. Mail programs still show their ASCII.
    if (error instanceof RangeError) return bytes.toString();
    throw error;
  }
}
