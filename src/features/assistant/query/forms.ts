// The words that tell what sort of question it is.
import { anyOf } from "../words";

export const MAILBOXES = "(?:mailbox(?:es)?|inbox(?:es)?|accounts?|emails?)";
export const APP = "(?:it|this|you|inboxmoat|the (?:app|filter|scanner|system|server|program)|this (?:app|thing|tool))";
/** A few words amid a phrase. They are captured, since they have yet to be understood. */
export const GAP = "((?: [^ ;]+){0,4}?)";

/** A question about how things are done or work in general, as opposed to one about the user's own mail. */
export const GENERAL = anyOf(`how (?:do|can|could|would|should|does|to|often|long|did you decide),
    how (?:i|we) (?:can|do), (?:where|when) (?:do|can|should|does)(?! it| th(?:is|at|e link)), is it possible,
    any way, (?:a|best) way to, where (?:has|have|did) my emails? (?:gone|go), what (?:happens|if), what (?:do|should) i do (?:if|when), if i, what (?:will|would) happen,
    (?:does|will|would) ${APP}(?! (?:look|seem|have an? (?:link|att)|have any|mean i|say|show me|list|tell)),
    do (?:i|we) (?:need|have) to(?! do| worry| deal| look), what (?:does|do) (?!i |you |it |th)[^;]+ do,
    do you(?! see| have| think| know| recommend| reckon),
    (?:can|could) (?:i|we|my|it|inboxmoat)(?! see| be an? | have| get an? (?:summary|list|count|breakdown|overview)| trust| (?:open|click|pay|reply to) (?:it|the|this|that)),
    means?, meaning, difference, define, (?:sender|they|scammers?) (?:know|see|find out), definition, calculated,
    computed, what is an?, set ?up, (?:turn|switch) (?:on|off), enable, disable, configure, install,
    (?:^|; )(?:what|explain|what is|what are|explain what) (?:the )?(?!(?:my|new|open|left|in|this|that|it|wrong|going|happen\\w+|up|next|quarantined|flagged|status|threats|worst|latest|score|else|about|now|link|url|sender|attachment|subject)(?: |$))[^ .]+(?: is| are)?$,
    is there an?(?! (?:threat|problem|virus|scam|email|message|link|attachment|campaign|release|breach|gap|phish|critical))`);

/** A question about what the user's own mail holds, which no page of the manual answers. */
export const PERSONAL =
  anyOf(`^(?:any|anything|show|list|(?:is|are) there any\\w*)(?! way| how| me how| tips| advice)(?: [^ ;]+){0,4} (?:threats|scams|emails|messages|ones),
    how many(?!.* (?:can|could|does|allowed)),
    (?<!why |where |how )(?:did|have|has) (?:i|we|my \\w+|anyone|anybody) (?:get|got|received?|had|email\\w*|sen[dt]|writ\\w+),
    do (?:i|we) have(?! to),
    (?:any|anything|emails|messages)(?: \\w+)? from(?!.* (?:keep|keeps|flagged))(?<=^(?:any|anything|emails|messages|show|list|find).*)`);

/** It asks about any number of messages. */
export const MANY = anyOf(`how (?:many|much), number of, count, any, anything, all, every\\w*, list, emails,
    messages, threats, scams, ones, those, these, viruses,
    the most(?! (?:\\w+ous|urgent|recent|severe|important|critical|risky|worrying)),
    (?:did|have) (?:i|we) (?:get|got|received?|had), (?:is|are) there, do (?:i|we) have, (?:email|message) (?:me|us)`);

/** It asks for a list, whatever else it has of a question about one message, such as "that" or "the subject". */
export const asksForList = (text: string): boolean =>
  anyOf(`^(?:(?:is|was|are|were) there )?any\\w* (?:\\w+ )?(?:flagged|caught|quarantined),
    (?:any\\w*|emails|messages|threats) .*in the subject(?! of),
    ^what (?:(?:has|was|got|been) )*(?:came|come|arrived|flagged|caught)(?! of)`).test(text) &&
  !anyOf("it, them, that one, this(?! week| month| year| morning| weekend)").test(text);
