import { eq } from "drizzle-orm";
import { MailError } from "../../adapters/mail-source";
import type { AccountLocks } from "../../mailbox/account-locks";
import { type Folders, isJudged, isScanned } from "../../mailbox/folders";
import type { Locations } from "../../mailbox/locations";
import { type Mailboxes, withMailbox } from "../../mailbox/mailboxes";
import type { Clock } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { type Account, accounts, type FolderFault } from "../../platform/database/schema/accounts";
import type { Folder } from "../../platform/database/schema/mail";
import type { Events } from "../../platform/events";
import type { AccountStore } from "../accounts/store";
import type { ThreatFollower } from "../actions/following";
import type { FolderReader, Pass } from "./folder-reader";
import type { HeaderReader } from "./header-reader";
import type { ItemFolders } from "./item-folders";
import type { FolderPlan, Planner, ScanScope } from "./planner";
import { newProgress, type Progress } from "./progress";

/** By path, why a folder would not open, or null if the server showed only a part of it. */
type Faults = Map<string, string | null>;
type ScanPass = Pass & { faults: Faults };

/**
 * The quarantine comes first, so that a message seen to have left it is also seen where it went. Views come late, when
 * most of what they show is known. The check folder comes last, so that what has left another folder for it is found.
 */
const readingOrder = (a: Folder, b: Folder): number => {
  const rank = ({ role, kind }: Folder): number =>
    role === "check" ? -3 : kind === "view" ? -2 : ["inbox", "quarantine"].indexOf(role);
  return rank(b) - rank(a);
};

const isLookedAt = (folder: Folder): boolean =>
  isJudged(folder) || ["quarantine", "junk"].includes(folder.role) || folder.kind === "not_mail";

