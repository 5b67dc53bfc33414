// Counts and lists, from the same filters as the Threats and Search Mail screens.
import { ThreatAction } from "../../../contracts/actions";
import type { Threat, ThreatQuery } from "../../../contracts/threats";
import { THREAT_LEVELS, ThreatType } from "../../../contracts/verdict";
import { counted, THREAT_TYPE_NAMES } from "../../../contracts/wording";
import { type MailboxView, MOST_ROWS } from "../mailbox-view";
import { bullets, paragraphs, plain } from "../markdown";
import type { Query } from "../query/query";
import type { Answer, Situation } from "./answer";
import { listed, messageLine, quoted, STATUS_NAMES, threatLine, viewLink } from "./lines";
import { proposalsFor } from "./proposals";
import { filterOf, orAny, periodOf, type Scope, scopesOf, wordsFor } from "./scope";

const SHOWN = 5;
const MOST_SHOWN = 10;
const MOST_MAILBOXES = 50;
const BULK_BUTTONS: Record<ThreatAction, string> = {
  quarantine: "Quarantine",
  delete: "Delete",
  restore: "Restore",
  safe: "Mark as Safe",
};

type Filter = Partial<ThreatQuery>;

/** The list takes one level and one type, so alternatives are several views, which never overlap. */
export const filtersOf = ({ levels, types, status }: Query, scope: Scope): Filter[] =>
  orAny(levels).flatMap((level) =>
    orAny(types).map((type) => ({ level, type, status: status ?? undefined, ...filterOf(scope) })),
  );

const totalOf = (view: MailboxView, filters: Filter[], more: Filter = {}): number =>
  filters.reduce((sum, filter) => sum + view.threats({ ...filter, ...more, limit: 1 }).total, 0);

const ORDERS: Record<NonNullable<Query["sort"]>, (threat: Threat) => number> = {
  newest: ({ emailData }) => -Date.parse(emailData.date),
  oldest: ({ emailData }) => Date.parse(emailData.date),
  severity: ({ threatLevel }) => -THREAT_LEVELS.indexOf(threatLevel),
  most_certain: ({ aiConfidence }) => -Number(aiConfidence),
  least_certain: ({ aiConfidence }) => Number(aiConfidence),
};

export const threatsOf = (view: MailboxView, filters: Filter[], sort: keyof typeof ORDERS, limit: number): Threat[] =>
  filters
    .flatMap((filter) => view.threats({ ...filter, sort, limit }).threats)
    .toSorted((a, b) => ORDERS[sort](a) - ORDERS[sort](b))
    .slice(0, limit);

export function nounOf({ levels, types }: Query): string {
  const names = types.map((type) => THREAT_TYPE_NAMES[type]);
  return [listed(levels, "disjunction"), listed(names, "disjunction"), "threat"].filter(Boolean).join(" ");
}

/** What the count is made of, along each line that the question left open. */
function breakdown(query: Query, filters: Filter[], whole: number, view: MailboxView): string {
  const having = ({ level, type }: Filter): Filter[] =>
    filters.filter((one) => (!level || (one.level ?? level) === level) && (!type || (one.type ?? type) === type));
  const parts = (all: [string, Filter][]): string =>
    listed(
      all.flatMap(([name, more]) =>
        [totalOf(view, having(more), more)]
          .filter(Boolean)
          .map((total) => `${total === whole ? "all" : total} ${name}`),
      ),
    );
  return [
    query.levels.length !== 1 && parts(THREAT_LEVELS.toReversed().map((level) => [level, { level }])),
    query.types.length !== 1 && parts(ThreatType.options.map((type) => [THREAT_TYPE_NAMES[type], { type }])),
    !query.status && parts((["open", "quarantined"] as const).map((status) => [status, { status }])),
  ]
    .filter(Boolean)
    .join("; ");
}

function viewsOf(query: Query, filters: Filter[]): string {
  const links = filters.map((filter) => {
    const name = [filter.level, filter.type && THREAT_TYPE_NAMES[filter.type]].filter(Boolean).join(" ");
    return `[${filters.length > 1 ? name : "this list"}](${viewLink("/threats", { ...filter, sort: query.sort })})`;
  });
  return `Open ${listed(links)}.`;
}

export function unprotectedNote({ stats }: MailboxView): string | false {
  const lacking = stats.totalAccounts - stats.protectedAccounts;
  return (
    lacking > 0 &&
    `There may be more: ${counted(lacking, "mailbox is", "mailboxes are")} [not fully protected](/email-accounts).`
  );
}

