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
  ])("%s", async (_, draft, senderKind, nameFit) =>
    expect(await traitsOf(draft)).toMatchObject({ senderKind, nameFit }),
  );

  test("no request in the text changes a trait", async () => {
    const requests = fc.subarray([
      "Verify your password.",
      "Buy gift cards.",
      "Your account is suspended.",
      "You won!",
    ]);
    const shape = ({ senderKind, nameFit, route }) => [
      senderKind,
      nameFit,
      route.relay?.kind,
      route.isReport,
      route.isReply,
    ];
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

describe("what a sender can write for free", () => {
  const FROM = "Tom Harlow <tomharlow.office@gmail.com>";
  const ASK = "Our bank details have changed. Please pay invoice 2231 to our new account, GB29 NWBK 6016 1331 9268 19.";
  const fraud = (more) =>
    composeMessage({ from: FROM, authentication: "pass", subject: "Invoice", text: ASK, ...more });
  const forged = (from, envelope) => ({
    from,
    to: "ann@harlowjoinery.co.uk",
    authentication: undefined,
    headers: results(`spf=pass smtp.mailfrom=${envelope}; dmarc=fail header.from=${from.replace(/.*@|>/g, "")}`),
  });

  test.each([
    ["a report's subject", { subject: "Report domain: invoice" }],
    ["a daemon's name", { from: "Tom Harlow <tomharlow.daemon@gmail.com>" }],
    [
      "a list of its own",
      {
        headers: {
          "List-Id": "<a.gmail.com>",
          "List-Post": "<mailto:tomharlow.office@gmail.com>",
          "X-Original-From": "tom@harlowjoinery.co.uk",
        },
      },
    ],
    ["a quotation", { isReply: true, text: `Following up on the note below from this morning.\n> ${ASK}` }],
    [
      "a forwarder's envelope",
      forged("Maria Keller <maria@kellertimber.com>", "SRS0=a=b=kellertimber.com=maria@brightmill.net"),
    ],
    ["a colleague's name and any server's SPF", forged("Tom Harlow <tom@harlowjoinery.co.uk>", "x@brightmill.net")],
  ])("%s does not clear fraud", async (_, more) => expect(await levelOf(fraud(more))).not.toBeNull());

  test("a header alone makes no relay, and hides no link", async () => {
    const headers = {
      "Resent-From": "a@b.example",
      "List-Id": "<a.coldriver.net>",
      "List-Post": "<mailto:a@coldriver.net>",
    };
    const { envelope, linkHosts } = await analyse(
      composeMessage(notice("a@brightmill.net", "https://coldriver.net/", { headers })),
    );
    expect([envelope.isRelayed, linkHosts]).toEqual([false, ["coldriver.net"]]);
  });
});

describe("honest mail by an unusual way is clean", () => {
  const SCAM = "Your account is suspended. Verify your password today: https://coldriver.net/login";
  const reply = (text) => ({
    from: "Sue Park <suepark@outlook.com>",
    authentication: "pass",
    subject: "Re: odd mail",
    isReply: true,
    text,
  });
  test.each([
    [
      "a brand's, through the user's own forwarder",
      {
        ...RECEIPT,
        to: "ann@harlowjoinery.co.uk",
        authentication: undefined,
        headers: results("spf=pass smtp.mailfrom=ann+SRS=a=b@harlowjoinery.co.uk; dmarc=fail header.from=paypal.com"),
      },
    ],
    [
      "a shop's, through addy.io at a custom domain",
      notice(
        `"Fernway Books 'news at fernwaybooks.com'" <shop+news=fernwaybooks.com@annlee.net>`,
        "https://fernwaybooks.com/",
        { headers: { "X-AnonAddy-Original-Sender": "news@fernwaybooks.com" } },
      ),
    ],
    ["a warning above a quoted scam", reply(`That is a scam, delete it.\n\n> ${SCAM}`)],
    [
      "the same from Outlook",
      reply(`That is a scam, delete it.\n\nFrom: Ann <ann@home.example>\nSent: Tuesday\n\n${SCAM}`),
    ],
  ])("%s", async (_, draft) => expect(await levelOf(composeMessage(draft))).toBeNull());
});
