// Made-up photos, PDFs and Office files, of the sizes and make that people send. No two are alike, so nothing can be
// skipped as already read.
import { createHash } from "node:crypto";
import { composeMessage, type DraftAttachment } from "../../adapters/sample/compose-message";
import { pdfOf, pdfStream, pngOf, wordDocumentOf, zipOf } from "../../testing/files";

const WORDS = `order delivery total account period service quantity price amount kitchen meeting report north quarter
  customer payment balance materials labour schedule summary agreed monday estimate repair garden insurance`.split(
  /\s+/,
);

/** The same bytes for the same seed. They do not compress, like a font or a picture. */
const noise = (seed: string, length: number): Buffer =>
  createHash("shake128", { outputLength: length }).update(seed).digest();

const sentences = (seed: string, count: number): string[] =>
  Array.from({ length: count }, (_, line) =>
    Array.from(noise(`${seed} ${line}`, 11), (byte) => WORDS[byte % WORDS.length]).join(" "),
  );

interface Picture {
  width: number;
  height: number;
  jpeg: Buffer;
}

/** `shade` gives a channel's value at a place, and `grain` is the sensor's noise, which decides the file's size. */
async function picture(
  [width, height]: [number, number],
  grain: number,
  shade: (x: number, y: number, channel: number) => number,
): Promise<Picture> {
  const stride = 1 + 3 * width;
  const rows = new Uint8ClampedArray(stride * height);
  const specks = noise("grain", width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const speck = (((specks[y * width + x] ?? 0) - 128) * grain) / 128;
      for (let channel = 0; channel < 3; channel++)
        rows[y * stride + 1 + 3 * x + channel] = shade(x, y, channel) + speck;
    }
  }
  const png = pngOf(width, height, "\x08\x02", new Uint8Array(rows.buffer));
  return { width, height, jpeg: await new Bun.Image(png).jpeg({ quality: 85 }).buffer() };
}

const landscape = (x: number, y: number, channel: number): number =>
  40 + Math.abs((((x >> 2) + (y >> 3) * (channel + 1)) % 280) - 140) + (((x >> 7) ^ (y >> 6)) & 1) * 30;

const typedPage = (x: number, y: number): number =>
  x > 160 && x < 1500 && y > 300 && y < 1900 && y % 56 < 16 && (x * 7 + (y >> 5) * 31) % 97 < 80 && (x * x) % 23 < 7
    ? 50
    : 238;

/** Encoding thousands would take minutes. Another quantisation table gives other pixels at no cost. */
function variantOf({ jpeg }: Picture, seed: string): Buffer {
  const copy = Buffer.from(jpeg);
  const lastSteps = copy.indexOf("\xff\xdb", 0, "latin1") + 5 + 32;
  for (const [index, byte] of noise(seed, 32).entries()) copy[lastSteps + index] = 16 + (byte % 16);
  return copy;
}

function invoice(seed: string): Buffer {
  const lines = sentences(seed, 90).map((line) => `(${line}) '`);
  return pdfOf({
    drawing: `BT /F1 8 Tf 8.5 TL 40 790 Td ${lines.join(" ")} ET`,
    objects: [pdfStream("/Length1 95000", noise(seed, 95_000))],
  });
}

function scan(page: Picture, seed: string): Buffer {
  const format = `/Subtype/Image/Width ${page.width}/Height ${page.height}/ColorSpace/DeviceRGB/BitsPerComponent 8`;
  const jpeg = variantOf(page, seed).toString("latin1");
  const image = `<<${format}/Filter/DCTDecode/Length ${jpeg.length}>>\nstream\n${jpeg}\nendstream`;
  return pdfOf({ drawing: "q 595 0 0 842 0 0 cm /Im Do Q", objects: [image] });
}

function spreadsheet(seed: string): Buffer {
  const figures = noise(seed, 4 * 8000);
  const cell = (index: number): string => `<c r="A${index}"><v>${figures.readUInt32LE(4 * index) / 100}</v></c>`;
  const cells = Array.from({ length: 8000 }, (_, index) => cell(index));
  const texts = sentences(seed, 100).map((line) => `<si><t>${line}</t></si>`);
  return zipOf({
    "[Content_Types].xml": "<Types/>",
    "xl/workbook.xml": "<workbook/>",
    "xl/sharedStrings.xml": `<sst>${texts.join("")}</sst>`,
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData><row>${cells.join("")}</row></sheetData></worksheet>`,
  });
}

const withFiles = (seed: string, attachments: DraftAttachment[]): Uint8Array =>
  composeMessage({
    from: "Maria Keller <maria@kellerbau.example>",
    subject: `The files that you asked for (${seed})`,
    text: `Hi Alex,\n\nhere they are.\n\n${sentences(seed, 3).join("\n")}\n\nMaria`,
    authentication: "pass",
    attachments,
  });

export interface MailWithFiles {
  /** A message with one file. The kinds repeat after twenty. */
  everyday(number: number): Uint8Array;
  /** As many full-size photos as fit into a message of this size, and a file of noise to make it up. */
  large(number: number, bytes: number): Uint8Array;
}

export async function prepareMailWithFiles(): Promise<MailWithFiles> {
  const fullSize = await picture([4032, 3024], 11, landscape);
  const shrunk = await picture([1600, 1200], 10, landscape);
  const page = await picture([1654, 2339], 7, typedPage);
  const photo = (base: Picture, seed: string): DraftAttachment => ({
    name: `IMG_${seed}.jpg`,
    type: "image/jpeg",
    content: variantOf(base, seed),
  });
  const pdf = (name: string, content: Buffer): DraftAttachment => ({ name, type: "application/pdf", content });
  const report = (seed: string): Buffer =>
    wordDocumentOf(sentences(seed, 200).join(". "), { "word/media/image1.jpeg": variantOf(shrunk, seed) });
  const mix: [count: number, make: (seed: string) => DraftAttachment][] = [
    [2, (seed) => photo(fullSize, seed)],
    [5, (seed) => photo(shrunk, seed)],
    [6, (seed) => pdf(`Invoice ${seed}.pdf`, invoice(seed))],
    [3, (seed) => pdf(`Scan ${seed}.pdf`, scan(page, seed))],
    [2, (seed) => ({ name: `Report ${seed}.docx`, content: report(seed) })],
    [2, (seed) => ({ name: `Figures ${seed}.xlsx`, content: spreadsheet(seed) })],
  ];
  const kinds = mix.flatMap(([count, make]) => Array.from({ length: count }, () => make));
  return {
    everyday(number) {
      const make = kinds[(number * 7) % kinds.length];
      return withFiles(`${number}`, make ? [make(`${number}`)] : []);
    },
    large(number, bytes) {
      // Base64 writes 57 bytes as a line of 78.
      const room = Math.floor(((bytes - 16_384) * 57) / 78);
      const { length } = fullSize.jpeg;
      const photos = Array.from({ length: room / length }, (_, index) => photo(fullSize, `${number}_${index}`));
      return withFiles(`${number}`, [...photos, { name: "clip.mp4", content: noise(`${number}`, room % length) }]);
    },
  };
}
