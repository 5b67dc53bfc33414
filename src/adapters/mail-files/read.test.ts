import { afterAll, expect, test } from "bun:test";
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import * as fc from "fast-check";
import { MailFileError, readMailPaths, splitMailFile } from ".";
import { splitMail } from "./split";

const root = mkdtempSync(join(tmpdir(), "mail-files-"));
afterAll(() => rmSync(root, { recursive: true }));

const MAIL = "From: a@example.org\nSubject: Grüße\n\nHello\n";
const SEPARATOR = "From a@example.org Thu Jan 15 09:30:00 2026\n";
const OLE = Buffer.from("d0cf11e0a1b11ae10000000000000000", "hex");
const split = async (name, content) =>
  (await splitMailFile(name, Buffer.from(content))).map((bytes) => Buffer.from(bytes).toString());

test.each([
  ["a byte-order mark", `\ufeff${MAIL}`],
  ["leading blank lines", `\r\n\n${MAIL}`],
  ["a leading From line", SEPARATOR + MAIL],
  ["UTF-16", Buffer.from(`\ufeff${MAIL}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\ufeff${MAIL}`, "utf16le").swap16()],
  ["CR line ends", MAIL.replaceAll("\n", "\r")],
])("a message saved with %s is the same message", async (_, content) => {
  expect(await split("saved.EML", content)).toEqual([MAIL]);
});

test("mail is known as such behind many unusual headers", async () => {
  const mail = "X-Filter: passed\n".repeat(1000) + MAIL;
  expect(await split("saved", mail)).toEqual([mail]);
});

test("Apple Mail's wrapping is taken off", async () => {
  expect(await split("1.emlx", `${Buffer.byteLength(MAIL)}  \n${MAIL}<plist/>`)).toEqual([MAIL]);
});

test("a patch quoted in an .eml, or prose in an mbox, starts no new message", async () => {
  expect(await split("a.eml", `${SEPARATOR + MAIL}\n${SEPARATOR}Subject: patch\n`)).toHaveLength(1);
  expect(await split("a.mbox", `${SEPARATOR + MAIL}\nFrom now on we meet here.\nAgenda: none\n`)).toHaveLength(1);
});

test("a patch quoted in an mbox starts no new message, unless the mbox is a series of patches", async () => {
  const patch = "From 8f3b1c2d Mon Sep 17 00:00:00 2001\nFrom: a@example.org\nSubject: [PATCH] Fix\n\ndiff\n";
  for (const separator of [SEPARATOR, "From \n"]) {
    const mbox = `${separator + MAIL}\n${patch}\n${separator}${MAIL}`;
    expect(await split("a.mbox", mbox)).toEqual([`${MAIL}\n${patch}`, MAIL]);
  }
  expect(await split("series.mbox", `${patch}\n${patch}\n${patch}`)).toHaveLength(3);
});

test.each([
  ["a.msg", OLE, "Outlook .msg"],
  ["a.eml", OLE, "Outlook .msg"],
  ["a.eml", "", "is empty"],
  ["a.mbox.gz", Bun.gzipSync(MAIL), "Unpack it"],
  ["notes.txt", "Buy milk\n", "is not mail"],
])("%s that is no mail is refused with the cause", async (name, content, cause) => {
  await expect(split(name, content)).rejects.toThrow(cause);
});

test("an mbox gives back the messages written into it, however its bytes arrive", async () => {
  const line = fc.constantFrom("", "text", "From here", ">From there", SEPARATOR.trim(), "To: x", "y".repeat(30_000));
  const bodies = fc.array(fc.array(line, { maxLength: 8 }), { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(
    bodies,
    fc.constantFrom("\n", "\r\n"),
    fc.integer({ min: 200, max: 70_000 }),
    async (lines, eol, step) => {
      const messages = lines.map((body) => `${MAIL + body.join("\n")}\n`.replaceAll("\n", eol));
      const mbox = Buffer.from(messages.map((m) => SEPARATOR + m.replace(/\n(>*From )/g, "\n>$1") + eol).join(""));
      const chunks = Array.from({ length: Math.ceil(mbox.length / step) }, (_, n) =>
        mbox.subarray(n * step, (n + 1) * step),
      );
      const read = await Array.fromAsync(splitMail("box", chunks, { maxBytes: 1e9 }));
      expect(read.map(({ bytes }) => Buffer.from(bytes).toString())).toEqual(messages);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test("a message past the limit is cut, its size is told, and the next one is whole", async () => {
  const big = MAIL + "x".repeat(200_000);
  const mbox = Buffer.from(`${SEPARATOR + big}\n${SEPARATOR}${MAIL}`);
  const [first, second] = await Array.fromAsync(splitMail("box", [mbox], { maxBytes: 1000 }));
  expect([first.bytes.length, first.size]).toEqual([1000, Buffer.byteLength(big) + 1]);
  expect(Buffer.from(second.bytes).toString()).toBe(MAIL);
});

test("a folder is read in order, past other files and link loops, and names the mail that it cannot read", async () => {
  const files = {
    "10.eml": MAIL,
    "2.EML": MAIL,
    "broken.eml": "",
    "Maildir/cur/1.host:2,S": MAIL,
    "Maildir/dovecot-uidlist": "3 V1 N2\n",
    "Maildir/new/2.host": MAIL,
    "Maildir/tmp/3.host": MAIL,
    "outlook.msg": OLE,
    "photo.jpg": Buffer.from("ffd8ffe000104a464946", "hex"),
    Takeout: `${SEPARATOR + MAIL}\n${SEPARATOR}${MAIL}`,
  };
  for (const [name, content] of Object.entries(files)) await Bun.write(join(root, name), content);
  symlinkSync(root, join(root, "loop"));
  symlinkSync(join(root, "nowhere"), join(root, "dead"));
  const items = await Array.fromAsync(readMailPaths([root, join(root, "photo.jpg")], { maxBytes: 1e6 }));
  expect(items.map((item) => (item instanceof MailFileError ? "!" : "") + relative(root, item.file))).toEqual([
    ...["2.EML", "10.eml", "!broken.eml", "Maildir/cur/1.host:2,S", "Maildir/new/2.host", "!outlook.msg"],
    ...["Takeout", "Takeout", "!photo.jpg"],
  ]);
});
