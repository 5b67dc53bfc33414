import { expect, test } from "bun:test";
import { QUARANTINE_NAME as QUARANTINE } from "../../mailbox/folders";
import { threats as threatTable } from "../../platform/database/schema/threats";
import { unrelatedPhishing } from "../../testing/guarded-mailbox";
import { useGuardedWorld } from "../../testing/guarded-world";

const world = useGuardedWorld();
const bulk = (body) => world.admin.request("POST", "/api/threats/bulk", body);
const undo = (body) => world.admin.request("POST", "/api/actions/undo", body);
const log = (query = "") => world.admin.get(`/api/actions?group=batch&${query}`);

test("a bulk action over two mailboxes is one row in the log, and one Undo puts it all back", async () => {
  const first = await world.guard([1, 2].map(unrelatedPhishing));
  const second = await world.guard([3].map(unrelatedPhishing));
  const threatIds = [...first.threats, ...second.threats].map(({ id }) => id);
  const { batchId } = (await bulk({ action: "quarantine", threatIds })).body;
  expect(await second.mailbox.foldersOf(second.threat)).toEqual([QUARANTINE]);

  const batch = { messageCount: 3, accountCount: 2, kinds: ["quarantine"], states: { done: 3 } };
  expect(await log(`accountId=${first.mailbox.account.id}`)).toMatchObject([{ batchId, batch, canUndo: true }]);
  expect((await log()).filter((row) => row.batchId === batchId)).toHaveLength(1);
  expect(await log(`batchId=${batchId}`)).toMatchObject(threatIds.map(() => ({ batch: null })));

  expect((await undo({ batchId })).body).toEqual({ undoneCount: 3, failures: [] });
  expect([await first.mailbox.statuses(), await second.mailbox.foldersOf(second.threat)]).toEqual([
    ["open", "open"],
    ["INBOX"],
  ]);
  expect(await log(`accountId=${first.mailbox.account.id}`)).toMatchObject([{ state: "undone", canUndo: false }]);
  expect((await undo({ batchId })).status).toBe(409);
});

test("a script of 1.0.0 finds each action of a bulk action in the log, and undoes them by their ids", async () => {
  const { mailbox, threats } = await world.guard([1, 2, 3].map(unrelatedPhishing));
  const { actionIds } = (await bulk({ action: "quarantine", threatIds: threats.map(({ id }) => id) })).body;
  const { body, headers } = await world.admin.request("GET", `/api/actions?accountId=${mailbox.account.id}`);
  expect([body.map(({ id }) => id), headers.get("x-total-count")]).toEqual([actionIds.toReversed(), "3"]);
  await undo({ actionIds: body.map(({ id }) => id) });
  expect(await mailbox.statuses()).toEqual(["open", "open", "open"]);
});

test("Undo of a bulk action spares a message that was acted on since, and skips one undone alone", async () => {
  const { mailbox, threats } = await world.guard([1, 2, 3].map(unrelatedPhishing));
  const { batchId, actionIds } = (await bulk({ action: "quarantine", threatIds: threats.map(({ id }) => id) })).body;
  await mailbox.act("delete", threats[0]);
  await mailbox.undo(actionIds[1]);
  expect((await undo({ batchId })).body).toEqual({
    undoneCount: 1,
    failures: [{ actionId: actionIds[0], message: expect.stringContaining("later action") }],
  });
  expect(await mailbox.statuses()).toEqual(["deleted", "open", "open"]);
  expect((await log(`accountId=${mailbox.account.id}`))[1]).toMatchObject({
    canUndo: false,
    batch: { states: { done: 1, undone: 2 } },
  });
});

test("a filter reaches what the list shows, but nothing marked as safe or found since", async () => {
  const { mailbox, threats } = await world.guard([1, 2, 3].map(unrelatedPhishing));
  await mailbox.act("safe", threats[0]);
  const filter = { accountId: mailbox.account.id, status: "all", lastId: threats[1].id };
  expect((await bulk({ action: "quarantine", filter })).body).toMatchObject({ doneCount: 1, failures: [] });
  expect(await mailbox.statuses()).toEqual(["safe", "quarantined", "open"]);
});

