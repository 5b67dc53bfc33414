import type { ImapMailbox } from "../../adapters/imap/mailbox";
import { MailError } from "../../adapters/mail-source";
import { type Mailboxes, withMailbox } from "../../mailbox/mailboxes";
import type { Account } from "../../platform/database/schema/accounts";
import type { Log } from "../../platform/log";
import { Runner } from "../../platform/runner";
import type { AccountHealth } from "../accounts/health";
import type { AccountStore } from "../accounts/store";

export interface MailboxJobDeps {
  log: Log;
  accounts: AccountStore;
  health: AccountHealth;
  mailboxes: Mailboxes;
}

/** What there is to do in the account's mailbox, if anything. */
type Plan = (account: Account) => ((mailbox: ImapMailbox) => Promise<void>) | undefined;

/** Background work in each account's mailbox. It connects only when there is some, and sees it through an outage. */
export class MailboxJob {
  private readonly runner: Runner;

  constructor(
    private readonly deps: MailboxJobDeps,
    name: string,
    private readonly plan: Plan,
  ) {
    const ids = (): number[] => deps.accounts.all().map(({ id }) => id);
    this.runner = new Runner({ name, log: deps.log, ids, work: (signal, id) => this.work(id, signal) });
  }

  start(): void {
    this.runner.start();
  }

  stop(): Promise<void> {
    return this.runner.stop();
  }

  /** Resolves when all that is waiting has been tried once. */
  run({ id }: Pick<Account, "id">): Promise<void> {
    return this.runner.request(id);
  }

  retry({ id }: Account): void {
    this.runner.retry(id);
  }

  private async work(accountId: number, signal: AbortSignal): Promise<void> {
    const { accounts, health, mailboxes } = this.deps;
    const account = accounts.get(accountId);
    const work = account && health.mayConnectUnasked(account) && this.plan(account);
    if (!account || !work) return;
    let wasReached = false;
    const reached = (mailbox: ImapMailbox): Promise<void> => {
      wasReached = true;
      return work(mailbox);
    };
    try {
      await withMailbox(mailboxes.openImap(account), reached, signal);
    } catch (error) {
      if (!(error instanceof MailError) || signal.aborted) throw error;
      // Refused passwords are counted in one place, which stops trying before the provider locks the account.
      if (!wasReached && !error.isTransient) health.recordFailure(accountId, error);
      this.runner.retry(accountId, error.details.retryAfterMs);
    }
  }
}
