import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { visibleOpening } from "./letters";

test("blanks shrink alike in a text that fits and in one that is cut", () => {
  const piece = fc.constantFrom(
    "a",
    "word",
    " ",
    "    ",
    "\n",
    "\u200b",
    "\u00a0",
    "é",
    "请输入密码",
    "😀",
    "\u{e0041}",
  );
  const property = fc.property(fc.array(piece, { maxLength: 30, size: "max" }), (pieces) => {
    const text = `${pieces.join("")}.`;
    expect(visibleOpening(text + "x".repeat(500), 500)).toStartWith(visibleOpening(text, 500));
  });
  fc.assert(property, { seed: 17, numRuns: 500 });
});
