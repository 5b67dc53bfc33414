// Small but well-formed files of each kind that the engine reads. The hostile ones hold nothing that would work.
import { constants, crc32, deflateRawSync, deflateSync } from "node:zlib";
import * as CFB from "cfb";
import { zipSync } from "fflate";
import { encode } from "uqr";
import { composeMessage } from "../adapters/sample/compose-message";

type Content = string | Uint8Array;
type Contents = Record<string, Content>;

const bytesOf = (content: Content): Buffer =>
  typeof content === "string" ? Buffer.from(content, "latin1") : Buffer.from(content);

const join = (...parts: Content[]): Buffer => Buffer.concat(parts.map(bytesOf));

function littleEndian(value: number, length: number): Buffer {
  const bytes = Buffer.alloc(length);
  bytes.writeUIntLE(value, 0, length);
  return bytes;
}

const bigEndian = (value: number): Buffer => littleEndian(value, 4).reverse();

/** Kept in base64, so that no virus scanner takes this file for it. */
export const eicarFile = (): Buffer =>
  Buffer.from("WDVPIVAlQEFQWzRcUFpYNTQoUF4pN0NDKTd9JEVJQ0FSLVNUQU5EQVJELUFOVElWSVJVUy1URVNULUZJTEUhJEgrSCo=", "base64");

export const windowsProgram = (): Buffer => join("MZ\x90\0", Buffer.alloc(56), "\x40\0\0\0PE\0\0", Buffer.alloc(200));

export const isoImage = (): Buffer => join(Buffer.alloc(0x8000), "\x01CD001\x01", Buffer.alloc(2041));

export const zipOf = (files: Contents): Buffer =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)])), {
      mtime: "2026-01-15",
    }),
  );

/** An archive of one file that says it is encrypted. */
export function lockedZipOf(name: string): Buffer {
  const zip = zipOf({ [name]: "scrambled" });
  zip[6] = 1;
  zip[zip.indexOf("PK\x01\x02") + 8] = 1;
  return zip;
}

export const tarOf = (files: Contents): Buffer =>
  join(
    ...Object.entries(files).flatMap(([name, content]) => {
      const header = Buffer.alloc(512);
      header.write(name);
      header.write(content.length.toString(8), 124);
      header.write("0", 156);
      header.write("ustar", 257);
      return [header, content, Buffer.alloc(-content.length & 511)];
    }),
  );

export const rar4Of = (name: string, flags = 0): Buffer =>
  join(
    "Rar!\x1a\x07\0\0\0\x73\0\0\x0d\0\0\0\0\0\0\0",
    ...["\0\0\x74", littleEndian(0x8000 | flags, 2), littleEndian(32 + name.length, 2), Buffer.alloc(19)],
    ...[littleEndian(name.length, 2), Buffer.alloc(4), name],
  );

export function rar5Of(name: string, extra = ""): Buffer {
  const header = join(
    "\x02\x03",
    littleEndian(extra.length, 1),
    "\0\0\0\0\0\0",
    littleEndian(name.length, 1),
    name,
    extra,
  );
  return join("Rar!\x1a\x07\x01\0\0\0\0\0\x03\x01\0\0\0\0\0\0", littleEndian(header.length, 1), header);
}

export const sevenZipOf = (header: Content): Buffer => join("7z\xbc\xaf\x27\x1c", Buffer.alloc(26), header);

const tnefAttribute = (id: number, value: Content): Buffer =>
  join("\x02", littleEndian(id, 4), littleEndian(value.length, 4), value, "\0\0");

/** A named property and a date, which a reader has to step over, and then the one with this tag. */
const mapiList = (tag: number, value: Content): Buffer =>
  join(
    ...["\x03\0\0\0\x0b\0\x01\x80", Buffer.alloc(16), "\x01\0\0\0\x02\0\0\0a\0\0\0\x01\0\0\0"],
    ...["\x40\0\x39\0", Buffer.alloc(8), littleEndian(tag, 4), "\x01\0\0\0", littleEndian(value.length, 4)],
    ...[value, Buffer.alloc(-value.length & 3)],
  );

const TNEF_START = "\x78\x9f\x3e\x22\0\0";

export const tnefOf = (name: string, content: Content, longName?: string): Buffer =>
  join(
    TNEF_START,
    tnefAttribute(0x9002, ""),
    tnefAttribute(0x8010, `${name}\0`),
    tnefAttribute(0x800f, content),
    longName ? tnefAttribute(0x9005, mapiList(0x3707001f, Buffer.from(`${longName}\0`, "utf16le"))) : "",
  );

