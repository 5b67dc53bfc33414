// What the other screens hold: the action log, rules, policies, requests, questions, identities and the monthly report.
import { ActionKind, type LoggedAction } from "../../../contracts/actions";
import { counted, monthName } from "../../../contracts/wording";
import type { Account } from "../../../platform/database/schema/accounts";
import { MOST_ROWS } from "../mailbox-view";
import { bullets, paragraphs, plain } from "../markdown";
import type { Query } from "../query/query";
import { type Answer, type Situation, Unclear } from "./answer";
import { linkToThreat, quoted, subjectOf, timeOf, viewLink } from "./lines";
import { accountOf, scopesOf } from "./scope";
import { MOST_ACCOUNTS } from "./status";

const SHOWN = 8;

const DEEDS: Record<ActionKind, string> = {
  quarantine: "Quarantined",
  restore: "Restored",
  safe: "Marked as safe",
  delete: "Deleted",
  return: "Put back",
  report: "Reported",
  warn: "Warned of",
};
const ACTORS = { user: "by you", policy: "automatically", mail_client: "in a mail app", link: "by a digest's link" };
const OUTCOMES = {
  threat: "a threat",
  nothing_found: "nothing found",
  unread: "not read in full",
  own_note: "one of Inboxmoat's notes",
  nothing_forwarded: "nothing was forwarded",
};

const listing = (heading: string, lines: string[], ending: string, related: string): Answer => ({
  response: paragraphs(heading, bullets(lines.slice(0, SHOWN)), ending),
  category: "info",
  related: [related],
  topic: null,
  basis: `${heading} ${ending}`,
});

export function listActions(query: Query, situation: Situation): Answer {
  const [{ account, period, q }] = scopesOf(query, situation);
  const kind = ActionKind.options.find((one) => query.facts.some((fact) => fact === one));
  const filter = { kind, accountId: account?.id, q };
  const { actions, total } = situation.view.log(filter);
  const isWithin = ({ createdAt }: LoggedAction): boolean =>
    Date.parse(createdAt) >= (period?.since?.epochMilliseconds ?? 0) &&
    Date.parse(createdAt) < (period?.until?.epochMilliseconds ?? Infinity);
  const found = actions.filter(isWithin);
  const lines = found.map(({ kind, actor, state, batch, threatId, emailSubject, createdAt }) => {
    const one = threatId ? linkToThreat({ id: threatId, emailSubject }) : subjectOf(emailSubject);
    const result = state === "done" ? "" : ` (${state})`;
    return `${DEEDS[kind]} ${batch ? counted(batch.messageCount, "message") : one} ${ACTORS[actor]}, ${timeOf(createdAt, situation.calendar)}${result}`;
  });
  const conditions = [
    q && `with ${quoted(q)}`,
    account && `in ${plain(account.email)}`,
    period && `taken ${period.label}`,
  ].filter(Boolean);
  const count = counted(period ? found.length : total, kind ? `${kind} action` : "action");
  const among = period && total > MOST_ROWS ? `, among its newest ${MOST_ROWS}` : "";
  return listing(
    `The log has ${[`**${count}**`, ...conditions].join(" ")}${among}.`,
    lines,
    `Open the [Action Log](${viewLink("/actions", filter)}), where **Undo** takes back an action, or a whole bulk action.`,
    "Undo and the action log",
  );
}

export function listRules({ terms }: Query, { view }: Situation): Answer {
  const rules = view
    .rules()
    .filter(
      ({ value, declaration }) =>
        declaration !== "withdrawn" &&
        (terms.length === 0 || terms.some((term) => value.includes(term) || term.endsWith(`@${value}`))),
    );
  return listing(
    `You have **${counted(rules.length, "rule")}**${terms.length > 0 ? ` for ${terms.map(quoted).join(" or ")}` : ""}.`,
    rules.map(
      ({ action, field, value, isServerWide }) =>
        `${action === "block" ? "Blocks" : "Allows"} the ${field.replace("_", " ")} ${plain(value)}${isServerWide ? ", for everyone" : ""}`,
    ),
    "Open [Rules](/settings/rules).",
    "How do I block a sender?",
  );
}

