import { isStrong, type SignalDefinition } from "../signals/signal";
import { type HashTable, lookUp, newHashTable, store, sumOfValues } from "../text/hash-table";
import { type Text, termScale } from "./terms";

/** A text model: the weight of each term's hash. */
export type Vocabulary = HashTable;

/**
 * A real bank's notice sounds like phishing, and spam pads itself with honest text. So a text that leans to unwanted
 * counts by who is speaking, and one that leans to honest by whether more than hints accuse the message.
 */
export const SLOPES = [
  "person",
  "known",
  "carrier",
  "organisation",
  "stranger",
  "newsletter",
  "honest",
  "honestButAccused",
] as const;
export type Slope = (typeof SLOPES)[number];

/** A whole story, or as much in hints. */
const ACCUSED = 3;

/** A phrase that the text model has read too adds nothing against it. */
const isMerePhrase = ({ tags = [] }: SignalDefinition): boolean => tags.includes("wording") && !tags.includes("fraud");

export function slopeFor(textScore: number, { senderKind, isNewsletter }: Text, signals: SignalDefinition[]): Slope {
  if (textScore > 0) return isNewsletter && senderKind !== "carrier" ? "newsletter" : senderKind;
  const accusation = signals.reduce((sum, one) => sum + (isMerePhrase(one) ? 0 : one.weight), 0);
  return accusation >= ACCUSED || signals.some(isStrong) ? "honestButAccused" : "honest";
}

/** The log-odds of a message are `bias`, plus a weight for each finding, plus the text model's score times a slope. */
export interface Weights {
  bias: number;
  slopes: Record<Slope, number>;
  signals: Record<string, number>;
}

export interface Model extends Weights {
  /** Tells unwanted text from honest text. */
  vocabulary: Vocabulary;
  /** Tells fraud from advertising. */
  fraudVocabulary: Vocabulary;
}

export const WEIGHT_STEP = 1 / 128;
const NO_WEIGHT = 512;
/** Words are easy to fake and easy to misread, so more of the same soon adds nothing. */
const STEEPNESS = 1.2;
const MOST_FROM_ADDRESS = 0.3;

export const weightOfTerm = (vocabulary: Vocabulary, term: number): number =>
  ((lookUp(vocabulary, term) || NO_WEIGHT) - NO_WEIGHT) * WEIGHT_STEP;

export type Terms = Record<"terms" | "addressTerms", Int32Array>;

const sumOfTerms = (vocabulary: Vocabulary, terms: Int32Array): number =>
  (sumOfValues(vocabulary, terms, NO_WEIGHT) - terms.length * NO_WEIGHT) * WEIGHT_STEP;

/** What the words and the address each say against a message. An address is only ever a hint. */
export function wordAndAddressScores(
  vocabulary: Vocabulary,
  { terms, addressTerms }: Terms,
): [words: number, address: number] {
  const scale = termScale(terms.length);
  const address = sumOfTerms(vocabulary, addressTerms) * scale;
  return [sumOfTerms(vocabulary, terms) * scale, Math.max(-MOST_FROM_ADDRESS, Math.min(address, MOST_FROM_ADDRESS))];
}

/** Towards 1 for an unwanted text, towards -1 for an honest one, and 0 for words that the model has never seen. */
export const scoreOf = ([words, address]: [number, number]): number => Math.tanh(STEEPNESS * (words + address));

export const textScore = (vocabulary: Vocabulary, terms: Terms): number =>
  scoreOf(wordAndAddressScores(vocabulary, terms));

/** Hard evidence keeps the weight that it was written with, as does a signal that is newer than the model. */
export const weightOfSignal = ({ signals }: Weights, { id, weight }: SignalDefinition): number => signals[id] ?? weight;

export function vocabularyOf(weights: Map<number, number>): Vocabulary {
  const steps = [...weights]
    .map(
      ([term, weight]) =>
        [term, Math.max(1 - NO_WEIGHT, Math.min(NO_WEIGHT - 1, Math.round(weight / WEIGHT_STEP)))] as const,
    )
    .filter(([, step]) => step !== 0);
  const vocabulary = newHashTable(steps.length);
  for (const [term, step] of steps) store(vocabulary, term, step + NO_WEIGHT);
  return vocabulary;
}
