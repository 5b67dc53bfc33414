import { describe, expect, test } from "bun:test";
import { composeMessage } from "../../adapters/sample/compose-message";
import { button, outcomeOf, verdictOn } from "../../testing/verdicts";

const ASK = "Please confirm your account details, or your account will be suspended.";
const mail = (from, text, url, more = {}) => ({
  from,
  authentication: "pass",
  subject: "Your account",
  html: `<p>${text}</p>${url ? button("Continue", url) : ""}`,
  ...more,
});
const plain = (from, subject, text, more = {}) => ({ from, authentication: "pass", subject, text, ...more });
const lure = (url, more) => mail("Account Services <notice@brightmill-logistics.com>", ASK, url, more);
const newsletter = (html, more = {}) => ({
  from: "Fernway Books <news@fernwaybooks.com>",
  authentication: "pass",
  subject: "New this month",
  headers: { "List-Unsubscribe": "<https://fernwaybooks.com/leave>" },
  html: `<p>Three new novels arrived this week, and the reading group meets on Thursday.</p>${button("See the books", "https://fernwaybooks.com/new")}${html}`,
  ...more,
});
const SALE = { subject: "Half price" };
const LIST = { "List-Id": "<talk.gardeners.org>", "List-Post": "<mailto:talk@gardeners.org>" };
const FILLER =
  "Yesterday evening several neighbours wandered along the harbour, discussing tomatoes, bicycles, weather patterns and whether autumn would arrive early. ".repeat(
    5,
  );

