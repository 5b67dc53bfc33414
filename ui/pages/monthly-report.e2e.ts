import { expect, test } from "../testing/fixtures";
import { honestMail, MAILBOX, phishingMail } from "../testing/mail";

test.use({ timezoneId: "Asia/Tokyo", locale: "en-US" });

test("a month is chosen, and printed dark on white without the screen's frame", async ({ page, admin, dovecot }) => {
  const receivedAt = new Date("2025-02-28T20:00Z");
  dovecot.deliver(
    MAILBOX,
    [honestMail(), phishingMail()].map((bytes) => ({ bytes, receivedAt })),
  );
  await admin.scan(await admin.connect(dovecot, MAILBOX));
  const figures = page.getByRole("row", { name: MAILBOX }).getByRole("cell");
  await page.goto("/monthly-report?month=2025-02");
  await expect(figures).toHaveText(["0", "0", "0", "0"]);
  await page.getByRole("button", { name: "Next month" }).click();
  await expect(figures).toHaveText(["2", "1", "0", "0"]);

  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: "Report for March 2025" })).toHaveCSS("color", "rgb(19, 26, 38)");
  await expect(page.getByText("by the time zone Asia/Tokyo")).toBeVisible();
  await expect(page.getByText("This report is incomplete")).toBeVisible();
  await expect(page.locator("a:visible, button:visible, select:visible")).toHaveCount(0);
});
