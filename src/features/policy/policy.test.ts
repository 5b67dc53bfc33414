import { expect, test } from "bun:test";
import { QUARANTINE_NAME as QUARANTINE } from "../../mailbox/folders";
import { DAY } from "../../platform/clock";
import { eventually } from "../../testing/eventually";
import { GuardedMailbox } from "../../testing/guarded-mailbox";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";
import { reasonToBrake } from "./brake";

const world = useMailWorld();

async function guard(mail, watch = false) {
  const server = await world.track(startServer({ "scan.watch": watch }));
  const admin = await server.user();
  const mailbox = await world.track(GuardedMailbox.connect(world.dovecot, admin, mail));
  const address = `/api/email-accounts/${mailbox.account.id}/policy`;
  const setLevel = (quarantineLevel) => admin.call("PUT", address, { quarantineLevel });
  const receive = async (mail) => {
    mailbox.deliver(mail);
    await mailbox.sync();
    await mailbox.actionsEnded();
  };
  return { server, admin, mailbox, address, setLevel, receive };
}

test("by default a new threat is only reported", async () => {
  const { admin, mailbox, address, receive } = await guard([]);
  await receive([phishingMail(1)]);
  expect(await admin.get(address)).toEqual({
    quarantineLevel: null,
    markLevel: null,
    digest: false,
    paused: null,
    isAvailable: true,
    staysInAllMail: false,
  });
  expect([await mailbox.statuses(), await mailbox.log()]).toEqual([["open"], []]);
});

test("a delivered threat is quarantined unasked, and older threats and honest mail stay", async () => {
  const { mailbox, setLevel } = await guard([phishingMail(1)], true);
  await setLevel("medium");
  mailbox.deliver([honestMail(1), phishingMail(2)]);
  await eventually(async () => (await mailbox.statuses()).includes("quarantined"));
  const folders = await world.dovecot.snapshot(mailbox.account.email);
  expect([folders.INBOX.length, folders[QUARANTINE].map(({ subject }) => subject)]).toEqual([
    2,
    [expect.stringContaining("case 2")],
  ]);
  expect(await mailbox.log()).toMatchObject([{ kind: "quarantine", actor: "policy", canUndo: true }]);
});

test("a threat below the level stays", async () => {
  const { server, mailbox, setLevel, receive } = await guard([]);
  server.app.core.advisers.push((_account, { subject }) =>
    subject.includes("meeting")
      ? [{ id: "test.spam", evidence: "Spam.", shift: 0, floor: "low", threatType: "spam" }]
      : [],
  );
  await setLevel("medium");
  await receive([honestMail(1), phishingMail(1)]);
  expect((await mailbox.threats()).map(({ threatLevel, status }) => [threatLevel === "low", status])).toEqual([
    [true, "open"],
    [false, "quarantined"],
  ]);
});

test("what the user restored is not quarantined again", async () => {
  const { mailbox, setLevel, receive } = await guard([]);
  await setLevel("medium");
  await receive([phishingMail(1)]);
  await mailbox.act("restore", (await mailbox.threats())[0]);
  await receive([phishingMail(2)]);
  expect(await mailbox.statuses()).toEqual(["open", "quarantined"]);
});

test.each(["quarantine", "delete"])(
  "the very same message, delivered again after a %s, is moved too",
  async (action) => {
    const bytes = phishingMail(1);
    const { mailbox, setLevel, receive } = await guard([{ bytes, receivedAt: Date.now() - DAY }]);
    const [threat] = await mailbox.threats();
    await mailbox.act(action, threat);
    await setLevel("medium");
    await receive([bytes]);
    expect(await mailbox.statuses()).toEqual(["quarantined"]);
    expect(await mailbox.foldersOf(threat)).not.toContain("INBOX");
    await mailbox.act("restore", threat);
    await receive([phishingMail(2)]);
    expect(await mailbox.statuses()).toEqual(["open", "quarantined"]);
  },
);

