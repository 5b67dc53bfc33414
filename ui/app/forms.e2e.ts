import { expect, test, toastOn } from "../testing/fixtures";
import { DESKTOP, PHONE, settled } from "../testing/screen-checks";

test("a form shows a fault at its field, sends once, and keeps clear of toasts", async ({ page, server, admin }) => {
  await page.goto("/email-accounts?connect");
  await page.getByRole("button", { name: /IMAP/ }).click();
  await page.getByLabel("Email address").fill("ana@home.test");
  await page.getByLabel("Password or app password").fill("secret");
  await page.getByLabel("IMAP server").fill("127.0.0.1");
  const port = page.getByLabel("Port");
  await port.fill("99999");
  await page.getByRole("button", { name: "Connect Account" }).click();
  await expect(port).toHaveAccessibleDescription("This must be at most 65535.");
  await expect(port).toBeFocused();
  await expect(page.getByText("imapPort")).toHaveCount(0);

  await toastOn(page).hover();
  for (const size of [DESKTOP, { width: 1024, height: 600 }, PHONE]) {
    await page.setViewportSize(size);
    await expect(async () => {
      const [toast, dialog] = [await toastOn(page).boundingBox(), await page.getByRole("dialog").boundingBox()];
      expect(dialog.y).toBeGreaterThanOrEqual(toast.y + toast.height);
      expect(dialog.y + dialog.height).toBeLessThanOrEqual(size.height);
    }).toPass();
  }
  await port.fill("993");
  await expect(port).not.toHaveAttribute("aria-invalid");

  await page.goto("/settings/alerts");
  await page.getByRole("button", { name: /^Add (a )?Channel/ }).click();
  const address = page.locator('[name="address"]');
  await address.fill("ntfy");
  await address.press("Enter");
  await expect(address).toHaveAccessibleDescription("The address must start with http:// or https://.");
  await address.fill(`${server.url}/topic`);
  let posts = 0;
  page.on("request", (request) => {
    if (request.method() === "POST" && request.url().endsWith("/alerts/channels")) posts++;
  });
  // Within one task, so that no render can disable the button in between.
  await page.getByRole("button", { name: "Save Channel" }).evaluate((button) => [button.click(), button.click()]);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(posts).toBe(1);
  expect(await admin.get("/api/alerts/channels")).toHaveLength(1);
});

test("unsaved changes outlast a look at another tab or section", async ({ page, admin, dovecot }) => {
  const account = await admin.connect(dovecot, "ana@home.test");
  await page.goto(`/email-accounts?settings=${account.id}`);
  await page.getByRole("switch", { name: "Watch the inbox live" }).uncheck();
  await page.getByRole("tab", { name: "Owner" }).click();
  await page.getByLabel("Owner's name").fill("Ana");
  await expect(page.getByRole("switch", { name: "Watch the inbox live" })).toHaveCount(0);
  await page.getByRole("tab", { name: "Watching" }).click();
  await expect(page.getByRole("switch", { name: "Watch the inbox live" })).not.toBeChecked();
  await page.getByRole("tab", { name: "Owner" }).click();
  await expect(page.getByLabel("Owner's name")).toHaveValue("Ana");

  await page.goto("/settings/profile");
  await page.getByLabel("Display name").fill("Robin");
  await page.getByRole("link", { name: "Alerts" }).click();
  await expect(page.getByLabel("Display name")).toBeHidden();
  await page.goBack();
  await expect(page.getByLabel("Display name")).toHaveValue("Robin");

  // The second half of a double click, after the server has answered the first.
  let saves = 0;
  page.on("request", (request) => request.method() === "PATCH" && request.url().endsWith("/me") && saves++);
  const save = page.getByRole("button", { name: "Save", exact: true });
  await save.click();
  await expect(toastOn(page)).toContainText("Profile Saved");
  await expect(save).toBeEnabled();
  await save.dispatchEvent("click", { detail: 2 });
  await page.reload();
  await settled(page);
  expect(saves).toBe(1);
});
