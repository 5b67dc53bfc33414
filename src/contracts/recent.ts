export const RECENT_DAYS = 30;

/** The first day, in UTC, whose mail is recent. What arrived before it is history, to the score and to the review. */
export const recentSince = (now: number): string =>
  new Date(now - RECENT_DAYS * 86_400_000).toISOString().replace(/T.*/, "T00:00:00Z");
