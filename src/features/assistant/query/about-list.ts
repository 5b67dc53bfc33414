// Reads a question that counts, lists or ranks.
import { anyOf, CLAUSE_END, FILLER } from "../words";
import { mailboxIn, periodsIn, threatConditionsIn } from "./conditions";
import { type Draft, draftOf, type Surroundings } from "./draft";
import { FACTS } from "./facts";
import { GAP, GENERAL, MANY } from "./forms";
import { hasConditions, type Query, queryFor } from "./query";
import { Sentence } from "./sentence";

const THREATS = anyOf(`threats?, scams?, scammy, scammers?, frauds?, fraudulent, attacks?, attempts?, dangers?,
    dangerous, suspicious, malicious, bad, dodgy, fishy, sketchy, nasty, harmful, unsafe, risky, risks?, fake,
    rubbish, crap, nonsense, flagged, flag, caught, catch, detected, detections?, detect, blocked, stopped, problems?, issues?, findings,
    warnings, alerts, worrying, weird, (?:you|it|scan|inboxmoat) (?:find|found),
    (?<=did (?:you|it|inboxmoat) )(?:block|stop|spot), was found, summary, summari[sz]e, overview, breakdown, recap,
    rundown, stats, statistics, results, what is new, what happened, anything new, did i miss`);
const MAIL =
  anyOf(`(?<=^what (?:has|have|did) .*)sen[dt](?= me| us), (?<=^what (?:has )?)(?:came|come|arrived)(?! of), emails?, messages?, emailed, written, wrote, write, heard, find, search(?: for)?,
  look for, scanned, scan(?=$| ;| in| so| ·), checked, (?<=you |it )check, analy[sz]ed, processed,
  (?:anything|something)(?= from| about)`);
/** Words that add nothing to a count or a list. */
const LISTING = anyOf(`how (?:many|much)(?: times)?, number, count, total, amount, list, show, display, view,
    pull, bring, ones?, every\\w*, received?, receiving, arrived?, came, come, coming, landed, sent, send, sending,
    found, find, inbox(?:es)?, mailbox(?:es)?, accounts?, items?, only, altogether, overall, across, during, within,
    sitting, types?, kinds?, level, severity, lot, lots, loads, keep, (?:pretending|claiming|pretends?|claims?) to (?:be|come),
    posing, impersonating, supposedly, mention\\w*, regarding, related, containing, contains?, called, named,
    subject, sender, word, saying, involving, trying(?: to)?, tried(?: to)?, anybody, (?:most )?common, compared?,
    versus, than, more, current, marked, rated, classed, quick, through, folder, sorted, been, picked, turned,
    instead, address(?:es)?, domains?, nothing, hope, hopefully, mostly, mainly, usually, other(?= ·), time, much, in touch, slip\\w*, sneak\\w*, spotted, hit, land, pick, far, roughly, piled, lurking, new(?= ·), should know, a look, present`);
const CONTINUING = anyOf(`^(?:and|but|ok and|now|only|just|also|what about|how about|same for),
  of (?:those|them|these), (?:those|them|these|they), ^(?:which|what) (?:ones|are they), instead`);
const TOP_SENDERS =
  anyOf(`who (?:is |are |has been |keeps )?(?:send\\w*|sent|attack\\w*|target\\w*|spamm\\w*|scamm\\w*|emailing|trying to \\w+)(?= me| us| the most| most| all),
    (?:anybody|anyone|someone) (?:sending|sent)(?=.* (?:more|most)),
    (?:which|what|(?<!a )top(?: \\d+)?|worst|biggest|most common|most frequent)(?: spam| phishing)? (?:senders?|domains?|spammers?|offenders?|address(?:es)?),
    where${GAP} (?:most|all)(?=.* from)`);
const TOP_TARGETS = anyOf(`compare (?:my|the|our)(?: two| three)? (?:mailboxes|accounts|inboxes),
  (?:which|what)(?: one)?(?: of (?:my|our|the))?(?: two| three| four| \\d+)? (?:email )?(?:mailbox(?:es)?|accounts?|inbox(?:es)?|person|user)(?=.* (?:most|more|worst)),
    who (?:gets|got|receives|is targeted)(?=.* most), most targeted, (?:per|by|each) (?:mailbox|account)`);

const BULK = {
  delete: FACTS.delete,
  restore: FACTS.restore,
  quarantine: FACTS.quarantine,
  safe: anyOf("mark, as safe"),
};
const NUMBERS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const LIMIT = anyOf(`(?<=(?:top|last|latest|first|newest|the) )(?:\\d\\d?|${NUMBERS.join("|")})`);
/** How a clause of the story around a question begins. A bare "from Acme" after a comma is a condition. */
const ASIDE =
  /^(i|my|we|our|she|he|they|it|sorry|hi|hello|good|thanks?|been|back|got back|just (got|came|back|checking|wondering)|havent) /;
const MOST_FRAGMENT_WORDS = 5;

