import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import PostalMime, { addressParser } from "postal-mime";
import { composeMessage } from "../../adapters/sample/compose-message";
import { DEFAULT_LIMITS } from "../analysis";
import { readCorrespondents } from "../read-headers";
import { decodeTransfer } from "./encodings";
import { mailboxesIn } from "./headers";
import { readMime } from "./mime";
import { parameterOf } from "./mime-parts";

const SEEDED = { seed: 3, numRuns: 60 };
const read = (text) => readMime(Buffer.from(text, "latin1"), DEFAULT_LIMITS);

describe("MIME", () => {
  test("texts and files come out as a general MIME library reads them", async () => {
    const file = fc.record({
      name: fc.stringMatching(/^[a-zé日]{1,12}\.bin$/),
      content: fc.uint8Array({ minLength: 1 }),
    });
    const words = fc.string({ unit: "grapheme", minLength: 1 });
    await fc.assert(
      fc.asyncProperty(words, fc.array(file, { maxLength: 3 }), async (text, attachments) => {
        const bytes = Buffer.from(composeMessage({ from: "a@b.example", subject: "s", text, attachments }));
        const [ours, theirs] = [readMime(bytes, DEFAULT_LIMITS), await PostalMime.parse(bytes)];
        expect(ours.plainTexts).toEqual([text]);
        expect(ours.files.map(({ name, bytes }) => [name, [...bytes]])).toEqual(
          theirs.attachments.map(({ filename, content }) => [filename, [...new Uint8Array(content)]]),
        );
      }),
      SEEDED,
    );
  });

  test("any bytes survive quoted-printable", () => {
    fc.assert(
      fc.property(fc.uint8Array(), (bytes) => {
        const encoded = [...bytes].map((byte) => `=${byte.toString(16).padStart(2, "0")}`).join("=\r\n");
        expect([...decodeTransfer(Buffer.from(encoded), "quoted-printable")]).toEqual([...bytes]);
      }),
      SEEDED,
    );
  });

  test("base64 that was encoded in pieces is read to its end", () => {
    expect(decodeTransfer(Buffer.from(`${btoa("ab")}\r\n${btoa("c")}\r\n${btoa("def")}`), "base64").toString()).toBe(
      "abcdef",
    );
  });

  test.each([
    ["iso-8859-1", "Gr\xfc\xdfe", "Grüße"],
    ["shift_jis", "\x93\xfa\x96\x7b", "日本"],
    ["iso-2022-jp", "\x1b$BF|K\\\x1b(B", "日本"],
    ["utf-7", "+ADw-b+AD4-1 +- 1", "<b>1 + 1"],
    ["iso-2022-kr", "plain", "plain"],
    ["iso-8859-1", "\xef\xbb\xbfGr\xc3\xbc\xc3\x9fe", "Grüße"],
    ["", "\xff\xfeh\0i\0", "hi"],
    ["", '<meta charset="koi8-r">\xc3\xbc', '<meta charset="koi8-r">ü'],
    ["made-up", "plain", "plain"],
  ])("text in %s is decoded", (charset, body, text) => {
    expect(read(`Content-Type: text/plain; charset="${charset}"\n\n${body}`).plainTexts).toEqual([text]);
  });

  test.each([
    ["", '<meta charset="iso-8859-1">best\xe4tigen'],
    ["", '<meta http-equiv="Content-Type" content="text/html; charset=windows-1252">best\xe4tigen'],
    ["; charset=made-up", '<meta charset="iso-8859-1">best\xe4tigen'],
    ["; charset=utf-8", '<meta charset="iso-8859-1">best\xc3\xa4tigen'],
    ["", "best\xc3\xa4tigen"],
  ])("HTML declared as text/html%s is decoded as a browser does: %s", (parameter, body) => {
    expect(read(`Content-Type: text/html${parameter}\n\n${body}`).htmlTexts[0]).toEndWith("bestätigen");
  });

  test.each([
    ['attachment; filename="a; b.txt"', "a; b.txt"],
    ["attachment; filename=plain.txt; size=3", "plain.txt"],
    ["attachment; filename*1*=%E9.exe; filename*0*=iso-8859-1''caf", "café.exe"],
  ])("the file name in %s is read", (header, name) => {
    expect(parameterOf(header, "filename")).toBe(name);
  });

  test("a boundary that begins with another is not taken for it", () => {
    const inner = "Content-Type: multipart/alternative; boundary=b1\n\n--b1\n\none\n--b1--";
    expect(read(`Content-Type: multipart/mixed; boundary=b\n\n--b\n${inner}\n--b\n\ntwo\n--b--`).plainTexts).toEqual([
      "one",
      "two",
    ]);
  });

  test("a body whose boundary never comes is still read", () => {
    expect(read("Content-Type: multipart/mixed; boundary=b\n\n<p>Hello</p>").htmlTexts).toEqual(["<p>Hello</p>"]);
  });
});

describe("addresses", () => {
  test("the short cut agrees with the full parser", () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[A-Za-zé.' -]{0,12}$/), fc.boolean(), (name, isQuoted) => {
        const value = `${isQuoted ? `"${name}"` : name} <a.b+c@d.example>`.trim();
        expect(mailboxesIn(value)).toEqual(
          addressParser(value).map((entry) => ({ address: entry.address, name: entry.name.trim() })),
        );
      }),
      SEEDED,
    );
  });

  test("a sent message's recipients are each listed once", async () => {
    const headers =
      "To: =?utf-8?Q?Zo=C3=AB?= <Zoe@a.example>,\r\n b@b.example\r\nCc: zoe@a.example\r\nBcc: Team: c@c.example;\r\n\r\n";
    expect(await readCorrespondents(Buffer.from(headers))).toEqual([
      { address: "zoe@a.example", name: "Zoë" },
      { address: "b@b.example", name: "" },
      { address: "c@c.example", name: "" },
    ]);
  });
});
