import { expect, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DRAFT_AUTHSERV_ID } from "../../adapters/sample/compose-message";
import { QUARANTINE_NAME as QUARANTINE } from "../../mailbox/folders";
import { DAY } from "../../platform/clock";
import { startAlertReceiver } from "../../testing/alert-receiver";
import { SIGNATURE_TEXT, startClamd } from "../../testing/clamd";
import { eventually } from "../../testing/eventually";
import { GuardedMailbox } from "../../testing/guarded-mailbox";
import { honestMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";
import { TRANSITIONS } from "./transitions";

const world = useMailWorld();
const SOURCE = join(import.meta.dir, "../..");
const SPAM = { id: "test.spam", evidence: "Spam.", shift: 0, floor: "low", threatType: "spam" };
const BLOCK = { action: "block", field: "address", value: "maria@kellerbau.example" };
const ALLOW = { ...BLOCK, action: "allow" };

const linking = (host, number = 1) => honestMail(number, { text: `The tiles are here: https://${host}/tiles` });
const signalsOf = ({ signals }) => signals.map(({ id }) => id);

async function guard(mail, settings = {}) {
  const all = { "scan.watch": false, "log.level": "silent", ...settings };
  const server = await world.track(startServer(all));
  const admin = await server.user();
  const mailbox = await world.track(GuardedMailbox.connect(world.dovecot, admin, []));
  server.app.core.accounts.update(mailbox.account.id, { authservIds: [DRAFT_AUTHSERV_ID] });
  const receive = async (more) => {
    mailbox.deliver(more);
    await mailbox.sync();
  };
  await receive(mail);
  /** Returns what deletes the rule again. */
  const addRule = async (rule) => {
    const { id } = await admin.post("/api/rules", rule);
    await server.app.core.reviews.finished();
    return () => admin.call("DELETE", `/api/rules/${id}`).then(() => server.app.core.reviews.finished());
  };
  const writeList = (name, text) => {
    writeFileSync(join(server.dataDir, name), text);
    return server.app.intel.feeds.task.request();
  };
  const suspectAll = () => server.app.core.advisers.unshift(() => [SPAM]);
  return { server, settings: all, admin, mailbox, receive, addRule, writeList, suspectAll };
}

test("the manual shows the transition table as it is", () => {
  const manual = readFileSync(join(SOURCE, "../docs/actions.md"), "utf8");
  const rows = [...manual.matchAll(/^\| `(\w+)` \|[^|]+\|([^|]+)\| `(\w+)` \|$/gm)];
  const shown = rows.map(([, change, from, to]) => [change, { from: from.match(/\w+/g), to }]);
  expect(Object.fromEntries(shown)).toEqual(TRANSITIONS);
});

test("nothing but the lifecycle writes a threat", () => {
  const writes = /(insert|update|delete)\(threats\)|(update|(insert|replace) into|delete from) (\$\{)?`?threats\b/i;
  const writers = [...new Bun.Glob("**/*.ts").scanSync(SOURCE)].filter(
    (file) => !/\.test\.ts$|^testing\//.test(file) && writes.test(readFileSync(join(SOURCE, file), "utf8")),
  );
  expect(writers).toEqual(["features/threats/lifecycle.ts"]);
});

test("mail that was quarantined under a block rule is no threat once the rule is gone", async () => {
  const { admin, mailbox, addRule } = await guard([honestMail(1)]);
  const removeRule = await addRule(BLOCK);
  const [threat] = await mailbox.threats();
  await mailbox.act("quarantine", threat);
  await removeRule();
  const [held] = await mailbox.threats();
  expect(held).toMatchObject({ status: "quarantined", description: expect.stringContaining("no longer") });
  expect(signalsOf(held)).not.toContain("rule.block");
  expect((await mailbox.act("restore", threat)).body.status).toBe("cleared");
  expect([await admin.threats("status=all"), await mailbox.foldersOf(threat)]).toEqual([[], ["INBOX"]]);
});

test("nor is mail that was quarantined for being like a reported message, once the report is undone", async () => {
  const { server, admin, mailbox, receive, addRule } = await guard([honestMail(1)]);
  const removeRule = await addRule(BLOCK);
  await admin.post(`/api/threats/${(await mailbox.threats())[0].id}/report`);
  await removeRule();
  await receive([honestMail(2)]);
  const threats = await mailbox.threats();
  expect(threats).toHaveLength(2);
  for (const threat of threats) await mailbox.act("quarantine", threat);
  await mailbox.undo((await mailbox.log()).find(({ kind }) => kind === "report").id);
  await server.app.core.reviews.finished();
  for (const threat of threats) expect((await mailbox.act("restore", threat)).body.status).toBe("cleared");
  expect(await admin.threats("status=all")).toEqual([]);
});

test.each(["quarantine", "delete"])("an allow rule that comes after a %s holds on the restore", async (action) => {
  const { admin, mailbox, addRule } = await guard([honestMail(1)]);
  await addRule({ action: "block", field: "domain", value: "kellerbau.example" });
  const [threat] = await mailbox.threats();
  await mailbox.act(action, threat);
  await addRule(ALLOW);
  await mailbox.act("restore", threat);
  expect([await admin.threats("status=all"), await mailbox.foldersOf(threat)]).toEqual([[], ["INBOX"]]);
});

test("evidence follows the rules even when the score stays", async () => {
  const { mailbox, addRule } = await guard([honestMail(1)]);
  const removeRule = await addRule(BLOCK);
  const [before] = await mailbox.threats();
  await addRule({ action: "block", field: "domain", value: "kellerbau.example" });
  await removeRule();
  const [after] = await mailbox.threats();
  expect([after.id, after.aiConfidence]).toEqual([before.id, before.aiConfidence]);
  expect([before, after].map(({ signals }) => JSON.stringify(signals).includes(BLOCK.value))).toEqual([true, false]);
});

test("a threat that an allow rule cleared returns under its id, and its log keeps Undo", async () => {
  const { mailbox, addRule } = await guard([honestMail(1)]);
  await addRule({ action: "block", field: "domain", value: "kellerbau.example" });
  const [threat] = await mailbox.threats();
  await mailbox.act("quarantine", threat);
  await mailbox.act("restore", threat);
  const removeRule = await addRule(ALLOW);
  expect(await mailbox.threats()).toEqual([]);
  await removeRule();
  expect(await mailbox.threats()).toEqual([threat]);
  const [restore] = await mailbox.log();
  expect(restore).toMatchObject({ threatId: threat.id, canUndo: true });
  await mailbox.undo(restore.id);
  expect([await mailbox.statuses(), await mailbox.foldersOf(threat)]).toEqual([["quarantined"], [QUARANTINE]]);
});

/** Each gives the server's settings, and what later turns Maria's mail into a high threat or worse. */
const LATE_NEWS = {
  "a rule": async () => ({ strike: ({ addRule }) => addRule({ ...BLOCK, level: "high" }) }),
  "a feed": async () => ({
    settings: { "feeds.lists": "blocked.txt" },
    strike: ({ writeList }) => writeList("blocked.txt", "https://tiles.example/a"),
  }),
  clamd: async () => {
    const clamd = await world.track(startClamd());
    await clamd.kill();
    return { settings: { "clamav.address": clamd.address }, strike: () => clamd.start() };
  },
};

test.each(
  Object.keys(LATE_NEWS).flatMap((cause) => [
    [cause, "raises a low threat"],
    [cause, "first makes a threat"],
  ]),
)("when %s %s, recent mail is alerted and quarantined, and old mail stays", async (cause, effect) => {
  const { settings, strike } = await LATE_NEWS[cause]();
  const guarded = await guard([], settings);
  const { admin, mailbox, receive, suspectAll } = guarded;
  const receiver = await world.track(startAlertReceiver());
  await receiver.subscribe(admin, "webhook", { threatLevel: "high" });
  await mailbox.setPolicy("high");
  const wasLow = effect.includes("low");
  if (wasLow) suspectAll();
  const draft = {
    text: "The tiles are here: https://tiles.example/a",
    attachments: [{ name: "figures.txt", type: "text/plain", content: SIGNATURE_TEXT }],
  };
  await receive([
    honestMail(1, draft),
    { bytes: honestMail(2, draft), folder: "Work", receivedAt: Date.now() - 5 * DAY },
  ]);
  expect([await mailbox.statuses(), receiver.received]).toEqual([wasLow ? ["open", "open"] : [], []]);

  await strike(guarded);
  const [held] = await eventually(async () => {
    const quarantined = await admin.threats("status=quarantined");
    return quarantined.length > 0 && (await mailbox.threats()).length === 2 && quarantined;
  });
  const { json } = await eventually(() => receiver.received.find(({ json }) => json.event === "threats.new"));
  expect([held.emailSubject, json.threats.map(({ id }) => id)]).toEqual(["Notes from meeting 1", [held.id]]);
  expect(await mailbox.foldersOf({ emailSubject: "Notes from meeting 2" })).toEqual(["Work"]);
});

test.each([
  ["one of two lists", "kept.txt", ["Notes from meeting 2"]],
  ["the last list", undefined, []],
])("when %s is removed from the config, its threats are judged again", async (_name, remaining, subjects) => {
  const mail = [{ bytes: linking("dropped.example"), receivedAt: Date.now() - 90 * DAY }, linking("kept.example", 2)];
  const { server, settings, admin, writeList } = await guard(mail, { "feeds.lists": "dropped.txt,kept.txt" });
  await writeList("dropped.txt", "dropped.example");
  await writeList("kept.txt", "kept.example");
  expect(await admin.threats()).toHaveLength(2);
  await server.halt();
  if (remaining) settings["feeds.lists"] = remaining;
  else delete settings["feeds.lists"];
  await server.start();
  expect((await admin.threats("status=all")).map(({ emailSubject }) => emailSubject)).toEqual(subjects);
});
