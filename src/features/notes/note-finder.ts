import type { ImapMailbox } from "../../adapters/imap/mailbox";
import type { FolderUids } from "../../adapters/imap/moves";
import { MailError, type SourceFolder } from "../../adapters/mail-source";
import { unlessClosed } from "../../mailbox/moving/finder";
import type { Note } from "../../platform/database/schema/notes";
import { claimedMessageId, LARGEST_NOTE, shownHashOf } from "./content";

/** Finds and removes notes over one connection. Nothing counts as a note until it has been read. */
export class NoteFinder {
  private constructor(
    private readonly mailbox: ImapMailbox,
    private readonly folders: SourceFolder[],
  ) {}

  static async of(mailbox: ImapMailbox): Promise<NoteFinder> {
    const folders = await mailbox.folders();
    // Mail that was archived in Gmail is in no folder but a view.
    const kinds = mailbox.moves.hasLabels ? ["own", "view"] : ["own"];
    return new NoteFinder(
      mailbox,
      folders.filter(({ kind = "own", role }) => kinds.includes(kind) && role !== "virtual"),
    );
  }

  /** The folder that was asked for, or the inbox if that is gone or is someone else's. */
  destination(path: string): string {
    return this.folders.some((one) => one.path === path && one.kind !== "view") ? path : "INBOX";
  }

  /** Whether an APPEND whose answer never came has worked. The owner may have moved the note since. */
  async hasArrived(note: Note): Promise<boolean> {
    return (await this.whereItWasPut(note)).length > 0 || (await this.search(note, this.folders)).length > 0;
  }

  /** Takes every copy out of the mailbox's own folders. Without UIDPLUS they are only flagged `\Deleted`. */
  async remove(note: Note): Promise<void> {
    const { moves } = this.mailbox;
    // In Gmail, expunging only takes a label away, except in Trash.
    const trash = moves.hasLabels ? this.folders.find(({ role }) => role === "trash") : undefined;
    for (const folder of this.folders.toSorted((a, b) => Number(a === trash) - Number(b === trash))) {
      const found = await this.search(note, [folder]);
      const copies = found.length === 0 && folder.path === note.path ? await this.whereItWasPut(note) : found;
      for (const copy of copies) {
        if (trash && folder !== trash) await moves.transfer(copy, trash.path, false);
        else await moves.removeOriginals(copy);
      }
    }
  }

  /** Needs no search by header, which some servers answer from an index that lags behind. */
  private async whereItWasPut(note: Note): Promise<FolderUids[]> {
    const { path, uidValidity, uidNext } = note;
    const listing = await this.mailbox.uids(path, { after: (uidNext ?? 1) - 1 }).catch(unlessClosed);
    if (!listing || listing.uidValidity !== uidValidity) return [];
    const named: number[] = [];
    for await (const item of this.mailbox.fetch({ path, ...listing, maxBytes: LARGEST_NOTE, headersOnly: true })) {
      if ("bytes" in item && claimedMessageId(item.bytes) === note.messageIdHeader) named.push(item.uid);
    }
    return this.read(note, { path, uidValidity, uids: named });
  }

  private async search(note: Note, folders: SourceFolder[]): Promise<FolderUids[]> {
    const found: FolderUids[] = [];
    for (const { path } of folders) {
      const named = await this.mailbox.moves
        .candidates(path, [{ messageId: note.messageIdHeader }])
        .catch(unlessClosed);
      if (named) found.push(...(await this.read(note, named)));
    }
    return found;
  }

  private async read(note: Note, named: FolderUids): Promise<FolderUids[]> {
    const uids: number[] = [];
    for (const item of await Array.fromAsync(
      this.mailbox.fetch({ ...named, maxBytes: LARGEST_NOTE, isUrgent: true }),
    )) {
      if ("reason" in item) throw new MailError("command_refused", item.reason);
      const isNamed = claimedMessageId(item.bytes) === note.messageIdHeader;
      if (isNamed && (await shownHashOf(item.bytes)) === note.contentHash) uids.push(item.uid);
    }
    return uids.length > 0 ? [{ ...named, uids }] : [];
  }
}
