import { and, countDistinct, eq, exists, inArray, lt, not, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { FolderKind, FolderRole } from "../contracts/accounts";
import { type Database, inTransaction } from "../platform/database/open";
import { countRows } from "../platform/database/queries";
import {
  departures,
  type Folder,
  folders,
  locations,
  messages,
  quarantineExits,
  unreadable,
} from "../platform/database/schema/mail";

export interface Location {
  folderId: number;
  path: string;
  role: FolderRole;
  kind: FolderKind;
  isChosen: boolean | null;
  uidValidity: number;
  uid: number;
  mark: Mark;
}

type Mark = typeof locations.$inferSelect.mark;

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
      isChosen: folders.isChosen,
      uidValidity: sql<number>`${folders.uidValidity}`,
      uid: locations.uid,
      mark: locations.mark,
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
  /** By folder, the UIDs that we have moved away since the start. */
  private readonly vacated = new Map<number, Set<number>>();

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

  /** Adds a further place of a known message. Only one beyond the folder's cursor is known to be new there. */
  addCopy({ id: folderId, uidNext }: Pick<Folder, "id" | "uidNext">, uid: number, messageId: number): void {
    this.add(folderId, uid, messageId);
    this.markDisplaced(messageId);
    if (uidNext !== null && uid >= uidNext) this.mark({ folderId, uid }, "appeared");
  }

  mark({ folderId, uid }: Pick<Location, "folderId" | "uid">, mark: Mark): void {
    const isIt = and(eq(locations.folderId, folderId), eq(locations.uid, uid));
    this.db.update(locations).set({ mark }).where(isIt).run();
  }

  /** A scan may hold a message that it fetched just before we moved it, and must not note it in its old place. */
  noteVacated(folderId: number, uid: number): void {
    this.vacated.set(folderId, (this.vacated.get(folderId) ?? new Set<number>()).add(uid));
  }

  isVacated(folderId: number, uid: number): boolean {
    return this.vacated.get(folderId)?.has(uid) ?? false;
  }

  hasLeftQuarantine(messageId: number): boolean {
    return countRows(this.db, quarantineExits, eq(quarantineExits.messageId, messageId)) > 0;
  }

  /** For messages whose threats have caught up with what other clients did. */
  forgetMovements(messageIds: number[] | SQLWrapper): void {
    this.db.delete(quarantineExits).where(inArray(quarantineExits.messageId, messageIds)).run();
    const hasAppeared = and(inArray(locations.messageId, messageIds), eq(locations.mark, "appeared"));
    this.db.update(locations).set({ mark: null }).where(hasAppeared).run();
    const liesIn = (isSuch: SQL): SQL =>
      exists(
        this.db
          .select({ uid: locations.uid })
          .from(locations)
          .innerJoin(folders, eq(folders.id, locations.folderId))
          .where(and(eq(locations.messageId, departures.messageId), isSuch)),
      );
    const hasSettled = and(liesIn(eq(folders.kind, "own")), not(liesIn(eq(folders.role, "check"))));
    this.db
      .delete(departures)
      .where(and(inArray(departures.messageId, messageIds), hasSettled))
      .run();
  }

  noteDeparture(messageId: number, { id: folderId, kind, role }: Pick<Folder, "id" | "kind" | "role">): void {
    if (kind !== "own" || role === "check") return;
    this.db
      .insert(departures)
      .values({ messageId, folderId })
      .onConflictDoUpdate({ target: departures.messageId, set: { folderId } })
      .run();
  }

  /** The path of the folder from which another client took the message. */
  departureOf(messageId: number): string | undefined {
    return this.db
      .select({ path: folders.path })
      .from(departures)
      .innerJoin(folders, eq(folders.id, departures.folderId))
      .where(eq(departures.messageId, messageId))
      .get()?.path;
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

  /** Forgets these UIDs, which another client has taken away, and marks their messages as displaced. */
  removeGone(folderId: number, uids: number[]): void {
    inTransaction(this.db, () => {
      const messageIds = this.displace(folderId, uids);
      const folder = this.db.select().from(folders).where(eq(folders.id, folderId)).get();
      if (!folder) return;
      for (const messageId of messageIds) {
        this.noteDeparture(messageId, folder);
        if (folder.role === "quarantine")
          this.db.insert(quarantineExits).values({ messageId }).onConflictDoNothing().run();
      }
    });
  }

  /** A quarantine that is renamed or recreated loses everything at once, which is no word on any message. */
  clearFolder(folderId: number): void {
    inTransaction(this.db, () => this.displace(folderId, this.uidsIn(folderId)));
    this.vacated.delete(folderId);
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

  /** The messages in these folders, readable or not. One that lies in several counts once. */
  countIn(folderIds: number[]): number {
    const [readable] = this.db
      .select({ total: countDistinct(locations.messageId) })
      .from(locations)
      .where(inArray(locations.folderId, folderIds))
      .all();
    return (readable?.total ?? 0) + countRows(this.db, unreadable, inArray(unreadable.folderId, folderIds));
  }

  private displace(folderId: number, uids: number[]): number[] {
    return uids.flatMap((uid) => {
      this.statements.clearUnreadable.run({ folderId, uid });
      const messageIds = this.statements.remove.all({ folderId, uid }).map(({ messageId }) => messageId);
      for (const messageId of messageIds) this.markDisplaced(messageId);
      return messageIds;
    });
  }
}
