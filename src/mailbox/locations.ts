import { and, eq, inArray, lt, sql } from "drizzle-orm";
import type { FolderKind, FolderRole } from "../contracts/accounts";
import { type Database, inTransaction } from "../platform/database/open";
import { countRows } from "../platform/database/queries";
import { folders, locations, messages, unreadable } from "../platform/database/schema/mail";

export interface Location {
  folderId: number;
  path: string;
  role: FolderRole;
  kind: FolderKind;
  uidValidity: number;
  uid: number;
}

/** A sync tries an unreadable message this often; after that only a full scan does. */
const SYNC_ATTEMPTS = 5;

const folderId = sql.placeholder("folderId");
const uid = sql.placeholder("uid");
const messageId = sql.placeholder("messageId");

const prepare = (db: Database) => ({
  of: db
    .select({
      folderId: folders.id,
      path: folders.path,
      role: folders.role,
      kind: folders.kind,
      uidValidity: sql<number>`${folders.uidValidity}`,
      uid: locations.uid,
    })
    .from(locations)
    .innerJoin(folders, eq(folders.id, locations.folderId))
    .where(eq(locations.messageId, messageId))
    .prepare(),
  add: db
    .insert(locations)
    .values({ folderId, uid, messageId })
    .onConflictDoUpdate({ target: [locations.folderId, locations.uid], set: { messageId: sql`excluded.message_id` } })
    .prepare(),
  remove: db
    .delete(locations)
    .where(and(eq(locations.folderId, folderId), eq(locations.uid, uid)))
    .returning({ messageId: locations.messageId })
    .prepare(),
  clearUnreadable: db
    .delete(unreadable)
    .where(and(eq(unreadable.folderId, folderId), eq(unreadable.uid, uid)))
    .prepare(),
  displace: db.update(messages).set({ isDisplaced: true }).where(eq(messages.id, messageId)).prepare(),
});

/** Where each message was last seen. A location is a lead, not proof: check the fingerprint before acting on it. */
export class Locations {
  private readonly statements: ReturnType<typeof prepare>;

  constructor(private readonly db: Database) {
    this.statements = prepare(db);
  }

  of(messageId: number): Location[] {
    return this.statements.of.all({ messageId });
  }

  /** The UID must belong to the folder's stored UIDVALIDITY: see `Folders.adoptValidity`. */
  add(folderId: number, uid: number, messageId: number): void {
    this.statements.add.run({ folderId, uid, messageId });
    this.statements.clearUnreadable.run({ folderId, uid });
  }

  remove(folderId: number, uid: number): void {
    this.statements.remove.all({ folderId, uid });
  }

  /** Notes that someone else moved the message. Its threat follows at the end of the next sync. */
  markDisplaced(messageId: number): void {
    this.statements.displace.run({ messageId });
  }

  /** For a folder that has come to mean something else, such as one that is no longer the quarantine. */
  markFolderDisplaced(folderId: number): void {
    const inFolder = this.db
      .select({ id: locations.messageId })
      .from(locations)
      .where(eq(locations.folderId, folderId));
    this.db.update(messages).set({ isDisplaced: true }).where(inArray(messages.id, inFolder)).run();
  }

  /** Every UID that is known in the folder, readable or not. */
  uidsIn(folderId: number): number[] {
    return [locations, unreadable].flatMap((table) =>
      (
        this.db.select({ uid: table.uid }).from(table).where(eq(table.folderId, folderId)).values() as [number][]
      ).flat(),
    );
  }

  /** Forgets these UIDs, and marks their messages as displaced. */
  removeGone(folderId: number, uids: number[]): void {
    inTransaction(this.db, () => {
      for (const uid of uids) {
        this.statements.clearUnreadable.run({ folderId, uid });
        for (const { messageId } of this.statements.remove.all({ folderId, uid })) this.markDisplaced(messageId);
      }
    });
  }

  clearFolder(folderId: number): void {
    this.removeGone(folderId, this.uidsIn(folderId));
  }

  recordUnreadable(folderId: number, uid: number, reason: string): void {
    this.db
      .insert(unreadable)
      .values({ folderId, uid, reason, attempts: 1 })
      .onConflictDoUpdate({
        target: [unreadable.folderId, unreadable.uid],
        set: { reason, attempts: sql`${unreadable.attempts} + 1` },
      })
      .run();
  }

  worthRetrying(folderId: number): number[] {
    return this.db
      .select({ uid: unreadable.uid })
      .from(unreadable)
      .where(and(eq(unreadable.folderId, folderId), lt(unreadable.attempts, SYNC_ATTEMPTS)))
      .all()
      .map(({ uid }) => uid);
  }

  /** The messages in these folders, readable or not. */
  countIn(folderIds: number[]): number {
    const countOf = (table: typeof locations | typeof unreadable): number =>
      countRows(this.db, table, inArray(table.folderId, folderIds));
    return countOf(locations) + countOf(unreadable);
  }
}
