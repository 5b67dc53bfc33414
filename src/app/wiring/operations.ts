import { scheduleBackups } from "../../features/backups/schedule";
import { metricsRoutes } from "../../features/metrics/routes";
import { Metrics } from "../../features/metrics/service";
import { enforceRetention } from "../../features/retention/service";
import type { Core } from "./core";

export function wireOperations(core: Core) {
  const { config, clock, db, events, pool, scheduler, integrations, accounts, coverage } = core;
  const metrics = new Metrics({ db, events, accounts, coverage, integrations, pool });
  scheduleBackups({ config, clock, scheduler, integrations });
  scheduler.add({
    name: "retention",
    cron: "17 4 * * *",
    run: (signal) => enforceRetention({ db, clock, config }, signal),
  });
  return { routes: metricsRoutes(config.metrics, metrics) };
}
