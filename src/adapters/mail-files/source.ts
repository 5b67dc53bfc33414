// An mbox, a Maildir or a folder of mail files, as a read-only mailbox.
import { createReadStream } from "node:fs";
import { basename, dirname, relative, resolve } from "node:path";
import type { MemoryBudget } from "../../platform/memory-budget";
import {
  type FetchedMessage,
  type FetchRequest,
  type FolderRole,
  MailError,
  type MailSource,
  type UnreadableMessage,
} from "../mail-source";
import { type FolderIndex, headerBlock, type IndexedMessage, MailFileIndexes } from "./folder-index";
import { MailFileError } from "./format";
import { type SplitMessage, splitMail } from "./split";
import { asMailFileError, chunksOf, type FoundFile, find, isInMaildir, walk } from "./walk";

const INBOX = "INBOX";
const ROLES: [FolderRole, RegExp][] = [
  ["inbox", /^inbox$/i],
  ["sent", /^(?:sent|sent[ -](?:items|mail|messages)|gesendet|envoyés|enviados|verzonden)$/i],
  ["drafts", /^(?:drafts?|entwürfe|brouillons|borradores|concepten)$/i],
  ["trash", /^(?:trash|deleted (?:items|messages)|papierkorb|corbeille|papelera|prullenbak)$/i],
  ["junk", /^(?:junk|junk e-?mail|spam)$/i],
  ["archive", /^archives?$/i],
];

function roleOf(name: string): FolderRole {
  const last = name.replace(/\.mbox(?:\/mbox)?$/i, "").replace(/^.*[/.]/, "");
  return ROLES.find(([, pattern]) => pattern.test(last))?.[0] ?? "other";
}

async function existing(path: string): Promise<FoundFile> {
  const found = await find(path);
  if (found instanceof MailFileError) throw new MailError("folder_missing", found.message);
  return found;
}

/** Each folder's name, with its place on disk. Every mbox is a folder, and so is every directory of single messages. */
async function locateFolders(root: string, indexes: MailFileIndexes): Promise<Map<string, string>> {
  const top = await existing(root);
  const folders = new Map<string, string>();
  if (!top.stats.isDirectory()) {
    if (top.stats.size > 0 && (await indexes.messagesOf(top)).length === 0) {
      throw new MailError("folder_missing", `${root} is not an mbox, a Maildir or a folder of .eml files.`);
    }
    return folders.set(INBOX, root);
  }
  const locations = new Set<string>();
  for await (const file of walk(top)) {
    if (file instanceof MailFileError) {
      if (!file.isUnrelated) throw new MailError("folder_missing", file.message);
    } else if (await indexes.isMbox(file)) locations.add(file.path);
    else if ((await indexes.messagesOf(file)).length > 0) {
      const parent = dirname(file.path);
      locations.add(parent !== root && ["cur", "new"].includes(basename(parent)) ? dirname(parent) : parent);
    }
  }
  if (locations.size === 0) locations.add(root);
  for (const location of locations) {
    const path = relative(root, location);
    const name = path.replace(/^\./, "") || INBOX;
    folders.set(folders.has(name) ? `./${path}` : name, location);
  }
  return folders;
}

async function readMessage(
  { file, range, position }: IndexedMessage,
  maxBytes: number,
): Promise<SplitMessage | undefined> {
  const chunks = range ? createReadStream(file.path, { start: range.start, end: range.end - 1 }) : chunksOf(file);
  let skip = range ? 0 : position;
  const options = { maxBytes, ...(isInMaildir(file.path) && { isSingleMessage: true }) };
  for await (const message of splitMail(file.path, chunks, options)) if (skip-- === 0) return message;
  return undefined;
}

async function isStale({ file }: IndexedMessage): Promise<boolean> {
  const now = await find(file.path);
  return now instanceof MailFileError || now.stats.size !== file.stats.size || now.stats.mtimeMs !== file.stats.mtimeMs;
}

/** Pass the same `indexes` each time, so that UIDs last while mail comes and goes, and no file is indexed twice. */
export function openMailFiles(
  path: string,
  indexes: MailFileIndexes = new MailFileIndexes(),
  budget?: MemoryBudget,
): MailSource {
  const root = resolve(path);
  let folders: Map<string, string> | undefined;
  const closing = new AbortController();

  async function locate(name: string): Promise<string> {
    folders ??= await locateFolders(root, indexes);
    const location = folders.get(name);
    if (location === undefined) throw new MailError("folder_missing", `${root} has no folder named ${name}.`);
    return location;
  }

  const refresh = async (name: string): Promise<FolderIndex> => indexes.refresh(await existing(await locate(name)));

  async function* fetch(request: FetchRequest): AsyncGenerator<FetchedMessage | UnreadableMessage> {
    let index = indexes.last(await locate(request.path)) ?? (await refresh(request.path));
    if (index.uidValidity !== request.uidValidity) {
      throw new MailError("folder_recreated", `${request.path} has changed since it was last scanned.`);
    }
    for (const uid of request.uids) {
      closing.signal.throwIfAborted();
      const listed = index.messages.get(uid);
      if (listed && (await isStale(listed))) index = await refresh(request.path);
      const entry = index.messages.get(uid);
      if (!entry) continue;
      const size = Math.min(
        entry.range ? entry.range.end - entry.range.start : entry.file.stats.size,
        request.maxBytes,
      );
      using room = await budget?.take(size, { isUrgent: request.isUrgent, signal: closing.signal });
      try {
        const message = await readMessage(entry, request.maxBytes);
        if (!message) continue;
        const bytes = request.headersOnly
          ? message.bytes.subarray(0, headerBlock(message.bytes).length)
          : message.bytes;
        yield { uid, bytes, size: message.size, receivedAt: entry.receivedAt, room };
      } catch (error) {
        yield { uid, reason: asMailFileError(entry.file.path, error).message };
      }
    }
  }

  return {
    async folders() {
      folders = await locateFolders(root, indexes);
      return [...folders.keys()].map((name) => ({ path: name, role: roleOf(name) }));
    },
    async state(name) {
      const { uidValidity, uidNext, messages } = await refresh(name);
      return { uidValidity, uidNext, messages: messages.size };
    },
    async uids(name, { after = 0, since = 0 } = {}) {
      const { uidValidity, messages } = await refresh(name);
      const wanted = [...messages].filter(([uid, m]) => uid > after && m.receivedAt >= since && !m.isDeleted);
      return { uidValidity, uids: wanted.map(([uid]) => uid).sort((a, b) => a - b), isPartial: false };
    },
    fetch,
    async close() {
      closing.abort(new MailError("connection_lost", `The reading of ${root} was stopped.`));
    },
  };
}
