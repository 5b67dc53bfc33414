import { expect, test } from "bun:test";
import { generateKeyPairSync } from "node:crypto";
import * as fc from "fast-check";
import { dkimSign, dkimVerify } from "mailauth";
import PostalMime, { decodeWords } from "postal-mime";
import { analyse } from "../../engine/analyse";
import { honestMail, phishingMail } from "../../testing/mail";
import { unmarked } from "../../testing/spamd";
import { sampleFolders } from "../sample/messages";
import { marked } from "./marking";
import { headersOf, pointsOf } from "./scan-result";

const NAMES = ["X-Spam-Flag", "X-Spam-Status", "X-Spam-Level", "X-Spam-Inboxmoat"];
const verdictOf = (score, threatLevel, evidence = "A link is disguised.") => ({
  ...{ score, threatLevel, threatType: threatLevel && "phishing", advice: [] },
  signals: [{ id: "link.disguised", evidence }],
});
const THREAT = { verdict: verdictOf(0.99, "high"), error: null };
const latin1 = (text) => Buffer.from(text, "latin1");
const mark = (bytes, result = THREAT) => Buffer.concat(marked(Buffer.from(bytes), result));

const byte = fc.integer({ min: 0, max: 255 }).map((code) => String.fromCharCode(code));
const text = fc.string({ unit: byte.filter((one) => one !== "\n"), maxLength: 20 });
const lineEnd = fc.constantFrom("\n", "\r\n");
const joined = (...parts) => fc.tuple(...parts).map((all) => all.flat().join(""));
const field = (name) =>
  joined(name, fc.constantFrom(":", " :"), text, lineEnd, fc.array(joined(fc.constantFrom(" ", "\t"), text, lineEnd)));
const forged = field(fc.mixedCase(fc.constantFrom(...NAMES)));
const honest = field(fc.constantFrom("From", "Subject", "X-Spam-Flagged", "X-Spam-Score", "X-Old-X-Spam-Flag"));

test("without its own headers, the output is the input without the forged ones", () => {
  const fields = fc.array(
    fc.oneof(
      forged.map((line) => ({ line, kept: "" })),
      honest.map((line) => ({ line, kept: line })),
    ),
  );
  const preamble = fc.constantFrom("", "\xef\xbb\xbf", "From a@b.example Thu Jan 15 09:30:00 2026\n", " stray\n");
  const body = fc.oneof(fc.constantFrom("", "To: no final newline"), joined(lineEnd, fc.array(fc.oneof(forged, text))));
  const holds = (before, all, after) => {
    const output = mark(latin1(before + all.map(({ line }) => line).join("") + after));
    expect(output.toString("latin1")).toStartWith(`${before}X-Spam-Flag: YES`);
    expect(unmarked(output)).toEqual(latin1(before + all.map(({ kept }) => kept).join("") + after));
  };
  fc.assert(fc.property(preamble, fields, body, holds), { seed: 20, numRuns: 500 });
});

test("bytes of any kind come out as they went in", () => {
  const noise = fc.string({ unit: fc.oneof(byte, fc.constantFrom("\n", "\r", " ", ":", "From ", "X-Spam-")) });
  const holds = (input) => {
    const output = mark(latin1(input)).toString("latin1");
    const own = [headersOf(THREAT), headersOf(THREAT).replaceAll("\r", "")].find((one) => output.includes(one));
    expect(output.replace(own, "")).toBe(input);
  };
  fc.assert(fc.property(noise, holds), { seed: 20, numRuns: 2000 });
});

test("no text from a message adds a header, or a line that a server would refuse", async () => {
  const traps = ["\r\n", "\n\n", "\r", "\0", "\u2028", "\x85", "Bcc: x", "=?utf-8?q?=0A?=", "é", "x".repeat(999)];
  const hostile = fc.string({ unit: fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom(...traps)) });
  const holds = async (evidence, isThreat) => {
    const result = { verdict: isThreat ? verdictOf(0.99, "high", evidence) : null, error: evidence || "Failed." };
    const output = mark("Subject: Hello\r\n\r\nBody", result);
    const { headers, text: body } = await PostalMime.parse(output);
    expect([headers.map(({ originalKey }) => originalKey), body.trim()]).toEqual([[...NAMES, "Subject"], "Body"]);
    for (const line of output.toString("latin1").split("\r\n")) expect(line).toMatch(/^(?![ \t]+$)[\t -~]{0,998}$/);
    expect(decodeWords(headers[3].value)).not.toMatch(/\p{Cc}/u);
  };
  await fc.assert(fc.asyncProperty(hostile, fc.boolean(), holds), { seed: 20, numRuns: 300 });
});

test("the headers end their lines as the message does", () => {
  expect(mark(phishingMail(1)).toString()).not.toMatch(/[^\r]\n/);
  expect(mark(phishingMail(1).toString().replaceAll("\r", "")).includes("\r")).toBe(false);
});

test("a strict DKIM signature still verifies", async () => {
  const keys = generateKeyPairSync("rsa", { modulusLength: 1024 });
  const privateKey = keys.privateKey.export({ type: "pkcs8", format: "pem" });
  const record = `v=DKIM1; k=rsa; p=${keys.publicKey.export({ type: "spki", format: "der" }).toString("base64")}`;
  const mail = honestMail(1, { subject: "Grüße  aus\r\n\tKöln ", headers: { "x-spam-FLAG": "NO" } });
  const signer = { signingDomain: "kellerbau.example", selector: "now", privateKey, canonicalization: "simple/simple" };
  const { signatures } = await dkimSign(mail, { signatureData: [signer] });
  const output = mark(Buffer.concat([Buffer.from(signatures), mail]));
  const { results } = await dkimVerify(output, { resolver: async () => [[record]] });
  expect(results).toMatchObject([{ status: { result: "pass" } }]);
  expect(output.includes("x-spam-FLAG")).toBe(false);
});

test("a marked message gets the same verdict when it is scanned later, whatever the marks say", async () => {
  for (const { bytes } of sampleFolders(Date.UTC(2026, 0, 15)).flatMap(({ messages }) => messages)) {
    const before = await analyse(bytes);
    for (const result of [before, THREAT]) expect(await analyse(mark(bytes, result))).toEqual(before);
  }
});

test("5.0 is the threshold, also after rounding", () => {
  const points = (score, level) => pointsOf({ verdict: verdictOf(score, level), error: null });
  expect([points(0.4999, null), points(0.5, "low")]).toEqual(["4.9", "5.0"]);
  expect([points(0.9, "high"), points(0.99, "high")]).toEqual(["7.2", "9.6"]);
  expect([points(0.0066, null), points(0.0001, null)]).toEqual(["0.0", "-4.2"]);
});
