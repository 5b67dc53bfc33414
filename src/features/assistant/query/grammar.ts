// Reads a normalised question as a query on the user's data, and says which of its words that leaves unexplained.
import { anyOf, FILLER } from "../words";
import { mailboxIn, periodsIn, threatConditionsIn } from "./conditions";
import { hasConditions, type Query, queryFor } from "./query";
import { Sentence } from "./sentence";
import { ACTIONS, FACTS, GENERAL, STATES, TOP_SENDERS, TOP_TARGETS } from "./wishes";

export interface Surroundings {
  /** Whether there is a message that "it" can mean. */
  hasTopic: boolean;
  /** What the question before was read as. */
  previous: Query | undefined;
  isMailbox(word: string): boolean;
}

export interface Draft {
  query: Query;
  /** The words that were not understood. They may be a sender's or a subject's. */
  left: string[];
  /** Those of them that the grammar marks as a name, as in "from Netflix". */
  names: string[];
  /** It speaks of "it" or "this". */
  isPointing?: boolean;
}

const ONE =
  "(?:email|message|one|threat|invoice|bill|notice|scam|thing|letter|text|offer|request|newsletter|receipt|alert|warning|renewal)";
const POINTER = anyOf(
  `it, this, that, them, they, he, she, him, her, the (?:sender|links?|attachments?|file|button|${ONE}|url|subject|address|domain)`,
);
const ONE_MESSAGE = anyOf(
  `(?:the|this|that|my|an?)(?: [^ ;]+){0,4}? ${ONE}, ${ONE} (?:from|about|says|saying|said|that says)`,
);
const MANY =
  anyOf(`how (?:many|much), number of, count, any, anything, all, every\\w*, list, emails, messages, threats, scams, ones, those, these, viruses, the most(?! (?:\\w+ous|urgent|recent|severe|important|critical|risky|worrying)),
  (?:did|have) (?:i|we) (?:get|got|received?|had), (?:is|are) there, do (?:i|we) have, (?:email|message) (?:me|us)`);
const THREATS =
  anyOf(`threats?, scams?, scammy, scammers?, frauds?, fraudulent, attacks?, attempts?, dangers?, dangerous, suspicious, malicious, bad, dodgy, fishy, sketchy, nasty,
  harmful, unsafe, risky, risks?, fake, flagged, flag, caught, catch, detected, detections?, detect, blocked, stopped, problems?, issues?, findings, warnings, alerts, worrying, weird,
  (?:you|it|scan|inboxmoat) (?:find|found), (?<=did (?:you|it|inboxmoat) )(?:block|stop|spot), was found, summary, summari[sz]e, overview, breakdown, recap, rundown, stats, statistics, results, what is new, what happened, anything new, did i miss`);
const MAIL = anyOf(
  "emails?, messages?, emailed, written, wrote, write, heard, find, search(?: for)?, look for, scanned, scan(?=$| ;| in| so| ·), checked, (?<=you |it )check, analy[sz]ed, processed, (?:anything|something)(?= from| about)",
);
const LISTING =
  anyOf(`how (?:many|much)(?: times)?, number, count, total, amount, list, show, display, view, pull, bring, ones?, every\\w*, received?, receiving, arrived?, came, come, coming, landed,
  sent, send, sending, found, find, inbox(?:es)?, mailbox(?:es)?, accounts?, items?, only, altogether, overall, across, during, within, sitting, types?, kinds?, level, severity, lot, lots,
  (?:pretending|claiming|pretends?|claims?) to (?:be|come), posing, impersonating, supposedly, mention\\w*, regarding, related, containing, contains?, called, named, subject, sender, word, saying, involving,
  trying(?: to)?, tried(?: to)?, anybody, (?:most )?common, compared?, versus, than, more, current, marked, rated, classed, quick, through, folder, sorted, been, picked, turned, instead, time, should know, a look, present`);
const ABOUT_ONE =
  anyOf(`${ONE}, emails, messages, sender, senders, person, guy, people, address, domain, not, should, how, show, open, marked, mark, considered, rated, received?, arrived?, came, come, sent, says, said, saying,
  claims?, claiming, looks?, contains?, inside, safely, now, called, makes?, made, supposedly, read, before, too, ahead, away, please, no, instead, more, where, who, lead, point, inbox, weird, strange, odd, funny, always, both, keep(?! flagging), deal, simple, simply, like i am \\w+, really, computer, phone, terms, plain, english, words, dont, understand, other`);
