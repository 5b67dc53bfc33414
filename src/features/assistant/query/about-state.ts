// Reads a question about how things stand, or about another screen's records.
import { anyOf } from "../words";
import { mailboxIn, periodsIn } from "./conditions";
import { type Draft, draftOf, type Surroundings } from "./draft";
import { APP, GAP, GENERAL, MAILBOXES } from "./forms";
import { ACTIONS, type Query, queryFor } from "./query";
import { Sentence } from "./sentence";

/** Questions about the state of things. Each may have only the words of `also` beside it. */
const STATES: { wants: Query["wants"]; words: RegExp; also?: RegExp; despiteGeneral?: true }[] = [
  {
    wants: "score",
    words: anyOf("(?<!spam |confidence |risk |good )(?:score|rating|grade), number on (?:my|the) dashboard"),
    also: anyOf(`how, why, security, safety, current, low, lower\\w*, high, higher, bad, good, better,
      improve\\w*, raise, increase, boost, fix, drop\\w*, down, drag\\w*, hurt\\w*, only, not, \\d+, went, fell, make,
      bring\\w*, should, overall, today, isnt, pull\\w*, keep\\w*, perfect, terrible, way, come, reach`),
    despiteGeneral: true,
  },
  {
    wants: "twofactor",
    words:
      anyOf(`(?:do i have|have i(?: got)?|did i|am i using|(?:^|; |if |whether )is)(?: my| the| already| ever| enabled?| set up| turn(?:ed)? on| switch(?:ed)? on)* twofactor,
      (?:if|whether) (?:i have |my )?twofactor, twofactor status`),
    also: anyOf(
      "turned, switched, enabled, active, activated, set, off, not, account, signin, login, authentication, auth, verification, check, remember, cant",
    ),
    despiteGeneral: true,
  },
  {
    wants: "first",
    words: anyOf(`(?:do|fix|handle|tackle|deal with|look at|focus on|check|sort out) (?:first|next),
        priorit\\w+, most (?:important|urgent) thing(?: for me)? to do, anything (?:urgent|pressing)(?= for me|$), to ?do list, (?:needs?|requires?) (?:my )?(?:attention|action|doing|fixing),
        where (?:do|should) i (?:even )?(?:start|begin), where to (?:start|begin),
        (?:what|anything|something) (?:(?:should|do|must) )?i (?:(?:should|need to|have to) )?(?:do|fix|deal with|look at|focus on|delete|quarantine)(?= now| today| right|$),
        do i (?:need|have) to do anything, (?:anything|what) (?:i should|should i) be doing, what (?:now|next)$`),
    also: anyOf("should, one, threats?, emails?, warnings, today, most, top, urgent\\w*, first, alerts"),
    despiteGeneral: true,
  },
  {
    wants: "requests",
    words: anyOf(`release requests?,
      (?:asked|asking|requested|waiting|wants?|request)${GAP} (?:released?|approval|approve), to approve,
      pending (?:requests|approvals|releases)`),
    also: anyOf(`how many, requests?, pending, waiting, open, new, list, show, who, emails?, messages?,
      quarantined?, held, back, mum, dad, parents, anybody`),
  },
  {
    wants: "questions",
    words: anyOf(`owners questions,
        (?:has|have|did)${GAP} (?:asked|ask|forwarded|forward|dragged|used?)(?= about|$| anything| the| to| any),
        what${GAP} asked, (?:anything|questions?) (?:in|to) the (?:check folder|help address)`),
    also: anyOf(`how many, check folder, help address, owners?, parents, mum, dad, staff, people, emails?,
      questions, show, list, anybody, users, recently, lately`),
  },
  {
    wants: "identities",
    words: anyOf(
      `(?:which|what|list|show|my|any|many)(?: the| my)? (?:protected identities|(?:identities|names|domains) are protected)`,
    ),
    also: anyOf("how, set, configured, list, show"),
  },
  {
    wants: "rules",
    words: anyOf(`(?:which|what|list|show|my|any|many)(?: me)?(?: the| my| all)?(?: block| allow| serverwide)? rules,
        (?:blocked|allowed|whitelisted) (?:senders|domains|addresses),
        (?:who|(?:which|what|any|many) (?:senders?|domains?|addresses))${GAP} (?:blocked|allowed|whitelisted|blacklisted),
        (?:my|on the) (?:block|allow|white|black)list, (?:have|did) i (?:already )?(?:block|allow|whitelist)(?:ed)?,
        ^is(?= [^ ]+ (?:blocked|allowed|whitelisted)$)`),
    also: anyOf(`how, many, list, show, who, set, active, blocked, allowed, whitelisted, place, anybody,
      senders?`),
  },
  {
    wants: "policy",
    words:
      anyOf(`(?:is|are|has|have|which)${GAP} (?:auto\\w* quarantin\\w+|warnings|digests?|check folder)${GAP} (?:on|off|enabled|active|disabled|paused|set|working)(?: up)?,
        my (?:quarantine )?policy, my quarantine level, (?:is|are)${GAP} (?:being )?(?:quarantined|moved) automatically`),
    also: anyOf(`mailbox, being, turned, switched, level, off, ${MAILBOXES}, current, set, show`),
    despiteGeneral: true,
  },
  {
    wants: "report",
    words: anyOf(`(?:monthly )?report(?= for| of| say)|(?<=(?:month|ber|ary|march|april|may|june|july|august)s? )report,
      how (?:did|was)(?= (?:last|this) month), outages?, downtime`),
    also: anyOf("show, monthly, how many, security"),
  },
  {
    wants: "log",
    words:
      anyOf(`what${GAP} (?:did|have|has) (?:i|we|${APP}) (?:just |already )?(?:do|done|moved?|deleted?|quarantined?|restored?|released?|report(?:ed)?),
        (?:did|have|has) ${APP} (?:moved?|deleted?|done|do|touch(?:ed)?) (?:any\\w*),
        (?:recent|last|latest|what|any) actions?, (?:show|my|in)(?: me)?(?: the)? action log,
        (?:was|been|were|got) (?:done|moved|restored|released),
        ^(?:please )?undo(?= that| it| this| my last| the last| what|$),
        who (?:deleted|moved|quarantined|released|restored)`),
    also: anyOf(`emails?, messages?, threats?, show, taken, took, last, automatically, bulk, batch,
      delete, quarantine, action, list, how many, inbox, mailbox, while, away, since, left, exactly, inboxmoat`),
  },
  {
    wants: "breaches",
    words: anyOf("breach\\w*, leak\\w*, pwned, darkweb, exposed"),
    also: anyOf(`data, emails?, address\\w*, passwords?, how many, show, list, found, details,
      information, accounts?, part, involved, appear\\w*, check, known, anywhere`),
  },
  {
    wants: "campaigns",
    words: anyOf("campaigns?, being targeted, patterns?"),
    also: anyOf(`show, list, active, phishing, threats?, against, targeting, how many, ongoing, attacks?,
      running, scams?`),
  },
  {
    wants: "coverage",
    words:
      anyOf(`(?:un|not |fully |partly |partially )?(?:protected|covered|monitored|watched|connected|protecting|monitoring|watching|looked after|guarded),
        you last (?:look|go through)\\w*,
        coverage, gaps?, last (?:time )?(?:you |it )?(?:scan|check|sync)\\w*, (?:scan|check|sync)\\w*${GAP} last,
        (?:how many|which|what|list|show)(?: me)?(?: my| all)?(?: email)? (?:mailboxes|accounts|inboxes),
        (?:is|are|isnt|arent) (?:${APP}|everything|(?:the )?protection|(?:all )?my${GAP})(?: still| even| actually| all)* (?:working|running|syncing|scanning|checking|on(?=$| ;)),
        (?:scan|sync) (?:finish\\w*|done|complete\\w*|running),
        (?:is|are|was|were|been|being|get|getting)(?: not)? (?:checked|synced),
        (?:not|wasnt|werent|couldnt|cant)(?: be| been| fully)* scanned, being scanned, unscanned,
        (?:mailbox|account|connection) status, status of my ${MAILBOXES}, up to date,
        (?:mailbox(?:es)?|accounts?) (?:down|failing|offline|broken),
        (?:problems?|issues?|errors?|wrong) with my (?:mailbox(?:es)?|accounts?)`),
    also: anyOf(`when, why, how many, how, not, isnt, arent, all, only, every\\w*, ${MAILBOXES}, messages,
      properly, fully, both, run, ran, happen, new, time, says?, list, show, each, today`),
  },
  {
    wants: "safety",
    words:
      anyOf(`(?:am i|are we|i am|we are|(?:my|our|the)( [^ ]+)? (?:mailbox(?:es)?|inbox(?:es)?)|(?:is|are) (?:all |both )?(?:my|our)( [^ ]+)? (?:accounts?|emails?)|everything|things|all)(?: is| are| all| still| now| looks?| looking)* (?:safe|secure|ok|fine|good|clean|clear|at risk|in danger|in trouble|under attack),
        how (?:safe|secure|bad|healthy) (?:is|am|are) (?:i|we|it|things|my ${MAILBOXES}),
        how (?:am i|are we|are things|is it|is everything|is my ${MAILBOXES}) ?(?:doing|looking|look)?$,
        (?:anything|something)${GAP} (?:worry|worried|concerned|know|aware|wrong)(?: of)?,
        (?:should i|do i need to) (?:be )?(?:worry|worried|concerned)(?= about anything|$),
        (?:have|did) i (?:been|get) phished, ^(?:security |current )?status(?: report| update)?$,
        (?:the|my) (?:security |current |overall )?(?:status|situation)$, what is (?:going on|happening|up),
        where (?:do )?(?:things|i|we) stand, all (?:is )?well, (?:lay of the land|state of play|damage)`),
    also: anyOf(
      `scale, \\d+, ten, one, quick, rundown, summary, overview, ${MAILBOXES}, today, should, overall, generally, use, not`,
    ),
  },
];

export const STATE_PATTERNS = STATES.flatMap(({ words, also }) => (also ? [words, also] : [words]));

export function stateIn(text: string, { isMailbox }: Surroundings): Draft[] {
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
