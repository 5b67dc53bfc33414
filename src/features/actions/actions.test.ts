import { expect, test } from "bun:test";
import { QUARANTINE_NAME as QUARANTINE } from "../../mailbox/folders";
import { useGuardedWorld } from "../../testing/guarded-world";
import { phishingMail } from "../../testing/mail";

const world = useGuardedWorld();
const bulk = (action, threatIds) => world.admin.post("/api/threats/bulk", { action, threatIds });

test.each([
  [
    "the folder marked as Trash, whatever its name",
    { folders: { "[Gmail]/Papierkorb": "\\Trash" } },
    "[Gmail]/Papierkorb",
  ],
  ["a new Trash, under the server's prefix", { folders: {}, inboxPrefix: true }, "INBOX.Trash"],
])("delete moves mail to %s", async (_name, options, trash) => {
  const { mailbox, threat } = await world.guard([phishingMail(1)], options);
  await mailbox.act("quarantine", threat);
  await mailbox.act("delete", threat);
  expect(await mailbox.foldersOf(threat)).toEqual([trash]);
  await mailbox.act("restore", threat);
  expect(await mailbox.foldersOf(threat)).toEqual(["INBOX"]);
});

test("where folders are labels, one quarantined message gets all of its labels back", async () => {
  const bytes = phishingMail(1);
  const { mailbox, threat } = await world.guard([bytes, { bytes, folder: "Work" }]);
  await mailbox.act("quarantine", threat);
  // Dovecot is made to look like Gmail, which keeps one message for the two.
  await mailbox.inOtherClient(QUARANTINE, (client) => client.messageDelete("2"));
  mailbox.proxy.intercept = (line) =>
    / NAMESPACE$/.test(line)
      ? { answer: "NO [CAPABILITY IMAP4rev1 MOVE UIDPLUS SPECIAL-USE X-GM-EXT-1] No namespaces" }
      : { replace: line.replace(" X-GM-MSGID", "") };
  mailbox.proxy.dropConnections();
  await mailbox.act("restore", threat);
  expect(await mailbox.foldersOf(threat)).toEqual(["INBOX", "Work"]);
});

test("a message marked safe is restored and never flagged again, and Undo takes both back", async () => {
  const { mailbox, threat } = await world.guard([phishingMail(1)]);
  const quarantined = await mailbox.act("quarantine", threat);
  const released = await mailbox.act("safe", threat);
  await world.admin.scan(mailbox.account);
  expect([await mailbox.statuses(), await mailbox.foldersOf(threat)]).toEqual([["safe"], ["INBOX"]]);

  expect((await mailbox.undo(quarantined.body.actionId)).body.message).toContain("later action");
  await mailbox.undo(released.body.actionId);
  expect([await mailbox.statuses(), await mailbox.foldersOf(threat)]).toEqual([["quarantined"], [QUARANTINE]]);
  expect((await mailbox.undo(released.body.actionId)).body.message).toContain("already been undone");
  await mailbox.undo(quarantined.body.actionId);
  await world.admin.scan(mailbox.account);
  expect([await mailbox.statuses(), await mailbox.foldersOf(threat)]).toEqual([["open"], ["INBOX"]]);
});

test("with the mailbox down, a move fails and stays undone, while marking safe still works", async () => {
  const { mailbox, threat } = await world.guard([phishingMail(1)]);
  mailbox.proxy.intercept = () => ({ drop: "before" });
  expect(await mailbox.act("delete", threat)).toMatchObject({
    status: 503,
    body: { message: expect.stringContaining("Nothing was moved") },
  });
  expect((await mailbox.act("safe", threat)).body.status).toBe("safe");
  expect((await mailbox.log()).map(({ state }) => state)).toEqual(["done", "failed"]);
});

test("a message that the server will not hand over is not moved unidentified", async () => {
  const { mailbox, threat } = await world.guard([phishingMail(1)]);
  mailbox.proxy.intercept = (line) => (/UID FETCH/.test(line) ? { answer: "NO Not now" } : undefined);
  expect((await mailbox.act("delete", threat)).status).toBe(409);
  expect([await mailbox.statuses(), await mailbox.foldersOf(threat)]).toEqual([["open"], ["INBOX"]]);
});

