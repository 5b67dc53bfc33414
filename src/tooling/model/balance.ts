import type { Example } from "./examples";

type Key = (example: Example) => string;

function totalsBy(examples: Example[], weights: number[], keyOf: Key): Map<string, number> {
  const totals = new Map<string, number>();
  examples.forEach((example, at) => {
    totals.set(keyOf(example), (totals.get(keyOf(example)) ?? 0) + (weights[at] ?? 0));
  });
  return totals;
}

/** Shrinks each set's total weight to that total raised to `power`. */
function flatten(examples: Example[], weights: number[], keyOf: Key, power: number): number[] {
  const totals = totalsBy(examples, weights, keyOf);
  return examples.map((example, at) => (weights[at] ?? 0) * (totals.get(keyOf(example)) ?? 1) ** (power - 1));
}

/** Without it, a language with mail of one label only would count for nothing. */
const LANGUAGE_PRIOR = 3;

/**
 * How much each example counts; the mean is 1. A large mailing or a large source counts for less than its size, and
 * honest and unwanted mail weigh the same within each language, so that a language is no evidence.
 */
export function balance(examples: Example[], writtenWeight: number): number[] {
  const folderOf: Key = ({ source, isUnwanted, use }) => `${use === "written" ? use : source} ${isUnwanted}`;
  const ones = examples.map(() => 1);
  const byCampaign = flatten(examples, ones, (example) => `${folderOf(example)} ${example.campaign}`, 0.5);
  const weights = flatten(examples, byCampaign, folderOf, 0.5).map(
    (weight, at) => weight * (examples[at]?.use === "written" ? writtenWeight : 1),
  );
  const totals = totalsBy(examples, weights, ({ language, isUnwanted }) => `${language} ${isUnwanted}`);
  const totalOf = (language: string, isUnwanted: boolean): number =>
    (totals.get(`${language} ${isUnwanted}`) ?? 0) + LANGUAGE_PRIOR;
  const even = examples.map(
    ({ language, isUnwanted }, at) =>
      (weights[at] ?? 0) * Math.sqrt(totalOf(language, !isUnwanted) / totalOf(language, isUnwanted)),
  );
  const mean = even.reduce((sum, weight) => sum + weight, 0) / even.length;
  return even.map((weight) => weight / mean);
}
