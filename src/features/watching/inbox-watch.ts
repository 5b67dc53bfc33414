import { MailError } from "../../adapters/mail-source";
import { type Mailboxes, withMailbox } from "../../mailbox/mailboxes";
import { backoff, type Pace } from "../../platform/backoff";
import { type Clock, MINUTE, pause, SECOND } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Account } from "../../platform/database/schema/accounts";
import type { Events } from "../../platform/events";
import type { AccountHealth } from "../accounts/health";
import type { AccountStore } from "../accounts/store";
import type { ScanQueue } from "../scans/queue";
import type { Scanner } from "../scans/scanner";

export interface WatchDeps {
  clock: Clock;
  config: Config;
  events: Events;
  accounts: AccountStore;
  health: AccountHealth;
  mailboxes: Mailboxes;
  scanner: Scanner;
  queue: ScanQueue;
}

const PACE: Pace = { first: SECOND, longest: 2 * MINUTE };
/** Providers end a connection with its token, or after a day. One that stood this long is simply replaced. */
const ROUTINE_LIFETIME = MINUTE;
/** Someone tidying the inbox moves mail every few seconds, and each sync is a look at every folder. */
const SYNC_PACE = { burst: 5, gap: MINUTE };

/** Keeps one account's inbox under watch until it is stopped. */
export class InboxWatch {
  isStanding = false;
  private readonly stopping = new AbortController();
  private readonly done: Promise<void>;
  private failures = 0;
  private wantsSync = false;
  private nextSyncAt = 0;

  constructor(
    private readonly deps: WatchDeps,
    private readonly accountId: number,
  ) {
    this.done = this.keepWatching();
  }

  stop(): Promise<void> {
    this.stopping.abort();
    return this.done;
  }

  private async keepWatching(): Promise<void> {
    const { accounts, health, clock } = this.deps;
    const { signal } = this.stopping;
    while (!signal.aborted) {
      const account = accounts.get(this.accountId);
      if (!account || !health.isKeptCurrent(account)) return;
      if (!health.mayConnectUnasked(account)) {
        await pause(health.loginWait(account.id), signal);
        continue;
      }
      const startedAt = clock();
      const error = await this.watch(account).catch((failure: unknown) => failure);
      const wasRoutine = this.isStanding && clock() - startedAt > ROUTINE_LIFETIME;
      this.isStanding = false;
      if (signal.aborted) return;
      if (wasRoutine) this.failures = 0;
      else health.recordFailure(account.id, error);
      await this.sitOut(account, error, signal);
    }
  }

  private sitOut({ userId }: Account, error: unknown, signal: AbortSignal): Promise<void> {
    this.deps.events.emit("changed", { userId, topics: ["accounts"] });
    const askedWait = error instanceof MailError ? error.details.retryAfterMs : 0;
    return pause(backoff(PACE, this.failures++, askedWait), signal);
  }

  /** Ends when the waiting connection fails, or a catch-up fails in a way that will not pass by itself. */
  private async watch(account: Account): Promise<void> {
    const { mailboxes, config, health } = this.deps;
    const failed = new AbortController();
    const signal = AbortSignal.any([this.stopping.signal, failed.signal]);
    let catchingUp: Promise<void> | undefined;
    let hasNews = false;

    // Hanging up over a passing error would cost a sign-in each time.
    const onFailure = async (error: unknown): Promise<void> => {
      if (signal.aborted || !(error instanceof MailError && error.isTransient)) return failed.abort(error);
      this.isStanding = false;
      hasNews = true;
      health.recordFailure(account.id, error);
      await this.sitOut(account, error, signal);
    };
    const catchUpWhileNeeded = async (): Promise<void> => {
      while (hasNews && !signal.aborted) {
        hasNews = false;
        await this.catchUp(signal)
          .catch((error: unknown) => {
            // The working connection may end at any moment, as with its token.
            if (signal.aborted || !(error instanceof MailError && error.code === "connection_lost")) throw error;
            return this.catchUp(signal);
          })
          .catch(onFailure);
      }
      catchingUp = undefined;
    };
    const onChange = (): void => {
      hasNews = true;
      catchingUp ??= catchUpWhileNeeded();
    };
    const onAlive = (): void => {
      if (!this.isStanding || catchingUp) return;
      this.failures = 0;
      health.recordHeartbeat(account.id);
      this.syncWhenDue();
    };
    try {
      const options = { silenceMs: config.scan.silence_seconds * SECOND, onAlive };
      const opening = mailboxes.openForWatching(account);
      await withMailbox(opening, (mailbox) => mailbox.watch("INBOX", onChange, options), signal);
      signal.throwIfAborted();
    } finally {
      failed.abort();
      await catchingUp;
    }
  }

  private async catchUp(signal: AbortSignal): Promise<void> {
    const { accounts, scanner, health, events } = this.deps;
    const account = accounts.get(this.accountId);
    if (!account) return;
    const hasMovedMail = await scanner.catchUp(account, signal);
    this.isStanding = true;
    health.recordHeartbeat(account.id);
    events.emit("changed", { userId: account.userId, topics: ["accounts"] });
    // After a failure the other folders are behind too, and only a whole sync shows that all is well again.
    this.wantsSync ||= hasMovedMail || account.failureCode !== null;
    this.syncWhenDue();
  }

  private syncWhenDue(): void {
    const now = this.deps.clock();
    if (!this.wantsSync || now < this.nextSyncAt) return;
    this.wantsSync = false;
    this.nextSyncAt = Math.max(this.nextSyncAt, now - (SYNC_PACE.burst - 1) * SYNC_PACE.gap) + SYNC_PACE.gap;
    void this.deps.queue.syncInBackground(this.accountId);
  }
}
