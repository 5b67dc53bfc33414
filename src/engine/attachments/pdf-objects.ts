// Searches the objects of a PDF, packed ones included, for actions and links. This sees what a renderer would skip,
// and it measures every stream first, because the renderer unpacks without a limit.
import type { Allowance } from "./allowance";
import type { InspectedFile } from "./report";

export interface PdfPicture {
  /** NaN if its size is not written beside it. */
  pixels: number;
  /** Null unless it is a JPEG that shows the same outside the PDF. */
  jpeg: Buffer | null;
  /** Where its data starts in the file. */
  start: number;
}

export interface PdfObjects {
  traits: InspectedFile["traits"];
  urls: string[];
  pictures: PdfPicture[];
  /** Too large to search in full, or to hand to the renderer. */
  isOversized: boolean;
}

const MAX_STREAMS = 20_000;
/** For a stream that is no picture. The renderer needs some twenty times that in memory. */
const MAX_STREAM_BYTES = 12 * 1024 * 1024;
const DICTIONARY_BYTES = 600;
/** What a form's own date and number checks never call. */
const HOSTILE_SCRIPT = /\b(?:launchURL|exportDataObject|unescape|eval|getIcon|collectEmailInfo)\s{0,9}\\?\(/;

/** Names may spell any letter in hex: /J#53 is /JS. */
const withPlainNames = (text: string): string =>
  text.replace(/#([4-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));

const isZlib = (bytes: Buffer): boolean =>
  bytes.length > 2 && ((bytes[0] ?? 0) & 0x8f) === 8 && bytes.readUInt16BE(0) % 31 === 0;

const literal = (text: string): string =>
  text.replace(/\\([0-7]{1,3}|.)/g, (_, sign) =>
    /[0-7]/.test(sign) ? String.fromCharCode(Number.parseInt(sign, 8)) : sign,
  );

function pictureOf(dictionary: string, data: Buffer | null): Pick<PdfPicture, "pixels" | "jpeg"> {
  const side = (name: string): number => Number(dictionary.match(`/${name}\\s+(\\d+)\\s*[/>]`)?.[1]);
  const isPlainJpeg = data?.[0] === 0xff && data[1] === 0xd8 && !/\/S?Mask\b/.test(dictionary);
  return { pixels: side("Width") * side("Height"), jpeg: isPlainJpeg ? data : null };
}

/** The text of the file without its streams' data, and with the objects that are packed into streams. */
function objectText(pdf: Buffer, allowance: Allowance): Omit<PdfObjects, "traits" | "urls"> & { text: string } {
  const pictures: PdfPicture[] = [];
  const parts: string[] = [];
  let isOversized = false;
  const add = (bytes: Buffer): string => {
    const opening = allowance.markup(bytes);
    isOversized ||= opening.length < bytes.length;
    const text = opening.toString("latin1");
    parts.push(text);
    return text;
  };
  let at = 0;
  for (let count = 0; !isOversized; count++) {
    const keyword = pdf.indexOf("stream", at);
    if (keyword < 0) break;
    isOversized = count >= MAX_STREAMS;
    const before = add(pdf.subarray(at, keyword));
    at = keyword + "stream".length;
    if (!before.trimEnd().endsWith(">>")) continue;
    const start = at + (pdf[at] === 0x0d && pdf[at + 1] === 0x0a ? 2 : 1);
    const end = pdf.indexOf("endstream", start);
    at = end < 0 ? pdf.length : end + "endstream".length;
    let data: Buffer | null = pdf.subarray(start, at);
    for (let layers = 0; data && layers < 8 && isZlib(data); layers++) data = allowance.unpack("zlib", data);
    const dictionary = withPlainNames(before.slice(-DICTIONARY_BYTES));
    if (data && dictionary.includes("/ObjStm")) add(data);
    // A palette can make a picture's dictionary long.
    const object = withPlainNames(before.slice(Math.max(0, before.lastIndexOf("endobj"))));
    if (/\/Subtype\s*\/Image\b/.test(object)) pictures.push({ ...pictureOf(object, data), start });
    else isOversized ||= (data?.length ?? 0) > MAX_STREAM_BYTES;
  }
  add(pdf.subarray(at));
  return { text: parts.join("\n"), pictures, isOversized };
}

export function scanPdfObjects(pdf: Buffer, allowance: Allowance): PdfObjects {
  const { text, pictures, isOversized } = objectText(pdf, allowance);
  const names = withPlainNames(text);
  const traits: InspectedFile["traits"] = {};
  const launch = names.search(/\/S\s{0,99}\/Launch\b/);
  if (launch >= 0) {
    const target = names.slice(Math.max(0, launch - 200), launch + 400).match(/\/F\s{0,9}\(([^)]{1,200})/)?.[1];
    // Manuals link to the PDF next to them in this way.
    if (!target || !/\.pdf$/i.test(target)) traits.launch = literal(target ?? "another program");
  }
  if (/\/S\s{0,99}\/JavaScript\b|\/JS\s{0,99}[(<]/.test(names)) {
    if (HOSTILE_SCRIPT.test(names)) traits.hidden_script = "";
    // Fillable forms check their fields with scripts.
    else if (!/\/FT\s{0,9}\/(?:Tx|Btn|Ch)/.test(names)) traits.script = "";
  }
  const uris = text.matchAll(/\/URI\s{0,9}(?:\(((?:\\.|[^\\)]){1,2000})\)|<([\da-f]{8,4000})>)/gi);
  const urls = uris.map(([, written, hex = ""]) => (written ? literal(written) : Buffer.from(hex, "hex").toString()));
  return { traits, urls: urls.toArray(), pictures, isOversized };
}
