import { expect, test } from "bun:test";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import {
  invitationOf,
  oleOf,
  packageOf,
  pdfOf,
  pdfStream,
  qrPdfOf,
  qrPictureOf,
  relationshipOf,
  scannedQrPdfOf,
  tarOf,
  tnefBodyOf,
  wordDocumentOf,
  zipOf,
} from "../../testing/files";
import { ATTACKS, HIDDEN_LINK, HONEST_FILES, LINK_CARRIERS } from "../../testing/files-catalogue";
import { scannedPageOf, scanOf } from "../../testing/scanned-page";
import { DEFAULT_LIMITS } from "../analysis";
import { Allowance, inspectAttachments, picturesIn } from ".";
import { macroSource } from "./vba";

const inspect = (name, content, limits = {}) =>
  inspectAttachments([{ name, declaredType: "", bytes: Buffer.from(content), inline: false }], {
    ...DEFAULT_LIMITS,
    ...limits,
  });

test.each(LINK_CARRIERS)("the link in %s is found", async (name, content) => {
  const { links, unscanned } = await inspect(name, content);
  expect([links.map(({ url }) => url), unscanned]).toEqual([[HIDDEN_LINK], []]);
});

test.each(["jpeg", "webp"])("a QR code is read from a %s picture", async (format) => {
  const picture = await new Bun.Image(qrPictureOf(HIDDEN_LINK))[format]().bytes();
  expect((await inspect("code", picture)).links).toEqual([{ source: "code", url: HIDDEN_LINK, via: "qr" }]);
});

test.each([
  ["a.pdf", pdfOf({ text: "Call us & pay" })],
  ["a.docx", wordDocumentOf("Call</w:t><w:t> us &amp; p&#97;y")],
  ["a.ics", invitationOf("SUMMARY:Call us\r\n  & pay")],
  ["a.rtf", "{\\rtf1{\\fonttbl{\\f0 Arial;}}{\\*\\note no}C\\'61ll {\\v never }\\u117?s & {\\b pay}\\par}"],
  ["winmail.dat", tnefBodyOf("text", "Call us & pay")],
  ["winmail.dat", tnefBodyOf("rtf", "{\\rtf1 Call us & pay}")],
  ["a.msg", oleOf({ "__substg1.0_1000001F": Buffer.from("Call us & pay", "utf16le") })],
  ["padded.txt", `${"\u200b".repeat(200_000)} Call us & pay`],
  ["a.zip", zipOf({ "note.txt": "Call us & pay" })],
])("the words in %s are extracted", async (name, content) => {
  expect((await inspect(name, content)).texts.map(({ text }) => text.trim())).toEqual(["Call us & pay"]);
});

test.each([
  ["html", '<a href="https://a.test">Pay</a>'],
  [
    "rtf",
    '{\\rtf1\\fromhtml1{\\*\\htmltag84 <a href="https://a.test">}\\htmlrtf {x}\\htmlrtf0 Pay{\\*\\htmltag92 </a>}}',
  ],
])("the HTML that winmail.dat holds as %s is extracted", async (format, body) => {
  const { htmlDocuments } = await inspect("winmail.dat", tnefBodyOf(format, body));
  expect(htmlDocuments.map(({ html }) => html.trim())).toEqual(['<a href="https://a.test">Pay</a>']);
});

test.each([
  [2600, 3600, "jpeg"],
  [2600, 3600, "bits"],
])(
  "a QR code is read from a PDF's scan of %d by %d pixels, stored as %s",
  async (width, height, format) => {
    const { links, unscanned } = await inspect("scan.pdf", await scannedQrPdfOf(HIDDEN_LINK, width, height, format));
    expect([links.map(({ url }) => url), unscanned]).toEqual([[HIDDEN_LINK], []]);
  },
  60_000,
);

const pageWithCode = (dpi, centimetres) => scannedPageOf({ dpi, seed: 1, code: { content: HIDDEN_LINK, centimetres } });
const plainPage = await scannedPageOf({ dpi: 110, seed: 2 });

