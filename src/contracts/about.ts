import { z } from "zod";
import { AssistantMode } from "./assistant";

const Optional = z.string().nullable();

/** What this server, as configured, sends out or shows to others. */
export const DataFlows = z.object({
  oauth: z.boolean(),
  smtp: z.boolean(),
  abuseReports: z.boolean(),
  sms: z.boolean(),
  singleSignOn: z.boolean(),
  model: z.object({ seesMail: z.boolean() }).nullable(),
  breachService: z.enum(["hibp", "xposedornot"]).nullable(),
  feeds: z.boolean(),
  virusScan: z.boolean(),
  dnsChecks: z.boolean(),
  releaseLinks: z.boolean(),
  helpAddress: z.boolean(),
  spamd: z.boolean(),
  metrics: z.boolean(),
  backups: z.boolean(),
  leaderboard: z.boolean(),
});
export type DataFlows = z.infer<typeof DataFlows>;

export const About = z.object({
  version: z.string(),
  needsSetup: z.boolean(),
  assistant: AssistantMode,
  operator: z.object({
    name: Optional,
    contact: Optional,
    supportHours: Optional,
    responseTime: Optional,
    chatUrl: Optional,
  }),
  retention: z.object({ threatDays: z.number(), logDays: z.number() }),
  dataFlows: DataFlows,
});
export type About = z.infer<typeof About>;

/** The file that the server read at its start or, if it read none, the one that it would read. */
export const ConfigFile = z.object({ path: z.string(), isInUse: z.boolean() });
