import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { Client, PASSWORD } from "../../src/testing/client";
import { appCode, codeIn, enrol, startSmsGateway } from "../../src/testing/second-factors";
import { startSmtpSink } from "../../src/testing/smtp-sink";
import { expect, signInBrowser, test, toastOn } from "../testing/fixtures";
import { screenFaults } from "../testing/screen-checks";
import { ADMIN, buttonOn, expectScreen, readEnrolment, signIn, signOut, typeCode } from "../testing/sign-in";

const withGateways = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  inboxes: async ({}, use) => {
    const [email, sms] = [await startSmtpSink(), startSmsGateway()];
    await use({ email, sms });
    await Promise.all([email.stop(), sms.stop()]);
  },
  settings: ({ inboxes }, use) => use({ ...inboxes.email.settings, ...inboxes.sms.settings }),
});

async function readQrCode(picture) {
  // Left alone, the library would fetch its decoder from the internet.
  const decoder = Bun.file(Bun.resolveSync("zxing-wasm/reader/zxing_reader.wasm", import.meta.dirname));
  prepareZXingModule({ overrides: { wasmBinary: await decoder.arrayBuffer() } });
  return (await readBarcodes(picture))[0].text;
}

const digitsOn = (page) =>
  page.getByLabel(/^Digit/).evaluateAll((boxes) => boxes.map(({ value }) => value || "_").join(""));

test("enrol by QR code, then sign in with the app, and with a recovery code that works once", async ({
  page,
  admin: _,
}) => {
  await page.goto("/settings/security");
  await page.getByRole("link", { name: "Set Up Two-Factor" }).click();
  await expectScreen(page, "Two-Factor Authentication");
  const { recoveryCodes } = await readEnrolment(page);
  const uri = await readQrCode(await page.getByRole("img", { name: "QR code" }).screenshot());
  expect(await screenFaults(page)).toEqual([]);
  await typeCode(page, appCode(uri));
  await expect(toastOn(page)).toContainText("Two-factor authentication enabled successfully.");
  await expectScreen(page, "Dashboard");

  await signOut(page);
  await page.goto("/threats?level=high");
  await signIn(page);
  await expectScreen(page, "Two-Factor Authentication");
  await page.goto("/threats?level=high");
  await typeCode(page, appCode(uri, 1));
  await expect(page).toHaveURL("/threats?level=high");

  await signOut(page);
  for (const outcome of ["Verification Successful", "Verification Failed"]) {
    await signIn(page);
    await buttonOn(page, "Use a Recovery Code").click();
    await page.getByLabel("Recovery Code").fill(recoveryCodes[0]);
    await buttonOn(page, "Verify & Continue").click();
    await expect(toastOn(page)).toContainText(outcome);
    await page.context().clearCookies();
    await page.goto("/login");
  }
});

