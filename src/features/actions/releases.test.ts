import { expect, test } from "bun:test";
import { QUARANTINE_NAME as QUARANTINE } from "../../mailbox/folders";
import { HOUR } from "../../platform/clock";
import { startAlertReceiver } from "../../testing/alert-receiver";
import { eventually } from "../../testing/eventually";
import { GuardedMailbox } from "../../testing/guarded-mailbox";
import { useGuardedWorld } from "../../testing/guarded-world";
import { honestMail, phishingMail } from "../../testing/mail";
import { startServer } from "../../testing/server";

const world = useGuardedWorld();

const inQuarantine = (mailbox, work) => mailbox.inOtherClient(QUARANTINE, work).then(() => mailbox.sync());
const empty = (mailbox) => inQuarantine(mailbox, (client) => client.messageDelete("1:*"));
const dragOut = (mailbox) => inQuarantine(mailbox, (client) => client.messageMove("1", "INBOX"));
const lessons = ({ client }) => client.get("/api/lessons");

test("a phish that arrives in the watched inbox and a second folder leaves both, and emptying teaches nothing", async () => {
  const server = await world.track(startServer());
  const admin = await server.user();
  const mailbox = await world.track(
    GuardedMailbox.connect(world.dovecot, admin, [{ bytes: honestMail(1), folder: "Work" }]),
  );
  await mailbox.setPolicy("medium");
  await eventually(async () => (await admin.account(mailbox.account)).isWatching);
  const bytes = phishingMail(1);
  mailbox.deliver([{ bytes, folder: "Work" }, { bytes, folder: "Unheard of" }, bytes]);
  await eventually(async () => (await mailbox.statuses())[0] === "quarantined");
  expect(await mailbox.foldersOf((await mailbox.threats())[0])).toEqual([QUARANTINE, QUARANTINE, QUARANTINE]);

  await empty(mailbox);
  expect([await mailbox.statuses(), await lessons(mailbox)]).toEqual([["gone"], []]);
  mailbox.deliver([phishingMail(2)]);
  await eventually(async () => (await mailbox.statuses())[1] === "quarantined");
});

test("a message that is copied back to the inbox is open, and deleting the held one then releases nothing", async () => {
  const { mailbox } = await world.guard([]);
  await mailbox.setPolicy("medium");
  mailbox.deliver([phishingMail(1)]);
  await mailbox.sync();
  await eventually(async () => (await mailbox.statuses())[0] === "quarantined");
  await inQuarantine(mailbox, (client) => client.messageCopy("1", "INBOX"));
  expect(await mailbox.statuses()).toEqual(["open"]);
  await empty(mailbox);
  expect([await mailbox.statuses(), await lessons(mailbox), (await mailbox.log()).length]).toEqual([["open"], [], 1]);
});

test("filing a copy that was outside already, while the quarantine is emptied, is no release", async () => {
  const { mailbox, threat } = await world.guard([phishingMail(1), { bytes: honestMail(1), folder: "Work" }]);
  await mailbox.act("quarantine", threat);
  await inQuarantine(mailbox, (client) => client.messageCopy("1", "INBOX"));
  await mailbox.inOtherClient("INBOX", (client) => client.messageMove("1", "Work"));
  await empty(mailbox);
  expect(await mailbox.statuses()).toEqual(["open"]);
});

test("safe mail that is dragged into the quarantine is listed there, and is safe again once it is out", async () => {
  const { mailbox, threat } = await world.guard([phishingMail(1), phishingMail(2)]);
  await mailbox.act("quarantine", threat);
  await mailbox.act("safe", threat);
  await mailbox.inOtherClient("INBOX", (client) => client.messageMove("2", QUARANTINE));
  await mailbox.sync();
  expect((await mailbox.statuses())[0]).toBe("quarantined");
  await dragOut(mailbox);
  expect((await mailbox.statuses())[0]).toBe("safe");
});

