// How things stand: the score, coverage, and what needs doing.
import { COVERAGE_NAMES } from "../../../contracts/coverage";
import { THREAT_LEVELS } from "../../../contracts/verdict";
import { counted } from "../../../contracts/wording";
import { isoTime } from "../../../platform/clock";
import type { Account } from "../../../platform/database/schema/accounts";
import type { MailboxView } from "../mailbox-view";
import { bullets, paragraphs, plain } from "../markdown";
import type { Query } from "../query/query";
import type { Answer, Situation } from "./answer";
import { linkToThreat, listed, threatLine, timeOf, viewLink } from "./lines";
import { unprotectedNote } from "./lists";
import { proposalsFor } from "./proposals";
import { accountOf } from "./scope";

export const MOST_ACCOUNTS = 8;
const MOST_GAPS = 3;

export const notScannedYet = ({ stats }: MailboxView): Answer => ({
  response:
    stats.totalAccounts === 0
      ? "I have nothing to go on yet. [Connect a mailbox](/email-accounts?connect), or try the sample one, and scan it."
      : "No scan has finished yet, so there is no score and nothing is known to be clean. Start one under [Scan](/scan).",
  category: "info",
});

export function explainScore(_: Query, { view }: Situation): Answer {
  const { securityScore, improvements } = view.stats;
  if (securityScore === null) return notScannedYet(view);
  const steps = improvements.map(({ title, points, href }) => `[${title}](${href}): +${points}`);
  return {
    response: paragraphs(
      `Your security score is **${securityScore}** of 100. ${steps.length > 0 ? "This would raise it:" : "Nothing lowers it."}`,
      bullets(steps),
    ),
    category: steps.length > 0 ? "security" : "success",
    related: ["The security score"],
  };
}

export const describeTwoFactor = (_: Query, { view }: Situation): Answer => ({
  response: `Two-factor sign-in is **${view.hasTwoFactor ? "on" : "off"}** for your Inboxmoat user. Change that under [Sign-In & Security](/settings/security). I cannot see whether it is on at your mail provider.`,
  category: view.hasTwoFactor ? "success" : "security",
});

function coverageLine(account: Account, { view, calendar }: Situation): string {
  const { state, gaps } = view.coverage(account);
  const lastCheck = Math.max(account.lastSyncAt ?? 0, account.lastCheckAt ?? 0);
  const checked = lastCheck > 0 ? `, last checked ${timeOf(isoTime(lastCheck), calendar)}` : "";
  const faults = gaps.slice(0, MOST_GAPS).map(({ message }) => plain(message));
  return [`${plain(account.email)}: **${COVERAGE_NAMES[state].toLowerCase()}**${checked}.`, ...faults].join(" ");
}

/** The open threats, by level, with the link to them. Nothing if there are none. */
function openThreats(view: MailboxView, accountId: number | undefined): string | undefined {
  const totalOf = (level?: (typeof THREAT_LEVELS)[number]): number =>
    view.threats({ status: "open", level, accountId, limit: 1 }).total;
  const parts = THREAT_LEVELS.toReversed().flatMap((level) => (totalOf(level) > 0 ? `${totalOf(level)} ${level}` : []));
  const href = viewLink("/threats", { status: "open", accountId, sort: "severity" });
  return parts.length > 0 ? `**${counted(totalOf(), "threat")}** [still open](${href}): ${listed(parts)}` : undefined;
}

export function describeCoverage(query: Query, situation: Situation): Answer {
  const { view } = situation;
  const { protectedAccounts, totalAccounts, totalEmails } = view.stats;
  const named = accountOf(query, situation);
  const gravity = (account: Account): number => Object.keys(COVERAGE_NAMES).indexOf(view.coverage(account).state);
  const accounts = named ? [named] : view.accounts().toSorted((a, b) => gravity(b) - gravity(a));
  const open = openThreats(view, named?.id);
  return {
    response: paragraphs(
      !named &&
        `Protected: **${protectedAccounts} of ${counted(totalAccounts, "mailbox", "mailboxes")}**, with ${counted(totalEmails, "email")} scanned.`,
      bullets(accounts.slice(0, MOST_ACCOUNTS).map((account) => coverageLine(account, situation))),
      open && `Protected means that new mail is checked. You have ${open}.`,
      "Open [Accounts](/email-accounts).",
    ),
    category: open || accounts.some((account) => gravity(account) > 0) ? "security" : "success",
  };
}

