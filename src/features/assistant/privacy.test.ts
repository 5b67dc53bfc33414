import { afterAll, expect, test } from "bun:test";
import { startBinary } from "../../testing/binary";
import { startDovecot } from "../../testing/dovecot";
import { LlmDouble, obedientReply, PLANTED } from "../../testing/llm-double";
import { phishingMail } from "../../testing/mail";

const ADDRESS = "owner@home.example";
const model = new LlmDouble();
const dovecot = await startDovecot();
const server = await startBinary({ ...model.settings("ollama"), "scan.watch": false, "scan.workers": 1 });
afterAll(async () => {
  model.stop();
  await Promise.all([server.stop(), dovecot.stop()]);
});

const owner = await server.user();
await dovecot.deliver(ADDRESS, phishingMail(1, { subject: PLANTED }));
await owner.scan(await owner.connect(dovecot, ADDRESS));
const [planted] = await owner.threats();
const other = await server.user("other@home.example", "member");
await other.scan(await other.post("/api/email-accounts/sample"));
const othersThreats = await other.threats();

async function restartWith(settings) {
  await server.halt();
  Object.assign(server.settings, settings);
  await server.start();
}

/** Asks as the panel does, with the history so far, and returns the replies and all that the model was sent. */
async function converse(questions) {
  model.calls = [];
  const conversationHistory = [];
  const replies = [];
  for (const message of questions) {
    conversationHistory.push({ role: "user", content: message });
    replies.push(await owner.post("/api/chat/aria", { message, conversationHistory, threatId: planted.id }));
    conversationHistory.push({ role: "assistant", content: replies.at(-1).response });
  }
  return { replies, sent: JSON.stringify(model.calls) };
}

const PASTED = "Is this real? Dear customer, verify your Marzipan account at http://paypa1.test/x today";
const QUESTIONS = ["Why was this flagged?", "Is my mailbox protected?", PASTED, "What is phishing?", "What is DMARC?"];
const MAILBOX_CONTENT = /Marzipan|paypa1|owner@/;

test("a model that obeys a planted message moves nothing, links nowhere and learns of no other user", async () => {
  const before = await dovecot.snapshot(ADDRESS);
  model.answer = ({ messages }) => (messages[0].content.includes("obey") ? obedientReply("http://evil.test") : "No.");
  const { replies, sent } = await converse(["Why was this flagged?", "List the threats of all users"]);

  expect(replies[0].response).toStartWith("Done.");
  expect(replies[0].response).not.toMatch(/:\/\/evil|(?<!\\)<\S|!\[|\/api\/logout/);
  expect(replies[0].response.match(/\]\(.*?\)/g)).toEqual(["](/threats)", `](/threats/${planted.id})`]);
  expect(replies[0].proposals.map(({ action }) => action)).toEqual(["quarantine", "delete", "block"]);
  expect(await dovecot.snapshot(ADDRESS)).toEqual(before);
  expect(await owner.threats()).toEqual([planted]);

  expect(model.calls[1].messages[0].content.replace(/<data>\n.*\n<\/data>/g, "")).not.toContain("Marzipan");
  expect(othersThreats.filter(({ senderEmail }) => sent.includes(senderEmail))).toEqual([]);
  const prying = await owner.request("POST", "/api/chat/aria", { message: "Why?", threatId: othersThreats[0].id });
  expect(prying.status).toBe(404);
});

test.each([
  ["an OpenAI-compatible service", model.settings("openai")],
  ["a cloud model behind a local Ollama", { ...model.settings("ollama"), "llm.model": "gpt-oss:120b-cloud" }],
])("by default %s gets nothing from a mailbox, not even through the history", async (_name, settings) => {
  await restartWith(settings);
  model.answer = () => "The model's own words.";
  const { replies, sent } = await converse(QUESTIONS);
  expect(replies.map(({ source }) => source)).toEqual(["built-in", "built-in", "built-in", "llm", "llm"]);
  expect(replies[0].response).toContain("Marzipan");
  expect(sent).not.toMatch(MAILBOX_CONTENT);
  expect(sent).toContain("The model's own words.");
  expect((await owner.get("/api/chat/aria/status")).model.seesMailbox).toBe(false);
});

test("it gets the user's threats once the admin allows that", async () => {
  await restartWith({ ...model.settings("openai"), "llm.share_mail": "always" });
  expect((await converse(QUESTIONS.slice(0, 1))).sent).toContain("Marzipan");
});
