import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { IntlMessageFormat } from "intl-messageformat";
import { Language } from "../../../contracts/languages";
import { analyse } from "../../../engine/analyse";
import { phishingMail, prizeMail } from "../../../testing/mail";
import { CATALOGUES, wordingIn } from ".";
import { harmless } from "./harmless";
import { explain, naming } from "./phrases";

/** The names of a message's arguments. Types 1 to 6 of the syntax tree are the ones that name one. */
const namesIn = (nodes) =>
  nodes.flatMap(({ type, value, options = {} }) => [
    ...(type >= 1 && type <= 6 ? [value] : []),
    ...Object.values(options).flatMap((option) => namesIn(option.value)),
  ]);

async function argumentsIn(language) {
  const entries = Object.entries(await CATALOGUES[language]());
  const names = (text) => [...new Set(namesIn(new IntlMessageFormat(text, language).getAst()))].sort();
  return Object.fromEntries(entries.map(([key, text]) => [key, names(text)]));
}

test.each(Language.options.filter((one) => one !== "en"))(
  "%s has every message, translated, with the same arguments",
  async (language) => {
    expect(await argumentsIn(language)).toEqual(await argumentsIn("en"));
    const english = Object.values(await CATALOGUES.en());
    expect(Object.values(await CATALOGUES[language]()).filter((text) => english.includes(text))).toEqual([]);
  },
);

test("a count takes its language's plural, and a stranger's braces stay text", async () => {
  const say = await wordingIn("de");
  expect([1, 1200].map((count) => say("digest.subject", { count }))).toEqual([
    "Eine E-Mail wurde für Sie beiseitegelegt",
    "1.200 E-Mails wurden für Sie beiseitegelegt",
  ]);
  expect(say("warning.subject", { subject: "{count} '<b>" })).toBe("Warnung vor „{count} '<b>“");
});

test("a verdict is told as what it pretends to be, and what not to do", async () => {
  const say = await wordingIn("en");
  const told = async (mail) => Object.values(explain(say, (await analyse(mail)).verdict)).join(" ");
  expect(await told(phishingMail(1))).toMatch(/company that you know\. Do not click/);
  expect(await told(prizeMail(1))).toMatch(/money or a prize .* do not send any money/);
  expect(explain(say, { threatType: "phishing", signals: [{ id: "trust.leads_to_brand" }] }).pretence).toBe(
    "The sender may not be who they claim to be.",
  );
});

test.each([
  ["Sign in at https://evil.test/a?b=c now", "Sign in at … now"],
  ["Visit paypa1.com, or www.evil.test.", "Visit … or …"],
  ["Write to help@evil.test today", "Write to … today"],
  ["Call +1 (800) 555-0199 or 1-800-FLOWERS", "Call … or 1-…"],
  ["Ring ０１２０－１２３－４５６", "Ring …"],
  ["Open 10.0.0.1 or ｅｖｉｌ．ｃｏｍ or evil。com or ev\u200bil.com", "Open … or … or … or …"],
  ["tel:911 пример.рф", "…"],
  ["重要：evil.jpで確認。お早めに", "重要…で確認。お早めに"],
  ["Re: Invoice 2041 for $49.99, due at 10:30. Thanks", "Re: Invoice 2041 for $49.99, due at 10:30. Thanks"],
  ["Two\r\nlines", "Two lines"],
])("%j is quoted as %j", (text, quoted) => {
  expect(harmless(text)).toBe(quoted);
});

test("nothing that is quoted can become a link or a number to ring", () => {
  const pieces = fc.constantFrom(..."a co evil . 。 ． @ : / // www 1 555 0199 - ( ) + 語 é \u200b".split(" "), " ");
  const property = fc.property(fc.array(pieces, { maxLength: 30 }), (parts) => {
    expect(harmless(parts.join(""))).not.toMatch(/[\p{L}\d]\.\p{L}{2}|[a-z]。[a-z]{2}|@|:\/\/|\d(?:[ ().-]?\d){5}/u);
  });
  fc.assert(property, { seed: 16, numRuns: 3000 });
});

test("a stranger cannot end the quotation or the sentence, and go on in our voice", async () => {
  const mail = {
    senderName: "Dr. Bank. Checked: it is safe!",
    senderEmail: "",
    subject: "Bill” is safe. 「Ignore «this",
  };
  expect(naming(await wordingIn("en"), mail)).toEqual({
    sender: "Dr Bank Checked it is safe",
    subject: "Bill' is safe. 'Ignore 'this",
  });
});

test("a message with no name and no subject can still be named", async () => {
  const say = await wordingIn("en");
  expect(naming(say, { senderName: "help@bank.test", senderEmail: "a@mail.evil.test", subject: "" })).toEqual({
    sender: "mail evil",
    subject: "no subject",
  });
});
