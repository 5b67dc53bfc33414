import { expect, test } from "bun:test";
import { QUARANTINE_NAME as QUARANTINE } from "../../mailbox/folders";
import { useGuardedWorld } from "../../testing/guarded-world";
import { honestMail, phishingMail } from "../../testing/mail";

const world = useGuardedWorld();

const change = (mailbox, changes) => world.admin.call("PATCH", `/api/email-accounts/${mailbox.account.id}`, changes);
const emptyQuarantine = (mailbox) => mailbox.inOtherClient(QUARANTINE, (client) => client.messageDelete("1:*"));

test("a threat that a mail client flags as deleted closes, and opens again when that is taken back", async () => {
  const { mailbox } = await world.guard([phishingMail(1), honestMail(1)]);
  await mailbox.inOtherClient("INBOX", (client) => client.messageFlagsAdd("1", ["\\Deleted"]));
  await mailbox.sync();
  expect(await mailbox.statuses()).toEqual(["gone"]);
  await mailbox.inOtherClient("INBOX", (client) => client.messageFlagsRemove("1", ["\\Deleted"]));
  await mailbox.sync();
  expect(await mailbox.statuses()).toEqual(["open"]);
});

test("new mail is found on a server that was put back to a backup, and gives out its UIDs again", async () => {
  const { mailbox } = await world.guard([honestMail(1)]);
  world.server.app.core.db.$client.run("update folders set uid_next = uid_next + 50 where account_id = ?", [
    mailbox.account.id,
  ]);
  mailbox.deliver([phishingMail(1)]);
  await mailbox.sync();
  expect(await mailbox.statuses()).toEqual(["open"]);
});

test("a deleted folder no longer counts towards the account's mail", async () => {
  const { mailbox } = await world.guard([honestMail(1), { bytes: honestMail(2), folder: "Work" }]);
  await mailbox.inOtherClient("INBOX", (client) => client.mailboxDelete("Work"));
  await mailbox.sync();
  expect((await world.admin.account(mailbox.account)).totalEmails).toBe(1);
});

test("renaming the quarantine releases nothing, also when a new one is made before the next sync", async () => {
  const { mailbox, threats } = await world.guard([phishingMail(1), phishingMail(2)]);
  await mailbox.act("quarantine", threats[0]);
  await mailbox.inOtherClient("INBOX", (client) => client.mailboxRename(QUARANTINE, "Suspects"));
  await mailbox.act("quarantine", threats[1]);
  await mailbox.sync();
  expect(await mailbox.statuses()).toEqual(["open", "quarantined"]);
});

test("emptying the quarantine is no release of a message that has a copy in a folder left unscanned", async () => {
  const { mailbox, threat } = await world.guard([phishingMail(1)]);
  await mailbox.act("quarantine", threat);
  await mailbox.inOtherClient(QUARANTINE, async (client) => {
    await client.mailboxCreate("Evidence");
    await client.messageCopy("1", "Evidence");
  });
  await mailbox.sync();
  await change(mailbox, { folders: { Evidence: false } });
  await emptyQuarantine(mailbox);
  await mailbox.sync();
  expect(await mailbox.statuses()).toEqual(["open"]);
});

test("a slow sync that saw a message before it was quarantined does not make it look released", async () => {
  const { mailbox } = await world.guard([honestMail(1)]);
  const { accounts, inspectors, scanner } = world.server.app.core;
  const catchUp = () => scanner.catchUp(accounts.get(mailbox.account.id), new AbortController().signal);
  const [fetched, overtaken] = [Promise.withResolvers(), Promise.withResolvers()];
  const holds = [overtaken.promise];
  inspectors.push(async () => {
    fetched.resolve();
    await holds.pop();
    return {};
  });

  mailbox.deliver([phishingMail(1)]);
  const slowSync = mailbox.sync();
  await fetched.promise;
  await catchUp();
  await mailbox.act("quarantine", (await mailbox.threats())[0]);
  mailbox.deliver([honestMail(2)]);
  await catchUp();
  overtaken.resolve();
  await slowSync;

  await emptyQuarantine(mailbox);
  await mailbox.sync();
  expect(await mailbox.statuses()).toEqual(["gone"]);
});
