import { honestMail } from "../../../src/testing/mail";
import { expect, test, toastOn } from "../../testing/fixtures";
import { MAILBOX } from "../../testing/mail";
import { screenFaults } from "../../testing/screen-checks";

test("a suggested name is protected, its namesake is flagged and then excused", async ({ page, admin, dovecot }) => {
  dovecot.deliver(MAILBOX, honestMail(1, { from: "Alex Berg <berg1962@gmail.com>" }));
  await admin.scan(await admin.connect(dovecot, MAILBOX, { ownerName: "Alex Berg" }));
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.goto("/settings/identities");
  await press("Protect Alex Berg");
  await page.getByLabel("Domains").fill("gmail.com");
  await press("Save Identity");
  await expect(page.getByLabel("Domains")).toHaveAccessibleDescription(/Anyone can have an address/);
  expect(await screenFaults(page)).toEqual([]);
  await page.getByLabel("Domains").fill("");
  await page.getByLabel("Real addresses").fill(`${MAILBOX}\nBerg, Alex <Alex@Work.example>;\n`);
  await press("Save Identity");
  await expect(page.getByRole("list", { name: "Protected identities" })).toContainText(`${MAILBOX}, alex@work.example`);

  await expect.poll(() => admin.threats()).toHaveLength(1);
  await page.goto(`/threats/${(await admin.threats())[0].id}`);
  await press("Not an Impostor");
  await press("Excuse Sender");
  await expect(toastOn(page)).toContainText("This message is no threat any more.");

  await page.goto("/settings/identities");
  await press("Take back the excuse for berg1962@gmail.com");
  await expect.poll(() => admin.threats()).toHaveLength(1);
});
