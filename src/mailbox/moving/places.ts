import type { ImapMailbox } from "../../adapters/imap/mailbox";
import type { FolderRole } from "../../contracts/accounts";
import type { Folder, Message } from "../../platform/database/schema/mail";
import { type Folders, isScanned, QUARANTINE_NAME } from "../folders";
import type { Location, Locations } from "../locations";
import { MessageFinder, type Sighted } from "./finder";

export interface PlacesDeps {
  folders: Folders;
  locations: Locations;
  maxBytes: number;
}

/** The user's own copy of what they wrote is not the threat, and Gmail's views repeat the other folders. */
const NOT_SEARCHED: FolderRole[] = ["sent", "drafts", "virtual"];
const NEW_FOLDER_NAMES = { quarantine: QUARANTINE_NAME, trash: "Trash" };

/** An account's folders as one connection sees them, and where in them messages really are. */
export class Places {
  readonly finder: MessageFinder;

  private constructor(
    private readonly deps: PlacesDeps,
    private readonly accountId: number,
    private readonly mailbox: ImapMailbox,
    private readonly listed: Folder[],
  ) {
    this.finder = new MessageFinder(mailbox, deps.maxBytes);
  }

  static async of(deps: PlacesDeps, accountId: number, mailbox: ImapMailbox): Promise<Places> {
    return new Places(deps, accountId, mailbox, deps.folders.refresh(accountId, await mailbox.folders()));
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

  note(messageId: number, { path, uidValidity, uid }: Omit<Sighted, "fingerprint">): void {
    const folder = this.at(path);
    if (!folder) return;
    this.deps.folders.adoptValidity(folder.id, uidValidity);
    this.deps.locations.add(folder.id, uid, messageId);
  }

  forget({ path, uidValidity, uid }: Omit<Sighted, "fingerprint">): void {
    const folder = this.deps.folders.get(this.at(path)?.id ?? 0);
    if (folder?.uidValidity === uidValidity) this.deps.locations.remove(folder.id, uid);
  }

  /**
   * Where each message is, by its id, proved by reading it just now. One that has left a known place is searched for.
   * Null stands for a message that the server would not hand over, and that therefore must not be touched.
   */
  async locate(messages: Message[]): Promise<Map<number, Location[] | null>> {
    const leads = messages.flatMap((message) =>
      this.deps.locations.of(message.id).map((lead) => ({ ...lead, message })),
    );
    const proved = new Map(messages.map(({ id }): [number, Location[]] => [id, []]));
    const unreadable = new Set<number>();
    const moved = new Set<number>();

    for (const [path, inFolder] of Map.groupBy(leads, (lead) => lead.path)) {
      const uids = inFolder.map(({ uid }) => uid);
      const sighted = await this.finder.identify({ path, uidValidity: inFolder[0]?.uidValidity ?? 0, uids });
      const fingerprints = new Map(sighted.map(({ uid, fingerprint }) => [uid, fingerprint]));
      for (const { message, ...lead } of inFolder) {
        const fingerprint = fingerprints.get(lead.uid);
        if (fingerprint === message.fingerprint) proved.get(message.id)?.push(lead);
        else if (fingerprint === null) unreadable.add(message.id);
        else {
          this.forget(lead);
          moved.add(message.id);
        }
      }
    }

    const missing = messages.filter(({ id }) => !unreadable.has(id) && (moved.has(id) || !proved.get(id)?.length));
    for (const { id } of missing) this.deps.locations.markDisplaced(id);
    const sighted = Map.groupBy(await this.searchEverywhere(missing), ({ fingerprint }) => fingerprint);
    for (const { id, fingerprint } of missing) {
      const places = proved.get(id) ?? [];
      for (const { path, uidValidity, uid } of sighted.get(fingerprint) ?? []) {
        const folder = this.at(path);
        if (!folder || places.some((place) => place.path === path && place.uid === uid)) continue;
        this.note(id, { path, uidValidity, uid });
        places.push({ folderId: folder.id, role: folder.role, kind: folder.kind, path, uidValidity, uid });
      }
    }
    return new Map([...proved].map(([id, places]) => [id, unreadable.has(id) ? null : places]));
  }

  private async searchEverywhere(messages: Message[]): Promise<Sighted[]> {
    const paths = (isWanted: (role: FolderRole) => boolean): string[] =>
      this.listed
        .filter((folder) => isWanted(folder.role) && (["own", "view"].includes(folder.kind) || isScanned(folder)))
        .map(({ path }) => path);
    const found = await this.finder.search(
      paths((role) => !NOT_SEARCHED.includes(role)),
      messages,
    );
    // Mail archived in Gmail is in no folder but All Mail.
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
