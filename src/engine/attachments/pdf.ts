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
import type { Detail } from "./qr";
import { linksVia, memberOf, type Reading } from "./report";

// A lure is there to be seen at once, and pages are slow to read. Links are gathered from the whole file.
const QR_PAGES = 2;
const TEXT_PAGES = 10;
const ENOUGH_TEXT = 4000;
/** A little more than an A4 page scanned at 300 dpi. */
const LARGE_PICTURE_PIXELS = 9_000_000;
/** The same at 600 dpi. The renderer leaves out a larger picture without a word. */
const MAX_PICTURE_PIXELS = 36_000_000;
/** In this detail, a code of one centimetre on an A4 page can still be read. Later pages need one and a half. */
const FIRST_PAGES: Detail = { side: 1600, quality: 80 };
/** A JPEG of this size is a page or a photo. A smaller one costs the renderer little, and may need enlarging. */
const PAGE_PIXELS = 1_000_000;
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

async function render(bytes: Buffer, alreadyRead: PdfPicture[], allowance: Allowance): Promise<Reading> {
  if (allowance.pdfPages <= 0) return { unscanned: "was not read, as the message has too many pages of PDF" };
  let pdf: PDFDocumentProxy | undefined;
  try {
    // The renderer takes over the buffer that it is given, so it gets a copy.
    const copy = new Uint8Array(bytes);
    // It passes over a picture without its opening mark. The rest stays, as other objects could be hidden in it.
    for (const { start } of alreadyRead) copy.fill(0, start, start + 2);
    pdf = await getDocumentProxy(copy, {
      verbosity: 0,
      maxImageSize: MAX_PICTURE_PIXELS,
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

/**
 * The renderer takes seconds over a scanned page, so the first such JPEGs are decoded natively. A scanner writes them in
 * the order of the pages. Any other that shows on the first pages is left to the renderer.
 */
async function readScannedPages(
  pictures: PdfPicture[],
  allowance: Allowance,
): Promise<{ picture: PdfPicture; reading: Reading }[]> {
  const pages = [];
  for (const picture of pictures) {
    if (!picture.jpeg || picture.pixels < PAGE_PIXELS) continue;
    if (pages.length >= TEXT_PAGES && picture.pixels <= LARGE_PICTURE_PIXELS) continue;
    const detail = pages.length < QR_PAGES ? FIRST_PAGES : undefined;
    const reading = await (await import("./qr")).readPicture(picture.jpeg, allowance, detail);
    if (reading) pages.push({ picture, reading });
  }
  return pages;
}

export async function readPdf(bytes: Buffer, allowance: Allowance): Promise<Reading> {
  const { overruns } = allowance;
  const { traits, urls, pictures, isOversized } = scanPdfObjects(bytes, allowance);
  const isRenderable = !isOversized && allowance.overruns === overruns;
  const pages = await readScannedPages(pictures, allowance);
  const alreadyRead = pages.map(({ picture }) => picture);
  const reading = isRenderable ? await render(bytes, alreadyRead, allowance) : {};
  const isTooLarge = pictures.some((one) => one.pixels > MAX_PICTURE_PIXELS && !alreadyRead.includes(one));
  const seen = new Set(reading.links?.map(({ url }) => url));
  const unseen = [...pages.flatMap((page) => page.reading.links ?? []), ...linksVia("pdf", urls)].filter(
    ({ url }) => !seen.has(URL.parse(url)?.href ?? url),
  );
  const reasons = [isOversized && TOO_COMPLEX, reading.unscanned, isTooLarge && TOO_MANY_PIXELS];
  return {
    ...reading,
    traits: { ...traits, ...reading.traits },
    links: [...(reading.links ?? []), ...unseen],
    unscanned: [...reasons, ...pages.map((page) => page.reading.unscanned)].find(Boolean) || undefined,
  };
}
