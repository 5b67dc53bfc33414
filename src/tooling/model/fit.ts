// The model has two layers. The text model is fitted first. Its scores, for mail of sources that it was not fitted to,
// are then weighed together with the signals, so that the text gets only the trust that it earns on unseen mail.
import {
  type Model,
  SLOPES,
  type Slope,
  slopeFor,
  textScore,
  type Vocabulary,
  type Weights,
} from "../../engine/model/model";
import { toLogOdds } from "../../engine/odds";
import { SIGNALS } from "../../engine/signals/catalogue";
import type { SignalDefinition } from "../../engine/signals/signal";
import { isFitted } from "../corpus/read";
import { balance } from "./balance";
import type { Example } from "./examples";
import { fitText, indexTerms, type Sample, type TermIndex } from "./fit-text";
import { fitLogistic, type Prior, type Row } from "./regression";

/** Scores are probabilities for mail of which this share is unwanted. */
export const UNWANTED_SHARE = 0.15;

const FOLD_COUNT = 5;
const PRIOR_STRENGTH = 1;
const LEAST_WEIGHT = 0.2;
const MOST_WEIGHT = 6;
/** The corpus has little honest mail with any one oddity, so a hint must not grow into a conviction, nor one odd source void a sound signal. */
const MOST_CHANGE = 1.5;
/** In a real mailbox, mail about which nothing can be said is nearly always honest. */
const MOST_BIAS = -2;
/** No form that a sender can take switches the text model off. */
const LEAST_SLOPE = 1.5;
/** Honest words are free to copy, so they excuse less than the corpus would have it. */
const MOST_SLOPE: Partial<Record<Slope, number>> = { honest: 4, honestButAccused: 1 };
/** The model-written mail is all that shows calm fraud, so it counts this many times as much as one real source. */
const WRITTEN_WEIGHT = { text: 3, signals: 2 };
const PASSES = 40;

const LEARNT = SIGNALS.filter(({ floor }) => !floor);
const COLUMNS = ["bias", ...SLOPES, ...LEARNT.map(({ id }) => id)];

/** A signal keeps its sign, so that evidence never turns into an excuse. */
const PRIORS: Prior[] = [
  { mean: -2, strength: 0.1, least: -10, most: MOST_BIAS - toLogOdds(UNWANTED_SHARE) },
  ...SLOPES.map((slope) => ({ mean: 4, strength: 0.5, least: LEAST_SLOPE, most: MOST_SLOPE[slope] ?? 6.5 })),
  ...LEARNT.map(({ weight }) => ({
    mean: weight,
    strength: PRIOR_STRENGTH,
    least: weight > 0 ? Math.max(LEAST_WEIGHT, weight - MOST_CHANGE) : -MOST_WEIGHT,
    most: weight > 0 ? weight + MOST_CHANGE : -LEAST_WEIGHT,
  })),
];

export function fitUnwanted(examples: Example[], index: TermIndex): Vocabulary {
  const weights = balance(examples, WRITTEN_WEIGHT.text);
  return fitText(
    examples.map((example, at) => ({ example, isPositive: example.isUnwanted, weight: weights[at] ?? 0 })),
    index,
  );
}

/** Where a source does not say whether its mail is fraud, signals that all point one way do. */
function isFraud({ label, observation }: Example): boolean | undefined {
  if (label === "fraud" || label === "spam") return label === "fraud";
  const supportFor = (type: string): number =>
    observation.findings.reduce((sum, { signal }) => sum + (signal.threatType === type ? signal.weight : 0), 0);
  const lead = supportFor("phishing") - 2 * supportFor("spam");
  return lead >= 4 ? true : lead <= -2 ? false : undefined;
}

