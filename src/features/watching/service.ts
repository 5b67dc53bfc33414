import { Cron } from "croner";
import type { Account } from "../../platform/database/schema/accounts";
import { wantsWatching } from "../accounts/view";
import { InboxWatch, type WatchDeps } from "./inbox-watch";

/** Keeps every scanned, active account current: its inbox by a watch, and all its folders on a schedule. */
export class Watching {
  private readonly guards = new Map<number, { schedule: Cron; inbox?: InboxWatch }>();
  private readonly ending = new Map<number, Promise<unknown>>();
  private isStarted = false;

  constructor(private readonly deps: WatchDeps) {
    deps.events.on("account.updated", ({ account }) => this.arrange(account));
  }

  start(): void {
    this.isStarted = true;
    for (const account of this.deps.accounts.all()) {
      this.arrange(account);
      const dueAt = this.guards.get(account.id)?.schedule.nextRun(new Date(account.lastSyncAt ?? 0));
      if (dueAt && dueAt.getTime() <= this.deps.clock()) void this.deps.queue.syncInBackground(account.id);
    }
  }

  async stop(): Promise<void> {
    this.isStarted = false;
    await Promise.all([...this.guards.keys()].map((accountId) => this.release(accountId)));
    await Promise.all(this.ending.values());
  }

  isWatching(accountId: number): boolean {
    return this.guards.get(accountId)?.inbox?.isStanding ?? false;
  }

  private arrange(account: Account): void {
    const { config, health, queue } = this.deps;
    void this.release(account.id);
    if (!this.isStarted || account.provider === "sample" || !health.isKeptCurrent(account)) return;
    this.guards.set(account.id, {
      schedule: new Cron(account.schedule ?? config.scan.schedule, () => queue.syncInBackground(account.id)),
      inbox: wantsWatching(account, config) ? new InboxWatch(this.deps, account.id) : undefined,
    });
  }

  async release(accountId: number): Promise<void> {
    const guard = this.guards.get(accountId);
    this.guards.delete(accountId);
    guard?.schedule.stop();
    const ending = Promise.all([this.ending.get(accountId), guard?.inbox?.stop()]).then(() => undefined);
    this.ending.set(accountId, ending);
    await ending;
  }
}
