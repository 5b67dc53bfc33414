import { expect, test } from "bun:test";
import { QUARANTINE_NAME as QUARANTINE } from "../../mailbox/folders";
import { startGmailFront } from "../../testing/gmail-front";
import { ALL_MAIL, GMAIL_FOLDERS } from "../../testing/gmail-labels";
import { GuardedMailbox } from "../../testing/guarded-mailbox";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";
import { startTcpProxy } from "../../testing/tcp-proxy";

const world = useMailWorld({ folders: GMAIL_FOLDERS });

/** A phish in the inbox, with these further labels. */
async function gmail(labels = []) {
  const { dovecot } = world;
  const front = await world.track(startGmailFront(dovecot.port));
  const proxy = await world.track(startTcpProxy(front.port));
  const settings = { "scan.watch": false, "gmail.imap_host": dovecot.host, "gmail.imap_port": proxy.port };
  const admin = await (await world.track(startServer(settings))).user();
  const address = world.newAddress();
  dovecot.deliver(address, [phishingMail(1), honestMail(1)]);
  const account = await admin.connect(dovecot, address, { imapPort: proxy.port, security: "none" });
  const mailbox = new GuardedMailbox(dovecot, admin, proxy, account);
  await mailbox.inOtherClient("INBOX", async (client) => {
    for (const label of labels) await client.mailboxCreate(label).then(() => client.messageCopy("1", label));
  });
  await admin.scan(account);
  return { admin, mailbox, threat: (await mailbox.threats())[0] };
}

test("in Gmail a quarantine takes every label but All Mail, says so, and a restore puts them back", async () => {
  const { admin, mailbox, threat } = await gmail(["Bills"]);
  expect(await admin.get(`/api/email-accounts/${mailbox.account.id}/policy`)).toMatchObject({ staysInAllMail: true });
  expect((await mailbox.act("quarantine", threat)).body.message).toContain("Gmail still shows it in All Mail");
  await mailbox.sync();
  expect([await mailbox.statuses(), await mailbox.foldersOf(threat)]).toEqual([
    ["quarantined"],
    [QUARANTINE, ALL_MAIL],
  ]);
  await mailbox.act("restore", threat);
  await mailbox.sync();
  expect([await mailbox.statuses(), await mailbox.foldersOf(threat)]).toEqual([["open"], ["Bills", "INBOX", ALL_MAIL]]);
});

test("a delete takes it out of All Mail too, and Undo puts its labels back", async () => {
  const { mailbox, threat } = await gmail(["Bills"]);
  const { body } = await mailbox.act("delete", threat);
  await mailbox.sync();
  expect([await mailbox.statuses(), await mailbox.foldersOf(threat)]).toEqual([["deleted"], ["[Gmail]/Trash"]]);
  await mailbox.undo(body.actionId);
  await mailbox.sync();
  expect([await mailbox.statuses(), await mailbox.foldersOf(threat)]).toEqual([["open"], ["Bills", "INBOX", ALL_MAIL]]);
});

test("archived mail can be quarantined, and is archived again by a restore", async () => {
  const { mailbox, threat } = await gmail();
  await mailbox.inOtherClient("INBOX", (client) => client.messageDelete("1"));
  expect((await mailbox.act("quarantine", threat)).body.status).toBe("quarantined");
  expect(await mailbox.foldersOf(threat)).toEqual([QUARANTINE, ALL_MAIL]);
  expect((await mailbox.act("restore", threat)).body.status).toBe("open");
  expect(await mailbox.foldersOf(threat)).toEqual([ALL_MAIL]);
});

test.each([
  ["a move to the inbox is a release", true, (client) => client.messageMove("1", "INBOX")],
  ["removing the label, which leaves the message in All Mail, is none", false, (client) => client.messageDelete("1")],
])("%s", async (_name, isRelease, work) => {
  const { mailbox, threat } = await gmail(["Bills"]);
  await mailbox.act("quarantine", threat);
  await mailbox.inOtherClient(QUARANTINE, work);
  await mailbox.sync();
  expect((await mailbox.statuses())[0]).toBeOneOf(isRelease ? ["safe"] : ["open", "gone"]);
});
