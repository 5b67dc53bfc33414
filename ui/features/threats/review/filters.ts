import { recentSince } from "../../../../src/contracts/recent";
import type { ThreatFilter } from "../../../../src/contracts/threats";

export function reviewFilters(): Record<"recent" | "old", ThreatFilter> {
  const open = { status: "open", scope: "counted" } as const;
  const edge = recentSince(Date.now());
  return { recent: { ...open, since: edge }, old: { ...open, until: edge } };
}