/** A winmail.dat that holds nothing but its body. */
export function tnefBodyOf(format: "text" | "html" | "rtf", body: string): Buffer {
  if (format === "text") return join(TNEF_START, tnefAttribute(0x800c, `${body}\0`));
  const literals = `${body.padEnd(Math.ceil(body.length / 8) * 8)}`.replace(/.{8}/gs, "\0$&");
  const packed = join(littleEndian(literals.length + 12, 4), littleEndian(body.length, 4), "LZFu\0\0\0\0", literals);
  return join(
    TNEF_START,
    tnefAttribute(0x9003, format === "html" ? mapiList(0x10130102, body) : mapiList(0x10090102, packed)),
  );
}

/** CMS signed data without a signer. `isStreamed` gives it open lengths and its content in pieces, as Outlook does. */
export function signedOf(content: Content, isStreamed = false): Buffer {
  const value = (tag: string, bytes: Buffer): Buffer => join(tag, "\x84", bigEndian(bytes.length), bytes);
  const group = (tag: string, ...parts: Content[]): Buffer =>
    isStreamed ? join(tag, "\x80", ...parts, "\0\0") : value(tag, join(...parts));
  const type = (last: string): string => `\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x07${last}`;
  const bytes = bytesOf(content);
  const octets = isStreamed
    ? group("\x24", value("\x04", bytes.subarray(0, 9)), value("\x04", bytes.subarray(9)))
    : value("\x04", bytes);
  const signed = group("\x30", "\x02\x01\x01\x31\0", group("\x30", type("\x01"), group("\xa0", octets)), "\x31\0");
  return group("\x30", type("\x02"), group("\xa0", signed));
}

export function oleOf(streams: Contents): Buffer {
  const container = CFB.utils.cfb_new();
  for (const [path, content] of Object.entries(streams))
    CFB.utils.cfb_add(container, path, bytesOf(content), { unsafe: true });
  return Buffer.from(CFB.write(container, { type: "buffer" }));
}

export const packageOf = (name: string, content: Content): Buffer =>
  oleOf({
    "\x01Ole10Native": join(
      `\0\0\0\0\x02\0${name}\0${name}\0\0\0\x03\0\x01\0\0\0\0`,
      littleEndian(content.length, 4),
      content,
    ),
  });

export function macroProjectOf(code: string): Buffer {
  const literals = `Attribute VB_Name = "Module1"\r\n${code}`.replace(/.{1,8}/gs, "\0$&");
  return oleOf({ "VBA/Module1": join("\x01", littleEndian(0xb000 | (literals.length - 1), 2), literals) });
}

export const relationshipOf = (type: string, target: string): Contents => ({
  "word/_rels/document.xml.rels": `<Relationships><Relationship Id="r1" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}" TargetMode="External"/></Relationships>`,
});

export const wordDocumentOf = (text: string, parts: Contents = {}): Buffer =>
  zipOf({
    "[Content_Types].xml": "<Types/>",
    "word/document.xml": `<w:document><w:p><w:r><w:t>${text}</w:t></w:r></w:p></w:document>`,
    ...parts,
  });

export interface PdfParts {
  text?: string;
  /** More drawing commands for the page. */
  drawing?: string;
  /** More entries for the catalogue and for the page. */
  catalog?: string;
  page?: string;
  /** Further objects, numbered from 5. */
  objects?: string[];
}

export function pdfStream(dictionary: string, content: Content): string {
  const packed = deflateSync(bytesOf(content)).toString("latin1");
  return `<<${dictionary}/Filter/FlateDecode/Length ${packed.length}>>\nstream\n${packed}\nendstream`;
}

export function pdfOf({ text = "", drawing = "", catalog = "", page = "", objects = [] }: PdfParts): Buffer {
  const font = "/Font<</F1<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>";
  return pdfFrom([
    `<</Type/Catalog/Pages 2 0 R${catalog}>>`,
    "<</Type/Pages/Kids[3 0 R]/Count 1>>",
    `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<<${font}/XObject<</Im 5 0 R>>>>${page}>>`,
    pdfStream("", `BT /F1 4 Tf 20 800 Td (${text}) Tj ET ${drawing}`),
    ...objects,
  ]);
}

