import { DAY, HOUR, MINUTE } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Allowance } from "./strikes";

/** Each limit on a user's guesses, as a multiple of `guard.guesses_per_user`, with what used it up. */
export const GUESS_LIMITS = {
  /** Its subject is the user and the client. */
  password: { times: 1, reason: "Wrong passwords" },
  password_anywhere: { times: 10, window: HOUR, reason: "Wrong passwords from many addresses" },
  password_known_browser: { times: 1, reason: "Wrong passwords in a browser of theirs" },
  confirmation: { times: 1, reason: "Wrong passwords for a sensitive change" },
  code: { times: 1, reason: "Wrong two-factor codes" },
  code_daily: { times: 3, window: DAY, reason: "Wrong two-factor codes over a day" },
} as const;
export type GuessKind = keyof typeof GUESS_LIMITS;

export const PASSWORD_GUESSES: GuessKind[] = [
  "password",
  "password_anywhere",
  "password_known_browser",
  "confirmation",
];

export function guessesOf({ guard }: Config, kind: GuessKind, subject: string): Allowance {
  const { times, window = guard.block_minutes * MINUTE }: { times: number; window?: number } = GUESS_LIMITS[kind];
  return { kind, subject, limit: guard.guesses_per_user * times, window };
}
