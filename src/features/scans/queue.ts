import { and, eq, inArray } from "drizzle-orm";
import { MailError } from "../../adapters/mail-source";
import { type Clock, DAY } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { type Account, accounts } from "../../platform/database/schema/accounts";
import { type ScanRow, scans } from "../../platform/database/schema/jobs";
import { describeStorageFailure } from "../../platform/database/storage-failure";
import type { Events } from "../../platform/events";
import type { Log } from "../../platform/log";
import { Runner } from "../../platform/runner";
import type { AccountHealth } from "../accounts/health";
import { newProgress, type Progress } from "./progress";
import { withRetries } from "./retry";
import type { Scanner } from "./scanner";

const countsOf = (progress: Progress): Partial<ScanRow> => ({
  totalEmails: progress.total,
  scannedEmails: progress.scanned,
  unscannedEmails: progress.unscanned,
  threatsFound: progress.threatMessageIds.size,
  isPartial: progress.isPartial,
});

const UNFINISHED: ScanRow["state"][] = ["queued", "running"];

/** Runs each account's scans one after another: first those that the user asked for, then any background sync. */
export class ScanQueue {
  private readonly runner: Runner;
  /** By account, the scan that is running. */
  private readonly running = new Map<number, { scanId: number; progress: Progress }>();
  private readonly wantsSync = new Set<number>();
  /** Outcomes that a full disk kept from being stored. They are shown from here, and resumed at the next start. */
  private readonly unstored = new Map<number, Partial<ScanRow>>();

  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      log: Log;
      events: Events;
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
      ids: () => unfinished.all().map(({ accountId }) => accountId),
      work: (signal, accountId) => this.runNext(accountId, signal),
    });
  }

  /** Resumes the scans that were unfinished when the server last stopped. */
  start(): void {
    this.runner.start();
  }

  stop(): Promise<void> {
    return this.runner.stop();
  }

  wake(accountId: number): Promise<void> {
    return this.runner.request(accountId);
  }

  /** A sync that leaves no entry among the user's scans. Any number asked for meanwhile become one. */
  syncInBackground(accountId: number): Promise<void> {
    this.wantsSync.add(accountId);
    return this.wake(accountId);
  }

  /** The scan as it stands right now, with its live progress if it is running. */
  live(scan: ScanRow): { scan: ScanRow; progress?: Progress } {
    const current = this.running.get(scan.accountId);
    if (current?.scanId !== scan.id) return { scan: { ...scan, ...this.unstored.get(scan.id) } };
    return { scan: { ...scan, ...countsOf(current.progress) }, progress: current.progress };
  }

  isScanning(accountId: number): boolean {
    return this.running.has(accountId);
  }

  cancel(scan: ScanRow): void {
    const current = this.running.get(scan.accountId);
    const isRunning = current?.scanId === scan.id;
    this.finish(scan, { state: "cancelled", ...(isRunning && countsOf(current.progress)) });
    if (isRunning) void this.runner.interrupt(scan.accountId);
  }

  /** Ends everything for an account that is being paused or removed. */
  async cancelAll(accountId: number): Promise<void> {
    for (const scan of this.unfinished(accountId)) this.cancel(scan);
    this.wantsSync.delete(accountId);
    await this.runner.interrupt(accountId);
  }

  private unfinished(accountId: number): ScanRow[] {
    const waiting = and(eq(scans.accountId, accountId), inArray(scans.state, UNFINISHED));
    return this.deps.db
      .select()
      .from(scans)
      .where(waiting)
      .orderBy(scans.id)
      .all()
      .filter(({ id }) => !this.unstored.has(id));
  }

  private async runNext(accountId: number, signal: AbortSignal): Promise<void> {
    const account = this.account(accountId);
    const [scan] = this.unfinished(accountId);
    if (!account || !(scan || this.wantsSync.delete(accountId))) return;
    if (scan) {
      const progress = newProgress();
      this.running.set(accountId, { scanId: scan.id, progress });
      await this.runScan(account, scan, progress, signal).finally(() => this.running.delete(accountId));
    } else await this.runSync(account, signal);
    this.deps.events.emit("changed", { userId: account.userId, topics: ["scans", "accounts"] });
    void this.wake(accountId);
  }

  private account(id: number): Account | undefined {
    return this.deps.db.select().from(accounts).where(eq(accounts.id, id)).get();
  }

  private async runSync(account: Account, signal: AbortSignal): Promise<void> {
    const { scanner, health } = this.deps;
    if (!health.mayConnectUnasked(account)) return;
    try {
      const sync = (): Promise<void> => scanner.scan(account, { type: "sync", since: 0 }, newProgress(), signal);
      await sync().catch((error: unknown) => {
        // Gmail and Outlook cut a connection when its token expires, and users delete folders at any moment.
        if (signal.aborted || !(error instanceof MailError) || !error.isMomentary) throw error;
        return sync();
      });
      health.recordSuccess(account.id);
    } catch (error) {
      if (!signal.aborted) health.recordFailure(account.id, error);
    }
  }

  private async runScan(account: Account, scan: ScanRow, progress: Progress, signal: AbortSignal): Promise<void> {
    const { db, clock, events, scanner, health } = this.deps;
    const scope = { type: scan.type, since: scan.createdAt - DAY };
    try {
      db.update(scans).set({ state: "running" }).where(eq(scans.id, scan.id)).run();
      events.emit("changed", { userId: account.userId, topics: ["scans", "accounts"] });
      const attempt = (): Promise<void> => scanner.scan(this.account(account.id) ?? account, scope, progress, signal);
      await withRetries(attempt, { progress, signal, clock, isResumed: scan.state === "running" });
    } catch (error) {
      // A cancelled scan has been marked already, and one cut short by a shutdown stays as it is, to be resumed.
      if (signal.aborted) return;
      const reason = error instanceof MailError ? error.message : describeStorageFailure(error);
      this.finish(scan, {
        state: "failed",
        error: reason ?? "The scan met an unexpected error. The server's log has the details.",
        ...countsOf(progress),
      });
      health.recordFailure(account.id, error);
      return;
    }
    health.recordSuccess(account.id);
    const completed = this.finish(scan, { state: "completed", ...countsOf(progress) });
    const scanned = this.account(account.id);
    if (!scanned) return;
    const isFirst = account.lastSyncAt === null;
    if (completed && isFirst) this.deps.afterFirstScan(scanned);
    if (completed) events.emit("scan.completed", { account: scanned, scan: completed, isFirst });
    if (isFirst) events.emit("account.updated", { account: scanned });
  }

  /** Returns nothing if the scan had ended already. */
  private finish(scan: ScanRow, outcome: Partial<ScanRow>): ScanRow | undefined {
    const ended = { ...outcome, finishedAt: this.deps.clock() };
    const isOpen = and(eq(scans.id, scan.id), inArray(scans.state, UNFINISHED));
    try {
      return this.deps.db.update(scans).set(ended).where(isOpen).returning().get();
    } catch (error) {
      if (!describeStorageFailure(error)) throw error;
      this.unstored.set(scan.id, ended);
      return undefined;
    }
  }
}
