import { COVERAGE_NAMES } from "../../../contracts/coverage";
import { counted } from "../../../contracts/wording";
import { MINUTE } from "../../../platform/clock";
import type { CoveredAccount, MailboxView } from "../mailbox-view";
import { bullets, paragraphs, plain } from "../markdown";
import type { Answer } from "./answer";

const MOST_ACCOUNTS = 8;
const MOST_GAPS = 3;

export const notScannedYet = ({ stats }: MailboxView): Answer => ({
  response:
    stats.totalAccounts === 0
      ? "I have nothing to go on yet. [Connect a mailbox](/email-accounts?connect), or try the sample one, and scan it."
      : "No scan has finished yet, so there is no score and nothing is known to be clean. Start one under [Scan](/scan).",
  category: "info",
});

export function explainScore({ stats: { securityScore, improvements } }: MailboxView): Answer {
  const steps = improvements.map(({ title, points, href }) => `[${title}](${href}): +${points}`);
  return {
    response: paragraphs(
      `Your security score is **${securityScore}** of 100. ${steps.length > 0 ? "This would raise it:" : "Nothing lowers it."}`,
      bullets(steps),
    ),
    category: steps.length > 0 ? "security" : "success",
  };
}

/** Relative, because the server does not know the reader's time zone. */
function ago(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / MINUTE);
  if (minutes < 1) return "just now";
  if (minutes < 120) return `${counted(minutes, "minute")} ago`;
  return minutes < 2880 ? `${Math.floor(minutes / 60)} hours ago` : `${Math.floor(minutes / 1440)} days ago`;
}

function stateOf({ coverage, lastSyncAt, lastCheckAt }: CoveredAccount, now: number): string {
  const state = COVERAGE_NAMES[coverage.state].toLowerCase();
  const lastCheck = Math.max(lastSyncAt ?? 0, lastCheckAt ?? 0);
  const checked = coverage.state === "unprotected" ? "" : `, last checked ${ago(now - lastCheck)}`;
  return [`${state}${checked}.`, ...coverage.gaps.slice(0, MOST_GAPS).map(({ message }) => plain(message))].join(" ");
}

const gravity = ({ coverage }: CoveredAccount): number => Object.keys(COVERAGE_NAMES).indexOf(coverage.state);

export function describeAccounts(view: MailboxView, now: number): Answer {
  const { protectedAccounts, totalAccounts, totalEmails } = view.stats;
  const troubledFirst = view.accounts().toSorted((a, b) => gravity(b) - gravity(a));
  return {
    response: paragraphs(
      `Protected: **${protectedAccounts} of ${counted(totalAccounts, "mailbox", "mailboxes")}**, with **${counted(totalEmails, "email")}** scanned.`,
      bullets(troubledFirst.slice(0, MOST_ACCOUNTS).map((one) => `${plain(one.email)}: ${stateOf(one, now)}`)),
      "The details are under [Accounts](/email-accounts).",
    ),
    category: protectedAccounts === totalAccounts ? "success" : "security",
  };
}
