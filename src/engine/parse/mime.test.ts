// What a mail program shows is judged, however it is wrapped. What cannot be read is said to be.
import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { signedOf, tnefBodyOf } from "../../testing/files";
import { analyse } from "../analyse";
import { DEFAULT_LIMITS } from "../analysis";
import { mergeReports } from "../attachments";
import { readBody } from "./body";
import { decodeTransfer } from "./encodings";
import { readMime } from "./mime";
import { signedContent } from "./smime";

const HEAD = "From: Martin Oakes <martin@oakesfreight.com>\nTo: dana@home.example\nSubject: Notice\n";
const analysed = (entity, facts) => analyse(Buffer.from(HEAD + entity, "latin1"), facts);
const textOf = (entity) => readBody(readMime(Buffer.from(entity), DEFAULT_LIMITS), mergeReports()).text;

const multipart = (type, parts, boundary = type) =>
  `Content-Type: multipart/${type}; boundary=${boundary}\n\n${parts.map((part) => `--${boundary}\n${part}\n`).join("")}--${boundary}--`;
const binary = (type, bytes) =>
  `Content-Type: ${type}\nContent-Transfer-Encoding: base64\n\n${bytes.toString("base64")}`;
const html = (markup) => `Content-Type: text/html\n\n${markup}`;
const smime = (bytes) => binary('application/pkcs7-mime; name="smime.p7m"', bytes);
const nested = (levels, part) =>
  Array.from({ length: levels }).reduce((inner, _, level) => multipart("mixed", [inner], `n${level}x`), part);

const PROGRAM = binary('application/octet-stream;\n name="invoice.pdf.exe"', Buffer.from("MZ\0\0"));
const LETTER = multipart("mixed", ["\nThe file is attached.", PROGRAM]);
const EMPTY_PARTS = Array.from({ length: 1001 }, () => "\n");
const LURE =
  '<p>Your mailbox has been suspended. Verify your password within 24 hours or your account will be closed: <a href="http://restore.kestrelhost.top/login">https://www.paypal.com/signin</a></p>';

test.each([
  ["opaque-signed S/MIME", smime(signedOf(LETTER))],
  ["S/MIME signed as a stream", smime(signedOf(LETTER, true))],
  ["S/MIME signed twice", smime(signedOf(smime(signedOf(LETTER))))],
  ["a uuencoded block", "\nThe file:\n\nbegin 644 invoice.pdf.exe\n#35H`\n`\nend\n"],
  [
    "a uuencoded part",
    "Content-Type: application/pdf; name=a.pdf\nContent-Transfer-Encoding: x-uuencode\n\nbegin 644 a\n#35H`\n`\nend",
  ],
])("a program in %s is critical, and all is read", async (_, entity) => {
  expect(await analysed(entity)).toMatchObject({
    verdict: { threatLevel: "critical", threatType: "malware" },
    error: null,
  });
});

test("any content comes out of its signature as it went in", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 300 }), fc.boolean(), (bytes, isStreamed) => {
      expect(signedContent(signedOf(bytes, isStreamed))).toEqual(Buffer.from(bytes));
    }),
    { seed: 2, numRuns: 60 },
  );
});

test.each([
  ["opaque-signed S/MIME", smime(signedOf(html(LURE)))],
  [
    "winmail.dat",
    multipart("mixed", ["\n", binary("application/ms-tnef; name=winmail.dat", tnefBodyOf("html", LURE))]),
  ],
])("a lure in %s is judged as in the open", async (_, entity) => {
  const { threatLevel } = (await analysed(html(LURE))).verdict;
  expect((await analysed(entity)).verdict).toMatchObject({ threatType: "phishing", threatLevel });
});

test.each([
  ["S/MIME", smime(Buffer.from("308006092a864886f70d010703a080", "hex")), "encrypted"],
  ["PGP/MIME", multipart("encrypted", ["Content-Type: application/pgp-encrypted\n\nVersion: 1"]), "encrypted"],
  ["inline PGP", "\n-----BEGIN PGP MESSAGE-----\n\nhQEM", "encrypted"],
  ["a broken signature", smime(signedOf(LETTER).subarray(0, 60)), "damaged"],
  ["a piece of a message", "Content-Type: message/partial; number=2\n\nTVo=", "one piece"],
])("what %s keeps closed is not fully scanned", async (_, entity, reason) => {
  expect((await analysed(entity)).error).toContain(reason);
});

test.each([
  ["1,001 parts", multipart("mixed", [...EMPTY_PARTS, PROGRAM])],
  ["1,001 parts in another part", multipart("mixed", [multipart("related", EMPTY_PARTS), PROGRAM])],
  ["60 levels", nested(60, PROGRAM)],
])("a program behind %s is found", async (_, entity) => {
  const { verdict, attachments, error } = await analysed(entity);
  expect([verdict.threatLevel, attachments.map(({ name, size }) => [name, size])]).toEqual([
    "critical",
    [["invoice.pdf.exe", 4]],
  ]);
  expect(error).toContain("more than");
});

test.each([
  ["parts", multipart("mixed", EMPTY_PARTS)],
  ["levels", nested(60, "\nHello")],
  ["a header's length", `Content-Disposition: attachment;${" a=b;\n".repeat(4000)} filename=a.exe\n\nHello`],
  ["headers", `${"X-Note: a\n".repeat(60_000)}${PROGRAM}`],
  ["tags", html("<br>".repeat(300_001))],
  ["pictures written into HTML", html(`<img src="data:image/png;base64,${"A".repeat(200)}">`.repeat(1001))],
  ["links", html('<a href="#">a</a>'.repeat(20_001))],
])("passing the limit on %s is a threat by itself", async (_, entity) => {
  const { verdict, error } = await analysed(entity);
  expect(verdict.signals.map(({ id }) => id)).toContain("attachment.past_limit");
  expect([verdict.threatLevel, error]).not.toContain(null);
});

test("a limit that the admin has lowered is no evidence", async () => {
  const { verdict, error } = await analysed(multipart("mixed", ["\na", "\nb", "\nc"]), {
    limits: { ...DEFAULT_LIMITS, mimeParts: 2 },
  });
  expect(verdict.signals.map(({ id }) => id)).not.toContain("attachment.past_limit");
  expect(error).toBe("It has more than 2 parts.");
});

test.each([
  [
    "beside two versions of another",
    multipart("mixed", [multipart("alternative", ["\nplain", html("rich")]), "\nseen"]),
    "rich\nseen",
  ],
  ["in the last of two HTML versions", multipart("alternative", [html("decoy"), html("seen")]), "seen\ndecoy"],
  ["in a body with a name", "Content-Type: text/plain; name=note\n\nseen", "seen"],
  ["in enriched text", "Content-Type: text/enriched\n\nseen", "seen"],
])("text %s is read", (_, entity, text) => {
  expect(textOf(entity)).toBe(text);
});

test("base64 is read to its end however often it is padded", () => {
  expect(decodeTransfer(Buffer.from("YQ==".repeat(150_000)), "base64")).toHaveLength(150_000);
});
