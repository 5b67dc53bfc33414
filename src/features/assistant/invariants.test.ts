import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import Markdown from "react-markdown";
import { isAllowedLink } from "../../contracts/assistant-limits";
import { linkToThreat } from "./answers/lines";
import { lastListed } from "./conversation";
import { bullets, disarm, plain } from "./markdown";
import { destinationOf } from "./model/destination";
import { buildPrompt } from "./model/prompt";
import { Slots } from "./model/slots";

const RUNS = { seed: 7, numRuns: 300 };
const PIECES = [
  ..."![]()<>\\`*: \n",
  "](",
  "[a]",
  "[a](/threats)",
  "(//evil.test)",
  "(https://evil.test)",
  "img src=x",
  "/scan",
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 25, size: "max" }).map((parts) => parts.join(""));
const rendered = (text) => renderToStaticMarkup(createElement(Markdown, null, text));

test("in a renderer that allows everything, a disarmed reply has no image and no foreign link", () => {
  fc.assert(
    fc.property(hostile, (text) => {
      const html = rendered(disarm(text));
      expect(html).not.toContain("<img");
      expect([...html.matchAll(/href="(.*?)"/g)].filter(([, href]) => !isAllowedLink(href))).toEqual([]);
    }),
    RUNS,
  );
});

test("the manual's own examples survive in a reply", () => {
  const example = '```toml\n[llm]\nurl = "http://127.0.0.1:11434"\n```';
  expect(disarm(example, example)).toBe(example);
});

test("a stranger's words stay words", () => {
  fc.assert(
    fc.property(hostile, (text) => void expect(rendered(`From ${plain(text)}`)).toMatch(/^<p>[^<]*<\/p>$/)),
    RUNS,
  );
});

test("no subject can hide its message from the history, or put another in its place", () => {
  const subject = fc.oneof(hostile, fc.constantFrom("C:\\", "](/threats/9)", "\\](/threats/9)"));
  fc.assert(
    fc.property(subject, (emailSubject) => {
      const content = bullets([1, 2].map((id) => linkToThreat({ id, emailSubject })));
      expect(lastListed([{ role: "assistant", content }])).toEqual([{ threatId: 1 }, { threatId: 2 }]);
    }),
    RUNS,
  );
});

test("links lead to screens and providers' help pages, and to nothing that acts or redirects", () => {
  const allowed = ["/", "/threats/3", "/threats?status=open&level=high", "https://myaccount.google.com/apppasswords"];
  const refused = ["//evil.test", "/\\evil.test", "/api/logout", "/email-accounts?code=x", "javascript:alert(1)"];
  refused.push(
    "https://support.google.com@evil.test",
    "https://support.google.com/?continue=x",
    "https://sites.google.com/x",
  );
  expect([...allowed, ...refused].filter(isAllowedLink)).toEqual(allowed);
});

test("a prompt fits the context, keeps its rules and its question, and alternates", () => {
  const text = fc.tuple(fc.constantFrom("a", "語"), fc.integer({ min: 1, max: 4000 })).map(([one, n]) => one.repeat(n));
  const turns = fc.array(fc.record({ role: fc.constantFrom("user", "assistant"), content: text }));
  fc.assert(
    fc.property(
      text,
      turns,
      fc.array(text),
      fc.integer({ min: 1536, max: 9000 }),
      (question, history, texts, tokens) => {
        const messages = buildPrompt(question, history, { passages: texts, facts: texts }, tokens);
        expect(Buffer.byteLength(messages.map(({ content }) => content).join(""))).toBeLessThanOrEqual(tokens * 3);
        expect(messages[0].content).toStartWith("You are ARIA");
        expect(messages.at(-1).content).toStartWith(question.slice(0, 800));
        expect(messages.map(({ role }) => role).join(" ")).toMatch(/^system (user assistant )*user$/);
      },
    ),
    RUNS,
  );
});

test("only Ollama on the owner's network sees the mailbox by default", () => {
  const sees = (url) => destinationOf({ provider: "ollama", url, model: "m", share_mail: "auto" }).seesMailbox;
  const local = [undefined, "http://192.168.1.9:11434", "http://[::1]", "http://ollama:11434", "http://nas.lan"];
  const hosted = ["https://ollama.com", "http://203.0.113.9", "http://[2001:db8::1]", "http://nas.lan.example.com"];
  expect([...local, ...hosted].filter(sees)).toEqual(local);
});

test("the queue admits in order, refuses past its size, and forgets those who leave", async () => {
  const slots = new Slots(1, 2);
  const [staying, leaving] = [new AbortController(), new AbortController()];
  const takes = [staying, leaving, staying, staying].map(({ signal }) => slots.take(signal));
  leaving.abort();
  slots.release();
  expect(await Promise.all(takes)).toEqual([true, false, true, false]);
});
