// Recognises that someone has fallen for something, and needs first aid before anything else.
import { anyOf } from "../words";
import { GAP } from "./forms";
import type { Query } from "./query";

/** What has happened to someone, with the heading of its first aid. The gravest comes first. */
export const MISHAPS: [words: RegExp, heading: string][] = [
  [
    anyOf(`paid, wired,
      (?:sent|transferred|gave|given|lost)${GAP} (?:money|bitcoin|dollars|pounds|euros|\\d{2,}),
      (?:bought|sent)${GAP} gift ?cards?, (?:been|got|was) scammed,
      (?:gave|given|entered|typed|put|filled|shared|sent)${GAP} (?:card|bank|banking|credit|debit|payment)(?!(?: account)? (?:password|login|signin|credentials|username))`),
    "If you paid, sent money or gave card details",
  ],
  [
    anyOf(`(?:gave|given|entered|typed|put|filled|shared|told|submitted|sent)${GAP} (?:password|credentials|login|signin|code|username|details),
      signin${GAP} (?:fake|link|phishing|page)`),
    "If you entered your password on a fake site",
  ],
  [
    anyOf(`(?:opened|ran|downloaded|installed|clicked|unzipped)${GAP} (?:attachment|file|pdf|exe|zip|document|doc|invoice|program|software|anydesk|teamviewer),
      enabled (?:the )?(?:macros|content), (?:gave|given|let)${GAP} (?:remote|access|computer)`),
    "If you opened an attachment or ran a file",
  ],
  [
    anyOf(`clicked, tapped,
      (?:opened|followed|pressed|visited)(?: on)? (?:a|the|that|this)(?: [^ ]+)? (?:link|button|site|website),
      fell for, scanned (?:a|the) qr`),
    "If you clicked a link",
  ],
  [
    anyOf(`replied, responded, answered, wrote back, (?:called|rang|phoned) (?:the|that|them),
      (?:gave|given|sent)${GAP} (?:passport|id|ssn|social security|address|phone number|date of birth|information)`),
    "If you replied to a scam",
  ],
  [anyOf(`(?:opened|read|viewed)${GAP} (?:email|message|it|one)`), "Is it dangerous just to open a message?"],
];

const DENIED = anyOf(
  `(?:not|never|havent|hasnt|didnt|dont|nearly|almost|without|before)(?: [^ ;]+){0,2} (?:click|open|enter|typ|pa[iy]|repl|g[ia]ve|download|put|sen[dt])\\w*(?:(?! but)(?: [^ ;]+)){0,4}`,
);
const VICTIM =
  "(?:^|; |(?<!(?:should|shall|can|could|do|must|would) )(?:i|we|she|he|they|mum|dad|mother|father|wife|husband|son|daughter|grandma|grandpa|gran|nan|colleague|employee|user|someone|and|but|then|oops|help) )(?:(?:have|has|had|just|already|accidentally|stupidly|think i|may|might|only|also|actually|double) )*";
/** The words before "sent" or "paid" tell what the user did from what a scammer did. */
const HAPPENED = MISHAPS.map(([words, heading]) => [new RegExp(VICTIM + words.source), heading] as const);
/** "I clicked Delete" is no mishap. */
const OF_THE_APP = anyOf(`quarantine, delete, restore, undo, safe, scan, sync, connect, inboxmoat, imap,
  app password, preview, block, report, invitation, settings, twofactor, how many, did i, have i, who`);

/** "Where would I end up if I clicked?" tells of nothing that happened. */
const SUPPOSING = anyOf("if (?:i|we) .*(?:where|what \\S+) would, (?:where|what \\S+) would .*if (?:i|we)");

/** Without "I have not clicked anything", whose words would be taken for the question's. */
export const withoutDenial = (text: string): string =>
  text.replace(new RegExp(`\\bi ${DENIED.source}`), "").trim() || text;

/** The heading of the first aid that is needed, if any is. */
export function mishapIn(text: string, previous: Query | undefined): string | undefined {
  if (OF_THE_APP.test(text.replace(/\b(am i|are we|it is|is (she|he|it)) safe/, ""))) return undefined;
  if (SUPPOSING.test(text)) return undefined;
  const last = previous?.facts.find((fact) => fact === "attachments" || fact === "links");
  const done = text
    .replace(new RegExp(DENIED, "g"), "")
    .replace(/(?<=opened )it\b/, last ? `the ${last.slice(0, -1)}` : "it");
  return HAPPENED.find(([words]) => words.test(done))?.[1];
}