export function fitFraud(examples: Example[]): Vocabulary {
  const sorted = examples.filter(
    (example) => example.isUnwanted && !example.isVariant && isFraud(example) !== undefined,
  );
  const fraudShare = sorted.filter(isFraud).length / sorted.length;
  const samples = sorted.map((example): Sample => {
    const isPositive = isFraud(example) === true;
    return { example, isPositive, weight: 0.5 / (isPositive ? fraudShare : 1 - fraudShare) };
  });
  return fitText(samples, indexTerms(sorted));
}

/** A source of whole mail is one mailbox or one kind of mail, and is left out whole. The large ones go by campaign. */
export const foldOf = ({ use, source, campaign, isUnwanted }: Example): number =>
  Bun.hash.xxHash32(use === "written" || (use === "text" && !isUnwanted) ? campaign : source) % FOLD_COUNT;

export function foldVocabularies(examples: Example[], index: TermIndex): Vocabulary[] {
  return Array.from({ length: FOLD_COUNT }, (_, fold) =>
    fitUnwanted(
      examples.filter((example) => foldOf(example) !== fold),
      index,
    ),
  );
}

function rowOf({ observation, isUnwanted }: Example, signals: SignalDefinition[], text: number, weight: number): Row {
  const names = ["bias", slopeFor(text, observation.text, signals), ...signals.map(({ id }) => id)];
  return {
    columns: Int32Array.from(names, (name) => COLUMNS.indexOf(name)),
    values: Float64Array.from([1, text, ...signals.map(() => 1)]),
    isUnwanted,
    weight,
  };
}

const COPIES = 4;
const KEPT = 0.6;

/**
 * The corpus's spam trips so many signals at once that none of them seems needed. Tomorrow's will be more careful, so
 * each unwanted message is also learnt with some of its marks taken away, chosen by hash.
 */
function rowsOf(example: Example, text: number, weight: number): Row[] {
  const signals = example.observation.findings.map(({ signal }) => signal);
  if (!example.isUnwanted) return [rowOf(example, signals, text, weight)];
  return Array.from({ length: COPIES }, (_, copy) => {
    const isKept = (name: string): boolean =>
      copy < COPIES / 2 || Bun.hash.xxHash32(`${copy} ${name} ${example.name}`) / 2 ** 32 < KEPT;
    const kept = signals.filter(({ id, weight }) => weight < 0 || isKept(id));
    const hasEvidence = kept.filter(({ weight }) => weight > 0).length >= 2;
    return rowOf(
      example,
      hasEvidence ? kept : signals,
      hasEvidence && text > 0 && !isKept("text") ? 0 : text,
      weight / COPIES,
    );
  });
}

const rounded = (value = 0): number => Math.round(value * 100) / 100 + 0;

export function fitWeights(examples: Example[], vocabularies: Vocabulary[]): Weights {
  // A message that hard evidence convicts is never weighed.
  const weighed = examples.filter(({ observation }) => !observation.findings.some(({ signal }) => signal.floor));
  const weights = balance(weighed, WRITTEN_WEIGHT.signals);
  const rows = weighed.flatMap((example, at) => {
    const unseen = vocabularies[foldOf(example)];
    return rowsOf(example, unseen ? textScore(unseen, example.observation) : 0, weights[at] ?? 0);
  });
  const coefficients = fitLogistic(rows, PRIORS, PASSES);
  const fitted = (name: string): number => rounded(coefficients[COLUMNS.indexOf(name)]);
  return {
    bias: rounded(fitted("bias") + toLogOdds(UNWANTED_SHARE)),
    slopes: Object.fromEntries(SLOPES.map((slope) => [slope, fitted(slope)])) as Weights["slopes"],
    signals: Object.fromEntries(LEARNT.map(({ id }) => [id, fitted(id)])),
  };
}

/** Sealed mail, and mail that is for measuring only, is always left out. */
export function fitModel(all: Example[]): Model {
  const examples = all.filter(isFitted);
  const index = indexTerms(examples);
  const folds = foldVocabularies(examples, index);
  return {
    ...fitWeights(examples, folds),
    vocabulary: fitUnwanted(examples, index),
    fraudVocabulary: fitFraud(examples),
  };
}
