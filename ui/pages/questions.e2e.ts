import { drag, questionsEnded } from "../../src/testing/asking";
import { inlineForward, shownHonest, shownPhish } from "../../src/testing/forwards";
import { GuardedMailbox } from "../../src/testing/guarded-mailbox";
import { phishingMail } from "../../src/testing/mail";
import { expect, test } from "../testing/fixtures";
import { PHONE, screenFaults } from "../testing/screen-checks";

test("both ways of asking are switched on, and each question leads to its other copies", async ({
  page,
  admin,
  dovecot,
}) => {
  const connect = (address, mail) => GuardedMailbox.connect(dovecot, admin, mail, { address });
  const erika = await connect("erika@home.example", [phishingMail(1)]);
  const hans = await connect("hans@home.example", [phishingMail(2)]);
  const help = await connect("help@home.example", []);
  await help.change({ authservIds: ["mx.mailhost.example"] });
  await page.goto("/questions");
  await expect(page.getByText("No Questions Yet")).toBeVisible();

  await page.goto(`/email-accounts?settings=${help.account.id}&tab=owner`);
  await page.getByRole("switch", { name: "Use this mailbox as the help address" }).click();
  await expect(page.getByRole("switch", { name: "Use this mailbox as the help address" })).toBeChecked();
  await page.goto(`/email-accounts?settings=${erika.account.id}&tab=owner`);
  await page.getByRole("switch", { name: "Make the folder Inboxmoat Check" }).click();
  await expect(page.getByText("The folder Inboxmoat Check is ready.")).toBeVisible();
  await page.getByRole("link", { name: "See questions" }).click();

  await erika.inOtherClient("INBOX", drag("1"));
  await questionsEnded(erika, 1);
  const how = { app: "Gmail", language: "en", isHtml: true, question: "Is this a scam?" };
  const forward = (original, from) => inlineForward(original, how, { from, authentication: "pass" });
  help.deliver([forward(shownHonest(1), hans.account.email), forward(shownPhish(3), "someone@else.example")]);
  await questionsEnded(help, 2);
  const rows = page.getByRole("list", { name: "Questions, newest first" }).getByRole("listitem");
  await expect(rows).toHaveText([
    /not the owner of a connected mailbox.*Not Answered/,
    /Notes from meeting 1.*hans@home.example.*judged by the forwarded text.*Nothing Found/,
    /case 1.*erika@home.example in the check folder/,
  ]);
  await page.setViewportSize(PHONE);
  expect(await screenFaults(page)).toEqual([]);

  await rows.last().getByRole("link", { name: "Other Copies" }).click();
  await expect(page.getByText(shownPhish(2).subject)).toBeVisible();
  await Promise.all([erika, hans, help].map((mailbox) => mailbox.stop()));
});
