// Tells which languages a text is in by their common words. Each word counts once however often it stands, and a few are
// enough for a second language, so that padding in one language does not hide a message in another.
import { lookUp, newHashTable, store } from "../text/hash-table";
import { readWords, type Words } from "../text/words";
import { LANGUAGES } from "./languages";

export const EVERY_LANGUAGE = -1;
/** So that the terms of `EVERY_LANGUAGE` count in a text that is in none of ours. */
const OTHER_LANGUAGE = 1 << LANGUAGES.length;

/** Fewer common words than this show no language. */
const FEWEST = 2;
/** A further language needs this share of the main one's count, in words of its own, but never more than `ENOUGH`. */
const GOOD_PART = 1 / 4;
const ENOUGH = 4;
/** In words. A longer text without common words is in a language that we do not know. */
const SHORT_TEXT = 80;
const SCRIPT_SAMPLE = 100;
const SCRIPT_SHARE = 1 / 5;
const END_OF_LATIN = 0x250;

/** For each common word, a bit for each language that has it. The table holds the word's place here. */
const languagesOfWord = [0];
const commonWords = newHashTable(LANGUAGES.map((language) => language.commonWords).join("").length);
LANGUAGES.forEach((language, index) => {
  for (const hash of readWords(language.commonWords ?? "").hashes) {
    const place = lookUp(commonWords, hash) || languagesOfWord.length;
    store(commonWords, hash, place);
    languagesOfWord[place] = (languagesOfWord[place] ?? 0) | (1 << index);
  }
});

/** The languages of each different common word in a text. */
function commonWordsIn({ hashes }: Words): number[] {
  const seen = new Uint8Array(languagesOfWord.length);
  const found: number[] = [];
  for (let word = 0; word < hashes.length; word++) {
    const place = lookUp(commonWords, hashes[word] ?? 0);
    if (place === 0 || seen[place]) continue;
    seen[place] = 1;
    found.push(languagesOfWord[place] ?? 0);
  }
  return found;
}

const NO_COUNTS = LANGUAGES.map(() => 0);

function countByLanguage(found: number[], without = 0): number[] {
  const counts = NO_COUNTS.slice();
  for (const languages of found) {
    if (languages & without) continue;
    for (let rest = languages; rest !== 0; rest &= rest - 1) {
      const index = 31 - Math.clz32(rest & -rest);
      counts[index] = (counts[index] ?? 0) + 1;
    }
  }
  return counts;
}

const reaching = (counts: number[], least: number): number =>
  counts.reduce((languages, count, index) => (count >= least ? languages | (1 << index) : languages), 0);

/** A bit for each language whose terms count in this text. */
export function languagesIn(words: Words): number {
  const found = commonWordsIn(words);
  const counts = countByLanguage(found);
  const most = Math.max(...counts);
  if (most < FEWEST) return words.hashes.length <= SHORT_TEXT ? EVERY_LANGUAGE : OTHER_LANGUAGE;
  const main = reaching(counts, most);
  return main | reaching(countByLanguage(found, main), Math.min(ENOUGH, most * GOOD_PART));
}

/** The code of a text's main language, or "" if it shows none. */
export function mainLanguageOf(words: Words): string {
  const initials = words.sourceStarts.slice(0, SCRIPT_SAMPLE).map((start) => words.source.charAt(start));
  const foreign = initials.filter((letter) => letter.charCodeAt(0) >= END_OF_LATIN);
  const byScript = LANGUAGES.find(
    ({ script }) => script && foreign.filter((letter) => script.test(letter)).length > initials.length * SCRIPT_SHARE,
  );
  if (byScript) return byScript.code;
  const counts = countByLanguage(commonWordsIn(words));
  const most = Math.max(...counts);
  return most < FEWEST ? "" : (LANGUAGES[counts.indexOf(most)]?.code ?? "");
}
