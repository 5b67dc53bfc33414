import type { ImapMailbox } from "../../adapters/imap/mailbox";
import type { FolderRole } from "../../contracts/accounts";
import type { Folder, Message } from "../../platform/database/schema/mail";
import { type Folders, isForeign, isScanned, QUARANTINE_NAME } from "../folders";
import type { Location, Locations } from "../locations";
import type { Rewrites } from "../rewrites";
import { type FoundCopy, MessageFinder } from "./finder";

export interface MessageLocatorDeps {
  folders: Folders;
  locations: Locations;
  rewrites: Rewrites;
  maxBytes: number;
}

/** The user's own copy of what they wrote is not the threat, and Gmail's views repeat the other folders. */
const NOT_SEARCHED: FolderRole[] = ["sent", "drafts", "virtual"];
const REPLACED = "The server has put another message under this number. The next sync reads it.";
const NEW_FOLDER_NAMES = { quarantine: QUARANTINE_NAME, trash: "Trash" };

/** An account's folders as one connection sees them, and where in them messages really are. */
export class MessageLocator {
  readonly finder: MessageFinder;
  /** By message, the latest arrival among the copies that were found by searching. */
  readonly arrivals = new Map<number, number>();

  private constructor(
    private readonly deps: MessageLocatorDeps,
    private readonly accountId: number,
    private readonly mailbox: ImapMailbox,
    private readonly listed: Folder[],
  ) {
    this.finder = new MessageFinder(mailbox, deps.maxBytes);
  }

  static async of(deps: MessageLocatorDeps, accountId: number, mailbox: ImapMailbox): Promise<MessageLocator> {
    return new MessageLocator(deps, accountId, mailbox, deps.folders.refresh(accountId, await mailbox.folders()));
  }

  at(path: string): Folder | undefined {
    return this.listed.find((folder) => folder.path === path);
  }

  /** The path of the quarantine or of Trash, which is created if the server has none. */
  async ensure(role: keyof typeof NEW_FOLDER_NAMES): Promise<string> {
    const existing = this.listed.find((folder) => folder.role === role && folder.kind === "own");
    if (existing) return existing.path;
    const path = await this.mailbox.moves.createFolder(NEW_FOLDER_NAMES[role]);
    this.listed.push(this.deps.folders.remember(this.accountId, { path, role }));
    return path;
  }

  note(messageId: number, { path, uidValidity, uid }: Omit<FoundCopy, "fingerprint">): void {
    const folder = this.at(path);
    if (!folder) return;
    this.deps.folders.adoptValidity(folder.id, uidValidity);
    this.deps.locations.add(folder.id, uid, messageId);
  }

  /** `isForGood` says that the copy was expunged. One that is only flagged as deleted may come back. */
  forget({ path, uidValidity, uid }: Omit<FoundCopy, "fingerprint">, isForGood = false): void {
    const folder = this.deps.folders.get(this.at(path)?.id ?? 0);
    if (folder?.uidValidity !== uidValidity) return;
    this.deps.locations.remove(folder.id, uid);
    if (isForGood) this.deps.locations.noteVacated(folder.id, uid);
  }

  /** One of the message's places among the user's own folders. */
  outsideTrash(messageId: number): Location | undefined {
    return this.deps.locations.of(messageId).find(({ kind, role }) => kind === "own" && role !== "trash");
  }

  markStuck(path: string, uid: number): void {
    this.deps.locations.mark({ folderId: this.at(path)?.id ?? 0, uid }, "stuck");
  }

  /** Only the inbox is watched, so a copy that was delivered to another folder may not have been seen yet. */
  async findUnseenCopies(messages: Message[]): Promise<void> {
    if (messages.length === 0) return;
    for (const folder of this.listed.filter((one) => one.kind === "own" && isScanned(one))) {
      const recent = await this.finder.beyondCursor(folder);
      if (!recent?.uids.length) continue;
      const known = new Set(recent.uidValidity === folder.uidValidity ? this.deps.locations.uidsIn(folder.id) : []);
      const unseen = new Set(recent.uids.filter((uid) => !known.has(uid)));
      if (unseen.size > 0) this.noteFound(messages, await this.finder.search([folder.path], messages, unseen));
    }
  }

