import { HOUR } from "../../platform/clock";

export const BRAKE_WINDOW = HOUR;
/** A wave of one campaign to a quiet mailbox is all of its mail for a while, and is what the policy is for. */
const ALWAYS_ALLOWED = 25;

/** Of so many messages, how many the policy moved or would move. */
export interface Share {
  matching: number;
  total: number;
}

const fraction = ({ matching, total }: Share): number => (total > 0 ? Math.min(1, matching / total) : 0);

/**
 * A bad rule, or a provider that changes its headers, can make all mail look hostile. What is unusual depends on the
 * mailbox, so the brake holds when the recent share is past halfway from the usual share to everything. Returns why.
 */
export function reasonToBrake(recent: Share, usual: Share, deed = "moved"): string | undefined {
  if (recent.matching <= ALWAYS_ALLOWED || fraction(recent) <= (1 + fraction(usual)) / 2) return undefined;
  const percent = Math.round(fraction(usual) * 100);
  return `It would have ${deed} ${recent.matching} of the last ${recent.total} messages, where ${percent}% is usual for this mailbox.`;
}
