import { Elysia } from "elysia";
import { BreachMonitor } from "../../features/breaches/monitor";
import { breachRoutes } from "../../features/breaches/routes";
import { BreachStore } from "../../features/breaches/store";
import { createDnsCheck } from "../../features/intel/dns-check";
import { FeedMatcher } from "../../features/intel/feed-matcher";
import { Feeds } from "../../features/intel/feeds";
import { type InspectorId, reopenMailForNewInspectors } from "../../features/intel/new-inspectors";
import { integrationRoutes } from "../../features/intel/routes";
import { VirusBacklog } from "../../features/intel/virus-backlog";
import { VirusCheck } from "../../features/intel/virus-check";
import { Runner } from "../../platform/runner";
import type { Core } from "./core";

/** The task is not awaited: services stop in reverse, and the scheduler would wait for one that has yet to be told. */
function schedule(core: Core, name: string, cron: string, task: Runner): void {
  core.scheduler.add({ name, cron, run: () => void task.request() });
}

function wireBreaches(core: Core): BreachMonitor {
  const monitor = new BreachMonitor({ ...core, store: new BreachStore(core) });
  if (!monitor.isOn) return monitor;
  core.lifecycle.add(monitor.task);
  schedule(core, "breaches", "* * * * *", monitor.task);
  core.events.on("account.added", () => monitor.task.request());
  return monitor;
}

function wireFeeds(core: Core): Feeds {
  const matcher = new FeedMatcher(core);
  const feeds = new Feeds({ ...core, matcher });
  core.lifecycle.add(feeds);
  if (!feeds.isOn) return feeds;
  core.verdicts.addAdviser((_account, message) => matcher.advise(message));
  schedule(core, "feeds", "*/20 * * * * *", feeds.task);
  return feeds;
}

function wireInspectors(core: Core): void {
  const on: InspectorId[] = [];
  const virusCheck = new VirusCheck(core);
  if (virusCheck.isOn) {
    const backlog = new VirusBacklog({ ...core, virusCheck });
    core.reader.addInspector((account, bytes) => virusCheck.inspect(account, bytes));
    core.events.on("scan.completed", ({ account }) => backlog.reopen(account));
    core.lifecycle.add(backlog.task);
    schedule(core, "virus backlog", "*/10 * * * * *", backlog.task);
    on.push("clamav");
  }
  const dnsCheck = createDnsCheck(core);
  if (dnsCheck) {
    core.reader.addInspector(dnsCheck);
    on.push("dns");
  }
  const reopen = (signal: AbortSignal): Promise<void> => reopenMailForNewInspectors(core.db, on, signal);
  core.lifecycle.add(new Runner({ name: "new inspectors", log: core.log, work: reopen }));
}

/** Breach monitoring, the optional evidence for the engine, and the status panel. */
export function wireIntel(core: Core) {
  const breaches = wireBreaches(core);
  const feeds = wireFeeds(core);
  wireInspectors(core);
  const routes = new Elysia().use(breachRoutes(core.session, breaches)).use(integrationRoutes({ ...core, feeds }));
  return { routes, breaches, feeds };
}
