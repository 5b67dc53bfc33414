import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { composeMessage, type Draft } from "../../adapters/sample/compose-message";
import { Language } from "../../contracts/languages";
import { analyse } from "../../engine/analyse";
import { DEFAULT_LIMITS } from "../../engine/analysis";
import { splitEntity } from "../../engine/parse/headers";
import { inlineForward, MAIL_APPS, shownHonest, shownPhish } from "../../testing/forwards";
import { honestMail, phishingMail } from "../../testing/mail";
import { phishingMsg } from "../../testing/outlook-msg";
import { isAutomatic } from "./askers";
import { readForward } from "./forward";
import { headerBlockIn } from "./header-block";

const ENVELOPE = { from: "erika@home.example", to: "help@home.example", authentication: "pass" } as const;
const SEED = { seed: 16, numRuns: 300 };

const ask = (changes: Partial<Draft>): Uint8Array =>
  composeMessage({ ...ENVELOPE, subject: "Is this a scam?", text: "Is this a scam?", ...changes });

async function judged(bytes: Uint8Array) {
  const forward = await readForward(bytes, DEFAULT_LIMITS);
  const analyses = await Promise.all(forward.copies.map((copy) => analyse(copy, { authservIds: [] })));
  return { ...forward, analyses, levels: analyses.map(({ verdict }) => verdict.threatLevel) };
}

const words = fc
  .array(fc.constantFrom("Konto", "café", "お知らせ", "R&D", "50%", "Re:", "From", "l'été", "a<b", "(1)"), {
    minLength: 1,
    maxLength: 6,
  })
  .map((some) => some.join(" "));
const forwarding = fc.record({
  app: fc.constantFrom(...MAIL_APPS),
  language: fc.constantFrom(...Language.options),
  isHtml: fc.boolean(),
  question: fc.constantFrom("", "Is this a scam?", "Ist das echt?\nGruß, Erika", "Date: yesterday, I think", "本物？"),
});

test("whatever the app and the language, the copy has the original's sender, subject and links, and no others", async () => {
  const original = fc.record({
    name: fc.constantFrom("PayPal", "Müller, Jörg", "山田 太郎", "O'Neil & Sons", "ceo@bank.example"),
    address: fc.stringMatching(/^[a-z]{1,8}(\+[a-z]{2})?@[a-z]{3,9}\.example$/),
    subject: words,
    text: fc.array(words, { minLength: 1, maxLength: 4 }).map((lines) => lines.join("\n")),
    link: fc.record({ href: fc.stringMatching(/^https:\/\/[a-z]{3,9}\.test\/[a-z]{0,5}$/), text: words }),
  });
  await fc.assert(
    fc.asyncProperty(original, forwarding, async (shown, how) => {
      const { basis, analyses } = await judged(inlineForward(shown, how, ENVELOPE));
      expect(basis).toBe("inline");
      expect(analyses).toMatchObject([
        {
          envelope: { senderEmail: shown.address, senderName: shown.name, subject: shown.subject },
          linkHosts: [new URL(shown.link.href).host],
        },
      ]);
    }),
    SEED,
  );
});

test("a forwarded phish is a threat whatever is asked above it, and a forwarded letter is none", async () => {
  await fc.assert(
    fc.asyncProperty(forwarding, async (how) => {
      expect((await judged(inlineForward(shownPhish(1), how, ENVELOPE))).levels[0]).toBeOneOf(["high", "critical"]);
      expect((await judged(inlineForward(shownHonest(1), how, ENVELOPE))).levels).toEqual([null]);
    }),
    { ...SEED, numRuns: 100 },
  );
});

