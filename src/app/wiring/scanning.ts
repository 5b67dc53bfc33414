import type { RemoveAccount } from "../../features/accounts/store";
import { AccountView } from "../../features/accounts/view";
import { FolderReader } from "../../features/scans/folder-reader";
import { HeaderReader } from "../../features/scans/header-reader";
import { ItemFolders } from "../../features/scans/item-folders";
import { Planner } from "../../features/scans/planner";
import { ScanQueue } from "../../features/scans/queue";
import { Recorder } from "../../features/scans/recorder";
import { Scanner } from "../../features/scans/scanner";
import { ScanService } from "../../features/scans/service";
import { Watching } from "../../features/watching/service";
import type { Account } from "../../platform/database/schema/accounts";
import type { Platform } from "../platform";
import type { EvidenceArea } from "./evidence";
import type { MailboxArea } from "./mailboxes";
import type { ThreatArea } from "./threats";

/** Reading mail, on request and as it arrives. */
export function wireScanning(
  { config, clock, log, db, events, pool }: Platform,
  { accounts, health, coverage, locations, rewrites, folders, locks, mailboxes, notes, oauth }: MailboxArea,
  { inspectors, lessons, correspondents }: EvidenceArea,
  { threatLifecycle, verdicts, reviews, follower, actions }: ThreatArea,
) {
  const recorder = new Recorder({ db, events, folders, locations, verdicts, threatLifecycle, correspondents });
  const reader = new FolderReader({ pool, recorder, inspectors, notes, config, locations, rewrites });
  const planner = new Planner({ db, folders, locations });
  const itemFolders = new ItemFolders({ db, folders, locations, planner, verdicts });
  const headers = new HeaderReader({ db, folders, pool, correspondents });
  const scanner = new Scanner({
    db,
    clock,
    events,
    accounts,
    mailboxes,
    folders,
    locations,
    locks,
    planner,
    itemFolders,
    reader,
    headers,
    follower,
  });
  const afterFirstScan = (account: Account): void => reviews.inHindsight(account);
  const queue = new ScanQueue({ db, clock, config, log, events, accounts, scanner, health, afterFirstScan });
  const scans = new ScanService({ db, clock, events, accounts, queue });
  const watching = new Watching({ clock, config, events, accounts, health, mailboxes, scanner, queue });
  const activity = {
    isScanning: (accountId: number): boolean => queue.isScanning(accountId),
    isWatching: (accountId: number): boolean => watching.isWatching(accountId),
  };
  const accountView = new AccountView({ db, config, activity, coverage });
  const removeAccount: RemoveAccount = async (account) => {
    await accounts.remove(account, [
      ({ id }) => watching.release(id),
      ({ id }) => queue.cancelAll(id),
      () => actions.resume(account),
      ({ id }) => mailboxes.connections.close(id),
      () => oauth.grants.revoke(account),
    ]);
    lessons.reload(account.userId);
  };

  events.on("account.updated", ({ account }) => health.isPaused(account) && queue.cancelAll(account.id));
  events.on("account.updated", ({ account }) => health.isPaused(account) && mailboxes.connections.hangUp(account.id));
  events.on("account.resumed", ({ account }) => queue.syncInBackground(account.id));
  events.on("account.down", ({ account }) => account.failureCode === "storage" && queue.retryIfFailing(account.id));
  return { recorder, scanner, queue, scans, watching, accountView, removeAccount };
}

export type ScanningArea = ReturnType<typeof wireScanning>;
