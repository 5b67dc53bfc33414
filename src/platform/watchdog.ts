// Limits a worker by its own CPU time, so that a busy machine does not turn ordinary mail into unscanned mail. A worker
// that is stuck in a loop answers nothing, so only the system can tell that time.
import { existsSync, readFileSync, readlinkSync } from "node:fs";

/** Linux counts in hundredths of a second on every machine. */
const TICK_MS = 10;
/** The count starts at the first look, so that the usual message costs no look at all. */
const LOOK_EVERY_MS = 200;
/** A worker sleeps while another thread decodes a picture, which may wait for a core too. But no sleep may be endless. */
const SLEEP_SHARE = 1 / 10;

/** The calling thread's folder under /proc, or null outside Linux and before 3.17, where the clock has to do. */
export const ownThread = (): string | null =>
  existsSync("/proc/thread-self") ? `/proc/${readlinkSync("/proc/thread-self")}` : null;

function stateOf(thread: string | null): { workedMs: number; isAsleep: boolean } {
  if (thread === null) return { workedMs: performance.now(), isAsleep: false };
  // The thread's name, in brackets, may hold spaces.
  const fields = readFileSync(`${thread}/stat`, "latin1").replace(/.*\) /s, "").split(" ");
  return { workedMs: (Number(fields[11]) + Number(fields[12])) * TICK_MS, isAsleep: fields[0] === "S" };
}

/** Calls `overran`, until cleared, once `thread` has worked for `limitMs`. Waiting for a core is free. */
export function watchThread(thread: string | null, limitMs: number, overran: () => void): Timer {
  let startMs: number | undefined;
  let sleptMs = 0;
  return setInterval(() => {
    try {
      const { workedMs, isAsleep } = stateOf(thread);
      startMs ??= workedMs;
      if (isAsleep) sleptMs += LOOK_EVERY_MS * SLEEP_SHARE;
      if (workedMs - startMs + sleptMs >= limitMs) overran();
    } catch {
      // The thread has just ended, which its owner is told, or no file can be opened for now.
    }
  }, LOOK_EVERY_MS);
}