/** The objects are numbered from 1, which is the catalog. */
export function pdfFrom(bodies: string[]): Buffer {
  let file = "%PDF-1.5\n";
  let table = `xref\n0 ${bodies.length + 1}\n0000000000 65535 f \n`;
  for (const [index, body] of bodies.entries()) {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${body}\nendobj\n`;
  }
  return bytesOf(
    `${file + table}trailer\n<</Size ${bodies.length + 1}/Root 1 0 R>>\nstartxref\n${file.length}\n%%EOF\n`,
  );
}

export function qrPdfOf(content: string, style: "picture" | "shapes"): Buffer {
  const { data, size } = encode(content, { border: 0 });
  if (style === "shapes") {
    const boxes = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `${x} ${-y} 1 1 re` : "")));
    return pdfOf({ drawing: `q 4 0 0 4 200 500 cm 0 g ${boxes.join(" ")} f Q` });
  }
  const pixels = Uint8Array.from(data.flat(), (isDark) => (isDark ? 0 : 255));
  const picture = pdfStream(
    `/Subtype/Image/Width ${size}/Height ${size}/ColorSpace/DeviceGray/BitsPerComponent 8`,
    pixels,
  );
  return pdfOf({ drawing: "q 150 0 0 150 200 400 cm /Im Do Q", objects: [picture] });
}

/** A scanned page of this many pixels, with a code about a tenth as wide. */
export async function scannedQrPdfOf(
  content: string,
  width: number,
  height: number,
  format: "jpeg" | "bits",
): Promise<Buffer> {
  const { data, size } = encode(content, { border: 0 });
  const scale = Math.ceil(width / 10 / size);
  const stride = Math.ceil(width / 8);
  const rows = Array.from({ length: height }, () => Buffer.alloc(stride, 0xff));
  for (const [y, row] of rows.slice(400, 400 + size * scale).entries()) {
    for (let x = 0; x < size * scale; x++) {
      const at = 50 + (x >> 3);
      if (data[Math.floor(y / scale)]?.[Math.floor(x / scale)]) row[at] = (row[at] ?? 0) & ~(0x80 >> (x & 7));
    }
  }
  const dictionary = `/Subtype/Image/Width ${width}/Height ${height}`;
  const drawing = "q 595 0 0 842 0 0 cm /Im Do Q";
  if (format === "bits") {
    return pdfOf({
      drawing,
      objects: [pdfStream(`${dictionary}/ColorSpace/DeviceGray/BitsPerComponent 1`, Buffer.concat(rows))],
    });
  }
  const png = pngOf(width, height, "\x01\0", Buffer.concat(rows.flatMap((row) => [Buffer.of(0), row])));
  const jpeg = (await new Bun.Image(png).jpeg().buffer()).toString("latin1");
  const picture = `<<${dictionary}/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode/Length ${jpeg.length}>>\nstream\n${jpeg}\nendstream`;
  return pdfOf({ drawing, objects: [picture] });
}

/** `depthAndType` are the two bytes of the header that say how a pixel is stored. */
export function pngOf(width: number, height: number, depthAndType: string, rows: Content): Buffer {
  const chunk = (type: string, body: Content): Buffer =>
    join(bigEndian(body.length), type, body, bigEndian(crc32(join(type, body))));
  return join(
    "\x89PNG\r\n\x1a\n",
    chunk("IHDR", join(bigEndian(width), bigEndian(height), depthAndType, "\0\0\0")),
    chunk("IDAT", deflateSync(bytesOf(rows))),
    chunk("IEND", ""),
  );
}

/** With `isTransparent`, the light modules are black too, but let the page show through. */
export function qrPictureOf(content: string, { scale = 4, isTransparent = false } = {}): Buffer {
  const { data, size } = encode(content, { border: 4 });
  const light = isTransparent ? "\0\0" : "\xff\xff";
  const rows = data.map((row) =>
    `\0${row.map((isDark) => (isDark ? "\0\xff" : light).repeat(scale)).join("")}`.repeat(scale),
  );
  return pngOf(size * scale, size * scale, "\x08\x04", rows.join(""));
}

export const invitationOf = (...properties: string[]): string =>
  ["BEGIN:VCALENDAR", "METHOD:REQUEST", "BEGIN:VEVENT", ...properties, "END:VEVENT", "END:VCALENDAR", ""].join("\r\n");

const BULK = { from: "sam@okafor.example", subject: "Files", text: "Here they are." };

/** Two gigabytes of zeros, in an archive that claims to hold one byte. */
export function zipBombMessage(): Uint8Array {
  const block = deflateRawSync(Buffer.alloc(2 ** 20), { finishFlush: constants.Z_FULL_FLUSH });
  const header = join("PK\x03\x04\x14\0\0\0\x08\0", Buffer.alloc(8), littleEndian(block.length * 2048 + 2, 4));
  const content = join(header, "\x01\0\0\0\x05\0\0\0zeros", Buffer.alloc(block.length * 2048, block), "\x03\0");
  return composeMessage({ ...BULK, attachments: [{ name: "bomb.zip", content }] });
}

export const manyPartsMessage = (): Uint8Array =>
  composeMessage({
    ...BULK,
    attachments: Array.from({ length: 10_000 }, (_, n) => ({ name: `${n}.dat`, content: "x" })),
  });

/** Base64 makes it 60 MB. */
export const hugeMessage = (): Uint8Array =>
  composeMessage({ ...BULK, attachments: [{ name: "film.mp4", content: Buffer.alloc(44 * 2 ** 20, "\0\x01\x02") }] });
