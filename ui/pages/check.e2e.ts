import { phishingMsg } from "../../src/testing/outlook-msg";
import { expect, test, toastOn } from "../testing/fixtures";
import { HONEST_SUBJECT, honestMail, phishingMail } from "../testing/mail";
import { screenFaults } from "../testing/screen-checks";
import { signIn } from "../testing/sign-in";

const SCAM = "USPS: Your package is on hold. Confirm your details within 12 hours: usps-redelivery.top/track";

test.describe("on a phone", () => {
  test.use({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    permissions: ["clipboard-read", "clipboard-write"],
  });

  test("a copied scam is answered in two taps, and an honest text is not called safe", async ({ page, admin: _ }) => {
    const copy = (text) => page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.goto("/");
    await copy(SCAM);
    await page.getByRole("banner").getByRole("link", { name: "Is this real?" }).tap();
    await page.getByRole("button", { name: "Paste and Check" }).tap();
    await expect(page.getByRole("heading", { name: "This looks like a scam" })).toBeInViewport();
    await expect(page.getByRole("article")).toContainText("imitates usps.com");
    expect(await screenFaults(page)).toEqual([]);

    await copy("Hi, running 10 min late, order me a flat white please");
    await page.getByRole("button", { name: "Paste and Check" }).tap();
    await expect(page.getByRole("article")).toContainText(/CANNOT TELL.*What could not be checked.*Who sent it/);
    await expect(page.getByRole("article")).not.toContainText(/safe|clean|no threat|%/i);
  });

  test("a share from another app survives signing in, is checked at once, and leaves the address", async ({
    page,
    server,
    context,
    admin: _,
  }) => {
    await context.clearCookies();
    const manifestUrl = `${server.url}/static/app.webmanifest`;
    const { action, params } = (await (await fetch(manifestUrl)).json()).share_target;
    const link = "https://paypa1.com/a?b=100%25&c=%26";
    const query = new URLSearchParams({ [params.text]: `Look: ${link}`, [params.url]: link });
    await page.goto(`${new URL(action, manifestUrl)}?${query}`);
    await signIn(page);
    await expect(page.getByRole("article")).toContainText("made to look like paypal.com");
    await expect(page.getByLabel("Message or link")).toHaveValue(`Look: ${link}`);
    await expect(page).toHaveURL("/check");
  });
});

test("where the page may not read the clipboard, pasting is enough", async ({ page, context, admin: _ }) => {
  await context.grantPermissions(["clipboard-write"]);
  await page.goto("/");
  await page.evaluate(async (text) => {
    await navigator.clipboard.writeText(text);
    // As over plain HTTP.
    delete Navigator.prototype.clipboard;
  }, SCAM);
  await page.getByRole("link", { name: "Is this real?" }).click();
  await expect(page.getByLabel("Message or link")).toBeFocused();
  await expect(page.getByRole("button", { name: "Paste and Check" })).toHaveCount(0);
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page.getByRole("article")).toContainText("This looks like a scam");
});

test("chosen files are each checked, and missed mail is reported from the results", async ({ page, admin }) => {
  const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
  await page.goto("/check");
  await page
    .getByLabel("Choose or drop .eml or .msg files")
    .setInputFiles([
      file("a.eml", phishingMail()),
      file("b.pdf", "%PDF-1.7"),
      file("c.EML", honestMail()),
      file("d.msg", phishingMsg()),
    ]);
  const results = page.getByRole("region", { name: "Check results" });
  await expect(results.getByRole("article")).toContainText(["PHISHING", "NO THREAT FOUND", "service@paypal.com"]);
  await expect(results.getByRole("alert")).toContainText("b.pdf was not checked");
  expect(await screenFaults(page)).toEqual([]);
  expect(await admin.get("/api/lessons")).toEqual([]);

  await results.getByRole("button", { name: "Report as Missed" }).click();
  await expect(toastOn(page)).toContainText("Message Reported");
  expect(await admin.get("/api/lessons")).toMatchObject([{ emailSubject: HONEST_SUBJECT }]);
});
