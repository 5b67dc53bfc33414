import { desc, eq, inArray } from "drizzle-orm";
import type { Question, QuestionQuery, QuestionRefusal } from "../../contracts/questions";
import { isoTime } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { accounts } from "../../platform/database/schema/accounts";
import { type QuestionRow, questions } from "../../platform/database/schema/questions";
import type { User } from "../../platform/database/schema/users";
import type { AccountStore } from "../accounts/store";
import type { Notes } from "../notes/service";
import { ANSWERS_PER_HOUR } from "./help-address";

const REFUSALS: Record<QuestionRefusal, string> = {
  stranger: "Its sender is not the owner of a connected mailbox.",
  unprotected: "The sender's mailbox is paused, has not been scanned, or needs a new login.",
  unproven:
    "Nothing proves that the owner sent it: no trusted server vouched for it, and it is not in their Sent folder.",
  automatic: "A program sent it, as with an out-of-office reply or a forwarding rule.",
  too_many: `The owner has had ${ANSWERS_PER_HOUR} answers within an hour.`,
  gone: "It was deleted before it could be read.",
};

const UNDER_WAY = {
  folder: "The message is being put back.",
  forward: "It is being read, and its sender checked. That can take five minutes.",
};

/** A user sees what was asked in their own mailboxes. Of another user's mail, that is only what was sent to them. */
export class QuestionList {
  constructor(private readonly deps: { db: Database; accounts: AccountStore; notes: Notes }) {}

  of(user: Pick<User, "id">, { limit, offset }: QuestionQuery): Question[] {
    const { db } = this.deps;
    const all = new Map(this.deps.accounts.all().map((account) => [account.id, account]));
    const owned = db.select({ id: accounts.id }).from(accounts).where(eq(accounts.userId, user.id));
    const newest = db.select().from(questions).where(inArray(questions.accountId, owned)).orderBy(desc(questions.id));
    return newest
      .limit(limit)
      .offset(offset)
      .all()
      .map((row) => {
        const { id, way, accountId, askerEmail, senderEmail, subject, refusal, outcome, threatLevel, basis } = row;
        const asker = all.get(row.askerAccountId ?? 0);
        return {
          ...{ id, way, accountId, askerEmail, senderEmail, subject, refusal, outcome, threatLevel, basis },
          ...this.progress(row, asker),
          accountEmail: all.get(accountId)?.email ?? "",
          askedAt: isoTime(row.askedAt),
          messageId: asker?.userId === user.id ? row.messageId : null,
          forwardId: row.forwardId,
        };
      });
  }

  /** It counts as answered only once the answer lies in the mailbox. */
  private progress(row: QuestionRow, asker?: Account): Pick<Question, "state" | "reason"> {
    if (row.refusal) return { state: "unanswered", reason: REFUSALS[row.refusal] };
    if (row.noteKey === null) return { state: "waiting", reason: UNDER_WAY[row.way] };
    const note = asker && this.deps.notes.get(asker, row.noteKey);
    if (note?.state === "placing")
      return { state: "waiting", reason: note.failure ?? "The answer waits for the mailbox." };
    if (note?.state === "failed") return { state: "unanswered", reason: note.failure };
    return { state: "answered", reason: row.failure };
  }
}