  /**
   * Makes the messages' stored locations true, by reading each copy. One that has left a known place is searched for,
   * and so is one that is known in the check folder alone, as it may have been copied there.
   * Returns the ids of those that the server would not hand over, and that therefore must not be touched.
   */
  async locate(messages: Message[]): Promise<Set<number>> {
    const proved = new Set<number>();
    const unreadable = new Set<number>();
    const moved = new Set<number>();

    for (const [path, inFolder] of this.leadsByFolder(messages)) {
      const uids = inFolder.map(({ uid }) => uid);
      const copies = await this.finder.identify({ path, uidValidity: inFolder[0]?.uidValidity ?? 0, uids });
      const byUid = new Map(copies.map((seen) => [seen.uid, seen]));
      for (const { message, ...lead } of inFolder) {
        const seen = byUid.get(lead.uid);
        if (seen?.fingerprint === null) unreadable.add(message.id);
        else if (!seen || !this.recognise(message, seen)) {
          this.forget(lead);
          this.deps.locations.noteDeparture(message.id, { ...lead, id: lead.folderId });
          // Behind the cursor, so no sync would read it unasked.
          if (seen) this.deps.locations.recordUnreadable(lead.folderId, lead.uid, REPLACED);
          moved.add(message.id);
        } else if (lead.kind !== "view" && lead.role !== "check") proved.add(message.id);
      }
    }

    const missing = messages.filter(({ id }) => !unreadable.has(id) && (moved.has(id) || !proved.has(id)));
    for (const { id } of missing) this.deps.locations.markDisplaced(id);
    this.noteFound(missing, await this.searchEverywhere(missing));
    // A move out of a view takes the message from the folder behind it, which may be someone else's.
    const inViewsAlone = missing.filter(({ id }) => {
      const kinds = this.deps.locations.of(id).map(({ kind }) => kind);
      return kinds.length > 0 && kinds.every((kind) => kind === "view");
    });
    const foreign = this.listed.filter(isForeign).map(({ path }) => path);
    this.noteFound(inViewsAlone, await this.finder.search(foreign, inViewsAlone));
    return unreadable;
  }

  /** A view loses a message when the folder behind it does. */
  async forgetVanishedFromViews(messages: Message[]): Promise<void> {
    for (const [path, leads] of this.leadsByFolder(messages)) {
      if (leads[0]?.kind !== "view") continue;
      const uids = leads.map(({ uid }) => uid);
      const present = await this.finder.present({ path, uidValidity: leads[0].uidValidity, uids });
      for (const lead of leads) if (!present.has(lead.uid)) this.forget(lead);
    }
  }

  /** Whether what lies at one of the message's locations is that message, perhaps rewritten. */
  private recognise(message: Message, { fingerprint, identity }: FoundCopy): boolean {
    if (fingerprint === message.fingerprint) return true;
    if (!fingerprint || !identity || !this.deps.rewrites.adopt(message, identity, fingerprint)) return false;
    // The move that follows looks for its copy by these bytes.
    message.fingerprint = fingerprint;
    return true;
  }

  private leadsByFolder(messages: Message[]): Map<string, (Location & { message: Message })[]> {
    const leads = messages.flatMap((message) =>
      this.deps.locations.of(message.id).map((lead) => ({ ...lead, message })),
    );
    return Map.groupBy(leads, ({ path }) => path);
  }

  private noteFound(messages: Message[], found: FoundCopy[]): void {
    const ids = new Map(messages.map(({ fingerprint, id }) => [fingerprint, id]));
    for (const copy of found) {
      const id = ids.get(copy.fingerprint ?? "");
      if (id === undefined) continue;
      this.note(id, copy);
      this.arrivals.set(id, Math.max(this.arrivals.get(id) ?? 0, copy.identity?.receivedAt ?? 0));
    }
  }

  private async searchEverywhere(messages: Message[]): Promise<FoundCopy[]> {
    const paths = (isWanted: (role: FolderRole) => boolean): string[] =>
      this.listed
        .filter((folder) => isWanted(folder.role) && (["own", "view"].includes(folder.kind) || isScanned(folder)))
        .map(({ path }) => path);
    const found = await this.finder.search(
      paths((role) => !NOT_SEARCHED.includes(role)),
      messages,
    );
    // On some servers, mail without a label is in no folder but a view.
    const unseen = messages.filter(({ fingerprint }) => !found.some((seen) => seen.fingerprint === fingerprint));
    return [
      ...found,
      ...(await this.finder.search(
        paths((role) => role === "virtual"),
        unseen,
      )),
    ];
  }
}
