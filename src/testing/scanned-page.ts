// A scanner's colour page: tinted paper with grain, lines of print, and perhaps a QR code.
import { encode as encodePng } from "fast-png";
import { encode } from "uqr";
import { pdfFrom } from "./files";

export interface ScannedPage {
  dpi: number;
  /** Pages with different seeds differ. */
  seed: number;
  code?: { content: string; centimetres: number };
}

const A4_INCHES = { width: 8.27, height: 11.69 };
const [PAPER, INK, GRAIN, YELLOWING] = [238, 40, 8, 6];

/** At 300 dpi, about half a megabyte. */
export async function scannedPageOf({ dpi, seed, code }: ScannedPage): Promise<Buffer> {
  const [width, height] = [Math.round(A4_INCHES.width * dpi), Math.round(A4_INCHES.height * dpi)];
  const modules = code ? encode(code.content, { border: 0 }).data : [];
  const moduleSide = ((code?.centimetres ?? 0) * dpi) / 2.54 / modules.length;
  const noise = (n: number): number => Math.imul(Math.imul(n + seed, 0x9e3779b1) ^ (n >>> 7), 0x85ebca6b) >>> 24;
  const isInk = (x: number, y: number): boolean => {
    if (y > 9 * dpi)
      return modules[Math.floor((y - 9.5 * dpi) / moduleSide)]?.[Math.floor((x - dpi) / moduleSide)] === true;
    const [column, row] = [Math.floor((x * 75) / dpi), Math.floor((y * 75) / dpi)];
    return x > dpi && x < width - dpi && y > dpi && row % 16 < 6 && column % 5 > 0 && noise(row * 1000 + column) < 80;
  };
  const data = Buffer.alloc(width * height * 3);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 3) {
      const shade = (isInk(x, y) ? INK : PAPER) + (noise(at) % GRAIN);
      data[at] = data[at + 1] = shade;
      data[at + 2] = shade - YELLOWING;
    }
  }
  const png = encodePng({ width, height, data, channels: 3 }, { zlib: { level: 0 } });
  return new Bun.Image(png).jpeg({ quality: 55 }).buffer();
}

/** A PDF with one JPEG on each page. With `isReversed`, the pages show them last first. */
export async function scanOf(jpegs: Buffer[], { isReversed = false } = {}): Promise<Buffer> {
  const pictures = await Promise.all(
    jpegs.map(async (jpeg) => {
      const { width, height } = await new Bun.Image(jpeg).metadata();
      const colours = "/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode";
      return `<</Subtype/Image/Width ${width}/Height ${height}${colours}/Length ${jpeg.length}>>\nstream\n${jpeg.toString("latin1")}\nendstream`;
    }),
  );
  const drawing = "q 595 0 0 842 0 0 cm /Im Do Q";
  const pages = jpegs.map(
    (_, n) =>
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 3 0 R/Resources<</XObject<</Im ${4 + n} 0 R>>>>>>`,
  );
  const kids = pages.map((_, n) => `${4 + pages.length + n} 0 R`);
  return pdfFrom([
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Kids[${(isReversed ? kids.toReversed() : kids).join(" ")}]/Count ${kids.length}>>`,
    `<</Length ${drawing.length}>>\nstream\n${drawing}\nendstream`,
    ...pictures,
    ...pages,
  ]);
}
