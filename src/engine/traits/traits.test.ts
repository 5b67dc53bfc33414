import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { composeMessage } from "../../adapters/sample/compose-message";
import { button } from "../../testing/verdicts";
import { throughAlias, throughGroup, withListHeaders } from "../../tooling/corpus/disguises";
import { analyse } from "../analyse";
import { observe } from "../observe";

const notice = (from, url, more = {}) => ({
  from,
  authentication: "pass",
  subject: "For Thursday",
  html: `<p>Here is what you need for Thursday.</p>${url ? button("Open", url) : ""}`,
  ...more,
});
const traitsOf = async (mail) => (await observe(mail instanceof Uint8Array ? mail : composeMessage(mail))).message;
const levelOf = async (bytes) => (await analyse(bytes)).verdict.threatLevel;
const results = (rest) => ({ "Authentication-Results": `mx.mailhost.example; ${rest}` });

const RECEIPT = notice("PayPal <service@paypal.com>", "https://www.paypal.com/activity", {
  subject: "Receipt for your payment to Corner Print Shop",
});
const PHISHING = notice("PayPal <service@brightmill.net>", "", {
  html: `<p>Your account is suspended. Verify your password today.</p>${button("Verify", "https://signin-4471.pages.dev/")}`,
});

describe("who is speaking, and whether the name fits", () => {
  test.each([
    ["a free mailbox", notice("Dana Whitlock <dana.whitlock@gmail.com>"), "person", "unrelated"],
    ["a brand", RECEIPT, "known", "named"],
    ["a firm", notice("Fernway Books <news@fernwaybooks.com>", "https://fernwaybooks.com/"), "organisation", "named"],
    ["a firm's initials", notice("Upper Valley Water <bills@uvw.org>", "https://uvw.org/"), "organisation", "named"],
    [
      "a school's provider",
      notice("Oakfield Primary <noreply@classbridge.com>", "https://oakfield.classbridge.com/n/1"),
      "organisation",
      "mentioned",
    ],
    ["a code host", notice("Ann Lee <notifications@github.com>", "https://github.com/a/b"), "carrier", "named"],
    ["a borrowed name", PHISHING, "stranger", "unrelated"],
    ["a forgery", { ...RECEIPT, authentication: "fail" }, "stranger", "named"],
  ])("%s", async (_, draft, speaker, nameFit) => expect(await traitsOf(draft)).toMatchObject({ speaker, nameFit }));

  test("no request in the text changes a trait", async () => {
    const requests = fc.subarray([
      "Verify your password.",
      "Buy gift cards.",
      "Your account is suspended.",
      "You won!",
    ]);
    const shape = ({ speaker, nameFit, route }) => [speaker, nameFit, route.relay?.kind, route.isReport, route.isReply];
    const post = (text) =>
      withListHeaders(composeMessage({ from: "Maya Okafor <maya@okafor.net>", subject: "Hi", text }));
    const original = shape(await traitsOf(post("Hello.")));
    await fc.assert(
      fc.asyncProperty(requests, async (some) => {
        expect(shape(await traitsOf(post(`Hello. ${some.join(" ")}`)))).toEqual(original);
      }),
      { seed: 3, numRuns: 16 },
    );
  });
});

describe("an alias service", () => {
  const PAYPAL = "service@paypal.com";
  test.each([
    ["Apple", "PayPal <service_at_paypal_com_k7d2m9x4qp_5f3a91c2@icloud.com>", {}],
    ["Apple", "PayPal <service_at_paypal_com_k7d2m9x4qp_5f3a91c2@privaterelay.appleid.com>", {}],
    ["SimpleLogin", '"PayPal - service at paypal.com" <wqhzk@simplelogin.co>', {}],
    ["addy.io", "PayPal <shop+service=paypal.com@otter.anonaddy.com>", {}],
    ["Firefox Relay", '"PayPal [via Relay]" <k7d2m9x4q@mozmail.com>', { "Resent-From": PAYPAL }],
    ["DuckDuckGo", "PayPal <service_at_paypal.com_otter@duck.com>", {}],
  ])("%s gives up the first sender of %s", async (name, from, headers) => {
    const draft = { ...RECEIPT, from, headers };
    expect(await traitsOf(draft)).toMatchObject({
      sender: { address: PAYPAL, name: "PayPal" },
      route: { relay: { kind: "alias", name } },
    });
    expect(await levelOf(composeMessage(draft))).toBeNull();
  });

  test.each([
    ["a forged address at the service", "PayPal <service_at_paypal.com_otter@duck.com>", "fail", {}],
    ["a customer's own header", "PayPal <eve1990@icloud.com>", "pass", { "X-ICLOUD-HME": `s=${PAYPAL}` }],
    ["its format at another domain", "PayPal <service_at_paypal.com_otter@brightmill.net>", "pass", {}],
  ])("is not believed from %s", async (_, from, authentication, headers) => {
    expect((await traitsOf({ ...RECEIPT, from, authentication, headers })).sender.address).not.toBe(PAYPAL);
  });
});

describe("a relay is transport", () => {
  test.each([throughAlias, throughGroup, withListHeaders])("%p changes neither verdict", async (disguise) => {
    expect(await levelOf(disguise(composeMessage(RECEIPT)))).toBeNull();
    expect(await levelOf(disguise(composeMessage(PHISHING)))).toBe(await levelOf(composeMessage(PHISHING)));
  });

  test("the first sender is judged, and the user's rules see the From header", async () => {
    const bytes = throughGroup(composeMessage(PHISHING));
    expect((await traitsOf(bytes)).sender.address).toBe("service@brightmill.net");
    expect((await analyse(bytes)).envelope).toMatchObject({ senderEmail: "info@vale-joinery.com", isRelayed: true });
  });

  test("a stranger's list cannot name a brand as its poster", async () => {
    const headers = {
      "List-Id": "<a.brightmill.net>",
      "List-Post": "<mailto:a@brightmill.net>",
      "X-Original-From": RECEIPT.from,
    };
    const { sender } = await traitsOf({ ...RECEIPT, from: "PayPal via A <a@brightmill.net>", headers });
    expect(sender.address).toBe("a@brightmill.net");
  });

  test.each([
    ["that really sent it", "spf=pass smtp.mailfrom=gardeners.org; ", false],
    ["that is only named", "", true],
  ])("a list %s, and the poster's DMARC", async (_, spf, hasFailedDmarc) => {
    const headers = {
      "List-Id": "<talk.gardeners.org>",
      "List-Post": "<mailto:talk@gardeners.org>",
      ...results(`${spf}dmarc=fail header.from=okafor.net`),
    };
    const draft = { from: "Maya Okafor <maya@okafor.net>", subject: "Tomatoes", text: "Mine ripened.", headers };
    expect((await traitsOf(draft)).authentication).toMatchObject({ hasFailedDmarc });
  });

  test("a gateway's banner is dropped, and what stands beside it is kept", async () => {
    const text = "CAUTION: This email originated from outside of the organization. Send me the codes.";
    const { body } = await traitsOf({ from: "a@b.example", subject: "Hi", text });
    expect(body.text.trim()).toBe("Send me the codes.");
  });
});