const CONTINUING = anyOf(
  "^(?:and|but|ok and|now|only|just|also|what about|how about|same for), of (?:those|them|these), (?:those|them|these|they), ^(?:which|what) (?:ones|are they), instead",
);
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const POSITION = anyOf(
  `(?:the )?(${ORDINALS.join("|")}|last|top|[1-5](?:st|nd|rd|th)) one, the (${ORDINALS.join("|")}|[1-5](?:st|nd|rd|th))(?: threat| email| message)?(?=$| ;| [a-z]+$), (?:number|no) ([1-5])`,
);
const CHOOSING =
  "(?:most \\w+|worst|biggest|scariest|latest|last|newest|oldest|recent|first|top|critical|high|medium|low|risk|phishing|spam|malware|virus|quarantined|deleted)";
const NAMING =
  "from|by|about|mentioning|called|named|containing|regarding|search for|look for|to be|(?:posing as|impersonating)(?! my| our)|subject|block|allow|whitelist";

function draftOf(sentence: Sentence, query: Query): Draft {
  const left = [...new Set(sentence.left())];
  const { text } = sentence;
  const run = `(?:(?:${left.map(RegExp.escape).join("|")}|or|and) )*`;
  const isName = (word: string): boolean =>
    /[.@]/.test(word) ||
    new RegExp(`\\b(?:${NAMING}) (?:(?:the|my|an?|our) )?${run}${RegExp.escape(word)}(?![^ ])`).test(text);
  return { query, left, names: left.filter(isName) };
}

function stateIn(text: string, { isMailbox }: Surroundings): Draft[] {
  return STATES.flatMap(({ wants, words, also, despiteGeneral }) => {
    if (!words.test(text) || (GENERAL.test(text) && !despiteGeneral)) return [];
    const sentence = new Sentence(text);
    const periods = wants === "log" || wants === "report" ? periodsIn(sentence) : [];
    const mailbox = ["coverage", "safety", "policy", "log"].includes(wants) ? mailboxIn(sentence, isMailbox) : null;
    // The mailbox may have stood amid the words that were looked for.
    if (!sentence.took(words))
      sentence.take(anyOf(text.match(words)?.[0].split(" ").map(RegExp.escape).join(", ") ?? ""));
    if (also) sentence.take(also);
    sentence.dropAsides();
    const verbs = text.replace(/\b(delet|quarantin|restor)ed\b/g, "$1e").replace(/\breported\b/, "report");
    const facts =
      wants === "log" && !/\bundo\b/.test(text) ? ACTIONS.filter((action) => anyOf(action).test(verbs)) : [];
    return draftOf(sentence, queryFor(wants, { periods, mailbox, facts }));
  });
}

function positionIn(sentence: Sentence): number | null {
  const word = sentence.take(POSITION)[0]?.slice(1).find(Boolean);
  if (!word) return null;
  return word === "last" ? -1 : Number.parseInt(word, 10) || Math.max(1, ORDINALS.indexOf(word) + 1);
}

