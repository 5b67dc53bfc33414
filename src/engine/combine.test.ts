import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { composeMessage } from "../adapters/sample/compose-message";
import { button } from "../testing/verdicts";
import { adjustVerdict } from "./adjust";
import { analyse } from "./analyse";
import { combine } from "./combine";
import { adviseFromKnowledge } from "./knowledge/advise";
import { indexLessons } from "./knowledge/lessons";
import { SIGNALS } from "./signals/catalogue";

const SPOUSE = "robin.vale@gmail.com";
const known = {
  of: (identity) =>
    identity === SPOUSE ? { identity, sent: 300, authenticated: 500, unverified: 0, flagged: 0, days: 900 } : undefined,
  named: () => [],
  alike: () => [],
  hasSent: (messageId) => messageId === "<sent@home.example>",
};

/** As the server does it: the verdict goes through JSON, and is combined again without the message. */
async function judged(address, body, more = {}) {
  const draft = { from: `Robin Vale <${address}>`, authentication: "pass", subject: "Today", ...body, ...more };
  const { envelope, verdict, ...rest } = await analyse(composeMessage(draft));
  const engineVerdict = JSON.parse(JSON.stringify(verdict));
  return adjustVerdict(
    engineVerdict,
    adviseFromKnowledge({ ...envelope, ...rest, engineVerdict }, known, indexLessons([])),
  );
}

const GIFT_CARDS = {
  text: "I am in a meeting and cannot talk. Could you buy three Apple gift cards and send me the codes? Keep it quiet.",
};
const NEW_ACCOUNT = { text: "Our bank details have changed. Please pay the invoice to the new account, 5512093." };
const SIGN_IN = {
  html: `<p>Your account is suspended. Verify your password.</p>${button("www.paypal.com", "https://paypa1-login.top/")}`,
};
const STRANGER = "robin.vale88@gmail.com";

describe("the relationship", () => {
  test("wording convicts a stranger, and never an authenticated contact", async () => {
    expect((await judged(STRANGER, GIFT_CARDS)).threatLevel).toBe("high");
    expect((await judged(SPOUSE, GIFT_CARDS)).threatLevel).toBeNull();
  });

  test.each([undefined, "fail"])("a contact's address with authentication %p earns nothing", async (authentication) => {
    expect((await judged(SPOUSE, GIFT_CARDS, { authentication })).threatType).toBe("phishing");
  });

  test("new bank details from a contact are to be confirmed by phone", async () => {
    const { threatLevel, advice } = await judged(SPOUSE, NEW_ACCOUNT);
    expect([threatLevel, advice[0]]).toEqual(["medium", expect.stringContaining("by phone")]);
  });

  test("a contact's stolen mailbox is caught by its links", async () => {
    expect((await judged(SPOUSE, SIGN_IN)).threatLevel).toBe("critical");
  });

  test("and by a pretext that leads to an unknown site", async () => {
    const text = "Your mailbox password expires today. Keep your current password here: https://coldriver.net/login";
    expect((await judged(SPOUSE, { text })).threatType).toBe("phishing");
  });

  test("a signature's links do not hide new bank details", async () => {
    const links = ["linkedin.com", "facebook.com", "instagram.com", "x.com"].map((site) => `https://www.${site}/vale`);
    expect((await judged(SPOUSE, { text: `${NEW_ACCOUNT.text}\n${links.join("\n")}` })).threatLevel).toBe("medium");
  });

  test.each([
    ["<sent@home.example>", null],
    ["<invented@home.example>", "phishing"],
  ])("a reply to %s is %p", async (id, type) => {
    expect((await judged(STRANGER, GIFT_CARDS, { headers: { "In-Reply-To": id } })).threatType).toBe(type);
  });
});

describe("combining", () => {
  const findings = fc.record({
    bias: fc.double({ min: -6, max: -2, noNaN: true }),
    fraud: fc.double({ min: -1, max: 1, noNaN: true }),
    found: fc.subarray(
      SIGNALS.map(({ id, weight }) => ({ id, weight, evidence: id })),
      { maxLength: 6 },
    ),
  });

  test("a further accusation never lowers the score, and nothing is ever certain", () => {
    const accusation = fc.constantFrom(...SIGNALS.filter(({ weight }) => weight > 0));
    fc.assert(
      fc.property(findings, accusation, (before, { id, weight }) => {
        const { score } = combine({ ...before, found: [...before.found, { id, weight, evidence: id }] });
        expect(score).toBeGreaterThanOrEqual(combine(before).score);
        expect(score).toBeLessThan(0.999);
      }),
      { seed: 5, numRuns: 500 },
    );
  });

  test("a hint does not turn a blocked sender's harmless mail into phishing", () => {
    const found = [{ id: "wording.verify_account", evidence: "It asks.", weight: 0.4 }];
    const block = { id: "rule.block", evidence: "Blocked.", shift: 0, floor: "low", threatType: "spam" };
    expect(combine({ bias: -5, fraud: 0.5, found }, [block])).toMatchObject({ threatType: "spam", threatLevel: "low" });
  });

  test("no wording is hard evidence", () => {
    expect(SIGNALS.filter(({ floor, tags }) => floor && tags?.includes("wording")).map(({ id }) => id)).toEqual([]);
  });

  test("a stored finding whose signal was retired keeps its weight and its evidence", () => {
    const found = [{ id: "wording.retired", evidence: "It said so.", weight: 5 }];
    expect(combine({ bias: -2, fraud: 1, found })).toMatchObject({
      threatType: "phishing",
      signals: [{ id: "wording.retired", evidence: "It said so." }],
    });
  });
});
