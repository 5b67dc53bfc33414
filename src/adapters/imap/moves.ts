import { MailError } from "../mail-source";
import { type CopyUids, pairByHeaderKeys, readHeaderKeys } from "./copy-uids";
import { createOwnFolder } from "./folders";
import type { ImapMailbox } from "./mailbox";
import type { ImapSession } from "./session";
import { commandBatches, searchFolder, uidSet } from "./uids";

export interface FolderUids {
  path: string;
  uidValidity: number;
  uids: number[];
}

export type SearchHint = { size: number } | { messageId: string };

export type { CopyUids };

/**
 * The only commands that change a mailbox. imapflow's own stand-in for MOVE is never used, as it ends in a bare
 * EXPUNGE, which destroys every message that any client has flagged `\Deleted`. For the same reason no folder is
 * ever left with CLOSE.
 */
export class ImapMoves {
  constructor(private readonly mailbox: ImapMailbox) {}

  get canMove(): boolean {
    return this.mailbox.session.has("MOVE");
  }

  /** Whether chosen messages can be expunged, leaving others that are flagged `\Deleted`. */
  get canExpunge(): boolean {
    return this.mailbox.session.has("UIDPLUS");
  }

  /** Gmail's folders are labels: a message moved out of two of them is one message at its destination. */
  get hasLabels(): boolean {
    return this.mailbox.session.has("X-GM-EXT-1");
  }

  /** Creates and subscribes to a folder of the user's own, and returns its full path. */
  createFolder(name: string): Promise<string> {
    return this.mailbox.patiently((session) => createOwnFolder(session, name));
  }

  /** Adds an unread message. Never repeated, as it may have worked without an answer. */
  async append(path: string, bytes: Uint8Array): Promise<void> {
    await this.mailbox.once((session) => session.run((client) => client.append(path, Buffer.from(bytes))));
  }

  /** The UIDs of the messages that fit any of the hints. */
  async candidates(path: string, hints: SearchHint[]): Promise<FolderUids> {
    const or = hints.map((hint) =>
      "size" in hint ? { larger: hint.size - 1, smaller: hint.size + 1 } : { header: { "message-id": hint.messageId } },
    );
    const { uidValidity, uids } = await this.mailbox.inFolder(path, (session) => searchFolder(session, path, { or }));
    return { path, uidValidity, uids };
  }

  /** Copies, or moves if the server can and `keepOriginals` is not set. Never repeated, as it may have half worked. */
  async transfer(source: FolderUids, destination: string, keepOriginals: boolean): Promise<CopyUids> {
    const moves = this.canMove && !keepOriginals;
    const headerKeys = source.uids.length > 1 ? await this.headerKeysOf(source) : undefined;
    const copyUids: CopyUids = new Map();
    await this.mailbox.once(async (session) => {
      // Checked first, so that a folder we may not change gets no duplicate elsewhere.
      await (keepOriginals ? session.open(source.path, source) : openWritable(session, source));
      for (const batch of commandBatches(session, source.uids)) {
        const { uidValidity, uidMap = [] } = await session.run((client) =>
          client[moves ? "messageMove" : "messageCopy"](uidSet(batch), destination, { uid: true }),
        );
        for (const [from, uid] of uidMap) copyUids.set(from, { uidValidity: Number(uidValidity), uid });
      }
    });
    const [first] = copyUids.values();
    if (!headerKeys || !first) return copyUids;
    const { uidValidity } = first;
    const copies = await this.headerKeysOf({
      path: destination,
      uidValidity,
      uids: [...copyUids.values()].map(({ uid }) => uid),
    });
    return new Map(pairByHeaderKeys(headerKeys, copies).map(([from, uid]) => [from, { uidValidity, uid }]));
  }

  /** Takes away originals whose copies are confirmed. Without `canExpunge` they stay, flagged `\Deleted`. */
  removeOriginals(source: FolderUids): Promise<void> {
    return this.mailbox.patiently(async (session) => {
      await openWritable(session, source);
      for (const batch of commandBatches(session, source.uids)) {
        await session.run((client) =>
          this.canExpunge
            ? client.messageDelete(uidSet(batch), { uid: true })
            : client.messageFlagsAdd(uidSet(batch), ["\\Deleted"], { uid: true }),
        );
      }
    });
  }

  /** All flags and keywords of these messages together. */
  flagsOf({ path, uidValidity, uids }: FolderUids): Promise<string[]> {
    return this.mailbox.patiently(async (session) => {
      await session.open(path, { uidValidity });
      const rows = await session.run((client) => client.fetchAll(uidSet(uids), { flags: true }, { uid: true }));
      // Other clients' flag changes arrive among the answers.
      return rows.flatMap(({ uid, flags = [] }) => (uids.includes(uid) ? [...flags] : []));
    });
  }

  /** Leaves every other flag as it is. */
  setKeyword(source: FolderUids, keyword: string, isOn: boolean): Promise<void> {
    return this.mailbox.patiently(async (session) => {
      await openWritable(session, source);
      const command = isOn ? "messageFlagsAdd" : "messageFlagsRemove";
      await session.run((client) => client[command](uidSet(source.uids), [keyword], { uid: true }));
    });
  }

  private headerKeysOf({ path, uidValidity, uids }: FolderUids): Promise<Map<number, string>> {
    return this.mailbox.patiently(async (session) => {
      await session.open(path, { uidValidity });
      return readHeaderKeys(session, uids);
    });
  }
}

async function openWritable(session: ImapSession, { path, uidValidity }: FolderUids): Promise<void> {
  const folder = await session.open(path, { uidValidity, writable: true });
  if (folder.readOnly) throw new MailError("command_refused", `The folder ${path} is read-only.`);
}
