import { and, count, eq, isNotNull, ne, notExists, or, type Placeholder, type SQL, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/sqlite-core";
import type { UnscannedMessage } from "../../contracts/accounts";
import type { Database } from "../../platform/database/open";
import { folders, locations, messages, unreadable } from "../../platform/database/schema/mail";

const LISTED = 1000;

/** The messages that the server would not hand over, and those that were read only in part. */
function unscannedRows(db: Database, accountId: number | Placeholder) {
  const unknown = (name: string): SQL.Aliased<string | null> => sql<string | null>`null`.as(name);
  const notFetched = db
    .select({
      folder: folders.path,
      uid: unreadable.uid,
      senderEmail: unknown("sender_email"),
      subject: unknown("subject"),
      reason: unreadable.reason,
    })
    .from(unreadable)
    .innerJoin(folders, eq(folders.id, unreadable.folderId))
    .where(eq(folders.accountId, accountId));
  const [copy, home] = [alias(locations, "copy"), alias(folders, "home")];
  const inFolder = db
    .select({ uid: copy.uid })
    .from(copy)
    .innerJoin(home, eq(home.id, copy.folderId))
    .where(and(eq(copy.messageId, messages.id), ne(home.kind, "view")));
  // A view, such as Gmail's All Mail, is named only for a message that is in no folder.
  const isNoRepeat = or(ne(folders.kind, "view"), notExists(inFolder));
  const readInPart = db
    .select({
      folder: folders.path,
      uid: locations.uid,
      senderEmail: messages.senderEmail,
      subject: messages.subject,
      reason: sql<string>`${messages.error}`,
    })
    .from(messages)
    .innerJoin(locations, eq(locations.messageId, messages.id))
    .innerJoin(folders, eq(folders.id, locations.folderId))
    .where(and(eq(messages.accountId, accountId), isNotNull(messages.error), isNoRepeat));
  return notFetched.unionAll(readInPart);
}

export const listUnscanned = (db: Database, accountId: number): UnscannedMessage[] =>
  unscannedRows(db, accountId).limit(LISTED).all();

export function unscannedCounter(db: Database): (accountId: number) => number {
  const rows = unscannedRows(db, sql.placeholder("accountId")).as("unscanned");
  const statement = db.select({ rows: count() }).from(rows).prepare();
  return (accountId) => statement.get({ accountId })?.rows ?? 0;
}
