import type { SearchObject } from "imapflow";
import { backoff, type Pace } from "../../platform/backoff";
import { pause } from "../../platform/clock";
import type { MemoryBudget, Room } from "../../platform/memory-budget";
import {
  type FetchedMessage,
  type FetchRequest,
  type FolderState,
  MailError,
  type MailSource,
  type SourceFolder,
  type UidListing,
  type UnreadableMessage,
} from "../mail-source";
import { closedError, ImapConnection } from "./connection";
import { fetchMessages } from "./fetch";
import { listFolders } from "./folders";
import { ImapMoves } from "./moves";
import type { ImapSession } from "./session";
import { arrivedSince, countDeleted, searchFolder } from "./uids";
import { type WatchOptions, watchFolder } from "./watch";

type Work<Result> = (session: ImapSession) => Promise<Result>;

const REPEATS = 3;
const PACE: Pace = { first: 250, longest: 1000 };

const hasCode = (error: unknown, code: MailError["code"]): error is MailError =>
  error instanceof MailError && error.code === code;

/**
 * One piece of work's use of a connection. Each method is a turn of its own and opens the folder that it needs, so
 * others may use the connection in between. Folders are read with EXAMINE and messages with BODY.PEEK, so reading sets
 * no flag.
 */
export class ImapMailbox implements MailSource {
  readonly moves: ImapMoves = new ImapMoves(this);
  private readonly closing = new AbortController();
  private readonly share = { usedMs: 0 };
  private endTurn: (() => void) | undefined;

  private constructor(
    private readonly connection: ImapConnection,
    private readonly ownsConnection: boolean,
    private readonly budget?: MemoryBudget,
  ) {}

  /** On a connection of its own, which closes with it. */
  static async alone(dial: () => Promise<ImapSession>): Promise<ImapMailbox> {
    const connection = new ImapConnection(dial);
    await connection.signedIn();
    return new ImapMailbox(connection, true);
  }

  static async sharing(connection: ImapConnection, budget: MemoryBudget): Promise<ImapMailbox> {
    await connection.check();
    return new ImapMailbox(connection, false, budget);
  }

  /** For what the server can do. Commands go through `once` or `patiently`. */
  get session(): ImapSession {
    return this.connection.session;
  }

  folders(): Promise<SourceFolder[]> {
    // No server has a reason to refuse LIST, or to leave out even the inbox. Believing it would forget every folder.
    return this.patiently(async (session) => {
      const folders = await listFolders(session).catch((error: unknown) => {
        throw hasCode(error, "command_refused") ? new MailError("unavailable", error.message) : error;
      });
      if (folders.length === 0) throw new MailError("unavailable", `${session.settings.host} listed no folders.`);
      return folders;
    });
  }

  state(path: string): Promise<FolderState> {
    return this.inFolder(path, async (session) => {
      const { uidValidity, uidNext, exists } = await session.open(path);
      const messages = exists - (await countDeleted(session, exists));
      return { uidValidity: Number(uidValidity), uidNext: uidNext || (await askUidNext(session, path)), messages };
    });
  }

  uids(
    path: string,
    { after, since }: { after?: number; since?: number } = {},
    query?: SearchObject,
  ): Promise<UidListing> {
    return this.inFolder(path, (session) => searchFolder(session, path, { ...query, ...arrivedSince(since) }, after));
  }

  fetch(request: FetchRequest): AsyncIterable<FetchedMessage | UnreadableMessage> {
    return fetchMessages(this, request);
  }

  /**
   * Takes over the connection until `close()`, which resolves it; a lost or silent connection rejects it. `onChange`
   * is called once the watch stands, for what came just before, and then for new and deleted mail.
   */
  async watch(path: string, onChange: () => void, options: WatchOptions = {}): Promise<void> {
    try {
      await this.patiently((session) => session.open(path));
      await this.once((session) => watchFolder(session, onChange, options));
    } catch (error) {
      if (!this.closing.signal.aborted) throw error;
    }
  }

  async close(): Promise<void> {
    this.closing.abort(closedError());
    if (this.ownsConnection) await this.connection.close();
    // Only hanging up ends a command under way.
    else if (this.endTurn) this.session.abort(closedError());
    this.endTurn?.();
  }

  /** Before the turn, so that the connection is free for others while this waits. */
  async takeRoom(bytes: number, isUrgent?: boolean): Promise<Room | undefined> {
    return this.budget?.take(bytes, { isUrgent, signal: this.closing.signal });
  }

  /** Resolves with the function that ends the turn. Until then, `signedIn` gives the session to use. */
  async takeTurn(): Promise<() => void> {
    const end = await this.connection.take(this.share, this.closing.signal);
    const endTurn = (): void => {
      if (this.endTurn !== endTurn) return;
      this.endTurn = undefined;
      end();
    };
    this.endTurn = endTurn;
    return endTurn;
  }

  /** Signs in again if the connection has ended since the last command. */
  async signedIn(): Promise<ImapSession> {
    this.closing.signal.throwIfAborted();
    const session = await this.connection.signedIn().catch((error: unknown) => {
      // A refused login must not pass for a refusal of one folder or move. Starting again will meet it for what it is.
      throw error instanceof MailError && !error.isTransient ? new MailError("connection_lost", error.message) : error;
    });
    this.closing.signal.throwIfAborted();
    return session;
  }

  async once<Result>(work: Work<Result>): Promise<Result> {
    const endTurn = await this.takeTurn();
    try {
      return await work(await this.signedIn());
    } finally {
      endTurn();
    }
  }

  /** For work that is safe to repeat: it is tried for a moment longer when the server calls its refusal a passing one. */
  async patiently<Result>(work: Work<Result>): Promise<Result> {
    for (let failures = 0; ; failures++) {
      try {
        return await this.once(work);
      } catch (error) {
        if (!hasCode(error, "unavailable") || !this.session.isOpen) throw error;
        if (await this.waitOut(failures)) continue;
        this.session.isAiling = true;
        throw error;
      }
    }
  }

  /** Pauses after a passing refusal. Returns false when it has been met too often. */
  async waitOut(failures: number): Promise<boolean> {
    if (failures < REPEATS) await pause(backoff(PACE, failures), this.closing.signal);
    return failures < REPEATS;
  }

  /** Like `patiently`. A refusal that lasts while the inbox opens is the folder's own, and need not stop the others. */
  async inFolder<Result>(path: string, work: Work<Result>): Promise<Result> {
    try {
      return await this.patiently(work);
    } catch (error) {
      if (!hasCode(error, "unavailable") || path === "INBOX") throw error;
    }
    return this.once(async (session) => {
      await countDeleted(session, (await session.open("INBOX")).exists);
      session.isAiling = false;
      return work(session).catch((error: unknown) => {
        throw hasCode(error, "unavailable") ? new MailError("command_refused", error.message) : error;
      });
    });
  }
}

/** Some servers leave UIDNEXT out when a folder is opened. */
async function askUidNext(session: ImapSession, path: string): Promise<number> {
  const { uidNext } = await session.run((client) => client.status(path, { uidNext: true }));
  return uidNext || ((await searchFolder(session, path, {})).uids.at(-1) ?? 0) + 1;
}
