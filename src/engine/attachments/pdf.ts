// Reads the text, links, QR codes and embedded files of a PDF. Imported only when one turns up.
import {
  extractAttachments,
  extractImages,
  extractLinks,
  extractText,
  getDocumentProxy,
  getResolvedPDFJS,
} from "unpdf";
import type { PDFDocumentProxy } from "unpdf/pdfjs";
import { type Allowance, TOO_COMPLEX, TOO_MANY_PICTURES, TOO_MANY_PIXELS } from "./allowance";
import { type PdfPicture, scanPdfObjects } from "./pdf-objects";
import { paintShapes } from "./pdf-shapes";
import { enlarged, halved, onWhite, type Pixels } from "./pixels";
import { linksVia, memberOf, type Reading } from "./report";

// A lure is there to be seen at once, and pages are slow to read. Links are gathered from the whole file.
const QR_PAGES = 2;
const TEXT_PAGES = 10;
const ENOUGH_TEXT = 4000;
/** A little more than an A4 page scanned at 300 dpi. */
const LARGE_PICTURE_PIXELS = 9_000_000;
/** The same at 600 dpi. The renderer leaves out a larger picture without a word. */
const MAX_PICTURE_PIXELS = 36_000_000;
/** At this side, a code of two centimetres on an A4 page can still be read. */
const PAGE_SIDE = 2400;
const MIN_PICTURE_SIDE = 21;
const SMALL_PICTURE_SIDE = 150;

async function* picturesOn(pdf: PDFDocumentProxy, page: number): AsyncGenerator<Pixels> {
  const { fnArray, argsArray } = await (await pdf.getPage(page)).getOperatorList();
  const shapes = paintShapes(fnArray, argsArray, (await getResolvedPDFJS()).OPS);
  if (shapes) yield shapes;
  for (const picture of await extractImages(pdf, page)) {
    if (Math.min(picture.width, picture.height) < MIN_PICTURE_SIDE) continue;
    if (Math.max(picture.width, picture.height) < SMALL_PICTURE_SIDE) yield enlarged(onWhite(picture));
    else yield onWhite(picture.width * picture.height > LARGE_PICTURE_PIXELS ? halved(picture) : picture);
  }
}

async function readPages(pdf: PDFDocumentProxy, allowance: Allowance): Promise<Reading> {
  const links: NonNullable<Reading["links"]> = [];
  const urls: string[] = [];
  let text = "";
  let unscanned: string | undefined;
  for (let page = 1; page <= Math.min(pdf.numPages, TEXT_PAGES) && text.length < ENOUGH_TEXT; page++) {
    allowance.pdfPages--;
    text += `${(await extractText(pdf, { pages: [page], mergePages: true })).text}\n`;
    urls.push(...(await extractLinks(pdf, { pages: [page] })).links.flat());
    for await (const picture of page <= QR_PAGES ? picturesOn(pdf, page) : []) {
      if (!allowance.admitsPicture((picture.width * picture.height) / 2)) {
        unscanned = TOO_MANY_PICTURES;
        break;
      }
      links.push(...(await (await import("./qr")).qrLinks(picture)));
    }
  }
  const embedded = await extractAttachments(pdf);
  return {
    text,
    links: [...links, ...linksVia("pdf", urls, text)],
    members: embedded.map(({ filename, data }) => memberOf(filename, Buffer.from(data))),
    unscanned,
  };
}

async function render(bytes: Buffer, maxImageSize: number, allowance: Allowance): Promise<Reading> {
  if (allowance.pdfPages <= 0) return { unscanned: "was not read, as the message has too many pages of PDF" };
  let pdf: PDFDocumentProxy | undefined;
  try {
    // The renderer takes over the buffer that it is given, so it gets a copy.
    pdf = await getDocumentProxy(new Uint8Array(bytes), {
      verbosity: 0,
      maxImageSize,
      isOffscreenCanvasSupported: false,
      isImageDecoderSupported: false,
      disableFontFace: true,
    });
    return await readPages(pdf, allowance);
  } catch (error) {
    if ((error as Error).name === "PasswordException") return { traits: { locked: "document" } };
    return { unscanned: `could not be read as a PDF (${(error as Error).message.replace(/\.$/, "")})` };
  } finally {
    await pdf?.loadingTask.destroy();
  }
}

/** The renderer takes seconds over a large JPEG, so these are decoded natively. */
async function readLargePictures(pictures: PdfPicture[], allowance: Allowance): Promise<Reading> {
  const reading: Reading = {};
  for (const { pixels, jpeg } of pictures) {
    const found = jpeg ? await (await import("./qr")).readPicture(jpeg, allowance, PAGE_SIDE) : {};
    reading.links = [...(reading.links ?? []), ...(found.links ?? [])];
    reading.unscanned ??= !jpeg && pixels > MAX_PICTURE_PIXELS ? TOO_MANY_PIXELS : found.unscanned;
  }
  return reading;
}

export async function readPdf(bytes: Buffer, allowance: Allowance): Promise<Reading> {
  const { overruns } = allowance;
  const { traits, urls, pictures, isOversized } = scanPdfObjects(bytes, allowance);
  const large = pictures.filter(({ pixels }) => !(pixels <= LARGE_PICTURE_PIXELS));
  const maxImageSize = large.every(({ jpeg }) => jpeg) ? LARGE_PICTURE_PIXELS : MAX_PICTURE_PIXELS;
  let reading: Reading = {};
  if (isOversized) reading = { unscanned: TOO_COMPLEX };
  else if (allowance.overruns === overruns) reading = await render(bytes, maxImageSize, allowance);
  const inPictures = await readLargePictures(large, allowance);
  const seen = new Set(reading.links?.map(({ url }) => url));
  const unseen = [...(inPictures.links ?? []), ...linksVia("pdf", urls)].filter(
    ({ url }) => !seen.has(URL.parse(url)?.href ?? url),
  );
  return {
    ...reading,
    traits: { ...traits, ...reading.traits },
    links: [...(reading.links ?? []), ...unseen],
    unscanned: reading.unscanned ?? inPictures.unscanned,
  };
}
