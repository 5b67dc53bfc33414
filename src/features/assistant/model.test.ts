import { afterAll, beforeAll, beforeEach, describe, expect, test } from "bun:test";
import { MINUTE } from "../../platform/clock";
import { type BinaryServer, startBinary } from "../../testing/binary";
import type { Client } from "../../testing/client";
import { eventually } from "../../testing/eventually";
import { LlmDouble } from "../../testing/llm-double";
import { startServer } from "../../testing/server";

const FAULTS = {
  missing_model: "not installed",
  wrong_key: "refused the key",
  rate_limit: "busy",
  outage: "failed",
  error_mid_stream: "unusable",
  ends_early: "unusable",
  empty: "unusable",
  cut_off: "unusable",
  not_json: "unusable",
  hang: "too long",
  hang_mid_stream: "too long",
};
const QUESTION = { message: "What is phishing?" };
const STREAM = { accept: "text/event-stream" };

describe.each(["ollama", "openai"])("a model that speaks %s", (protocol) => {
  const model = new LlmDouble();
  const usualAnswer = model.answer;
  let server: BinaryServer;
  let user: Client;

  beforeAll(async () => {
    const limits = { "llm.timeout_seconds": 3, "llm.concurrency": 1, "llm.queue_size": 0 };
    server = await startBinary({ ...model.settings(protocol), ...limits, "scan.workers": 1 });
    user = await server.user();
  });
  beforeEach(
    () => void Object.assign(model, { fault: null, calls: [], answer: usualAnswer, ending: "stop", isMistral: false }),
  );
  afterAll(async () => {
    await server.stop();
    model.stop();
  });

  const events = async () => {
    const { body } = await user.request("POST", "/api/chat/aria", QUESTION, STREAM);
    return [...body.matchAll(/^data: (.*)/gm)].map(([, json]) => JSON.parse(json));
  };
  const integration = async () => (await user.get("/api/integrations")).find(({ id }) => id === "llm");
  const troubleshoot = (error) => user.post("/api/ai/oauth-troubleshoot", { provider: "gmail", error });

  test("its reply is streamed, or sent as plain JSON, and rests on the manual", async () => {
    const streamed = await events();
    const reply = await user.post("/api/chat/aria", QUESTION);
    expect(reply).toMatchObject({ response: usualAnswer(), source: "llm", category: "security" });
    expect(streamed.pop()).toEqual({ type: "reply", reply });
    expect(streamed.map(({ text }) => text)).toEqual(usualAnswer().split(/(?<= )/));
    expect(model.calls[0].messages[0].content).toContain("Phishing is");
    const size = protocol === "ollama" ? { options: { num_ctx: 4096 } } : { max_completion_tokens: 1024 };
    expect(model.calls[0]).toMatchObject(size);
    expect(await user.get("/api/chat/aria/status")).toMatchObject({ mode: "llm", model: { host: model.host } });
    expect((await integration()).state).toBe("working");
  });

  test.each(["<think>Hmm.</think>", "Hmm, let me see.\n</think>\n\n"])(
    "the reasoning %p is not shown",
    async (thoughts) => {
      model.answer = () => `${thoughts}A lure.`;
      expect((await user.post("/api/chat/aria", QUESTION)).response).toBe("A lure.");
    },
  );

  test("a reply that reaches the token limit says so", async () => {
    model.ending = "length";
    expect(await user.post("/api/chat/aria", QUESTION)).toMatchObject({
      source: "llm",
      notice: expect.stringContaining("cut off"),
    });
  });

  test.if(protocol === "openai")("Mistral is given the token limit under the name that it knows", async () => {
    model.isMistral = true;
    expect((await user.post("/api/chat/aria", QUESTION)).source).toBe("llm");
    expect(model.calls.at(-1).max_tokens).toBe(1024);
  });

  test.each(Object.entries(FAULTS))("after %s, the built-in mode answers and says why", async (fault, reason) => {
    model.fault = fault;
    const { reply } = (await events()).at(-1);
    expect(reply).toMatchObject({ source: "fallback", notice: expect.stringContaining(reason) });
    expect(reply.response).toContain("Phishing is");
    expect(await integration()).toMatchObject({ state: "failing", error: expect.stringContaining(reason) });
    expect((await user.get("/api/server")).assistant).toBe("fallback");
    await eventually(() => model.open === 0);
  });

  test("past the queue a question is answered at once, and leaving stops the model", async () => {
    await user.post("/api/chat/aria", QUESTION);
    model.fault = "hang_mid_stream";
    const leaving = new AbortController();
    const cookie = [...user.cookies].map((pair) => pair.join("=")).join("; ");
    await fetch(`${server.url}/api/chat/aria`, {
      method: "POST",
      headers: { ...STREAM, cookie, "content-type": "application/json" },
      body: JSON.stringify(QUESTION),
      signal: leaving.signal,
    });
    await eventually(() => model.open === 1);
    expect((await user.post("/api/chat/aria", QUESTION)).notice).toContain("other questions");
    leaving.abort();
    await eventually(() => model.open === 0);
    // A timeout would have ended the call too, but counts as a failure.
    expect((await integration()).state).toBe("working");
  });

  test("doctor asks it a question, and checks the answer", async () => {
    const good = await server.run(["doctor"]);
    expect(good).toMatchObject({ exitCode: 0, stdout: expect.stringContaining(usualAnswer()) });
    expect(model.calls[0].messages.at(-1).content).toEndWith("?");
    model.answer = () => "Bananas.";
    const bad = await server.run(["doctor"]);
    expect(bad).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("Bananas") });
  });

  test("its OAuth advice is asked for without secrets, and keeps only a provider's links", async () => {
    const step = (link) => ({ title: "Look", description: "See https://evil.test/x", priority: "high", link });
    const steps = [step("https://support.google.com/mail"), step("https://support.google.com.evil.test/")];
    model.answer = () => JSON.stringify({ analysis: "It expired.", rootCause: "Time.", steps, prevention: [] });
    const message = "invalid_grant for me@home.example: code=SECRETA, 4/0AbSECRETB at https://nas.lan/cb?state=SECRETC";
    const advice = await troubleshoot({ message, code: "4/0SECRETD", details: { access_token: "SECRETE" } });
    expect(advice).toMatchObject({ source: "llm", analysis: "It expired." });
    expect(advice.steps.map(({ link }) => link)).toEqual(["https://support.google.com/mail", undefined]);
    expect(JSON.stringify(advice)).not.toContain("evil");
    expect(JSON.stringify(model.calls)).toContain("invalid_grant for");
    expect(JSON.stringify(model.calls)).not.toMatch(/SECRET|home\.example|nas\.lan/);
  });

  test.each(["No idea.", '{"analysis":"Only this."}'])(
    "the OAuth advice %p gives way to the built-in one",
    async (text) => {
      model.answer = () => text;
      const advice = await troubleshoot("access_denied");
      expect([advice.source, advice.steps[0].title]).toEqual(["fallback", "Grant consent"]);
    },
  );

  test("a missing model shows in the status before anyone asks it", async () => {
    model.fault = "missing_model";
    await server.halt();
    await server.start();
    await eventually(async () => (await integration()).error?.includes("not installed"));
    expect(model.calls).toEqual([]);
  });

  test("once it is gone, the status says that it cannot be reached", async () => {
    model.stop();
    await server.halt();
    await server.start();
    expect((await user.get("/api/chat/aria/status")).mode).toBe("fallback");
    expect((await integration()).error).toContain("cannot be reached");
  });
});

test.each([
  ["hangs", { fault: "hang" }],
  ["talks nonsense", { answer: () => "Bananas." }],
])("a model that %s stays failing although it is listed, until it answers well", async (_, misbehaviour) => {
  const model = new LlmDouble();
  const { answer } = model;
  let elapsed = 0;
  const server = await startServer(
    { ...model.settings("ollama"), "llm.timeout_seconds": 2 },
    () => Date.now() + elapsed,
  );
  const admin = await server.user();
  const testedState = async () => {
    await admin.request("POST", "/api/integrations/llm/test");
    elapsed += 5 * MINUTE;
    const { mode } = await admin.get("/api/chat/aria/status");
    return [mode, (await admin.get("/api/integrations")).find(({ id }) => id === "llm").state];
  };
  Object.assign(model, misbehaviour);
  const broken = await testedState();
  Object.assign(model, { fault: null, answer });
  const mended = await testedState();
  await server.stop();
  model.stop();
  expect({ broken, mended }).toEqual({ broken: ["fallback", "failing"], mended: ["llm", "working"] });
});
