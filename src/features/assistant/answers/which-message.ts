// Finds the message that a question is about.
import type { Topic } from "../../../contracts/assistant";
import type { ScannedMessage } from "../../../contracts/messages";
import { LISTED_STATUSES, type Threat } from "../../../contracts/threats";
import { counted } from "../../../contracts/wording";
import type { MailboxView } from "../mailbox-view";
import { bullets, paragraphs } from "../markdown";
import { hasConditions, type Query } from "../query/query";
import { type Situation, Unclear } from "./answer";
import { threatLine, viewLink } from "./lines";
import { filtersOf, nounOf, threatsOf } from "./lists";
import { filterOf, scopesOf, wordsFor } from "./scope";

const MOST_CANDIDATES = 50;

/** A breach is a threat without a message, and clean mail a message without a threat. */
export type Subject = { threat: Threat; message?: ScannedMessage } | { threat?: undefined; message: ScannedMessage };

export interface Choice {
  subject: Subject;
  /** Threats that fit the question as well. */
  rivals: Threat[];
  /** Says what else has the same words. */
  note?: string;
  /** Why this may be the wrong message. */
  doubt?: string;
}

export function subjectOf({ threatId, messageId }: Topic, view: MailboxView): Subject {
  if (threatId === undefined) {
    const message = view.message(messageId ?? 0);
    return message.threatId ? { threat: view.threat(message.threatId), message } : { message };
  }
  const threat = view.threat(threatId);
  return { threat, message: threat.storedMessageId ? view.message(threat.storedMessageId) : undefined };
}

function unnamed({ view, listed }: Situation): Unclear {
  const threats = listed.length > 1 ? [] : view.worst(3);
  return new Unclear(
    paragraphs(
      listed.length > 1
        ? "Which of those do you mean? Say “the first one”, or name its sender or subject."
        : "Which message do you mean? Name its sender or subject, or paste its text here.",
      threats.length > 0 && `The most serious open ones:\n\n${bullets(threats.map(threatLine))}`,
    ),
  );
}

/** Those that have the most of the question's other words. */
function closest<One>(all: One[], hints: string[], textOf: (one: One) => string): One[] {
  const fits = all.map((one) => hints.filter((hint) => textOf(one).toLowerCase().includes(hint)).length);
  return all.filter((_, index) => fits[index] === Math.max(...fits));
}

async function fitting(query: Query, situation: Situation): Promise<Choice> {
  const { view, topic, listed } = situation;
  const { position, sort, hints = [] } = query;
  const placed = position ? listed.at(position > 0 ? position - 1 : -1) : undefined;
  if (placed) return { subject: subjectOf(placed, view), rivals: [] };
  if (!hasConditions(query) && !sort) {
    if (!topic || position) throw unnamed(situation);
    return { subject: subjectOf(topic, view), rivals: [] };
  }

  const [scope] = scopesOf(query, situation);
  const filters = filtersOf(query, scope).map(
    (filter) => ({ ...filter, status: filter.status ?? (scope.q ? "all" : undefined) }) as const,
  );
  const all = closest(
    threatsOf(view, filters, sort ?? "newest", MOST_CANDIDATES),
    hints,
    (one) => `${one.senderName} ${one.emailSubject}`,
  );
  const current = all.filter(({ status }) => LISTED_STATUSES.includes(status));
  const threats = current.length > 0 ? current : all;
  const isOfThreats =
    query.levels.length + query.types.length > 0 || query.status !== null || !(scope.q || query.isAnyMail);
  const mail = isOfThreats ? [] : (await view.mail(filterOf(scope), MOST_CANDIDATES)).found;
  const search = viewLink("/messages", { q: scope.q });
  const inView = threats.find(({ id }) => id === topic?.threatId && !sort);
  const best = closest(mail, hints, (one) => `${one.senderName} ${one.subject}`);
  const isCleanMeant =
    best.length > 0 && (sort === "newest" ? !best[0]?.threatId : best.every(({ threatId }) => !threatId));
  const threat =
    isCleanMeant && (sort === "newest" || mail.length < MOST_CANDIDATES) ? undefined : (inView ?? threats[0]);
  if (threat) {
    const clean = mail.filter(({ threatId }) => threatId === null).length;
    return {
      subject: subjectOf({ threatId: threat.id }, view),
      rivals: sort || inView ? [] : threats.slice(1),
      note:
        clean > 0 && scope.q
          ? `[Other mail](${search}) with those words was not flagged, so check that this is the one you mean.`
          : undefined,
    };
  }
  const message = best.find(({ threatId }) => threatId !== null && sort !== "newest") ?? best[0];
  if (!message) {
    const guide = situation.manual.warningFor(query.topic ?? "");
    throw new Unclear(
      isOfThreats
        ? `I find no ${nounOf(query)}${wordsFor(scope)}.`
        : `I find no scanned message${wordsFor(scope)}. That does not prove it genuine. Paste its text here and I will have it checked, or drop its file on [Is this real?](/check). Until then, do not click, pay or reply.${guide ? `\n\n${guide.text}` : ""}`,
    );
  }
  const flagged = threats.filter(({ id }) => id !== message.threatId);
  const note = paragraphs(
    scope.q &&
      mail.length > 1 &&
      `It is one of [${mail.length < MOST_CANDIDATES ? counted(mail.length, "message") : "many messages"}](${search}) with those words${best.length > 1 ? ", the newest" : ""}.`,
    scope.q &&
      flagged.length > 0 &&
      `Among them, these were flagged:\n\n${bullets(flagged.slice(0, 3).map(threatLine))}`,
  );
  return { subject: subjectOf({ messageId: message.id }, view), rivals: [], note };
}

/** A date beside a name may be a word of the subject, as in "expires today", or be misremembered. */
export async function whichMessage(query: Query, situation: Situation): Promise<Choice> {
  if (query.terms.length === 0 || query.periods.length === 0) return fitting(query, situation);
  const [scope] = scopesOf(query, situation);
  const hints = [...(query.hints ?? []), ...query.periods.flatMap((words) => words.split(" "))];
  const undated = await fitting({ ...query, periods: [], hints }, situation);
  const dated = await fitting(query, situation).catch((error: unknown) => {
    if (!(error instanceof Unclear)) throw error;
  });
  if (dated) return closest([dated, undated], hints, ({ subject }) => subject.message?.subject ?? "")[0] ?? dated;
  return { ...undated, doubt: `None with those words arrived ${scope.period?.label}.` };
}