/** The signal, the type that it must give, an attack, and its honest twin. */
const CASES = [
  [
    "auth.brand_forged",
    "phishing",
    mail("PayPal <service@paypal.com>", ASK, "https://brightmill.net/in", { authentication: "fail" }),
    mail("PayPal <service@paypal.com>", ASK, "https://www.paypal.com/signin"),
  ],
  [
    "auth.own_domain_forged",
    "phishing",
    plain("Alex <alex@home.example>", "Note", "Please look at this today.", { authentication: "fail" }),
    plain("Alex <alex@home.example>", "Note", "Please look at this today."),
  ],
  [
    "auth.failed",
    "phishing",
    mail("Harbor Credit Union <alerts@harborcu.org>", ASK, "https://brightmill.net/in", { authentication: "fail" }),
    plain("Maya Okafor <maya@okafor.net>", "Tomatoes", "Mine ripened early this year.", {
      authentication: undefined,
      headers: {
        ...LIST,
        "Authentication-Results":
          "mx.mailhost.example; spf=pass smtp.mailfrom=gardeners.org; dmarc=fail header.from=okafor.net",
      },
    }),
  ],
  [
    "auth.failed",
    "phishing",
    mail("Fernway Books <orders@fernwaybooks.com>", ASK, "https://brightmill.net/in", { authentication: "fail" }),
    mail("Fernway Books <orders@fernwaybooks.com>", "Your order has shipped.", "https://fernwaybooks.com/o/1", {
      authentication: undefined,
      headers: {
        "Return-Path": "<SRS0=ab=cd=fernwaybooks.com=orders@forwarder.net>",
        "Authentication-Results":
          "mx.mailhost.example; spf=pass smtp.mailfrom=forwarder.net; dmarc=fail header.from=fernwaybooks.com",
      },
    }),
  ],
  [
    "sender.brand_name",
    "phishing",
    mail(
      "Netflix <billing@brightmill-logistics.com>",
      "Your payment failed. Update your payment method.",
      "https://brightmill-logistics.com/n",
    ),
    mail(
      "Netflix <info@account.netflix.com>",
      "Your payment failed. Update your payment method.",
      "https://www.netflix.com/pay",
    ),
  ],
  [
    "sender.brand_name",
    "phishing",
    mail("Chase Support <help@brightmill.net>", ASK, "https://brightmill.net/in"),
    plain(
      "Robert Chase <robert.chase@gmail.com>",
      "Lunch",
      "Are we still on for Friday? I paid for the tickets with PayPal.",
    ),
  ],
  [
    "sender.brand_name",
    "phishing",
    mail("Amazon <orders@brightmill.net>", ASK, "https://brightmill.net/in"),
    mail("Amazon <order-update@amazon.se>", "Your order has shipped.", "https://www.amazon.se/orders"),
  ],
  [
    "sender.brand_misspelt",
    "phishing",
    mail("PayPaI <service@brightmill.net>", ASK, "https://brightmill.net/in"),
    mail("Maple Bakery <hello@maplebakery.com>", "Your cake is ready. We take PayPal.", "https://maplebakery.com/o"),
  ],
  [
    "sender.role_name",
    "phishing",
    mail(
      "IT Help Desk <desk@brightmill.net>",
      "Your mailbox is full. Verify your mailbox to keep receiving mail.",
      "https://brightmill.net/in",
    ),
    mail(
      "IT Help Desk <helpdesk@alderfinch.com>",
      "The Alderfinch VPN will be down on Sunday for an upgrade.",
      "https://wiki.alderfinch.com/vpn",
    ),
  ],
  [
    "sender.confusable_domain",
    "phishing",
    mail("Service <service@paypa1.com>", "Your statement is ready.", "https://paypa1.com/s"),
    mail("PayPay <info@paypay.ne.jp>", "Your statement is ready.", "https://paypay.ne.jp/s"),
  ],
  [
    "sender.confusable_domain",
    "phishing",
    mail("Apple <id@xn--pple-43d.com>", "Your receipt.", "https://xn--pple-43d.com/r"),
    mail(
      "Bücher Haus <info@xn--bcher-haus-9db.de>",
      "Ihre Bestellung ist unterwegs.",
      "https://xn--bcher-haus-9db.de/b",
    ),
  ],
  [
    "sender.lookalike_domain",
    "phishing",
    mail("Security <no-reply@paypal-secure.com>", ASK, "https://paypal-secure.com/in"),
    mail("Applewood Farm <hello@applewood-farm.com>", "The orchard opens on Saturday.", "https://applewood-farm.com/"),
  ],
  [
    "sender.lookalike_domain",
    "phishing",
    plain("Priya Nair <priya@alderfnch.com>", "Invoice", "Please pay the attached invoice today.", {
      to: "alex@alderfinch.com",
    }),
    plain("Priya Nair <priya@alderfinch.com>", "Invoice", "Please pay the attached invoice today.", {
      to: "alex@alderfinch.com",
    }),
  ],
  [
    "sender.name_is_other_address",
    "phishing",
    mail('"support@harborcu.org" <x@brightmill.net>', ASK, "https://brightmill.net/in"),
    plain('"maya@okafor.net" <maya@okafor.net>', "Tomatoes", "Mine ripened early this year."),
  ],
  [
    "sender.reply_to_free_mail",
    "phishing",
    plain("Dana Whitlock <dana@brightmill.net>", "Proposal", "I have a business proposal for you. Get back to me.", {
      headers: { "Reply-To": "dw.private@gmail.com" },
    }),
    plain("Maya Okafor <maya@okafor.net>", "Tomatoes", "Mine ripened early this year.", {
      headers: { ...LIST, "Reply-To": "talk@gardeners.org" },
    }),
  ],
  [
    "sender.random_domain",
    "spam",
    mail("Deals <offers@xkqzvbtw.top>", "The gadget that everyone wants, half price.", "https://xkqzvbtw.top/g", SALE),
    mail("Schwartz Strumpf <info@schwartzstrumpf.de>", "Socken zum halben Preis.", "https://schwartzstrumpf.de/s"),
  ],
  [
    "sender.malformed",
    "spam",
    mail(
      "Hot deals, Hot deals, <news@brightmill.net>",
      "The gadget that everyone wants, half price.",
      "https://gadgetrush.net/g",
      SALE,
    ),
    plain("Okafor, Maya <maya@okafor.net>", "Tomatoes", "Mine ripened early this year."),
  ],
  [
    "link.disguised",
    "phishing",
    { ...lure(), html: `<p>${ASK}</p>${button("https://www.harborcu.org/login", "https://coldriver.net/x")}` },
    newsletter(button("www.nytimes.com", "https://fernway.us4.list-manage.com/track/click?u=1")),
  ],
  [
    "link.disguised_as_brand",
    "phishing",
    {
      ...lure(),
      html: button(
        "www.paypal.com",
        `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent("https://coldriver.net/x")}`,
      ),
    },
    mail(
      "Maya Okafor <maya@okafor.net>",
      `Here is the page I meant: ${button("www.paypal.com", `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent("https://www.paypal.com/")}`)}`,
    ),
  ],
  [
    "link.user_info",
    "phishing",
    lure("https://www.paypal.com@coldriver.net/in"),
    newsletter(button("Our posts", "https://medium.com/@fernway")),
  ],
  [
    "link.encoded_address",
    "phishing",
    lure("http://3405803781/in"),
    plain(
      "TrueNAS <root@nas.lan>",
      "Alert: pool tank is degraded",
      "Disk sda has failed. Replace it immediately: http://192.168.1.20/ui/storage",
      { authentication: undefined },
    ),
  ],
  [
    "link.ip_address",
    "phishing",
    lure("http://203.0.113.5/in"),
    mail(
      "Router <router@home.example>",
      "Unusual login attempt blocked. Sign in to review it.",
      "http://10.0.0.1:8080/log",
      { authentication: undefined },
    ),
  ],
  [
    "link.lookalike",
    "phishing",
    lure("https://paypal.com.coldriver.net/in"),
    newsletter(button("Pay online", "https://www.paypal.com/pay")),
  ],
  ["link.shortener", "phishing", lure("https://bit.ly/3xYz"), newsletter(button("Map", "https://bit.ly/3xYz"))],
  [
    "link.free_hosting",
    "phishing",
    lure("https://signin-4471.pages.dev/"),
    plain(
      "Maya Okafor <maya.okafor@gmail.com>",
      "My project",
      "I finally put my garden planner online, have a look when you have time: https://maya-garden.netlify.app Tell me what you think on Sunday.",
    ),
  ],
  [
    "link.open_redirect",
    "phishing",
    lure("https://www.google.com/amp/s/coldriver.net/in"),
    newsletter(button("Directions", "https://www.google.com/maps/place/Fernway")),
  ],
  [
    "link.carries_address",
    "phishing",
    lure(`https://coldriver.net/in#${btoa("alex@home.example")}`),
    newsletter(button("Unsubscribe", "https://fernwaybooks.com/leave?email=alex@home.example")),
  ],
  [
    "wording.password_expiry",
    "phishing",
    mail(
      "Webmail <admin@brightmill.net>",
      "Your password expires today. Keep your current password below.",
      "https://coldriver.net/k",
    ),
    mail(
      "Fernway Books <no-reply@fernwaybooks.com>",
      "Reset your password with the link below. It expires in 30 minutes.",
      "https://fernwaybooks.com/reset",
    ),
  ],
  [
    "wording.parcel_problem",
    "phishing",
    mail(
      "Paketdienst <info@brightmill.net>",
      "Ihr Paket wartet. Bitte zahlen Sie die Zollgebühr von 1,99 €.",
      "https://coldriver.net/z",
    ),
    mail("DHL Paket <noreply@dhl.de>", "Ihr Paket wartet in der Packstation.", "https://www.dhl.de/verfolgen"),
  ],
  [
    "text.password_form",
    "phishing",
    { ...lure(), html: '<form action="https://coldriver.net"><input type="password"></form>' },
    newsletter('<form action="https://fernwaybooks.com/search"><input name="q"></form>'),
  ],
  [
    "text.hidden_filler",
    "spam",
    mail(
      "Gadget Rush <hi@brightmill.net>",
      `Half price today.<div style="display:none">${FILLER}</div>`,
      "https://brightmill.net/g",
      SALE,
    ),
    newsletter(
      '<div style="display:none">Three new novels, and a reading group that meets every Thursday evening.</div>',
    ),
  ],
  [
    "text.styled_letters",
    "phishing",
    lure("https://coldriver.net/in", { subject: "𝐕𝐞𝐫𝐢𝐟𝐲 your 𝐚𝐜𝐜𝐨𝐮𝐧𝐭" }),
    newsletter("", { subject: "Café crème, naïve résumés ❤️" }),
  ],
  [
    "text.mixed_alphabets",
    "phishing",
    lure("https://coldriver.net/in", { subject: "Vеrify your аccount" }),
    plain("Ольга Иванова <olga.ivanova@mail.ru>", "Привет", "Посмотри фотографии с дачи, они в Dropbox."),
  ],
  [
    "text.split_words",
    "phishing",
    lure("https://coldriver.net/in", { subject: "Ver\u200bify your acc\u200bount" }),
    newsletter(`<div>${"\u200c\u00a0".repeat(80)}</div><p>Donau\u00addampf\u00adschiff</p>`),
  ],
  [
    "spam.gambling",
    "spam",
    mail(
      "Bonus Club <hi@brightmill.net>",
      "200 free spins and a welcome bonus at our casino.",
      "https://coldriver.net/c",
    ),
    newsletter("<p>This month we read Casino Royale.</p>"),
  ],
];

