// The words with which people narrow a question down.
import { THREAT_LEVELS, type ThreatLevel, ThreatType } from "../../../contracts/verdict";
import { anyOf, FILLER } from "../words";
import { PERIOD_WORDS } from "./period";
import type { Query } from "./query";
import type { Sentence } from "./sentence";

const GRADE = "(?: (?:risk|level|severity|priority))?";
const LEVELS: Record<ThreatLevel, string> = {
  low: `(?:low|minor)${GRADE}`,
  medium: `(?:medium|moderate)${GRADE}`,
  high: `high${GRADE}`,
  critical: `criticals?${GRADE}`,
};
const TYPES: Record<ThreatType, string> = {
  suspicious_attachment: "(?:suspicious|dangerous|bad|risky|dodgy|malicious|infected) (?:attachments|files)",
  malware: "(?:malware|virus(?:es)?|trojans?|ransomware|infected)",
  phishing: "phish(?:ing|es|y)?",
  spam: "(?:spams?|spammy|junk)",
  dark_web_exposure: "(?:data )?breach(?:es)?",
};
/** Lay words that cover every type, so that "junk and scams" is all threats. */
const ANY_TYPE =
  "(?:scams?|frauds?|threats?|attacks?|(?:dodgy|bad|nasty|suspicious|dangerous|fake) (?:stuff|emails?|messages?))";
const JOINED = "(?: emails?| messages?)? (?:and|or|plus)(?: any| other)* ";
const SOME_TYPE = `(?:${Object.values(TYPES).join("|")})`;
const EVERY_TYPE = anyOf(`${SOME_TYPE}${JOINED}${ANY_TYPE}, ${ANY_TYPE}${JOINED}${SOME_TYPE}`);
const SERIOUS = "(?:(?:really|very) (?:bad|dangerous)|serious|severe|urgent|major)";
/** Words beside a period that do not change it, as in "back in November". */
const AROUND_PERIOD = anyOf(`(?:way )?back(?= (?:(?:in|on|at|during|over) )?(?:the month of )?·), earlier(?= ·),
  (?:the )?(?:month|whole|course) of(?= ·), (?:some|any) ?time, at (?:some|any) point, throughout, by any chance`);
const EXCEPT =
  "(?:not|non|arent|isnt|except(?: for)?|excluding|other than|apart from|besides|without|ignoring|not counting)";

const STATUSES: Record<NonNullable<Query["status"]>, RegExp> = {
  open: anyOf(`(?:not|havent|hasnt|arent|didnt)(?: i| been| yet)* (?:quarantined?|dealt with|deal with|handled|resolved|reviewed),
    (?<!to |i |we |should |can )open, unresolved, unhandled, outstanding, remaining, active, pending, left(?! the),
    to (?:deal with|review|sort out), needs? (?:sorting|dealing with|looking at|attention), still (?:sitting )?in (?:my|the) inbox, waiting`),
  quarantined: anyOf(`quarantined, (?:in|into|to) (?:the |my )?quarantine(?: folder)?, (?:my|the) quarantine,
    held(?: back)?`),
  deleted: anyOf("deleted, trashed, binned, in (?:the )?trash"),
  safe: anyOf("marked (?:as )?safe, falsepositive"),
  gone: anyOf("left the mailbox"),
};

const SORTS: Record<NonNullable<Query["sort"]>, RegExp> = {
  severity: anyOf(`worst, most (?:dangerous|serious|severe|urgent|important|critical|risky|worrying),
    biggest, scariest, riskiest, highest(?: risk)?, top`),
  least_certain: anyOf("least (?:certain|sure|confident), lowest confidence"),
  most_certain: anyOf("most (?:certain|sure|confident)"),
  oldest: anyOf("oldest, earliest, first"),
  newest: anyOf("newest, latest, most recent, recent, last, new"),
};

const NOT_A_NAME = `(?:${[...FILLER].join("|")}|·|how|many|much|is|every|each|whole|entire|main|both|other|safe|protected|check|scan|one|per|connected)`;
const MAILBOX =
  anyOf(`(?:in|on|for|to|at|of|is|about|hit|reached) (?:my |the |our )?(?!${NOT_A_NAME} )([^ ]+) (?:email )?(?:mailbox|inbox|account|address),
    (?:did|has|does) (?:my |the |our )?(?!${NOT_A_NAME} )([^ ]+) (?:get|got|gotten|received?|had),
    (?:is|in|on|for|to|has) my (gmail|outlook|hotmail|yahoo|icloud),
    (?:my )?((?:mum|dad|mother|father|wife|husband|grandma|grandpa|gran|nan|parent)s) (?:email|mailbox|inbox|account)`);

function alternatives<Value extends string>(
  sentence: Sentence,
  words: Record<Value, string>,
  all: readonly Value[],
): Value[] {
  const having = (before: string): Value[] =>
    (Object.keys(words) as Value[]).filter((value) => sentence.took(anyOf(before + words[value])));
  const excepted = having(`${EXCEPT} (?:the )?`);
  const named = having("");
  return excepted.length > 0 && named.length === 0 ? all.filter((value) => !excepted.includes(value)) : named;
}

function levelsIn(sentence: Sentence): ThreatLevel[] {
  for (const [index, level] of THREAT_LEVELS.entries()) {
    const words = LEVELS[level];
    if (sentence.took(anyOf(`${words} (?:or|and) (?:above|up|worse|higher), at least ${words}`)))
      return THREAT_LEVELS.slice(index);
    if (sentence.took(anyOf(`(?:above|worse than|higher than) ${words}`))) return THREAT_LEVELS.slice(index + 1);
  }
  const named = alternatives(sentence, LEVELS, THREAT_LEVELS);
  const isJoined = sentence.has(anyOf(`· (?:and|or) ${SERIOUS}, ${SERIOUS} (?:and|or) ·`));
  return sentence.took(anyOf(SERIOUS)) && (named.length === 0 || isJoined)
    ? [...new Set([...named, "high", "critical"] as const)]
    : named;
}

/** `isMailbox` knows the names of the user's mailboxes. */
export function mailboxIn(sentence: Sentence, isMailbox: (word: string) => boolean): string | null {
  const [named] = sentence.take(MAILBOX);
  if (named) return named.slice(1).find(Boolean) ?? null;
  const word = sentence
    .left()
    .find(
      (one) =>
        isMailbox(one) &&
        new RegExp(`\\b(in|on|for|to|at|is|has|was|what about|and) (my |the )?${RegExp.escape(one)}`).test(
          sentence.text,
        ),
    );
  if (word) sentence.take(anyOf(RegExp.escape(word)));
  return word ?? null;
}

export function periodsIn(sentence: Sentence): string[] {
  const periods = sentence.take(PERIOD_WORDS).map(([words]) => words);
  if (periods.length > 0) sentence.take(AROUND_PERIOD);
  return periods;
}

export function threatConditionsIn(sentence: Sentence): Pick<Query, "levels" | "types" | "status" | "sort"> {
  const [sort = null] = sentence.takeEach(SORTS);
  const [status = null, second] = sentence.takeEach(STATUSES);
  const isEveryType = sentence.has(EVERY_TYPE);
  const named = alternatives(sentence, TYPES, ThreatType.options).filter(() => !isEveryType);
  // The worst attachments are listed as malware.
  const types = named.includes("suspicious_attachment") ? [...new Set(["malware" as const, ...named])] : named;
  // Open and quarantined together is the list's own default.
  return { sort, status: second === "quarantined" ? null : status, types, levels: levelsIn(sentence) };
}
