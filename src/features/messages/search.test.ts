import { expect, test } from "bun:test";
import { eq } from "drizzle-orm";
import * as fc from "fast-check";
import { DAY } from "../../platform/clock";
import { messages } from "../../platform/database/schema/mail";
import { eventually } from "../../testing/eventually";
import { useGuardedWorld } from "../../testing/guarded-world";
import { honestMail, missedPhish, phishingMail } from "../../testing/mail";

const world = useGuardedWorld();
const find = (query, client = world.admin) => client.get(`/api/messages?${new URLSearchParams(query)}`);
const subjects = async (query) => (await find(query)).map(({ subject }) => subject);

test("clean mail is found by sender, subject, link and attachment, however it is spelt", async () => {
  const titles = ["𝐑é𝐬𝐮𝐦é of Zoë", "Вank nеws", "Große Straße", "Важное письмо", "請求書のお知らせ", "Photos"];
  await world.guard([
    ...titles.slice(0, 5).map((subject, index) => honestMail(index, { subject })),
    honestMail(9, {
      from: "Søren Berg <soren@fjord-tours.example>",
      subject: "Photos",
      text: "They are at https://albums.xn--bcher-kva.example/summer?id=1",
      attachments: [{ name: "Übersicht_2026.txt", content: "a list" }],
    }),
  ]);
  const wanted = [
    ["resume zoe", "RÉSUMÉ", "𝗿𝗲𝘀𝘂𝗺𝗲", "resu"],
    ["bank news", "bank, news", '["bank"]'],
    ["grosse strasse", "große"],
    ["важное", "ПИСЬМО"],
    ["請求書"],
    [
      "soren@fjord-tours.example",
      "Soren Berg",
      "bücher.example",
      "https://albums.xn--bcher-kva.example/other",
      "ubersicht_2026.txt",
    ],
  ];
  for (const [index, queries] of wanted.entries())
    for (const q of queries) expect({ q, found: await subjects({ q }) }).toEqual({ q, found: [titles[index]] });
  for (const q of ["photos resume", "kitchen", "?!"]) expect(await subjects({ q })).toEqual([]);
});

test("a beginning finds every word that has it, whether they are few or hundreds", async () => {
  const numbered = (from) => Array.from({ length: 90 }, (_, at) => `ref${from + at}`).join(" ");
  await world.guard([1000, 2000, 3000].map((from) => honestMail(from, { subject: numbered(from) })));
  const counts = await Promise.all(
    ["ref", "ref2", "ref208", "ref209", "re"].map(async (q) => (await find({ q })).length),
  );
  expect(counts).toEqual([3, 1, 1, 0, 0]);
});

test("results come newest first across mailboxes, by date, mailbox and page", async () => {
  const on = (day) => ({ bytes: honestMail(day, { subject: `Day ${day}` }), receivedAt: Date.UTC(2026, 2, day, 12) });
  await world.guard([on(4), on(1)]);
  const { mailbox } = await world.guard([on(2), on(3)]);
  expect(await subjects({})).toEqual(["Day 4", "Day 3", "Day 2", "Day 1"]);
  expect(await subjects({ q: "day", limit: 2, offset: 1 })).toEqual(["Day 3", "Day 2"]);
  expect(await subjects({ since: "2026-03-02", until: "2026-03-03" })).toEqual(["Day 3", "Day 2"]);
  expect(await subjects({ since: "2026-03-02T13:00:01+01:00", until: "2026-03-04T11:59:59Z" })).toEqual(["Day 3"]);
  const { id: accountId, email: accountEmail } = mailbox.account;
  expect(await find({ accountId })).toMatchObject(Array(2).fill({ accountId, accountEmail, folders: ["INBOX"] }));
  for (const [query, cause] of [
    ["since=yesterday", "since"],
    ["since=2026-03-02&until=2026-03-01", "after the last"],
  ]) {
    const { status, body } = await world.admin.request("GET", `/api/messages?${query}`);
    expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
  }
});