test("with no policy, a quarantined message that is delivered again is an open threat", async () => {
  const bytes = phishingMail(1);
  const { mailbox, receive } = await guard([{ bytes, receivedAt: Date.now() - DAY }]);
  await mailbox.act("quarantine", (await mailbox.threats())[0]);
  await receive([bytes]);
  expect(await mailbox.statuses()).toEqual(["open"]);
});

test("old mail that the user files into a folder is reported, and stays there", async () => {
  const { mailbox, setLevel, receive } = await guard([{ bytes: honestMail(1), folder: "Work" }]);
  await setLevel("medium");
  await receive([
    { bytes: phishingMail(1), folder: "Work", receivedAt: Date.now() - 90 * DAY },
    { bytes: phishingMail(2), folder: "Work" },
  ]);
  const status = async (number) => (await mailbox.client.threats(`q=case+${number})`))[0].status;
  expect([await status(1), await status(2)]).toEqual(["open", "quarantined"]);
});

test("a threat that could not be moved during an outage is moved after it", async () => {
  const { mailbox, setLevel, receive } = await guard([]);
  await setLevel("medium");
  mailbox.proxy.intercept = (line) => (/ CREATE /.test(line) ? { drop: "before" } : undefined);
  await receive([phishingMail(1)]);
  expect(await mailbox.statuses()).toEqual(["open"]);
  mailbox.proxy.intercept = undefined;
  await eventually(async () => (await mailbox.statuses())[0] === "quarantined");
  expect(await mailbox.log()).toHaveLength(1);
});

test("the preview counts the last 30 days, names false alarms, and moves nothing", async () => {
  const old = { bytes: phishingMail(1), receivedAt: Date.now() - 31 * DAY };
  const { admin, mailbox, address } = await guard([old, phishingMail(2), phishingMail(3), honestMail(1)]);
  await mailbox.act("safe", (await mailbox.threats())[1]);
  const preview = await admin.get(`${address}/preview?level=medium`);
  expect(preview).toMatchObject({ days: 30, scannedEmails: 3, wouldMove: 2, markedSafe: 1 });
  expect(preview.examples).toHaveLength(2);
  expect(await mailbox.statuses()).toEqual(["open", "safe", "open"]);
});

test("a sudden flood pauses the policy once, and resuming leaves the flood alone", async () => {
  const history = Array.from({ length: 20 }, (_, n) => ({ bytes: honestMail(n), receivedAt: Date.now() - 2 * DAY }));
  const { server, admin, mailbox, address, setLevel, receive } = await guard(history);
  const pauses = [];
  server.app.core.events.on("policy.paused", ({ reason }) => pauses.push(reason));
  const quarantined = async () => (await mailbox.statuses()).filter((status) => status === "quarantined").length;
  await setLevel("medium");
  await receive(Array.from({ length: 40 }, (_, n) => phishingMail(n)));
  const moved = await quarantined();
  await receive([phishingMail(40)]);
  expect(moved).toBeLessThanOrEqual(25);
  expect(pauses).toEqual([(await admin.get(address)).paused.reason]);

  expect((await setLevel("medium")).paused).toBeNull();
  await receive([phishingMail(41)]);
  expect(await quarantined()).toBe(moved + 1);
});

test("the brake goes by what is usual for the mailbox, and lets a small wave through", () => {
  const brakes = (matching, total, usual) =>
    reasonToBrake({ matching, total }, { matching: usual, total: 100 }) !== undefined;
  expect([brakes(30, 40, 2), brakes(30, 40, 70), brakes(30, 200, 2), brakes(10, 10, 0)]).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test("a policy needs a real mailbox, a known level and its owner", async () => {
  const { server, admin, address } = await guard([]);
  const sample = await admin.post("/api/email-accounts/sample");
  const put = async (client, path, quarantineLevel) => (await client.request("PUT", path, { quarantineLevel })).status;
  expect(await put(admin, `/api/email-accounts/${sample.id}/policy`, "high")).toBe(409);
  expect(await put(admin, address, "all")).toBe(400);
  expect(await put(await server.user("other@home.example", "member"), address, "high")).toBe(404);
});
