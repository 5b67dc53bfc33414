/** A message is a threat from this probability on. */
export const THREAT_THRESHOLD = 0.5;

/** Nothing is ever certain, and log-odds must stay finite. */
const NEAREST_TO_CERTAIN = 0.0001;

/** Findings overlap, so each further one adds less than its weight says. These log-odds are never quite reached. */
const MOST_LOG_ODDS = 6;

/** The calibrated probability for a sum of weights. */
export function toProbability(sum: number): number {
  const logOdds = sum > 0 ? MOST_LOG_ODDS * Math.tanh(sum / MOST_LOG_ODDS) : sum;
  return Math.max(Math.round(10_000 / (1 + Math.exp(-logOdds))) / 10_000, NEAREST_TO_CERTAIN);
}

export function toLogOdds(probability: number): number {
  const bounded = Math.min(Math.max(probability, NEAREST_TO_CERTAIN), 1 - NEAREST_TO_CERTAIN);
  return Math.log(bounded / (1 - bounded));
}