test("a result says why it was flagged or was not, and can be previewed unread", async () => {
  const { threat, snapshot } = await world.guard([missedPhish("Ana"), phishingMail(1)]);
  const [missed] = await find({ q: "seating" });
  expect(missed).toMatchObject({ threatLevel: null, threatId: null, linkDomains: ["tableplanner.example"] });
  expect(missed.signals).toContainEqual(expect.objectContaining({ id: "trust.ordinary_wording", side: "for" }));
  const [caught] = await find({ q: "limited" });
  expect(caught).toMatchObject({ id: threat.storedMessageId, threatId: threat.id, threatLevel: threat.threatLevel });
  expect(caught.signals.filter(({ side }) => side === "against")).toMatchObject(threat.signals);

  const rule = await world.admin.post("/api/rules", {
    action: "allow",
    field: "subject",
    value: "limited",
    allowsUnauthenticated: true,
  });
  const [allowed] = await find({ q: "limited" });
  expect(allowed).toMatchObject({ threatLevel: null, threatId: null });
  expect(allowed.signals[0].side).toBe("against");
  expect(allowed.signals).toContainEqual(expect.objectContaining({ id: "rule.allow", side: "for" }));
  await world.admin.call("DELETE", `/api/rules/${rule.id}`);

  expect((await world.admin.get(`/api/messages/${missed.id}/preview`)).text).toContain("seating plan");
  expect((await snapshot()).INBOX.flatMap(({ flags }) => flags)).toEqual([]);
});

test("nothing that is typed is syntax, or finds another user's mail", async () => {
  const { mailbox } = await world.guard([missedPhish("Ana"), honestMail(1)]);
  const other = await world.server.user("other@home.example");
  world.dovecot.deliver("theirs@home.example", missedPhish("Ben"));
  const theirs = await other.connect(world.dovecot, "theirs@home.example");
  await other.scan(theirs);
  const [own, ...rest] = await find({}, other);
  expect([own.accountId, rest]).toEqual([theirs.id, []]);
  expect(await find({ accountId: mailbox.account.id }, other)).toEqual([]);
  expect(await other.get(`/api/messages/${own.id}/similar`)).toEqual([]);

  const [{ id }] = await find({ q: "seating" });
  expect(await other.post("/api/messages/bulk", { action: "quarantine", messageIds: [id] })).toMatchObject({
    doneCount: 0,
    failures: [{ messageId: id, message: "There is no such message." }],
  });
  const piece = fc.constantFrom(
    '"',
    " OR ",
    " NOT ",
    "NEAR(",
    ")",
    "*",
    "^",
    "terms:",
    ",",
    "[1]",
    "{}",
    "_u_1",
    "seating",
    "\0",
    "𐐀",
    " ",
  );
  const typed = fc.array(fc.oneof(piece, fc.string({ unit: "grapheme", maxLength: 3 })), { maxLength: 8 });
  const property = fc.asyncProperty(typed, async (pieces) => {
    expect((await find({ q: pieces.join("") }, other)).filter((one) => one.id !== own.id)).toEqual([]);
  });
  await fc.assert(property, { seed: 15, numRuns: 100 });
  await other.call("DELETE", `/api/email-accounts/${theirs.id}`);
});

test("the index follows a message that is read anew or removed, and keeps no word of a removed mailbox", async () => {
  const { db } = world.server.app.core;
  const { mailbox } = await world.guard([
    { bytes: honestMail(1, { subject: "Quokka" }), receivedAt: Date.now() - 3 * DAY },
    honestMail(2, { subject: "Wombat" }),
  ]);
  const [{ id }] = await find({ q: "quokka" });
  db.update(messages).set({ subject: "Numbat" }).where(eq(messages.id, id)).run();
  expect([await subjects({ q: "quokka" }), await subjects({ q: "numbat" })]).toEqual([[], ["Numbat"]]);

  const holds = (word) =>
    db.$client.query("select 1 from message_index_data where instr(block, ?)").get(Buffer.from(word));
  expect(holds("ombat")).not.toBeNull();
  await world.admin.call("DELETE", `/api/email-accounts/${mailbox.account.id}`);
  await eventually(async () => holds("ombat") === null);
  expect(db.$client.query("select count(*) from message_index").values()).toEqual([[0]]);
});

test("a search says so while older mail is still being indexed", async () => {
  await world.guard([honestMail(1)]);
  const sqlite = world.server.app.core.db.$client;
  const kept = sqlite.query("select name from pragma_table_info('messages') where name not in ('id', 'fingerprint')");
  const columns = kept.values().join();
  sqlite.run(`with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < 3000)
    insert into messages (fingerprint, ${columns}) select n, ${columns} from numbers, messages`);
  const isPartial = async () => (await world.admin.request("GET", "/api/messages")).headers.has("x-still-indexing");
  expect(await isPartial()).toBe(true);
  await eventually(async () => !(await isPartial()));
  expect(await find({ q: "meeting", offset: 2990 })).toHaveLength(11);
});
