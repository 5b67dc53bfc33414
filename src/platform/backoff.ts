/** The wait after the first failure, and the most that it grows to, in milliseconds. */
export interface Pace {
  first: number;
  longest: number;
}

/**
 * How long to wait when `failures` earlier attempts have failed too. The wait doubles each time, and up to a quarter
 * is taken off at random, so that what failed together does not return together. A server's own `askedMs` is kept.
 */
export function backoff({ first, longest }: Pace, failures: number, askedMs = 0): number {
  return Math.max(askedMs, Math.round(Math.min(first * 2 ** failures, longest) * (1 - Math.random() / 4)));
}
