import { domainToUnicode } from "node:url";
import { ROLE_WORDS } from "../domains/brands";
import { plainWords, skeletonOf } from "../text/letters";

/** What a mailbox has seen of one address, or of one organisation's domain. */
export interface History {
  /** Messages that the user sent to it. */
  sent: number;
  /** Clean messages from it that passed authentication. */
  authenticated: number;
  /** Clean messages from it that did not, though they came directly. */
  unverified: number;
  /** Authenticated messages from it that were judged unwanted. */
  flagged: number;
  /** How long it has been sending authenticated, clean mail. */
  days: number;
}

/** The questions that are put to a mailbox's history. */
export interface CorrespondentLookup {
  of(identity: string): History | undefined;
  /** The addresses that have gone by this `personKey`. */
  named(key: string): string[];
  /** The domains that share either of these `likenessKeys`. */
  alike(keys: [string, string]): string[];
  /** Whether the mailbox sent a message with this Message-ID. */
  hasSent(messageId: string): boolean;
}

const REGULAR_MESSAGES = 3;
/** A burst of harmless openers must not make a regular. */
const REGULAR_DAYS = 7;
const CLEAN_PER_FLAGGED = 5;

export const isRegular = ({ authenticated, flagged, days }: History): boolean =>
  authenticated >= Math.max(REGULAR_MESSAGES, flagged * CLEAN_PER_FLAGGED) && days >= REGULAR_DAYS;

/** Writing to a sender whose mail is flagged, to complain say, does not make them a contact. */
export const isWrittenTo = ({ sent, authenticated, flagged }: History): boolean => sent > 0 && flagged <= authenticated;

export const isKnown = (history: History | undefined): history is History =>
  history !== undefined && (isWrittenTo(history) || isRegular(history));

const LONGEST_NAME = 80;
export const TITLE = /^(?:dr|mr|mrs|ms|prof)$/;
/** What follows a name and is no part of it: "(CEO)", " - Acme". */
export const NAME_SUFFIX = /\(.*\)|\s[-–|].*/;

/**
 * The same for "Keller, Maria", "Maria Keller (CEO)" and "Мaria Keller" with a Cyrillic letter. Null for what is not
 * a full name: many people are called Maria, and many departments Customer Service.
 */
export function personKey(name: string): string | null {
  if (name.length > LONGEST_NAME || name.includes("@")) return null;
  const words = plainWords(name.replace(NAME_SUFFIX, ""))
    .split(" ")
    .filter((word) => word.length > 1 && !TITLE.test(word));
  const isFullName = words.length >= 2 && words.length <= 4 && !words.some((word) => ROLE_WORDS.has(word));
  return isFullName ? words.sort().join(" ") : null;
}

/** One slip in a domain's name leaves its first three letters or its last three alone, so near-copies share a key. */
export function likenessKeys(site: string): [head: string, tail: string] {
  const label = site.split(".", 1)[0] ?? "";
  const shape = skeletonOf(/^xn--|[^ -~]/.test(label) ? plainWords(domainToUnicode(label)) : label);
  return [shape.slice(0, 3), shape.slice(-3)];
}