test("a bulk action takes one move and no new connection, reports what failed, and is undone as one", async () => {
  const { mailbox, threats, snapshot } = await world.guard(Array.from({ length: 40 }, (_, n) => phishingMail(n)));
  await mailbox.inOtherClient("INBOX", (client) => client.messageDelete("1"));
  const connections = mailbox.proxy.totalConnections();
  const sent = [];
  mailbox.proxy.intercept = (line) => void sent.push(line);
  const result = await bulk("quarantine", [...threats.map(({ id }) => id), threats[1].id, 999_999]);
  expect(result.doneCount).toBe(39);
  expect(result.failures.map(({ threatId }) => threatId)).toEqual([threats[0].id, 999_999]);
  expect([mailbox.proxy.totalConnections() - connections, sent.filter((line) => /MOVE/.test(line)).length]).toEqual([
    0, 1,
  ]);

  expect(await world.admin.post("/api/actions/undo", { actionIds: result.actionIds })).toEqual({
    undoneCount: 39,
    failures: [],
  });
  const threatIds = threats.slice(1, 4).map(({ id }) => id);
  expect((await world.admin.post("/api/threats/bulk-delete", { threatIds })).deletedCount).toBe(3);
  const { INBOX, Trash } = await snapshot();
  expect([INBOX.length, Trash.length]).toEqual([36, 3]);
});

test("a double click moves a message once", async () => {
  const { mailbox, threat } = await world.guard([phishingMail(1)]);
  const replies = await Promise.all([mailbox.act("delete", threat), mailbox.act("delete", threat)]);
  expect(replies.map(({ status }) => status)).toEqual([200, 200]);
  expect([await mailbox.foldersOf(threat), (await mailbox.log()).length]).toEqual([["Trash"], 1]);
});

test("an account's whole quarantine can be put back before the account is removed", async () => {
  const { mailbox, threats, snapshot } = await world.guard([
    phishingMail(1),
    { bytes: phishingMail(2), folder: "Work" },
  ]);
  await bulk(
    "quarantine",
    threats.map(({ id }) => id),
  );
  const address = `/api/email-accounts/${mailbox.account.id}`;
  expect(await world.admin.post(`${address}/restore-quarantine`)).toMatchObject({ doneCount: 2, failures: [] });
  await world.admin.call("DELETE", address);
  const { INBOX, Work } = await snapshot();
  expect([INBOX.length, Work.length, await mailbox.log()]).toEqual([1, 1, []]);
});

test("a threat in the sample is closed, and reopened, with no mailbox behind it", async () => {
  const sample = await world.admin.post("/api/email-accounts/sample");
  await world.admin.scan(sample);
  const [threat] = await world.admin.threats(`accountId=${sample.id}`);
  const deleted = await world.admin.call("DELETE", `/api/threats/${threat.id}`);
  expect(deleted).toMatchObject({ status: "deleted", message: expect.stringContaining("nothing was moved") });
  await world.admin.post(`/api/actions/${deleted.actionId}/undo`);
  expect((await world.admin.get(`/api/threats/${threat.id}`)).status).toBe("open");
});

test("another user can neither act, undo nor read the log", async () => {
  const { mailbox, threat } = await world.guard([phishingMail(1)]);
  const { body } = await mailbox.act("quarantine", threat);
  const other = await world.server.user("other@home.example", "member");
  for (const path of [
    `threats/${threat.id}/restore`,
    `actions/${body.actionId}/undo`,
    `email-accounts/${mailbox.account.id}/restore-quarantine`,
  ]) {
    expect((await other.request("POST", `/api/${path}`)).status).toBe(404);
  }
  expect((await other.post("/api/threats/bulk-delete", { threatIds: [threat.id] })).deletedCount).toBe(0);
  expect([await other.get("/api/actions"), await mailbox.foldersOf(threat)]).toEqual([[], [QUARANTINE]]);
});
