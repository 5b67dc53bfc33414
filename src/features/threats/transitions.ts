import type { ThreatStatus } from "../../contracts/threats";

/**
 * Every way in which a threat's status changes: what happened, the statuses that it moves, and where to. Any other
 * status stays as it is. The manual shows this table, and a test holds the two together.
 */
export const TRANSITIONS = {
  in_mailbox: { from: ["quarantined", "deleted", "gone"], to: "open" },
  in_quarantine: { from: ["open", "deleted", "safe", "gone", "cleared"], to: "quarantined" },
  /** The only copies left are those that actions leave alone. They do not take back a delete. */
  copy_left: { from: ["quarantined", "gone"], to: "open" },
  thrown_away: { from: ["open", "quarantined"], to: "gone" },
  deleted: { from: ["open", "quarantined", "safe", "gone", "cleared"], to: "deleted" },
  trusted: { from: ["open", "gone", "cleared"], to: "safe" },
  distrusted: { from: ["safe"], to: "open" },
  /** Mail that we moved keeps the status that says where it is, or nobody could fetch it back. */
  judged_clean: { from: ["open", "gone"], to: "cleared" },
  judged_threat: { from: ["cleared"], to: "open" },
} satisfies Record<string, { from: ThreatStatus[]; to: ThreatStatus }>;

export type StatusChange = keyof typeof TRANSITIONS;

export function statusAfter(status: ThreatStatus, changes: StatusChange[]): ThreatStatus {
  return changes.reduce((current, change) => {
    const { from, to } = TRANSITIONS[change];
    return from.some((one) => one === current) ? to : current;
  }, status);
}
