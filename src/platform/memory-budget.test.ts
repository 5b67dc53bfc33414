import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { affordableMailBytes, MEGABYTE as MB, MemoryBudget, SMALL_BYTES } from "./memory-budget";

test("the budget follows the memory, up to what the workers can use", () => {
  const megabytes = (workers: number, memory: number): number =>
    Math.round(affordableMailBytes(workers, memory * MB) / MB);
  expect([megabytes(1, 256), megabytes(2, 512), megabytes(2, 16_000), megabytes(8, 16_000)]).toEqual([11, 21, 24, 96]);
});

test("small new mail does not wait for large old mail, and large new mail is next", async () => {
  const budget = new MemoryBudget(20 * MB);
  const order: string[] = [];
  const read = async (name: string, bytes: number, isUrgent: boolean): Promise<void> => {
    using _room = await budget.take(bytes, { isUrgent });
    order.push(name);
  };
  const archive = await budget.take(50 * MB);
  const waiting = [read("old", 30 * MB, false), read("small and old", 1000, false), read("large", 30 * MB, true)];
  await read("small", 1000, true);
  expect(order).toEqual(["small"]);
  archive[Symbol.dispose]();
  await Promise.all(waiting);
  expect(order).toEqual(["small", "large", "old", "small and old"]);
});

test("room is held until its last share is disposed of, however often another is", async () => {
  const budget = new MemoryBudget(MB);
  const room = await budget.take(500);
  const share = room.share();
  room[Symbol.dispose]();
  room[Symbol.dispose]();
  expect(budget.heldBytes).toBe(500);
  share[Symbol.dispose]();
  expect(budget.heldBytes).toBe(0);
});

test("one who gives up leaves the line, and one who never lets go holds it up only for a while", async () => {
  const budget = new MemoryBudget(MB, 20);
  const stalled = await budget.take(2 * MB);
  const leaving = new AbortController();
  const left = budget.take(MB, { signal: leaving.signal });
  leaving.abort(new Error("Gone"));
  await expect(left).rejects.toThrow("Gone");
  expect(budget.waitingCount).toBe(0);
  using _next = await budget.take(100);
  stalled[Symbol.dispose]();
  expect(budget.heldBytes).toBe(100);
});

test("in any order of events everyone gets in, and no more is held than the budget, one message and the reserve", () => {
  const size = fc.oneof(fc.nat(SMALL_BYTES), fc.nat(50 * MB));
  const claims = fc.array(fc.record({ bytes: size, isUrgent: fc.boolean() }), { maxLength: 40 });
  const property = fc.asyncProperty(fc.scheduler(), claims, async (scheduler, all) => {
    const budget = new MemoryBudget(20 * MB);
    const most = budget.bytes + Math.max(...all.map(({ bytes }) => bytes)) + 2 * SMALL_BYTES;
    const read = async ({ bytes, isUrgent }: (typeof all)[number]): Promise<void> => {
      await scheduler.schedule(Promise.resolve());
      using _room = await budget.take(bytes, { isUrgent });
      expect(budget.heldBytes).toBeLessThan(most);
      await scheduler.schedule(Promise.resolve());
    };
    await scheduler.waitFor(Promise.all(all.map(read)));
    expect(budget.heldBytes).toBe(0);
  });
  return fc.assert(property, { seed: 17, numRuns: 100 });
});
