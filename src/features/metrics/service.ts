import { count } from "drizzle-orm";
import type { AnalysisPool } from "../../platform/analysis-pool";
import { SECOND } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { threats } from "../../platform/database/schema/threats";
import type { Events } from "../../platform/events";
import type { Integrations } from "../../platform/integrations";
import { VERSION } from "../../platform/version";
import type { AccountCoverage } from "../accounts/coverage";
import type { AccountStore } from "../accounts/store";

type Sample = [labels: Record<string, string | number>, value: number];

/** Accounts are labelled by id, so that no address ends up in a monitoring system. */
export class Metrics {
  private scannedMessages = 0;
  /** By account. */
  private readonly foundThreats = new Map<number, number>();

  constructor(
    private readonly deps: {
      db: Database;
      events: Events;
      accounts: AccountStore;
      coverage: AccountCoverage;
      integrations: Integrations;
      pool: AnalysisPool;
    },
  ) {
    deps.events.on("messages.scanned", ({ messages }) => {
      this.scannedMessages += messages.length;
    });
    deps.events.on("threats.found", ({ account: { id }, threats }) =>
      this.foundThreats.set(id, (this.foundThreats.get(id) ?? 0) + threats.length),
    );
  }

  async render(): Promise<Response> {
    const { Counter, Gauge, Registry } = await import("prom-client");
    const registry = new Registry();
    const registers = [registry];
    for (const [name, help, samples] of this.gauges()) {
      const gauge = new Gauge({ name, help, registers, labelNames: Object.keys(samples[0]?.[0] ?? {}) });
      if (samples.length === 0) registry.removeSingleMetric(name);
      for (const [labels, value] of samples) gauge.set(labels, value);
    }
    const help = "Messages analysed for the first time since the server started.";
    new Counter({ name: "inboxmoat_messages_scanned_total", help, registers }).inc(this.scannedMessages);
    const found = new Counter({
      name: "inboxmoat_account_threats_found_total",
      help: "Threats found in an account, or raised in level, since the server started.",
      labelNames: ["account"],
      registers,
    });
    // Zeros too, or Prometheus would not see an account's first threat as an increase.
    for (const { id } of this.deps.accounts.all()) found.inc({ account: id }, this.foundThreats.get(id) ?? 0);
    return new Response(await registry.metrics(), { headers: { "content-type": registry.contentType } });
  }

  private gauges(): [name: string, help: string, samples: Sample[]][] {
    const { db, integrations, pool } = this.deps;
    const all = this.deps.accounts.all().map((account) => ({ ...account, ...this.deps.coverage.of(account) }));
    const accounts = all.filter(({ gaps }) => gaps[0]?.kind !== "paused");
    const { accountId, status, level } = threats;
    const tally = db.select({ status, level, threats: count() }).from(threats).groupBy(status, level).all();
    const byAccount = db
      .select({ account: accountId, status, level, threats: count() })
      .from(threats)
      .groupBy(accountId, status, level)
      .all();
    const used = integrations.statuses().filter(({ state }) => state === "working" || state === "failing");
    return [
      ["inboxmoat_build_info", "The running version.", [[{ version: VERSION }, 1]]],
      ["inboxmoat_threats", "Threats, by status and level.", tally.map(({ threats, ...labels }) => [labels, threats])],
      [
        "inboxmoat_account_threats",
        "An account's threats, by status and level.",
        byAccount.map(({ threats, ...labels }) => [labels, threats]),
      ],
      [
        "inboxmoat_account_up",
        "Whether an active account's new mail is being checked.",
        accounts.map(({ id, state }) => [{ account: id }, Number(state !== "unprotected")]),
      ],
      [
        "inboxmoat_account_protected",
        "Whether an account is fully protected.",
        all.map(({ id, state }) => [{ account: id }, Number(state === "protected")]),
      ],
      [
        "inboxmoat_account_gaps",
        "The gaps in an account's coverage, by kind.",
        all.flatMap(({ id, gaps }) =>
          [...Map.groupBy(gaps, ({ kind }) => kind)].map(
            ([kind, some]): Sample => [{ account: id, kind }, some.length],
          ),
        ),
      ],
      [
        "inboxmoat_account_last_check_timestamp_seconds",
        "When an active account's mailbox last answered.",
        accounts.map(({ id, lastCheckAt }) => [{ account: id }, (lastCheckAt ?? 0) / SECOND]),
      ],
      [
        "inboxmoat_account_messages",
        "Messages in an active account's scanned folders.",
        accounts.map(({ id, totalEmails }) => [{ account: id }, totalEmails]),
      ],
      [
        "inboxmoat_integration_up",
        "Whether an integration's last use worked.",
        used.map(({ id, state }) => [{ integration: id }, state === "working" ? 1 : 0]),
      ],
      ["inboxmoat_analysis_workers", "Running analysis threads.", [[{}, pool.workerCount]]],
      ["process_resident_memory_bytes", "Resident memory.", [[{}, process.memoryUsage.rss()]]],
    ];
  }
}