test.each([
  ["of 1 cm on the first page", async () => scanOf([await pageWithCode(300, 1), plainPage])],
  ["of 1.5 cm on the sixth page", async () => scanOf([...Array(5).fill(plainPage), await pageWithCode(300, 1.5)])],
  [
    "on the first of 40 pages, whose picture comes last in the file",
    async () => scanOf([...Array(39).fill(plainPage), await pageWithCode(110, 3)], { isReversed: true }),
  ],
])("in a colour scan, a QR code %s is read", async (_, scan) => {
  const { links, unscanned } = await inspect("scan.pdf", await scan());
  expect([links.map(({ url }) => url), unscanned]).toEqual([[HIDDEN_LINK], []]);
});

test.each([
  ["a picture", qrPictureOf(`${HIDDEN_LINK}/again`)],
  ["a PDF", qrPdfOf(`${HIDDEN_LINK}/again`, "picture")],
])("%s that was read before gives the same links, under its new name, and meets the same limits", async (_, bytes) => {
  const read = async (name, allowance = new Allowance(DEFAULT_LIMITS.archiveBytes)) => ({
    ...(await inspectAttachments([{ name, declaredType: "", bytes, inline: false }], DEFAULT_LIMITS, allowance)),
    allowance,
  });
  const [first, second] = [await read("first"), await read("second")];
  expect(second.links).toEqual([{ source: "second", url: `${HIDDEN_LINK}/again`, via: "qr" }]);
  expect(second.allowance).toEqual(first.allowance);
  second.allowance.admitsPicture(Number.MAX_SAFE_INTEGER);
  expect((await read("third", second.allowance)).unscanned).toEqual([expect.stringContaining("too many pictures")]);
});

test("a PDF's picture that is too large to search is said to be", async () => {
  const { unscanned } = await inspect("scan.pdf", await scannedQrPdfOf(HIDDEN_LINK, 6000, 8000, "bits"));
  expect(unscanned).toEqual(['"scan.pdf" has too many pixels to search for QR codes.']);
});

test("in a hurry every file is still named and typed, and the slow ones are said to be unread", async () => {
  const { files, unscanned } = await inspect("a.zip", zipOf({ "a.pdf": pdfOf({}), b: "MZ\0" }), { isHurried: true });
  expect([files.map(({ kind }) => kind), unscanned]).toEqual([
    ["zip", "pdf", "windows_program"],
    ['"a.pdf" was not opened, for want of time.'],
  ]);
});

test("a message in an archive is handed back for analysis", async () => {
  const { messages } = await inspect("a.zip", zipOf({ "mail.eml": "Subject: Hi\n\n" }));
  expect(messages.map(({ bytes }) => Buffer.from(bytes).toString())).toEqual(["Subject: Hi\n\n"]);
});

test.each(HONEST_FILES)("%s is read in full", async (name, content) => {
  expect((await inspect(name, content)).unscanned).toEqual([]);
});

const ZEROS = Buffer.alloc(3 * 2 ** 20);
const understated = zipOf({ a: ZEROS });
understated.writeUInt32LE(10, understated.indexOf("PK\x01\x02") + 24);

test.each([
  ["a ZIP", zipOf({ a: ZEROS })],
  ["a ZIP that understates its size", understated],
  ["a ZIP within a ZIP", zipOf({ "a.zip": zipOf({ a: ZEROS }) })],
  ["a gzip file", gzipSync(ZEROS)],
  ["a PDF", pdfOf({ objects: [pdfStream("", ZEROS)] })],
])("%s that unpacks past the limit is stopped, and said to be", async (_, content) => {
  const { files, unscanned } = await inspect("bomb", content, { archiveBytes: 2 ** 20 });
  expect(unscanned).toEqual(['"bomb" unpacks to more than 1 MB.']);
  expect(files[0].traits.bomb).toBeDefined();
});

test("a large honest archive is past the limit but no bomb, and its other files are still read", async () => {
  const data = Buffer.concat(Array.from({ length: 40_000 }, (_, n) => Bun.CryptoHasher.hash("sha256", `${n}`)));
  const report = await inspect("a.zip", zipOf({ data, "a.txt": "Hello" }), { archiveBytes: 2 ** 20 });
  expect([report.unscanned.length, report.files[0].traits, report.texts[0].text]).toEqual([1, {}, "Hello"]);
});

test("a tar.gz is one archive, not a nested one", async () => {
  const { files, texts } = await inspect("a.tgz", gzipSync(tarOf({ "a.txt": "Hello" })), { archiveDepth: 1 });
  expect([files[0].traits, texts[0].text]).toEqual([{}, "Hello"]);
});

