// Words broken by punctuation, such as "acc_ount", which a reader takes in whole and a filter does not.
import { wordSet } from "../text/word-list";
import { NUMBER, SPACE, type Words } from "../text/words";

const MARKS = new Set("._-*·•|/\\+~^=:,;‐‑");
const HYPHEN = /[-‐‑]/;
const PREFIXES = wordSet("e re de un pre pré ré co non on auto anti web log air hot top kfz abo");
const ENDINGS = wordSet("in on out up off back box day roll check stub pal mail");
/** Two parts of this length are a compound, such as "Steuer-Erstattung". */
const COMPOUND_PART = 4;
const ADDRESS_REACH = 80;

/** Whether one mark, and no space, divides this word from the next. */
export const mayBeBroken = ({ source, sourceStarts, sourceEnds, hashes }: Words, word: number): boolean =>
  source.charCodeAt(sourceEnds[word] ?? 0) !== SPACE &&
  sourceStarts[word + 1] === (sourceEnds[word] ?? 0) + 1 &&
  MARKS.has(source.charAt(sourceEnds[word] ?? 0)) &&
  hashes[word] !== NUMBER &&
  hashes[word + 1] !== NUMBER;

/** Whether honest writers put that mark there: as the hyphen of a prefix or a compound, or inside an address. */
export function isHonestBreak({ source, sourceStarts, sourceEnds }: Words, word: number): boolean {
  const at = sourceEnds[word] ?? 0;
  const head = source.slice(sourceStarts[word], at).toLowerCase();
  const tail = source.slice(at + 1, sourceEnds[word + 1]).toLowerCase();
  const isCompound = PREFIXES.has(head) || ENDINGS.has(tail) || Math.min(head.length, tail.length) >= COMPOUND_PART;
  if (isCompound && HYPHEN.test(source.charAt(at))) return true;
  // French and German write both genders in one word: "client·e", "Gewinner*in".
  if (/^(e|es|s|in|innen)$/.test(tail)) return true;
  const before = source
    .slice(Math.max(0, at - ADDRESS_REACH), at)
    .split(/\s/)
    .at(-1);
  const after = source.slice(at, at + ADDRESS_REACH).split(/\s/)[0];
  return /@|:\/\/|www\.|\.(com|net|org)\b/i.test(`${before}${after}`);
}
