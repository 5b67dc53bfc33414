import type { ImapSession } from "./session";
import { commandBatches, uidSet } from "./uids";

/** Where each UID went, as far as the server said so. Empty on a server without UIDPLUS. */
export type Receipts = Map<number, { uidValidity: number; uid: number }>;

/** What tells the open folder's messages apart without a download, by UID. */
export async function readMarks(session: ImapSession, uids: number[]): Promise<Map<number, string>> {
  const marks = new Map<number, string>();
  for (const batch of commandBatches(session, uids)) {
    const rows = await session.run((client) =>
      client.fetchAll(uidSet(batch), { headers: ["message-id", "subject", "date"] }, { uid: true }),
    );
    for (const { uid, headers } of rows) if (headers) marks.set(uid, headers.toString("latin1"));
  }
  return marks;
}

/**
 * After a move of several messages, Yahoo's COPYUID names the right UIDs in the wrong order. So originals and copies
 * are paired by their marks. One whose mark is not unique gets no receipt, and must be found by reading it.
 */
export function pairByMarks(originals: Map<number, string>, copies: Map<number, string>): [number, number][] {
  const copiesByMark = Map.groupBy(copies, ([, mark]) => mark);
  return [...Map.groupBy(originals, ([, mark]) => mark)].flatMap(([mark, [original, ...twins]]) => {
    const [copy, ...rivals] = copiesByMark.get(mark) ?? [];
    return original && copy && twins.length + rivals.length === 0 ? [[original[0], copy[0]]] : [];
  });
}
