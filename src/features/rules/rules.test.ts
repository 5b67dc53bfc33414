import { expect, test } from "bun:test";
import { DRAFT_AUTHSERV_ID } from "../../adapters/sample/compose-message";
import { RuleDraft } from "../../contracts/rules";
import { eicarFile } from "../../testing/files";
import { honestMail, phishingMail } from "../../testing/mail";
import { useMailWorld } from "../../testing/mail-world";
import { startServer } from "../../testing/server";
import { normalised } from "./value";

const world = useMailWorld();

async function setUp(...mail) {
  const server = await world.track(startServer({ "scan.watch": false }));
  const client = await server.user();
  const address = world.newAddress();
  const account = await client.connect(world.dovecot, address);
  server.app.core.accounts.update(account.id, { authservIds: [DRAFT_AUTHSERV_ID] });
  const receive = (...more) => world.dovecot.deliver(address, more) && client.scan(account);
  await receive(...mail);
  const flagged = async () => {
    await server.app.core.reviews.finished();
    return (await client.threats()).map(({ emailSubject }) => Number(emailSubject.match(/\d+/))).sort();
  };
  const add = (action, field, value, more) => client.post("/api/rules", { action, field, value, ...more });
  return { server, client, receive, flagged, add };
}

const storedValue = (field, value) => normalised(RuleDraft.parse({ action: "block", field, value })).value;

test.each([
  ["address", " Maria Keller <Maria@Kellerbau.example> ", "maria@kellerbau.example"],
  ["domain", "@Shop.Example", "shop.example"],
  ["domain", "*.shop.example.", "shop.example"],
  ["domain", "*@shop.example", "shop.example"],
  ["link_domain", "https://www.bücher.example/a?b=c@d", "xn--bcher-kva.example"],
])("a typed %s %s is understood", (field, typed, stored) => expect(storedValue(field, typed)).toBe(stored));

test.each([
  ["address", "shop.example", /domain rule/],
  ["domain", "ann@gmail.com", /is an address/],
  ["domain", "a.example, b.example", /not one domain/],
  ["subject", "!!!", /needs a word/],
])("a typed %s %s is refused with the reason", (field, typed, reason) => {
  expect(() => storedValue(field, typed)).toThrow(reason);
});

test.each([
  ["address", "maria@mail.shop.example"],
  ["domain", "shop.example"],
  ["link_domain", "offers.example"],
  ["subject", "SOLDES ete"],
])("a block by %s flags what its preview showed, then new mail, until it is deleted", async (field, value) => {
  const offer = (number, shop, offers, subject) =>
    honestMail(number, {
      from: `Maria Keller <maria@${shop}>`,
      subject: `${subject} ${number}`,
      isReply: true,
      text: `Hi Alex, the minutes of our meeting are at https://${offers}/minutes as agreed.\n\nMaria\n\n> Where are the minutes?`,
    });
  const match = (number) => offer(number, "mail.shop.example", "go.offers.example", "Soldes été");
  const { client, receive, flagged, add } = await setUp(
    match(1),
    offer(2, "workshop.example", "myoffers.example", "Soldes eternelles"),
  );
  expect(await flagged()).toEqual([]);
  const preview = await client.post("/api/rules/preview", { action: "block", field, value });
  expect(preview).toMatchObject({ searchedCount: 2, matchCount: 1, examples: [{ emailSubject: "Soldes été 1" }] });

  const rule = await add("block", field, value, { level: "high" });
  await receive(match(3));
  expect(await flagged()).toEqual([1, 3]);
  expect(await client.threats("level=high")).toHaveLength(2);
  await client.call("DELETE", `/api/rules/${rule.id}`);
  expect(await flagged()).toEqual([]);
});

test("an allow rule holds for authenticated mail unless the user says otherwise, and never for malware", async () => {
  const malware = phishingMail(3, { authentication: "pass", attachments: [{ name: "a.com", content: eicarFile() }] });
  const { client, flagged, add } = await setUp(phishingMail(1, { authentication: "pass" }), phishingMail(2), malware);
  const draft = { action: "allow", field: "domain", value: "paypa1-secure.test" };
  expect(await client.post("/api/rules/preview", draft)).toMatchObject({ matchCount: 2, unauthenticatedCount: 1 });
  const rule = await client.post("/api/rules", draft);
  expect(await flagged()).toEqual([2, 3]);

  await client.call("DELETE", `/api/rules/${rule.id}`);
  await add("allow", "domain", draft.value, { allowsUnauthenticated: true });
  expect(await flagged()).toEqual([3]);
});

test("an allowed address is an exception to its blocked domain, but not to a blocked subject", async () => {
  const { flagged, add } = await setUp(honestMail(1), honestMail(2, { from: "ads@kellerbau.example" }), honestMail(3));
  await add("block", "domain", "kellerbau.example");
  await add("allow", "address", "maria@kellerbau.example");
  await add("block", "subject", "meeting 3");
  expect(await flagged()).toEqual([2, 3]);
});

test("rules are each user's own, and none is stored twice", async () => {
  const { server, client, flagged, add } = await setUp(honestMail(1));
  const other = await server.user("bo@home.example");
  const draft = { action: "block", field: "domain", value: "kellerbau.example" };
  const rule = await other.post("/api/rules", draft);
  expect(await flagged()).toEqual([]);
  expect(await client.get("/api/rules")).toEqual([]);
  expect((await other.post("/api/rules/preview", draft)).searchedCount).toBe(0);
  expect((await client.request("DELETE", `/api/rules/${rule.id}`)).status).toBe(404);

  await add("block", "domain", draft.value);
  await expect(add("allow", "domain", "@KELLERBAU.example")).rejects.toThrow(/409.*already blocks/);
});

