import { expect, test } from "bun:test";
import { QUARANTINE_NAME as QUARANTINE } from "../../mailbox/folders";
import { DAY } from "../../platform/clock";
import { eventually } from "../../testing/eventually";
import { unrelatedPhishing } from "../../testing/guarded-mailbox";
import { useGuardedWorld } from "../../testing/guarded-world";
import { honestMail, phishingMail, prizeMail, spamMail } from "../../testing/mail";
import { notesIn } from "../../testing/notes";

const world = useGuardedWorld();

async function guarded(policy, history = []) {
  const { mailbox, snapshot } = await world.guard(history);
  const address = `/api/email-accounts/${mailbox.account.id}/policy`;
  await world.admin.call("PUT", address, policy);
  const notes = () => notesIn(mailbox.dovecot, mailbox.account.email);
  /** Each folder's flags, for the mail that is not ours. */
  const flags = async () => {
    const ours = await notes();
    const folders = Object.entries(await snapshot()).map(([path, all]) => [
      path,
      all.filter(({ uid }) => !ours.some((note) => note.path === path && note.uid === uid)).map((one) => one.flags),
    ]);
    return Object.fromEntries(folders.filter(([, all]) => all.length > 0));
  };
  const noted = (count) =>
    eventually(async () => (await mailbox.log()).filter(({ note }) => note?.includes("was placed")).length === count);
  const warn = async (...mail) => {
    mailbox.deliver(mail);
    await mailbox.sync();
    await noted(1);
    return (await mailbox.threats()).at(-1);
  };
  return { mailbox, snapshot, address, notes, flags, noted, warn };
}

test.each([
  [
    "en",
    "Warning about “Call … or visit …”",
    /^Hello Erika,\n\nBe careful .* from PayPal\.\nIt pretends .*\nDo not click/,
  ],
  ["ja", "ご注意：「Call … or visit …」", /^Erika 様\n\nPayPal を名乗るメール.*\n有名な会社.*\n中のリンクは押さず/],
])(
  "in %s, a new threat gets a keyword and a note in its thread, and is otherwise as it was",
  async (language, subject, text) => {
    const { mailbox, snapshot, notes, warn } = await guarded({ markLevel: "medium" }, [unrelatedPhishing(1)]);
    await mailbox.change({ ownerName: "Erika", language });
    const bytes = phishingMail(2, { subject: "Call +1 800 555 0199 or visit paypa1-secure.test" });
    mailbox.deliver([honestMail(1), { bytes, flags: ["\\Flagged"] }]);
    const before = (await snapshot()).INBOX;
    const threat = await warn();

    const marked = before.map((one) =>
      one.subject === threat.emailSubject ? { ...one, flags: ["$Phishing", "\\Flagged"] } : one,
    );
    expect((await snapshot()).INBOX.slice(0, -1)).toEqual(marked);
    const [note, ...others] = await notes();
    expect([note, others]).toMatchObject([{ path: "INBOX", subject, inReplyTo: threat.messageId }, []]);
    expect(note.text).toMatch(text);
    expect(note.text).not.toMatch(/paypa1|555|http/);
    expect(await mailbox.log()).toMatchObject([{ kind: "warn", actor: "policy", state: "done", canUndo: true }]);
    await mailbox.sync();
    expect(await mailbox.statuses()).toEqual(["open", "open"]);
  },
);

test.each([
  ["quarantine", QUARANTINE],
  ["delete", "Trash"],
  ["safe", "INBOX"],
])("%s takes the warning away, and its Undo brings it back", async (action, folder) => {
  const { mailbox, notes, flags, noted, warn } = await guarded({ markLevel: "medium" });
  const { body } = await mailbox.act(action, await warn(phishingMail(1)));
  expect([await notes(), await flags()]).toEqual([[], { [folder]: [[]] }]);
  expect((await mailbox.log())[1]).toMatchObject({
    note: expect.stringContaining("taken away, since"),
    canUndo: false,
  });
  expect((await mailbox.undo(body.actionId)).status).toBe(200);
  await noted(1);
  expect([(await notes()).length, await flags()]).toEqual([1, { INBOX: [["$Phishing"]] }]);
});

