import { domainToUnicode } from "node:url";
import { plainWords, skeletonOf } from "../text/letters";
import { BRANDS, type Brand, likelyBrandOf, ROLE_WORDS } from "./brands";
import { isFreeMail } from "./free-mail";
import { isOfficialDomain, sharedHostKind } from "./shared-hosts";
import { type Domain, parseDomain } from "./site";

/** `confusable` looks the same in print, as `paypa1` does. `typo` is one slip of the keyboard away. */
export type Resemblance = "confusable" | "typo";

/** Shorter names are one slip away from too many honest ones. */
const SHORTEST_FOR_TYPO = 7;
const SHORTEST_FOR_CONFUSABLE = 4;
const SHORTEST_TARGET = 6;

export const shapeOf = (label: string): string =>
  skeletonOf(label.startsWith("xn--") ? plainWords(domainToUnicode(label)).replaceAll(" ", "-") : label);

/** One letter added, dropped, changed, or swapped with its neighbour. */
export function isOneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1 || a === b) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  if (a.length !== b.length)
    return a.length > b.length ? a.slice(at + 1) === b.slice(at) : a.slice(at) === b.slice(at + 1);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  return a.slice(at + (isSwap ? 2 : 1)) === b.slice(at + (isSwap ? 2 : 1));
}

/** How one registrable domain imitates another. The same name under another ending is no imitation. */
export function resemblance(site: string, original: string): Resemblance | null {
  if (site === original) return null;
  const label = parseDomain(site).label;
  const originalLabel = parseDomain(original).label;
  if (label === originalLabel || originalLabel.length < SHORTEST_FOR_CONFUSABLE) return null;
  if (shapeOf(label) === shapeOf(originalLabel)) return "confusable";
  return originalLabel.length >= SHORTEST_FOR_TYPO && isOneSlipApart(label, originalLabel) ? "typo" : null;
}

export interface Imitation {
  brand: Brand;
  /** `embedded`: the brand's name is dressed up with other words, or put in front of someone else's domain. */
  how: Resemblance | "embedded";
}

const TARGETS = BRANDS.flatMap((brand) =>
  brand.spellings
    .map(({ plain, isCommonWord }) => ({ brand, isCommonWord, label: plain.replaceAll(" ", "") }))
    .filter(({ label }) => /^[a-z0-9]{3,}$/.test(label)),
);
const BY_SHAPE = new Map(TARGETS.map((target) => [skeletonOf(target.label), target]));
const TYPO_TARGETS = TARGETS.filter(({ label, isCommonWord }) => label.length >= SHORTEST_TARGET && !isCommonWord);
/** Nobody slips on the first letter. */
const TYPO_TARGETS_BY_INITIAL = Map.groupBy(TYPO_TARGETS, ({ label }) => label[0]);
const TYPO_TARGETS_BY_OPENING = Map.groupBy(TYPO_TARGETS, ({ label }) => label.slice(0, SHORTEST_TARGET));

function isTypoOf(piece: string, label: string): boolean {
  if (!isOneSlipApart(piece, label)) return false;
  const undoubled = (word: string): string => word.replace(/(.)\1+/g, "$1");
  // Changing one letter often gives another honest word: "finance" and "binance", "paypay" and "paypal".
  return undoubled(piece) === undoubled(label) || (label.length >= SHORTEST_FOR_TYPO && piece !== `${label}s`);
}

/** The brand whose name is the whole label, but for a role word. */
function brandJoinedIn(whole: string): Brand | undefined {
  for (let at = 0; at + SHORTEST_TARGET <= whole.length; at++) {
    const target = TYPO_TARGETS_BY_OPENING.get(whole.slice(at, at + SHORTEST_TARGET))?.find(
      ({ label }) => whole === label || (whole.includes(label) && ROLE_WORDS.has(whole.replace(label, ""))),
    );
    if (target) return target.brand;
  }
  return undefined;
}

/** The brand that a domain imitates without belonging to it. */
export function imitationOf(domain: Domain): Imitation | null {
  if (domain.isIp || likelyBrandOf(domain) || isFreeMail(domain.site) || isOfficialDomain(domain)) return null;
  const kind = sharedHostKind(domain.host);
  if (kind !== null && kind !== "hosting") return null;
  const pieces = domain.label.startsWith("xn--") ? [domain.label] : domain.label.split("-");
  const isDressedUp = pieces.some((piece) => ROLE_WORDS.has(piece) || /^\d+$/.test(piece));

  for (const piece of pieces) {
    const target = BY_SHAPE.get(shapeOf(piece));
    if (target && piece !== target.label && target.label.length >= 5) return { brand: target.brand, how: "confusable" };
    if (target?.label === piece && (isDressedUp || (pieces.length > 1 && !target.isCommonWord))) {
      return { brand: target.brand, how: "embedded" };
    }
    const mistyped = target
      ? undefined
      : TYPO_TARGETS_BY_INITIAL.get(piece[0])?.find(({ label }) => isTypoOf(piece, label));
    if (mistyped) return { brand: mistyped.brand, how: "typo" };
  }
  const joined = brandJoinedIn(domain.label);
  if (joined) return { brand: joined, how: "embedded" };
  const prefix = `${domain.subdomain}.${domain.label}`.match(/([a-z0-9]+)[.-](?:com|net|co)[.-]/)?.[1];
  const prefixed = prefix === undefined ? undefined : BY_SHAPE.get(skeletonOf(prefix));
  return prefixed ? { brand: prefixed.brand, how: "embedded" } : null;
}