export function describePolicies(query: Query, situation: Situation): Answer {
  const { view } = situation;
  const named = accountOf(query, situation);
  const from = (level: string | null): string => (level ? `**on** from ${level} up` : "**off**");
  const lineOf = (account: Account): string => {
    const { isAvailable, quarantineLevel, markLevel, digest, paused } = view.policy(account);
    const settings = `automatic quarantine ${from(quarantineLevel)}, warnings ${from(markLevel)}, digest ${digest ? "on" : "off"}, check folder ${account.hasCheckFolder ? "on" : "off"}.`;
    const remark = isAvailable ? paused && `**Paused:** ${plain(paused.reason)}` : "Its mail cannot be moved.";
    return [`${plain(account.email)}:`, settings, remark].filter(Boolean).join(" ");
  };
  const accounts = named ? [named] : view.accounts();
  return listing(
    accounts.length > MOST_ACCOUNTS
      ? `The first ${MOST_ACCOUNTS} of your ${accounts.length} mailboxes:`
      : "What is switched on:",
    accounts.map(lineOf),
    "Change that in a mailbox's settings, under [Accounts](/email-accounts).",
    "How do I turn automatic quarantine on or off?",
  );
}

export function listRequests(_: Query, { view, calendar }: Situation): Answer {
  const requests = view.releaseRequests();
  return listing(
    `You have **${counted(requests.length, "release request")}** waiting.`,
    requests.map(
      ({ ownerName, accountEmail, threatId, emailSubject, threatLevel, requestedAt }) =>
        `${plain(ownerName ?? accountEmail)} asked for ${linkToThreat({ id: threatId, emailSubject })} (${threatLevel}), ${timeOf(requestedAt, calendar)}`,
    ),
    "They are approved or refused above the [Threats](/threats).",
    "What is a release request?",
  );
}

export function listQuestions(_: Query, { view, calendar }: Situation): Answer {
  const questions = view.questions();
  return listing(
    `Owners have asked ${questions.length === MOST_ROWS ? "at least " : ""}**${counted(questions.length, "question")}**, by the check folder or the help address.`,
    questions.map(
      ({ askerEmail, subject, askedAt, outcome, state }) =>
        `${plain(askerEmail)}, ${timeOf(askedAt, calendar)}, about “${subjectOf(subject)}”: ${outcome ? OUTCOMES[outcome] : state}`,
    ),
    "Open [Owners' Questions](/questions).",
    "Drag it into the check folder",
  );
}

export function listIdentities(_: Query, { view }: Situation): Answer {
  const identities = view.identities()?.filter(({ declaration }) => declaration !== "withdrawn");
  if (!identities) throw new Unclear("Only an admin can see the protected identities. They hold in your mail too.");
  return listing(
    `This server has **${counted(identities.length, "protected identity", "protected identities")}**.`,
    identities.map(({ name, addresses, domains }) =>
      plain([name, ...addresses, ...domains].filter(Boolean).join(", ")),
    ),
    "Open [Protected Identities](/settings/identities).",
    "Protect a name or a domain",
  );
}

export function summariseMonth(query: Query, situation: Situation): Answer {
  const [{ period }] = scopesOf(query, situation);
  const { now } = situation.calendar;
  const start = period?.since ?? now;
  const isMonth =
    start.day === 1 && (period?.until ? period.until.equals(start.add({ months: 1 })) : start.month === now.month);
  if (period && (!isMonth || start.epochMilliseconds > now.epochMilliseconds))
    throw new Unclear(
      "The [Monthly Report](/monthly-report) covers one calendar month that has begun. Which month do you mean?",
    );
  const { month, totals, outages, caveats } = situation.view.report({
    timeZone: now.timeZoneId,
    month: start.toPlainDate().toPlainYearMonth().toString(),
  });
  return listing(
    `In ${monthName(month)}, ${counted(totals.scanned, "message was", "messages were")} scanned: **${totals.caught} caught** (${totals.stillOpen} still open), ${totals.released} released and ${totals.missed} missed, with ${counted(outages.length, "outage")}.`,
    caveats.map((caveat) => plain(caveat)),
    `Open the [Monthly Report](${viewLink("/monthly-report", { month })}).`,
    "Mailing the monthly report",
  );
}
