import type { AccountLocks } from "../../mailbox/account-locks";
import type { Account } from "../../platform/database/schema/accounts";
import type { Log } from "../../platform/log";
import { Runner } from "../../platform/runner";
import type { AccountHealth } from "../accounts/health";
import type { AccountStore } from "../accounts/store";
import type { ActionRunner } from "./runner";

/** Runs `work`, the moves that no request is waiting for, and comes back with backoff when it was interrupted. */
export class BackgroundActions {
  private readonly visits: Runner;

  constructor(
    private readonly deps: {
      log: Log;
      accounts: AccountStore;
      health: AccountHealth;
      locks: AccountLocks;
      runner: ActionRunner;
    },
    work: (account: Account) => Promise<void>,
  ) {
    const { log, accounts, health } = deps;
    this.visits = new Runner({
      name: "moving mail",
      log,
      ids: () => accounts.all().map(({ id }) => id),
      work: async (_signal, accountId) => {
        const account = accounts.get(accountId);
        if (account && health.mayConnectUnasked(account)) await work(account);
      },
    });
  }

  start(): void {
    this.visits.start();
  }

  async stop(): Promise<void> {
    const { accounts, locks, runner } = this.deps;
    const stopped = this.visits.stop();
    runner.abort();
    await Promise.all([stopped, ...accounts.all().map(({ id }) => locks.run(id, () => undefined))]);
  }

  visit(accountId: number): Promise<void> {
    return this.visits.request(accountId);
  }

  visitLater(accountId: number, askedWaitMs = 0): void {
    this.visits.retry(accountId, askedWaitMs);
  }
}
