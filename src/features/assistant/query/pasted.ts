// Tells mail that was pasted into the chat from a question, and takes the question off it.

const LINK =
  /\bh(?:tt|xx)ps?(?::|\[:\])\/\/\S+|\bwww\.\S+|\b[\w-]{1,63}(?:(?:\.|\[\.\])[\w-]{1,63}){0,8}(?:\.|\[\.\])[a-z]{2,}\/\S+/i;
const HEADERS = /(?:^|\s)(?:from:.*\S@\S|subject: ?\S)/i;
const JUDGED = "real|legit\\w*|genuine|safe|scam|fake|phish\\w*|spam|ok(?:ay)?|true|dodgy|suspicious|fraud|dangerous";
const ASKING = [
  `(?:is|was|does) (?:this|that|it|the following)(?: \\w+){0,4}? (?:${JUDGED})(?: or \\w+(?: \\w+)?)?`,
  "(?:(?:can|could) you |please |pls )?(?:check|look at|analy[sz]e|scan) (?:this|the following)(?: \\w+)?(?: for me)?",
  "what do you (?:think|make) (?:of|about) this(?: \\w+)?|should i (?:click|pay|reply to|trust|worry about|open) (?:this|it)",
  '(?:i |mum |mom |dad )?(?:just )?(?:got|received|had) this(?: \\w+){0,3}?(?=\\s*[:,.\\n"“-])',
  "(?:sent|texted|whatsapped|messaged|emailed|forwarded) (?:me|us) this(?: \\w+){0,3}?(?=\\s*[:,.\\n-])",
  "(?:says|said|saying|reads|below)(?=:)",
].join("|");
// Without a bound on their repeats, these two take exponential time.
const LEADING = new RegExp(`^[^\\n:?"“]{0,80}?(?:\\b(?:${ASKING})\\b[\\s?:.,!-]*){1,3}`, "i");
const TRAILING = new RegExp(
  `(?:(?:\\b(?:${ASKING})|(?<=[\\s"”])(?:${JUDGED})(?=\\?))[\\s?.!]*(?:thanks\\W*)?){1,3}$`,
  "i",
);
const QUOTED = /(?:^|[\s:])["“'](.{30,})["”'](?=[\s?.,!]|$)/s;
/** Mail speaks to its reader. A question speaks of "my" mail. */
const TO_READER =
  /\b(?:your|dear|you(?:'ve| have| are| will)|click|verify|claim|won|reply (?:yes|stop|now)|act now|winner|congratulations|kindly|urgent|(?:hi|hello|hey) (?:mum|mom|dad)|i need you)\b/gi;
const OWN_WORDS =
  /^\W*(?:(?:hi|hello|hey|so|ok|um|help)\W+)*(?:i|i'?ve|i'?m|my|we|someone|there|got|the|an?|how|why|what|where|who|which|when|can|does|do|is|should)\b/i;
const SETTING_UP =
  /\b(?:how (?:do|can|to)|ollama|webhook|ntfy|gotify|proxy|public_url|localhost|config\w*|redirect|oidc|issuer|inboxmoat|docker)\b|\/\/(?:127|192\.168|10)\./i;

/** How a message to the user opens, and a question to ARIA never does. */
const SALUTATION =
  /^\W*(?:(?:hi|hiya|hello|hey|dear|good (?:morning|day))[ ,]+(?:mum|mom|mummy|dad|daddy|gran\w*|nan\w*|friend|sir|madam|customer|user|member|beloved)|(?:mum|mom|dad|gran\w*|nan),? (?:it'?s me|i'?m in|i need|i'?ve (?:lost|broken|dropped))|(?:hi|hello|hey)\W+(?:it'?s|this is) \w+ (?:from|at|here)|congratulations|urgent|final (?:notice|warning)|attention|this is (?!a |an |so |the (?:third|second)))\b/i;
/** What a fraud asks of its reader, which nobody asks of ARIA. */
const DEMAND =
  /\b(?:(?:can|could|will|would|need) you(?: to)?(?: please| just| quickly)? (?:transfer|pay|lend|wire|buy|pick up|send (?:me )?(?:[£$€]|\d|money|the code))|(?:send|pay|transfer|wire) (?:me |us )?[£$€]?\d|(?:call|ring|text|contact|whatsapp) (?:us|me|our|this number|\+?\d)|press \d|reply (?:with|yes|y|now)|my new number|pay you back|we(?: have|'ve)? (?:detected|noticed|tried|were unable)|new (?:sort code|account number|iban)|(?:don'?t|do not) tell (?:anyone|mum|mom|dad)|your (?:\w+ ){1,2}(?:has been|have been|will be|is (?:on hold|due|overdue|suspended|locked))|you(?: have|'ve) (?:won|been selected|an? (?:unpaid|outstanding)))/i;
const REPORTING =
  /\b(?:e-?mail|message|text|one|thing)\b[^.?!:]{0,50}\b(?:say(?:s|ing)|said|asking|telling|claim\w+)\b(?!:)/i;
const SIGNED = /\b(?:regards|sincerely|faithfully|best wishes|sent from my i?phone)\b[\s,.]*(?:\S+\s*){0,4}$/i;
const OF_THE_MAILBOX =
  /\b(?:aria|how (?:do|can|many)|scams?|threats?|phishing|spam|quarantine\w*|flagged|safe|genuine)\b/i;
const FEWEST_DEMANDING_WORDS = 10;

const lengthOf = (text: string): number => text.split(/\s+/).length;

/** The mail or link in a message to ARIA, if there is one. */
export function pastedIn(message: string): string | undefined {
  const rest = message.replace(TRAILING, "").replace(LEADING, "").trim();
  const isAsked = rest !== message;
  const header = rest.search(HEADERS);
  // On one line, the first header would swallow the whole text.
  if (header >= 0 && lengthOf(rest) > 6)
    return rest.includes("\n") ? rest.slice(header).trim() : rest.replace(/\b(?:from|to|subject):/gi, "");
  const quoted = message.match(QUOTED)?.[1];
  if (quoted && lengthOf(quoted) >= 8 && !SETTING_UP.test(message.replace(quoted, ""))) return quoted;
  const link = message.match(LINK)?.[0].replace(/[?.,!)"”]+$/, "");
  if (link && (isAsked || !SETTING_UP.test(message))) return lengthOf(rest) > 6 && rest.includes(link) ? rest : link;
  const addressed = rest.match(TO_READER)?.length ?? 0;
  const isSetOff = isAsked && /[:\n]\s*$/.test(message.slice(0, message.indexOf(rest)));
  if (isSetOff && lengthOf(rest) >= 5) return rest;
  const isDemanding = SALUTATION.test(rest) || (DEMAND.test(rest) && !REPORTING.test(rest) && !SETTING_UP.test(rest));
  if (isDemanding && lengthOf(rest) >= FEWEST_DEMANDING_WORDS && (addressed > 0 || DEMAND.test(rest))) return rest;
  if (SIGNED.test(rest) && lengthOf(rest) >= FEWEST_DEMANDING_WORDS && !OF_THE_MAILBOX.test(rest)) return rest;
  if (OWN_WORDS.test(rest)) return addressed >= 3 && lengthOf(rest) >= 20 ? rest : undefined;
  const isMail = isAsked
    ? lengthOf(rest) >= (addressed > 0 ? 6 : 14)
    : addressed >= 2 && addressed * lengthOf(rest) >= 24;
  return isMail ? rest : undefined;
}
