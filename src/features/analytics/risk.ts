import { THREAT_LEVELS, type ThreatLevel } from "../../contracts/verdict";

export type LevelCounts = Record<ThreatLevel, number>;

/** Where each level's colour band begins. */
const BAND_STARTS: LevelCounts = { low: 20, medium: 40, high: 60, critical: 80 };
const EACH_FURTHER_THREAT = 2;
const BAND_HEADROOM = 19;

export const worstLevel = (levels: LevelCounts): ThreatLevel | null =>
  THREAT_LEVELS.findLast((level) => levels[level] > 0) ?? null;

/** The worst threat picks the band and the number of threats the place in it, so no pile of spam outranks malware. */
export const riskFrom = (worst: ThreatLevel | null | undefined, threats: number): number =>
  worst ? BAND_STARTS[worst] + Math.min(BAND_HEADROOM, EACH_FURTHER_THREAT * (threats - 1)) : 0;

export const riskOf = (levels: LevelCounts): number =>
  riskFrom(worstLevel(levels), levels.critical + levels.high + levels.medium + levels.low);
