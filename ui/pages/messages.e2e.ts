import { QUARANTINE_NAME } from "../../src/mailbox/folders";
import { honestMail, missedPhish, phishingMail } from "../../src/testing/mail";
import { expect, test, toastOn } from "../testing/fixtures";
import { MAILBOX } from "../testing/mail";
import { DESKTOP, PHONE, screenFaults } from "../testing/screen-checks";

const NAMES = ["Ana", "Ben", "Chloe", "Dmitri", "Esther"];
const addressOf = (name) => `${name.toLowerCase()}@home.example`;

for (const [device, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`on a ${device}, a missed phish is found, pulled from five mailboxes, and put back with one Undo`, async ({
    page,
    admin,
    dovecot,
  }) => {
    test.slow();
    for (const name of NAMES) {
      const everyday = Array.from({ length: 10 }, (_, number) => honestMail(number));
      dovecot.deliver(addressOf(name), [...everyday, missedPhish(name)]);
      await admin.scan(await admin.connect(dovecot, addressOf(name)));
    }
    const counts = (folder) =>
      Promise.all(NAMES.map(async (name) => (await dovecot.snapshot(addressOf(name)))[folder]?.length ?? 0));
    expect(await admin.threats()).toEqual([]);

    await page.setViewportSize(viewport);
    await page.goto("/threats");
    await page.getByRole("link", { name: "Search Mail" }).click();
    await page.getByLabel("Search all mail").fill("seating chloé");
    const result = page.getByRole("article");
    await expect(result).toHaveCount(1);
    await expect(result).toContainText(/Not flagged.*chloe@home\.example/);
    await result.getByRole("button", { name: "View Details" }).click();
    await expect(result.getByRole("list", { name: "For It" })).toContainText("not typical of unwanted mail");
    await result.getByRole("button", { name: "Safe Preview" }).click();
    await expect(page.getByRole("textbox", { name: "Plain text" })).toHaveValue(/Hi Chloe/);
    await page.getByRole("button", { name: "Close dialog" }).click();
    expect(await screenFaults(page)).toEqual([]);

    await result.getByRole("button", { name: "Report" }).click();
    const dialog = page.getByRole("dialog");
    await expect(dialog).toContainText("4 more copies, in 4 mailboxes");
    for (const name of NAMES.filter((one) => one !== "Chloe"))
      await expect(dialog.getByRole("checkbox", { name: addressOf(name) })).toBeChecked();
    await expect(dialog.getByLabel("Block links to tableplanner.example")).toBeChecked();
    expect(await screenFaults(page)).toEqual([]);
    await dialog.getByRole("button", { name: "Quarantine All 5" }).click();
    await expect(toastOn(page)).toContainText("5 messages have been reported as phishing and quarantined.");
    await expect(result).toContainText(/HIGH RISK.*Quarantined/);
    expect([await counts("INBOX"), await counts(QUARANTINE_NAME)]).toEqual([Array(5).fill(10), Array(5).fill(1)]);
    expect(await admin.get("/api/rules")).toHaveLength(1);

    await page.goto("/actions");
    await page.getByRole("main").getByRole("button", { name: "Undo" }).click();
    await expect(toastOn(page)).toContainText("Everything is back as it was.");
    expect([await counts("INBOX"), await counts(QUARANTINE_NAME)]).toEqual([Array(5).fill(11), Array(5).fill(0)]);
    await expect.poll(() => admin.threats()).toEqual([]);
    expect(await admin.get("/api/rules")).toEqual([]);
  });
}

test("a threat leads to its similar mail, blocks its sender, and takes its twins along when marked as safe", async ({
  page,
  admin,
  dovecot,
}) => {
  dovecot.deliver(MAILBOX, [...[1, 2, 3].map((number) => phishingMail(number)), honestMail(1)]);
  await admin.scan(await admin.connect(dovecot, MAILBOX));
  const [threat] = await admin.threats();
  const button = (name) => page.getByRole("button", { name, exact: true });

  await page.goto(`/threats/${threat.id}`);
  await page.getByRole("link", { name: "Similar Messages" }).click();
  await expect(page.getByText("Same wording, link site and sender")).toHaveCount(2);
  await page.getByRole("link", { name: "Open Threat" }).click();

  await button("Mark as Safe").click();
  await button("Mark All 3 as Safe").click();
  await toastOn(page).getByRole("button", { name: "Undo" }).hover();
  expect(await admin.threats("status=safe")).toHaveLength(3);
  await toastOn(page).getByRole("button", { name: "Undo" }).click();
  await button("Mark as Safe").click();
  await button("Only This One").click();
  await expect.poll(() => admin.threats("status=safe")).toMatchObject([{ id: threat.id }]);

  await button("Block Sender").click();
  await button("Save Rule").click();
  await expect(toastOn(page)).toContainText("Rule Added");
  expect(await admin.get("/api/rules")).toMatchObject([
    { action: "block", field: "address", value: threat.senderEmail, level: threat.threatLevel },
  ]);
});
