import { extendHash, HASH_START, NUMBER, readWords } from "../text/words";
import type { SenderKind } from "../traits/describe";
import type { Wording } from "../wording/wording";

/** What the text model reads. */
export interface Text {
  wording: Wording;
  senderName: string;
  senderKind: SenderKind;
  isNewsletter: boolean;
}

/** The opening of a message says what it wants. Reading no further also blunts padding with harmless words. */
export const MOST_WORDS = 300;
const MOST_CONCEPTS = 25;
const MOST_NAME_CHARACTERS = 80;

export const pairOf = (first: number, second: number): number =>
  (Math.imul(first, 0x9e3779b1) + (second ^ (second >>> 15))) | 0;

/** `before` is the hash of what the name continues. */
export function hashOfName(name: string, before: number = ~HASH_START): number {
  let hash = before;
  for (let at = 0; at < name.length; at++) hash = extendHash(hash, name.charCodeAt(at));
  return hash;
}

const IN_NAME = hashOfName("sender's name");

/** `word` is the index of the word at which the term ends. */
type Visit = (term: number, word: number) => void;

/** Each run of four letters, with the spaces around the word. They carry over to other endings, spellings and languages. */
function visitLetterRuns(codes: Uint16Array, start: number, end: number, word: number, visit: Visit): void {
  let [first, second, third] = [32, codes[start] ?? 0, codes[start + 1] ?? 0];
  for (let at = start + 2; at < end; at++) {
    const fourth = codes[at] ?? 0;
    visit(
      pairOf(extendHash(extendHash(~HASH_START, first), second), extendHash(extendHash(HASH_START, third), fourth)),
      word,
    );
    first = second;
    second = third;
    third = fourth;
  }
}

/**
 * Calls `visit` with each term of a text: words, pairs of neighbouring words, runs of letters, concepts, and pairs of
 * concepts. Through the concepts, what is learnt in one language holds in the others. Words and concepts come a
 * second time joined with who is speaking, since "your invoice" is one thing from a shop and another from a free mailbox.
 */
export function visitTerms({ wording, senderName, senderKind }: Text, visit: Visit, skips?: Set<number>): void {
  const { hashes, codes, starts } = wording.words;
  const voice = hashOfName(senderKind);
  for (let at = 0, before = NUMBER; at < Math.min(hashes.length, MOST_WORDS); at++) {
    const written = hashes[at] ?? NUMBER;
    const hash = skips?.has(written) ? 0 : written;
    if (hash !== 0 && before !== 0 && (hash !== NUMBER || before !== NUMBER)) visit(pairOf(before, hash), at);
    before = hash;
    if (hash === NUMBER || hash === 0) continue;
    visit(hash, at);
    visit(pairOf(voice, hash), at);
    visitLetterRuns(codes, starts[at] ?? 0, starts[at + 1] ?? codes.length, at, visit);
  }
  const met: number[] = [];
  for (const { concept: name, last } of wording.inOrder) {
    const concept = hashOfName(name);
    if (last >= MOST_WORDS || met.length === MOST_CONCEPTS || met.includes(concept)) continue;
    visit(concept, last);
    visit(pairOf(voice, concept), last);
    for (const earlier of met) visit((concept + earlier) | 0, last);
    met.push(concept);
  }
  if (senderKind === "person") return;
  for (const hash of readWords(senderName.slice(0, MOST_NAME_CHARACTERS)).hashes) {
    if (!skips?.has(hash)) visit(pairOf(IN_NAME, hash), 0);
  }
}

const MOST_TERMS = 2 ** 14;
/** Of concepts, their pairs and the sender's name. */
const MOST_FURTHER_TERMS = (MOST_CONCEPTS * (MOST_CONCEPTS + 3)) / 2 + MOST_NAME_CHARACTERS;
/** Used again for each text: sorting out repeats would cost more than all the rest. */
const seen = new Int32Array(2 * MOST_TERMS);
const found = new Int32Array(MOST_TERMS);

/** Each term once. Training leaves out the terms of the words in `skips`. */
export function termsOf(text: Text, skips?: Set<number>): Int32Array {
  const { starts, codes } = text.wording.words;
  // Only as much of the table as this text can half fill is used, so that it stays in the processor's cache.
  const most = (starts[MOST_WORDS] ?? codes.length) + Math.min(starts.length, MOST_WORDS) + MOST_FURTHER_TERMS;
  const last = Math.min(seen.length, 2 << (32 - Math.clz32(most))) - 1;
  seen.fill(0, 0, last + 1);
  let count = 0;
  visitTerms(
    text,
    (term) => {
      let slot = (term ^ (term >>> 15)) & last;
      while (seen[slot] !== 0 && seen[slot] !== term) slot = (slot + 1) & last;
      if (seen[slot] === term || count > last >> 1) return;
      seen[slot] = term;
      found[count++] = term;
    },
    skips,
  );
  return found.slice(0, count);
}

/** Makes long and short texts comparable, and keeps a few words from deciding alone. */
export const termScale = (termCount: number): number => 1 / Math.sqrt(termCount + 100);