test("the boxes take typing, paste and autofill, and only methods that can work are offered", async ({
  page,
  server,
}) => {
  const { uri } = await enrol(await server.user());
  await page.goto("/login");
  await signIn(page);
  await expect(page.getByLabel("Digit 1")).toBeFocused();
  await page.keyboard.type("12x3");
  await page.keyboard.press("Backspace");
  expect(await digitsOn(page)).toBe("12____");
  await expect(buttonOn(page, "Verify & Continue")).toBeDisabled();
  await page.keyboard.press("Enter");
  await expect(toastOn(page)).toContainText("Please enter a complete 6-digit code.");

  await page.getByLabel("Digit 1").fill(appCode(uri, 99));
  await buttonOn(page, "Verify & Continue").click();
  await expect(toastOn(page)).toContainText("Verification Failed");
  await expect(page.getByLabel("Digit 1")).toBeFocused();
  expect(await digitsOn(page)).toBe("______");

  await expect(page.getByRole("button", { name: /^Use / })).toHaveText(["Use a Recovery Code"]);
  await buttonOn(page, "Resend Code").click();
  await expect(toastOn(page)).toContainText("every 30 seconds");
  await page.getByLabel("Digit 4").evaluate(
    (box, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    ` ${appCode(uri, 1).replace(/.../, "$& ")}\n`,
  );
  await buttonOn(page, "Verify & Continue").click();
  await expectScreen(page, "Dashboard");
});

for (const [channel, name, field, target, button] of [
  ["email", "Email Backup", "Backup Address", "spare@home.example", "Use Email Backup"],
  ["sms", "SMS Backup", "Phone Number", "+447700900123", "Use SMS Instead"],
]) {
  withGateways(
    `verify a backup by ${channel}, and sign in with a code that was sent again`,
    async ({ page, admin, inboxes }) => {
      const nextCode = async () => codeIn((await inboxes[channel].next(target)).text);
      await enrol(admin);
      await page.goto("/settings/security");
      await buttonOn(page, `Set Up ${name}`).click();
      await page.getByLabel(field).fill(target);
      await page.getByRole("dialog").getByLabel("Current Password").fill(PASSWORD);
      await buttonOn(page, "Send Code").click();
      await typeCode(page, await nextCode(), "Confirm");
      await expect(page.getByRole("list", { name: "Second factors" })).toContainText(target);

      await signOut(page);
      await signIn(page);
      await buttonOn(page, button).click();
      await nextCode();
      await expect(toastOn(page)).toContainText("Code Sent");
      await buttonOn(page, "Resend Code").click();
      await typeCode(page, await nextCode());
      await expectScreen(page, "Dashboard");
    },
  );
}

withGateways(
  "a blocked browser resets by mail, after a reload, and the used link says so",
  async ({ page, server, inboxes }) => {
    const admin = await server.user();
    for (let guess = 0; guess < 20; guess++) await admin.request("POST", "/api/login", { email: ADMIN, password: "x" });
    await page.goto("/login");
    await signIn(page);
    await expect(page.getByRole("alert")).toContainText("blocked");
    await page.getByRole("link", { name: "Forgot your password?" }).click();
    await expectScreen(page, "Reset Password");
    await page.getByLabel("Email").fill(ADMIN);
    await buttonOn(page, "Send Reset Mail").click();
    const link = `${server.url}/reset-password#${(await inboxes.email.next(ADMIN)).text.split("\n")[2]}`;
    await page.reload();
    await page.getByLabel("Reset Code").fill(link);
    await page.getByLabel("New Password").fill("a whole new pass phrase");
    expect(await screenFaults(page)).toEqual([]);
    await buttonOn(page, "Change Password").click();
    await signIn(page, ADMIN, "a whole new pass phrase");
    await expectScreen(page, "Dashboard");
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText("used or expired");
    await page.getByRole("link", { name: "Ask for a New Link" }).click();
    await expect(buttonOn(page, "Send Reset Mail")).toBeVisible();
  },
);

test("requiring two-factor leads open tabs to enrolment, which shows recovery codes even after a reload", async ({
  page,
  browser,
  server,
  admin: _,
}) => {
  const reason = "This server requires two-factor";
  const memberTab = await browser.newPage();
  await signInBrowser(memberTab.context(), await server.user("ana@home.example", "member"), server.url);
  await memberTab.goto(server.url);
  await expectScreen(memberTab, "Dashboard");
  await page.goto("/settings/users");
  await page.getByRole("switch", { name: "Require two-factor" }).click();
  await expect(page.getByText(reason)).toBeVisible();
  await expect(page.getByText("logged out")).toHaveCount(0);
  await expect(memberTab.getByText(reason)).toBeVisible();
  await memberTab.goto(server.url);
  await expect(memberTab.getByText(reason)).toBeVisible();
  await memberTab.close();

  const { uri } = await readEnrolment(page);
  await page.reload();
  await typeCode(page, appCode(uri));
  const codes = (await page.locator("code").innerText()).split("\n");
  expect(codes).toHaveLength(10);
  await page.getByRole("link", { name: "I Have Saved Them" }).click();
  await expect(page).toHaveURL("/settings/users");
  await (await new Client(server).signIn(ADMIN)).post("/api/mfa/verify", { token: codes[0] });
});

withGateways(
  "an invited member joins by the mailed link, and must enrol where the admin requires it",
  async ({ page, admin, inboxes }) => {
    await enrol(admin);
    await page.goto("/settings/users");
    await page.getByRole("switch", { name: "Require two-factor" }).click();
    await expect(page.getByRole("switch", { name: "Require two-factor" })).toBeChecked();
    await page.getByLabel("Email", { exact: true }).fill("Ana@home.example");
    await buttonOn(page, "Invite").click();
    const link = (await inboxes.email.next("ana@home.example")).text.match(/http\S+/)[0];
    await expect(page.getByRole("dialog")).toContainText(link);

    await page.context().clearCookies();
    await page.goto("/");
    await page.getByRole("link", { name: "Create Your Account" }).click();
    await expect(page.getByText("Accounts are by invitation")).toBeVisible();
    await page.goto(link);
    await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await buttonOn(page, "Create Account").click();
    await expect(page.getByText("This server requires two-factor")).toBeVisible();
    await typeCode(page, appCode((await readEnrolment(page)).uri));
    await expectScreen(page, "Dashboard");
    await page.goto("/security-dashboard");
    await expectScreen(page, "Admins Only");
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText("used, withdrawn or expired");
  },
);
