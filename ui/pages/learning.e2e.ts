import { expect, test, toastOn } from "../testing/fixtures";
import { honestMail, MAILBOX, phishingMail } from "../testing/mail";
import { screenFaults } from "../testing/screen-checks";

test("a rule is previewed as it is typed, flags stored mail, and can be deleted and put back", async ({
  page,
  admin,
  sample: _,
}) => {
  const before = (await admin.threats()).length;
  await page.goto("/settings/rules");
  await page.getByRole("button", { name: "Add Rule" }).click();
  await page.getByLabel("Sender address").fill("example");
  await expect(page.getByText("is not one email address")).toBeVisible();
  await page.getByLabel("Match by").selectOption("domain");
  await expect(page.getByRole("list", { name: "The newest matches" }).getByRole("listitem")).toHaveCount(5);
  expect(await screenFaults(page)).toEqual([]);
  await page.getByRole("button", { name: "Save Rule" }).click();
  await expect.poll(async () => (await admin.threats()).length).toBeGreaterThan(before);

  await page.getByRole("button", { name: "Delete the rule on example" }).click();
  await toastOn(page).getByRole("button", { name: "Undo" }).hover();
  await expect.poll(async () => (await admin.threats()).length).toBe(before);
  await toastOn(page).getByRole("button", { name: "Undo" }).click();
  await expect(page.getByText("Blocked as Low")).toBeVisible();
});

test("a reported threat can be saved as a file, and its lesson forgotten", async ({ page, admin, sample: _ }) => {
  await page.goto("/threats");
  const card = page.getByRole("article").first();
  await card.getByRole("button", { name: "Report", exact: true }).click();
  await expect(page.getByRole("button", { name: "Report Only" })).toBeEnabled();
  for (const ticked of (await page.getByRole("dialog").getByRole("checkbox", { checked: true }).all()).toReversed())
    await ticked.click();
  await page.getByRole("button", { name: "Report Only" }).click();
  const saving = page.waitForEvent("download");
  await card.getByRole("button", { name: "Save Report" }).click();
  expect(await Bun.file(await (await saving).path()).text()).toContain("Feedback-Type:");

  await page.getByLabel("Select all").click();
  await page.getByRole("button", { name: "Report (25)" }).click();
  await expect.poll(async () => (await admin.get("/api/lessons")).length).toBe(25);
  await toastOn(page).getByRole("button", { name: "Undo" }).click();
  await expect(toastOn(page)).toContainText("Undone");

  await page.goto("/settings/learning");
  await page.getByRole("button", { name: /^Forget/ }).click();
  await expect(page.getByText("Nothing Learnt Yet")).toBeVisible();
});

test("Junk is previewed, learnt without a threat, and forgotten with one Undo", async ({ page, admin, dovecot }) => {
  const junk = [phishingMail("Act now"), phishingMail("Last warning"), honestMail()];
  dovecot.deliver(
    MAILBOX,
    junk.map((bytes) => ({ bytes, folder: "Junk" })),
  );
  await admin.scan(await admin.connect(dovecot, MAILBOX));
  await page.goto("/settings/learning");
  await page.getByRole("button", { name: "Choose a Folder" }).click();
  await page.getByRole("button", { name: "Preview" }).click();
  await expect(page.getByText("Read 3 messages in Junk.")).toBeVisible();
  await page.getByRole("checkbox", { name: "sam@okafor.example" }).click();
  expect(await screenFaults(page)).toEqual([]);
  await page.getByRole("button", { name: "Learn from 2 Messages" }).click();
  await expect(page.getByText("Learnt from a folder")).toHaveCount(2);
  expect(await admin.threats()).toEqual([]);

  await page.goto("/actions");
  await page.getByRole("button", { name: "Undo: 2 messages in Junk" }).click();
  await expect.poll(() => admin.get("/api/lessons")).toEqual([]);
});
