import { QUARANTINE_NAME } from "../../../src/mailbox/folders";
import { DAY } from "../../../src/platform/clock";
import { prizeMail } from "../../../src/testing/mail";
import { expect, test, toastOn } from "../../testing/fixtures";
import { MAILBOX } from "../../testing/mail";
import { PHONE, screenFaults } from "../../testing/screen-checks";

test.use({ settings: { "scan.watch": false }, timezoneId: "Pacific/Auckland" });

/** Ticket 0 came on 1 March at 09:00 in Auckland, still February in UTC, and each further one a day later. */
const tickets = (length) =>
  Array.from({ length }, (_, n) => ({ bytes: prizeMail(n), receivedAt: Date.parse("2026-02-28T20:00Z") + n * DAY }));

test("all that match are selected, asked about, logged as one row, and undone from the log", async ({
  page,
  admin,
  dovecot,
}) => {
  dovecot.deliver(MAILBOX, tickets(32));
  await admin.scan(await admin.connect(dovecot, MAILBOX));
  await page.goto("/threats");
  await page.getByLabel("From", { exact: true }).fill("2026-03-02");
  await page.getByLabel("Until").fill("2026-03-31");
  await page.getByLabel("Sort").selectOption("oldest");
  await expect(page.getByText("1–25 of 30 threats")).toBeVisible();
  await expect(page.getByRole("article").first()).toContainText("(ticket 1)");
  await expect(page.getByRole("article").first()).toContainText(MAILBOX);
  await expect(page.getByLabel("Until")).toHaveValue("2026-03-31");

  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  await page.getByRole("menuitem", { name: "These threats" }).click();
  expect((await Bun.file(await (await saving).path()).text()).match(/^\d+,2026-/gm)).toHaveLength(30);

  await page.setViewportSize(PHONE);
  await page.getByLabel("Select all").click();
  await page.getByRole("button", { name: "Select all 30" }).click();
  await expect(page.getByText("All 30 selected")).toBeVisible();
  await page.getByRole("button", { name: "Quarantine (30)" }).click();
  await expect(page.getByRole("dialog")).toContainText("Quarantine 30 threats?");
  expect(await screenFaults(page)).toEqual([]);
  expect((await dovecot.snapshot(MAILBOX)).INBOX).toHaveLength(32);
  await page.getByRole("dialog").getByRole("button", { name: "Quarantine" }).click();
  await expect(toastOn(page)).toContainText("30 threats have been successfully quarantined.");
  expect((await dovecot.snapshot(MAILBOX))[QUARANTINE_NAME]).toHaveLength(30);

  await page.goto("/actions");
  const rows = page.getByRole("main").getByRole("listitem");
  await expect(rows).toHaveCount(1);
  await page.getByRole("link", { name: "30 messages" }).click();
  await expect(rows).toHaveCount(30);
  await page.getByLabel("Result").selectOption("failed");
  await page.getByRole("link", { name: "Clear Filters" }).click();
  await page.getByRole("button", { name: "Undo: 30 messages" }).click();
  await expect(rows).toContainText("Undone");
  expect((await dovecot.snapshot(MAILBOX)).INBOX).toHaveLength(32);
});

test("a threat that comes back while the question is open is not swept along", async ({ page, admin, dovecot }) => {
  dovecot.deliver(MAILBOX, tickets(28));
  await admin.scan(await admin.connect(dovecot, MAILBOX));
  const { id } = (await admin.threats()).toSorted((a, b) => a.id - b.id)[0];
  await admin.post(`/api/threats/${id}/quarantine`);
  await page.goto("/threats?status=open");
  await page.getByLabel("Select all").click();
  await page.getByRole("button", { name: "Select all 27" }).click();
  await page.getByRole("button", { name: "Delete Selected (27)" }).click();
  await admin.post(`/api/threats/${id}/restore`);
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(toastOn(page)).toContainText("28 threats, not 27");
  await expect(page.getByRole("button", { name: "Delete Selected (28)" })).toBeVisible();
  expect((await dovecot.snapshot(MAILBOX)).INBOX).toHaveLength(28);
});

test("the keys move, open and act, but not while typing, and a decision can be turned back", async ({
  page,
  admin,
  dovecot,
}) => {
  dovecot.deliver(MAILBOX, tickets(3));
  await admin.scan(await admin.connect(dovecot, MAILBOX));
  const statuses = async () => (await admin.threats("status=all")).map(({ status }) => status);
  const rows = page.getByRole("article");
  await page.goto("/threats?status=all");
  await expect(rows).toHaveCount(3);

  await page.keyboard.type("jo");
  await expect(rows.first().getByRole("list", { name: "Evidence" })).toBeVisible();
  await page.keyboard.type("qsx");
  await expect.poll(statuses).toEqual(["quarantined", "safe", "open"]);
  await expect(rows.last().getByRole("checkbox")).toBeChecked();
  await page.keyboard.type("/claims");
  await expect(page).toHaveURL(/q=claims/);
  expect(await statuses()).toEqual(["quarantined", "safe", "open"]);

  await admin.post(`/api/threats/${(await admin.threats("status=open"))[0].id}/report`);
  await expect(rows.last()).toContainText("Reported");
  await rows.last().getByRole("button", { name: "Withdraw Report" }).click();
  await expect(rows.last()).not.toContainText("Reported");
  await rows.nth(1).getByRole("button", { name: "Not Safe" }).click();
  await expect.poll(statuses).toEqual(["quarantined", "open", "open"]);
});

test("an open high threat is never called well protected, however old", async ({ page, admin, dovecot }) => {
  dovecot.deliver(MAILBOX, tickets(1));
  await admin.scan(await admin.connect(dovecot, MAILBOX));
  await page.goto("/");
  await expect(page.getByText("Good Security")).toBeVisible();
  await expect(page.getByText("1 high-risk threat is still open.")).toBeVisible();
});
