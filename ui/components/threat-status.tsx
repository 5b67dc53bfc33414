import type { ReactNode } from "react";
import type { ThreatStatus } from "../../src/contracts/threats";
import { Badge } from "./badge";
import type { Tone } from "./tone";

const STATUSES: Record<Exclude<ThreatStatus, "open">, { label: string; tone: Tone }> = {
  quarantined: { label: "Quarantined", tone: "accent" },
  deleted: { label: "Deleted", tone: "neutral" },
  safe: { label: "Marked as safe", tone: "success" },
  gone: { label: "Left the mailbox", tone: "neutral" },
  cleared: { label: "No longer a threat", tone: "success" },
};

/** An open threat has none. */
export function ThreatStatusBadge({ status }: { status: ThreatStatus }): ReactNode {
  return status !== "open" && <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>;
}
