import { and, eq, gte, inArray, sql } from "drizzle-orm";
import { type FolderState, MailError, type MailSource } from "../../adapters/mail-source";
import type { ScanType } from "../../contracts/scans";
import { LISTED_STATUSES } from "../../contracts/threats";
import { ENGINE_VERSION } from "../../engine/version";
import { type Folders, isScanned } from "../../mailbox/folders";
import type { Locations } from "../../mailbox/locations";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { type Folder, locations, messages } from "../../platform/database/schema/mail";
import { threats } from "../../platform/database/schema/threats";

export interface ScanScope {
  type: ScanType;
  /** The earliest arrival that a quick scan covers. */
  since: number;
}

export interface FolderPlan {
  /** As it stood before the pass, cursor included. */
  folder: Folder;
  state: FolderState;
  /** The UIDs to fetch, ascending. */
  pending: number[];
  /** The messages in scope that an earlier pass has dealt with, by id, once for each copy. */
  done: number[];
  doneThreatIds: number[];
  isPartial: boolean;
  /** Whether nothing that a sync should read is left once `pending` has been read. */
  advancesCursor: boolean;
}

export const recreated = ({ path }: Pick<Folder, "path">): MailError =>
  new MailError("folder_recreated", `The folder ${path} changed while it was being read.`);

/** Whether a message that is not beyond the folder's cursor is too old for this scan. */
export const isOutOfScope = (scope: ScanScope, folder: Folder, uid: number, receivedAt: number): boolean =>
  scope.type === "quick" && receivedAt < scope.since && (folder.uidNext === null || uid < folder.uidNext);

/**
 * Works out what is left to fetch from a folder. The stored locations are the only record of progress, so a scan
 * that is started again, after a crash or a lost connection, skips exactly what was written.
 */
export class Planner {
  constructor(private readonly deps: { db: Database; folders: Folders; locations: Locations }) {}

  async plan(account: Account, source: MailSource, stored: Folder, scope: ScanScope): Promise<FolderPlan> {
    const { folders } = this.deps;
    const state = await source.state(stored.path);
    // A server that was put back to a backup gives out old UIDs again, under the same UIDVALIDITY.
    const wasRewound = state.uidValidity === stored.uidValidity && state.uidNext < (stored.uidNext ?? 0);
    const folder = wasRewound
      ? folders.startAfresh(stored.id, state.uidValidity)
      : folders.adoptValidity(stored.id, state.uidValidity);
    if (!folder) throw recreated(stored);
    // The check folder is nearly always empty, and nothing in it may be passed over.
    const type = isScanned(folder) ? scope.type : folder.role === "check" ? "full" : "sync";
    const { uids, isPartial } = await this.candidates(account, source, folder, state, { ...scope, type });
    // A first quick scan leaves the history to a full one, but a folder that turns up later is the next sync's.
    const advancesCursor = type !== "quick" || folder.uidNext !== null || account.lastSyncAt === null;
    return { folder, state, isPartial, advancesCursor, ...this.subtractDone(folder, uids, { ...scope, type }) };
  }

  private async candidates(
    account: Account,
    source: MailSource,
    folder: Folder,
    state: FolderState,
    { type, since }: ScanScope,
  ): Promise<{ uids: number[]; isPartial: boolean }> {
    const list = async (filter?: { after?: number; since?: number }) => {
      const listing = await source.uids(folder.path, filter);
      if (listing.uidValidity !== state.uidValidity) throw recreated(folder);
      return listing;
    };
    const cursor = folder.uidNext;
    // What was in Junk before the first look says nothing about the user's moves.
    if (cursor === null && folder.role === "junk" && !isScanned(folder)) return { uids: [], isPartial: false };

    const retries = this.deps.locations.worthRetrying(folder.id);
    const lostNothing =
      cursor !== null &&
      folder.messageCount !== null &&
      state.uidNext - cursor === state.messages - folder.messageCount;
    if (type === "sync" && lostNothing) {
      const added = state.uidNext === cursor ? [] : (await list({ after: cursor - 1 })).uids;
      return { uids: [...new Set([...retries, ...added])], isPartial: false };
    }

    const { uids, isPartial } = await list();
    const present = new Set(uids);
    const oldestShown = isPartial ? (uids[0] ?? 0) : 0;
    const known = this.deps.locations.uidsIn(folder.id);
    const gone = known.filter((uid) => uid >= oldestShown && uid < state.uidNext && !present.has(uid));
    this.deps.locations.removeGone(folder.id, gone);
    if (type === "full" || (type === "sync" && cursor === null)) return { uids, isPartial };
    const wanted = new Set(type === "quick" ? (await list({ since })).uids : retries);
    // Where the whole history has been read, an unknown UID behind the cursor is mail that was undeleted.
    const history = account.lastFullScanAt !== null && isScanned(folder) ? new Set(known) : undefined;
    const isUnseen = (uid: number): boolean => cursor !== null && (uid >= cursor || history?.has(uid) === false);
    return { uids: uids.filter((uid) => wanted.has(uid) || isUnseen(uid)), isPartial: false };
  }

  private subtractDone(
    folder: Folder,
    uids: number[],
    scope: ScanScope,
  ): Pick<FolderPlan, "pending" | "done" | "doneThreatIds"> {
    const pending = new Set(uids);
    const doneThreatIds: number[] = [];
    const done: number[] = [];
    for (const [uid, messageId, receivedAt, isCurrent, threatMessageId] of uids.length > 0
      ? this.known(
          folder,
          uids.reduce((a, b) => Math.min(a, b)),
        )
      : []) {
      if (!pending.has(uid)) continue;
      const isSkipped = isOutOfScope(scope, folder, uid, receivedAt);
      if (!isSkipped && !isCurrent && isScanned(folder)) continue;
      pending.delete(uid);
      if (isSkipped) continue;
      done.push(messageId);
      if (threatMessageId !== null) doneThreatIds.push(threatMessageId);
    }
    return { pending: [...pending].sort((a, b) => a - b), done, doneThreatIds };
  }

  private known(folder: Folder, fromUid: number) {
    return this.deps.db
      .select({
        uid: locations.uid,
        messageId: locations.messageId,
        receivedAt: messages.receivedAt,
        isCurrent: sql`${messages.engineVersion} is ${ENGINE_VERSION} and ${messages.error} is null`,
        threatMessageId: threats.messageId,
      })
      .from(locations)
      .innerJoin(messages, eq(messages.id, locations.messageId))
      .leftJoin(threats, and(eq(threats.messageId, messages.id), inArray(threats.status, LISTED_STATUSES)))
      .where(and(eq(locations.folderId, folder.id), gte(locations.uid, fromUid)))
      .values() as [
      uid: number,
      messageId: number,
      receivedAt: number,
      isCurrent: 0 | 1,
      threatMessageId: number | null,
    ][];
  }
}
