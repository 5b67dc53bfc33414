import { expect, test } from "bun:test";
import { QUARANTINE_NAME as QUARANTINE } from "../../mailbox/folders";
import { startDovecot } from "../../testing/dovecot";
import { eventually } from "../../testing/eventually";
import { GuardedMailbox } from "../../testing/guarded-mailbox";
import { useGuardedWorld } from "../../testing/guarded-world";
import { honestMail, phishingMail } from "../../testing/mail";

const world = useGuardedWorld({ sharing: true });

/** A colleague with this mail, who shares its folders with the mailbox's user. */
async function colleagueOf(mailbox, mail) {
  const { dovecot, account } = mailbox;
  const name = `bob${account.id}`;
  dovecot.deliver(name, mail);
  for (const folder of new Set(mail.map(({ folder }) => folder))) await dovecot.grant(name, folder, account.email);
  // Dovecot looks for new shares once an hour, or at a sign-in.
  mailbox.proxy.dropConnections();
  return { name, shared: `Shared/${name}`, snapshot: () => dovecot.snapshot(name) };
}

const scannedCount = async ({ account }) => (await world.admin.account(account)).totalEmails;

test("each folder has its kind and its owner, and only the user's own are scanned unasked", async () => {
  const { mailbox } = await world.guard([honestMail(1)]);
  const bob = await colleagueOf(mailbox, [{ bytes: phishingMail(1), folder: "Trash" }]);
  world.dovecot.publish("Notices", [phishingMail(99)]);
  await world.admin.scan(mailbox.account);
  expect(Object.fromEntries((await mailbox.folders()).map((folder) => [folder.path, folder]))).toMatchObject({
    INBOX: { kind: "own", owner: null, isScanned: true },
    [`${bob.shared}/Trash`]: { kind: "shared", owner: bob.name, role: "other", isScanned: false },
    "Public/Notices": { kind: "public", isScanned: false },
    "Views/Unread": { kind: "view", role: "virtual", isScanned: false },
  });
  expect([await mailbox.threats(), await scannedCount(mailbox)]).toEqual([[], 1]);
});

test("a colleague's folder is theirs also on a server that keeps the user's own under INBOX", async () => {
  const dovecot = await world.track(startDovecot({ sharing: true, inboxPrefix: true }));
  const mailbox = await world.track(GuardedMailbox.connect(dovecot, world.admin, [phishingMail(1)]));
  const bob = await colleagueOf(mailbox, [{ bytes: phishingMail(2), folder: `INBOX.${QUARANTINE}` }]);
  const [threat] = await mailbox.threats();
  await mailbox.act("quarantine", threat);
  expect(await mailbox.foldersOf(threat)).toEqual([`INBOX.${QUARANTINE}`]);
  await mailbox.sync();
  await mailbox.change({ folders: { [`Shared.${bob.name}.${QUARANTINE}`]: true } });
  await mailbox.sync();
  expect(await mailbox.statuses()).toEqual(["quarantined", "open"]);
});

test("a shared folder that is named like the quarantine is not the quarantine", async () => {
  const { mailbox, threat } = await world.guard([phishingMail(1)]);
  const bob = await colleagueOf(mailbox, [{ bytes: honestMail(1), folder: QUARANTINE }]);
  const before = await bob.snapshot();
  await mailbox.act("quarantine", threat);
  expect((await mailbox.folders()).map(({ path }) => path)).toContain(`${bob.shared}/${QUARANTINE}`);
  expect([await mailbox.foldersOf(threat), await bob.snapshot()]).toEqual([[QUARANTINE], before]);
});

test.each([`Trash/${QUARANTINE}`, `Old ${QUARANTINE}`, `Work/${QUARANTINE}`])("nor is %s", async (folder) => {
  const { mailbox, threat } = await world.guard([phishingMail(1), { bytes: honestMail(1), folder }]);
  await mailbox.act("quarantine", threat);
  expect(await mailbox.foldersOf(threat)).toEqual([QUARANTINE]);
});

