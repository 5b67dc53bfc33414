// Sorts what is known of a message into what speaks for it and what against, to answer "why was this not flagged?".
import type { Reason } from "../contracts/messages";
import { adjustVerdict, findingsOf } from "./adjust";
import type { Adjustment, EngineVerdict } from "./analysis";
import { hasTag } from "./signals/catalogue";
import { unwantedAddress, unwantedWording } from "./signals/weighed";

/** The engine stores no words for a faint impression, but one of this weight is part of the answer. */
const WORTH_MENTIONING = 0.3;
const FAINT: Record<string, string> = {
  [unwantedWording.id]: "Its wording is a little like that of unwanted mail.",
  [unwantedAddress.id]: "Its sender's address is a little like those of unwanted mail.",
};

const ORDINARY_WORDING: Reason = {
  id: "trust.ordinary_wording",
  evidence: "Its wording is not typical of unwanted mail.",
  side: "for",
};

/** The reasons against come first, and within each side the strongest. */
export function reasonsOf(stored: EngineVerdict, adjustments: Adjustment[]): Reason[] {
  const { found } = findingsOf(stored);
  const { signals, threatLevel } = adjustVerdict(stored, adjustments);
  const isAgainst = (id: string): boolean => {
    const known = adjustments.find((one) => one.id === id);
    if (known) return !known.allows && (known.shift > 0 || known.floor !== undefined);
    return !id.startsWith("trust.");
  };
  // A verdict leaves out what it did not count, such as a contact's wording. The reader still wants to know of it.
  const unstated = found
    .filter(({ id }) => !signals.some((one) => one.id === id))
    .map(({ id, evidence, weight }) => ({ id, evidence: evidence || (weight >= WORTH_MENTIONING && FAINT[id]) || "" }))
    .filter(({ id, evidence }) => evidence !== "" && !(threatLevel && hasTag(id, "impression")));
  const reasons = [...signals, ...unstated].map(
    ({ id, evidence }): Reason => ({ id, evidence, side: isAgainst(id) ? "against" : "for" }),
  );
  // Most missed phishing has no other excuse, and the engine counts it without stating it.
  if (stored.weights && !stored.threatLevel && !found.some(({ id }) => id in FAINT)) reasons.push(ORDINARY_WORDING);
  return reasons.toSorted((a, b) => Number(a.side === "for") - Number(b.side === "for"));
}