test("Undo takes a warning away for good, and leaves its threat open", async () => {
  const { mailbox, notes, flags, warn } = await guarded({ markLevel: "medium" });
  await warn(phishingMail(1));
  await mailbox.undo((await mailbox.log())[0].id);
  expect([await notes(), await flags()]).toEqual([[], { INBOX: [[]] }]);
  await warn(prizeMail(1));
  expect([await flags(), await mailbox.statuses()]).toEqual([{ INBOX: [[], ["$Phishing"]] }, ["open", "open"]]);
});

test("a warning goes when the owner throws the message away, or a rule allows it, and stays on a report", async () => {
  const { mailbox, notes, flags, noted, warn } = await guarded({ markLevel: "medium" });
  await world.admin.post(`/api/threats/${(await warn(phishingMail(1))).id}/report`);
  await mailbox.sync();
  expect(await notes()).toHaveLength(1);
  await mailbox.inOtherClient("INBOX", (client) => client.messageMove("1", "Trash"));
  await mailbox.sync();
  await noted(0);

  await warn(prizeMail(7));
  await world.admin.post("/api/rules", {
    action: "allow",
    field: "address",
    value: "agent@claims-7.test",
    allowsUnauthenticated: true,
  });
  await noted(0);
  await eventually(async () => (await notes()).length === 0);
  expect(await flags()).toEqual({ INBOX: [[]], Trash: [[]] });
});

test("a keyword that was there before is left there", async () => {
  const { mailbox, flags, warn } = await guarded({ markLevel: "medium" });
  mailbox.deliver([phishingMail(1)]);
  await mailbox.inOtherClient("INBOX", (client) => client.messageFlagsAdd("1", ["$phishing"]));
  await mailbox.act("safe", await warn());
  expect(await flags()).toEqual({ INBOX: [["$phishing"]] });
});

test("a server that keeps no keywords still gets the note, and the log says so", async () => {
  const { mailbox, flags, warn } = await guarded({ markLevel: "medium" });
  mailbox.proxy.intercept = (line) =>
    / UID STORE /.test(line) ? { answer: "NO Keywords are not supported" } : undefined;
  await warn(phishingMail(1));
  expect([await flags(), (await mailbox.log())[0].note]).toEqual([
    { INBOX: [[]] },
    expect.stringContaining("no keyword"),
  ]);
});

test("spam gets $Junk, and a mail app that moves it for that teaches nothing", async () => {
  const { mailbox, flags, noted, warn } = await guarded({ markLevel: "low" });
  await warn(spamMail(1));
  expect(await flags()).toEqual({ INBOX: [["$Junk"]] });
  await mailbox.inOtherClient("INBOX", (client) => client.messageMove({ keyword: "$Junk" }, "Junk"));
  await mailbox.sync();
  await noted(0);
  expect([await mailbox.statuses(), (await mailbox.log()).map(({ kind }) => kind)]).toEqual([["gone"], ["warn"]]);
});

test("what is quarantined gets no warning, and a warning does not keep a message from the quarantine", async () => {
  const { mailbox, address, notes, flags, warn } = await guarded({ markLevel: "low", quarantineLevel: "high" });
  // As a program that knows only version 1.0.0 would.
  expect(await world.admin.call("PUT", address, { quarantineLevel: "high" })).toMatchObject({ markLevel: "low" });
  await warn(phishingMail(1), spamMail(1));
  expect(await flags()).toEqual({ INBOX: [["$Junk"]], [QUARANTINE]: [[]] });
  await world.admin.post("/api/rules", {
    action: "block",
    field: "address",
    value: "promo@luckyspins1.top",
    level: "high",
  });
  await eventually(async () => (await mailbox.statuses()).every((status) => status === "quarantined"));
  await eventually(async () => Bun.deepEquals([await notes(), await flags()], [[], { [QUARANTINE]: [[], []] }]));
});

test("old mail that is filed gets no warning, and a flood pauses the policy before any is written", async () => {
  const { mailbox, address, notes, warn } = await guarded({ markLevel: "medium" });
  await warn({ bytes: unrelatedPhishing(99), folder: "Old", receivedAt: Date.now() - 90 * DAY }, prizeMail(1));
  mailbox.deliver(Array.from({ length: 30 }, (_, number) => phishingMail(number)));
  await mailbox.sync();
  const { reason } = await eventually(async () => (await world.admin.get(address)).paused);
  expect(reason).toContain("would have warned of");
  expect((await notes()).map(({ subject }) => subject)).toEqual([expect.stringContaining("lottery")]);
});
