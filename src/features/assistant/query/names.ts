// Decides whether the words that the grammar left over are a sender's or a subject's.
import { anyOf } from "../words";
import type { Draft } from "./draft";
import type { Query } from "./query";
import { MOST_LOOKUPS, type Vocabulary } from "./vocabulary";

const MOST_TERM_WORDS = 4;
const TAKING_TERMS: Query["wants"][] = ["threats", "mail", "log", "rules"];
/** Some subject has these too, but here they ask or deny. */
const NEVER_TERMS = anyOf("why, how, should, not, no, where, who, when, without");
/** They belong to a period that was not understood. */
const OF_TIME = anyOf("(?:day|week|month|year)s?, before, after, earlier, later, ago");
const ASKING = anyOf("any, anything, how many, show, list, find, search, did, have i, all");
const DEFINITE = anyOf("the, that, this");
/** "Is this really from Acme?" doubts the message at hand, and names no other. */
const DOUBTING = anyOf(
  "(?:is|was|does|did) (?:it|this|that)(?: email| one| message)?(?: really| actually| not| even)*(?: come)? from",
);

export interface Setting {
  text: string;
  vocabulary: Vocabulary;
  hasTopic: boolean;
  /** The manual has a sure answer, which a word that merely occurs in some mail does not outweigh. */
  isInManual: boolean;
}

const stands = (text: string, before: string, word: string, after = ""): boolean =>
  anyOf(before + RegExp.escape(word) + after).test(text);

async function forList(
  { query, left, names }: Draft,
  { text, vocabulary, isInManual }: Setting,
): Promise<Query | undefined> {
  if (!TAKING_TERMS.includes(query.wants) || left.length > MOST_TERM_WORDS) return undefined;
  if (left.every((word) => OF_TIME.test(word))) return undefined;
  const terms: string[] = [];
  let areNames = true;
  for (const word of left) {
    const found = await vocabulary.foundAs(word);
    const isStrange = !vocabulary.isKnown(word);
    const isName =
      names.includes(word) ||
      (isStrange && stands(text, "", word, " (?:emails|messages|scams?|phishing|spam|threats|blocked)"));
    if (!isName && (!found || isInManual || NEVER_TERMS.test(word))) return undefined;
    areNames &&= found !== undefined && isStrange;
    const isNext = terms.length === 0 || stands(text, "(?:or|and|;)(?: from)? ", word);
    terms.push(isNext ? (found ?? word) : `${terms.pop()} ${found ?? word}`);
  }
  // Words that merely occur here and there, and in no message together, were no sender or subject.
  for (const term of terms)
    if (term.includes(" ") && !left.some((word) => names.includes(word)) && !(await vocabulary.isInMail(term)))
      return undefined;
  return isInManual && !areNames && !ASKING.test(text) ? undefined : { ...query, terms };
}

const isBeforeNoun = (text: string, word: string): boolean =>
  stands(
    text,
    "(?:the|that|this|an?|my) (?:\\S+ )?",
    word,
    " (?:(?!(?:this|that|the|an?) )\\S+ )?(?:email|message|one|invoice|bill|thing|notice|scam|text)",
  );

/** A message must have the `names`, so that one from Acme never stands in for one from Globex. It may have the `hints`. */
async function sorted(
  { query, left, names: marked, isPointing }: Draft,
  { text, vocabulary, hasTopic }: Setting,
): Promise<{ names: string[]; hints: string[] }> {
  const names: string[] = [];
  const proper: string[] = [];
  const hints: string[] = [];
  // In "is the Acme one real or am I paranoid", the message is named already.
  const isAfterName = (word: string): boolean => proper.length > 0 && !text.includes(`${proper.at(-1)} ${word}`);
  for (const word of left.slice(0, MOST_LOOKUPS)) {
    const found = await vocabulary.foundAs(word);
    const isSender = found !== undefined && (await vocabulary.isSender(found));
    const isLone =
      left.length <= 2 &&
      !isPointing &&
      !isAfterName(word) &&
      (found !== undefined || !hasTopic || query.facts.includes("verdict")) &&
      !vocabulary.isKnown(word);
    const isName = vocabulary.isOrdinary(word)
      ? marked.includes(word) && stands(text, "from (?:\\S+ )?", word)
      : isSender || marked.includes(word) || isBeforeNoun(text, word) || isLone;
    if (isName && (isSender || !vocabulary.isKnown(word))) proper.push(found ?? word);
    if (isName) names.push(found ?? word);
    else if (found && !anyOf("no, not, new, off, other, way").test(word)) hints.push(found);
  }
  // Of "from my boss Jane", only the last word is in the message.

  return { names: proper.length > 0 && !(await vocabulary.isInMail(names.join(" "))) ? proper : names, hints };
}

async function forMessage(draft: Draft, setting: Setting): Promise<Query | undefined> {
  const { query, left, isPointing } = draft;
  const { text, vocabulary, hasTopic, isInManual } = setting;
  if (hasTopic && DOUBTING.test(text)) return { ...query, facts: ["sender", "verdict"] };
  if (anyOf("(?:why|when|if) (?:\\S+ )?an? (?:real|genuine|legit\\w*|good|normal) (?:email|message)").test(text))
    return undefined;
  // A how-to is about one message only if that has every word of it.
  if (anyOf("how (?:do|can) i").test(text) && left.length > 1 && !(await vocabulary.isInMail(left.join(" "))))
    return undefined;
  const { names, hints } = await sorted(draft, setting);
  const withTerm = (words: string[]): Query => ({
    ...query,
    terms: [words.join(" ")],
    hints,
    topic: text,
    isLoose: left.length > words.length,
  });
  const areInMail = async (words: string[]): Promise<boolean> =>
    words.length > 0 && vocabulary.isInMail(words.join(" "));
  if (names.length > 0) {
    const isDoubt =
      query.facts.some((fact) => fact === "verdict" || fact === "advice") && anyOf("from, the, that, this").test(text);
    const isOfMail =
      query.facts.some((fact) => fact !== "date") || anyOf("email\\w*, message, one, arrived?, come").test(text);
    return (!isInManual && isOfMail) || isDoubt || (await areInMail(names)) ? withTerm(names) : undefined;
  }

  const describing = hints.filter((hint) => isBeforeNoun(text, hint));
  if (hasTopic && (isPointing || query.facts.includes("copies")) && describing.length === 0) {
    return isInManual && left.length > 1 ? undefined : { ...query, isLoose: true };
  }
  const isAllFound = hints.length === left.length;
  if (isInManual) return isAllFound && DEFINITE.test(text) && (await areInMail(hints)) ? withTerm(hints) : undefined;
  for (const words of [hints.filter((hint) => !vocabulary.isKnown(hint)), isAllFound ? hints : describing])
    if (await areInMail(words)) return withTerm(words);
  return undefined;
}

/** The draft's query with its leftover words as terms, or nothing if they are none. */
export const withNames = (draft: Draft, setting: Setting): Promise<Query | undefined> =>
  (draft.query.wants === "message" ? forMessage : forList)(draft, setting);
