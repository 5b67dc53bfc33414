import { MailError } from "../../adapters/mail-source";
import { backoff, type Pace } from "../../platform/backoff";
import { type Clock, MINUTE, pause, SECOND } from "../../platform/clock";
import type { Progress } from "./progress";

/** A mailbox that was answering gets time to come back; one that never answered is reported soon. */
const PATIENCE = { wasReached: 5 * MINUTE, neverReached: 10 * SECOND };
const PACE: Pace = { first: 500, longest: 15 * SECOND };

const isWorthRetrying = (error: unknown): error is MailError =>
  error instanceof MailError && (error.isTransient || error.isMomentary);

/** Repeats a scan through lost connections for as long as it keeps getting somewhere. */
export async function withRetries(
  attempt: () => Promise<void>,
  { progress, signal, clock, isResumed }: { progress: Progress; signal: AbortSignal; clock: Clock; isResumed: boolean },
): Promise<void> {
  let patience = isResumed ? PATIENCE.wasReached : PATIENCE.neverReached;
  let furthest = 0;
  let stuckSince = clock();
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (signal.aborted || !isWorthRetrying(error)) throw error;
      if (progress.stage !== "connecting") patience = PATIENCE.wasReached;
      if (progress.scanned > furthest) [furthest, stuckSince, failures] = [progress.scanned, clock(), 0];
      const askedWait = error.details.retryAfterMs ?? 0;
      if (clock() - stuckSince > patience + askedWait) throw error;
      progress.activity = `${error.message} Trying again shortly.`;
      await pause(backoff(PACE, failures, askedWait), signal);
      signal.throwIfAborted();
    }
  }
}
