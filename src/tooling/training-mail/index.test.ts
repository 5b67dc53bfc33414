import { expect, test } from "bun:test";
import PostalMime from "postal-mime";
import { composeMessage } from "../../adapters/sample/compose-message";
import { sheetsIn } from ".";
import { expand } from "./expand";
import { readSheet } from "./notation";

const TRAINING_MAIL = sheetsIn("sheets").flatMap(({ messages }) => messages);

test("every message is distinct and parses, with no notation left in it", async () => {
  expect(new Set(TRAINING_MAIL.map(({ draft }) => draft.from + draft.subject)).size).toBe(TRAINING_MAIL.length);
  for (const { draft } of TRAINING_MAIL) {
    const { from, subject, text = "", html = "" } = await PostalMime.parse(composeMessage(draft));
    expect(draft.from).toContain(from?.address ?? "no address");
    expect(subject).toBe(draft.subject);
    expect(subject + text + html).not.toMatch(/¶|\{(name|email|n)\}|\]\(http/);
  }
});

test("a line gives the same message under either label, so layout and transport cannot give the label away", () => {
  const line = "bulk | Shop <news@shop.example> | Sale | Hello {name} ¶ [Buy]";
  const [legit, unwanted] = readSheet(`# legit en\n${line}\n# fraud en\n${line}`).map(expand);
  expect(legit?.draft.html).toContain(">Buy</a>");
  expect(unwanted?.draft).toEqual(legit?.draft);
});

test("no sealed message is also fitted to", () => {
  const fitted = new Set(TRAINING_MAIL.map(({ draft }) => draft.from + draft.subject));
  const sealed = sheetsIn("sealed").flatMap(({ messages }) => messages);
  expect(sealed.filter(({ draft }) => fitted.has(draft.from + draft.subject))).toHaveLength(0);
});

test("a malformed line is refused and quoted", () => {
  expect(() => readSheet("# legit en\ntext | a@b.example | No body")).toThrow("No body");
});
