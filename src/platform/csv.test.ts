import { expect, test } from "bun:test";
import { csvOf } from "./csv";

const cellOf = (value: string | number): string => csvOf([[value]]).slice(1, -2);

test.each([
  ["=1+1", "'=1+1"],
  [" @SUM(A1)", "' @SUM(A1)"],
  ["＝1+1", "'＝1+1"],
  ["Invoice;=1+1;", `"Invoice;'=1+1;"`],
  ['Invoice;"=1+1', `"Invoice;'""=1+1"`],
  ["Invoice\n+1", `"Invoice\n'+1"`],
  ["Invoice\t-1", `"Invoice\t'-1"`],
])("%j starts no formula, wherever a spreadsheet splits it", (text, cell) => expect(cellOf(text)).toBe(cell));

test("other text and numbers are left as they are", () => {
  expect(["a-b@c.example", "1 + 1 = 2; true", -3].map(cellOf)).toEqual(["a-b@c.example", '"1 + 1 = 2; true"', "-3"]);
});
