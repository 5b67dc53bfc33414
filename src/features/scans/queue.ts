import { and, eq, inArray, type SQL } from "drizzle-orm";
import { MailError } from "../../adapters/mail-source";
import { isImap } from "../../mailbox/mailboxes";
import type { Pace } from "../../platform/backoff";
import { type Clock, DAY, MINUTE, SECOND } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { type ScanRow, scans } from "../../platform/database/schema/jobs";
import { describeStorageFailure } from "../../platform/database/storage-failure";
import { Unstored } from "../../platform/database/unstored";
import type { Events } from "../../platform/events";
import type { Log } from "../../platform/log";
import { Runner } from "../../platform/runner";
import { type AccountHealth, hasStoppedTrying } from "../accounts/health";
import type { AccountStore } from "../accounts/store";
import { newProgress, type Progress } from "./progress";
import { withRetries } from "./retry";
import type { Scanner } from "./scanner";

const countsOf = (progress: Progress): Partial<ScanRow> => ({
  totalEmails: progress.total,
  scannedEmails: progress.scanned,
  unscannedEmails: progress.unscanned,
  safeEmails: progress.safe,
  threatsFound: progress.threatMessageIds.size,
  isPartial: progress.isPartial,
});

const UNFINISHED: ScanRow["state"][] = ["queued", "running"];
const RETRY_PACE: Pace = { first: 5 * SECOND, longest: 15 * MINUTE };
const TRIES_BEFORE_OUTAGE = 3;

/** Gmail and Outlook cut a connection when its token expires, and users delete folders at any moment. */
const withOneRetry = (attempt: () => Promise<void>, signal: AbortSignal): Promise<void> =>
  attempt().catch((error: unknown) => {
    if (signal.aborted || !(error instanceof MailError) || !error.isMomentary) throw error;
    return attempt();
  });

