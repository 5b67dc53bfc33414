import { QUARANTINE_NAME } from "../../src/mailbox/folders";
import { DAY } from "../../src/platform/clock";
import { honestMail, phishingMail, prizeMail } from "../../src/testing/mail";
import { FALSE_ALARMS } from "../testing/false-alarms";
import { expect, test } from "../testing/fixtures";
import { MAILBOX } from "../testing/mail";
import { DESKTOP, PHONE, screenFaults, settled } from "../testing/screen-checks";

const THREATS = 540;
const RECENT = 7;
const MOST_CLICKS = 15;

const aged = (days, bytes) => ({ bytes, receivedAt: Date.now() - days * DAY });
const range = (length) => Array.from({ length }, (_, number) => number);

for (const viewport of [PHONE, DESKTOP]) {
  test.describe(`at ${viewport.width} px`, () => {
    test.use({ viewport, settings: { "scan.watch": false } });

    test("a first scan of over 500 threats is cleared, and its false alarms rescued, in at most 15 clicks", async ({
      page,
      admin,
      dovecot,
    }) => {
      dovecot.deliver(MAILBOX, [
        ...range(THREATS).map((n) => aged(n < RECENT ? n + 1 : 40 + n, n % 50 === 20 ? phishingMail(n) : prizeMail(n))),
        ...FALSE_ALARMS.map(({ bytes }, n) => aged(340 + 30 * n, bytes)),
        ...range(20).map((n) => aged(n * 9, honestMail(n))),
      ]);
      const account = await admin.connect(dovecot, MAILBOX);
      await admin.scan(account);
      const found = (await admin.threats("limit=1000")).map(({ emailSubject }) => emailSubject);
      const alarms = FALSE_ALARMS.map(({ subject }) => subject).filter((subject) => found.includes(subject));
      expect(found).toHaveLength(THREATS + alarms.length);
      expect(alarms.length).toBeGreaterThanOrEqual(3);

      // The browser counts, so that no click can be left out.
      let clicks = 0;
      await page.exposeFunction("countClick", () => clicks++);
      await page.addInitScript(() => addEventListener("pointerdown", () => window.countClick(), true));
      const click = (name, scope = page) => scope.getByRole("button", { name }).click();
      const isSound = async () => {
        await settled(page);
        expect(await screenFaults(page)).toEqual([]);
      };

      await page.goto("/threats");
      await expect(page.getByText(`${RECENT} threats are recent`)).toBeVisible();
      await isSound();
      await page.getByRole("link", { name: "Start Review" }).click();
      await expect(page.getByRole("heading", { name: "Recent threats" })).toBeVisible();
      await expect(page.getByRole("article")).toHaveCount(RECENT);
      await click(`Quarantine the Remaining ${RECENT}`);

      await expect(page.getByRole("heading", { name: "Is any of this your mail?" })).toBeVisible();
      for (const name of alarms) {
        await click("Mark as Safe", page.getByRole("article", { name }));
        await expect(page.getByRole("article", { name })).toContainText("Marked as safe");
      }
      await isSound();
      await click("Continue");
      await expect(page.getByText(`${THREATS - RECENT} old threats`)).toBeVisible();
      await isSound();
      await click(`Quarantine the Remaining ${THREATS - RECENT}`);

      await page.getByRole("button", { name: "Add Channel" }).waitFor({ timeout: 120_000 });
      await expect(page.getByText(`would have moved ${RECENT} of`)).toBeVisible();
      await isSound();
      await click("Turn On for 1 Mailbox");
      await expect(page.getByText("It is set for 1 mailbox.")).toBeVisible();
      await page.getByRole("link", { name: "Finish" }).click();
      await expect(page.getByText("Nothing in the mail scanned so far needs your attention.")).toBeVisible();

      console.log(`${found.length} threats, ${alarms.length} false alarms: ${clicks} clicks`);
      expect(clicks).toBeGreaterThan(alarms.length);
      expect(clicks).toBeLessThanOrEqual(MOST_CLICKS);
      const folders = await dovecot.snapshot(MAILBOX);
      expect(folders[QUARANTINE_NAME]).toHaveLength(THREATS);
      expect(folders.INBOX.map(({ subject }) => subject)).toEqual(expect.arrayContaining(alarms));
      expect(await admin.get("/api/actions?group=batch&kind=quarantine")).toMatchObject([
        { batch: { messageCount: THREATS - RECENT }, canUndo: true },
        { batch: { messageCount: RECENT }, canUndo: true },
      ]);
      expect(await admin.get(`/api/email-accounts/${account.id}/policy`)).toMatchObject({ quarantineLevel: "high" });
    });
  });
}
