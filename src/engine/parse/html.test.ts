import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { HIDING_MARKUP, SHOWING_MARKUP } from "../../testing/markup";
import { analyse } from "../analyse";
import { visibleOpening } from "../text/letters";
import { readHtml } from "./html";

const CALLBACK =
  "Your Norton subscription has been renewed and $499.99 has been charged to your account. If you did not authorize this payment, call our billing team at +1 (888) 555-0142 within 24 hours to cancel and get a refund.";
const FILLER = "The allotment society meets on the first Monday to talk about compost and runner beans. ".repeat(600);

const HEAD = "From: Robin Vale <robin.vale@gmail.com>\nTo: dana@home.example\nSubject: Following up\n";
const analysed = (body, type = "html") => analyse(Buffer.from(`${HEAD}Content-Type: text/${type}\n\n${body}`));
const levelOf = async (body, type) => (await analysed(body, type)).verdict.threatLevel;
const PLAIN_LEVEL = await levelOf(`<p>${CALLBACK}</p>`);

test("the lure that these tests hide is a threat", () => {
  expect(PLAIN_LEVEL).not.toBeNull();
});

test.each(HIDING_MARKUP)("filler in %s uses up no limit", (markup) => {
  const { text, hiddenText } = readHtml(`${markup.replace("TEXT", FILLER)}<p>${CALLBACK}</p>`);
  expect([text.trim(), hiddenText.slice(0, 21)]).toEqual([CALLBACK, "The allotment society"]);
});

test.each(SHOWING_MARKUP)("the text in %s is read", (markup) => {
  expect(readHtml(markup.replace("TEXT", CALLBACK)).text).toContain(CALLBACK);
});

test.each([
  "<style>div .a{display:none}</style><div><p class=a>TEXT</p></div>",
  "<style>@media (min-width:1px){.a{display:none}}</style><p class=a>TEXT</p>",
  "<style>[data-a]{display:none}</style><div data-a>TEXT</div>",
  '<div style="clip-path:circle(0)">TEXT</div>',
  '<div style="--a:none;display:var(--a)">TEXT</div>',
  '<div style="text-indent:-9999px">TEXT</div>',
  '<div style="color:#fefefe">TEXT</div>',
])("what %s may hide is read, but after what is surely shown", (markup) => {
  const { text } = readHtml(`${markup.replace("TEXT", FILLER.slice(0, 20_000))}<h1>${CALLBACK}</h1>`);
  expect(text.trim()).toStartWith(`${CALLBACK}\n`);
  expect(text).toContain("allotment");
});

test.each([
  ["zero-width spaces", "\u200b".repeat(30_001)],
  ["megabytes of them", "\u200b".repeat(2_000_000)],
  ["blanks of every kind", "\u2800\u3164\ufe0f\u{e0020}\u2062\u00a0\u0301\u2003\x01".repeat(40_000)],
])("%s in front leave the verdict as it is", async (_, padding) => {
  expect(await levelOf(`${padding}<p>${CALLBACK}</p>`)).toBe(PLAIN_LEVEL);
  expect(await levelOf(`${padding}\n${CALLBACK}`, "plain")).toBe(PLAIN_LEVEL);
});

test.each([
  ["padding in many elements", `${"<b>&zwnj;&nbsp;</b>".repeat(50_000)}<p>${CALLBACK}</p>`],
  ["a comment of five megabytes", `<!--${"x".repeat(5_000_000)}--><p>${CALLBACK}</p>`],
  ["a hidden paragraph that is never closed", `<p style="display:none">x<div>${CALLBACK}</div>`],
])("%s leaves the verdict as it is", async (_, html) => {
  expect(await levelOf(html)).toBe(PLAIN_LEVEL);
});

test("padding between any letters costs none of them their place", () => {
  const padding = fc.string({ unit: fc.constantFrom("\u200b", "\u00ad", "\u{e0041}", "\ufe0f"), maxLength: 9 });
  fc.assert(
    fc.property(fc.array(padding, { minLength: 30, maxLength: 30 }), (paddings) => {
      const opening = visibleOpening(paddings.map((one) => `${one}a`).join(""), 20);
      expect(opening.replace(/[^a]/g, "")).toBe("a".repeat(20));
    }),
    { seed: 5, numRuns: 50 },
  );
});

test("text and links are read behind any depth of nesting", () => {
  const html = `${"<div><b>".repeat(30_000)}${"</i>".repeat(30_000)}<a href="https://a.example">Sign in</a>`;
  expect(readHtml(html)).toMatchObject({ anchors: [{ text: "\nSign in" }], isTooDeep: false, isCut: false });
  expect(readHtml(`<div hidden>${html}`).isTooDeep).toBe(true);
});

test("more tags than are read are reported", () => {
  expect(readHtml("<br>".repeat(300_001)).isCut).toBe(true);
});

test.each(["<!-- ", "<div hidden>", "<style>", '<a href="'])("%s left open does not swallow the next part", (open) => {
  expect(readHtml(open, "seen").text).toBe("seen");
});

test.each(["<title/>", "<style>"])("the text after an unclosed %s is read", (open) => {
  expect(readHtml(`${open}<p>seen</p>`).text.trim()).toBe("seen");
});

test("links keep their text and their decoded target", () => {
  const { anchors } = readHtml(
    `<A title="a > b" HREF='https://a.example/?x=1&amp;y=2'><b>Sign</b> in</A><a href=https://b.example><img src=x></a>`,
  );
  expect(anchors).toEqual([
    { href: "https://a.example/?x=1&y=2", text: "Sign in", hasImage: false },
    { href: "https://b.example", text: "", hasImage: true },
  ]);
});

test.each([
  "display:none",
  "font-size:0px",
  "opacity:0",
  "max-height:0;overflow:hidden",
  "color:#fff;background:white",
])("text styled %s is hidden", (style) => {
  expect(readHtml(`<p>seen</p><div style="${style}"><b>unseen</b></div>`)).toMatchObject({
    text: "\nseen",
    hiddenText: "unseen ",
  });
});

test("a layout that zeroes the font size and sets it again hides nothing", () => {
  expect(readHtml('<td style="font-size:0"><div style="font-size:14px">seen</div></td>').text.trim()).toBe("seen");
});

test("comments, styles and scripts are not text", () => {
  expect(readHtml("pa<!-- x > y -->ss<style>p{}</style>wo<script>1<2</script>rd").text).toBe("password");
});
