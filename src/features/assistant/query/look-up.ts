// Keeps the look-up of a message from swallowing questions that are about something else.
import { anyOf } from "../words";
import { periodsIn } from "./conditions";
import { GENERAL } from "./forms";
import { GRAMMAR_WORDS } from "./grammar";
import { TELLING } from "./mention";
import { ACTIONS, type Query, queryFor } from "./query";
import { Sentence } from "./sentence";
import { MOST_LOOKUPS, type Vocabulary } from "./vocabulary";

const SOMEONE = "(?!(?:i|we|you|it|inboxmoat|aria|the (?:scan\\w*|app|model)) )(?:[^ ;]+ ){1,3}";
const OF_SENT_MAIL =
  anyOf(`(?:did|has|have) ${SOMEONE}(?:read|open(?:ed)?|click(?:ed)?) (?:it|this|that|the|my|our|what),
  (?:did|has|have) ${SOMEONE}(?:get|got|gotten|received?|see|seen|answer(?:ed)?|(?:reply|replied|respond(?:ed)?) to) (?:my|our) (?:\\w+ )?(?:email|message|reply),
  (?:did|have) (?:i|we) (?:ever |already )?(?:send|sent|reply|replied|respond\\w*|answer\\w*|write|written|email(?:ed)?|forward\\w*)(?! from|.* (?:quarantine|trash|junk)),
  ^(?:show|find|list|what|when|where|did|has|was) (?![^;]*repl)[^;]*(?:emails?|messages?) (?:that )?(?:i|we) (?:sent|wrote)`);
const OF_THE_BODY = anyOf(`(?:what(?: \\w+)?|when|where|how much) (?:did|does|do) ${SOMEONE}(?:say|mention|quote),
  ^(?:did|does) ${SOMEONE}(?:say|mention)`);
const OF_MAIL =
  anyOf(`email\\w*, messages?, inbox, sender, sent, from, links?, attach\\w+, flag\\w*, threats?, scam\\w*,
  phish\\w*, spam, legit\\w*, genuine, fake, dodgy, suspicious, invoice`);

/** It asks what the user sent, or what someone did with a message. Neither is recorded. */
export const isOfSentMail = (text: string): boolean => OF_SENT_MAIL.test(text) && !GENERAL.test(text);

/** A query for a message, as sure as the words that found it allow: unchanged, a guess, or not understood. */
export async function weighed(query: Query, text: string, vocabulary: Vocabulary): Promise<Query> {
  if (query.wants !== "message") return query;
  if (OF_THE_BODY.test(text)) return { ...query, facts: ["text"] };
  const [term] = query.terms;
  if (!term || query.facts.some((fact) => ACTIONS.includes(fact)) || !(await vocabulary.isInMail(term))) return query;

  const sentence = new Sentence(text);
  periodsIn(sentence);
  const own = term.split(" ");
  const others = sentence
    .left()
    .filter((word) => !GRAMMAR_WORDS.includes(word) && !own.some((one) => word.startsWith(one)));
  const unknown: string[] = [];
  for (const word of [...new Set(others)].slice(0, MOST_LOOKUPS))
    if (!(await vocabulary.isInMail(`${term} ${word}`))) unknown.push(word);
  const isNamed = own.length > 1 || (await vocabulary.isSender(term));
  const isChance = !isNamed && unknown.length > 1;
  if (TELLING.test(text) || OF_MAIL.test(text)) return { ...query, isGuess: isChance };
  return isChance ? queryFor("unknown", { unknown, topic: text }) : { ...query, isGuess: unknown.length > 0 };
}
