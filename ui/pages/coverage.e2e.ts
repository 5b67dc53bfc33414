import { DAY } from "../../src/platform/clock";
import { startAlertReceiver } from "../../src/testing/alert-receiver";
import { expect, test, toastOn } from "../testing/fixtures";
import { honestMail, MAILBOX, phishingMail } from "../testing/mail";
import { screenFaults } from "../testing/screen-checks";

const notes = (count, from = 0) => Array.from({ length: count }, (_, index) => honestMail(`Note ${from + index}`));
const badge = (page, name) => page.getByRole("main").getByText(name, { exact: true });

test("the card says what a Quick Scan left unread, and its button reads it", async ({ page, admin, dovecot }) => {
  const old = notes(30).map((bytes) => ({ bytes, receivedAt: Date.now() - 30 * DAY }));
  dovecot.deliver(MAILBOX, [...old, honestMail()]);
  await admin.scan(await admin.connect(dovecot, MAILBOX), "quick");
  await page.goto("/");
  await expect(page.getByText("0 of 1 protected, 1 partly · 1 email · 30 not scanned yet")).toBeVisible();
  await page.getByText(`${MAILBOX} is only partly protected`).click();
  await expect(badge(page, "Partly protected")).toBeVisible();
  await expect(page.getByText("30 older messages have not been scanned")).toBeVisible();
  expect(await screenFaults(page)).toEqual([]);

  await page.getByRole("button", { name: "Run Full Scan" }).click();
  await page.waitForURL(/scan/);
  await page.goto("/email-accounts");
  await expect(badge(page, "Protected")).toBeVisible();
});

test("a new authserv-id shows on the open card, and is trusted with one press", async ({ page, admin, dovecot }) => {
  const stamped = (id, mail) =>
    mail.map((bytes) => Buffer.concat([Buffer.from(`Authentication-Results: ${id}; spf=pass\r\n`), bytes]));
  dovecot.deliver(MAILBOX, stamped("mx.old.example", notes(12)));
  const account = await admin.connect(dovecot, MAILBOX);
  await admin.scan(account);
  await page.goto("/email-accounts");
  await expect(badge(page, "Protected")).toBeVisible();

  dovecot.deliver(MAILBOX, stamped("mx.new.example", notes(5, 12)));
  await expect(page.getByText("stamped by mx.new.example, not by mx.old.example")).toBeVisible();
  await page.getByRole("button", { name: "Trust It" }).click();
  await expect(badge(page, "Protected")).toBeVisible();
  expect((await admin.account(account)).authservIds).toEqual(["mx.old.example", "mx.new.example"]);
});

test("a full disk shows on the open card, and its alert is sent with Retry Now", async ({
  page,
  server,
  admin,
  dovecot,
}) => {
  const receiver = await startAlertReceiver();
  await receiver.subscribe(admin, "webhook", { threatLevel: null });
  await admin.scan(await admin.connect(dovecot, MAILBOX));
  await page.goto("/email-accounts");
  await expect(badge(page, "Watching")).toBeVisible();
  receiver.interfere = () => new Response(null, { status: 429, headers: { "retry-after": "600" } });
  server.setDiskFull(true);
  dovecot.deliver(MAILBOX, phishingMail());
  await expect(page.getByText("Not protected since")).toBeVisible();
  await expect(page.getByText("The disk that holds the data folder")).toBeVisible();
  await expect(page.getByRole("button", { name: "Check Credentials" })).toBeHidden();

  await page.goto("/settings/alerts");
  const channels = page.getByRole("list", { name: "Channels" });
  await expect(channels).toContainText("1 alert waiting");
  expect(await screenFaults(page)).toEqual([]);
  receiver.interfere = null;
  await page.getByRole("button", { name: "Retry Now" }).click();
  await expect(toastOn(page)).toContainText("Trying 1 alert again now.");
  await expect(channels).toContainText("Working");
  await receiver.stop();
});