test("a second delivery, while the quarantine is emptied, is no release", async () => {
  const bytes = phishingMail(1);
  const { mailbox, threat } = await world.guard([{ bytes, receivedAt: Date.now() - HOUR }]);
  await mailbox.act("quarantine", threat);
  mailbox.deliver([bytes]);
  await empty(mailbox);
  expect(await mailbox.statuses()).toEqual(["open"]);
});

test("dragging out one of two held copies is a release, also of the copy that arrived later", async () => {
  const bytes = phishingMail(1);
  const { mailbox, threat } = await world.guard([{ bytes, receivedAt: Date.now() - HOUR }]);
  mailbox.deliver([{ bytes, folder: "Work" }]);
  await mailbox.act("quarantine", threat);
  await inQuarantine(mailbox, (client) => client.messageMove("2", "INBOX"));
  expect(await mailbox.statuses()).toEqual(["safe"]);
});

async function family() {
  const server = await world.track(startServer({ "scan.watch": false }));
  const admin = await server.user();
  const [father, mother] = [
    await world.track(GuardedMailbox.connect(world.dovecot, admin, [])),
    await world.track(GuardedMailbox.connect(world.dovecot, admin, [])),
  ];
  const receiver = await world.track(startAlertReceiver());
  await receiver.subscribe(admin);
  const releaseAlert = async () =>
    (await eventually(() => receiver.received.find(({ json }) => json.event === "threats.released"))).json;
  const receive = async (mailbox, bytes) => {
    mailbox.deliver([bytes]);
    await mailbox.sync();
    return (await mailbox.threats()).at(-1);
  };
  return { server, admin, father, mother, receive, releaseAlert };
}

test("a dangerous phish that someone drags out is released alone, trusts no sender, and is alerted", async () => {
  const { father, mother, receive, releaseAlert } = await family();
  const phish = (number) => phishingMail(number, { authentication: "pass" });
  const threat = await receive(father, phish(1));
  await father.act("quarantine", threat);
  await dragOut(father);
  expect([await father.statuses(), await lessons(father)]).toEqual([["safe"], []]);
  expect(await releaseAlert()).toMatchObject({
    text: expect.stringContaining(father.account.email),
    threats: [{ id: threat.id }],
  });
  for (const mailbox of [father, mother]) {
    expect(await receive(mailbox, phish(2))).toMatchObject({ status: "open", threatLevel: threat.threatLevel });
  }
});

test.each(["blocked", "reported"])(
  "the same holds for mild mail that was %s, and Undo restores that",
  async (cause) => {
    const { server, admin, father, receive, releaseAlert } = await family();
    if (cause === "blocked") await admin.post("/api/rules", { action: "block", field: "subject", value: "meeting" });
    else server.app.core.advisers.push(() => [{ id: "test.spam", evidence: "Spam.", shift: 0, floor: "low" }]);
    const threat = await receive(father, honestMail(1));
    if (cause === "reported") await admin.post(`/api/threats/${threat.id}/report`);
    const taught = await lessons(father);
    await father.act("quarantine", threat);
    await dragOut(father);
    expect((await releaseAlert()).threats).toMatchObject([{ id: threat.id, threatLevel: "low" }]);
    expect([await father.statuses(), await lessons(father)]).toEqual([["safe"], []]);
    await father.undo((await father.log())[0].id);
    expect([await father.statuses(), await lessons(father)]).toEqual([["quarantined"], taught]);
  },
);

test("nor does a drag overrule a report on the sender's earlier mail", async () => {
  const { server, father, receive, releaseAlert } = await family();
  const signal = { id: "learnt.reported_sender", evidence: "Reported.", shift: 0, floor: "medium" };
  server.app.core.advisers.push(() => [signal]);
  await father.act("quarantine", await receive(father, honestMail(1)));
  await dragOut(father);
  expect([await father.statuses(), await lessons(father)]).toEqual([["safe"], []]);
  expect((await releaseAlert()).threats).toMatchObject([{ threatLevel: "medium" }]);
});
