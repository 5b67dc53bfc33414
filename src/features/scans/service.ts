import { and, desc, eq } from "drizzle-orm";
import type { Scan, ScanType } from "../../contracts/scans";
import { type Clock, isoTime } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { type ScanRow, scans } from "../../platform/database/schema/jobs";
import type { User } from "../../platform/database/schema/users";
import { found, UserError } from "../../platform/errors";
import type { Events } from "../../platform/events";
import type { AccountStore } from "../accounts/store";
import type { ScanQueue } from "./queue";

const LISTED_SCANS = 50;

const RESTING_ACTIVITY: Record<ScanRow["state"], string> = {
  queued: "Waiting for the scan before it",
  running: "Resuming",
  completed: "Scan complete",
  failed: "Scan failed",
  cancelled: "Scan cancelled",
};

/** The scans that users ask for. */
export class ScanService {
  constructor(
    private readonly deps: { db: Database; clock: Clock; events: Events; accounts: AccountStore; queue: ScanQueue },
  ) {}

  start(user: Pick<User, "id">, accountId: number, type: ScanType): { scanId: number } {
    const { db, clock, accounts, queue } = this.deps;
    const account = accounts.owned(user, accountId);
    if (!account.isActive) throw new UserError("conflict", `${account.email} is inactive. Switch it on to scan it.`);
    const same = and(eq(scans.accountId, accountId), eq(scans.state, "queued"), eq(scans.type, type));
    const scan =
      db.select().from(scans).where(same).get() ??
      db
        .insert(scans)
        .values({ userId: user.id, accountId, type, state: "queued", createdAt: clock() })
        .returning()
        .get();
    void queue.wake(accountId);
    return { scanId: scan.id };
  }

  /** Joins a scan of this type that is under way, where `start` would queue another behind it. */
  startOnce({ id, userId }: Account, type: ScanType): { scanId: number } {
    const same = this.deps.queue.unfinished(id).find((scan) => scan.type === type);
    return same ? { scanId: same.id } : this.start({ id: userId }, id, type);
  }

  /** Every active mailbox of the user's. The sample counts only while there is no other. */
  startAll(user: User, type: ScanType): { scanIds: number[] } {
    const active = this.deps.accounts.counted(user).filter(({ isActive }) => isActive);
    if (active.length === 0) throw new UserError("conflict", "You have no active account to scan.");
    return { scanIds: active.map((account) => this.startOnce(account, type).scanId) };
  }

  list(user: User): Scan[] {
    const rows = this.deps.db
      .select()
      .from(scans)
      .where(eq(scans.userId, user.id))
      .orderBy(desc(scans.id))
      .limit(LISTED_SCANS)
      .all();
    return rows.map((row) => this.present(row));
  }

  get(user: User, id: number): Scan {
    return this.present(this.owned(user, id));
  }

  cancel(user: User, id: number): Scan {
    this.deps.queue.cancel(this.owned(user, id));
    this.deps.events.emit("changed", { userId: user.id, topics: ["scans", "accounts"] });
    return this.get(user, id);
  }

  private owned(user: User, id: number): ScanRow {
    return found(
      this.deps.db
        .select()
        .from(scans)
        .where(and(eq(scans.userId, user.id), eq(scans.id, id)))
        .get(),
      "scan",
    );
  }

  private present(stored: ScanRow): Scan {
    const { scan, progress } = this.deps.queue.live(stored);
    const { id, state, totalEmails, scannedEmails, unscannedEmails, threatsFound, isPartial, error } = scan;
    const isUnfinished = state === "queued" || state === "running";
    const live = isUnfinished ? progress : undefined;
    const share = totalEmails === 0 ? 0 : Math.floor((100 * (scannedEmails + unscannedEmails)) / totalEmails);
    return {
      ...{ id, totalEmails, scannedEmails, unscannedEmails, threatsFound, isPartial, error },
      safeEmails: scan.safeEmails ?? Math.max(0, scannedEmails - threatsFound),
      emailAccountId: scan.accountId,
      scanType: scan.type,
      status: isUnfinished ? "scanning" : state,
      stage: live?.stage ?? (isUnfinished ? "queued" : "done"),
      isComplete: state === "completed",
      progress: state === "completed" ? 100 : Math.min(share, 99),
      currentActivity: live?.activity ?? error ?? RESTING_ACTIVITY[state],
      createdAt: isoTime(scan.createdAt),
      finishedAt: isoTime(scan.finishedAt),
    };
  }
}
