import { startDovecot } from "../../../src/testing/dovecot";
import { GMAIL_FOLDERS } from "../../../src/testing/gmail-labels";
import { GuardedMailbox } from "../../../src/testing/guarded-mailbox";
import { honestMail, phishingMail } from "../../../src/testing/mail";
import { expect, test, toastOn } from "../../testing/fixtures";
import { PHONE, screenFaults } from "../../testing/screen-checks";

test("a policy is previewed, switched on, moves new mail, and says when its brake holds", async ({
  page,
  admin,
  dovecot,
}) => {
  const history = [phishingMail(1), honestMail(1), honestMail(2)];
  const mailbox = await GuardedMailbox.connect(dovecot, admin, history);
  await page.goto(`/email-accounts?settings=${mailbox.account.id}&tab=quarantine`);
  await page.getByLabel("When a new threat arrives").selectOption("medium");
  await expect(page.getByText("would have moved 1 of 3 messages")).toBeVisible();
  await page.setViewportSize(PHONE);
  expect(await screenFaults(page)).toEqual([]);
  await page.getByRole("button", { name: "Quarantine From Now On" }).click();
  await expect(toastOn(page)).toContainText("Automatic quarantine is on");

  mailbox.deliver([phishingMail(2)]);
  await expect.poll(() => mailbox.statuses()).toEqual(["open", "quarantined"]);

  mailbox.deliver(Array.from({ length: 40 }, (_, number) => phishingMail(number + 3)));
  await expect(page.getByRole("dialog").getByText("Automatic quarantine is paused")).toBeVisible();
  await page.goto("/threats");
  await expect(page.getByText(`Automatic quarantine is paused for ${mailbox.account.email}`)).toBeVisible();
  await page.getByRole("button", { name: "Resume" }).click();
  await expect(page.getByText("Automatic quarantine is paused")).toBeHidden();
  await mailbox.stop();
});

test("the settings say what a quarantine cannot do: hide mail from All Mail, or move a colleague's", async ({
  page,
  admin,
}) => {
  const dovecot = await startDovecot({ folders: GMAIL_FOLDERS, sharing: true });
  dovecot.deliver("bob", [honestMail(1)]);
  await dovecot.grant("bob", "INBOX", "alex@home.example");
  const mailbox = await GuardedMailbox.connect(dovecot, admin, [], { address: "alex@home.example" });
  await page.goto(`/email-accounts?settings=${mailbox.account.id}&tab=quarantine`);
  await expect(page.getByText("Gmail keeps quarantined mail in All Mail")).toBeVisible();
  await page.getByRole("tab", { name: "Folders" }).click();
  await expect(page.getByRole("checkbox", { name: "Shared/bob" })).not.toBeChecked();
  await expect(page.getByText("Shared by bob. If ticked, its threats are reported")).toBeVisible();
  await mailbox.stop();
  await dovecot.stop();
});
