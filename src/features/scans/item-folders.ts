// Exchange lists its calendar, contacts and tasks as plain folders, under names in the mailbox's language. Only their
// content gives them away: every item comes back as a placeholder.

import { and, eq, inArray, ne } from "drizzle-orm";
import { isExchangePlaceholder, PLACEHOLDER_ANALYSIS } from "../../engine/exchange-placeholder";
import type { Folders } from "../../mailbox/folders";
import type { Locations } from "../../mailbox/locations";
import { type Database, inTransaction } from "../../platform/database/open";
import { type Folder, locations, messages } from "../../platform/database/schema/mail";
import type { Verdicts } from "../threats/verdicts";
import type { Pass } from "./folder-reader";
import type { FolderPlan, Planner } from "./planner";

const HEADER_BYTES = 16 * 1024;
const BATCH_SIZE = 200;

/** Newest first, and that one alone, so that a folder of mail costs one message's headers. */
async function areAllPlaceholders(pass: Pass, { folder, state }: FolderPlan, ascending: number[]): Promise<boolean> {
  const request = { path: folder.path, uidValidity: state.uidValidity, maxBytes: HEADER_BYTES, headersOnly: true };
  for (let end = ascending.length, size = 1; end > 0; end -= size, size = BATCH_SIZE) {
    pass.signal.throwIfAborted();
    const uids = ascending.slice(Math.max(0, end - size), end);
    const items = await Array.fromAsync(pass.source.fetch({ ...request, uids }));
    if (items.length === 0 || !items.every((item) => "bytes" in item && isExchangePlaceholder(item.bytes)))
      return false;
  }
  return true;
}

/** Sets aside the folders that hold nothing but placeholders, and takes one back when mail arrives in it. */
export class ItemFolders {
  constructor(
    private readonly deps: {
      db: Database;
      folders: Folders;
      locations: Locations;
      planner: Planner;
      verdicts: Verdicts;
    },
  ) {}

  /** Returns the plan that fits what the folder really holds. */
  async check(pass: Pass, plan: FolderPlan): Promise<FolderPlan> {
    const { folder, pending } = plan;
    if (folder.kind === "not_mail") {
      if (await areAllPlaceholders(pass, plan, pending)) return { ...plan, pending: [] };
      const revived = this.deps.folders.setHoldsMail(folder, true);
      return this.deps.planner.plan(pass.account, pass.source, revived, pass.scope);
    }
    if (folder.kind !== "own" || folder.role !== "other" || this.hasKnownMail(folder)) return plan;
    const suspects = pending.length > 0 ? pending : this.deps.locations.uidsIn(folder.id);
    if (suspects.length === 0 || !(await areAllPlaceholders(pass, plan, suspects.slice(-1)))) return plan;
    if (!(await areAllPlaceholders(pass, plan, (await pass.source.uids(folder.path)).uids))) return plan;
    return { ...plan, folder: this.setAside(pass, folder), pending: [], advancesCursor: true };
  }

  /** A placeholder has no sender's address. */
  private hasKnownMail({ id }: Folder): boolean {
    const withSender = this.deps.db
      .select({ uid: locations.uid })
      .from(locations)
      .innerJoin(messages, eq(messages.id, locations.messageId))
      .where(and(eq(locations.folderId, id), ne(messages.senderEmail, "")));
    return withSender.limit(1).get() !== undefined;
  }

  /** Version 1.0.0 judged placeholders, and made a threat of each. */
  private setAside({ account }: Pass, folder: Folder): Folder {
    const { db, folders, verdicts } = this.deps;
    const inFolder = db.select({ id: locations.messageId }).from(locations).where(eq(locations.folderId, folder.id));
    const { verdict: engineVerdict, error } = PLACEHOLDER_ANALYSIS;
    db.update(messages).set({ engineVerdict, error }).where(inArray(messages.id, inFolder)).run();
    verdicts.rejudge(
      account,
      inFolder.all().map(({ id }) => id),
      "routine",
    );
    return inTransaction(db, () => {
      this.deps.locations.clearFolder(folder.id);
      return folders.setHoldsMail(folder, false);
    });
  }
}
