// The one place where evidence becomes a verdict. It takes what the engine found in a message, which is stored, and what
// the mailbox, the user's rules and threat feeds know, which can change, so that mail is judged again without a fetch.
//
// 1. Who is writing comes first. From an authenticated contact, doubts about an unfamiliar sender fall away, and wording
//    counts only beside other evidence. New bank details are the exception: a stolen mailbox asks for just that.
// 2. The findings' weights are added up. What speaks for a message counts for nothing beside hard evidence.
// 3. What else is known shifts that sum, sets a floor, or allows the message.
import type { Signal, ThreatLevel, ThreatType, Verdict } from "../contracts/verdict";
import type { Adjustment, Findings } from "./analysis";
import { FLOOR_SCORES, GENERAL_ADVICE, highestLevel, levelOf } from "./levels";
import { THREAT_THRESHOLD, toProbability } from "./odds";
import { hasTag, signalById } from "./signals/catalogue";

interface Weighed extends Signal {
  weight: number;
  threatType?: ThreatType;
  floor?: ThreatLevel;
  advice?: string;
}

/** The engine alone is never surer than this, so that the user's word can always outweigh it. */
const MOST_FROM_FINDINGS = 9;
/** The least sum of a message with hard evidence. */
const CONVICTED = 2.5;
/** From a contact, this much other evidence lets the wording count too. */
const BESIDE_WORDING = 2;
/** This much other evidence lets a threat be high. */
const BESIDE_IMPRESSION = 0.5;
/** The most that a message can score once the user has asked for it. */
const ALLOWED_SCORE = 0.01;
/** How much a text that is typical of fraud, or of advertising, says about the type. Padding makes fraud read as spam. */
const TYPE_FROM_TEXT: Partial<Record<ThreatType, number>> = { phishing: 6, spam: -3 };
const NO_DOUBT = -1;
const MOST_ADVICE = 3;

const total = (all: { weight: number }[]): number => all.reduce((sum, { weight }) => sum + weight, 0);
const strength = ({ floor, weight }: Weighed): number => (floor ? 100 * FLOOR_SCORES[floor] + weight : weight);
const strongestFirst = (a: Weighed, b: Weighed): number => strength(b) - strength(a);

function fromContact(found: Weighed[]): Weighed[] {
  const left = found.filter(({ id }) => !hasTag(id, "unfamiliar"));
  const harder = left.filter(({ id }) => !hasTag(id, "wording"));
  // Training lightens a finding that overlaps with the wording, so here it counts as it was written.
  const beside = harder.map(({ id, weight }) => ({ weight: Math.max(0, weight, signalById(id)?.weight ?? 0) }));
  if (total(beside) >= BESIDE_WORDING) return left;
  const newAccount = left.filter(({ id }) => hasTag(id, "newAccount"));
  return [...harder, ...newAccount.map((one): Weighed => ({ ...one, weight: 0, floor: "medium" }))];
}

function typeOf(found: Weighed[], known: Weighed[], fraud: number): ThreatType {
  const hard = [...known, ...found].filter(({ floor, threatType }) => floor && threatType && threatType !== "spam");
  if (hard.some(({ threatType }) => threatType === "malware")) return "malware";
  const [decisive] = hard.toSorted(strongestFirst);
  if (decisive?.threatType) return decisive.threatType;
  const proposed = known.find(({ threatType }) => threatType && threatType !== "spam")?.threatType;
  const supportFor = (type: ThreatType): number =>
    found.reduce((sum, { id, threatType }) => sum + (threatType === type ? (signalById(id)?.weight ?? 0) : 0), 0);
  // Much spam has one faint mark of phishing.
  const support = (type: ThreatType): number =>
    supportFor(type) + Math.max(0, (TYPE_FROM_TEXT[type] ?? 0) * fraud) + Number(type === "spam");
  const malware = supportFor("malware");
  if (malware >= CONVICTED + 2) return "malware";
  const likeliest = (["spam", "phishing", "suspicious_attachment", "malware"] as const).reduce((best, type) =>
    support(type) > support(best) ? type : best,
  );
  return likeliest === "spam" ? (proposed ?? likeliest) : likeliest;
}

