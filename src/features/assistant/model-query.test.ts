import { afterAll, expect, test } from "bun:test";
import { LlmDouble } from "../../testing/llm-double";
import { startServer } from "../../testing/server";

const model = new LlmDouble();
const server = await startServer({ ...model.settings("ollama"), "scan.watch": false });
const user = await server.user();
await user.scan(await user.post("/api/email-accounts/sample"));
const spam = (await user.threats("type=spam")).length;
afterAll(async () => {
  await server.stop();
  model.stop();
});

/** The model answers with `query` when it is given a schema, and otherwise with `wording`. */
function ask(message, query, wording, more = {}) {
  model.calls = [];
  model.answer = ({ format }) => (format ? JSON.stringify(query) : wording);
  return user.post("/api/chat/aria", { message, ...more });
}

const GERMAN = "Wie viel Werbemüll habe ich bekommen?";
const SPAM = { wants: "threats", types: ["spam"] };

test("the model fills in the query and words the result, under which stand the conditions and their link", async () => {
  const { response, source } = await ask(GERMAN, SPAM, `Es sind ${spam}.`);
  expect(source).toBe("llm");
  expect(response).toStartWith(`Es sind ${spam}.\n\nYou have **${spam} spam threats**`);
  expect(response).toContain("(/threats?type=spam)");
  expect(JSON.stringify(model.calls[0])).not.toContain("<data>");
  expect(model.calls[1].messages[0].content).toContain(`${spam} spam threats`);
});

test("wording with a figure of the model's own is not shown", async () => {
  const reply = await ask(GERMAN, SPAM, "Es sind 4711.");
  expect(reply).toMatchObject({ source: "built-in", notice: expect.stringContaining("figure") });
  expect(reply.response).toStartWith(`You have **${spam} spam threats**`);
});

test("a condition that the model repeats counts once", async () => {
  const { response } = await ask(GERMAN, { ...SPAM, types: ["spam", "spam"] }, "Einige.");
  expect(response).toContain(`**${spam} spam threats**`);
});

test("a field that the model leaves empty is no condition, so “it” stays the message on screen", async () => {
  const { id } = (await user.get("/api/messages?q=larkfield")).find(({ threatId }) => threatId === null);
  const query = { wants: "message", facts: ["delete"], mailbox: "" };
  const reply = await ask("Soll ich sie löschen?", query, "Ja.", { topic: { messageId: id } });
  expect(reply).toMatchObject({ topic: { messageId: id }, proposals: [] });
});

test.each([[{ wants: "everything" }], ["Gladly!"], [{ wants: "unknown" }]])(
  "the query %j gives way to ARIA's own reading",
  async (query) => {
    expect((await ask("how much spam?", query, "Some.")).response).toContain(`**${spam} spam threats**`);
  },
);

test.each([
  [{ periods: ["around the equinox"] }, "which dates"],
  [{ mailbox: "nobody" }, "which mailbox"],
])("the condition %j, which cannot be applied, is not dropped", async (condition, admission) => {
  expect((await ask(GERMAN, { ...SPAM, ...condition }, "Hm.")).response).toContain(admission);
});
