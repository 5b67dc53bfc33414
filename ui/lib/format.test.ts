import { expect, spyOn, test } from "bun:test";
import { counted } from "../../src/contracts/wording";
import { countOf } from "./format";

test("in a German browser, a figure is written as in the server's sentences beside it", () => {
  using _ = spyOn(Number.prototype, "toLocaleString").mockImplementation(function (locale = "de") {
    return new Intl.NumberFormat(locale).format(this);
  });
  expect([countOf(12345, "email"), counted(12345, "email")]).toEqual(["12,345 emails", "12,345 emails"]);
});
