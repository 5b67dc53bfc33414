// Decides whether a question is about the message at hand, however it is worded.
import { termsOf } from "../manual/terms";
import { anyOf, normalised } from "../words";
import { FACTS } from "./facts";
import { type Query, queryFor } from "./query";
import { Sentence } from "./sentence";

const NO_MESSAGE =
  "(?:week|month|year|morning|afternoon|evening|weekend|past|app|tool|program|software|product|service|server|system|chat|dashboard|mailbox|inbox|account|feature|setting|version)s?";
const PART =
  "(?:sender|button|links?|url|attachments?|file|pdf|zip|document|subject|email(?! account| address| alerts)|message|company|person)";
const OF_THE_APP = "(?!(?:config|log|env|compose|backup|report|scan|delete|quarantine|undo|restore|sync|public) )";

/** Each way of pointing, with how well the manual must fit to outweigh it. The first that is there counts. */
const POINTERS: [words: RegExp, manualWins: number][] = [
  [anyOf("how (?:do|can|would|should) (?:i|we) .*(?:this|that|it|them), how to .*(?:this|that|it|them)"), 0.01],
  [anyOf(`(?:this|that) (?:one|${PART}|address|site|website|lot), these people, whoever`), Infinity],
  [
    anyOf(
      `the (?:${OF_THE_APP}[^ ;]+ ){0,2}${PART}, (?:in|inside|sent|behind|wrote|trust) (?:it|that|this), is it (?:still |already )?in`,
    ),
    0.95,
  ],
  // These may also be the app, or people in general.
  [anyOf(`this(?! ${NO_MESSAGE}(?![^ ]))`), 0.6],
  [
    anyOf(
      "how (?:do|did|can) you (?:know|tell)$, you (?:sure|certain), it, they, them, these, their, he, him, she, that(?=$| ;), (?:is|was|did|does) that",
    ),
    0.01,
  ],
];

/** `manualScore` is that of the manual's sure answer, or 0. */
export function isPointingAtMessage(text: string, manualScore: number): boolean {
  const [, manualWins = 0] = POINTERS.find(([words]) => words.test(text)) ?? [];
  return manualScore < manualWins;
}

const PLURAL = anyOf(
  "how many, threats, scams, emails, messages, ones, those, all, every\\w*, list, how much, (?:catch|caught|find|found|flag|flagged) any\\w*, any\\w* (?:\\S+ )?from (?!th)\\S+",
);

/** A list is no answer to a question that points at one message and speaks of no others. */
export const isWiderThanAsked = ({ wants, periods }: Query, text: string): boolean =>
  ["threats", "mail", "targets", "senders"].includes(wants) && periods.length === 0 && !PLURAL.test(text);

/** "Is my account really limited?" has no pointer, but the words of the subject "Your account has been limited". */
export function echoes(text: string, subject: string, fewest: number): boolean {
  const ofSubject = termsOf(normalised(subject));
  return termsOf(text).filter((term) => ofSubject.includes(term)).length >= fewest;
}

/** A question about one message that was understood in part at best. Its answer is the whole fact sheet. */
export const looselyAsked = (text: string, rest: Partial<Query> = {}): Query =>
  queryFor("message", { facts: new Sentence(text).takeEach(FACTS), isLoose: true, ...rest });
