import { z } from "zod";
import { Id, IsoTime } from "./common";
import { ThreatStatus } from "./threats";
import { ThreatLevel } from "./verdict";

function isTimeZone(name: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone: name }));
  } catch {
    return false;
  }
}

export const TimeZone = z.string().max(64).refine(isTimeZone, "must be a time zone, such as Europe/Berlin");

export const ZoneQuery = z.object({ timeZone: TimeZone.default("UTC") });

const OpenCounts = z.object({
  criticalThreats: z.number(),
  /** High alone. */
  highThreats: z.number(),
  /** Critical and high. */
  highRiskThreats: z.number(),
  mediumRiskThreats: z.number(),
  lowRiskThreats: z.number(),
});
export type OpenCounts = z.infer<typeof OpenCounts>;

export const Improvement = z.object({
  id: z.enum(["critical", "high", "medium", "low", "old", "breaches", "coverage", "history", "gaps", "two_factor"]),
  title: z.string(),
  /** What doing it adds to the score. */
  points: z.number(),
  /** The screen on which to do it. */
  href: z.string(),
});
export type Improvement = z.infer<typeof Improvement>;

export const DashboardStats = OpenCounts.extend({
  /** Null before the first scan. */
  securityScore: z.number().nullable(),
  /** Largest first. With the score, their points add up to 100. */
  improvements: z.array(Improvement),
  /** The open threats that arrived in the last 24 hours. */
  last24h: OpenCounts,
  quarantinedThreats: z.number(),
  totalAccounts: z.number(),
  protectedAccounts: z.number(),
  /** Checked, but with a gap that can be closed. They are not among `protectedAccounts`. */
  partlyProtectedAccounts: z.number(),
  /** Older messages that wait for a full scan. They are not among `totalEmails`. */
  unreadEmails: z.number(),
  totalEmails: z.number(),
  /** When a mailbox last answered a check. */
  updatedAt: IsoTime.nullable(),
});
export type DashboardStats = z.infer<typeof DashboardStats>;

export const Insight = z.object({
  id: z.string(),
  kind: z.enum(["outage", "gap", "policy_paused", "malware", "impersonation", "breach", "campaign", "scan"]),
  title: z.string(),
  description: z.string(),
  severity: ThreatLevel,
  /** The screen on which to deal with it. */
  href: z.string(),
  createdAt: IsoTime,
});
export type Insight = z.infer<typeof Insight>;

export const TrendDay = z.object({ start: IsoTime, high: z.number(), medium: z.number(), low: z.number() });
export type TrendDay = z.infer<typeof TrendDay>;

export const TimeRange = z.enum(["24h", "7d", "30d"]);
export type TimeRange = z.infer<typeof TimeRange>;

export const HeatType = z.enum(["phishing", "malware", "spam", "suspicious"]);
export type HeatType = z.infer<typeof HeatType>;

export const HeatmapQuery = ZoneQuery.extend({ timeRange: TimeRange.default("7d") });
export type HeatmapQuery = z.infer<typeof HeatmapQuery>;

const ByType = z.object({ phishing: z.number(), malware: z.number(), spam: z.number(), suspicious: z.number() });

export const HeatmapCell = z.object({
  /** When the slot starts. */
  timeSlot: IsoTime,
  timeSlotEnd: IsoTime,
  emailAccount: z.string(),
  emailAccountId: z.number(),
  /** The risk, 0 to 100. */
  threatLevel: z.number(),
  threatCount: z.number(),
  threatTypes: ByType,
  /** The risk that each type's threats make by themselves. */
  typeRisks: ByType,
});
export type HeatmapCell = z.infer<typeof HeatmapCell>;

export const FilteredQuery = HeatmapQuery.extend({ type: HeatType.optional() });

export const CellQuery = FilteredQuery.extend({ accountId: Id, timeSlot: z.iso.datetime({ offset: true }) });
export type CellQuery = z.infer<typeof CellQuery>;

export const HeatmapEmail = z.object({
  /** The threat's id. */
  id: z.number(),
  subject: z.string(),
  sender: z.string(),
  date: IsoTime,
  threatType: HeatType,
  threatLevel: ThreatLevel,
  aiConfidence: z.string(),
  status: ThreatStatus,
});
export type HeatmapEmail = z.infer<typeof HeatmapEmail>;

export const RiskPattern = z.object({
  id: z.enum(["business_hours", "quietest_time", "leading_type"]),
  title: z.string(),
  description: z.string(),
});
export type RiskPattern = z.infer<typeof RiskPattern>;

export const HeatmapSummary = z.object({
  threatCount: z.number(),
  /** In the period of the same length just before. */
  previousThreatCount: z.number(),
  /** The change from that period in percent. Null when it had no threats. */
  riskTrend: z.number().nullable(),
  /** Over the cells that hold a threat. */
  averageRisk: z.number(),
  /** The hour of the day, 0 to 23, in which most threats arrived. Null when no single hour leads. */
  peakHour: z.number().nullable(),
  /** Quarantined or deleted. */
  threatsBlocked: z.number(),
  /** Empty with fewer threats than `patternMinimum`. */
  patterns: z.array(RiskPattern),
  patternMinimum: z.number(),
  /** Riskiest first. */
  rankings: z.array(
    z.object({
      emailAccount: z.string(),
      emailAccountId: z.number(),
      risk: z.number(),
      worstLevel: ThreatLevel.nullable(),
      threatCount: z.number(),
    }),
  ),
});
export type HeatmapSummary = z.infer<typeof HeatmapSummary>;
