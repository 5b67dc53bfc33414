import { resolve } from "node:path";
import { Elysia } from "elysia";
import { About, ConfigFile } from "../../contracts/about";
import { usualConfigFile } from "../../platform/config/load";
import type { Config } from "../../platform/config/schema";
import { VERSION } from "../../platform/version";
import type { Session } from "../auth/session";

export const aboutRoutes = (
  { operator, retention }: Config,
  state: () => Pick<About, "needsSetup" | "assistant" | "dataFlows">,
) =>
  new Elysia({ tags: ["Server"] }).get(
    "/server",
    (): About => ({
      version: VERSION,
      ...state(),
      operator: {
        name: operator.name ?? null,
        contact: operator.contact ?? null,
        supportHours: operator.support_hours ?? null,
        responseTime: operator.response_time ?? null,
        chatUrl: operator.chat_url ?? null,
      },
      retention: { threatDays: retention.threat_days, logDays: retention.log_days },
    }),
    { response: About, detail: { summary: "This server's version, operator, retention times, and what it sends out" } },
  );

export const configFileRoutes = (session: Session, { file, data }: Config) =>
  new Elysia({ tags: ["Server"] })
    .use(session)
    .get("/admin/config-file", () => ({ path: resolve(file ?? usualConfigFile(data.dir)), isInUse: file !== null }), {
      admin: true,
      response: ConfigFile,
      detail: { summary: "Where the config file is, or would be" },
    });