function messageIn(text: string, { hasTopic, previous }: Surroundings): Draft[] {
  const sentence = new Sentence(text);
  sentence.take(anyOf("(?:dont|do not|never)(?: want to)? (?:delete|quarantine|block|report|restore)"));
  const position = previous ? positionIn(sentence) : null;
  const periods = periodsIn(sentence);
  const isPointing = sentence.has(POINTER) || sentence.has(anyOf("those, these"));
  // "The worst one" and "the latest threat" choose a message, where the same words could otherwise judge one.
  const choice = new Sentence(
    sentence
      .take(
        anyOf(`(?<=the |my |that )${CHOOSING}(?: ${CHOOSING})*(?= ${ONE}(?![^ ])|$),
    (?<=the |my )(?:latest|last|newest|oldest|most recent) (?:phishing|phish|spam|malware|virus), (?<=the )(?:malware|virus), ^(?:latest|last|newest|oldest|worst|most \\w+)(?= ${ONE}$)`),
      )
      .join(" "),
  );
  const conditions = threatConditionsIn(choice);
  const facts = sentence.takeEach(FACTS);
  const isSingle = ONE_MESSAGE.test(text) || position !== null || conditions.sort !== null;
  const isOfList =
    previous !== undefined &&
    anyOf("(?:why|who|when|where|are|were|do)(?: \\w+){0,2} (?:those|these|they)").test(text) &&
    !anyOf("all, how many").test(text);
  const isDefinite =
    facts.length > 0 &&
    (facts.includes("advice") ||
      anyOf(
        `(?:is|was|about|open|pay|trust) (?:the|that|this)(?: [^ ;]+){0,3} ${ONE}, ; (?:are they|is it|is that)`,
      ).test(text)) &&
    !anyOf("how many, how much").test(text);
  if (
    MANY.test(text) &&
    !isOfList &&
    !isDefinite &&
    !facts.includes("copies") &&
    !facts.includes("block") &&
    !facts.includes("allow")
  ) {
    const isOfTopic =
      facts.length > 0 &&
      (isPointing || hasTopic) &&
      !anyOf("threats, scams, emails, messages, ones, all, those, these").test(text);
    if (
      !isOfTopic ||
      (facts.every((fact) => fact === "verdict") &&
        !anyOf("it, this").test(sentence.text.replace(/this (week|month|year|morning)/, "")))
    )
      return [];
  }
  const isRepeat = previous?.wants === "message" && anyOf("^(?:and|what about|how about|same for)").test(text);
  if (facts.length === 0 && !isSingle && !isRepeat) return [];
  sentence.take(ABOUT_ONE);
  sentence.take(anyOf("phishing, spam, malware, virus, critical, high, medium, low, risk, quarantined?, deleted"));
  const carried = facts.length === 0 && isRepeat ? previous.facts : [];
  const asked = [...facts, ...carried.filter((fact) => !ACTIONS.includes(fact))];
  const draft = draftOf(
    sentence,
    queryFor("message", {
      ...conditions,
      position,
      periods,
      isAnyMail:
        conditions.sort === "newest" &&
        anyOf("email, message").test(text) &&
        !/flag|scam|threat|suspic|bad|danger/.test(text),
      facts: asked.length > 0 ? asked : ["verdict"],
    }),
  );
  // "Which is the newest?" chooses from the list before.
  if (
    previous?.wants === "threats" &&
    conditions.sort &&
    !hasConditions(draft.query) &&
    draft.left.length === 0 &&
    !anyOf("threat, email, message, inbox").test(text)
  )
    return [{ ...draft, query: { ...previous, wants: "message", facts: draft.query.facts, sort: conditions.sort } }];
  const isBare = draft.left.length === 0 && !isSingle && !isPointing;
  if (
    isBare &&
    (!hasTopic || periods.length > 0 || (anyOf("phishing, spam, malware").test(text) && !/^why/.test(text)))
  )
    return [];
  if (GENERAL.test(text)) {
    const isOnIt = (isPointing && hasTopic) || (draft.left.length > 0 && /\b(the|that|this) /.test(text) && isSingle);
    const isDoable = anyOf(
      "how (?:do|can|should) (?:i|you), can (?:i|we), do i (?:need|have) to, does (?:it|this) (?:have|contain|come), what does (?:this|that|it) mean",
    ).test(text);
    if (!isOnIt || !isDoable || facts.length === 0) return [];
  }
  return [{ ...draft, isPointing }];
}

