import { afterAll, describe, expect, test } from "bun:test";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import type { ChatReply } from "../../contracts/assistant";
import { QUESTIONS } from "../../testing/assistant-questions";
import { phishingMail } from "../../testing/mail";
import { startServer } from "../../testing/server";
import { temporaryFolder } from "../../testing/settings";
import { Manual } from "./manual/manual";
import { PHRASINGS } from "./manual/phrasings";
import { MISHAPS } from "./query/mishaps";

const server = await startServer({ "scan.watch": false });
const user = await server.user();
await user.scan(await user.post("/api/email-accounts/sample"));
const truth = { stats: await user.get("/api/dashboard/stats"), threats: await user.threats() };
const ask = (message, more = {}, client = user) => client.post("/api/chat/aria", { message, ...more });
afterAll(() => server.stop());

/** Asks as a 1.0.0 client does, with the history alone, and returns the last reply. */
async function converse(questions, more = {}) {
  const conversationHistory = [];
  let reply: ChatReply;
  for (const content of questions) {
    reply = await ask(content, { conversationHistory, ...more });
    conversationHistory.push({ role: "user", content }, { role: "assistant", content: reply.response });
  }
  return reply;
}
const threatOf = (word) => truth.threats.find((one) => `${one.senderName} ${one.emailSubject}`.includes(word));

test.each(QUESTIONS)("%s", async (conversation, expected) => {
  const { response } = await converse(conversation.split(" > "));
  expect(response).toMatch(expected instanceof Function ? expected(truth) : expected);
});

test("every phrasing belongs to a section, and a related topic leads to its section", async () => {
  const manual = new Manual("docs");
  const headings = new Set(manual.sections.map(({ page, titles }) => `${page}: ${titles[0]}`));
  const phrased = Object.entries(PHRASINGS).flatMap(([page, all]) =>
    Object.keys(all).map((title) => `${page}: ${title}`),
  );
  expect(phrased.filter((one) => !headings.has(one))).toEqual([]);
  expect(MISHAPS.filter(([, title]) => !manual.titled(title))).toEqual([]);
  for (const question of [
    "any release requests?",
    "my score",
    "what is a digest",
    "is auto quarantine on",
    "undo that",
  ]) {
    for (const topic of (await ask(question)).related) expect((await ask(topic)).response).toStartWith(`**${topic}**`);
  }
});

test("“it” moves on with the conversation, and a button is for the message that was named", async () => {
  const [first, second] = [threatOf("DocuSign"), threatOf("Netflix")];
  const opening = ["Why was this flagged?", "what about the Netflix one?"];
  const buttons = async (question, more) =>
    (await converse([...opening, question], { threatId: first.id, ...more })).proposals;
  expect(await buttons("Should I delete it?")).toMatchObject([{ action: "delete", threatId: second.id }]);
  expect(await buttons("block them")).toMatchObject([{ action: "block", senderEmail: second.senderEmail }]);
  expect(await buttons("delete it", { topic: { threatId: first.id } })).toMatchObject([{ threatId: first.id }]);
  expect(await buttons("delete it", { topic: null })).toMatchObject([{ threatId: first.id }]);
  expect(await buttons("delete it", { topic: null, threatId: undefined })).toEqual([]);
  expect((await converse(["any spam?", "delete it"])).proposals).toEqual([]);
});

test("a threat is explained by its own evidence, and its buttons are only proposed", async () => {
  const threat = truth.threats.find(({ threatLevel }) => threatLevel === "critical");
  const reply = await ask("Why was this flagged, and what should I do?", { threatId: threat.id });
  expect(reply).toMatchObject({ category: "threat", source: "built-in" });
  expect(reply.response.replaceAll("\\", "")).toContain(threat.signals[0].evidence);
  expect(reply.proposals.map(({ action }) => action)).toEqual(["quarantine", "delete", "block"]);
  const disputed = await ask("I know this sender, it's a mistake", { threatId: threat.id });
  expect(disputed.proposals.at(-1)).toMatchObject({ action: "safe", threatId: threat.id });
  expect(await user.threats()).toEqual(truth.threats);
});

