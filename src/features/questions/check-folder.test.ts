import { expect, spyOn, test } from "bun:test";
import { readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { CHECK_NAME as CHECK, QUARANTINE_NAME as QUARANTINE } from "../../adapters/mail-source";
import { answersIn, drag, makeCheckFolder, questionsEnded, questionsIn } from "../../testing/asking";
import { startDovecot } from "../../testing/dovecot";
import { eventually } from "../../testing/eventually";
import { startGmailFront } from "../../testing/gmail-front";
import { ALL_MAIL, GMAIL_FOLDERS } from "../../testing/gmail-labels";
import { GuardedMailbox, SERVER_KINDS, unrelatedPhishing } from "../../testing/guarded-mailbox";
import { useGuardedWorld } from "../../testing/guarded-world";
import { honestMail, phishingMail } from "../../testing/mail";

const world = useGuardedWorld();

const HONEST = { emailSubject: "Notes from meeting 1" };
const PHISH = { emailSubject: "Your account has been limited (case 1)" };
const copy = (range) => (client) => client.messageCopy(range, CHECK);
const look = ({ account }) => world.server.app.questions.checkFolder.look(account.id);

async function owner(mail, changes = {}, options = undefined) {
  const guarded = await world.guard(mail, options);
  return { ...guarded, path: await makeCheckFolder(guarded.mailbox, changes) };
}

/** Has the folder looked at, and returns the answers once so many questions have theirs. */
async function answers(mailbox, count = 1) {
  await look(mailbox);
  await questionsEnded(mailbox, count);
  return answersIn(mailbox);
}

test("a dragged phish is answered in its thread and goes back to its folder, unread and unchanged", async () => {
  const { mailbox, snapshot } = await owner([{ bytes: phishingMail(1), folder: "Bills" }], { ownerName: "Erika" });
  const [before] = (await snapshot()).Bills;
  await mailbox.inOtherClient("Bills", drag("1"));
  const [answer, ...more] = await answers(mailbox);
  expect(more).toEqual([]);
  expect(answer.subject).toBe("Your question: be careful with “Your account has been limited (case 1)”");
  expect(answer.text).toMatch(
    /^Hello Erika,.*said to be from PayPal, is very likely a fraud.*Do not click.*back in the folder “Bills”/s,
  );
  expect(answer.text).not.toMatch(/paypa1|https?:/);
  expect(answer.inReplyTo).toEndWith("@paypa1-secure.test>");
  expect(await snapshot()).toMatchObject({ Bills: [{ ...before, uid: 2 }], [CHECK]: [] });
  expect(await questionsIn(mailbox)).toMatchObject([
    { way: "folder", state: "answered", outcome: "threat", senderEmail: "service@paypa1-secure.test" },
  ]);
  await mailbox.sync();
  expect(await mailbox.statuses()).toEqual(["open"]);
  expect(await mailbox.log()).toMatchObject([
    { kind: "return", canUndo: false, moves: [{ from: CHECK, to: "Bills" }] },
  ]);
});

test("honest mail is answered in German with no promise, also when a sync has seen it leave", async () => {
  const { mailbox } = await owner([{ bytes: honestMail(1), folder: "Haus" }], { language: "de" });
  await mailbox.inOtherClient("Haus", drag("1"));
  await mailbox.sync();
  expect((await answers(mailbox))[0].text).toMatch(/nichts Verdächtiges gefunden\.\s+Das ist keine Garantie.*„Haus“/s);
  expect(await mailbox.foldersOf(HONEST)).toEqual(["Haus"]);
});

test("the policy quarantines an old threat that is asked about, and a restore takes it home", async () => {
  const { mailbox, threat } = await owner([{ bytes: phishingMail(1), folder: "Bills" }]);
  await mailbox.setPolicy("high");
  await mailbox.inOtherClient("Bills", drag("1"));
  expect((await answers(mailbox))[0].text).toContain(`set aside in the folder “${QUARANTINE}”`);
  expect([await mailbox.statuses(), await mailbox.foldersOf(PHISH)]).toEqual([["quarantined"], [QUARANTINE]]);
  await mailbox.act("restore", threat);
  expect(await mailbox.foldersOf(PHISH)).toEqual(["Bills"]);
});

test.each([
  ["moved", drag("1"), false],
  ["moved, with a sync before the answer", drag("1"), true],
  ["copied", copy("1"), false],
])("a message that is %s out of the quarantine is not released", async (_name, work, syncs) => {
  const { mailbox, threat } = await owner([{ bytes: phishingMail(1), folder: "Bills" }]);
  const { body } = await mailbox.act("quarantine", threat);
  await mailbox.inOtherClient(QUARANTINE, work);
  if (syncs) await mailbox.sync();
  await answers(mailbox);
  await mailbox.sync();
  expect([await mailbox.statuses(), await mailbox.foldersOf(PHISH)]).toEqual([["quarantined"], [QUARANTINE]]);
  expect((await mailbox.log()).map(({ kind }) => kind)).toEqual(["return", "quarantine"]);
  await (syncs ? mailbox.undo(body.actionId) : mailbox.act("restore", threat));
  expect(await mailbox.foldersOf(PHISH)).toEqual(["Bills"]);
});

test("mail that the provider filed in Junk goes back there, and teaches nothing", async () => {
  const { mailbox } = await owner([]);
  mailbox.deliver([phishingMail(1), honestMail(1)].map((bytes) => ({ bytes, folder: "Junk" })));
  await mailbox.inOtherClient("Junk", drag("1:2"));
  expect(await answers(mailbox, 2)).toHaveLength(2);
  await mailbox.sync();
  expect([await mailbox.foldersOf(PHISH), await mailbox.foldersOf(HONEST)]).toEqual([["Junk"], ["Junk"]]);
  expect((await mailbox.log()).map(({ kind }) => kind)).toEqual(["return", "return"]);
});

test("what the owner has junked stays reported when they ask about it", async () => {
  const { mailbox } = await owner([honestMail(1)]);
  await mailbox.inOtherClient("INBOX", drag("1", "Junk"));
  await mailbox.sync();
  await mailbox.inOtherClient("Junk", drag("1"));
  await answers(mailbox);
  await mailbox.sync();
  expect(await mailbox.foldersOf(HONEST)).toEqual(["Junk"]);
  expect(await mailbox.log()).toMatchObject([{ kind: "return" }, { kind: "report", state: "done" }]);
});

test.each(SERVER_KINDS)("%s, a message that is copied in, even twice, is there once afterwards", async (_, options) => {
  const bystander = { bytes: honestMail(2), flags: ["\\Deleted"] };
  const { mailbox, snapshot } = await owner([{ bytes: honestMail(1), flags: ["\\Flagged"] }, bystander], {}, options);
  await mailbox.inOtherClient("INBOX", (client) => copy("1")(client).then(() => copy("1")(client)));
  await answers(mailbox, 2);
  expect(await mailbox.foldersOf(HONEST)).toEqual(["INBOX"]);
  const inbox = (await snapshot()).INBOX;
  expect(inbox.findLast(({ subject }) => subject === HONEST.emailSubject).flags).toContain("\\Flagged");
  expect(inbox.map(({ subject }) => subject)).toContain("Notes from meeting 2");
});

test("the message that remains has the flags of both the original and the copy", async () => {
  const { mailbox, snapshot } = await owner([{ bytes: honestMail(1), flags: ["\\Answered"] }]);
  await mailbox.inOtherClient("INBOX", (client) => client.messageFlagsAdd("1", ["Taxes"]));
  mailbox.deliver([{ bytes: honestMail(1), folder: CHECK, flags: ["\\Seen"] }]);
  await answers(mailbox);
  expect((await snapshot()).INBOX).toMatchObject([{ flags: ["Taxes", "\\Answered", "\\Seen"] }, {}]);
});

test("a mail app that deletes the original long after copying it loses nothing", async () => {
  const { mailbox } = await owner([honestMail(1)]);
  await mailbox.inOtherClient("INBOX", copy("1"));
  await answers(mailbox);
  await mailbox.inOtherClient("INBOX", (client) => client.messageDelete("1", { uid: true }));
  expect(await mailbox.foldersOf(HONEST)).toEqual(["INBOX"]);
});

test("the original is spared if the owner deletes the copy while it is being put back", async () => {
  const { mailbox } = await owner([honestMail(1)]);
  const file = mailbox.dovecot.deliver(mailbox.account.email, [{ bytes: honestMail(1), folder: CHECK }])[0];
  const { journal } = world.server.app.core;
  const add = journal.add.bind(journal);
  using _moving = spyOn(journal, "add").mockImplementation((rows) => {
    for (const name of readdirSync(dirname(file))) rmSync(join(dirname(file), name));
    return add(rows);
  });
  await answers(mailbox);
  expect(await mailbox.foldersOf(HONEST)).toEqual(["INBOX"]);
});

test("a copy that the owner keeps in another folder is left alone", async () => {
  const { mailbox } = await owner([honestMail(1), { bytes: honestMail(1), folder: "Bills" }]);
  await mailbox.inOtherClient("INBOX", drag("1"));
  await answers(mailbox);
  expect(await mailbox.foldersOf(HONEST)).toEqual(["Bills", "INBOX"]);
});

test("a hundred messages at once all go back, and get one note that names the threats", async () => {
  const mail = Array.from({ length: 100 }, (_, number) =>
    number < 3 ? unrelatedPhishing(number) : honestMail(number),
  );
  const { mailbox, snapshot } = await owner(mail);
  await mailbox.inOtherClient("INBOX", drag("1:100"));
  const notes = await answers(mailbox, 100);
  expect(notes.map(({ subject }) => subject)).toEqual(["Your question about 100 emails"]);
  expect(notes[0].text).toMatch(/these 3 emails.*\(case 2\).*found in 97 emails\. That is no guarantee/s);
  expect(await snapshot()).toMatchObject({ INBOX: { length: 101 }, [CHECK]: [] });
});

test.each([
  ["the original's removal", /UID EXPUNGE/],
  ["the move back", /UID MOVE/],
])("a stop just after %s doubles neither the message nor its answer", async (_name, command) => {
  const { mailbox } = await owner([{ bytes: honestMail(1), folder: "Bills" }]);
  const halted = Promise.withResolvers();
  mailbox.proxy.intercept = (line) => {
    if (!command.test(line)) return undefined;
    mailbox.proxy.intercept = undefined;
    halted.resolve(world.server.halt());
    return { drop: "after" };
  };
  await mailbox.inOtherClient("Bills", copy("1"));
  await Promise.all([look(mailbox), halted.promise]);
  await world.server.start();
  expect(await answers(mailbox)).toHaveLength(1);
  expect(await mailbox.foldersOf(HONEST)).toEqual(["Bills"]);
});

test("one of our own notes is confirmed and put back, and a forged one is called a fraud", async () => {
  const { mailbox } = await owner([honestMail(1)]);
  await mailbox.inOtherClient("INBOX", drag("1"));
  const [note] = await answers(mailbox);
  await mailbox.inOtherClient("INBOX", drag("2"));
  const [returned, confirmation] = await answers(mailbox, 2);
  expect([returned.source, confirmation.text]).toEqual([note.source, expect.stringContaining("really is from")]);
  expect(await mailbox.threats()).toEqual([]);
  mailbox.deliver([{ bytes: Buffer.from(String(note.source).replace("Hello", "Pay up")), folder: CHECK }]);
  expect((await answers(mailbox, 3)).at(-1).text).toContain("pretends to be a note from Inboxmoat");
});

test("a thread of a fraud and its warning gets one answer, which is about the fraud", async () => {
  const { mailbox, snapshot } = await owner([]);
  await world.admin.call("PUT", `/api/email-accounts/${mailbox.account.id}/policy`, { markLevel: "medium" });
  mailbox.deliver([phishingMail(1)]);
  await mailbox.sync();
  await eventually(async () => (await answersIn(mailbox)).length === 1);
  await mailbox.inOtherClient("INBOX", drag("1:2"));
  expect((await answers(mailbox, 2)).map(({ subject }) => subject)).toEqual([
    `Warning about “${PHISH.emailSubject}”`,
    `Your question: be careful with “${PHISH.emailSubject}”`,
  ]);
  expect(await snapshot()).toMatchObject({ INBOX: [{}, { flags: ["$Phishing"] }, {}], [CHECK]: [] });
});

test("a message that could not be read in full is not called clean", async () => {
  const { mailbox } = await owner([honestMail(1, { text: "-----BEGIN PGP MESSAGE-----\n\nhQEMA" })]);
  await mailbox.inOtherClient("INBOX", drag("1"));
  const [{ text }] = await answers(mailbox);
  expect(text).toMatch(/could not be read in full.*back in your inbox/s);
  expect(text).not.toContain("Nothing suspicious");
});

test("a message that the server will not move is answered once, and left where it is", async () => {
  const { mailbox } = await owner([honestMail(1)]);
  mailbox.proxy.intercept = (line) =>
    /UID MOVE/.test(line) ? { replace: line.replace("INBOX", "Nowhere") } : undefined;
  await mailbox.inOtherClient("INBOX", drag("1"));
  await answers(mailbox);
  expect(await answers(mailbox)).toMatchObject([{ text: expect.stringContaining(`still in the folder “${CHECK}”`) }]);
  expect([await mailbox.foldersOf(HONEST), (await mailbox.log()).length]).toEqual([[CHECK], 1]);
  expect((await questionsIn(mailbox))[0].reason).toBeString();
});

test("a look that finds nothing signs in to nothing and writes nothing", async () => {
  const { mailbox } = await owner([honestMail(1)]);
  await look(mailbox);
  const commands = [];
  mailbox.proxy.intercept = (line) => void commands.push(line);
  const writes = () => world.server.app.core.db.$client.query("select total_changes()").values();
  const before = writes();
  for (let round = 0; round < 3; round++) await look(mailbox);
  expect(writes()).toEqual(before);
  expect(commands.filter((line) => line.includes(CHECK))).toHaveLength(3);
  expect(commands.filter((line) => /LOGIN|AUTHENTICATE|SELECT/.test(line))).toEqual([]);
});

test("a deleted folder is made again while the switch is on, and only then", async () => {
  const { mailbox, snapshot } = await owner([]);
  const afterDeleting = async () => {
    await mailbox.inOtherClient("INBOX", (client) => client.mailboxDelete(CHECK));
    for (let round = 0; round < 2; round++) await look(mailbox);
    return CHECK in (await snapshot());
  };
  expect(await afterDeleting()).toBe(true);
  await mailbox.change({ hasCheckFolder: false });
  expect(await afterDeleting()).toBe(false);
});

test("a folder that the owner made under the inbox is honoured with the switch off, and a colleague's is not", async () => {
  const { mailbox } = await world.guard([{ bytes: honestMail(1), folder: `INBOX/${CHECK}` }], { sharing: true });
  mailbox.dovecot.deliver("colleague@home.example", [{ bytes: phishingMail(1), folder: CHECK }]);
  await mailbox.dovecot.grant("colleague@home.example", CHECK, mailbox.account.email);
  await mailbox.sync();
  expect(await answers(mailbox)).toHaveLength(1);
  expect(await mailbox.foldersOf(HONEST)).toEqual(["INBOX", "Views/Unread"]);
  expect((await mailbox.dovecot.snapshot("colleague@home.example"))[CHECK]).toHaveLength(1);
});

test("on a server that keeps folders under INBOX, the folder is made there", async () => {
  const { mailbox, path } = await owner([honestMail(1)], {}, { inboxPrefix: true });
  expect(path).toBe(`INBOX.${CHECK}`);
  await mailbox.inOtherClient("INBOX", drag("1", path));
  await answers(mailbox);
  expect(await mailbox.foldersOf(HONEST)).toEqual(["INBOX"]);
});

test.each([
  ["moving to the label", drag("1")],
  ["adding the label", copy("1")],
])("in Gmail, after %s the message has the labels that it had", async (_name, work) => {
  const dovecot = await world.track(startDovecot({ folders: GMAIL_FOLDERS }));
  const front = await world.track(startGmailFront(dovecot.port));
  const mail = [phishingMail(1), { bytes: phishingMail(1), folder: "Bills" }];
  const mailbox = await world.track(GuardedMailbox.connect(dovecot, world.admin, mail, { port: front.port }));
  Object.assign(world.server.app.core.config.gmail, { imap_host: dovecot.host, imap_port: mailbox.proxy.port });
  await makeCheckFolder(mailbox);
  await mailbox.inOtherClient("INBOX", work);
  expect(await answers(mailbox)).toMatchObject([{ text: expect.stringContaining("back in your inbox") }]);
  await mailbox.sync();
  expect([await mailbox.statuses(), await mailbox.foldersOf(PHISH)]).toEqual([["open"], ["Bills", "INBOX", ALL_MAIL]]);
  await world.admin.call("DELETE", `/api/email-accounts/${mailbox.account.id}`);
});
