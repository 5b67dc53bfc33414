import { QUARANTINE_NAME } from "../../src/mailbox/folders";
import { expect, test, toastOn } from "../testing/fixtures";
import { MAILBOX, PHISHING_SUBJECT, phishingMail } from "../testing/mail";

const subjectsIn = async (dovecot, folder) =>
  ((await dovecot.snapshot(MAILBOX))[folder] ?? []).map(({ subject }) => subject);

test("filters, search and the page live in the address", async ({ page, admin, sample: _ }) => {
  const cards = page.getByRole("article");
  await page.goto("/threats?level=nonsense&page=99");
  await expect(page).toHaveURL(/page=2/);
  await expect(cards).toHaveCount((await admin.threats()).length - 25);

  await page.getByRole("button", { name: "Critical", exact: true }).click();
  await expect(page).toHaveURL(/\/threats\?level=critical$/);
  await page.getByLabel("Search threats").pressSequentially("overdue invoice");
  await expect(page).toHaveURL(/q=overdue\+invoice/);
  await page.reload();
  await expect(page.getByLabel("Search threats")).toHaveValue("overdue invoice");
  await expect(cards).toHaveCount((await admin.threats("level=critical&q=overdue invoice")).length);

  await page.getByLabel("Search threats").fill("100% nothing & more");
  await expect(page.getByText("Nothing matches these filters.")).toBeVisible();
  await expect(page.getByLabel("Search threats")).toHaveValue("100% nothing & more");
  await page.getByRole("button", { name: "Clear Filters" }).click();
  await expect(cards).toHaveCount(25);
});

test("each action moves the real message, and Undo moves it back", async ({ page, admin, dovecot }) => {
  dovecot.deliver(MAILBOX, phishingMail());
  await admin.scan(await admin.connect(dovecot, MAILBOX));
  await page.goto("/threats");
  const card = page.getByRole("article");

  for (const [action, folder] of [
    ["Quarantine", QUARANTINE_NAME],
    ["Delete", "Trash"],
    ["Mark as Safe", "INBOX"],
  ]) {
    await card.getByRole("button", { name: action }).click();
    await toastOn(page).getByRole("button", { name: "Undo" }).hover();
    expect(await subjectsIn(dovecot, folder)).toEqual([PHISHING_SUBJECT]);
    await toastOn(page).getByRole("button", { name: "Undo" }).click();
    await expect(toastOn(page)).toContainText("Everything is back as it was.");
    expect(await subjectsIn(dovecot, "INBOX")).toEqual([PHISHING_SUBJECT]);
    await expect(card.getByRole("button", { name: "Quarantine" })).toBeVisible();
  }
});

test("a selection, and a whole campaign, are each handled in one action", async ({ page, admin, dovecot }) => {
  dovecot.deliver(
    MAILBOX,
    ["one", "two", "three"].map((word) => phishingMail(`Notice ${word}`)),
  );
  await admin.scan(await admin.connect(dovecot, MAILBOX));
  await page.goto("/threats");

  await page.getByLabel("Select all").click();
  await page.getByLabel("Select Notice two").click();
  await page.getByRole("button", { name: "Delete Selected (2)" }).click();
  await expect(toastOn(page)).toContainText("2 threats have been successfully removed.");
  await toastOn(page).hover();
  expect(await subjectsIn(dovecot, "INBOX")).toEqual(["Notice two"]);
  await toastOn(page).getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("article")).toHaveCount(3);
  await expect(page.getByRole("button", { name: "Delete Selected" })).toHaveCount(0);

  await page.getByRole("button", { name: "Quarantine All" }).click();
  await expect(page.getByRole("article").filter({ hasText: "Quarantined" })).toHaveCount(3);
  expect(await subjectsIn(dovecot, QUARANTINE_NAME)).toHaveLength(3);
});

test("hostile mail stays text: its preview runs nothing, loads nothing and shows where links lead", async ({
  page,
  admin,
  dovecot,
  server,
}) => {
  const subject = "<img src=x onerror=alert(1)> & more";
  const bait = `${server.url}/bait`;
  dovecot.deliver(
    MAILBOX,
    phishingMail(subject, `<img src="${bait}"><script>fetch("${bait}")</script><link rel=stylesheet href="${bait}">`),
  );
  await admin.scan(await admin.connect(dovecot, MAILBOX));
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));

  await page.goto("/threats");
  await expect(page.getByRole("article")).toContainText(subject);
  await page.getByRole("button", { name: "View Details" }).click();
  await page.getByRole("button", { name: "Safe Preview" }).click();
  await expect(page.locator("iframe")).toHaveAttribute("sandbox", "");
  const mail = page.frameLocator("iframe");
  await expect(mail.locator("body")).toContainText("https://login.paypal-resolution.test/verify");
  await expect(mail.locator("a[href], img, script, link")).toHaveCount(0);
  expect(requests).not.toContain(bait);
  expect((await dovecot.snapshot(MAILBOX)).INBOX[0].flags).toEqual([]);
});

test("a threat delivered to a watched mailbox appears, and is counted, without a reload", async ({
  page,
  admin,
  dovecot,
}) => {
  await admin.scan(await admin.connect(dovecot, MAILBOX));
  await page.goto("/threats");
  await expect(page.getByText("No Threats Found")).toBeVisible();
  dovecot.deliver(MAILBOX, phishingMail());
  await expect(page.getByRole("article", { name: PHISHING_SUBJECT })).toBeVisible();
  await expect(page.locator('[data-tour="threat-results"]')).toContainText(/Critical0.*High1/);
});
