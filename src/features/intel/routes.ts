import { Elysia } from "elysia";
import { z } from "zod";
import { Done } from "../../contracts/common";
import { IntegrationStatus, SenderChecks } from "../../contracts/integrations";
import type { Config } from "../../platform/config/schema";
import type { Integrations } from "../../platform/integrations";
import type { Session } from "../auth/session";
import type { Feeds } from "./feeds";

export const integrationRoutes = (deps: {
  session: Session;
  config: Config;
  integrations: Integrations;
  feeds: Feeds;
}) =>
  new Elysia({ tags: ["Integrations"] })
    .use(deps.session)
    .get("/integrations", () => deps.integrations.statuses(), {
      admin: true,
      response: z.array(IntegrationStatus),
      detail: { summary: "Each optional service, whether it is set up, and how it last did" },
    })
    .post("/integrations/:id/test", async ({ params }) => ({ message: await deps.integrations.test(params.id) }), {
      admin: true,
      response: Done,
      detail: { summary: "Tries an optional service, and says what it found" },
    })
    .post("/feeds/refresh", () => ({ message: deps.feeds.updateSoon() }), {
      admin: true,
      response: Done,
      detail: { summary: "Downloads the threat feeds now" },
    })
    .get("/sender-checks", () => ({ isOn: deps.config.dns.verify }), {
      signedIn: true,
      response: SenderChecks,
      detail: { summary: "Whether this server checks DKIM, SPF and DMARC itself" },
    });
