// Finds the message of the user's own that a question speaks of, in whatever words.
import { anyOf } from "../words";
import { GRAMMAR_WORDS } from "./grammar";
import { looselyAsked } from "./pointing";
import type { Query } from "./query";
import { Sentence } from "./sentence";
import { MOST_LOOKUPS, type Vocabulary } from "./vocabulary";

/** It tells of something that came. */
export const TELLING =
  anyOf(`(?:the|that|this|an?|some)(?: [^ ;]+){0,4}? (?:email|message|one|thing|invoice|bill|notice|letter|offer|receipt)(?! account| address),
  emailed, wrote, written, (?:sent|told|telling|asking|asked) (?:me|us), says?, saying, said, claims?, reckons?, wants? (?:me|us|my|our), (?:somebody|someone) (?:wants|offers|is offering|is asking), apparently, supposedly`);
const OF_THE_APP =
  anyOf(`how (?:do|can|would) (?:i|we), how to, connect, hook, set up, imap, oauth, app password, inboxmoat,
  alerts, notifications?, keeps?, emails, messages, threats`);

/** `isInManual`: the manual has a sure answer, which only a question that tells of a message outweighs. */
export async function mentionIn(text: string, vocabulary: Vocabulary, isInManual: boolean): Promise<Query | undefined> {
  const isTelling = TELLING.test(text);
  if (OF_THE_APP.test(text) || (isInManual && !isTelling)) return undefined;
  const found: string[] = [];
  const own = new Sentence(text).left().filter((word) => word.length > 1 && !GRAMMAR_WORDS.includes(word));
  for (const word of [...new Set(own)].slice(0, MOST_LOOKUPS)) {
    const form = await vocabulary.foundAs(word);
    if (form) found.push(form);
    // A name that no mail has: any message found by the other words would be the wrong one.
    else if (!vocabulary.isKnown(word) && anyOf(`from (?:the |my )?${RegExp.escape(word)}`).test(text))
      return undefined;
  }
  const asked = (words: string[]): Query => {
    const query = looselyAsked(text, { terms: [words.join(" ")], hints: found, topic: text });
    return { ...query, facts: query.facts.length > 0 ? query.facts : ["verdict"] };
  };
  const isRare = (word: string): boolean => !vocabulary.isKnown(word);
  // Two words that one message has are seldom chance. One may be, unless it is a name.
  for (const [at, first] of found.entries())
    for (const second of found.slice(at + 1))
      if ((isTelling || isRare(first) || isRare(second)) && (await vocabulary.isInMail(`${first} ${second}`)))
        return asked([first, second]);
  if (!isTelling && !anyOf("the, that, this").test(text)) return undefined;
  for (const word of found)
    if (
      !vocabulary.isOrdinary(word) &&
      (isTelling ? isRare(word) || (await vocabulary.isSender(word)) : isRare(word) && own.length <= 3)
    )
      return asked([word]);
  return undefined;
}