function listIn(text: string, { previous, isMailbox }: Surroundings): Draft[] {
  if (GENERAL.test(text)) return [];
  const sentence = new Sentence(text);
  const periods = periodsIn(sentence);
  const ranking = sentence.took(TOP_SENDERS) ? "senders" : sentence.took(TOP_TARGETS) ? "targets" : undefined;
  if (ranking) sentence.take(anyOf("most, targeted, attacked, hit, worst, often"));
  const mailbox = mailboxIn(sentence, isMailbox);
  const isOrder = !anyOf("did, have, has, how, what, which, was, were").test(text);
  const [bulk] = isOrder
    ? sentence.takeEach({
        delete: FACTS.delete,
        restore: FACTS.restore,
        quarantine: FACTS.quarantine,
        safe: anyOf("mark, as safe"),
      })
    : [];
  const limit = Number(sentence.take(anyOf("(?<=(?:top|last|latest|first|newest|the) )\\d\\d?"))[0]?.[0]) || undefined;
  const conditions = threatConditionsIn(sentence);
  if (sentence.took(anyOf("quarantine"))) conditions.status = "quarantined";
  if (!isOrder && sentence.took(anyOf("delete"))) conditions.status = "deleted";
  if (!isOrder && sentence.took(anyOf("mark (?:as )?safe"))) conditions.status = "safe";
  const isOfThreats =
    sentence.took(THREATS) ||
    bulk !== undefined ||
    hasConditions(queryFor("threats", conditions)) ||
    conditions.sort === "severity" ||
    (anyOf("new").test(text) && !MAIL.test(text));
  const isOfMail = sentence.took(MAIL);
  sentence.take(LISTING);
  // A bare "from Acme" after a comma is a condition, and no story.
  if (isOfThreats || isOfMail) sentence.dropAsides(/^(i|my|we|she|he|sorry|hi|hello|good|thanks?) /);
  const own = queryFor(ranking ?? (isOfThreats ? "threats" : "mail"), { ...conditions, periods, mailbox, bulk, limit });
  const draft = draftOf(sentence, own);
  const isNarrowing = anyOf("those, them, these, only, just, they").test(text);
  const isFragment = !isOfThreats && !isOfMail && !ranking;
  const isList = previous && ["threats", "mail", "senders", "targets"].includes(previous.wants);
  if (isList && (CONTINUING.test(text) || (isFragment && (hasConditions(own) || draft.names.length > 0)))) {
    const isNewKind = !isNarrowing && own.types.length + own.levels.length > 0;
    const given = Object.entries(own).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value));
    const query: Query = {
      ...{ ...previous, bulk: undefined, ...(isNewKind && { types: [], levels: [] }) },
      ...Object.fromEntries(given),
      wants: isOfThreats || ranking ? own.wants : previous.wants,
    };
    return [
      { ...draft, query, names: draft.left.length <= 2 && /\b(about|and)\b/.test(text) ? draft.left : draft.names },
    ];
  }
  if (!isFragment)
    return draft.left.length === 0 && own.wants === "mail" && !hasConditions(own) && !MANY.test(text) && !own.sort
      ? []
      : [draft];
  if (hasConditions(own) && draft.left.length === 0) return [{ ...draft, query: { ...own, wants: "threats" } }];
  const isShort = text.split(" ").filter((word) => !FILLER.has(word)).length <= 5;
  // A few words with no wish to count or list are those of a message.
  const isCounting = MANY.test(text) || anyOf("show, from").test(text);
  return draft.left.length > 0 && isShort
    ? [isCounting ? draft : { ...draft, query: { ...own, wants: "message", facts: ["verdict"] } }]
    : [];
}

/** Every way to read the question, the likeliest first. None, if it is not about the user's data. */
export function draftsOf(text: string, surroundings: Surroundings): Draft[] {
  const [states, messages] = [stateIn(text, surroundings), messageIn(text, surroundings)];
  // With a message at hand, "what should I do?" is about that message.
  const isOnTopic =
    surroundings.hasTopic &&
    !anyOf("first, next, my, i (?:safe|ok), undo, else").test(text) &&
    (messages[0]?.isPointing || messages[0]?.query.facts.some((fact) => fact !== "verdict"));
  return [...(isOnTopic ? [...messages, ...states] : [...states, ...messages]), ...listIn(text, surroundings)];
}

/** The words that the grammar knows, for correcting slips. */
export const GRAMMAR_WORDS = [
  THREATS,
  MANY,
  ONE_MESSAGE,
  MAIL,
  LISTING,
  ABOUT_ONE,
  POSITION,
  GENERAL,
  TOP_SENDERS,
  ...Object.values(FACTS),
  ...STATES.flatMap(({ words, also }) => (also ? [words, also] : [words])),
].flatMap(({ source }) => source.match(/(?<![\\a-z])[a-z]{3,}(?![a-z]|\\w)/g) ?? []);
