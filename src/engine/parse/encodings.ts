import { decodeBuffer } from "encoding-sniffer";
import { decodeUu } from "./uuencode";

const EQUALS = 61;
const LF = 10;
const CR = 13;

function hexValue(byte: number | undefined = 0): number {
  if (byte >= 48 && byte <= 57) return byte - 48;
  const letter = byte | 32;
  return letter >= 97 && letter <= 102 ? letter - 87 : -1;
}

function decodeQuotedPrintable(source: Buffer): Buffer {
  const decoded = Buffer.allocUnsafe(source.length);
  let length = 0;
  for (let at = 0; at < source.length; at++) {
    const byte = source[at] ?? 0;
    if (byte !== EQUALS) decoded[length++] = byte;
    else if (source[at + 1] === LF) at += 1;
    else if (source[at + 1] === CR && source[at + 2] === LF) at += 2;
    else {
      const high = hexValue(source[at + 1]);
      const low = hexValue(source[at + 2]);
      const isEscape = high >= 0 && low >= 0;
      decoded[length++] = isEscape ? high * 16 + low : byte;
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
