import { desc, eq } from "drizzle-orm";
import type { RuleDraft, RulePreview } from "../../contracts/rules";
import { holdsFor, matcherOf, type RuleSubject } from "../../engine/knowledge/rules";
import { isoTime } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { messages } from "../../platform/database/schema/mail";
import { normalised, warningOn } from "./value";

/** Shared among the user's accounts, so that a preview keeps up with typing however much mail there is. */
const MOST_SEARCHED = 5000;
const EXAMPLES = 5;
const OVERRULED = "A server-wide rule blocks mail that this one matches, and the block wins. An admin can change that.";

/** What a rule matches among the newest stored mail. */
export function previewRule(
  db: Database,
  accounts: Account[],
  draft: RuleDraft,
  isBlockedForAll: (mail: RuleSubject) => boolean,
): RulePreview {
  const rule = normalised(draft);
  const { id, senderEmail, subject, linkHosts, authentication, threatLevel, receivedAt } = messages;
  const searched = accounts.flatMap((account) =>
    db
      .select({ id, senderEmail, subject, linkHosts, authentication, threatLevel, receivedAt })
      .from(messages)
      .where(eq(messages.accountId, account.id))
      .orderBy(desc(receivedAt))
      .limit(Math.ceil(MOST_SEARCHED / accounts.length))
      .all(),
  );
  const matching = searched.filter(matcherOf(rule));
  const held = matching.filter((message) => holdsFor(rule, message)).sort((a, b) => b.receivedAt - a.receivedAt);
  return {
    value: rule.value,
    searchedCount: searched.length,
    matchCount: held.length,
    threatCount: held.filter((message) => message.threatLevel !== null).length,
    unauthenticatedCount: matching.length - held.length,
    warning: rule.action === "allow" && held.some(isBlockedForAll) ? OVERRULED : warningOn(rule),
    examples: held.slice(0, EXAMPLES).map((message) => ({
      id: message.id,
      senderEmail: message.senderEmail,
      emailSubject: message.subject,
      threatLevel: message.threatLevel,
      receivedAt: isoTime(message.receivedAt),
    })),
  };
}