test.each([
  ["a.html", Buffer.alloc(11 * 2 ** 20, "text ")],
  ["a.pdf", pdfOf({ drawing: " ".repeat(13 * 2 ** 20) })],
])("%s that would take too much memory to parse is said to be unread", async (name, content) => {
  expect((await inspect(name, content)).unscanned).toEqual([expect.stringContaining("to read in full")]);
});

const many = (count, entry) => Object.fromEntries(Array.from({ length: count }, (_, n) => entry(n)));
const RELATIONSHIPS = "word/_rels/document.xml.rels";
const templateBehind = (padding) => ({
  [RELATIONSHIPS]: " ".repeat(padding) + relationshipOf("attachedTemplate", HIDDEN_LINK)[RELATIONSHIPS],
});

test.each([
  ["5,001 folders", "a.zip", () => zipOf({ ...many(5001, (n) => [`${n}/`, ""]), "a.exe": "MZ\0" })],
  ["the name of a Mac's folder", "a.zip", () => zipOf({ "__MACOSX/._a.exe": "\0\x05", "__MACOSX/a.exe": "MZ\0" })],
  [
    "20 objects in RTF",
    "a.rtf",
    () => `{\\rtf1${"{\\objdata 00}".repeat(20)}{\\objdata ${packageOf("a.exe", "MZ\0").toString("hex")}}}`,
  ],
])("a program is found behind %s", async (_, name, content) => {
  const { files } = await inspect(name, content());
  expect(files.filter((file) => file.name.endsWith(".exe")).map(({ kind }) => kind)).toEqual(["windows_program"]);
});

test("megabytes of padding in a document hide neither its words nor its template", async () => {
  const { texts, files } = await inspect("a.docx", wordDocumentOf(`${"\u200b".repeat(1e6)} Pay`, templateBehind(3e6)));
  expect([texts[0].text.trim(), files[0].traits.remote_content]).toEqual(["Pay", HIDDEN_LINK]);
});

test.each([
  ["a document's markup", "a.docx", () => wordDocumentOf("Pay", templateBehind(11 * 2 ** 20))],
  [
    "a document's parts",
    "a.docx",
    () =>
      wordDocumentOf(
        "Pay",
        many(5001, (n) => [`word/${n}.xml`, ""]),
      ),
  ],
  ["a compound file's streams", "a.doc", () => oleOf(many(2001, (n) => [`s${n}`, "x"]))],
  ["an Outlook message's streams", "a.msg", () => oleOf(many(2001, (n) => [`s${n}`, "x"]))],
  ["a PDF's streams", "a.pdf", () => pdfOf({ objects: Array(20_001).fill(pdfStream("", "q Q")) })],
])("past the limit on %s, a file is said to be unread", async (_, name, content) => {
  expect((await inspect(name, content())).unscanned).toEqual([expect.stringContaining("to read in full")]);
});

test("a damaged PDF is said to be unread", async () => {
  expect((await inspect("a.pdf", "%PDF-1.4 nothing")).unscanned[0]).toContain("could not be read as a PDF");
});

test("repeated text in a macro is restored", () => {
  // After ten literal bytes, a token copies nine bytes from ten back.
  expect(macroSource(Buffer.from("\x01\x0d\xb0\0Attribut\x04e \x06\x90", "latin1"))).toBe("Attribute Attribute");
});

test("no damage to a file makes the inspection throw", async () => {
  const samples = fc.constantFrom(...ATTACKS.flatMap(({ files }) => files), ...HONEST_FILES);
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 0x7f, 0xff)), { maxLength: 12 });
  const property = fc.asyncProperty(samples, edits, async ([name, content], changes) => {
    const bytes = Buffer.from(content);
    for (const [at, value] of changes) bytes[at % bytes.length] = value;
    expect((await inspect(name, bytes)).files[0].name).toBe(name);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
}, 60_000);

test("a QR code written into the HTML itself is found", async () => {
  const pictures = picturesIn([`<img src="data:image/png;base64,${qrPictureOf(HIDDEN_LINK).toString("base64")}">`]);
  expect((await inspectAttachments(pictures, DEFAULT_LIMITS)).links.map(({ url }) => url)).toEqual([HIDDEN_LINK]);
});
