import type { Layer, SecurityStatus } from "../../contracts/security";
import { isoTime } from "../../platform/clock";
import { isServedOverTls } from "../../platform/config/public-url";
import type { Config } from "../../platform/config/schema";
import type { ActivityLog } from "../intrusion/activity";
import type { Blocks } from "../intrusion/blocks";
import type { Gate } from "./gate";

export interface StatusDeps {
  config: Config;
  gate: Gate;
  blocks: Blocks;
  activity: ActivityLog;
}

type Finding = Omit<Layer, "name">;

function rateLimiting({ guard }: Config): Finding {
  const limits = [guard.requests_per_minute, guard.user_requests_per_minute];
  const [stranger, user] = limits.map((limit) => (limit > 0 ? limit.toLocaleString("en") : "unlimited"));
  return {
    state: limits.every(Boolean) ? "active" : limits.some(Boolean) ? "partial" : "off",
    detail: `Requests a minute: ${stranger} from a stranger's address, ${user} from a signed-in user.`,
  };
}

function threatDetection({ guard }: Config, hasSeenUnknownProxy: boolean): Finding {
  if (guard.failures_before_block === 0)
    return { state: "off", detail: "No address is ever blocked, as guard.failures_before_block is 0." };
  const detail = `${guard.failures_before_block} failed sign-ins or probes block an address for ${guard.block_minutes} minutes.`;
  const remedy = "A request came through a proxy, whose visitors count as one until guard.trusted_proxies names it.";
  return { state: "active", detail: hasSeenUnknownProxy ? `${detail} ${remedy}` : detail };
}

function layersOf({ config, gate }: StatusDeps): Layer[] {
  const { server, limits, retention } = config;
  const site = server.public_url ? new URL(server.public_url).origin : "this server";
  const transport = isServedOverTls(server)
    ? "HSTS and secure cookies are on."
    : "HSTS and secure cookies are off until server.public_url starts with https.";
  return [
    { name: "Rate Limiting", ...rateLimiting(config) },
    { name: "CORS Protection", state: "active", detail: `Only pages of ${site} may call the API.` },
    { name: "Security Headers", state: "active", detail: `A strict content policy, and no framing. ${transport}` },
    { name: "Threat Detection", ...threatDetection(config, gate.hasSeenUnknownProxy) },
    {
      name: "Input Validation",
      state: "active",
      detail: `Requests are checked against schemas, and end at 1 MB, or ${limits.message_mb} MB for a mail file.`,
    },
    {
      name: "Activity Monitoring",
      state: "active",
      detail: `Attacks, sign-ins and changes of access are kept for ${retention.log_days} days.`,
    },
  ];
}

export function securityStatus(deps: StatusDeps, yourIP: string): SecurityStatus {
  const layers = layersOf(deps);
  const blocks = deps.blocks.blocked().map(({ subject, expiresAt }) => ({ ip: subject, until: isoTime(expiresAt) }));
  const { total, newest } = deps.activity.threatsOfLastDay();
  return {
    ...{ layers, blocks, yourIP },
    status: layers.every(({ state }) => state === "active") ? "active" : "partial",
    blockedIPs: blocks.map(({ ip }) => ip),
    suspiciousIPs: deps.blocks.suspicious(),
    locks: deps.blocks.locks(),
    recentActivities: newest,
    recentThreats: total,
  };
}
