import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { composeMessage } from "../adapters/sample/compose-message";
import { SAMPLE_ADDRESS } from "../adapters/sample/source";
import { Verdict } from "../contracts/verdict";
import { button } from "../testing/verdicts";
import { redelivered } from "../tooling/corpus/disguises";
import { analyse } from "./analyse";
import { DEFAULT_LIMITS } from "./analysis";
import { hashLink } from "./link-hash";
import { similarityDistance } from "./similarity";

const STORY =
  "Your mailbox is full and incoming messages are on hold. Verify your account today, or it will be closed and all of your mail will be deleted from the server for good.";
const PHISHING = {
  from: "Mail Admin <admin@brightmill.net>",
  to: SAMPLE_ADDRESS,
  subject: "Mailbox full",
  authentication: "pass",
  html: `<p>${STORY}</p>${button("Verify", "https://signin-4471.pages.dev/in")}`,
};
const raw = (draft) => Buffer.from(composeMessage(draft)).toString("latin1");
const analyseText = (text, facts) => analyse(Buffer.from(text, "latin1"), facts);

test("an analysis holds the envelope, the links and the attachments", async () => {
  const analysis = await analyse(composeMessage({ ...PHISHING, attachments: [{ name: "a.txt", content: "abc" }] }));
  expect(analysis).toMatchObject({
    envelope: {
      senderEmail: "admin@brightmill.net",
      senderName: "Mail Admin",
      senderDomain: "brightmill.net",
      subject: "Mailbox full",
      sentAt: Date.UTC(2026, 0, 15, 9, 30),
    },
    topAuthservId: "mx.mailhost.example",
    linkHosts: ["signin-4471.pages.dev"],
    linkHashes: [hashLink("https://signin-4471.pages.dev/in")],
    attachments: [{ name: "a.txt", size: 3, sha256: expect.stringMatching(/^ba7816bf/) }],
    error: null,
  });
});

test.each([
  ["a byte-order mark", (text) => `\xef\xbb\xbf${text}`],
  ["bare line feeds", (text) => text.replaceAll("\r\n", "\n")],
  ["a blank line in front", (text) => `\r\n${text}`],
  ["an mbox line in front", (text) => `From a@b.example Thu Jan 15 09:30:00 2026\n${text}`],
  [
    "another recipient, date and provider",
    (text) => Buffer.from(redelivered(Buffer.from(text, "latin1"))).toString("latin1"),
  ],
])("%s leaves the verdict as it is", async (_, change) => {
  const original = raw({ ...PHISHING, text: STORY });
  expect((await analyseText(change(original))).verdict).toEqual((await analyseText(original)).verdict);
});

test("near-copies have close similarity hashes, and other texts do not", async () => {
  const hashOf = async (text) =>
    (await analyse(composeMessage({ from: "a@b.example", subject: "Hello", text }))).similarityHash;
  const original = await hashOf(`Dear Robin, case 1234. ${STORY}`);
  expect(similarityDistance(original, await hashOf(`Dear Alex, case 9876. ${STORY}`))).toBeLessThan(12);
  expect(
    similarityDistance(
      original,
      await hashOf(
        "The reading group meets on Thursday evening at the shop, and this month we are reading three short novels.",
      ),
    ),
  ).toBeGreaterThan(20);
  expect(await hashOf("Thanks")).toBeNull();
});

describe("past a limit, what can be read is still judged", () => {
  const lure = raw(PHISHING);
  const [head, part] = [lure.slice(0, lure.indexOf("Content-Type")), lure.slice(lure.indexOf("Content-Type"))];
  const mixed = (rest) => `${head}Content-Type: multipart/mixed; boundary=b\r\n\r\n--b\r\n${part}\r\n${rest}`;
  const nested = Array.from(
    { length: 300 },
    (_, level) => `Content-Type: multipart/mixed; boundary=n${level}x\r\n\r\n--n${level}x\r\n`,
  ).join("");

  test.each([
    ["parts", mixed("--b\r\n\r\nx\r\n".repeat(10_000)), {}, "more than 1,000 parts"],
    ["depth", mixed(`--b\r\n${nested}`), {}, "more than 50 levels"],
    [
      "size",
      mixed(`--b\r\nContent-Type: image/gif\r\n\r\n${"x".repeat(2 ** 21)}`),
      { limits: { ...DEFAULT_LIMITS, messageBytes: 2 ** 20 } },
      "larger than 1 MB",
    ],
    ["size, when the source cut it off", lure, { fullSize: 60 * 2 ** 20 }, "larger than 50 MB"],
  ])("%s", async (_, text, facts, reason) => {
    const { error, verdict } = await analyseText(text, facts);
    expect(error).toContain(reason);
    expect(verdict.threatType).toBe("phishing");
  });

  test("a link is found behind thousands of unclosed tags and decoy links", async () => {
    const html = `${"<div><b>".repeat(20_000)}${button("x", "https://www.wikipedia.org/").repeat(3000)}${PHISHING.html}`;
    expect((await analyse(composeMessage({ ...PHISHING, html }))).linkHosts).toContain("signin-4471.pages.dev");
  });
});

test("however a message is damaged, it gets a valid verdict, and a threat has evidence and advice", async () => {
  const html = `${PHISHING.html}<a href="https://www.google.com/url?q=http://x.test/%">www.paypal.com</a>`;
  const original = `${raw({ ...PHISHING, headers: { "Reply-To": "=?utf-8?B?w6k=?= <a@gmail.com>" } }).split("Content-Type")[0]}Content-Type: multipart/mixed; boundary="b"\r\n\r\n--b\r\nContent-Type: text/html; charset=utf-8\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n${html}\r\n--b\r\nContent-Type: message/rfc822; name*=utf-8''a%20b\r\n\r\n${raw(PHISHING)}\r\n--b--`;
  const insertion = fc.oneof(
    fc.constantFrom("\r\n", "\r\n\r\n", "--b\r\n", "<", '"', "=?x?Q?", "(", "@", "xn--", "&#xD800;", "\0", "%", "\xff"),
    fc.string(),
  );
  const edit = fc.record({ at: fc.nat(original.length), removed: fc.nat(30), insertion });
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 12 }), async (edits) => {
      const damaged = edits.reduce(
        (text, { at, removed, insertion }) => text.slice(0, at) + insertion + text.slice(at + removed),
        original,
      );
      const verdict = Verdict.parse((await analyseText(damaged)).verdict);
      expect(verdict.threatLevel !== null).toBe(verdict.score >= 0.5);
      if (verdict.threatLevel) expect(Math.min(verdict.signals.length, verdict.advice.length)).toBeGreaterThan(0);
      for (const { evidence } of verdict.signals) expect(evidence).not.toMatch(/undefined|\bnull\b|[\r\n]/);
    }),
    { seed: 11, numRuns: 300 },
  );
});
