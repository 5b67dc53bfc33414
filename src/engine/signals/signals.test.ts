// What holds across signals. Each one's own attack and honest twin are in src/testing/twins.
import { describe, expect, test } from "bun:test";
import { pdfOf, zipOf } from "../../testing/files";
import { TWINS } from "../../testing/twins";
import {
  ASK,
  DECLINED,
  enclosing,
  FILLER,
  forwarding,
  LIST,
  letter,
  lure,
  MAYA,
  notice,
  PHISH,
  page,
  personal,
  SHOP,
  STRANGER,
} from "../../testing/twins/mail";
import { button, outcomeOf, verdictOn } from "../../testing/verdicts";

const attackOf = (id) => TWINS[id][0].attack;

describe("levels", () => {
  test("proven impersonation is critical, likely phishing is high, and spam is low", async () => {
    const ids = ["auth.brand_forged", "link.free_hosting", "spam.gambling"];
    const verdicts = await Promise.all(ids.map((id) => verdictOn(attackOf(id))));
    expect(verdicts.map(({ threatLevel }) => threatLevel)).toEqual(["critical", "high", "low"]);
  });

  test("a brand's name on an unlisted domain is never critical by itself", async () => {
    const draft = notice("Netflix <info@nflx-mailer.net>", "New films this week.", "https://nflx-mailer.net/n");
    expect((await verdictOn(draft)).threatLevel).not.toBe("critical");
  });

  test("a bare scan that fails authentication is never critical, whatever its address", async () => {
    const scan = letter("office@alderfinch.com", "Scan", "Two pages were scanned.", {
      to: "jon@alderfinch.com",
      authentication: "fail",
      attachments: [{ name: "0042.pdf", content: pdfOf({ text: "Minutes of the meeting" }) }],
    });
    expect((await verdictOn(scan)).threatLevel).not.toBe("critical");
  });
});

test("disguised words are read as the reader sees them", async () => {
  const html = `<p>Con<span style="font-size:0">zq</span>firm your 𝐚𝐜𝐜𝐨𝐮𝐧𝐭. Your p a s s w o r d expіres.</p>${button("Go", "https://coldriver.net/")}`;
  const { signals } = await verdictOn(page(STRANGER, "Your account", html));
  expect(signals.map(({ id }) => id)).toEqual(
    expect.arrayContaining(["wording.verify_account", "wording.password_expiry"]),
  );
});

describe("forwards", () => {
  const inline = (from, text, url) =>
    page(
      MAYA,
      "Fwd: Your account",
      `<p>Seen this?</p><div>From: ${from.replace("<", "&lt;")}<br>Date: Monday<br>Subject: Your account</div><p>${text}</p>${button("Continue", url)}`,
    );

  test("one is judged by its original sender", async () => {
    const fake = await verdictOn(inline("Netflix <billing@brightmill.net>", ASK, "https://brightmill.net/n"));
    const real = await verdictOn(inline(SHOP, "Your order has shipped.", "https://fernwaybooks.com/o"));
    expect(fake.signals.map(({ id }) => id)).toContain("sender.brand_name");
    expect(real.threatType).toBeNull();
  });

  test("Outlook's way of naming the sender is not taken for a broken one", async () => {
    const text = "See below.\n\nFrom: Reed, Ann [mailto:ann@reedpaving.com]\nSubject: Kerb\n\nWe start on Monday.";
    expect((await verdictOn(personal(text, { subject: "FW: Kerb" }))).threatType).toBeNull();
  });

  test("a question about a scam excuses neither malware nor a forged sender", async () => {
    const packed = { ...PHISH, attachments: [{ name: "a.zip", content: zipOf({ "a.vbs": "MsgBox 1" }) }] };
    const forged = { ...forwarding("Is this genuine?", PHISH), authentication: "fail" };
    expect((await verdictOn(enclosing("Is this genuine?", packed))).threatType).toBe("malware");
    expect((await verdictOn(forged)).threatType).toBe("phishing");
  });
});

describe("what a sender can write buys no excuse", () => {
  const forged = letter("Chase <alerts@chase.com>", "Your account", "A payment is scheduled.", {
    authentication: "fail",
  });

  test.each([{ "X-Forwarded-To": "a@b.example" }, { "Resent-From": "a@b.example" }, LIST])(
    "a forged brand stays critical with %j",
    async (headers) => {
      expect((await verdictOn({ ...forged, headers })).threatLevel).toBe("critical");
    },
  );

  const padded = `<style>.x{display:none}</style><p class=x>${FILLER.repeat(12)}</p><p>${ASK}</p>${button("Go", "https://coldriver.net/")}`;
  test.each([
    ["a mail server's name", letter("mailer-daemon@brightmill.net", "Held", `${ASK} https://coldriver.net/in`)],
    ["a list's headers", lure("https://signin-4471.pages.dev/", { headers: LIST })],
    ["a class that hides padding", page(STRANGER, "Your account", padded)],
  ])("phishing is found behind %s", async (_, draft) => {
    expect(await outcomeOf(draft, "wording.account_threat")).toEqual({ type: "phishing", shows: true });
  });

  test("a pile of pretexts is not excused by links that stay at home", async () => {
    const text = `Your password expires today. Verify your account. Your mailbox is full. ${DECLINED}`;
    const pile = notice("Fernway <it@fernway.com>", text, "https://fernway.com/in", { subject: "Notice" });
    expect((await verdictOn(pile)).threatType).toBe("phishing");
  });
});

test("a colleague at the user's own domain may tell a scam's story", async () => {
  const told = letter("Jon Berg <jon@home.example>", "For the training", attackOf("scam.extortion").text);
  expect((await outcomeOf(told, "scam.extortion")).shows).toBe(false);
});

test.each([
  "Please find a list of the unpaid invoices below. Could you settle them this month? Thanks, Dana",
  "Hello, my name is Dana and I saw your advert for the flat. It would be an investment for us. Can I view it on Saturday?",
  "Hi all, my name is Dana and I am the new class treasurer. The funds from the bake sale came to $212. Thanks for helping!",
])("a stranger may write: %s", async (text) => {
  expect(await verdictOn(personal(text))).toMatchObject({ threatType: null });
});
