// The words with which people say what they want. In each table the first match counts.
import { anyOf } from "../words";
import type { Fact, Query } from "./query";

const MAILBOXES = "(?:mailbox(?:es)?|inbox(?:es)?|accounts?|emails?)";
const APP = "(?:it|this|you|inboxmoat|the (?:app|filter|scanner|system|server|program)|this (?:app|thing|tool))";
/** A few words amid a phrase. They are captured, since they have yet to be understood. */
const GAP = "((?: [^ ;]+){0,4}?)";

/** A question about how things are done or work in general, as opposed to one about the user's own mail. */
export const GENERAL =
  anyOf(`how (?:do|can|could|would|should|does|to|often|long|did you decide), how (?:i|we) (?:can|do),
  (?:where|when) (?:do|can|should|does)(?! it| th(?:is|at|e link)), is it possible, any way, (?:a|best) way to, what (?:happens|if), if i,
  what (?:will|would) happen, (?:does|will|would) ${APP}(?! (?:look|seem|have an? (?:link|att)|have any|mean i|say|show me|list|tell)),
  do (?:i|we) (?:need|have) to(?! do| worry| deal| look), what (?:does|do) (?!i |you |it |th)[^;]+ do,
  do you(?! see| have| think| know| recommend| reckon), (?:can|could) (?:i|we|my|it|inboxmoat)(?! see| have| get an? (?:summary|list|count|breakdown|overview)| trust| (?:open|click|pay|reply to) (?:it|the|this|that)), means?, meaning, difference, define,
  (?:sender|they|scammers?) (?:know|see|find out), definition, calculated, computed, what is an?, set ?up, (?:turn|switch) (?:on|off), enable, disable, configure, install,
  (?:^|; )(?:what|explain|what is|what are|explain what) (?:the )?(?!(?:my|new|open|left|in|this|that|it|wrong|going|happen\\w+|up|next|quarantined|flagged|status|threats|worst|latest|score|else|about|now|link|url|sender|attachment|subject)(?: |$))[^ .]+(?: is| are)?$,
  is there an?(?! (?:threat|problem|virus|scam|email|message|link|attachment|campaign|release|breach|gap|phish|critical))`);

/** A question about what the user's own mail holds, which no page of the manual answers. */
export const PERSONAL =
  anyOf(`^(?:any|anything|show|list|(?:is|are) there any\\w*)(?! way| how| me how| tips| advice)(?: [^ ;]+){0,4} (?:threats|scams|emails|messages|ones),
  how many(?!.* (?:can|could|does|allowed)), (?<!why |where |how )(?:did|have|has) (?:i|we|my \\w+|anyone|anybody) (?:get|got|received?|had|email\\w*|sen[dt]|writ\\w+),
  do (?:i|we) have(?! to), (?:any|anything|emails|messages)(?: \\w+)? from(?!.* (?:keep|keeps|flagged))(?<=^(?:any|anything|emails|messages|show|list|find).*)`);

