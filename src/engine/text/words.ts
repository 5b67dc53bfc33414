import { Kind, letterOf } from "./letters";

/** A text cut into words, with every disguise undone and noted. */
export interface Words {
  source: string;
  /** The plain letters, with one space after each word. */
  codes: Uint16Array;
  /** For each word: where it starts in `codes`, where it starts and ends in `source`, and its hash. */
  starts: number[];
  sourceStarts: number[];
  sourceEnds: number[];
  /** Every word with a digit in it has the hash `NUMBER`. */
  hashes: number[];
  /** The indexes of Latin words with letters from another alphabet, styled letters, and invisible characters inside. */
  mixed: number[];
  styled: number[];
  split: number[];
}

export const NUMBER = 1;
export const SPACE = 32;

/** FNV-1a, a letter at a time. */
export const HASH_START = 0x811c9dc5 | 0;
export const extendHash = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

const SMALL_A = 97;
const SMALL_Z = 122;
const SOFT_HYPHEN = 0xad;
const FIRST_SURROGATE = 0xd800;
const HAS_LATIN = 1 << Kind.latin;
const HAS_DIGIT = 1 << Kind.digit;
const HAS_TWIN = 1 << Kind.twin;
const HAS_FOREIGN = 1 << Kind.foreign;

/** Notes the disguises of the word that is about to be added, from the kinds of its letters. */
function noteDisguises({ hashes, mixed, styled, split }: Words, kinds: number, letters: number): void {
  if ((kinds & (HAS_LATIN | HAS_TWIN | HAS_FOREIGN)) === (HAS_LATIN | HAS_TWIN) && letters > 2)
    mixed.push(hashes.length);
  if (kinds & (1 << Kind.styled) && letters > 2) styled.push(hashes.length);
  if (kinds & (1 << Kind.invisible) && !(kinds & (HAS_FOREIGN | HAS_DIGIT))) split.push(hashes.length);
}

export function readWords(source: string): Words {
  const codes = new Uint16Array(source.length * 2 + 1);
  const words: Words = {
    source,
    codes,
    starts: [],
    sourceStarts: [],
    sourceEnds: [],
    hashes: [],
    mixed: [],
    styled: [],
    split: [],
  };
  let length = 0;
  let at = 0;
  while (at < source.length) {
    const start = length;
    let hash = HASH_START;
    let kinds = 0;
    let followsInvisible = false;
    while (at < source.length) {
      const unit = source.charCodeAt(at);
      const codePoint = unit < FIRST_SURROGATE ? unit : (source.codePointAt(at) ?? SPACE);
      const letter = letterOf(codePoint);
      const kind = letter >>> 16;
      if (kinds !== 0 && (kind === Kind.separator || kind === Kind.ideograph)) break;
      if (kind !== Kind.separator && kind < Kind.invisible) {
        if (kinds === 0) words.sourceStarts.push(at);
        else if (followsInvisible) kinds |= 1 << Kind.invisible;
        kinds |= 1 << kind;
        codes[length++] = letter & 0xffff;
        hash = extendHash(hash, letter & 0xffff);
      }
      // A soft hyphen is honest between syllables, but not after a single letter.
      followsInvisible =
        kind === Kind.invisible || (codePoint === SOFT_HYPHEN && source.charCodeAt(at - 2) === SOFT_HYPHEN);
      at += codePoint > 0xffff ? 2 : 1;
      if (kind === Kind.ideograph) break;
      // Most of any text is small letters that follow another.
      if (kind !== Kind.latin) continue;
      for (; at < source.length; at++) {
        const next = source.charCodeAt(at);
        if (next < SMALL_A || next > SMALL_Z) break;
        codes[length++] = next;
        hash = extendHash(hash, next);
      }
    }
    if (kinds === 0) break;
    if (kinds !== HAS_LATIN) noteDisguises(words, kinds, length - start);
    words.starts.push(start);
    words.sourceEnds.push(at);
    words.hashes.push(kinds & HAS_DIGIT ? NUMBER : hash);
    codes[length++] = SPACE;
  }
  words.codes = codes.subarray(0, length);
  return words;
}

/** All the words in their plain form, each followed by a space. */
export const plainTextOf = ({ codes }: Words): string =>
  Buffer.from(codes.buffer, codes.byteOffset, codes.byteLength).toString("utf16le");

const LONGEST_QUOTE = 120;

/** A sender's text made fit for a sentence of evidence: one line, short, and without characters that reorder it. */
export function quote(text: string): string {
  const line = text
    .slice(0, 4 * LONGEST_QUOTE)
    .replace(/\s+/g, " ")
    .replace(/\p{C}/gu, "")
    .trim();
  return `“${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE).toWellFormed()}…` : line}”`;
}

/** The words from `first` to `last`, as the sender wrote them. */
export const quoteWords = (words: Words, first: number, last: number = first): string =>
  quote(words.source.slice(words.sourceStarts[first], words.sourceEnds[last]));