describe.each(CASES)("%s (%#)", (id, type, attack, twin) => {
  test(`the attack is ${type}, with that evidence`, async () => {
    expect(await outcomeOf(attack, id)).toEqual({ type, shows: true });
  });
  test("its honest twin is clean", async () => {
    expect((await verdictOn(twin)).threatType).toBeNull();
  });
});

describe("levels", () => {
  test("proven impersonation is critical, likely phishing is high, and spam is low", async () => {
    const drafts = [CASES[0][2], lure("https://signin-4471.pages.dev/"), CASES.at(-1)[2]];
    const verdicts = await Promise.all(drafts.map((draft) => verdictOn(draft)));
    expect(verdicts.map(({ threatLevel }) => threatLevel)).toEqual(["critical", "high", "low"]);
  });

  test("a brand's name on an unlisted domain is never critical by itself", async () => {
    const verdict = await verdictOn(
      mail("Netflix <info@nflx-mailer.net>", "New films this week.", "https://nflx-mailer.net/n"),
    );
    expect(verdict.threatLevel).not.toBe("critical");
  });
});

test("disguised words are read as the reader sees them", async () => {
  const html = `<p>Con<span style="font-size:0">zq</span>firm your 𝐚𝐜𝐜𝐨𝐮𝐧𝐭. Your p a s s w o r d expіres.</p>${button("Go", "https://coldriver.net/")}`;
  const { signals } = await verdictOn({ ...lure(), html });
  expect(signals.map(({ id }) => id)).toEqual(
    expect.arrayContaining(["wording.verify_account", "wording.password_expiry"]),
  );
});