export const LIST_PATTERNS = [THREATS, MAIL, LISTING, TOP_SENDERS];

/** Takes off "we were away last week". A clause that speaks of threats or mail may hold a condition, and stays. */
function storyIn(text: string): { story: string; question: string } {
  const clauses = text.split(` ${CLAUSE_END} `);
  const isOfMail = (clause: string): boolean =>
    [THREATS, MAIL, MANY].some((words) => words.test(clause)) ||
    threatConditionsIn(new Sentence(clause)).types.length > 0;
  const isStory = (clause: string): boolean => ASIDE.test(clause) && !isOfMail(clause) && clauses.some(isOfMail);
  return {
    story: clauses.filter(isStory).join(` ${CLAUSE_END} `),
    question: clauses.filter((clause) => !isStory(clause)).join(` ${CLAUSE_END} `),
  };
}

/** The conditions, and what is ordered for all that meet them. "Delete" is an order, or after "did I" a status. */
function selectionIn(sentence: Sentence): Pick<Query, "levels" | "types" | "status" | "sort" | "bulk" | "limit"> {
  const isOrder = !anyOf("did, have, has, how, what, which, was, were").test(sentence.text);
  const [bulk] = isOrder ? sentence.takeEach(BULK) : [];
  const amount = sentence.take(LIMIT)[0]?.[0];
  const limit = amount ? Number(amount) || NUMBERS.indexOf(amount) + 2 : undefined;
  const conditions = threatConditionsIn(sentence);
  const done = { quarantined: anyOf("quarantine"), deleted: anyOf("delete"), safe: anyOf("mark (?:as )?safe") };
  return { ...conditions, status: sentence.takeEach(done).at(-1) ?? conditions.status, bulk, limit };
}

/** "And yesterday?" changes one condition of the list before, and keeps the others. */
function continued(draft: Draft, previous: Query, text: string, keepsWish: boolean): Draft {
  const { query: own, left } = draft;
  const isNewKind =
    own.types.length + own.levels.length > 0 && !anyOf("those, them, these, only, just, they").test(text);
  const given = Object.entries(own).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
  const query: Query = {
    ...{ ...previous, bulk: undefined, ...(isNewKind && { types: [], levels: [] }) },
    ...Object.fromEntries(given),
    wants: keepsWish ? previous.wants : own.wants,
  };
  return { query, left, names: left.length <= 2 && anyOf("about, and").test(text) ? left : draft.names };
}

/** A few words that name neither threats nor mail, such as "yesterday" or "Acme parcel". */
function fragment(draft: Draft, text: string): Draft[] {
  const { query, left } = draft;
  if (left.length === 0) return hasConditions(query) ? [{ ...draft, query: { ...query, wants: "threats" } }] : [];
  if (text.split(" ").filter((word) => !FILLER.has(word)).length > MOST_FRAGMENT_WORDS) return [];
  if (MANY.test(text) || anyOf("show, from").test(text)) return [draft];
  if (anyOf("^(?:what|who|where) is the .* (?:of|in|for), ^(?:tell|sing|write|give)(?: me)? an?").test(text)) return [];
  return [
    {
      ...draft,
      isPointing: anyOf("it, this, that, they").test(text),
      query: { ...query, wants: "message", facts: ["verdict"] },
    },
  ];
}

export function listIn(text: string, { previous, isMailbox }: Surroundings): Draft[] {
  if (GENERAL.test(text)) return [];
  const { story, question } = storyIn(text);
  const sentence = new Sentence(question);
  const own = periodsIn(sentence);
  const periods = own.length > 0 ? own : periodsIn(new Sentence(story));
  const [ranking] = sentence.takeEach({ senders: TOP_SENDERS, targets: TOP_TARGETS });
  if (ranking) sentence.take(anyOf("most, targeted, attacked, hit, worst, often, others, rest"));
  const mailbox = mailboxIn(sentence, isMailbox);
  const selection = selectionIn(sentence);
  const isOfThreats =
    sentence.took(THREATS) ||
    selection.bulk !== undefined ||
    selection.sort === "severity" ||
    hasConditions(queryFor("threats", selection)) ||
    (anyOf("new").test(text) && !MAIL.test(text));
  const isOfMail = sentence.took(MAIL);
  sentence.take(LISTING);

  const query = queryFor(ranking ?? (isOfThreats ? "threats" : "mail"), { ...selection, periods, mailbox });
  const draft = draftOf(sentence, query);

  const isFragment = !isOfThreats && !isOfMail && !ranking;
  const isFollowUp = CONTINUING.test(text) || (isFragment && (hasConditions(query) || draft.names.length > 0));
  if (isFollowUp && previous && ["threats", "mail", "senders", "targets"].includes(previous.wants))
    return [continued(draft, previous, text, query.wants === "mail")];
  if (isFragment) return fragment(draft, text);
  const isMereWord = query.wants === "mail" && draft.left.length === 0 && !hasConditions(query) && !query.sort;
  return isMereWord && !MANY.test(text) ? [] : [draft];
}
