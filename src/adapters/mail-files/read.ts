// Reads the messages of named files, folders, standard input and uploads, once and in order.
import { MailFileError } from "./format";
import { type Chunks, type SplitMessage, splitMail } from "./split";
import { asMailFileError, chunksOf, type FoundFile, find, isInMaildir, walk } from "./walk";

export interface FileMessage extends SplitMessage {
  file: string;
  /** The message's place in its mbox, from 1. */
  position: number | null;
}

export interface ReadOptions {
  maxBytes: number;
  /** What the path `-` stands for. */
  standardInput?: () => Chunks;
}

export const STANDARD_INPUT = "-";

async function* messagesOf(
  file: string,
  chunks: Chunks,
  maxBytes: number,
): AsyncGenerator<FileMessage | MailFileError> {
  let count = 0;
  try {
    const options = { maxBytes, ...(isInMaildir(file) && { isSingleMessage: true }) };
    for await (const message of splitMail(file, chunks, options)) {
      yield { ...message, file, position: message.separator === null ? null : ++count };
    }
  } catch (error) {
    yield asMailFileError(file, error);
  }
}

async function* messagesUnder(folder: FoundFile, maxBytes: number): AsyncGenerator<FileMessage | MailFileError> {
  let isEmpty = true;
  for await (const entry of walk(folder)) {
    const items = entry instanceof MailFileError ? [entry] : messagesOf(entry.path, chunksOf(entry), maxBytes);
    for await (const item of items) {
      if (item instanceof MailFileError && item.isUnrelated && !isInMaildir(item.file)) continue;
      isEmpty = false;
      yield item;
    }
  }
  if (isEmpty)
    yield new MailFileError(folder.path, "holds no mail: no .eml or .msg file, mbox or Maildir message was found.");
}

/** A file that cannot be read is yielded as an error in its place, and the reading goes on. */
export async function* readMailPaths(
  paths: string[],
  { maxBytes, standardInput }: ReadOptions,
): AsyncGenerator<FileMessage | MailFileError> {
  for (const path of paths) {
    if (path === STANDARD_INPUT && standardInput) {
      yield* messagesOf(path, standardInput(), maxBytes);
      continue;
    }
    const found = await find(path);
    if (found instanceof MailFileError) yield found;
    else if (found.stats.isDirectory()) yield* messagesUnder(found, maxBytes);
    else yield* messagesOf(path, chunksOf(found), maxBytes);
  }
}

/** The messages in one uploaded file. Throws a `MailFileError` if it holds none. */
export async function splitMailFile(name: string, bytes: Uint8Array): Promise<Uint8Array[]> {
  const messages = await Array.fromAsync(splitMail(name, [bytes], { maxBytes: Number.POSITIVE_INFINITY }));
  return messages.map((message) => message.bytes);
}

/** How many bytes there are to read, or null if a pipe is among the paths. */
export async function sizeOfPaths(paths: string[]): Promise<number | null> {
  let size = 0;
  for (const path of paths) {
    if (path === STANDARD_INPUT) return null;
    const found = await find(path);
    if (found instanceof MailFileError) continue;
    if (found.stats.isFIFO()) return null;
    for await (const entry of found.stats.isDirectory() ? walk(found) : [found]) {
      if (!(entry instanceof MailFileError)) size += entry.stats.size;
    }
  }
  return size;
}
