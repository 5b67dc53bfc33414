import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { lookUp, newHashTable, store, sumOfValues } from "./hash-table";

test("a sum is that of the single look-ups, also where hashes compete for a slot", () => {
  const entries = fc.array(fc.tuple(fc.integer(), fc.integer({ min: 1, max: 1023 })), { maxLength: 80, size: "max" });
  const property = fc.property(entries, fc.array(fc.integer()), (stored, others) => {
    const table = newHashTable(stored.length);
    for (const [hash, value] of stored) store(table, hash, value);
    const hashes = Int32Array.from([...others, ...stored.map(([hash]) => hash)]);
    const expected = hashes.reduce((sum, hash) => sum + (lookUp(table, hash) || 512), 0);
    expect(sumOfValues(table, hashes, 512)).toBe(expected);
  });
  fc.assert(property, { seed: 17 });
});
