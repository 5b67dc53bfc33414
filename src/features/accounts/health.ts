import { eq } from "drizzle-orm";
import { MailError, type MailFailure } from "../../adapters/mail-source";
import { backoff, type Pace } from "../../platform/backoff";
import { type Clock, MINUTE, SECOND } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import { seemsWritable } from "../../platform/data-folder";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { users } from "../../platform/database/schema/users";
import { describeStorageFailure } from "../../platform/database/storage-failure";
import type { Events } from "../../platform/events";
import type { Log } from "../../platform/log";
import type { AccountStore } from "./store";

const REFUSALS: MailFailure[] = ["wrong_password", "app_password_needed", "oauth_needed"];
/** Providers refuse a good password now and then, and lock an account after five or ten bad ones. */
const MAX_REFUSED_LOGINS = 3;
/** Long enough for a provider's bad spell to pass, or for Proton Bridge to load its users. */
const REFUSAL_PACE: Pace = { first: 2 * MINUTE, longest: 4 * MINUTE };

const NO_FAILURE = {
  failureCode: null,
  failureMessage: null,
  failingSince: null,
  refusedLogins: 0,
  isOutageReported: false,
};

export const hasStoppedTrying = ({ refusedLogins, failureCode }: Account): boolean =>
  refusedLogins >= MAX_REFUSED_LOGINS || failureCode === "reconnect_needed";

/** Knows whether each account's checks are working, and says so once when that changes. */
export class AccountHealth {
  private readonly nextLoginAt = new Map<number, number>();

  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      log: Log;
      events: Events;
      config: Config;
      accounts: AccountStore;
    },
  ) {}

  /** Its Active toggle is off, or its user is disabled. */
  isPaused(account: Account): boolean {
    const owner = this.deps.db
      .select({ disabledAt: users.disabledAt })
      .from(users)
      .where(eq(users.id, account.userId))
      .get();
    return !account.isActive || owner?.disabledAt !== null;
  }

  /** Whether the account is to be watched and checked on a schedule. */
  isKeptCurrent(account: Account): boolean {
    return account.lastSyncAt !== null && !hasStoppedTrying(account) && !this.isPaused(account);
  }

  /** Whether background work may connect just now. A user's own request always may. */
  mayConnectUnasked(account: Account): boolean {
    return this.isKeptCurrent(account) && this.loginWait(account.id) === 0;
  }

  /** How much is left of the wait after a refused login. Refusals during that wait count as the same one. */
  loginWait(accountId: number): number {
    return Math.max(0, (this.nextLoginAt.get(accountId) ?? 0) - this.deps.clock());
  }

  recordSuccess(accountId: number): void {
    const { events } = this.deps;
    const before = this.deps.accounts.get(accountId);
    if (!before || !this.recordHeartbeat(accountId)) return;
    const account = this.store(before, NO_FAILURE);
    const { failureCode, failingSince: since, failureMessage } = before;
    if (before.isOutageReported && since !== null)
      events.emit("account.recovered", { account, failureCode, since, reason: failureMessage ?? "" });
    this.nextLoginAt.delete(accountId);
    if (hasStoppedTrying(before) || before.refusedLogins > 0) events.emit("account.updated", { account });
    if (before.failureCode) events.emit("changed", { userId: account.userId, topics: ["accounts"] });
  }

  /**
   * The inbox answered. That ends no failure, which may lie in another folder. Returns false if not even this can be
   * stored, which is a failure: the next message could not be either. It is tried only on a disk that is in doubt.
   */
  recordHeartbeat(accountId: number): boolean {
    const { accounts, clock, config } = this.deps;
    const beat = { lastCheckAt: clock() };
    if (!accounts.storageFault && accounts.get(accountId)?.failureCode !== "storage" && seemsWritable(config.data)) {
      accounts.noteTimes(accountId, beat);
      return true;
    }
    const failure = accounts.note(accountId, beat);
    if (failure) this.recordFailure(accountId, failure);
    return !failure;
  }

  recordFailure(accountId: number, error: unknown): void {
    const { clock, log, events, config } = this.deps;
    const before = this.deps.accounts.get(accountId);
    if (!before) return;
    const isMailError = error instanceof MailError;
    const storageCause = describeStorageFailure(error);
    const reason = isMailError
      ? error.message
      : (storageCause ?? "An unexpected error; the server's log has the details.");
    const configLine = before.declaration === "declared" ? before.entry?.line : undefined;
    if (isMailError) log.warn({ accountId, configLine, code: error.code }, reason);
    else log.error({ accountId, err: error }, "Checking an account failed");

    const isNewRefusal = isMailError && REFUSALS.includes(error.code) && this.loginWait(accountId) === 0;
    if (isNewRefusal) this.nextLoginAt.set(accountId, clock() + backoff(REFUSAL_PACE, before.refusedLogins));
    const failing = {
      failureCode: isMailError ? error.code : storageCause ? "storage" : "internal",
      failureMessage: reason,
      failingSince: before.failingSince ?? clock(),
      refusedLogins: before.refusedLogins + (isNewRefusal ? 1 : 0),
    };
    // A first scan has had its retries by now, and a full disk does not pass by itself.
    const isOutage =
      storageCause !== null ||
      before.lastSyncAt === null ||
      hasStoppedTrying({ ...before, ...failing }) ||
      clock() - failing.failingSince >= config.scan.outage_seconds * SECOND;
    const account = this.store(before, { ...failing, isOutageReported: before.isOutageReported || isOutage });
    if (isOutage && !before.isOutageReported) events.emit("account.down", { account, reason });
    if (hasStoppedTrying(before) && !hasStoppedTrying(account)) events.emit("account.updated", { account });
    events.emit("changed", { userId: account.userId, topics: ["accounts"] });
  }

  /** The user has cancelled a first scan, so nothing keeps trying what failed before. */
  forgetFailure(accountId: number): void {
    this.deps.accounts.note(accountId, NO_FAILURE);
  }

  private store(account: Account, changes: Partial<Account>): Account {
    this.deps.accounts.note(account.id, changes);
    return { ...account, ...changes };
  }
}