/** Runs each account's scans one after another: first those that the user asked for, then any background sync. */
export class ScanQueue {
  private readonly runner: Runner;
  /** By account, the scan that is running. */
  private readonly running = new Map<number, { scanId: number; progress: Progress }>();
  private readonly wantsSync = new Set<number>();
  /** Comes back to an account whose scan failed. Its schedule may be far off, and before a first scan it has none. */
  private readonly retries: Runner;
  private readonly states = new Unstored<number, Partial<ScanRow>>((id, changes) =>
    this.deps.db.update(scans).set(changes).where(eq(scans.id, id)).run(),
  );

  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      config: Config;
      log: Log;
      events: Events;
      accounts: AccountStore;
      scanner: Scanner;
      health: AccountHealth;
      /** Runs before the scan is announced, so that its summary is true. */
      afterFirstScan(account: Account): void;
    },
  ) {
    const unfinished = deps.db.select().from(scans).where(inArray(scans.state, UNFINISHED));
    this.runner = new Runner({
      name: "scans",
      log: deps.log,
      ids: () => [...unfinished.all().map(({ accountId }) => accountId), ...this.wantsSync],
      work: (signal, accountId) => this.runNext(accountId, signal),
    });
    this.retries = new Runner({
      name: "scan retries",
      log: deps.log,
      pace: RETRY_PACE,
      ids: () => deps.accounts.all().map(({ id }) => id),
      work: async (_signal, accountId) => this.needsRetry(accountId) && this.syncInBackground(accountId),
    });
  }

  /** Resumes the scans that were unfinished when the server last stopped. */
  start(): void {
    this.runner.start();
    this.retries.start();
  }

  async stop(): Promise<void> {
    await Promise.all([this.retries.stop(), this.runner.stop()]);
  }

  wake(accountId: number): Promise<void> {
    return this.runner.request(accountId);
  }

  /** A sync that leaves no entry among the user's scans, or another try at a first scan. Many requests become one. */
  syncInBackground(accountId: number): Promise<void> {
    this.wantsSync.add(accountId);
    return this.wake(accountId);
  }

  /** The scan as it stands right now, with its live progress if it is running. */
  live(scan: ScanRow): { scan: ScanRow; progress?: Progress } {
    const current = this.running.get(scan.accountId);
    if (current?.scanId !== scan.id) return { scan: this.states.over(scan.id, scan) };
    return { scan: { ...scan, ...countsOf(current.progress) }, progress: current.progress };
  }

  isScanning(accountId: number): boolean {
    return this.running.has(accountId);
  }

  cancel(scan: ScanRow): void {
    const current = this.running.get(scan.accountId);
    const isRunning = current?.scanId === scan.id;
    const cancelled = this.finish(scan, { state: "cancelled", ...(isRunning && countsOf(current.progress)) });
    if (cancelled && this.deps.accounts.get(scan.accountId)?.lastSyncAt === null)
      this.deps.health.forgetFailure(scan.accountId);
    if (isRunning) void this.runner.interrupt(scan.accountId);
  }

  /** Ends everything for an account that is being paused or removed. */
  async cancelAll(accountId: number): Promise<void> {
    for (const scan of this.unfinished(accountId)) this.cancel(scan);
    this.wantsSync.delete(accountId);
    await this.runner.interrupt(accountId);
  }

  /** Arranges another try, if the account is failing and one could help. */
  retryIfFailing(accountId: number, error?: unknown): void {
    const { accounts, config, health } = this.deps;
    const account = accounts.get(accountId);
    if (!account || !this.needsRetry(accountId)) return;
    const askedWait = (error instanceof MailError && error.details.retryAfterMs) || 0;
    // Each try may cost a login, so there are only a few before the outage is alerted.
    const isUrgent = account.lastSyncAt === null || account.failureCode === "storage";
    const usualWait = isUrgent ? 0 : (config.scan.outage_seconds * SECOND) / TRIES_BEFORE_OUTAGE;
    // Refused logins in quick succession are what locks a mailbox.
    this.retries.retry(accountId, Math.max(askedWait, usualWait, health.loginWait(accountId)));
  }

  private needsRetry(accountId: number): boolean {
    const account = this.deps.accounts.get(accountId);
    if (!account) return false;
    if (account.failureCode === "storage" || this.failedFirstScan(account)) return true;
    return account.failureCode !== null && this.deps.health.isKeptCurrent(account);
  }

  private failedFirstScan(account: Account): ScanRow | undefined {
    if (account.lastSyncAt !== null || hasStoppedTrying(account) || this.deps.health.isPaused(account))
      return undefined;
    const latest = this.read(eq(scans.accountId, account.id)).at(-1);
    return latest?.state === "failed" ? latest : undefined;
  }

  unfinished(accountId: number): ScanRow[] {
    const waiting = and(eq(scans.accountId, accountId), inArray(scans.state, UNFINISHED));
    return this.read(waiting).filter(({ state }) => UNFINISHED.includes(state));
  }

  private read(filter: SQL | undefined): ScanRow[] {
    const stored = this.deps.db.select().from(scans).where(filter).orderBy(scans.id).all();
    return stored.map((scan) => this.states.over(scan.id, scan));
  }

  private async runNext(accountId: number, signal: AbortSignal): Promise<void> {
    this.states.flush();
    const account = this.deps.accounts.get(accountId);
    const [asked] = this.unfinished(accountId);
    if (!account || !(asked || this.wantsSync.delete(accountId))) return;
    const scan = asked ?? this.failedFirstScan(account);
    if (scan) {
      const progress = newProgress();
      this.running.set(accountId, { scanId: scan.id, progress });
      await this.runScan(account, scan, progress, signal).finally(() => this.running.delete(accountId));
    } else await this.runSync(account, signal);
    this.deps.events.emit("changed", { userId: account.userId, topics: ["scans", "accounts"] });
    void this.wake(accountId);
  }

  private async runSync(account: Account, signal: AbortSignal): Promise<void> {
    const { scanner, health } = this.deps;
    if (!health.mayConnectUnasked(account)) return;
    try {
      await withOneRetry(() => scanner.scan(account, { type: "sync", since: 0 }, newProgress(), signal), signal);
      health.recordSuccess(account.id);
      this.retryIfFailing(account.id);
    } catch (error) {
      if (!signal.aborted) this.fail(account.id, error);
    }
  }

  private async runScan(account: Account, scan: ScanRow, progress: Progress, signal: AbortSignal): Promise<void> {
    const { clock, events, accounts, scanner, health } = this.deps;
    const scope = { type: scan.type, since: scan.createdAt - DAY };
    try {
      const storageFailure = this.states.save(scan.id, { state: "running", error: null, finishedAt: null });
      if (storageFailure) throw storageFailure;
      events.emit("changed", { userId: account.userId, topics: ["scans", "accounts"] });
      const attempt = (): Promise<void> => scanner.scan(accounts.get(account.id) ?? account, scope, progress, signal);
      // Waiting helps with a network, not with a path that is gone.
      if (!isImap(account)) await withOneRetry(attempt, signal);
      else await withRetries(attempt, { progress, signal, clock, isResumed: scan.state === "running" });
    } catch (error) {
      // A cancelled scan has been marked already, and one cut short by a shutdown stays as it is, to be resumed.
      if (signal.aborted) return;
      const reason = error instanceof MailError ? error.message : describeStorageFailure(error);
      this.finish(scan, {
        state: "failed",
        error: reason ?? "The scan met an unexpected error. The server's log has the details.",
        ...countsOf(progress),
      });
      this.fail(account.id, error);
      return;
    }
    health.recordSuccess(account.id);
    const completed = this.finish(scan, { state: "completed", ...countsOf(progress) });
    const scanned = accounts.get(account.id);
    if (!scanned) return;
    const isFirst = account.lastSyncAt === null;
    if (completed && isFirst) this.deps.afterFirstScan(scanned);
    if (completed) events.emit("scan.completed", { account: scanned, scan: completed, isFirst });
    if (isFirst) events.emit("account.updated", { account: scanned });
  }

  /** Returns nothing if the scan had ended already. */
  private finish(scan: ScanRow, outcome: Partial<ScanRow>): ScanRow | undefined {
    const [present] = this.read(eq(scans.id, scan.id));
    if (!present || !UNFINISHED.includes(present.state)) return undefined;
    const ended = { ...outcome, finishedAt: this.deps.clock() };
    this.states.save(scan.id, ended);
    return { ...present, ...ended };
  }

  private fail(accountId: number, error: unknown): void {
    this.deps.health.recordFailure(accountId, error);
    this.retryIfFailing(accountId, error);
  }
}