test("a filter does nothing once an older threat has joined those that the user saw counted", async () => {
  const { mailbox, threats } = await world.guard([1, 2, 3].map(unrelatedPhishing));
  await mailbox.act("quarantine", threats[0]);
  const filter = { accountId: mailbox.account.id, status: "open", lastId: threats[2].id };
  await mailbox.act("restore", threats[0]);
  expect(await bulk({ action: "delete", filter, expectedCount: 2 })).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining("3 threats, not 2") },
  });
  expect(await mailbox.statuses()).toEqual(["open", "open", "open"]);
  expect((await bulk({ action: "delete", filter, expectedCount: 3 })).body.doneCount).toBe(3);
});

test("a filter reaches past 1,000 threats, or only the page that it names", async () => {
  const { mailbox } = await world.guard([]);
  const accountId = mailbox.account.id;
  const breach = { userId: 1, accountId, status: "open", level: "high", type: "dark_web_exposure", score: 1 };
  const texts = { senderEmail: "", senderName: "", subject: "", description: "", signals: [], advice: [] };
  const rows = Array.from({ length: 1003 }, (_, time) => ({ ...breach, ...texts, receivedAt: time, createdAt: time }));
  const [, second] = world.server.app.core.db.insert(threatTable).values(rows).returning().all();

  await bulk({ action: "delete", filter: { accountId, sort: "oldest", offset: 1, limit: 1 } });
  expect(await world.admin.threats(`accountId=${accountId}&status=deleted`)).toMatchObject([{ id: second.id }]);
  const { batchId, doneCount } = (await bulk({ action: "delete", filter: { accountId } })).body;
  expect([doneCount, (await undo({ batchId })).body]).toEqual([1002, { undoneCount: 1002, failures: [] }]);
});

test.each([
  [{ filter: { levle: "low" } }, "levle"],
  [{ filter: { until: "yesterday" } }, "must be a date"],
  [{ filter: {}, threatIds: [1] }, "either threatIds or filter"],
  [{}, "either threatIds or filter"],
])("a bulk action with %j is refused", async (body, reason) => {
  expect(await bulk({ action: "delete", ...body })).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining(reason) },
  });
});

test("the log is filtered by kind, actor, state and words", async () => {
  const { mailbox, threats } = await world.guard([1, 2, 3].map(unrelatedPhishing));
  await bulk({ action: "quarantine", threatIds: [threats[0].id, threats[1].id] });
  await mailbox.undo((await mailbox.act("safe", threats[2])).body.actionId);
  const kinds = async (query) => (await log(`accountId=${mailbox.account.id}&${query}`)).map(({ kind }) => kind);
  expect(await kinds("actor=user")).toEqual(["safe", "quarantine"]);
  expect(await kinds("actor=policy")).toEqual([]);
  expect(await kinds("kind=quarantine")).toEqual(["quarantine"]);
  expect(await kinds("state=undone")).toEqual(["safe"]);
  expect(await log(`accountId=${mailbox.account.id}&q=${threats[0].senderEmail}`)).toMatchObject([
    { threatId: threats[0].id, batch: null },
  ]);
});

test("another user can neither see nor undo a bulk action, and their filter reaches none of it", async () => {
  const { mailbox, threats } = await world.guard([1, 2].map(unrelatedPhishing));
  const { batchId } = (await bulk({ action: "quarantine", threatIds: threats.map(({ id }) => id) })).body;
  const other = await world.server.user("other@home.example", "member");
  expect(await other.get(`/api/actions?batchId=${batchId}`)).toEqual([]);
  expect((await other.request("POST", "/api/actions/undo", { batchId })).status).toBe(404);
  expect((await other.post("/api/threats/bulk", { action: "restore", filter: {} })).doneCount).toBe(0);
  expect(await mailbox.statuses()).toEqual(["quarantined", "quarantined"]);
});
