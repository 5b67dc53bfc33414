import type { MailboxReaders } from "../../features/assistant/mailbox-view";
import { type Destination, destinationOf } from "../../features/assistant/model/destination";
import { ModelGateway } from "../../features/assistant/model/gateway";
import { probeModel } from "../../features/assistant/model/probe";
import { assistantRoutes } from "../../features/assistant/routes";
import { Assistant } from "../../features/assistant/service";
import { embeddedFolder } from "../../platform/embedded";
import { Runner } from "../../platform/runner";
import type { Core } from "./core";

const INTEGRATION = { id: "llm", name: "ARIA's language model", setting: "llm.provider" };

function wireModel(core: Core, destination: Destination): ModelGateway {
  const { config, clock, log } = core;
  const { name, host, seesMailbox } = destination;
  const status = core.integrations.register({
    ...INTEGRATION,
    isConfigured: true,
    probe: () => probeModel(gateway, core.clock),
    detail: () => `${name || "No model"} at ${host}. It ${seesMailbox ? "may" : "may not"} see mailbox data.`,
  });
  const gateway: ModelGateway = new ModelGateway({ config, clock, log, destination, status });
  const check = new Runner({ name: "llm-status", log: core.log, work: (signal) => gateway.check(signal) });
  core.lifecycle.add(check);
  core.scheduler.add({ name: "llm-status", cron: "*/5 * * * *", run: () => check.request() });
  return gateway;
}

/** The assistant, and its model if there is one. */
export function wireAssistant(core: Core, services: Omit<MailboxReaders, keyof Core>) {
  const destination = destinationOf(core.config.llm);
  if (!destination) core.integrations.register({ ...INTEGRATION, isConfigured: false });
  const gateway = destination && wireModel(core, destination);
  const { config, clock, threats, accounts, coverage, actionLog, policy } = core;
  const readers = { ...services, threats, accounts, coverage, actionLog, policy };
  const assistant = new Assistant({ config, clock, readers, manualFolder: embeddedFolder("docs"), gateway });
  return { routes: assistantRoutes(core.session, assistant, gateway), assistant };
}
