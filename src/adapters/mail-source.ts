// The one way to read mail, whether it lives on an IMAP server, in files or in the sample. Reading changes nothing.

import type { FolderKind, FolderRole } from "../contracts/accounts";
import type { Room } from "../platform/memory-budget";

export type { FolderRole };

/** The folder's last name; a server may put a prefix such as `INBOX.` before it. */
export const QUARANTINE_NAME = "Inboxmoat Quarantine";
/** The owner drags a message into a folder of this name to ask about it. */
export const CHECK_NAME = "Inboxmoat Check";

export interface SourceFolder {
  /** The full name, with the source's own delimiter. */
  path: string;
  /** `virtual` is a view that only repeats other folders, such as Gmail's Starred and Important. */
  role: FolderRole;
  /** The user's own, unless said otherwise. */
  kind?: FolderKind;
  /** Who shares the folder. */
  owner?: string;
}

export interface FolderState {
  /** When this changes, every UID of the folder is void. */
  uidValidity: number;
  uidNext: number;
  /** Not counting those flagged `\Deleted`, so that flagging one shows as a change. */
  messages: number;
}

export interface UidListing {
  uidValidity: number;
  /** Ascending, without messages flagged `\Deleted`. */
  uids: number[];
  /** The provider shows only part of the folder. */
  isPartial: boolean;
}

export interface FetchedMessage {
  uid: number;
  /** At most `maxBytes` of the message. */
  bytes: Uint8Array;
  /** The size of the whole message. */
  size: number;
  /** Arrival time in epoch milliseconds. */
  receivedAt: number;
  /** Its place in the memory budget, until the iteration moves on. Whoever keeps the bytes longer takes a share. */
  room?: Room;
}

export interface UnreadableMessage {
  uid: number;
  reason: string;
}

export interface FetchRequest {
  path: string;
  uidValidity: number;
  uids: number[];
  maxBytes: number;
  headersOnly?: boolean;
  /** New mail, or mail that someone is waiting for. It goes first in the memory budget. */
  isUrgent?: boolean;
  /** The announced sizes by UID, if the caller has already asked for them. */
  sizes?: Map<number, number>;
}

export interface MailSource {
  folders(): Promise<SourceFolder[]>;
  state(path: string): Promise<FolderState>;
  /** `after` keeps higher UIDs only; `since` (epoch milliseconds) may let through mail up to two days older. */
  uids(path: string, filter?: { after?: number; since?: number }): Promise<UidListing>;
  /**
   * Yields each message as it arrives, in any order, reading ahead no more than a few megabytes. A UID that has
   * vanished yields nothing. No other method, and no other source's `fetch`, may be called until the iteration ends.
   */
  fetch(request: FetchRequest): AsyncIterable<FetchedMessage | UnreadableMessage>;
  /** Never throws, and ends any call under way. */
  close(): Promise<void>;
}

export type MailFailure =
  | "host_not_found"
  | "refused"
  | "blocked_address"
  | "timeout"
  | "connection_lost"
  | "throttled"
  | "unavailable"
  | "wrong_password"
  | "app_password_needed"
  | "oauth_needed"
  | "reconnect_needed"
  | "wrong_tls_mode"
  | "untrusted_certificate"
  | "folder_missing"
  | "folder_recreated"
  | "command_refused";

/** A failure to reach or change mail. The message names the cause in words that the user can act on. */
export class MailError extends Error {
  constructor(
    readonly code: MailFailure,
    message: string,
    readonly details: {
      /** SHA-256 of an untrusted certificate, for the user to pin. */
      fingerprint?: string;
      /** How long a throttling server asked us to wait. */
      retryAfterMs?: number;
    } = {},
  ) {
    super(message);
  }

  /** Trying again later may work with no help from the user. */
  get isTransient(): boolean {
    return ["host_not_found", "refused", "timeout", "connection_lost", "throttled", "unavailable"].includes(this.code);
  }

  /** Whether starting again at once, on a new connection, is likely to work. */
  get isMomentary(): boolean {
    return ["connection_lost", "unavailable", "folder_missing", "folder_recreated"].includes(this.code);
  }

  /** The server said no to one command, for good or for now, and the connection stands. */
  get isRefusal(): boolean {
    return ["command_refused", "unavailable"].includes(this.code);
  }
}
