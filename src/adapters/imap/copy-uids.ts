import type { ImapSession } from "./session";
import { commandBatches, uidSet } from "./uids";

/** Where each UID went, as far as the server said so. Empty on a server without UIDPLUS. */
export type CopyUids = Map<number, { uidValidity: number; uid: number }>;

/** What tells the open folder's messages apart without a download, by UID. */
export async function readHeaderKeys(session: ImapSession, uids: number[]): Promise<Map<number, string>> {
  const headerKeys = new Map<number, string>();
  for (const batch of commandBatches(session, uids)) {
    const rows = await session.run((client) =>
      client.fetchAll(uidSet(batch), { headers: ["message-id", "subject", "date"] }, { uid: true }),
    );
    for (const { uid, headers } of rows) if (headers) headerKeys.set(uid, headers.toString("latin1"));
  }
  return headerKeys;
}

/**
 * After a move of several messages, Yahoo's COPYUID names the right UIDs in the wrong order. So originals and copies
 * are paired by their headers. One whose headers are not unique gets no pair, and must be found by reading it.
 */
export function pairByHeaderKeys(originals: Map<number, string>, copies: Map<number, string>): [number, number][] {
  const copiesByKey = Map.groupBy(copies, ([, key]) => key);
  return [...Map.groupBy(originals, ([, key]) => key)].flatMap(([key, [original, ...twins]]) => {
    const [copy, ...rivals] = copiesByKey.get(key) ?? [];
    return original && copy && twins.length + rivals.length === 0 ? [[original[0], copy[0]]] : [];
  });
}