/** One attempt at reading an account, on one connection. It is safe to repeat, and to run beside another. */
export class Scanner {
  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      events: Events;
      accounts: AccountStore;
      mailboxes: Mailboxes;
      folders: Folders;
      locations: Locations;
      locks: AccountLocks;
      planner: Planner;
      itemFolders: ItemFolders;
      reader: FolderReader;
      headers: HeaderReader;
      follower: ThreatFollower;
    },
  ) {}

  async scan(account: Account, scope: ScanScope, progress: Progress, signal: AbortSignal): Promise<void> {
    const { mailboxes, folders, locks, headers, follower } = this.deps;
    const faults: Faults = new Map();
    const work = async (source: Pass["source"]): Promise<void> => {
      const pass: ScanPass = { account, source, faults, scope, progress, signal, lane: `account ${account.id}` };
      Object.assign(progress, { stage: "authenticating", activity: "Signed in; listing folders" });
      const listed = await locks.run(account.id, async () => folders.refresh(account.id, await source.folders()));
      for (const sent of listed.filter(({ role }) => role === "sent")) {
        await this.unlessRefused(pass, sent, () => headers.readSent(pass, sent));
      }
      await this.readFolders(pass, listed.filter(isLookedAt).toSorted(readingOrder));
    };
    await withMailbox(mailboxes.open(account), work, signal);
    Object.assign(progress, { stage: "processing", activity: "Processing results" });
    await locks.run(account.id, () => follower.follow(account));
    this.recordFaults(account.id, faults, scope);
    this.markSynced(account, scope.type === "full" || (scope.type === "sync" && account.lastSyncAt === null));
    this.deps.events.emit("account.checked", { accountId: account.id });
  }

  /** Reads new mail in the inbox alone. Returns whether known mail has moved, which only a whole sync can follow. */
  async catchUp(account: Account, signal: AbortSignal): Promise<boolean> {
    const inboxes = this.deps.folders.list(account.id).filter((folder) => folder.role === "inbox" && isScanned(folder));
    await this.readNewMail(account, inboxes, signal);
    this.deps.events.emit("account.checked", { accountId: account.id });
    return this.deps.follower.hasDisplaced(account);
  }

  /** Reads what is new in these folders, ahead of any scan. */
  async readNewMail(account: Account, folders: Folder[], signal: AbortSignal): Promise<void> {
    const pass = {
      account,
      signal,
      scope: { type: "sync", since: 0 },
      progress: newProgress(),
      faults: new Map(),
      lane: "new mail",
    } as const;
    await withMailbox(
      this.deps.mailboxes.open(account),
      (source) => this.readFolders({ ...pass, source }, folders),
      signal,
    );
  }

  private async readFolders(pass: ScanPass, folders: Folder[]): Promise<void> {
    const { account, source, scope, progress } = pass;
    const plans: FolderPlan[] = [];
    for (const folder of folders) {
      await this.unlessRefused(pass, folder, async () => {
        plans.push(
          await this.deps.itemFolders.check(pass, await this.deps.planner.plan(account, source, folder, scope)),
        );
      });
    }
    const counted = plans.filter(({ folder }) => isScanned(folder));
    const done = counted.flatMap((plan) => plan.done);
    const copies = counted.some(({ folder }) => folder.kind === "view") ? [...new Set(done)] : done;
    progress.scanned = copies.length;
    progress.total = counted.reduce((sum, { pending }) => sum + pending.length, progress.scanned);
    progress.unscanned = 0;
    progress.threatMessageIds = new Set(counted.flatMap(({ doneThreatIds }) => doneThreatIds));
    progress.safe = copies.filter((id) => !progress.threatMessageIds.has(id)).length;
    progress.isPartial ||= counted.some(({ isPartial }) => isPartial);
    for (const { folder, isPartial } of counted) if (isPartial) pass.faults.set(folder.path, null);
    Object.assign(progress, { stage: "scanning", activity: "Fetching messages" });

    const informed = { ...pass, account: await this.deps.headers.detectAuthserv(pass, plans) };
    try {
      for (const plan of plans) await this.deps.reader.read(informed, plan);
    } finally {
      this.recount(account);
    }
    // Together at the end, so that a sync that is resumed still counts everything that it set out to read.
    for (const { folder, state, advancesCursor } of plans) {
      if (advancesCursor) this.deps.folders.advanceCursor(folder.id, state);
    }
  }

  /** One folder that the server will not open, such as a share without rights, leaves the others to be read. */
  private async unlessRefused(
    { progress, faults, scope }: ScanPass,
    folder: Folder,
    work: () => Promise<void>,
  ): Promise<void> {
    try {
      await work();
    } catch (error) {
      const isRefusal = error instanceof MailError && ["folder_missing", "command_refused"].includes(error.code);
      if (!isRefusal || folder.role === "inbox") throw error;
      if (!isScanned(folder)) return;
      progress.isPartial = true;
      faults.set(folder.path, error.message);
      // The account's history will count as read, so a sync must make up for what a Quick Scan left in here.
      if (scope.type === "full") this.deps.folders.forgetCount(folder.id);
    }
  }

  private recordFaults(accountId: number, faults: Faults, { type }: ScanScope): void {
    const { clock, accounts } = this.deps;
    const before = accounts.get(accountId)?.folderFaults ?? [];
    const found = [...faults].map(([path, refusal]): FolderFault => {
      const earlier = before.find((one) => one.path === path && one.refusal !== null);
      return { path, refusal, since: earlier?.since ?? clock() };
    });
    // Only a full scan lists every folder whole, and so can tell that one is no longer cut short.
    const kept = type === "full" ? [] : before.filter(({ path, refusal }) => refusal === null && !faults.has(path));
    if (before.length + found.length > 0) accounts.note(accountId, { folderFaults: [...kept, ...found] });
  }

  private recount(account: Account): void {
    const { accounts, folders, locations } = this.deps;
    const totalEmails = locations.countIn(
      folders
        .list(account.id)
        .filter(isScanned)
        .map(({ id }) => id),
    );
    accounts.note(account.id, { totalEmails });
  }

  private markSynced(account: Account, hasReadEverything: boolean): void {
    const now = this.deps.clock();
    const times = { lastSyncAt: now, ...(hasReadEverything && { lastFullScanAt: now }) };
    // After a crash, an older time only brings the next sync forward.
    if (hasReadEverything || account.lastSyncAt === null)
      this.deps.db.update(accounts).set(times).where(eq(accounts.id, account.id)).run();
    this.deps.accounts.noteTimes(account.id, { lastSyncAt: now });
  }
}