test("a quarantine that a mail client moves under Trash is thrown away, and its mail can still be fetched back", async () => {
  const { mailbox, threats } = await world.guard([phishingMail(1), phishingMail(2), phishingMail(3)]);
  await mailbox.act("quarantine", threats[0]);
  await mailbox.inOtherClient("INBOX", (client) => client.mailboxRename(QUARANTINE, `Trash/${QUARANTINE}`));
  await mailbox.sync();
  await mailbox.act("quarantine", threats[1]);
  await mailbox.act("delete", threats[2]);
  expect(await mailbox.statuses()).toEqual(["gone", "quarantined", "deleted"]);
  expect([await mailbox.foldersOf(threats[1]), await mailbox.foldersOf(threats[2])]).toEqual([[QUARANTINE], ["Trash"]]);
  await mailbox.act("restore", threats[0]);
  expect(await mailbox.foldersOf(threats[0])).toContain("INBOX");
});

test("where folders can be made only under Folders, as in Proton Bridge, the quarantine is there", async () => {
  const { mailbox, threats } = await world.guard([
    phishingMail(1),
    phishingMail(2),
    { bytes: honestMail(1), folder: "Folders/Work" },
  ]);
  mailbox.proxy.intercept = (line) =>
    / CREATE (?!"?Folders\/)/.test(line) ? { answer: "NO invalid mailbox name: operation not allowed" } : undefined;
  for (const threat of threats)
    expect((await mailbox.act("quarantine", threat)).body).toMatchObject({ status: "quarantined" });
  await mailbox.sync();
  expect(await mailbox.statuses()).toEqual(["quarantined", "quarantined"]);
  expect(await mailbox.foldersOf(threats[1])).toEqual([`Folders/${QUARANTINE}`]);
});

test("a shared inbox is left alone by the policy; once ticked, its threats are reported and still not moved", async () => {
  const { mailbox } = await world.guard([]);
  await mailbox.setPolicy("medium");
  const bob = await colleagueOf(mailbox, [{ bytes: phishingMail(1), folder: "INBOX" }]);
  const before = await bob.snapshot();
  await mailbox.sync();
  expect(await mailbox.threats()).toEqual([]);

  const { path } = (await mailbox.folders()).find(({ kind }) => kind === "shared");
  await mailbox.change({ folders: { [path]: true } });
  await mailbox.sync();
  mailbox.deliver([phishingMail(2)]);
  await mailbox.sync();
  await eventually(async () => (await mailbox.statuses()).join() === "open,quarantined");
  expect(await mailbox.log()).toHaveLength(1);
  const [theirs] = await mailbox.threats();
  for (const action of ["quarantine", "delete"]) {
    expect(await mailbox.act(action, theirs)).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining("not this mailbox's own") },
    });
  }
  expect([(await mailbox.statuses())[0], await bob.snapshot()]).toEqual(["open", before]);

  await mailbox.change({ folders: { [path]: false } });
  await mailbox.sync();
  expect((await mailbox.statuses())[0]).toBe("gone");
});

test("of a message that a colleague got too, only the user's copy moves, even once that is missing", async () => {
  const bytes = phishingMail(1);
  const { mailbox, threat } = await world.guard([bytes]);
  const bob = await colleagueOf(mailbox, [{ bytes, folder: "Work" }]);
  const before = await bob.snapshot();
  await mailbox.sync();
  await mailbox.change({ folders: { [`${bob.shared}/Work`]: true } });
  await mailbox.sync();
  expect((await mailbox.act("quarantine", threat)).body).toMatchObject({
    status: "quarantined",
    message: expect.stringContaining(`A copy remains in ${bob.shared}/Work`),
  });
  await mailbox.inOtherClient(QUARANTINE, (client) => client.messageDelete("1:*"));
  expect((await mailbox.act("delete", threat)).status).toBe(409);
  expect([await mailbox.statuses(), await bob.snapshot()]).toEqual([["open"], before]);
});

