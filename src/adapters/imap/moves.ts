import { MailError } from "../mail-source";
import { createOwnFolder } from "./folders";
import type { ImapSession } from "./session";
import { commandBatches, searchFolder, uidSet } from "./uids";

export interface FolderUids {
  path: string;
  uidValidity: number;
  uids: number[];
}

export type SearchHint = { size: number } | { messageId: string };

/** Where the server says that each UID went. Empty on a server without UIDPLUS. */
export type Receipts = Map<number, { uidValidity: number; uid: number }>;

/**
 * The only commands that change a mailbox. imapflow's own stand-in for MOVE is never used, as it ends in a bare
 * EXPUNGE, which destroys every message that any client has flagged `\Deleted`. For the same reason no folder is
 * ever left with CLOSE.
 */
export class ImapMoves {
  constructor(private readonly connection: { session: ImapSession }) {}

  get canMove(): boolean {
    return this.connection.session.has("MOVE");
  }

  /** Whether chosen messages can be expunged, leaving others that are flagged `\Deleted`. */
  get canExpunge(): boolean {
    return this.connection.session.has("UIDPLUS");
  }

  /** Gmail's folders are labels: a message moved out of two of them is one message at its destination. */
  get hasLabels(): boolean {
    return this.connection.session.has("X-GM-EXT-1");
  }

  /** Creates and subscribes to a folder of the user's own, and returns its full path. */
  createFolder(name: string): Promise<string> {
    return createOwnFolder(this.connection.session, name);
  }

  /** The UIDs of the messages that fit any of the hints. */
  async candidates(path: string, hints: SearchHint[]): Promise<FolderUids> {
    const or = hints.map((hint) =>
      "size" in hint ? { larger: hint.size - 1, smaller: hint.size + 1 } : { header: { "message-id": hint.messageId } },
    );
    const { uidValidity, uids } = await searchFolder(this.connection.session, path, { or });
    return { path, uidValidity, uids };
  }

  /** Copies, or moves if the server can and `keepOriginals` is not set. */
  async transfer(source: FolderUids, destination: string, keepOriginals: boolean): Promise<Receipts> {
    const { session } = this.connection;
    const moves = this.canMove && !keepOriginals;
    // Checked first, so that a folder we may not change gets no duplicate elsewhere.
    await (keepOriginals ? session.open(source.path, source) : this.openWritable(source));
    const receipts: Receipts = new Map();
    for (const batch of commandBatches(session, source.uids)) {
      const { uidValidity, uidMap = [] } = await session.run((client) =>
        client[moves ? "messageMove" : "messageCopy"](uidSet(batch), destination, { uid: true }),
      );
      for (const [from, uid] of uidMap) receipts.set(from, { uidValidity: Number(uidValidity), uid });
    }
    return receipts;
  }

  /** Takes away originals whose copies are confirmed. Without `canExpunge` they stay, flagged `\Deleted`. */
  async removeOriginals(source: FolderUids): Promise<void> {
    const { session } = this.connection;
    await this.openWritable(source);
    for (const batch of commandBatches(session, source.uids)) {
      await session.run((client) =>
        this.canExpunge
          ? client.messageDelete(uidSet(batch), { uid: true })
          : client.messageFlagsAdd(uidSet(batch), ["\\Deleted"], { uid: true }),
      );
    }
  }

  private async openWritable({ path, uidValidity }: FolderUids): Promise<void> {
    const folder = await this.connection.session.open(path, { uidValidity, writable: true });
    if (folder.readOnly) throw new MailError("command_refused", `The folder ${path} is read-only.`);
  }
}
