// Exchange builds a message's bytes when it is asked for them, and not always the same way. A message is therefore
// still itself when it lies under its known UID with its arrival time, Message-ID, date and subject unchanged.

import { and, eq, sql } from "drizzle-orm";
import type { FetchedMessage } from "../adapters/mail-source";
import { readNaming } from "../engine/read-headers";
import type { Database } from "../platform/database/open";
import { countRows } from "../platform/database/queries";
import { locations, type Message, messages } from "../platform/database/schema/mail";

/** What a rewrite leaves alone. A sender can repeat most of it, so it counts only at a known location. */
export type Identity = Pick<Message, "receivedAt" | "messageIdHeader" | "sentAt" | "subject">;
type Known = Identity & Pick<Message, "id" | "accountId" | "fingerprint">;

export function identityOf({ bytes, receivedAt }: FetchedMessage): Identity {
  const { messageId, sentAt, subject } = readNaming(bytes);
  return { receivedAt, messageIdHeader: messageId, sentAt, subject };
}

export const isSameMessage = (seen: Identity, known: Identity): boolean => Bun.deepMatch(seen, known);

function prepare(db: Database) {
  const { id, accountId, fingerprint, receivedAt, messageIdHeader, sentAt, subject } = messages;
  return db
    .select({ id, accountId, fingerprint, receivedAt, messageIdHeader, sentAt, subject })
    .from(locations)
    .innerJoin(messages, eq(messages.id, locations.messageId))
    .where(and(eq(locations.folderId, sql.placeholder("folderId")), eq(locations.uid, sql.placeholder("uid"))))
    .prepare();
}

/** Keeps a message, with its threat and the user's decisions, when the server changes its bytes. */
export class Rewrites {
  private readonly located: ReturnType<typeof prepare>;

  constructor(private readonly db: Database) {
    this.located = prepare(db);
  }

  messageAt(folderId: number, uid: number): Known | undefined {
    return this.located.get({ folderId, uid });
  }

  /** For what was read at the message's location. If it is that message, it is known by these bytes from now on. */
  adopt(known: Known, seen: Identity, fingerprint: string): boolean {
    if (!isSameMessage(seen, known)) return false;
    const isTaken = and(eq(messages.accountId, known.accountId), eq(messages.fingerprint, fingerprint));
    if (countRows(this.db, messages, isTaken) === 0) {
      this.db.update(messages).set({ fingerprint, engineVersion: null }).where(eq(messages.id, known.id)).run();
    }
    return true;
  }
}
