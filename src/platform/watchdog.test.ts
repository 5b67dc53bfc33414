import { expect, test } from "bun:test";
import { watchThread } from "./watchdog";

test("time in which a thread is kept from running is not held against it, and its own work is", async () => {
  const spinner = Bun.spawn(["sh", "-c", "while :; do :; done"]);
  spinner.kill("SIGSTOP");
  const { promise, resolve } = Promise.withResolvers<string>();
  const timer = watchThread(`/proc/${spinner.pid}`, 50, () => resolve("overran"));
  try {
    expect(await Promise.race([promise, Bun.sleep(1000)])).toBeUndefined();
    spinner.kill("SIGCONT");
    expect(await promise).toBe("overran");
  } finally {
    clearInterval(timer);
    spinner.kill("SIGKILL");
  }
});

test("a thread that sleeps for good is given up in the end", async () => {
  const sleeper = Bun.spawn(["sleep", "600"]);
  const { promise, resolve } = Promise.withResolvers<string>();
  const timer = watchThread(`/proc/${sleeper.pid}`, 50, () => resolve("overran"));
  expect(await promise).toBe("overran");
  clearInterval(timer);
  sleeper.kill();
});
