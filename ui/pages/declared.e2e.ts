import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, toastOn } from "../testing/fixtures";
import { screenFaults } from "../testing/screen-checks";

test("the screens show what the config file controls, and leave the rest to be changed", async ({
  page,
  server,
  dovecot,
  admin: _,
}) => {
  const entry = (name: string, more = ""): string =>
    `[[mailboxes]]\nemail = "${name}@office.example"\nhost = "${dovecot.host}"\nport = ${dovecot.port}\nsecurity = "none"\npassword_file = "password"\n${more}\n`;
  const anna = entry("anna", 'language = "de"\nmark_level = "low"');
  const toml = ['[policy]\nquarantine_level = "high"\n', anna, entry("ben"), entry("cy", "prot = 1")];
  writeFileSync(join(server.dataDir, "password"), dovecot.password);
  writeFileSync(join(server.dataDir, "inboxmoat.toml"), toml.join(""));
  await server.halt();
  await server.start();

  await page.goto("/email-accounts");
  await expect(page.getByRole("alert")).toContainText("Line 24, in [[mailboxes]]: prot is not a setting");
  await expect(page.getByRole("region", { name: "All Mailboxes" })).toContainText("2 of 2");
  const card = page.getByRole("region", { name: "anna@office.example" });
  await expect(card.getByRole("switch", { name: "Active" })).toBeDisabled();
  await expect(card.getByRole("button", { name: "Remove account" })).toHaveCount(0);
  expect(await screenFaults(page)).toEqual([]);
  await page.getByRole("button", { name: "Scan All" }).click();
  await expect(toastOn(page)).toContainText("Scanning 2 mailboxes");

  await card.getByRole("button", { name: "Account settings" }).click();
  await page.getByRole("tab", { name: "Owner" }).click();
  await expect(page.getByLabel("Language")).toBeDisabled();
  await page.getByLabel("Owner's name").fill("Anna Berg");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Anna Berg · IMAP")).toBeAttached();

  await page.goto("/email-accounts?settings=1&tab=quarantine");
  const [quarantine, warning] = [page.getByRole("combobox").first(), page.getByRole("combobox").nth(1)];
  await expect(warning).toBeDisabled();
  await quarantine.selectOption("off");
  await page.getByRole("button", { name: "Turn Off Automatic Quarantine" }).click();
  await page.getByRole("button", { name: "Use the Defaults" }).click();
  await expect(quarantine).toHaveValue("high");
  expect(await screenFaults(page)).toEqual([]);
});

test("an admin imports a list for everyone, and is told which lines were left out", async ({ page, admin: _ }) => {
  await page.goto("/settings/rules");
  await page.getByRole("button", { name: "Import for Everyone" }).click();
  const domains = Array.from({ length: 60 }, (_, number) => `shop${number}.example`);
  const buffer = Buffer.from(["\uFEFFSender", ...domains].join("\r\n"));
  await page.locator("input[type=file]").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  await expect(page.getByLabel("Addresses and domains")).toHaveValue(/shop59/);
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByRole("dialog")).toContainText(/60 rules added.*Line 1: "Sender" is neither/);
  expect(await screenFaults(page)).toEqual([]);
  await page.getByRole("button", { name: "Done" }).click();
  await page.getByRole("searchbox").fill("shop0");
  await expect(page.getByRole("list", { name: "Server-Wide Rules" }).getByRole("listitem")).toHaveCount(1);
});
