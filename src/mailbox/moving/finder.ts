import type { ImapMailbox } from "../../adapters/imap/mailbox";
import type { FolderUids, SearchHint } from "../../adapters/imap/moves";
import { MailError } from "../../adapters/mail-source";
import { isExchangePlaceholder } from "../../engine/exchange-placeholder";
import { fingerprintOf } from "../../engine/fingerprint";
import type { Folder, Message } from "../../platform/database/schema/mail";
import { type Identity, identityOf } from "../rewrites";

export type WantedMessage = Pick<Message, "fingerprint" | "size" | "messageIdHeader">;

export interface FoundCopy {
  path: string;
  uidValidity: number;
  uid: number;
  /** Null when the server lists the message but will not hand it over, or gives a placeholder for it. */
  fingerprint: string | null;
  identity?: Identity;
}

const HINTS_PER_SEARCH = 20;

const isStale = (error: unknown): boolean =>
  error instanceof MailError && ["folder_missing", "folder_recreated"].includes(error.code);

/** A folder that has gone, or that may not be opened, holds nothing that could be moved. */
export function unlessClosed(error: unknown): undefined {
  if (isStale(error) || (error instanceof MailError && error.code === "command_refused")) return undefined;
  throw error;
}

/** A search matches substrings, so only a whole, bracketed Message-ID narrows it down. */
function messageIdHint({ messageIdHeader }: WantedMessage): SearchHint[] {
  const id = messageIdHeader?.match(/^<?([!-;=?-~]{3,250})>?$/)?.[1];
  return id ? [{ messageId: `<${id}>` }] : [];
}

/** Tells which message is where by reading it. Sizes and Message-IDs only ever choose what to read. */
export class MessageFinder {
  constructor(
    private readonly mailbox: ImapMailbox,
    private readonly maxBytes: number,
  ) {}

  /** What is at these UIDs now. Vanished ones, those flagged `\Deleted` and those of a lost folder are left out. */
  async identify({ path, uidValidity, uids }: FolderUids): Promise<FoundCopy[]> {
    const present = await this.present({ path, uidValidity, uids });
    return this.read({ path, uidValidity, uids: uids.filter((uid) => present.has(uid)) });
  }

  async present({ path, uidValidity, uids }: FolderUids): Promise<Set<number>> {
    const listing = await this.list(path, Math.min(...uids));
    return new Set(listing?.uidValidity === uidValidity ? listing.uids : []);
  }

  /** What has come into a folder since its next UID was `uidNext`. If it has been recreated since, that is all of it. */
  async arrivals(path: string, since: { uidValidity: number; uidNext: number }): Promise<FoundCopy[]> {
    const recent = await this.list(path, since.uidNext);
    const listing = recent && recent.uidValidity !== since.uidValidity ? await this.list(path, 1) : recent;
    return listing ? this.read(listing) : [];
  }

  /** The UIDs from a folder's cursor up, or all of them if it has none that holds. */
  async beyondCursor({ path, uidValidity, uidNext }: Folder): Promise<FolderUids | undefined> {
    const recent = await this.list(path, uidNext ?? 1).catch(unlessClosed);
    return recent && uidNext !== null && recent.uidValidity !== uidValidity ? this.list(path, 1) : recent;
  }

  /** Looks for messages through whole folders, or `among` some UIDs: by size, which is quick, then by Message-ID. */
  async search(paths: string[], wanted: WantedMessage[], among?: Set<number>): Promise<FoundCopy[]> {
    const bySize = await this.searchBy(paths, wanted, ({ size }) => [{ size }], among);
    const unseen = wanted.filter(({ fingerprint }) => !bySize.some((seen) => seen.fingerprint === fingerprint));
    return [...bySize, ...(await this.searchBy(paths, unseen, messageIdHint, among))];
  }

  private async searchBy(
    paths: string[],
    wanted: WantedMessage[],
    hintsOf: (one: WantedMessage) => SearchHint[],
    among?: Set<number>,
  ): Promise<FoundCopy[]> {
    const found: FoundCopy[] = [];
    for (let start = 0; start < wanted.length; start += HINTS_PER_SEARCH) {
      const batch = wanted.slice(start, start + HINTS_PER_SEARCH);
      const hints = batch.flatMap(hintsOf);
      for (const path of hints.length > 0 ? paths : []) {
        const candidates = await this.mailbox.moves.candidates(path, hints).catch(unlessClosed);
        const uids = candidates?.uids.filter((uid) => among?.has(uid) ?? true) ?? [];
        const read = candidates ? await this.read({ ...candidates, uids }) : [];
        found.push(...read.filter((seen) => batch.some(({ fingerprint }) => fingerprint === seen.fingerprint)));
      }
    }
    return found;
  }

  private async list(path: string, fromUid: number): Promise<FolderUids | undefined> {
    try {
      return { path, ...(await this.mailbox.uids(path, { after: fromUid - 1 })) };
    } catch (error) {
      if (isStale(error)) return undefined;
      throw error;
    }
  }

  private async read({ path, uidValidity, uids }: FolderUids): Promise<FoundCopy[]> {
    const copies: FoundCopy[] = [];
    if (uids.length === 0) return copies;
    for await (const item of this.mailbox.fetch({ path, uidValidity, uids, maxBytes: this.maxBytes, isUrgent: true })) {
      copies.push({
        path,
        uidValidity,
        uid: item.uid,
        ...("bytes" in item && !isExchangePlaceholder(item.bytes)
          ? { fingerprint: fingerprintOf(item.bytes), identity: identityOf(item) }
          : { fingerprint: null }),
      });
    }
    return copies;
  }
}
