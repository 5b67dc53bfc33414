import { and, eq, inArray } from "drizzle-orm";
import type { MessageSummary } from "../../adapters/imap/summaries";
import type { FetchRequest } from "../../adapters/mail-source";
import { ENGINE_VERSION } from "../../engine/version";
import { type Database, inTransaction } from "../../platform/database/open";
import { folders, locations, messages } from "../../platform/database/schema/mail";
import { gmailIds } from "../../platform/database/schema/oauth";
import type { Locations } from "../locations";

/** Recognises a message that was read under one Gmail label when it turns up under another. */
export class LabelCopies {
  constructor(private readonly deps: { db: Database; locations: Locations }) {}

  remember(accountId: number, ids: { gmailId: string; fingerprint: string }[]): void {
    if (ids.length === 0) return;
    const rows = ids.map((id) => ({ accountId, ...id }));
    this.deps.db.insert(gmailIds).values(rows).onConflictDoNothing().run();
  }

  /**
   * Records where each copy lies, as a scan would after reading it, and returns their UIDs. A UID that has a
   * location already is no new copy: whoever asks for it wants its bytes, unless the same pass has `handled` them.
   */
  place(
    accountId: number,
    { path, uidValidity }: FetchRequest,
    summaries: MessageSummary[],
    handled: Set<string>,
  ): Set<number> {
    const { db } = this.deps;
    const placed = new Set<number>();
    const folder = db
      .select({ id: folders.id, uidNext: folders.uidNext })
      .from(folders)
      .where(and(eq(folders.accountId, accountId), eq(folders.path, path), eq(folders.uidValidity, uidValidity)))
      .get();
    if (!folder) return placed;

    const uids = summaries.map(({ uid }) => uid);
    const located = db
      .select({ uid: locations.uid })
      .from(locations)
      .where(and(eq(locations.folderId, folder.id), inArray(locations.uid, uids)))
      .all();
    const locatedUids = new Set(located.map(({ uid }) => uid));
    const stored = this.stored(accountId, summaries);
    inTransaction(db, () => {
      for (const { uid, emailId = "" } of summaries) {
        const message = stored.get(emailId);
        const isNewCopy = !locatedUids.has(uid);
        if (!message || !(handled.has(emailId) || (isNewCopy && message.isCurrent))) continue;
        if (isNewCopy && !this.deps.locations.isVacated(folder.id, uid))
          this.deps.locations.addCopy(folder, uid, message.id);
        placed.add(uid);
      }
    });
    return placed;
  }

  /** The stored messages by Gmail's id, and whether their verdicts still stand. */
  private stored(accountId: number, summaries: MessageSummary[]): Map<string, { id: number; isCurrent: boolean }> {
    const ids = summaries.flatMap(({ emailId }) => emailId ?? []);
    const isSameContent = and(eq(messages.accountId, accountId), eq(messages.fingerprint, gmailIds.fingerprint));
    // A cross join fixes the order, so that SQLite starts from the few ids and not from all messages.
    const rows = this.deps.db
      .select({ gmailId: gmailIds.gmailId, id: messages.id, version: messages.engineVersion, error: messages.error })
      .from(gmailIds)
      .crossJoin(messages)
      .where(and(eq(gmailIds.accountId, accountId), inArray(gmailIds.gmailId, ids), isSameContent))
      .all();
    return new Map(
      rows.map(({ gmailId, id, version, error }) => [gmailId, { id, isCurrent: version === ENGINE_VERSION && !error }]),
    );
  }
}
