import { and, eq, inArray, isNull } from "drizzle-orm";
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
   * location already is no new copy: whoever asks for it wants its bytes.
   */
  place(accountId: number, { path, uidValidity }: FetchRequest, summaries: MessageSummary[]): Set<number> {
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
    const judged = this.judged(accountId, summaries);
    inTransaction(db, () => {
      for (const { uid, emailId } of summaries) {
        const messageId = judged.get(emailId ?? "");
        if (messageId === undefined || locatedUids.has(uid)) continue;
        if (!this.deps.locations.isVacated(folder.id, uid)) this.deps.locations.addCopy(folder, uid, messageId);
        placed.add(uid);
      }
    });
    return placed;
  }

  /** The messages whose verdict still stands, by Gmail's id. */
  private judged(accountId: number, summaries: MessageSummary[]): Map<string, number> {
    const ids = summaries.flatMap(({ emailId }) => emailId ?? []);
    const isSameContent = and(eq(messages.accountId, accountId), eq(messages.fingerprint, gmailIds.fingerprint));
    const isCurrent = and(eq(messages.engineVersion, ENGINE_VERSION), isNull(messages.error));
    // A cross join fixes the order, so that SQLite starts from the few ids and not from all messages.
    const rows = this.deps.db
      .select({ gmailId: gmailIds.gmailId, id: messages.id })
      .from(gmailIds)
      .crossJoin(messages)
      .where(and(eq(gmailIds.accountId, accountId), inArray(gmailIds.gmailId, ids), isSameContent, isCurrent))
      .all();
    return new Map(rows.map(({ gmailId, id }) => [gmailId, id]));
  }
}
