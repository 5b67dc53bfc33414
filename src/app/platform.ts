import { AnalysisPool } from "../platform/analysis-pool";
import type { Clock } from "../platform/clock";
import type { Config } from "../platform/config/schema";
import { prepareDataFolder } from "../platform/data-folder";
import { refuseLostDatabase } from "../platform/database/loss";
import { type Database, openDatabase } from "../platform/database/open";
import { Events } from "../platform/events";
import { Integrations } from "../platform/integrations";
import { Lifecycle } from "../platform/lifecycle";
import { createLog, type Log } from "../platform/log";
import { affordableMailBytes, MemoryBudget } from "../platform/memory-budget";
import { Scheduler } from "../platform/scheduler";
import { loadSecrets, type Secrets } from "../platform/secrets";

/** What every feature may be given. */
export interface Platform {
  config: Config;
  clock: Clock;
  log: Log;
  db: Database;
  secrets: Secrets;
  events: Events;
  pool: AnalysisPool;
  budget: MemoryBudget;
  scheduler: Scheduler;
  integrations: Integrations;
  lifecycle: Lifecycle;
  /** The address that each request came from, behind any trusted proxy. */
  peers: WeakMap<Request, string>;
}

export function createPlatform(config: Config, clock: Clock): Platform {
  const log = createLog(config.log);
  prepareDataFolder(config.data);
  refuseLostDatabase(config);
  const db = openDatabase(config.data.dir);
  const pool = new AnalysisPool(config);
  const lifecycle = new Lifecycle();
  lifecycle.add({ stop: () => db.$client.close() });
  lifecycle.add({ stop: () => pool.close() });
  return {
    ...{ config, clock, log, db, pool, lifecycle },
    budget: new MemoryBudget(affordableMailBytes(pool.size)),
    secrets: loadSecrets(config.data, db),
    events: new Events(log),
    scheduler: new Scheduler({ db, clock, log }),
    integrations: new Integrations(clock),
    peers: new WeakMap(),
  };
}
