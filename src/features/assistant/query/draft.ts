import type { Query } from "./query";
import type { Sentence } from "./sentence";

export interface Surroundings {
  /** Whether there is a message that "it" can mean. */
  hasTopic: boolean;
  /** What the question before was read as. */
  previous: Query | undefined;
  isMailbox(word: string): boolean;
}

export interface Draft {
  query: Query;
  /** The words that were not understood. They may be a sender's or a subject's. */
  left: string[];
  /** Those of them that the grammar marks as a name, as in "from Netflix". */
  names: string[];
  /** It speaks of "it" or "this". */
  isPointing?: boolean;
}

const NAMING =
  "from|by|about|mentioning|called|named|containing|regarding|search for|look for|to be|(?:posing as|impersonating)(?! my| our)|subject|block|allow|whitelist";

export function draftOf(sentence: Sentence, query: Query): Draft {
  const left = [...new Set(sentence.left())];
  const { text } = sentence;
  const run = `(?:(?:${left.map(RegExp.escape).join("|")}|or|and) )*`;
  const isName = (word: string): boolean =>
    /[.@]/.test(word) ||
    new RegExp(`(?<![^ ])${RegExp.escape(word)} ${run}in the subject`).test(text) ||
    new RegExp(`\\b(?:${NAMING}) (?:(?:the|my|an?|our) )?${run}${RegExp.escape(word)}(?![^ ])`).test(text);
  return { query, left, names: left.filter(isName) };
}
