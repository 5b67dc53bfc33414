import { phishingMail } from "../../../src/testing/mail";
import { startMicrosoft365 } from "../../../src/testing/microsoft365";
import { expect, test } from "../../testing/fixtures";
import { screenFaults } from "../../testing/screen-checks";

const inOffice = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  microsoft: async ({}, use) => {
    const microsoft = await startMicrosoft365();
    await use(microsoft);
    await microsoft.stop();
  },
  settings: ({ microsoft }, use) => use(microsoft.settings),
});

async function openDialog(page) {
  await page.goto("/email-accounts?connect");
  await page.getByRole("button", { name: "Microsoft 365 for an Office" }).click();
  return page.getByRole("dialog", { name: "Connect Microsoft 365 Mailboxes" });
}

inOffice(
  "an admin connects many mailboxes at once, and retries the one refused",
  async ({ page, microsoft, admin }) => {
    const { appMailboxes, dovecot } = microsoft.provider;
    appMailboxes.add("ann@firm.example").add("bob@firm.example");
    dovecot.deliver("bob@firm.example", phishingMail(1));
    const dialog = await openDialog(page);
    const field = dialog.getByLabel("Mailbox addresses");
    await field.fill("Ann@firm.example, bob@firm.example\nboss@firm.example\nann@firm.example");
    await dialog.getByRole("button", { name: "Connect and Scan" }).click();
    await expect(dialog.getByRole("listitem")).toHaveText([
      /ann@.*Connected/,
      /bob@.*Connected/,
      /Add-MailboxPermission/,
    ]);
    await expect(field).toHaveValue("boss@firm.example");
    expect(await screenFaults(page)).toEqual([]);

    appMailboxes.add("boss@firm.example");
    await dialog.getByRole("button", { name: "Connect and Scan" }).click();
    await expect(field).toHaveValue("");
    await dialog.getByRole("button", { name: "Done" }).click();
    await expect(page.getByText("Watching", { exact: true })).toHaveCount(3);
    expect(await admin.threats()).toHaveLength(1);
  },
);

test("without an app registration, the dialog gives the steps", async ({ page, admin: _ }) => {
  const dialog = await openDialog(page);
  for (const text of ["microsoft365.tenant", "IMAP.AccessAsApp", "New-ServicePrincipal"]) {
    await expect(dialog).toContainText(text);
  }
  expect(await screenFaults(page)).toEqual([]);
});
