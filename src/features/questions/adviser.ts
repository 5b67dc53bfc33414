import { and, eq } from "drizzle-orm";
import type { Adjustment } from "../../engine/analysis";
import type { Database } from "../../platform/database/open";
import { questions } from "../../platform/database/schema/questions";
import type { Adviser } from "../threats/verdicts";
import { isAfterSwitch, mailboxesAt } from "./askers";

const QUESTION: Adjustment = {
  id: "own.question",
  evidence: "An owner sent this to the help address, to ask about what it holds.",
  shift: 0,
  allows: true,
  standsAlone: true,
};

/**
 * Keeps a forwarded scam from making a threat of the owner who asks about it. Proof may take minutes, so mail in an
 * owner's name has the benefit of the doubt until then, unless it failed authentication.
 */
export const questionAdviser =
  (db: Database): Adviser =>
  (account, message) => {
    if (account.helpAddressSince === null || message.accountId !== account.id) return [];
    const isIt = and(eq(questions.accountId, account.id), eq(questions.key, message.fingerprint));
    const question = db.select().from(questions).where(isIt).get();
    if (question?.endedAt) return question.refusal === null || question.refusal === "too_many" ? [QUESTION] : [];
    const mayBeOne = isAfterSwitch(account, message.receivedAt) && message.authentication !== "fail";
    return mayBeOne && mailboxesAt(db, message.senderEmail).length > 0 ? [QUESTION] : [];
  };
