import { haveIBeenPwned } from "../../adapters/breaches/hibp";
import type { BreachService } from "../../adapters/breaches/service";
import { xposedOrNot } from "../../adapters/breaches/xposedornot";
import { Throttled } from "../../adapters/web-service";
import { BREACH_SERVICES, type BreachProvider } from "../../contracts/breach-services";
import type { BreachStatus } from "../../contracts/breaches";
import { type Clock, HOUR, MINUTE, pause } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { User } from "../../platform/database/schema/users";
import { messageOf, UserError } from "../../platform/errors";
import type { Events } from "../../platform/events";
import type { IntegrationHealth, Integrations } from "../../platform/integrations";
import type { Log } from "../../platform/log";
import { Runner } from "../../platform/runner";
import type { AccountStore } from "../accounts/store";
import { Pacer } from "./pacer";
import type { BreachStore, Monitored } from "./store";

const RETRY_MS = HOUR;
/** The rate limits are shared by all users, so an answer this recent is not asked for again. */
const RECENT_MS = HOUR;
/** A longer wait is left to the next tick of the schedule. */
const LONGEST_PAUSE_MS = MINUTE;

interface Source {
  provider: BreachProvider;
  service: BreachService;
  pacer: Pacer;
}

/** Looks each connected address up once a day, one at a time. */
export class BreachMonitor {
  readonly task: Runner;
  private readonly source: Source | undefined;
  private readonly health: IntegrationHealth;

  constructor(
    private readonly deps: {
      config: Config;
      clock: Clock;
      log: Log;
      events: Events;
      integrations: Integrations;
      accounts: AccountStore;
      store: BreachStore;
    },
  ) {
    const { provider } = deps.config.breaches;
    const checks = deps.store.monitored().flatMap(({ check }) => check ?? []);
    checks.sort((a, b) => a.attemptedAt - b.attemptedAt);
    if (provider !== "none") {
      const service = (provider === "hibp" ? haveIBeenPwned : xposedOrNot)(deps.config.breaches);
      const times = checks.map(({ attemptedAt }) => attemptedAt);
      this.source = { provider, service, pacer: new Pacer(service.limits, times) };
    }
    this.task = new Runner({ name: "breaches", log: deps.log, work: (signal) => this.checkDue(signal) });
    this.health = deps.integrations.register({
      id: "breaches",
      name: `Breach monitoring${provider === "none" ? "" : ` (${BREACH_SERVICES[provider].name})`}`,
      setting: "breaches.provider",
      isConfigured: this.isOn,
      probe: this.source?.service.probe,
    });
    if (!this.isOn) return;
    const current = checks.filter((check) => deps.store.isCurrent(check));
    const lastSuccessAt = Math.max(0, ...current.map(({ checkedAt }) => checkedAt ?? 0));
    if (lastSuccessAt > 0) this.health.succeededAt(lastSuccessAt);
    if (current.at(-1)?.error) this.health.failed(current.at(-1)?.error);
  }

  get isOn(): boolean {
    return this.source !== undefined;
  }

  status(user: Pick<User, "id">): BreachStatus {
    if (!this.source) return { service: null, addresses: [] };
    const { name, url } = BREACH_SERVICES[this.source.provider];
    return { service: { name, url }, addresses: this.deps.store.exposures(user.id) };
  }

  /** Brings the user's look-ups forward, and says what will happen. */
  checkSoon(user: Pick<User, "id">): string {
    const { store, clock } = this.deps;
    if (!this.source) {
      throw new UserError("conflict", "Breach monitoring is off. An admin turns it on with breaches.provider.");
    }
    const active = store.monitored(user.id).filter(({ account }) => account.isActive);
    if (active.length === 0) throw new UserError("conflict", "There is no active mailbox whose address to look up.");
    const stale = active.filter(({ check }) => !check || check.error || check.attemptedAt < clock() - RECENT_MS);
    if (stale.length === 0) return "Every address was looked up within the last hour.";
    store.makeDue(stale.map(({ account }) => account.id));
    const waitMs = this.source.pacer.nextAt() - clock();
    void this.task.request();
    return waitMs > LONGEST_PAUSE_MS
      ? `The service's rate limit allows the next look-up in ${Math.ceil(waitMs / MINUTE)} minutes.`
      : "The look-up has started.";
  }

  private async checkDue(signal: AbortSignal): Promise<void> {
    const { store, clock } = this.deps;
    while (this.source && !signal.aborted) {
      const dueAt = ({ check }: Monitored): number => (check && store.isCurrent(check) ? check.nextAt : 0);
      const active = store.monitored().filter(({ account }) => account.isActive);
      const [next] = active.toSorted((a, b) => dueAt(a) - dueAt(b));
      if (!next) return;
      const waitMs = Math.max(dueAt(next), this.source.pacer.nextAt()) - clock();
      if (waitMs > LONGEST_PAUSE_MS) return;
      // In short steps, since an address may be added or made due meanwhile.
      if (waitMs > 0) await pause(Math.min(waitMs, 250), signal);
      else await this.check(this.source, next, signal);
    }
  }

  private async check({ provider, service, pacer }: Source, monitored: Monitored, signal: AbortSignal): Promise<void> {
    const { store, clock, events, accounts, log } = this.deps;
    const { account } = monitored;
    const outcome = await service.lookUp(account.email, signal).then(
      (reported) => ({ reported }),
      (error: unknown) => ({ error }),
    );
    pacer.note(clock());
    if (signal.aborted || !accounts.get(account.id)) return;
    if ("error" in outcome) {
      const { error } = outcome;
      const nextAt = clock() + (error instanceof Throttled ? error.waitMs : RETRY_MS);
      if (error instanceof Throttled) pacer.barUntil(nextAt);
      store.recordFailure(account, messageOf(error), nextAt);
      this.health.failed(error);
      log.warn({ accountId: account.id, reason: messageOf(error) }, "A breach look-up failed");
    } else {
      const threats = store.recordAnswer(monitored, outcome.reported, provider);
      this.health.succeeded();
      if (threats.length > 0) events.emit("threats.found", { account, threats });
    }
    events.emit("changed", { userId: account.userId, topics: ["threats", "accounts"] });
  }
}