function levelFor(type: ThreatType, score: number, accusing: Weighed[]): ThreatLevel {
  const floor = highestLevel(accusing.map((one) => one.floor));
  // A risky file may be just what its sender meant to send, so the kind of file sets the level.
  if (type === "suspicious_attachment") return highestLevel([floor, "medium"]) ?? "medium";
  // The model's impression alone names no fact that the reader could check.
  const isImpression = total(accusing.filter(({ id }) => !hasTag(id, "impression"))) < BESIDE_IMPRESSION && !floor;
  const earned = levelOf(type, isImpression ? THREAT_THRESHOLD : score);
  const isProven = type === "malware" || accusing.some(({ id }) => hasTag(id, "proof"));
  return earned === "high" && isProven ? "critical" : (highestLevel([floor, earned]) ?? earned);
}

export function combine({ bias, fraud, found: all }: Findings, adjustments: Adjustment[] = []): Verdict {
  const defined = all.map((one): Weighed => {
    const { threatType, floor, advice } = signalById(one.id) ?? {};
    return { threatType, floor, advice, ...one };
  });
  const found = adjustments.some(({ isContact }) => isContact) ? fromContact(defined) : defined;
  const against = found.filter(({ weight, floor }) => weight > 0 || floor).sort(strongestFirst);
  const known = adjustments.map((one) => ({ ...one, weight: one.shift })).sort(strongestFirst);
  const knownAgainst = known.filter((one) => strength(one) > 0 && !one.allows);

  const isConvicted = against.some(({ floor, weight }) => floor && weight > 0);
  const own = isConvicted ? Math.max(bias + total(against), CONVICTED) : bias + total(found);
  // Findings that came nowhere near convicting say nothing about mail that a rule or a report convicts.
  const isInDoubt = own > NO_DOUBT || against.some(({ floor }) => floor);
  const threatType = isInDoubt ? typeOf(against, knownAgainst, fraud) : typeOf([], knownAgainst, 0);
  const isMalware = threatType === "malware" && (isConvicted || own >= 0);
  const shift = total(isMalware ? knownAgainst : known);
  // The user's word on a sender overrules the engine's hard evidence, but for malware, and never a rule or a feed.
  const isOverruled = !isMalware && known.some(({ allows, weight }) => allows || weight < -MOST_FROM_FINDINGS);
  const floor = highestLevel([...knownAgainst, ...(isOverruled ? [] : against)].map((one) => one.floor));
  const earned = toProbability(Math.max(-MOST_FROM_FINDINGS, Math.min(own, MOST_FROM_FINDINGS)) + shift);
  const isAllowed = isOverruled && known.some(({ allows }) => allows);
  const score = floor ? Math.max(earned, FLOOR_SCORES[floor]) : isAllowed ? Math.min(earned, ALLOWED_SCORE) : earned;

  const accusing = [...knownAgainst, ...against];
  const isThreat = score >= THREAT_THRESHOLD;
  const excusing = [...(isThreat ? [] : found), ...known].filter((one) => !accusing.includes(one));
  const signals = [...accusing, ...excusing]
    .filter(({ evidence }) => evidence !== "")
    .map(({ id, evidence }) => ({ id, evidence }));
  if (!isThreat) return { score, threatLevel: null, threatType: null, signals, advice: [] };

  const advice = (threatType === "spam" ? knownAgainst : accusing).flatMap((one) => one.advice ?? []);
  return {
    score,
    threatLevel: levelFor(threatType, score, accusing),
    threatType,
    signals,
    advice: [...new Set([...advice, GENERAL_ADVICE[threatType]])].slice(0, MOST_ADVICE),
  };
}
