// Finds concepts, such as "account" or "suspend", in the languages of a text. Signals then ask which concepts stand
// near each other, in either order, which holds across grammars where whole phrases would not.
import { extendHash, HASH_START, quoteWords, SPACE, type Words } from "../text/words";
import { isHonestBreak, mayBeBroken } from "./broken-words";
import { languagesIn, mainLanguageOf } from "./language-guess";
import { type Concept, type Meaning, maskOf, meaningsOf } from "./lexicon";

/** `first` and `last` are the indexes of the term's words. */
export interface ConceptMatch {
  concept: Concept;
  first: number;
  last: number;
}

type Span = Pick<ConceptMatch, "first" | "last">;

export interface Nearness {
  /** In characters. */
  gap?: number;
  /** A concept that, standing by the passage, makes it harmless. */
  unless?: Concept;
  /** The index of the word at which to stop looking. */
  before?: number;
}

const MOST_MATCHES = 40;
/** About one sentence, in characters. */
const NEAR = 70;
/** Concepts that must be this close are one phrase, which no full stop can divide. */
const PHRASE = 30;
/** In letters. Shorter terms come about by chance in abbreviations. */
const SHORTEST_JOINED = 5;
const NO_JOINS: readonly number[] = [];

export class Wording {
  readonly inOrder: ConceptMatch[] = [];
  private readonly matches = new Map<Concept, ConceptMatch[]>();
  private readonly languages: number;
  private readonly languageMask: number;
  /** The matches that were found only by reading across a mark that no honest spelling has. */
  private readonly mended: ConceptMatch[] = [];

  constructor(readonly words: Words) {
    this.languages = languagesIn(words);
    this.languageMask = maskOf(this.languages);
    const { codes, starts } = words;
    for (let first = 0; first < starts.length; first++) {
      // Nearly any two letters begin some term and none end one, so looking up starts at the third.
      let at = starts[first] ?? 0;
      let hash = extendHash(HASH_START, codes[at++] ?? 0);
      if (codes[at] !== SPACE) hash = extendHash(hash, codes[at++] ?? 0);
      // Most words end here, without the cost of a call.
      if (codes[at] !== SPACE && meaningsOf(extendHash(hash, codes[at] ?? 0), this.languageMask) === undefined)
        continue;
      this.follow(first, first, at, hash, NO_JOINS);
    }
  }

  /** The code of the main language, or "" if the text shows none. */
  get language(): string {
    return mainLanguageOf(this.words);
  }

  /** The different terms that punctuation breaks, such as "acc_ount", quoted. */
  get broken(): string[] {
    const isOnlyWay = (mended: ConceptMatch): boolean =>
      !this.matches.get(mended.concept)?.some(({ first }) => first > mended.first && first <= mended.last);
    return this.distinctQuotes(this.mended.filter(isOnlyWay));
  }

  /** Reads on from the code at `from` while some term begins that way. `joins` are the words joined to their next. */
  private follow(first: number, word: number, from: number, hashSoFar: number, joins: readonly number[]): void {
    const { codes } = this.words;
    let last = word;
    let hash = hashSoFar;
    for (let at = from; at < codes.length; at++) {
      const code = codes[at] ?? 0;
      const unbroken = hash;
      hash = extendHash(hash, code);
      const meanings = meaningsOf(hash, this.languageMask);
      if (meanings !== undefined && meanings.length > 0) this.add(meanings, first, last, joins);
      if (code === SPACE) {
        if (mayBeBroken(this.words, last)) {
          // The text as written goes first, so that words are joined only where that finds more.
          if (meanings !== undefined) this.follow(first, last + 1, at + 1, hash, joins);
          this.follow(first, last + 1, at + 1, unbroken, [...joins, last]);
          return;
        }
        last++;
      }
      if (meanings === undefined) return;
    }
  }

  private add(meanings: Meaning[], first: number, last: number, joins: readonly number[]): void {
    if (joins.length > 0 && this.lettersIn(first, last) < SHORTEST_JOINED) return;
    for (const { concept, languages } of meanings) {
      if ((languages & this.languages) === 0) continue;
      const seen = this.matches.get(concept) ?? [];
      if (seen.length >= MOST_MATCHES || seen.at(-1)?.first === first) continue;
      const match = { concept, first, last };
      if (seen.push(match) === 1) this.matches.set(concept, seen);
      this.inOrder.push(match);
      if (joins.length > 0 && joins.some((word) => !isHonestBreak(this.words, word))) this.mended.push(match);
    }
  }

  private lettersIn(first: number, last: number): number {
    const { starts, codes } = this.words;
    return (starts[last + 1] ?? codes.length) - (starts[first] ?? 0) - (last - first + 1);
  }

  private distinctQuotes(spans: Span[]): string[] {
    const quoted = spans.map(({ first, last }) => quoteWords(this.words, first, last));
    return [...new Map(quoted.map((text) => [text.toLowerCase(), text])).values()];
  }

  private distance(a: Span, b: Span): number {
    const { starts, codes } = this.words;
    const [earlier, later] = a.first < b.first ? [a, b] : [b, a];
    return (starts[later.first] ?? 0) - (starts[earlier.last + 1] ?? codes.length);
  }

  private inOneSentence(a: Span, b: Span): boolean {
    const { source, sourceStarts, sourceEnds } = this.words;
    return !/[.!?]\s|。/.test(
      source.slice(sourceEnds[Math.min(a.last, b.last)], sourceStarts[Math.max(a.first, b.first)]),
    );
  }

  has(concept: Concept): boolean {
    return this.matches.has(concept);
  }

  /** The concept's different terms, quoted as the sender wrote them. */
  quotes(concept: Concept): string[] {
    return this.distinctQuotes(this.matches.get(concept) ?? []);
  }

  /** The concept's first term, quoted. */
  find(concept: Concept): string | null {
    const match = this.matches.get(concept)?.[0];
    return match ? quoteWords(this.words, match.first, match.last) : null;
  }

  /** The first passage in which two concepts stand near each other, quoted. */
  near(one: Concept, other: Concept, { gap = NEAR, unless, before = Infinity }: Nearness = {}): string | null {
    const others = this.matches.get(other);
    if (!others || !this.has(one)) return null;
    const excuses = (unless && this.matches.get(unless)) ?? [];
    for (const a of this.matches.get(one) ?? []) {
      if (a.first >= before) break;
      const b = others.find(
        (candidate) =>
          this.distance(a, candidate) >= 0 &&
          this.distance(a, candidate) <= gap &&
          (gap > PHRASE || this.inOneSentence(a, candidate)),
      );
      if (!b) continue;
      const passage = { first: Math.min(a.first, b.first), last: Math.max(a.last, b.last) };
      if (
        !excuses.some(
          (excuse) =>
            this.distance(passage, excuse) <= NEAR && (unless !== "warning" || this.inOneSentence(passage, excuse)),
        )
      )
        return quoteWords(this.words, passage.first, passage.last);
    }
    return null;
  }
}
