import type { SearchObject } from "imapflow";
import { DAY } from "../../platform/clock";
import type { UidListing } from "../mail-source";
import type { ImapSession } from "./session";

/** Keeps a command line well under the 8 KB that servers accept. */
const UIDS_PER_COMMAND = 500;
/** Yahoo and AOL show this many of a folder's newest messages. */
const CAPPED_VIEW = 10_000;

/** `1:3,7` for 1, 2, 3 and 7. */
export function uidSet(uids: number[]): string {
  const runs: [number, number][] = [];
  for (const uid of uids.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run && uid <= run[1] + 1) run[1] = uid;
    else runs.push([uid, uid]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}:${last}`)).join(",");
}

export const largestBatch = (session: ImapSession): number =>
  Math.min(UIDS_PER_COMMAND, session.messageLimit ?? UIDS_PER_COMMAND);

export function* commandBatches(session: ImapSession, uids: number[]): Generator<number[]> {
  const size = largestBatch(session);
  for (let start = 0; start < uids.length; start += size) yield uids.slice(start, start + size);
}

/** Searches the open folder. Messages flagged `\Deleted` are left out, unless the query asks otherwise. */
export const search = (session: ImapSession, query: SearchObject): Promise<number[]> =>
  session.run((client) => client.search({ deleted: false, ...query }, { uid: true }));

/** How many of the open folder's messages are flagged `\Deleted`, of the newest that one command may look at. */
export async function countDeleted(session: ImapSession, exists: number): Promise<number> {
  if (exists === 0) return 0;
  const first = Math.max(1, exists - (session.messageLimit ?? exists) + 1);
  return (await search(session, { deleted: true, seq: `${first}:*` })).length;
}

/** The UIDs above `after` that match, ascending, however few messages the server lets one command look at. */
export async function searchFolder(
  session: ImapSession,
  path: string,
  query: SearchObject,
  after = 0,
): Promise<UidListing> {
  const { exists, uidNext, uidValidity } = await session.open(path);
  const limit = session.messageLimit;
  const needsWindows = limit !== undefined && exists > limit && !(uidNext - after <= limit);
  const found: number[][] = [];
  if (needsWindows) {
    // Newest first: an expunge meanwhile shifts messages towards the windows still to come, so none is skipped.
    for (let last = exists; last > 0; last -= limit) {
      found.push(await search(session, { ...query, seq: `${Math.max(1, last - limit + 1)}:${last}` }));
    }
  } else if (exists > 0) {
    found.push(await search(session, after ? { ...query, uid: `${after + 1}:*` } : query));
  }
  return {
    uidValidity: Number(uidValidity),
    // "n:*" names the last message even when its UID is below n.
    uids: [...new Set(found.flat())].filter((uid) => uid > after).sort((a, b) => a - b),
    isPartial: limit !== undefined && exists === CAPPED_VIEW,
  };
}

/** SINCE compares days in the server's time zone, hence a day's margin. */
export const arrivedSince = (since: number | undefined): SearchObject =>
  since === undefined ? {} : { since: new Date(since - DAY) };
