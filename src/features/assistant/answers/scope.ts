// Turns the words of a query's conditions into the filters that the services take.
import type { Account } from "../../../platform/database/schema/accounts";
import { plain } from "../markdown";
import type { Calendar, Period } from "../query/period";
import type { Query } from "../query/query";
import { type Situation, Unclear } from "./answer";
import { listed, quoted } from "./lines";

const MOST_MAILBOXES = 8;

export interface Scope {
  account?: Account;
  period?: Period;
  q?: string;
}

export function accountOf({ mailbox }: Query, { view }: Situation): Account | undefined {
  if (!mailbox) return undefined;
  const named = view.mailboxesNamed(mailbox);
  if (named.length === 1) return named[0];
  const addresses = (named.length > 0 ? named : view.accounts())
    .slice(0, MOST_MAILBOXES)
    .map(({ email }) => plain(email));
  const choice = addresses.length > 0 ? ` Ask again with its address: ${listed(addresses, "disjunction")}.` : "";
  throw new Unclear(`I don't know which mailbox ${quoted(mailbox)} is.${choice}`);
}

export function periodOf(words: string, calendar: Calendar): Period {
  const period = calendar.period(words);
  if (period) return period;
  throw new Unclear(`I don't know which dates ${quoted(words)} means. Try “last 7 days” or “since 1 March”.`);
}

/** One for each period and each term, since "this week and last week" wants two answers. */
export function scopesOf(query: Query, situation: Situation): [Scope, ...Scope[]] {
  const account = accountOf(query, situation);
  const periods = query.periods.map((words) => periodOf(words, situation.calendar));
  return orAny(periods).flatMap((period) => orAny(query.terms).map((q) => ({ account, period, q }))) as [Scope];
}

export const orAny = <Value>(values: Value[]): (Value | undefined)[] => (values.length > 0 ? values : [undefined]);

const momentOf = (time: Temporal.ZonedDateTime | undefined): string | undefined =>
  time && new Date(time.epochMilliseconds).toISOString();

export const filterOf = ({ account, period, q }: Scope) => ({
  accountId: account?.id,
  q,
  since: momentOf(period?.since),
  until: momentOf(period?.until),
});

/** The conditions in words. `searched` is where a term is looked for. */
export const wordsFor = ({ account, period, q }: Scope, searched = "sender or subject"): string =>
  [
    q && ` with ${quoted(q)} in the ${searched}`,
    account && ` in ${plain(account.email)}`,
    period && ` that arrived ${period.label}`,
  ]
    .filter(Boolean)
    .join("");
