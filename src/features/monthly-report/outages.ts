import { and, gt, inArray, isNull, lt, max, or } from "drizzle-orm";
import { type Clock, SECOND } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import { type Account, accounts } from "../../platform/database/schema/accounts";
import { jobRuns } from "../../platform/database/schema/jobs";
import { type OutageRow, outages, uptime } from "../../platform/database/schema/outages";
import { Unstored } from "../../platform/database/unstored";
import type { Period } from "../analytics/slots";

const STOPPED = "Inboxmoat was not running.";
const CRASHED = "Inboxmoat was not shut down properly, so this is counted from its last record.";

export type KnownOutage = Omit<OutageRow, "id" | "endedAt"> & { endedAt: number | null };

/** The history of the times when mail was not checked: an account failed, or the server was off. */
export class Outages {
  // A full disk must not keep the server from starting, since it is the one to report that.
  private readonly ended = new Unstored<string, typeof outages.$inferInsert>((_key, outage) =>
    this.deps.db.insert(outages).values(outage).run(),
  );
  private readonly run = new Unstored<number, typeof uptime.$inferInsert>((_id, row) =>
    this.deps.db.insert(uptime).values(row).onConflictDoUpdate({ target: uptime.id, set: row }).run(),
  );
  private thisRun: typeof uptime.$inferSelect | undefined;

  constructor(private readonly deps: { db: Database; clock: Clock; config: Config }) {}

  /** To be called before anything checks mail, which would hide how long the server was off. */
  start(): void {
    const { db, clock, config } = this.deps;
    const now = clock();
    const last = db.select().from(uptime).get();
    if (last) {
      const isUpperBound = last.stoppedAt === null;
      const startedAt = last.stoppedAt ?? Math.max(last.startedAt, this.lastRecord());
      if (now - startedAt >= config.scan.outage_seconds * SECOND)
        this.record({ startedAt, isUpperBound, reason: isUpperBound ? CRASHED : STOPPED });
    }
    this.thisRun = { id: 1, firstStartedAt: last?.firstStartedAt ?? now, startedAt: now, stoppedAt: null };
    this.run.save(1, this.thisRun);
  }

  stop(): void {
    this.ended.flush();
    if (this.thisRun) this.run.save(1, { ...this.thisRun, stoppedAt: this.deps.clock() });
  }

  /** Of an outage that has just ended. */
  record(outage: Omit<typeof outages.$inferInsert, "endedAt">): void {
    this.ended.save(`${outage.accountId} ${outage.startedAt}`, { ...outage, endedAt: this.deps.clock() });
  }

  recordedSince(): number {
    return this.thisRun?.firstStartedAt ?? this.deps.clock();
  }

  /** Those that kept any of these accounts from being checked in the period, oldest first. */
  during(some: Account[], { from, to }: Period): KnownOutage[] {
    this.ended.flush();
    const ids = some.map(({ id }) => id);
    const firstConnectedAt = Math.min(to, ...some.map(({ createdAt }) => createdAt));
    const isTheirs = or(
      inArray(outages.accountId, ids),
      and(isNull(outages.accountId), gt(outages.endedAt, firstConnectedAt)),
    );
    const ended = this.deps.db
      .select()
      .from(outages)
      .where(and(isTheirs, gt(outages.endedAt, from), lt(outages.startedAt, to)))
      .all();
    const lasting = some.flatMap(({ id: accountId, isOutageReported, failingSince: startedAt, failureMessage }) =>
      isOutageReported && startedAt !== null && startedAt < to
        ? { accountId, startedAt, endedAt: null, isUpperBound: false, reason: failureMessage ?? "" }
        : [],
    );
    return [...ended, ...lasting].sort((a, b) => a.startedAt - b.startedAt);
  }

  /** An idle server writes no heartbeat, so that its disk can sleep. */
  private lastRecord(): number {
    const { db } = this.deps;
    const checked = db
      .select({ at: max(accounts.lastCheckAt) })
      .from(accounts)
      .get();
    const ran = db
      .select({ at: max(jobRuns.lastRunAt) })
      .from(jobRuns)
      .get();
    return Math.max(checked?.at ?? 0, ran?.at ?? 0);
  }
}