describe("attached messages", () => {
  const forward = (inner, more) =>
    plain("Maya Okafor <maya@okafor.net>", "Fwd", "See attached.", {
      attachments: [{ name: "mail.eml", type: "message/rfc822", content: composeMessage(inner) }],
      ...more,
    });

  test("phishing is found inside one", async () => {
    expect(await outcomeOf(forward(lure("https://signin-4471.pages.dev/")), "message.enclosed_threat")).toEqual({
      type: "phishing",
      shows: true,
    });
  });

  const inline = (from, text, url) => ({
    from: "Maya Okafor <maya@okafor.net>",
    authentication: "pass",
    subject: "Fwd: Your account",
    html: `<p>Seen this?</p><div>From: ${from.replace("<", "&lt;")}<br>Date: Monday<br>Subject: Your account</div><p>${text}</p>${button("Continue", url)}`,
  });

  test("a forward is judged by its original sender", async () => {
    const fake = await verdictOn(inline("Netflix <billing@brightmill.net>", ASK, "https://brightmill.net/n"));
    expect(fake.signals.map(({ id }) => id)).toContain("sender.brand_name");
    expect(
      (
        await verdictOn(
          inline("Fernway Books <orders@fernwaybooks.com>", "Your order has shipped.", "https://fernwaybooks.com/o"),
        )
      ).threatType,
    ).toBeNull();
  });

  test("an honest one is clean", async () => {
    expect((await verdictOn(forward(newsletter("")))).threatType).toBeNull();
  });

  test("a bounce that returns phishing is no threat itself", async () => {
    const bounce = forward(lure("https://signin-4471.pages.dev/"), {
      from: "MAILER-DAEMON@okafor.net",
      subject: "Undelivered mail",
    });
    expect((await verdictOn(bounce)).threatType).toBeNull();
  });
});

describe("what a sender can write buys no excuse", () => {
  const forged = mail("Chase <alerts@chase.com>", "A payment is scheduled.", undefined, { authentication: "fail" });

  test.each([{ "X-Forwarded-To": "a@b.example" }, { "Resent-From": "a@b.example" }, LIST])(
    "a forged brand stays critical with %j",
    async (headers) => {
      expect((await verdictOn({ ...forged, headers })).threatLevel).toBe("critical");
    },
  );

  test.each([
    ["a mail server's name", plain("mailer-daemon@brightmill.net", "Held", `${ASK} https://coldriver.net/in`)],
    ["a list's headers", lure("https://signin-4471.pages.dev/", { headers: LIST })],
    [
      "a class that hides padding",
      {
        ...lure(),
        html: `<style>.x{display:none}</style><p class=x>${FILLER.repeat(12)}</p><p>${ASK}</p>${button("Go", "https://coldriver.net/")}`,
      },
    ],
  ])("phishing is found behind %s", async (_, draft) => {
    expect(await outcomeOf(draft, "wording.account_threat")).toEqual({ type: "phishing", shows: true });
  });
});

test("a home server's alert through Gmail is clean, but a stranger's link to such a name is not", async () => {
  const alert = (from) =>
    mail(from, "Your storage is almost full. Free some space now.", "https://rowan.duckdns.org/", {
      subject: "Volume 1",
    });
  expect((await verdictOn(alert("DiskStation <rowan.nas@gmail.com>"))).threatType).toBeNull();
  expect((await verdictOn(alert("Cloud Storage <alerts4471@gmail.com>"))).threatType).toBe("phishing");
});