export function judgeSafety(query: Query, situation: Situation): Answer {
  const { view } = situation;
  const account = accountOf(query, situation);
  const open = openThreats(view, account?.id);
  const lacking = (account ? [account] : view.accounts()).filter((one) => view.coverage(one).state !== "protected");
  const place = account ? ` in ${plain(account.email)}` : "";
  const calm =
    lacking.length > 0
      ? `I cannot say so. No threat is open${place}, but not all mail is being checked:`
      : `No threat is open${place}, and new mail is being checked. No filter catches everything, so stay wary of requests for money or passwords.`;
  return {
    response: paragraphs(
      open ? `Not all is well${place}. You have ${open}. The most serious:` : calm,
      bullets(view.worst(3, account?.id).map(threatLine)),
      open && "They do no harm unless someone clicks, opens, pays or replies. Deal with them to be sure.",
      open && lacking.length > 0 && "And not all mail is being checked:",
      bullets(lacking.slice(0, MOST_ACCOUNTS).map((one) => coverageLine(one, situation))),
    ),
    category: open ? "threat" : lacking.length > 0 ? "security" : "success",
    topic: null,
  };
}

export function firstSteps(_: Query, { view }: Situation): Answer {
  const threats = view.worst(3);
  const [worst] = threats;
  const open = openThreats(view, undefined);
  const requests = view.releaseRequests().length;
  const steps = [
    ...view
      .insights()
      .filter(({ kind }) => kind === "outage")
      .map(({ title, description, href }) => `[${plain(title)}](${href}). ${plain(description)}`),
    ...threats.map((threat) => `Deal with ${threatLine(threat)}.`),
    ...(requests > 0 ? [`Answer [${counted(requests, "release request")}](/threats).`] : []),
    ...view.stats.improvements
      .filter(({ id }) => ["breaches", "coverage", "history", "gaps", "two_factor"].includes(id))
      .map(({ title, href }) => `[${title}](${href}).`),
  ].slice(0, 5);
  if (steps.length === 0) return { response: "Nothing needs you now: no threat is open.", category: "success" };
  return {
    response: paragraphs(
      open ? `You have ${open}. Begin with these, in this order:` : "No threat is open. Do these, in this order:",
      steps.map((step, index) => `${index + 1}. ${step}`).join("\n"),
    ),
    category: worst ? "threat" : "security",
    proposals: worst ? proposalsFor(worst, ["quarantine", "delete"], view) : [],
    topic: worst ? { threatId: worst.id, subject: worst.emailSubject } : null,
  };
}

export function listCampaigns(_: Query, { view }: Situation): Answer {
  const lines = view
    .insights()
    .filter(({ kind }) => kind === "campaign")
    .map(({ title, description, href }) => `[${plain(title)}](${href}). ${plain(description)}`);
  if (lines.length === 0)
    return {
      response: paragraphs("No three open threats share a sender, a link or their wording.", unprotectedNote(view)),
      category: "info",
    };
  return { response: paragraphs("These open threats belong together:", bullets(lines)), category: "threat" };
}

export function listBreaches(_: Query, { view, monitorsBreaches }: Situation): Answer {
  const { total, threats } = view.threats({ type: "dark_web_exposure", status: "open" });
  const screen = "[Breach Monitoring](/settings/breaches)";
  const withNone = monitorsBreaches
    ? `No breach is open. ${screen} shows when each address was last looked up; one that was not is unknown.`
    : `I cannot tell, because ${screen} is off. An admin turns it on with \`breaches.provider\`.`;
  const withSome = `You have **${counted(total, "open breach", "open breaches")}**. Change the password at each service, and wherever else you used it.`;
  return {
    response: paragraphs(total > 0 ? withSome : withNone, bullets(threats.map(linkToThreat))),
    category: "security",
  };
}
