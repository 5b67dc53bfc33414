import { Elysia } from "elysia";
import { dataFlowsOf } from "../features/about/data-flows";
import { aboutRoutes, configFileRoutes } from "../features/about/routes";
import { liveRoutes } from "../features/live/routes";
import type { Clock } from "../platform/clock";
import type { Config } from "../platform/config/schema";
import { openApiRoutes } from "./openapi";
import { createPlatform } from "./platform";
import { wireAlerts } from "./wiring/alerts";
import { wireAssistant } from "./wiring/assistant";
import { wireBeforeDelivery } from "./wiring/before-delivery";
import type { Core } from "./wiring/core";
import { wireDeclared } from "./wiring/declared";
import { wireDigests } from "./wiring/digests";
import { wireEvidence } from "./wiring/evidence";
import { wireIdentity } from "./wiring/identity";
import { wireInsight } from "./wiring/insight";
import { wireIntel } from "./wiring/intel";
import { wireLearning } from "./wiring/learning";
import { wireMailboxes } from "./wiring/mailboxes";
import { wireMessages } from "./wiring/messages";
import { wireMonthlyReport } from "./wiring/monthly-report";
import { wireOAuth } from "./wiring/oauth";
import { wireOperations } from "./wiring/operations";
import { wireProtectedIdentities } from "./wiring/protected-identities";
import { wireQuestions } from "./wiring/questions";
import { identityRoutes, mailRoutes } from "./wiring/routes";
import { wireScanning } from "./wiring/scanning";
import { wireThreats } from "./wiring/threats";

/** Builds every service. Nothing runs in the background until `core.lifecycle.start()`. */
export function createApplication(config: Config, clock: Clock = Date.now) {
  const platform = createPlatform(config, clock);
  const identity = wireIdentity(platform);
  const mail = wireMailboxes(platform);
  const evidence = wireEvidence(platform);
  const handling = wireThreats(platform, mail, evidence);
  const scanning = wireScanning(platform, mail, evidence, handling);
  const core: Core = { ...platform, ...identity, ...mail, ...evidence, ...handling, ...scanning };

  const learning = wireLearning(core);
  const identities = wireProtectedIdentities(core);
  const messages = wireMessages(core, learning);
  const questions = wireQuestions(core);
  const oauth = wireOAuth(core);
  const intel = wireIntel(core);
  const monthly = wireMonthlyReport(core);
  const alerts = wireAlerts(core, monthly.reports);
  const digests = wireDigests(core);
  const insight = wireInsight(core);
  const aria = wireAssistant(core, {
    ...{ score: insight.score, insights: insight.insights, search: messages.search, similar: messages.similar },
    ...{ uploads: learning.uploads, rules: learning.rules, identities: identities.identities },
    ...{ releases: digests.releases, questions: questions.list, reports: monthly.reports },
  });
  wireBeforeDelivery(core, learning);
  const operations = wireOperations(core);
  const declared = wireDeclared(core, learning.wrongRules);

  // Last, so that they start once every feature is ready for what they find.
  for (const service of [core.queue, core.watching, core.scheduler]) core.lifecycle.add(service);

  const api = new Elysia({ prefix: "/api" })
    .use(
      aboutRoutes(config, () => ({
        needsSetup: core.firstRun.isPending(),
        assistant: aria.assistant.mode(),
        dataFlows: dataFlowsOf(config, core.accounts.hasHelpAddress()),
      })),
    )
    .use(configFileRoutes(core.session, config))
    .use(liveRoutes(core.session, core.callers, core.events))
    .use(identityRoutes(core))
    .use(mailRoutes(core))
    .use(learning.routes)
    .use(identities.routes)
    .use(messages.routes)
    .use(questions.routes)
    .use(oauth.routes)
    .use(intel.routes)
    .use(alerts.routes)
    .use(digests.routes)
    .use(insight.routes)
    .use(monthly.routes)
    .use(aria.routes)
    .use(declared.routes)
    .use(operations.routes);
  api.use(openApiRoutes(api));
  return { core, api, declared, messages, questions, oauth, intel, alerts };
}

export type Application = ReturnType<typeof createApplication>;
