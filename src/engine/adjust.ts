import type { Verdict } from "../contracts/verdict";
import type { Adjustment, EngineVerdict, Findings } from "./analysis";
import { combine } from "./combine";
import { toLogOdds } from "./odds";

/** Version 1.0.0 stored no weights. Its findings share what its score says, until the message is scanned again. */
function findingsOfOld({ score, threatType, threatLevel, signals }: Verdict): Findings {
  const against = signals.filter(({ id }) => !id.startsWith("trust."));
  const bias = against.length > 0 ? Math.min(-2, toLogOdds(score) - 0.1) : toLogOdds(score);
  const isFile = threatType === "malware" || threatType === "suspicious_attachment";
  const found = signals.map((one) => ({
    ...one,
    weight: against.includes(one) ? (toLogOdds(score) - bias) / against.length : 0,
    ...(isFile && threatLevel && one === against[0] && { threatType, floor: threatLevel }),
  }));
  return { bias, fraud: threatType === "phishing" ? 9 : threatType === "spam" ? -9 : 0, found };
}

export function findingsOf(verdict: EngineVerdict): Findings {
  if (!verdict.weights) return findingsOfOld(verdict);
  const { bias, fraud, signals } = verdict.weights;
  const evidenceOf = (id: string): string => verdict.signals.find((one) => one.id === id)?.evidence ?? "";
  return {
    bias,
    fraud,
    found: Object.entries(signals).map(([id, weight]) => ({ id, weight, evidence: evidenceOf(id) })),
  };
}

/** Combines a stored verdict's findings with what the mailbox, the user's rules and threat feeds know. */
export const adjustVerdict = (verdict: EngineVerdict, adjustments: Adjustment[]): Verdict =>
  adjustments.length === 0 ? verdict : combine(findingsOf(verdict), adjustments);
