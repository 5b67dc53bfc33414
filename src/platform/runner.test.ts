import { afterEach, expect, jest, test } from "bun:test";
import { backoff } from "./backoff";
import { Runner } from "./runner";

afterEach(() => jest.useRealTimers());

function started(work, options = {}) {
  const errors = [];
  const runner = new Runner({
    name: "test",
    log: { error: ({ err }) => errors.push(err) },
    work,
    ids: () => [],
    ...options,
  });
  runner.start();
  return { runner, errors };
}

const untilAborted = (signal) => new Promise((_, reject) => signal.addEventListener("abort", reject));

test("the wait doubles up to its limit, and is never shorter than the server asked", () => {
  const pace = { first: 1000, longest: 5000 };
  for (const [failures, full] of [1000, 2000, 4000, 5000, 5000].entries())
    expect(backoff(pace, failures)).toBeWithin(full * 0.75, full + 1);
  expect(backoff(pace, 5000)).toBeWithin(3750, 5001);
  expect(backoff(pace, 0, 60_000)).toBe(60_000);
});

test("requests during a run bring one more after it, and another lane does not wait", async () => {
  const gate = Promise.withResolvers();
  const runs = [];
  const { runner } = started(async (_signal, id) => {
    runs.push(id);
    if (id === 1) await gate.promise;
  });
  void runner.request(1);
  await runner.request(2);
  const again = [runner.request(1), runner.request(1)];
  await runner.request(2);
  expect(runs).toEqual([1, 2, 2]);
  gate.resolve();
  await Promise.all(again);
  expect(runs).toEqual([1, 2, 2, 1]);
});

test("work that throws is logged and comes back ever later, until it succeeds", async () => {
  jest.useFakeTimers();
  let [runs, isBroken] = [0, true];
  const work = async () => {
    runs++;
    if (isBroken) throw new Error("broken");
  };
  const { runner, errors } = started(work, { pace: { first: 1000, longest: 60_000 } });
  const after = async (milliseconds) => {
    jest.advanceTimersByTime(milliseconds);
    await runner.finished();
    return runs;
  };
  await runner.request();
  expect([await after(1000), await after(1000), await after(1000)]).toEqual([2, 2, 3]);
  isBroken = false;
  expect([await after(4000), await after(60_000)]).toEqual([4, 4]);
  isBroken = true;
  await runner.request();
  expect(await after(1000)).toBe(6);
  expect(errors).toHaveLength(5);
  await runner.stop();
  expect(await after(60_000)).toBe(6);
});

test("stopping aborts the run, which is no failure, and nothing runs afterwards", async () => {
  const begun = Promise.withResolvers();
  let runs = 0;
  const { runner, errors } = started((signal) => {
    begun.resolve(runs++);
    return untilAborted(signal);
  });
  void runner.request();
  await begun.promise;
  void runner.request();
  await runner.stop();
  await runner.request();
  expect({ runs, errors }).toEqual({ runs: 1, errors: [] });
});