test("any text gives one copy, and can write no header of its own into it", async () => {
  const pieces = [
    "From: ",
    "Subject: ",
    "Date: ",
    "Reply-To: ",
    "\n",
    "\r",
    "\u2028",
    "<",
    ">",
    '"',
    "a@b.example",
    "*",
  ];
  const text = fc.array(fc.oneof(fc.constantFrom(...pieces, "Authentication-Results: x"), fc.string()), {
    size: "medium",
  });
  await fc.assert(
    fc.asyncProperty(text, async (some) => {
      const { copies } = await readForward(ask({ text: some.join("") }), DEFAULT_LIMITS);
      const names = copies.map((copy) => [...splitEntity(Buffer.from(copy)).headers.keys()].join(" "));
      expect(names).toEqual([
        expect.stringMatching(/^from to subject date message-id mime-version resent-from (reply-to )?content-/),
      ]);
    }),
    SEED,
  );
});

test.each([
  ["Gmail's wrapped address", "From: Big Bank <\nx@bank.test>\nDate: today\nSubject: Hi\n\nText", "Big Bank"],
  ["old Outlook", "From: Big Bank [mailto:x@bank.test]\nSent: today\nSubject: Hi\n\nText", "Big Bank"],
  ["Outlook's doubled link", "*From:* Bank <x@bank.test<mailto:x@bank.test>>\n*Subject:* Hi\n\nText", "Bank"],
  ["a relay", "From: list <l@relay.test> on behalf of Bank <x@bank.test>\nSubject: Hi\n\nText", "Bank"],
  ["a bare address and full-width colons", "差出人：X@Bank.test\n件名：Hi\n\nText", ""],
])("the sender is read from %s", (_name, text, name) => {
  expect(headerBlockIn(text)).toMatchObject({ from: { name, address: "x@bank.test" }, subject: "Hi", below: "Text" });
});

test("a block that the sender typed into the text does not replace the mail app's", () => {
  const text = "From: Crook <crook@bad.test>\nSubject: Hi\nFrom: Bank <x@bank.test>\nSubject: Real\nPay now";
  expect(headerBlockIn(text)).toMatchObject({ from: { address: "crook@bad.test" }, subject: "Hi" });
});

test.each([
  ["message/rfc822", { name: "", type: "message/rfc822", content: phishingMail(1) }],
  ["an .EML file", { name: "Mail.EML", content: phishingMail(1) }],
  ["an Outlook .msg", { name: "Your account.msg", content: phishingMsg() }],
])("a message that is attached as %s is judged by itself", async (_name, file) => {
  const { basis, analyses, levels } = await judged(ask({ attachments: [file] }));
  expect([basis, analyses[0]?.envelope.senderName]).toEqual(["attached", "PayPal"]);
  expect(levels[0]).toBeOneOf(["high", "critical"]);
});

test("an inline forward keeps its files, so a harmless attached message does not stand in for it", async () => {
  const how = { app: "Gmail", language: "en", isHtml: true, question: "" } as const;
  const attachments = [{ name: "decoy.eml", content: honestMail(1) }];
  const { basis, analyses, levels } = await judged(inlineForward(shownPhish(1), how, { ...ENVELOPE, attachments }));
  expect([basis, analyses[0]?.attachments.map(({ name }) => name)]).toEqual(["inline", ["decoy.eml"]]);
  expect(levels[0]).not.toBeNull();
});

test.each([
  [
    "a damaged one",
    [
      { name: "a.eml", content: honestMail(1) },
      { name: "b.msg", content: "nothing" },
    ],
  ],
  ["more than ten", Array.from({ length: 11 }, (_, number) => ({ name: "a.eml", content: honestMail(number) }))],
])("with %s among the attached messages, the forward does not count as read whole", async (_name, attachments) => {
  expect(await judged(ask({ attachments }))).toMatchObject({ basis: "attached", isReadWhole: false });
});

test.each([
  [{ "Auto-Submitted": "auto-replied" }, true],
  [{ "Auto-Submitted": "no" }, false],
  [{ Precedence: "bulk" }, true],
  [{ "Return-Path": "<>" }, true],
  [{ "Return-Path": "<erika@home.example>" }, false],
  [{ "List-Id": "<club.example>" }, true],
])("mail with %j is automatic: %p", (headers, expected) => {
  expect(isAutomatic(ask({ headers }))).toBe(expected);
});
