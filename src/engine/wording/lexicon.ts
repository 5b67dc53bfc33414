import { lookUp, newHashTable, store } from "../text/hash-table";
import { extendHash, HASH_START, readWords } from "../text/words";
import { CONCEPTS, type Concept } from "./concepts";
import { EVERY_LANGUAGE } from "./language-guess";
import { LANGUAGES } from "./languages";
import { international } from "./languages/international";

export type { Concept };

/** A concept that a term stands for, with a bit for each language in which it does. */
export interface Meaning {
  concept: Concept;
  languages: number;
}

const LISTS = [
  { terms: international, languages: EVERY_LANGUAGE },
  ...LANGUAGES.map(({ terms, script }, index) => ({ terms, languages: script ? EVERY_LANGUAGE : 1 << index })),
];

/** Every beginning of every term, so that a search gives up on most words after a few letters. */
const beginnings = newHashTable(LISTS.flatMap(({ terms }) => Object.values(terms)).join("").length);
/** A beginning's value is this bit, if it is a whole term, and the `maskOf` the languages in which terms begin so. */
const WHOLE_TERM = 1 << 9;
/** By the hash of a whole term. */
const meanings = new Map<number, Meaning[]>();
const NO_MEANINGS: Meaning[] = [];

/** Folds a set of languages into the nine bits that the table has room for. Sets that overlap still do. */
export const maskOf = (languages: number): number =>
  (languages | (languages >>> 9) | (languages >>> 18) | (languages >>> 27)) & (WHOLE_TERM - 1);

function addTerms(terms: string, added: Meaning): void {
  const { source, codes, starts, sourceStarts, sourceEnds } = readWords(terms);
  let hash = HASH_START;
  for (let word = 0; word < starts.length; word++) {
    const after = source.slice(sourceEnds[word], sourceStarts[word + 1]);
    const isLast = after.includes(",") || word === starts.length - 1;
    // Leaving out the space after a word lets any ending follow.
    const end = (starts[word + 1] ?? codes.length) - (isLast && after.startsWith("*") ? 1 : 0);
    for (let at = starts[word] ?? 0; at < end; at++) {
      hash = extendHash(hash, codes[at] ?? 0);
      store(beginnings, hash, lookUp(beginnings, hash) | maskOf(added.languages));
    }
    if (!isLast) continue;
    store(beginnings, hash, lookUp(beginnings, hash) | WHOLE_TERM);
    meanings.set(hash, [...(meanings.get(hash) ?? []), added]);
    hash = HASH_START;
  }
}

for (const concept of Object.keys(CONCEPTS) as Concept[])
  for (const { terms, languages } of LISTS) if (terms[concept]) addTerms(terms[concept], { concept, languages });

/** The meanings of the term with this hash: none if terms only begin this way, and undefined if none in the mask does. */
export function meaningsOf(hash: number, languageMask: number): Meaning[] | undefined {
  const found = lookUp(beginnings, hash);
  if ((found & languageMask) === 0) return undefined;
  return (found >= WHOLE_TERM && meanings.get(hash)) || NO_MEANINGS;
}
