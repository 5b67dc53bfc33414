import { and, eq, inArray, isNotNull, isNull, min, notInArray, type SQL } from "drizzle-orm";
import { type Clock, MINUTE } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { virusChecks } from "../../platform/database/schema/intel";
import { messages } from "../../platform/database/schema/mail";
import type { Events } from "../../platform/events";
import type { Log } from "../../platform/log";
import { Runner } from "../../platform/runner";
import type { AccountHealth } from "../accounts/health";
import type { AccountStore } from "../accounts/store";
import { newProgress } from "../scans/progress";
import type { ScanQueue } from "../scans/queue";
import type { Scanner } from "../scans/scanner";
import type { VirusCheck } from "./virus-check";

/** After a round that clamd or the mailbox did not see through. */
const RETRY_MS = 15 * MINUTE;

const missedIn = ({ id }: Account): SQL | undefined =>
  and(eq(virusChecks.accountId, id), isNull(virusChecks.virusName));

/** Reads the mail that clamd missed again, once clamd is back. */
export class VirusBacklog {
  readonly task: Runner;
  private readonly retryAt = new Map<number, number>();

  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      log: Log;
      events: Events;
      accounts: AccountStore;
      health: AccountHealth;
      queue: ScanQueue;
      scanner: Scanner;
      virusCheck: VirusCheck;
    },
  ) {
    this.task = new Runner({ name: "virus backlog", log: deps.log, work: (signal) => this.workOff(signal) });
  }

  /** Has the next scan that covers the missed messages read them again. */
  reopen(account: Account): void {
    this.deps.db.update(messages).set({ engineVersion: null }).where(this.missedMessages(account)).run();
  }

  private missedMessages(account: Account): SQL | undefined {
    const missed = this.deps.db.select({ key: virusChecks.fingerprint }).from(virusChecks).where(missedIn(account));
    return and(eq(messages.accountId, account.id), inArray(messages.fingerprint, missed));
  }

  private async workOff(signal: AbortSignal): Promise<void> {
    const { db, clock, accounts, health, queue, virusCheck } = this.deps;
    for (const { id } of accounts.all()) {
      const account = accounts.get(id);
      if (!account || queue.isScanning(id) || !health.mayConnectUnasked(account)) continue;
      if (signal.aborted || clock() < (this.retryAt.get(id) ?? 0)) continue;
      if (!db.select().from(virusChecks).where(missedIn(account)).limit(1).get()) continue;
      // The probe reports its own failure to the status panel.
      const [probe] = await Promise.allSettled([virusCheck.probe()]);
      if (probe.status === "rejected") return;
      this.retryAt.set(id, clock() + RETRY_MS);
      if (await this.reread(account, signal)) this.retryAt.delete(id);
    }
  }

  /** Returns whether clamd saw everything. */
  private async reread(account: Account, stopping: AbortSignal): Promise<boolean> {
    const { db, events, queue, scanner, health, virusCheck } = this.deps;
    this.reopen(account);
    const oldest = db
      .select({ at: min(messages.receivedAt) })
      .from(messages)
      .where(this.missedMessages(account))
      .get();
    const missesBefore = virusCheck.misses;
    const paused = new AbortController();
    const stopListening = events.on("account.updated", (event) => {
      if (event.account.id === account.id && !event.account.isActive) paused.abort();
    });
    const signal = AbortSignal.any([stopping, paused.signal]);
    const since = oldest?.at;
    try {
      if (typeof since === "number") {
        await virusCheck.patiently(
          ({ id }) => id === account.id && !queue.isScanning(id),
          () => scanner.scan(account, { type: "quick", since }, newProgress(), signal),
        );
      }
    } catch (error) {
      if (!signal.aborted) health.recordFailure(account.id, error);
      return false;
    } finally {
      stopListening();
    }
    events.emit("changed", { userId: account.userId, topics: ["threats", "accounts"] });
    if (virusCheck.misses > missesBefore) return false;
    // What was reopened and not read has left the scanned folders. What a sync has stored since is the next round's.
    const isStoredSince = and(this.missedMessages(account), isNotNull(messages.engineVersion));
    const storedSince = db.select({ key: messages.fingerprint }).from(messages).where(isStoredSince);
    db.delete(virusChecks)
      .where(and(missedIn(account), notInArray(virusChecks.fingerprint, storedSince)))
      .run();
    return true;
  }
}