async function countIn(query: Query, scope: Scope, { view, calendar }: Situation, shown: number) {
  const filters = filtersOf(query, scope);
  const total = totalOf(view, filters);
  const isAll = !scope.period && !scope.q && (query.status ?? "open") === "open";
  const threats = threatsOf(view, filters, query.sort ?? (isAll ? "severity" : "newest"), shown);
  const status = query.status ? STATUS_NAMES[query.status] : "open or quarantined";
  const heading = `You have **${counted(total, nounOf(query))}**${wordsFor(scope)} (${status})`;
  const parts = total > 1 ? breakdown(query, filters, total, view) : "";
  const closed = query.status ? 0 : totalOf(view, filters, { status: "all" }) - total;
  const other = scope.period?.otherReading && periodOf(scope.period.otherReading, calendar);
  const mail = total + closed === 0 && scope.q ? await view.countMail({ q: scope.q }) : 0;
  const notes = [
    `${heading}${parts && `: ${parts}`}.`,
    closed > 0 && `Another ${closed} ${closed === 1 ? "was" : "were"} deleted, marked as safe or thrown away.`,
    other && `Counted ${other.label}, it is ${totalOf(view, filtersOf(query, { ...scope, period: other }))}.`,
    mail > 0 &&
      `Search finds [${counted(mail, "scanned message")}](${viewLink("/messages", { q: scope.q })}) with ${quoted(scope.q ?? "")} in all.`,
  ];
  const views = viewsOf(query, filters);
  const text = paragraphs(notes.filter(Boolean).join(" "), bullets(threats.map(threatLine)), views);
  return { text, total, threats, basis: `${heading}. ${views}` };
}

function bulkAdvice(action: ThreatAction, filters: Filter[], view: MailboxView): string {
  const button = `**${BULK_BUTTONS[action]}**`;
  const reach = filters.reduce((sum, filter) => sum + view.reach(filter, action), 0);
  if (reach === 0) return `${button} applies to none of them: that is done already, or their mail cannot be moved.`;
  const caution =
    action === "safe" || action === "restore" ? "**Be careful:** that lets in any dangerous mail among them. " : "";
  return `${caution}I change nothing myself. In that list, choose **Select all**, then ${button}, which applies to ${reach}. One Undo takes it all back.`;
}

export async function listThreats(query: Query, situation: Situation): Promise<Answer> {
  const { view } = situation;
  const scopes = scopesOf(query, situation);
  const shown = scopes.length > 1 ? 2 : Math.min(query.limit ?? SHOWN, MOST_SHOWN);
  const asked = query.bulk === "restore" ? { ...query, status: query.status ?? "quarantined" } : query;
  const counts = await Promise.all(scopes.map((scope) => countIn(asked, scope, situation, shown)));
  const total = counts.reduce((sum, count) => sum + count.total, 0);
  const only = total === 1 ? counts.flatMap(({ threats }) => threats)[0] : undefined;
  const action = ThreatAction.options.find((one) => one === query.bulk);
  const gap = unprotectedNote(view);
  return {
    response: paragraphs(
      ...counts.map(({ text }) => text),
      action &&
        total > 0 &&
        bulkAdvice(
          action,
          scopes.flatMap((scope) => filtersOf(asked, scope)),
          view,
        ),
      gap,
    ),
    category: total > 0 ? "threat" : gap ? "security" : "success",
    proposals: only && query.bulk ? proposalsFor(only, [query.bulk], view) : [],
    topic: only ? { threatId: only.id, subject: only.emailSubject } : null,
    basis: paragraphs(...counts.map(({ basis }) => basis)),
  };
}

/** Search Mail takes whole days, and includes the last. */
function inWholeDays(scope: Scope, { calendar }: Situation) {
  const first = scope.period?.since?.startOfDay();
  const last = scope.period?.until?.subtract({ milliseconds: 1 });
  const days = { since: first?.toPlainDate().toString(), until: last?.toPlainDate().toString() };
  const isCut = first && scope.period?.since && !first.equals(scope.period.since);
  const period = isCut ? periodOf(`since ${days.since}`, calendar) : scope.period;
  const filter = filterOf({ ...scope, period: period && { ...period, until: last } });
  return {
    filter,
    words: wordsFor({ ...scope, period }, "sender, subject, links or file names"),
    href: viewLink("/messages", { ...filter, ...days }),
  };
}

