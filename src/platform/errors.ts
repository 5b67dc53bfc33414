export type ErrorKind =
  | "invalid"
  | "unauthorized"
  | "forbidden"
  | "not_found"
  | "conflict"
  | "too_large"
  | "too_slow"
  | "rate_limited"
  | "unavailable";

/** A failure that a person can act on. Its message is shown as it is, so it must hold no secret. */
export class UserError extends Error {
  constructor(
    readonly kind: ErrorKind,
    message: string,
    /** Further fields for the API's error body. */
    readonly details: Record<string, string | number | undefined> = {},
  ) {
    super(message);
  }
}

/** Another user's object is reported exactly as a missing one. */
export function found<T>(value: T | undefined | null, noun: string): T {
  if (value === undefined || value === null) throw new UserError("not_found", `There is no such ${noun}.`);
  return value;
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