test("a restart finishes applying a rule", async () => {
  const { server, flagged, add } = await setUp(honestMail(1));
  await server.app.core.reviews.stop();
  expect((await add("block", "domain", "kellerbau.example")).isApplying).toBe(true);
  expect(await flagged()).toEqual([]);
  await server.halt();
  await server.start();
  expect(await flagged()).toEqual([1]);
});

const BLOCK = { action: "block", field: "domain", value: "kellerbau.example" };

test("a server-wide rule is an admin's to make, holds for every user's stored mail, and no user's rule lifts it", async () => {
  const { server, client, flagged, add } = await setUp(honestMail(1));
  const boss = await server.user("boss@home.example");
  const member = await server.user("kid@home.example", "member");
  expect((await member.request("POST", "/api/admin/rules", BLOCK)).status).toBe(403);
  expect((await boss.post("/api/admin/rules/preview", BLOCK)).searchedCount).toBe(0);
  const rule = await boss.post("/api/admin/rules", BLOCK);
  expect(await flagged()).toEqual([1]);
  expect((await client.threats())[0].signals[0].evidence).toBe(
    "A server-wide rule blocks mail from kellerbau.example.",
  );

  const allow = { action: "allow", field: "address", value: "maria@kellerbau.example" };
  expect((await client.post("/api/rules/preview", allow)).warning).toContain("server-wide rule blocks");
  await add(allow.action, allow.field, allow.value);
  expect(await flagged()).toEqual([1]);

  expect(await member.get("/api/rules")).toMatchObject([{ ...BLOCK, isServerWide: true }]);
  expect((await member.request("DELETE", `/api/rules/${rule.id}`)).status).toBe(403);
  await boss.call("DELETE", `/api/rules/${rule.id}`);
  expect(await flagged()).toEqual([]);
});

test("a user can block what a server-wide rule allows", async () => {
  const { client, flagged, add } = await setUp(honestMail(1));
  await client.post("/api/admin/rules", { action: "allow", field: "address", value: "maria@kellerbau.example" });
  await add("block", "domain", BLOCK.value);
  expect(await flagged()).toEqual([1]);
});

test("a list is imported as people save it, and each line that is left out is named", async () => {
  const { client, flagged } = await setUp(honestMail(1), honestMail(2, { from: "ann@other.example" }));
  await client.post("/api/admin/rules", { action: "allow", field: "domain", value: "friend.example" });
  const lines = ["\uFEFF# Ours", "Email", " @KellerBau.example  # pushy", '"a@b.example";*@c.example', ""];
  lines.push("Doe, Jo <Jo@d.example>", "gmail.com", "two words", "friend.example", "kellerbau.example", "");
  const submit = () => client.post("/api/admin/rules/import", { action: "block", text: lines.join("\r\n") });
  expect(await submit()).toMatchObject({
    addedCount: 4,
    skipped: [
      { line: 2, reason: expect.stringContaining("neither") },
      { line: 7, reason: expect.stringContaining("unrelated people") },
      { line: 8, reason: expect.stringContaining("not one domain") },
      { line: 9, reason: expect.stringContaining("already allows") },
    ],
  });
  expect(await flagged()).toEqual([1]);
  expect(await submit()).toMatchObject({ addedCount: 0, existingCount: 5 });
  expect((await client.get("/api/rules")).map(({ field, value }) => `${field} ${value}`)).toEqual([
    "address jo@d.example",
    "domain c.example",
    "address a@b.example",
    "domain kellerbau.example",
    "domain friend.example",
  ]);
});

test("a list that would pass the limit adds nothing", async () => {
  const { client } = await setUp();
  const list = { action: "block", text: Array.from({ length: 1001 }, (_, n) => `shop${n}.example`).join("\n") };
  await expect(client.post("/api/rules/import", list)).rejects.toThrow(/409.*limit of 1000/);
  expect(await client.get("/api/rules")).toEqual([]);
  expect((await client.post("/api/admin/rules/import", list)).addedCount).toBe(1001);
});

test("a declared rule takes over its twin, is changed only in the file, and is paused when taken out", async () => {
  const { server, client, flagged } = await setUp(honestMail(1));
  const { id } = await client.post("/api/admin/rules", BLOCK);
  const entry = '[[rules]]\naction = "Block"\nfield = "domain"\nvalue = "@KellerBau.example"\nlevel = "high"\n';
  for (const _ of ["first", "again"]) await server.restartWith(entry);
  expect(await flagged()).toEqual([1]);
  expect(await client.threats("level=high")).toHaveLength(1);
  expect(await client.get("/api/rules")).toMatchObject([{ id, declaration: "declared" }]);
  await expect(client.call("DELETE", `/api/rules/${id}`)).rejects.toThrow(/409.*config file/);

  for (const slip of [
    ["high", "hihg"],
    ["value", "vaule"],
    ['"domain"', '"address"'],
  ]) {
    await server.restartWith(entry.replace(...slip));
    expect(await client.get("/api/admin/config/faults")).not.toEqual([]);
    expect(await flagged()).toEqual([1]);
  }
  await server.restartWith(entry.replace("KellerBau", "other").replace("high", "hihg"));
  expect(await flagged()).toEqual([]);
  expect(await client.get("/api/rules")).toMatchObject([{ id, declaration: "withdrawn" }]);
  await server.restartWith(entry);
  expect(await flagged()).toEqual([1]);
});