test.each([
  ["ticked", "Views"],
  ["not known for a view by its name", "Smart"],
])("a message that also shows in a virtual folder, %s, counts once and moves once", async (_name, viewPrefix) => {
  const { mailbox, threat } = await world.guard([phishingMail(1)], { sharing: true, viewPrefix });
  await mailbox.change({ folders: { [`${viewPrefix}/Unread`]: true } });
  await mailbox.sync();
  expect(await scannedCount(mailbox)).toBe(1);
  expect(await mailbox.act("quarantine", threat)).toMatchObject({
    status: 200,
    body: { status: "quarantined", message: `The message was moved to ${QUARANTINE}.` },
  });
  expect(await mailbox.foldersOf(threat)).toEqual([QUARANTINE]);
  await mailbox.act("restore", threat);
  await mailbox.sync();
  expect(await mailbox.foldersOf(threat)).toEqual(["INBOX", `${viewPrefix}/Unread`]);
  expect(await mailbox.statuses()).toEqual(["open"]);
});

test.each([
  ["read-only", "lr"],
  ["writable but for deleting", "lrswi"],
])("a copy in a folder that is %s stays, with a note, and never makes a release", async (_name, rights) => {
  const bytes = phishingMail(1);
  const { mailbox, threat } = await world.guard([bytes, { bytes, folder: "Records" }]);
  await world.dovecot.grant(mailbox.account.email, "Records", "owner", rights);
  expect(await scannedCount(mailbox)).toBe(1);
  expect(await mailbox.act("quarantine", threat)).toMatchObject({
    status: 200,
    body: { status: "quarantined", message: expect.stringContaining("A copy remains in Records, which is read-only.") },
  });
  await mailbox.sync();
  expect(await mailbox.statuses()).toEqual(["quarantined"]);
  expect(await mailbox.foldersOf(threat)).not.toContain("INBOX");
  await mailbox.inOtherClient(QUARANTINE, (client) => client.messageDelete("1:*"));
  await mailbox.sync();
  expect(await mailbox.statuses()).toEqual(["open"]);
});

test("a message that is in a read-only folder alone cannot be quarantined, and says why", async () => {
  const { mailbox, threat } = await world.guard([{ bytes: phishingMail(1), folder: "Records" }]);
  await world.dovecot.grant(mailbox.account.email, "Records", "owner", "lr");
  expect(await mailbox.act("quarantine", threat)).toMatchObject({
    status: 409,
    body: { message: "The folder Records is read-only." },
  });
  expect(await mailbox.statuses()).toEqual(["open"]);
});

test("someone else's mail is not moved through a view that shows it", async () => {
  const { mailbox } = await world.guard([], { sharing: true, viewPrefix: "Smart" });
  const { dovecot, proxy } = mailbox;
  dovecot.publish("Notices", [honestMail(1)]);
  dovecot.addView("Team", ["Public/Notices"]);
  proxy.dropConnections();
  await mailbox.sync();
  await mailbox.setPolicy("medium");
  dovecot.publish("Notices", [phishingMail(1)]);
  await mailbox.sync();
  await eventually(async () => (await mailbox.log()).length > 0);
  await mailbox.actionsEnded();
  const [threat] = await mailbox.threats();
  expect(await mailbox.foldersOf(threat)).toEqual(["Public/Notices", "Smart/Team"]);
  for (const action of ["quarantine", "delete"]) expect((await mailbox.act(action, threat)).status).toBe(409);
  expect(await mailbox.foldersOf(threat)).toEqual(["Public/Notices", "Smart/Team"]);
});

test.each(["quarantine", "delete"])("a %s from a folder named like the quarantine is undone to it", async (action) => {
  const folder = `Archive/${QUARANTINE}`;
  const { mailbox, threat } = await world.guard([{ bytes: phishingMail(1), folder }]);
  expect((await mailbox.undo((await mailbox.act(action, threat)).body.actionId)).status).toBe(200);
  await mailbox.sync();
  expect([await mailbox.statuses(), await mailbox.foldersOf(threat)]).toEqual([["open"], [folder]]);
});

test("a server that refuses to make the quarantine is quoted in a sentence of its own", async () => {
  const { mailbox, threat } = await world.guard([phishingMail(1)]);
  mailbox.proxy.intercept = (line) => (/ CREATE /.test(line) ? { answer: "NO operation not allowed" } : undefined);
  expect((await mailbox.act("quarantine", threat)).body.message).toEndWith("not allowed. Nothing was moved.");
});