/** Questions about the state of things. Each may have only the words of `also` beside it. */
export const STATES: { wants: Query["wants"]; words: RegExp; also?: RegExp; despiteGeneral?: true }[] = [
  {
    wants: "score",
    words: anyOf("(?<!spam |confidence |risk |good )(?:score|rating|grade), number on (?:my|the) dashboard"),
    also: anyOf(`how, why, security, safety, current, low, lower\\w*, high, higher, bad, good, better, improve\\w*, raise, increase,
      boost, fix, drop\\w*, down, drag\\w*, hurt\\w*, only, not, \\d+, went, fell, make, bring\\w*, should, overall, today, isnt, pull\\w*, keep\\w*, perfect, terrible, way, come, reach`),
    despiteGeneral: true,
  },
  {
    wants: "first",
    words:
      anyOf(`(?:do|fix|handle|tackle|deal with|look at|focus on|check|sort out) (?:first|next), priorit\\w+, to ?do list,
      (?:needs?|requires?) (?:my )?(?:attention|action|doing|fixing), where (?:do|should) i (?:even )?(?:start|begin), where to (?:start|begin),
      (?:what|anything|something) (?:(?:should|do|must) )?i (?:(?:should|need to|have to) )?(?:do|fix|deal with|look at|focus on|delete|quarantine)(?= now| today| right|$),
      do i (?:need|have) to do anything, what (?:now|next)$`),
    also: anyOf("should, one, threats?, emails?, warnings, today, most, top, urgent\\w*, first, alerts"),
    despiteGeneral: true,
  },
  {
    wants: "requests",
    words: anyOf(
      `release requests?, (?:asked|asking|requested|waiting|wants?|request)${GAP} (?:released?|approval|approve), to approve, pending (?:requests|approvals|releases)`,
    ),
    also: anyOf(
      "how many, requests?, pending, waiting, open, new, list, show, who, emails?, messages?, quarantined?, held, back, mum, dad, parents, anybody",
    ),
  },
  {
    wants: "questions",
    words:
      anyOf(`owners questions, (?:has|have|did)${GAP} (?:asked|ask|forwarded|forward|dragged|used?)(?= about|$| anything| the| to| any), what${GAP} asked,
      (?:anything|questions?) (?:in|to) the (?:check folder|help address)`),
    also: anyOf(
      "how many, check folder, help address, owners?, parents, mum, dad, staff, people, emails?, questions, show, list, anybody, users, recently, lately",
    ),
  },
  {
    wants: "identities",
    words: anyOf(
      "(?:which|what|list|show|my|any|many)(?: the| my)? (?:protected identities|(?:identities|names|domains) are protected)",
    ),
    also: anyOf("how, set, configured, list, show"),
  },
  {
    wants: "rules",
    words:
      anyOf(`(?:which|what|list|show|my|any|many)(?: me)?(?: the| my| all)?(?: block| allow| serverwide)? rules, (?:blocked|allowed|whitelisted) (?:senders|domains|addresses),
      (?:who|(?:which|what|any|many) (?:senders?|domains?|addresses))${GAP} (?:blocked|allowed|whitelisted|blacklisted), (?:my|on the) (?:block|allow|white|black)list,
      (?:have|did) i (?:already )?(?:block|allow|whitelist)(?:ed)?, ^is(?= [^ ]+ (?:blocked|allowed|whitelisted)$)`),
    also: anyOf("how, many, list, show, who, set, active, blocked, allowed, whitelisted, place, anybody, senders?"),
  },
  {
    wants: "policy",
    words:
      anyOf(`(?:is|are|have|which)${GAP} (?:auto\\w* quarantin\\w+|warnings|digests?|check folder)${GAP} (?:on|off|enabled|active|disabled|paused|set|working)(?: up)?,
      my (?:quarantine )?policy, my quarantine level, (?:is|are)${GAP} (?:being )?(?:quarantined|moved) automatically`),
    also: anyOf(`mailbox, being, turned, switched, level, off, ${MAILBOXES}, current, set, show`),
    despiteGeneral: true,
  },
  {
    wants: "report",
    words: anyOf(
      "(?:monthly )?report(?= for| of| say)|(?<=(?:month|ber|ary|march|april|may|june|july|august)s? )report, how (?:did|was)(?= (?:last|this) month), outages?, downtime",
    ),
    also: anyOf("show, monthly, how many, security"),
  },
  {
    wants: "log",
    words:
      anyOf(`what${GAP} (?:did|have|has) (?:i|we|${APP}) (?:just |already )?(?:do|done|moved?|deleted?|quarantined?|restored?|released?|report(?:ed)?),
      (?:did|have|has) ${APP} (?:moved?|deleted?|done|do|touch(?:ed)?) (?:any\\w*), (?:recent|last|latest|what|any) actions?, (?:show|my|in)(?: me)?(?: the)? action log,
      (?:was|been|were|got) (?:done|moved|restored|released), ^(?:please )?undo(?= that| it| this| my last| the last| what|$), who (?:deleted|moved|quarantined|released|restored)`),
    also: anyOf(
      "emails?, messages?, threats?, show, taken, took, last, automatically, bulk, batch, delete, quarantine, action, list, how many, inbox, mailbox, while, away, since, left, exactly, inboxmoat",
    ),
  },
  {
    wants: "breaches",
    words: anyOf("breach\\w*, leak\\w*, pwned, darkweb, exposed"),
    also: anyOf(
      "data, emails?, address\\w*, passwords?, how many, show, list, found, details, information, accounts?, part, involved, appear\\w*, check, known, anywhere",
    ),
  },
  {
    wants: "campaigns",
    words: anyOf("campaigns?, being targeted, patterns?"),
    also: anyOf(
      "show, list, active, phishing, threats?, against, targeting, how many, ongoing, attacks?, running, scams?",
    ),
  },
  {
    wants: "coverage",
    words:
      anyOf(`(?:un|not |fully |partly |partially )?(?:protected|covered|monitored|watched|connected|protecting|monitoring|watching), coverage, gaps?,
      last (?:time )?(?:you |it )?(?:scan|check|sync)\\w*, (?:scan|check|sync)\\w*${GAP} last, (?:how many|which|what|list|show)(?: me)?(?: my| all)?(?: email)? (?:mailboxes|accounts|inboxes),
      (?:is|are|isnt|arent) (?:${APP}|everything|protection|(?:all )?my${GAP})(?: still| even| actually)? (?:working|running|syncing|scanning|checking|on(?=$| ;)),
      (?:scan|sync) (?:finish\\w*|done|complete\\w*|running), (?:is|are|was|were|been|being|get|getting)(?: not)? (?:checked|synced), (?:not|wasnt|werent|couldnt|cant)(?: be| been| fully)* scanned,
      being scanned, unscanned, (?:mailbox|account|connection) status, status of my ${MAILBOXES}, up to date,
      (?:mailbox(?:es)?|accounts?) (?:down|failing|offline|broken), (?:problems?|issues?|errors?|wrong) with my (?:mailbox(?:es)?|accounts?)`),
    also: anyOf(
      `when, why, how many, how, not, isnt, arent, all, only, every\\w*, ${MAILBOXES}, messages, properly, fully, both, run, ran, happen, new, time, says?, list, show, each, today`,
    ),
  },
  {
    wants: "safety",
    words:
      anyOf(`(?:am i|are we|i am|we are|(?:my|our|the)( [^ ]+)? (?:mailbox(?:es)?|inbox(?:es)?)|(?:is|are) (?:my|our)( [^ ]+)? (?:accounts?|emails?)|everything|things|all)(?: is| are| all| still| now| looks?| looking)* (?:safe|secure|ok|fine|good|clean|clear|at risk|in danger|in trouble|under attack),
      how (?:safe|secure|bad|healthy) (?:is|am|are) (?:i|we|it|things|my ${MAILBOXES}), how (?:am i|are we|are things|is it|is everything|is my ${MAILBOXES}) ?(?:doing|looking|look)?$,
      (?:anything|something)${GAP} (?:worry|worried|concerned|know|aware|wrong)(?: of)?, (?:should i|do i need to) (?:be )?(?:worry|worried|concerned)(?= about anything|$), (?:have|did) i (?:been|get) phished,
      ^(?:security |current )?status(?: report| update)?$, (?:the|my) (?:security |current |overall )?(?:status|situation)$, what is (?:going on|happening|up)`),
    also: anyOf(`${MAILBOXES}, today, should, overall, generally, use, not`),
  },
];

