import { expect, test } from "bun:test";
import { z } from "zod";
import { linesOf } from "./lines";
import { readList } from "./lists";

const Pet = z.strictObject({ name: z.string(), legs: z.int().default(4) });
const read = (text) => readList("pets", Pet, Bun.TOML.parse(text).pets, linesOf(text));

test.each(["\n", "\r\n"])("a wrong entry is named with its line, and the others are kept: %j", (newline) => {
  const lines = ['note = """', "[[pets]]", '"""', "# [[pets]]", "[[pets]]", 'name = "Rex"'];
  lines.push("[[ pets ]]", 'name = "Tweety"', 'legs = "two"', "[[pets]]", "legs = 0", '"nmae" = "Nemo"');
  const { entries, wrong } = read(lines.join(newline));
  expect(entries).toEqual([{ name: "Rex", legs: 4, line: 5 }]);
  expect(wrong.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^Line 9, in \[\[pets]]: legs: must be a number/),
    "Line 10, in [[pets]]: name is missing.",
    "Line 12, in [[pets]]: nmae is not a setting. Allowed: name, legs.",
  ]);
});

test("a value that was saved in another encoding is wrong, and such a comment is not", () => {
  const { entries, wrong } = read(
    Buffer.from('[[pets]] # süß\nname = "Rex"\n[[pets]]\nname = "Bär"', "latin1").toString(),
  );
  expect(entries).toMatchObject([{ name: "Rex" }]);
  expect(wrong).toMatchObject([{ message: "Line 4, in [[pets]]: name: cannot be read. Save the file as UTF-8." }]);
});

test("a list may be written inline", () => {
  const { entries, wrong } = read('pets = [\n{ name = "Rex" },\n{ name = 1 },\n]');
  expect(entries).toMatchObject([{ line: 2 }]);
  expect(wrong).toMatchObject([{ message: expect.stringContaining("Line 3") }]);
});