/** For a search of several words that finds nothing. */
async function byEachWord(q: string, view: MailboxView): Promise<string | false> {
  const words = q.includes(" ") ? q.split(" ") : [];
  const totals = await Promise.all(words.map((word) => view.countMail({ q: word })));
  const links = words.flatMap((word, at) =>
    totals[at] ? `[${totals[at]} with ${quoted(word)}](${viewLink("/messages", { q: word })})` : [],
  );
  return links.length > 0 && `By single words, I find ${listed(links)}.`;
}

export async function listMail(query: Query, situation: Situation): Promise<Answer> {
  const { view, calendar } = situation;
  const shown = Math.min(query.limit ?? SHOWN, MOST_SHOWN);
  const parts = await Promise.all(
    scopesOf(query, situation).map(async (scope) => {
      const { filter, words, href } = inWholeDays(scope, situation);
      const total = await view.countMail(filter);
      const elsewhere = total === 0 && scope.q && scope.period ? await view.countMail({ q: scope.q }) : 0;
      const isOldest = query.sort === "oldest";
      const { found, isPartial } = await view.mail(filter, shown, isOldest ? Math.max(0, total - shown) : 0);
      const heading = `I find **${counted(total, "scanned message")}**${words}.`;
      const link = `Open [this search](${href}).`;
      const lines = (isOldest ? found.toReversed() : found).map((message) => messageLine(message, calendar));
      const text = paragraphs(
        heading,
        bullets(lines),
        link,
        elsewhere > 0 &&
          `At other times there ${elsewhere === 1 ? "is" : "are"} [${elsewhere}](${viewLink("/messages", { q: scope.q })}).`,
        total === 0 && elsewhere === 0 && (await byEachWord(scope.q ?? "", view)),
        total === 0 && scope.q && "What a message says is not stored, so I cannot search that.",
        isPartial && "Some mail is still being indexed, so there may be more.",
      );
      return { text, found, basis: `${heading} ${link}` };
    }),
  );
  const [first, second] = parts.flatMap(({ found }) => found);
  return {
    response: paragraphs(...parts.map(({ text }) => text), unprotectedNote(view)),
    category: "info",
    topic: first && !second ? { messageId: first.id, subject: first.subject } : null,
    basis: paragraphs(...parts.map(({ basis }) => basis)),
  };
}

type Tally = [name: string, count: number];

/** A mailbox with no threats is part of the comparison too. */
const byMailbox = (filters: Filter[], { account }: Scope, view: MailboxView): Tally[] =>
  (account ? [account] : view.accounts()).map(({ id, email }) => [
    plain(email, 60),
    totalOf(view, filters, { accountId: id }),
  ]);

function bySender(filters: Filter[], view: MailboxView): Tally[] {
  const threats = threatsOf(view, filters, "newest", MOST_ROWS);
  return [...Map.groupBy(threats, ({ senderEmail, senderName }) => senderName || senderEmail)].map(([name, own]) => {
    const domains = [...new Set(own.map(({ senderEmail }) => plain(senderEmail.replace(/.*@/, ""))))].slice(0, 3);
    return [`${plain(name, 60)} (${domains.join(", ")})`, own.length];
  });
}

/** The senders, or the mailboxes, with the most threats. */
export function rankThreats(query: Query, situation: Situation): Answer {
  const { view } = situation;
  const [scope] = scopesOf(query, situation);
  const filters = filtersOf(query, scope);
  const total = totalOf(view, filters);
  const isByMailbox = query.wants === "targets";
  const rows = isByMailbox ? byMailbox(filters, scope, view) : bySender(filters, view);
  const shown = isByMailbox ? MOST_MAILBOXES : SHOWN;
  const lines = rows
    .toSorted(([, a], [, b]) => b - a)
    .slice(0, shown)
    .map(([name, count]) => `${name}: **${count}**`);
  const among = !isByMailbox && total > MOST_ROWS ? `the newest ${MOST_ROWS} of ` : "";
  const heading = `By ${isByMailbox ? "mailbox" : "the sender's name"}, among ${among}your ${counted(total, nounOf(query))}${wordsFor(scope)}`;
  return {
    response: paragraphs(
      total > 0 ? `${heading}:` : `You have no ${nounOf(query)}s${wordsFor(scope)}.`,
      bullets(lines),
      rows.length > shown && `Those are the first ${shown} of ${rows.length}.`,
      viewsOf(query, filters),
    ),
    category: total > 0 ? "threat" : "info",
    topic: null,
  };
}
