import { eq } from "drizzle-orm";
import { type FolderState, QUARANTINE_NAME, type SourceFolder } from "../adapters/mail-source";
import type { FolderRole } from "../contracts/accounts";
import { type Database, inTransaction } from "../platform/database/open";
import { type Folder, folders } from "../platform/database/schema/mail";
import type { Locations } from "./locations";

export { QUARANTINE_NAME };

const SCANNED_BY_DEFAULT: FolderRole[] = ["inbox", "archive", "other"];

/** Another user's or a public folder. It is read only when ticked, and its mail is never moved. */
export const isForeign = ({ kind }: Pick<Folder, "kind">): boolean => kind === "shared" || kind === "public";

export const isChoosable = ({ role, kind }: Pick<Folder, "role" | "kind">): boolean =>
  role !== "quarantine" && role !== "check" && kind !== "not_mail";

export const isScanned = (folder: Pick<Folder, "role" | "kind" | "isChosen">): boolean =>
  isChoosable(folder) && (folder.isChosen ?? (SCANNED_BY_DEFAULT.includes(folder.role) && !isForeign(folder)));

/** What is dragged into the check folder is judged, though it is no part of a scan. */
export const isJudged = (folder: Pick<Folder, "role" | "kind" | "isChosen">): boolean =>
  isScanned(folder) || folder.role === "check";

type Nature = Pick<Folder, "role" | "kind" | "owner">;

function natureOf({ path, role, kind = "own", owner }: SourceFolder, stored?: Folder): Nature {
  return {
    // A Maildir that is read as files has the quarantine of the server that it came from.
    role: kind === "own" && path === QUARANTINE_NAME ? "quarantine" : role,
    // No listing shows that a folder holds no mail: see `setHoldsMail`.
    kind: kind === "own" && stored?.kind === "not_mail" ? "not_mail" : kind,
    owner: owner ?? null,
  };
}

/** The folders that each account is known to have, with their cursors. */
export class Folders {
  constructor(private readonly deps: { db: Database; locations: Locations }) {}

  list(accountId: number): Folder[] {
    return this.deps.db.select().from(folders).where(eq(folders.accountId, accountId)).orderBy(folders.path).all();
  }

  get(id: number): Folder | undefined {
    return this.deps.db.select().from(folders).where(eq(folders.id, id)).get();
  }

  remember(accountId: number, folder: SourceFolder, stored?: Folder): Folder {
    const nature = natureOf(folder, stored);
    return this.deps.db
      .insert(folders)
      .values({ accountId, path: folder.path, ...nature })
      .onConflictDoUpdate({ target: [folders.accountId, folders.path], set: nature })
      .returning()
      .get();
  }

  /** Makes the stored list match the source's. */
  refresh(accountId: number, listed: SourceFolder[]): Folder[] {
    return inTransaction(this.deps.db, () => {
      const stale = new Map(this.list(accountId).map((folder) => [folder.path, folder]));
      const current = listed.map((folder) => {
        const stored = stale.get(folder.path);
        stale.delete(folder.path);
        if (stored && Bun.deepMatch(natureOf(folder, stored), stored)) return stored;
        if (stored) this.deps.locations.markFolderDisplaced(stored.id);
        return this.remember(accountId, folder, stored);
      });
      for (const { id } of stale.values()) {
        this.deps.locations.clearFolder(id);
        this.deps.db.delete(folders).where(eq(folders.id, id)).run();
      }
      return current;
    });
  }

  /** Under a new UIDVALIDITY the folder's locations and cursor are void. Returns the folder as it now stands. */
  adoptValidity(folderId: number, uidValidity: number): Folder | undefined {
    const folder = this.get(folderId);
    return !folder || folder.uidValidity === uidValidity ? folder : this.startAfresh(folderId, uidValidity);
  }

  startAfresh(folderId: number, uidValidity: number): Folder | undefined {
    return inTransaction(this.deps.db, () => {
      this.deps.locations.clearFolder(folderId);
      const reset = { uidValidity, uidNext: null, messageCount: null };
      return this.deps.db.update(folders).set(reset).where(eq(folders.id, folderId)).returning().get();
    });
  }

  advanceCursor(folderId: number, state: FolderState): void {
    const folder = this.get(folderId);
    if (folder?.uidValidity !== state.uidValidity) return;
    if (folder.uidNext === state.uidNext && folder.messageCount === state.messages) return;
    // A pass that was overtaken may have recorded mail that has left since. With no count, the next lists the folder.
    const wasOvertaken = (folder.uidNext ?? 0) > state.uidNext;
    const cursor = wasOvertaken ? { messageCount: null } : { uidNext: state.uidNext, messageCount: state.messages };
    this.deps.db.update(folders).set(cursor).where(eq(folders.id, folderId)).run();
  }

  /** Has the next sync list the whole folder, and not only what lies beyond its cursor. */
  forgetCount(folderId: number): void {
    this.deps.db.update(folders).set({ messageCount: null }).where(eq(folders.id, folderId)).run();
  }

  /** A newly chosen folder loses its cursor, so that the next sync reads all of it. */
  choose(folder: Folder, isChosen: boolean): void {
    if (isScanned(folder) === isChosen) return;
    const choice = { isChosen, ...(isChosen && { uidNext: null }) };
    this.deps.db.update(folders).set(choice).where(eq(folders.id, folder.id)).run();
    // Someone else's folder counts only while it is ticked.
    if (isForeign(folder)) this.deps.locations.markFolderDisplaced(folder.id);
  }

  /** For one of the user's own folders that turns out to hold, say, appointments alone, or mail after all. */
  setHoldsMail(folder: Folder, holdsMail: boolean): Folder {
    const changes = holdsMail ? ({ kind: "own", uidNext: null } as const) : ({ kind: "not_mail" } as const);
    this.deps.db.update(folders).set(changes).where(eq(folders.id, folder.id)).run();
    return { ...folder, ...changes };
  }
}
