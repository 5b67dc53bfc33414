import { expect, test } from "bun:test";
import { DAY } from "../../platform/clock";
import { messages } from "../../platform/database/schema/mail";
import { startGmailFront } from "../../testing/gmail-front";
import { ALL_MAIL, GMAIL_FOLDERS } from "../../testing/gmail-labels";
import { GuardedMailbox } from "../../testing/guarded-mailbox";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";

const world = useMailWorld({ folders: GMAIL_FOLDERS });
const archived = (bytes) => ({ bytes, folder: ALL_MAIL });

async function gmail(mail, more = {}) {
  const { dovecot } = world;
  const front = await world.track(startGmailFront(dovecot.port));
  const settings = { "scan.watch": false, "gmail.imap_host": dovecot.host, "gmail.imap_port": front.port, ...more };
  const server = await world.track(startServer(settings));
  const user = await server.user();
  const address = world.newAddress();
  dovecot.deliver(address, mail);
  const account = await user.connect(dovecot, address, { imapPort: front.port, security: "none" });
  return { front, server, user, account, mailbox: new GuardedMailbox(dovecot, user, undefined, account) };
}

test("a full scan covers archived mail, and downloads and counts each message once", async () => {
  const mail = [honestMail(1), { bytes: honestMail(2), folder: "Work" }, archived(phishingMail(1))];
  const { front, server, user, account } = await gmail(mail);
  const once = { status: "completed", totalEmails: 3, threatsFound: 1 };
  expect([await user.scan(account), await user.scan(account), front.downloads]).toMatchObject([once, once, 3]);
  server.app.core.db.update(messages).set({ engineVersion: "older" }).run();
  expect([await user.scan(account), front.downloads]).toMatchObject([once, 6]);
  expect((await user.account(account)).totalEmails).toBe(3);
});

test("All Mail brings in neither sent mail, nor drafts, nor a label that is unticked", async () => {
  const elsewhere = ["[Gmail]/Sent Mail", "[Gmail]/Drafts", "Old lists"];
  const mail = elsewhere.map((folder, n) => ({ bytes: phishingMail(n), folder }));
  const { front, user, account, mailbox } = await gmail([...mail, archived(honestMail(1))]);
  await mailbox.change({ folders: { "Old lists": false } });
  expect([await user.scan(account), front.downloads]).toMatchObject([{ totalEmails: 1, threatsFound: 0 }, 1]);
});

test("a threat that is archived stays open, and new mail that skips the inbox is found", async () => {
  const { user, account, mailbox } = await gmail([phishingMail(1)]);
  await user.scan(account);
  await mailbox.inOtherClient("INBOX", (client) => client.messageDelete("1"));
  mailbox.deliver([archived(phishingMail(2))]);
  await mailbox.sync();
  expect(await mailbox.statuses()).toEqual(["open", "open"]);
});

test("a message that is past a limit, or waits for the daily one, is listed once", async () => {
  const heavy = (number, lines) => ({
    bytes: honestMail(number, { text: "Some notes on tiles.\n".repeat(lines) }),
    receivedAt: Date.now() - 30 * DAY,
  });
  const limits = { "gmail.daily_download_mb": 1.5, "limits.message_mb": 1 };
  const { front, user, account } = await gmail([heavy(1, 20_000), heavy(2, 50_000)], limits);
  expect(await user.scan(account)).toMatchObject({ totalEmails: 2, unscannedEmails: 2 });
  expect([front.downloads, (await user.account(account)).unscannedEmails]).toEqual([1, 2]);
});

test("after a Quick Scan, what is unread is not counted once for each place", async () => {
  const { user, account } = await gmail([honestMail(1), { bytes: honestMail(2), receivedAt: Date.now() - 30 * DAY }]);
  await user.scan(account, "quick");
  const { gaps } = (await user.account(account)).coverage;
  expect(gaps).toMatchObject([{ kind: "history", message: expect.stringMatching(/^Older mail/) }]);
  await user.scan(account);
  expect((await user.account(account)).coverage.state).toBe("protected");
});