export const TOP_SENDERS =
  anyOf(`who (?:is |are |has been |keeps )?(?:send\\w*|sent|attack\\w*|target\\w*|spamm\\w*|scamm\\w*|emailing|trying to \\w+)(?= me| us| the most| most| all),
  (?:which|what|top(?: \\d+)?|worst|biggest|most common|most frequent)(?: spam| phishing)? (?:senders?|domains?|spammers?|offenders?|address(?:es)?), where${GAP} (?:most|all)(?=.* from)`);
export const TOP_TARGETS =
  anyOf(`(?:which|what)(?: of my)? (?:email )?(?:mailbox(?:es)?|accounts?|inbox(?:es)?|person|user)(?=.* (?:most|more|worst)), who (?:gets|got|receives|is targeted)(?=.* most),
  most targeted, (?:per|by|each) (?:mailbox|account)`);

const TARGET = "(?:it|this|that|them|him|her)";

export const FACTS: Record<Fact, RegExp> = {
  allow: anyOf("allow, whitelist, allowlist, always trust, stop flagging"),
  block: anyOf(
    `block, blacklist, blocklist, ban, stop (?:${TARGET}|these|emails from|getting)(?: from)?(?: emailing| sending| coming)?, make (?:it|them) stop`,
  ),
  safe: anyOf(`mark${GAP} (?:as )?(?:safe|ok|legit|fine|not spam), falsepositive, (?:a |by )?mistake, wrongly, (?:you are|youre|got it|that is) wrong, unflag,
    (?<!(?:is|why|know|sure|tell|if|whether) )(?:it|this|that|one|email|sender) is (?:actually |definitely |totally )?(?:not (?:a )?(?:spam|phishing|scam|threat)|fine|legit\\w*|genuine|real|safe)(?! to| or),
    (?:it|this|that) (?:isnt|aint) (?:a )?(?:spam|phishing|scam|threat|junk|fake), ^not (?:a )?(?:spam|scam|phishing)$,
    (?<!(?:can|should|do|would|could) )i (?:know|trust) (?:this|the|that|her|him|them)(?: sender| person)?, i (?:was expecting|expected|ordered)`),
  restore: anyOf(
    `restore, release, unquarantine, undelete, recover, (?:get|put|bring|move|want|need)${GAP} back, out of (?:the )?quarantine`,
  ),
  report: anyOf(`report(?! for), move${GAP} to (?:junk|spam), mark${GAP} as (?:spam|phishing|junk)`),
  delete: anyOf("delete, remove, (?<!in |the )trash, bin, get rid of, erase, throw(?: it| this)? away, nuke"),
  quarantine: anyOf(
    `(?<!in |the |my |from |to |show |list |into )quarantine(?! folder|$)(?=.), (?:move|put|send)${GAP} (?:to|in|into) quarantine, isolate, (?:^|just |or |please )quarantine$`,
  ),
  copies:
    anyOf(`copies, similar, (?:others?|more|any|emails|messages) like, (?:anyone|anybody|who|someone) else, same (?:sender|email|message|one|thing|person|address|people),
    other (?:mailboxes|accounts|ones|emails|messages), (?:any )?others, from (?:them|him|her|(?:this|that|the) sender), (?:emailed|written|wrote|seen)${GAP} before`),
  advice:
    anyOf(`(?:should|can|could|shall|do|must|may) (?:i|we|she|he)(?: just| really| still| need to| have to)? (?:pay|click|open|reply|respond|answer|call|ring|phone|sign|ignore|download|send|transfer|update|enter|follow|confirm|verify|renew|buy|claim|change|reset|log|signin|do|worry|be worried|be concerned),
    (?:safe|ok|fine|dangerous) (?:for me )?to \\w+, what (?:to do|now|next), what (?:do|would) you (?:recommend|suggest|advise), advice, next steps?, do i (?:really )?owe`),
  links: anyOf(
    `where${GAP} (?:links?|urls?|button)${GAP} (?:go|goes|going|lead|leads|point|points|take|takes), where (?:does|would|will) it (?:go|lead|point|link|take), links?, urls?, (?:what|which) (?:site|website)`,
  ),
  attachments: anyOf("attachments?, attached, files?"),
  sender:
    anyOf(`who${GAP} (?:sent|send|from|wrote|sender|behind)(?: from)?, who is (?:this|that|it|he|she), ^who is(?= [^ ]+(?: [^ ]+)?$), (?:what|which)${GAP} (?:address|domain), where${GAP} (?:come|came|sent|is it) from,
    senders? (?:email )?address, (?:her|his|their) (?:real |own )?(?:address|email), really (?:her|him|them), (?:what is|show|show me) the sender, ^(?:the )?(?:sender|from who\\w*|who)$, spf, dkim, dmarc, authenticated, spoofed, forged`),
  date: anyOf("when, what (?:time(?! is it$)|date|day), how (?:old|long ago)"),
  place:
    anyOf(`where (?:is|did), (?:which|what) (?:folder|mailbox|account|inbox), what happened to, status, who was it sent to,
    (?:is|was|has|did) (?:it|this|that)(?: one| email)?(?: been| already| still| get)* (?:quarantined|deleted|moved|in (?:my |the )?(?:inbox|quarantine))`),
  text: anyOf(
    `what${GAP} (?:say|says|want|wants), what is (?:it|this|that) about, (?:read|preview|summari[sz]e|^open|^show|^show me) (?:it|this|that), contents?, body, subject`,
  ),
  verdict:
    anyOf(`why, real, genuine, legit\\w*, authentic, fake, safe, trust\\w*, (?:a )?(?:scam|fraud|hoax|con|trick), dangerous, suspicious, dodgy, malicious, harmful,
    wrong with, evidence, reasons?, explain, (?:tell me|more) (?:more|about), details?, how (?:sure|confident|certain|bad|serious|risky), confidence, (?:are )?you sure,
    how (?:do|did|can) you (?:know|tell), really (?:from|come from), actually from, ^what is(?= \\S+\\.\\w+$), i (?:dont|never|didnt|havent)(?: even)? (?:have|use|order\\w*|buy|bought|sign\\w*), true, hurt, harm, infect, trying to \\w+, what (?:do|did) they want, what (?:is|does) (?:this|that)(?: mean)?(?=$| ;), (?:risk|threat) level, what (?:level|type|kind), flag\\w*,
    (?<=(?:is|was) (?:it|this|that) (?:one |email |really )?(?:an? )?)(?:phishing|spam|malware|virus|ok|bad|threat), (?:phishing|spam|ok|a virus|malware|bad)(?=$| ;)`),
};

