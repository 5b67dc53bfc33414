import { GuardedMailbox } from "../../../src/testing/guarded-mailbox";
import { honestMail, phishingMail, spamMail } from "../../../src/testing/mail";
import { notesIn } from "../../../src/testing/notes";
import { expect, test, toastOn } from "../../testing/fixtures";
import { PHONE, screenFaults } from "../../testing/screen-checks";

const PUBLIC_URL = "http://moat.example.com";
test.use({ settings: { "server.public_url": PUBLIC_URL } });

test("an owner is warned, gets a digest, releases spam by its link, and must ask for a phish", async ({
  page,
  server,
  admin,
  dovecot,
}) => {
  const mailbox = await GuardedMailbox.connect(dovecot, admin, [spamMail(1), honestMail(1)]);
  const notes = () => notesIn(dovecot, mailbox.account.email);
  await mailbox.change({ ownerName: "Erika", language: "de" });
  await page.goto(`/email-accounts?settings=${mailbox.account.id}&tab=quarantine`);
  await page.getByLabel("When it stays in the mailbox").selectOption("medium");
  await expect(page.getByText("0 of 2 messages reached this level")).toBeVisible();
  await page.getByRole("button", { name: "Warn From Now On" }).click();
  await expect(toastOn(page)).toContainText("Warnings are on");
  mailbox.deliver([phishingMail(1)]);
  await expect.poll(notes).toMatchObject([{ subject: expect.stringContaining("Warnung vor") }]);

  for (const threat of await mailbox.threats()) await mailbox.act("quarantine", threat);
  await page.getByRole("switch", { name: "Tell its owner of held mail" }).click();
  await page.getByRole("button", { name: "Write Digest Now" }).click();
  await expect(toastOn(page)).toContainText("A digest of 2 messages is in the inbox.");
  const [digest, ...others] = await notes();
  expect(others).toEqual([]);
  const [spam, phish] = digest.text.match(/http\S+/g).map((link) => link.replace(PUBLIC_URL, server.url));

  const owner = await (await page.context().browser().newContext({ viewport: PHONE })).newPage();
  await owner.goto(spam);
  await owner.getByRole("button", { name: "Zurück in mein Postfach" }).click();
  await expect(owner.getByRole("heading")).toHaveText("Die E-Mail ist wieder da");
  await owner.goto(phish);
  await owner.getByRole("button", { name: "Um diese E-Mail bitten" }).click();
  await expect(owner.getByRole("heading")).toHaveText("Sie haben um diese E-Mail gebeten");
  expect(await mailbox.statuses()).toEqual(["safe", "quarantined"]);

  await page.setViewportSize(PHONE);
  await page.goto("/threats");
  await expect(page.getByRole("list", { name: "Release requests" })).toContainText("Erika");
  expect(await screenFaults(page)).toEqual([]);
  await page.getByRole("button", { name: /^Approve/ }).click();
  await expect(page.getByText("Release Requests")).toBeHidden();
  expect(await mailbox.statuses()).toEqual(["safe", "safe"]);
  await page.goto("/actions");
  await expect(page.getByText("Marked safe by its owner, from a digest")).toBeVisible();
  await expect(page.getByText("The warning was taken away, since the message was quarantined.")).toBeVisible();
  await mailbox.stop();
});
