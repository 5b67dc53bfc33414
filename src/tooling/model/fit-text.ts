import { type Vocabulary, vocabularyOf } from "../../engine/model/model";
import { termScale } from "../../engine/model/terms";
import type { Example } from "./examples";

export interface Sample {
  example: Example;
  isPositive: boolean;
  weight: number;
}

const FEWEST_CAMPAIGNS = 3;
/** The cost of a mistake, against that of large weights. */
const COST = 0.6;
const PASSES = 8;
const SMOOTHING = 2;
const LEAST_SCALE = 0.25;

/** The terms that enough campaigns use, numbered, and each example's as those numbers. */
export interface TermIndex {
  terms: number[];
  columns: Map<Example, Int32Array>;
}

export function indexTerms(examples: Example[]): TermIndex {
  const campaigns = new Map<number, number>();
  for (const ofOne of Map.groupBy(examples, ({ campaign }) => campaign).values()) {
    const terms = new Set<number>();
    for (const { learnableTerms } of ofOne) for (const term of learnableTerms) terms.add(term);
    for (const term of terms) campaigns.set(term, (campaigns.get(term) ?? 0) + 1);
  }
  const terms = [...campaigns]
    .flatMap(([term, count]) => (count >= FEWEST_CAMPAIGNS ? term : []))
    .sort((a, b) => a - b);
  const columnOf = new Map(terms.map((term, column) => [term, column]));
  const columnsOf = ({ learnableTerms }: Example): Int32Array =>
    learnableTerms.map((term) => columnOf.get(term) ?? -1).filter((column) => column >= 0);
  return { terms, columns: new Map(examples.map((example) => [example, columnsOf(example)])) };
}

/** How one-sided each term is. Scaling by it lets a telling term earn its weight from fewer messages than a common one. */
function onesidedness(samples: Sample[], { terms, columns }: TermIndex): Float64Array {
  const [positive, negative] = [new Float64Array(terms.length), new Float64Array(terms.length)];
  for (const { example, isPositive, weight } of samples) {
    const counts = isPositive ? positive : negative;
    for (const column of columns.get(example) ?? []) counts[column] = (counts[column] ?? 0) + weight;
  }
  const total = (counts: Float64Array): number => counts.reduce((sum, count) => sum + count, 1);
  const share = total(positive) / total(negative);
  return positive.map(
    (count, column) =>
      LEAST_SCALE + Math.abs(Math.log((count + SMOOTHING) / ((negative[column] ?? 0) * share + SMOOTHING))),
  );
}

/**
 * A linear support vector machine with squared hinge loss, by dual coordinate descent in a fixed order. There is no
 * intercept, so that a text of unknown words scores zero.
 */
export function fitText(samples: Sample[], index: TermIndex): Vocabulary {
  const scales = onesidedness(samples, index);
  const weights = new Float64Array(index.terms.length);
  const rows = samples
    .map(({ example, isPositive, weight }) => {
      const columns = index.columns.get(example) ?? new Int32Array();
      const value = termScale(example.observation.terms.length) * (isPositive ? 1 : -1);
      const slack = 1 / (2 * COST * weight);
      const curvature = columns.reduce((sum, column) => sum + value * value * (scales[column] ?? 0), slack);
      return { columns, value, slack, curvature, alpha: 0, order: Bun.hash.xxHash32(example.name) };
    })
    .sort((a, b) => a.order - b.order);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const row of rows) {
      const { columns, value } = row;
      let sum = 0;
      for (let at = 0; at < columns.length; at++) sum += weights[columns[at] ?? 0] ?? 0;
      const step = Math.max(-row.alpha, (1 - sum * value - row.slack * row.alpha) / row.curvature);
      row.alpha += step;
      for (let at = 0; step !== 0 && at < columns.length; at++) {
        const column = columns[at] ?? 0;
        weights[column] = (weights[column] ?? 0) + step * value * (scales[column] ?? 0);
      }
    }
  }
  return vocabularyOf(new Map(index.terms.map((term, column) => [term, weights[column] ?? 0])));
}
