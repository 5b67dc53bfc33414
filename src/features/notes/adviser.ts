import { and, eq, sql } from "drizzle-orm";
import { NOTE_DOMAIN } from "../../engine/own-notes";
import type { Database } from "../../platform/database/open";
import { accounts } from "../../platform/database/schema/accounts";
import { notes } from "../../platform/database/schema/notes";
import type { Adviser } from "../threats/verdicts";

/**
 * A note names a threat's subject, so an owner who answers or forwards one repeats the threat's wording. They are then
 * treated like a contact, whom wording alone does not convict. Unless they are authenticated, the message must answer
 * the note by its random Message-ID.
 */
export const quotedNoteAdviser =
  (db: Database): Adviser =>
  (_account, { senderEmail, authentication, engineVerdict: { answers = "", enclosesNote } }) => {
    if (authentication === "fail" || !(enclosesNote || answers.endsWith(`@${NOTE_DOMAIN}>`))) return [];
    const isProven = authentication === "pass" ? undefined : eq(notes.messageIdHeader, answers);
    const written = db
      .select({ id: notes.id })
      .from(notes)
      .innerJoin(accounts, eq(accounts.id, notes.accountId))
      .where(and(eq(sql`lower(${accounts.email})`, senderEmail), isProven));
    if (!written.limit(1).get()) return [];
    const evidence = "The owner of a protected mailbox answers or passes on a note from Inboxmoat.";
    return [{ id: "own.quoted_note", evidence, shift: 0, isContact: true }];
  };
