// Finds QR codes in pictures. Imported only when a picture turns up, as the decoder takes a while to start.
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import decoderPath from "zxing-wasm/reader/zxing_reader.wasm" with { type: "file" };
import { type Allowance, TOO_MANY_PICTURES, TOO_MANY_PIXELS } from "./allowance";
import { hasTransparency, onWhite, type Pixels, pixelsOf } from "./pixels";
import { linksVia, type Reading } from "./report";

/** The smallest code that holds a link has 25 modules a side, and a camera needs two pixels for each. */
const MIN_SIDE = 50;
const MAX_PIXELS = 50_000_000;

/** A larger picture is scaled down to `side`. A JPEG then goes to the decoder as one of this `quality`. */
export interface Detail {
  side: number;
  quality: number;
}

/** A code meant for a phone's camera survives this. A photo's grain, which is slow to decode, does not. */
const USUAL_DETAIL: Detail = { side: 1200, quality: 60 };

// Left alone, the library would fetch its decoder from the internet.
prepareZXingModule({ overrides: { wasmBinary: await Bun.file(decoderPath).arrayBuffer() } });

export async function qrLinks(picture: Uint8Array | Pixels): Promise<NonNullable<Reading["links"]>> {
  const codes = await readBarcodes(picture as Uint8Array | ImageData, {
    formats: ["QRCode"],
    maxNumberOfSymbols: 4,
    tryRotate: false,
  });
  const urls = codes.map(({ text }) =>
    text
      .trim()
      .replace(/^URL(?:TO)?:/i, "")
      .replace(/^www\./i, "https://$&"),
  );
  return linksVia("qr", urls);
}

/** A JPEG can be decoded at a whole number of eighths of its size, and exactly that size needs no resampling. */
function shrunkJpeg(image: Bun.Image, width: number, height: number, { side, quality }: Detail): Promise<Uint8Array> {
  const eighths = Math.min(8, Math.ceil((8 * side) / Math.max(width, height)));
  const shrunk = (length: number): number => Math.ceil((length * eighths) / 8);
  return image.resize(shrunk(width), shrunk(height)).jpeg({ quality }).bytes();
}

/** Null if it cannot be decoded. */
export async function readPicture(bytes: Buffer, allowance: Allowance, detail = USUAL_DETAIL): Promise<Reading | null> {
  const { side } = detail;
  try {
    const image = new Bun.Image(bytes, { maxPixels: MAX_PIXELS, autoOrient: false });
    const { width, height, format } = await image.metadata();
    if (Math.min(width, height) < MIN_SIDE) return {};
    // Scaling down is native work, and far cheaper than searching.
    const cost = Math.min(width * height, side ** 2 / 2 + (width * height) / 16);
    if (!allowance.admitsPicture(cost)) return { unscanned: TOO_MANY_PICTURES };
    // The decoder reads these two formats itself, at a third of the cost.
    const isOpaque = format === "jpeg" || (format === "png" && !hasTransparency(bytes));
    if (isOpaque && width * height <= side ** 2) return { links: await qrLinks(bytes) };
    if (format === "jpeg") return { links: await qrLinks(await shrunkJpeg(image, width, height, detail)) };
    const fitted = image.resize(side, side, { fit: "inside", withoutEnlargement: true });
    return { links: await qrLinks(isOpaque ? await fitted.jpeg().bytes() : onWhite(await pixelsOf(fitted))) };
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    if (code === "ERR_IMAGE_TOO_MANY_PIXELS") return { unscanned: TOO_MANY_PIXELS };
    if (code.startsWith("ERR_IMAGE_")) return null;
    throw error;
  }
}