test.each([
  ["What's wrong with this one? Looks normal to me", "**Why**"],
  ["should I ring the number they give?", "**Do not pay"],
  ["block whoever sent this", "Block Sender"],
  ["and what site would it have taken me to?", "links lead to"],
  ["my neighbour reckons this one is harmless, is he right", "was flagged as"],
  ["if I clicked the big red button where would I end up", "links lead to"],
  ["which of my accounts was this sent to", "It came to **alex@"],
  ["has this sender written to me before?", "**not written before**"],
  ["where would the invoice button take me", "links lead to"],
  ["was it posted on a leap day", "**About it**"],
  ["I never want to hear from these people again", "Block Sender"],
  ["it's fine, mark it as safe", "**Be careful"],
])("with a threat on screen, %p is about it", async (question, expected) => {
  const { id } = threatOf("Netflix");
  const { response } = await ask(question, { threatId: id });
  expect(response).toContain(`(/threats/${id})`);
  expect(response).toContain(expected);
});

test.each([
  ["is the daybook agenda email safe > have they written before?", /\*\*has written before\*\*, \d+ times/],
  ["did the netflix email from 2 March 2020 look real?", /^I am not sure.*arrived on 2 Mar 2020.*\/threats\//s],
  ["is the netflix one real or am i being paranoid", /^[^(]*\(\/threats\/\d+\) from Netflix/],
  ["anything about christmas?", /with “christmas” in the sender/],
  ["how many threats since christmas", /arrived since 25 Dec/],
  ["apparently netflix cant take my money, what do I do", /^[^(]*\(\/threats\/\d+\) from Netflix/],
  ["is there anything I need to deal with?", /^You have \*\*\d+ threats\*\* \[still open/],
  ["Hi Mum, this is my new number. Can you transfer 850 today? Will pay you back x", /you pasted/],
  ["why is a real email from my bank being marked as phishing", /^\*\*What if a real message was flagged/],
  ["do i have 2fa turned on", /is \*\*off\*\*/],
  ["I think I typed my bank password into one of those fake pages", /^\*\*If you entered your password/],
  ["I gave them my bank details", /^\*\*If you paid/],
  ["yahoo keeps rejecting my normal password", /^\*\*How do I connect Gmail.*app password/s],
  ["can it move bad stuff out of the inbox by itself", /^\*\*How do I turn automatic quarantine/],
])("in everyday words: %s", async (conversation, expected) => {
  expect((await converse(conversation.split(" > "))).response).toMatch(expected);
});

test.each([
  ["how much junk and scams did I get", "how many threats"],
  ["how many scams or junk mail", "how many threats"],
  ["how many viruses and spam", "how many malware or spam threats"],
  ["how many medium or serious threats", "how many medium, high or critical threats"],
  ["Were there any scams back in November?", "any scams in November"],
  ["any spam at some point earlier this month", "any spam this month"],
  ["any threats 3 days back", "any threats 3 days ago"],
])("%p is the list of %p", async (question, plainer) => {
  const { response } = await ask(question);
  expect(response).toStartWith("You have **");
  expect(response).toBe((await ask(plainer)).response);
});

test.each([
  ['anything flagged with "netflix" in the subject?', /^You have \*\*\d threats?\*\* with “netflix”/],
  ['anything flagged with "password" in the subject?', /^You have \*\*\d threats?\*\* with “password”/],
  ['anything flagged with "zebra" in the subject?', /^You have \*\*0 threats\*\* with “zebra”/],
  ["what came in between Dec 20 and Dec 24 that was bad", /^You have \*\*\d+ threats?\*\* that arrived from 20 Dec/],
  ["what came in yesterday", /^I find \*\*\d+ scanned messages?\*\* that arrived on/],
])("%p gets a list with its conditions, even with a threat on screen", async (question, expected) => {
  for (const threatId of [undefined, threatOf("DocuSign").id])
    expect((await ask(question, { threatId })).response).toMatch(expected);
});

describe("with a potter's mailboxes", async () => {
  const potter = await server.user("potter@home.example");
  const invoice = [
    "From: Bluegrass Clay <billing@bluegrassclay.example>",
    "Subject: Invoice 5520 for stoneware order",
    'Content-Type: application/pdf; name="invoice-5520.pdf"',
    'Content-Disposition: attachment; filename="invoice-5520.pdf"',
    "",
    "%PDF-1.4 cut short",
  ].join("\r\n");
  for (const [name, mail] of Object.entries({ studio: invoice, home: phishingMail(1) })) {
    const path = join(temporaryFolder(), "one.eml");
    await Bun.write(path, mail);
    await potter.scan(await potter.post("/api/email-accounts/files", { email: `${name}@pots.example`, path }));
    await rm(dirname(path), { recursive: true });
  }
  const CANNOT_KNOW = /^\*\*Can it tell what I sent.*cannot know/s;

  test.each([
    ["which of my two inboxes gets more junk and scams?", /home@pots\S+ \*\*1\*\*\n- studio@pots\S+ \*\*0\*\*/],
    ["what temperature should I bisque fire stoneware at", /^I don't know/],
    ["is stoneware safe in the microwave", /^I am not sure what you meant.*guess:\s+\[Invoice 5520/s],
    ["is the stoneware invoice real", /^\[Invoice 5520.*not fully scanned/],
    ["Did Bluegrass read the email I sent them on Monday?", CANNOT_KNOW],
    ["has bluegrass replied to my email", CANNOT_KNOW],
    ["did I reply to bluegrass", CANNOT_KNOW],
    ["how many emails have I sent", CANNOT_KNOW],
    ["what did bluegrass say about the delivery", /^Its text is not stored/],
    ["does the bluegrass email have an attachment?", /^Attached to it: \*\*invoice-5520.*not fully scanned/s],
  ])("%s", async (question, expected) => {
    expect((await ask(question, {}, potter)).response).toMatch(expected);
  });
});

test("mail that cannot be moved is not said to be, and gets no Quarantine button", async () => {
  const archivist = await server.user("archivist@home.example");
  const path = join(temporaryFolder(), "old.eml");
  await Bun.write(path, phishingMail(1));
  await archivist.scan(await archivist.post("/api/email-accounts/files", { email: "old@home.example", path }));
  await rm(dirname(path), { recursive: true });
  const { proposals } = await ask("is the paypal email real?", {}, archivist);
  expect(proposals.map(({ action }) => action)).toEqual(["delete", "block"]);
  expect((await ask("delete the paypal email", {}, archivist)).response).toContain("stays where it is");
  expect((await ask("quarantine the paypal email", {}, archivist)).response).toContain("cannot be quarantined");
  expect((await ask("quarantine all threats", {}, archivist)).response).toContain("applies to none");
});

test("a threat in view does not take over other questions", async () => {
  const threatId = truth.threats[0].id;
  for (const question of ["What is phishing?", "How many threats do I have?", "I clicked the link in it"]) {
    expect((await ask(question, { threatId })).response).toBe((await ask(question)).response);
  }
});

test("a message that was not flagged is not declared genuine", async () => {
  expect((await ask("Is the email from Zanzibar real?")).response).toContain("does not prove");
});

test("before a scan, nothing is called clean", async () => {
  const newcomer = await server.user("new@home.example", "member");
  for (const question of ["Do I have any threats?", "What is my score?", "What should I do first?"]) {
    expect((await ask(question, {}, newcomer)).response).toContain("/email-accounts?connect");
  }
});

test("another user's message cannot be the topic, or be reached through the history", async () => {
  const stranger = await server.user("stranger@home.example", "member");
  const [{ id, storedMessageId }] = truth.threats;
  const conversationHistory = [{ role: "assistant", content: `[It](/threats/${id})` }];
  for (const more of [
    { topic: { threatId: id } },
    { topic: { messageId: storedMessageId } },
    { conversationHistory },
  ]) {
    expect((await stranger.request("POST", "/api/chat/aria", { message: "Who sent it?", ...more })).status).toBe(404);
  }
});

test("any jumble of the words that ARIA knows gets an answer", async () => {
  const words = [
    ...QUESTIONS.flatMap(([question]) => question.split(" ")),
    ..."( [ \\ * $ 語 31st 999 years ago between and until feb".split(" "),
  ];
  const jumble = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 9 }).map((some) => some.join(" "));
  const property = fc.asyncProperty(jumble, jumble, fc.boolean(), async (first, second, isOnScreen) => {
    const { response } = await converse([first, second], { threatId: isOnScreen ? truth.threats[0].id : undefined });
    expect(response).not.toMatch(/^$|undefined|NaN|\[object/);
  });
  await fc.assert(property, { seed: 18, numRuns: 60 });
});

test("an empty or overlong message is refused with the reason", async () => {
  const refusal = (message) => user.request("POST", "/api/chat/aria", { message });
  expect(await refusal("  ")).toMatchObject({ status: 400, body: { message: expect.stringContaining("empty") } });
  expect((await refusal("x".repeat(4001))).body.message).toContain("4,000");
  expect((await refusal("the email ".repeat(400))).status).toBe(200);
});
