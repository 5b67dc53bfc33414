import { and, eq } from "drizzle-orm";
import type { ImapMailbox } from "../../adapters/imap/mailbox";
import type { FolderUids } from "../../adapters/imap/moves";
import type { FolderState } from "../../adapters/mail-source";
import { readNaming } from "../../engine/read-headers";
import type { Folders } from "../../mailbox/folders";
import type { Locations } from "../../mailbox/locations";
import { unlessClosed } from "../../mailbox/moving/finder";
import type { Rewrites } from "../../mailbox/rewrites";
import { type Database, inTransaction } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
import type { Account } from "../../platform/database/schema/accounts";
import { type Folder, messages, unreadable } from "../../platform/database/schema/mail";
import { LARGEST_NOTE } from "../notes/content";
import type { Notes } from "../notes/service";
import type { Scanner } from "../scans/scanner";
import type { NewQuestion, QuestionStore } from "./store";

type Asked = Pick<NewQuestion, "senderEmail" | "subject" | "messageId" | "outcome" | "failure">;

const NOT_HANDED_OVER = "The server would not hand over the message, so it was left in the check folder.";

const keyOf = ({ path, uidValidity }: FolderUids, uid: number): string => `${uidValidity}:${uid}:${path}`;

/** How many messages have left a folder between two looks. */
const countLost = (before: FolderState | undefined, now: FolderState): number =>
  before?.uidValidity === now.uidValidity ? now.uidNext - before.uidNext - (now.messages - before.messages) : 0;

const cursorOf = ({ uidValidity, uidNext, messageCount }: Folder): FolderState | undefined =>
  uidValidity && uidNext && messageCount !== null ? { uidValidity, uidNext, messages: messageCount } : undefined;

/** Turns what has come into a check folder into questions. A look that finds nothing new writes nothing. */
export class CheckFolderReader {
  /** By account, its Junk folder at the last look. */
  private readonly junkStates = new Map<number, FolderState | undefined>();

  constructor(
    private readonly deps: {
      db: Database;
      folders: Folders;
      locations: Locations;
      rewrites: Rewrites;
      notes: Notes;
      scanner: Scanner;
      store: QuestionStore;
    },
  ) {}

  async read(account: Account, mailbox: ImapMailbox, checkFolders: Folder[], signal: AbortSignal): Promise<void> {
    const { db, folders, locations, scanner, store } = this.deps;
    const junk = folders.list(account.id).find(({ role, kind }) => role === "junk" && kind === "own");
    const lookAtJunk = async (): Promise<FolderState | undefined> =>
      junk && mailbox.state(junk.path).catch(unlessClosed);
    const junkBefore = this.junkStates.get(account.id) ?? (junk && cursorOf(junk));
    // Before the check folder, so that a drag between the two looks is counted with its message.
    let junkState = await lookAtJunk();

    for (const folder of checkFolders) {
      const listing = { path: folder.path, ...(await mailbox.uids(folder.path)) };
      const uids = listing.uids.filter((uid) => !store.has(account, keyOf(listing, uid)));
      if (uids.length === 0) continue;
      junkState = await lookAtJunk();
      await scanner.readNewMail(account, [folder], signal);
      if (folders.get(folder.id)?.uidValidity !== listing.uidValidity) continue;
      const asked = await this.identify(account, mailbox, folder, { ...listing, uids });
      inTransaction(db, () => {
        // Mail that the provider filed in Junk was never stored. That it came from there shows only in Junk's size.
        const untraced = asked.flatMap(({ messageId }) => (messageId && this.isUntraced(messageId) ? messageId : []));
        if (junk && junkState && countLost(junkBefore, junkState) >= untraced.length)
          for (const messageId of untraced) locations.noteDeparture(messageId, junk);
        store.add(account, asked);
      });
    }
    this.junkStates.set(account.id, junkState);
  }

  private isUntraced(messageId: number): boolean {
    const { locations } = this.deps;
    const isElsewhere = locations.of(messageId).some(({ kind, role }) => kind === "own" && role !== "check");
    return !isElsewhere && locations.departureOf(messageId) === undefined;
  }

  /** A message that has left again since the listing asks nothing. */
  private async identify(account: Account, mailbox: ImapMailbox, folder: Folder, fresh: FolderUids) {
    const asked: NewQuestion[] = [];
    for (const uid of fresh.uids) {
      const about = this.stored(folder, uid) ?? (await this.ownNote(mailbox, { ...fresh, uids: [uid] }));
      const asker = { askerEmail: account.email, askerAccountId: account.id };
      if (about) asked.push({ ...about, ...asker, way: "folder", key: keyOf(fresh, uid) });
    }
    return asked;
  }

  private stored(folder: Folder, uid: number): Asked | undefined {
    const { db, rewrites } = this.deps;
    const { id: messageId, senderEmail, subject } = messages;
    const id = rewrites.messageAt(folder.id, uid)?.id;
    if (id) return db.select({ messageId, senderEmail, subject }).from(messages).where(eq(messages.id, id)).get();
    const isRefused = countRows(db, unreadable, and(eq(unreadable.folderId, folder.id), eq(unreadable.uid, uid))) > 0;
    return isRefused ? { senderEmail: "", subject: "", failure: NOT_HANDED_OVER } : undefined;
  }

  /** Our own notes are never stored, so the action log cannot move one. It goes to the inbox, unless it is there too. */
  private async ownNote(mailbox: ImapMailbox, place: FolderUids): Promise<Asked | undefined> {
    const { moves } = mailbox;
    const [item] = await Array.fromAsync(mailbox.fetch({ ...place, maxBytes: LARGEST_NOTE, isUrgent: true }));
    if (!item || !("bytes" in item) || !(await this.deps.notes.isOwn(item.bytes))) return undefined;
    const { messageId, subject } = readNaming(item.bytes);
    const isInInbox = async (): Promise<boolean> =>
      (await moves.candidates("INBOX", [{ messageId: messageId ?? "" }])).uids.length > 0;
    const putBack = async (): Promise<void> => {
      if (!(await isInInbox())) await moves.transfer(place, "INBOX", false);
      if (await isInInbox()) await moves.removeOriginals(place);
    };
    await putBack().catch(unlessClosed);
    return { senderEmail: "", subject, outcome: "own_note" };
  }
}
