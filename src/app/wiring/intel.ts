import { Elysia } from "elysia";
import { BreachMonitor } from "../../features/breaches/monitor";
import { breachRoutes } from "../../features/breaches/routes";
import { BreachStore } from "../../features/breaches/store";
import { Feeds } from "../../features/intel/feeds";
import { type InspectorId, reopenMailForNewInspectors } from "../../features/intel/new-inspectors";
import { Rematch } from "../../features/intel/rematch";
import { integrationRoutes } from "../../features/intel/routes";
import { VirusBacklog } from "../../features/intel/virus-backlog";
import { Runner } from "../../platform/runner";
import type { Core } from "./core";

/** The task is not awaited: services stop in reverse, and the scheduler would wait for one that has yet to be told. */
function schedule(core: Core, name: string, cron: string, task: Runner): void {
  core.scheduler.add({ name, cron, run: () => void task.request() });
}

function wireBreaches(core: Core): BreachMonitor {
  const { config, clock, log, db, events, integrations, accounts } = core;
  const store = new BreachStore({ db, clock, config, threatLifecycle: core.threatLifecycle });
  const monitor = new BreachMonitor({ config, clock, log, events, integrations, accounts, store });
  if (!monitor.isOn) return monitor;
  core.lifecycle.add(monitor.task);
  schedule(core, "breaches", "* * * * *", monitor.task);
  core.events.on("account.added", () => monitor.task.request());
  return monitor;
}

function wireFeeds(core: Core): Feeds {
  const { config, clock, log, db, integrations, accounts, verdicts, feedMatcher: matcher } = core;
  const rematch = new Rematch({ db, accounts, verdicts });
  const feeds = new Feeds({ config, db, clock, log, integrations, matcher, rematch });
  core.lifecycle.add(feeds);
  if (!feeds.isOn) return feeds;
  schedule(core, "feeds", "*/20 * * * * *", feeds.task);
  return feeds;
}

function wireInspectors(core: Core): void {
  const on: InspectorId[] = [];
  const { clock, log, db, events, accounts, health, queue, scanner, virusCheck, dnsCheck } = core;
  if (virusCheck.isOn) {
    const backlog = new VirusBacklog({ db, clock, log, events, accounts, health, queue, scanner, virusCheck });
    core.events.on("scan.completed", ({ account }) => backlog.reopen(account));
    core.lifecycle.add(backlog.task);
    schedule(core, "virus backlog", "*/10 * * * * *", backlog.task);
    on.push("clamav");
  }
  if (dnsCheck) on.push("dns");
  const reopen = (signal: AbortSignal): Promise<void> => reopenMailForNewInspectors(core.db, on, signal);
  core.lifecycle.add(new Runner({ name: "new inspectors", log: core.log, work: reopen }));
}

/** Breach monitoring, the optional evidence for the engine, and the status panel. */
export function wireIntel(core: Core) {
  const breaches = wireBreaches(core);
  const feeds = wireFeeds(core);
  wireInspectors(core);
  const { config, integrations, session } = core;
  const routes = new Elysia()
    .use(breachRoutes(session, breaches))
    .use(integrationRoutes({ session, config, integrations, feeds }));
  return { routes, breaches, feeds };
}