export const ACTIONS: Fact[] = ["quarantine", "delete", "restore", "safe", "block", "allow", "report"];

/** What has happened to someone, with the heading of its first aid. The gravest comes first. */
export const MISHAPS: [words: RegExp, heading: string][] = [
  [
    anyOf(`paid, wired, (?:sent|transferred|gave|given|lost)${GAP} (?:money|bitcoin|dollars|pounds|euros|\\d{2,}), (?:bought|sent)${GAP} gift ?cards?, (?:been|got|was) scammed,
      (?:gave|given|entered|typed|put|filled|shared|sent)${GAP} (?:card|bank|banking|credit|debit|payment)`),
    "If you paid, sent money or gave card details",
  ],
  [
    anyOf(
      `(?:gave|given|entered|typed|put|filled|shared|told|submitted|sent)${GAP} (?:password|credentials|login|signin|code|username|details), signin${GAP} (?:fake|link|phishing|page)`,
    ),
    "If you entered your password on a fake site",
  ],
  [
    anyOf(`(?:opened|ran|downloaded|installed|clicked|unzipped)${GAP} (?:attachment|file|pdf|exe|zip|document|doc|invoice|program|software|anydesk|teamviewer), enabled (?:the )?(?:macros|content),
      (?:gave|given|let)${GAP} (?:remote|access|computer)`),
    "If you opened an attachment or ran a file",
  ],
  [
    anyOf(
      "clicked, tapped, (?:opened|followed|pressed|visited)(?: on)? (?:a|the|that|this)(?: [^ ]+)? (?:link|button|site|website), fell for, scanned (?:a|the) qr",
    ),
    "If you clicked a link",
  ],
  [
    anyOf(
      `replied, responded, answered, wrote back, (?:called|rang|phoned) (?:the|that|them), (?:gave|given|sent)${GAP} (?:passport|id|ssn|social security|address|phone number|date of birth|information)`,
    ),
    "If you replied to a scam",
  ],
  [anyOf(`(?:opened|read|viewed)${GAP} (?:email|message|it|one)`), "Is it dangerous just to open a message?"],
];
