import { z } from "zod";
import { EmailAddress, IsoTime } from "./common";

const Severity = z.enum(["critical", "high", "medium", "low", "info"]);

/** Everything that the activity log records. All but `info` count as threats to the server. */
export const ACTIVITY_KINDS = {
  address_blocked: { label: "Address blocked", severity: "critical" },
  failed_second_factor: { label: "Wrong two-factor code", severity: "high" },
  probing: { label: "Probing", severity: "high" },
  failed_sign_in: { label: "Failed sign-in", severity: "medium" },
  failed_confirmation: { label: "Wrong password for a sensitive change", severity: "medium" },
  wrong_link: { label: "Wrong set-up, invitation or reset code", severity: "medium" },
  cross_origin: { label: "Request from another site", severity: "medium" },
  rate_limited: { label: "Too many requests", severity: "medium" },
  refused_body: { label: "Oversized or malformed request", severity: "low" },
  signed_in: { label: "Signed in", severity: "info" },
  password_changed: { label: "Password changed", severity: "info" },
  two_factor_changed: { label: "Two-factor changed", severity: "info" },
  token_changed: { label: "API token changed", severity: "info" },
  sso_changed: { label: "Single sign-on changed", severity: "info" },
  data_exported: { label: "Data exported", severity: "info" },
  user_changed: { label: "User changed", severity: "info" },
  rules_changed: { label: "Access rules changed", severity: "info" },
  block_lifted: { label: "Block lifted", severity: "info" },
} as const satisfies Record<string, { label: string; severity: z.infer<typeof Severity> }>;
export type ActivityKind = keyof typeof ACTIVITY_KINDS;

export const Activity = z.object({
  id: z.number(),
  /** Null for the command line, and empty once it is erased with its user. */
  ip: z.string().nullable(),
  threatType: z.string(),
  label: z.string(),
  detail: z.string().nullable(),
  user: z.string().nullable(),
  timestamp: IsoTime,
  severity: Severity,
  blocked: z.boolean(),
});
export type Activity = z.infer<typeof Activity>;

export const ActivityQuery = z.object({
  limit: z.coerce.number().int().min(1).max(1000).default(100),
  offset: z.coerce.number().int().min(0).default(0),
});

const Layer = z.object({
  name: z.string(),
  state: z.enum(["active", "partial", "off"]),
  detail: z.string(),
});
export type Layer = z.infer<typeof Layer>;

/** A user whose guesses have run out. */
const Lock = z.object({ email: z.string(), reason: z.string(), until: IsoTime });
export type Lock = z.infer<typeof Lock>;

export const SecurityStatus = z.object({
  status: Layer.shape.state,
  layers: z.array(Layer),
  blockedIPs: z.array(z.string()),
  /** The same addresses, with when each block ends. */
  blocks: z.array(z.object({ ip: z.string(), until: IsoTime })),
  suspiciousIPs: z.array(z.string()),
  locks: z.array(Lock),
  /** The newest 100 threats of the last 24 hours. */
  recentActivities: z.array(Activity),
  recentThreats: z.number(),
  /** The address that this request was taken to come from. */
  yourIP: z.string(),
});
export type SecurityStatus = z.infer<typeof SecurityStatus>;

export const Unblock = z.object({ ip: z.string().trim().max(100) });

export const Unlock = z.object({ email: EmailAddress });
