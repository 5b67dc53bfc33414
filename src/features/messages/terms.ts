// What the index holds of a message: its words, which a search finds, and its keys, which find similar mail.
// A key begins with an underscore, which no word has. Changing any of this needs a migration that indexes all mail again.
import { domainToUnicode } from "node:url";
import { distinctiveLinkSites, fromFirstSender, type Mail } from "../../engine/knowledge/mail";
import { plainWords } from "../../engine/text/letters";
import type { Message } from "../../platform/database/schema/mail";
import type { LearningScope } from "../learning/scope";

export type Indexed = Mail & Pick<Message, "accountId" | "attachments">;

/** Bounds what one message can add to the index. */
const MOST_CHARACTERS = 1000;
const MOST_LINK_CHARACTERS = 4000;
const MOST_ATTACHMENTS = 20;
const SHORTEST_PREFIX = 3;
/** Nobody who types an address means "company" or "network". */
const WHOLE_WORDS = new Set(["com", "net", "org", "www"]);

const split = (text: string): string[] =>
  plainWords(text)
    .toWellFormed()
    .replace(/[\u3040-\u9fff]/g, " $& ")
    .split(" ")
    .filter(Boolean);

const typedWords = (text: string): string[] => split(text.toLowerCase().replaceAll("ß", "ss"));

/** A Cyrillic "В" is both the capital of "в" and a disguised "B", so both readings are kept. */
const wordsIn = (text: string): string[] =>
  /^[ -~]*$/.test(text) ? split(text) : [...split(text), ...typedWords(text)];

const withUnicode = (text: string): string =>
  text.replace(/xn--[a-z0-9-]+/g, (label) => `${label} ${domainToUnicode(label)}`);

const keyOf = ({ userId, isSample }: LearningScope, trait: string): string =>
  `_${Bun.hash.xxHash64(`${userId} ${isSample} ${trait}`).toString(36)}`;

export const userKey = (userId: number): string => `_u_${userId}`;
export const accountKey = (accountId: number): string => `_a_${accountId}`;
export const linkKey = (scope: LearningScope, site: string): string => keyOf(scope, `link ${site}`);

/** A forgery does not have the same sender as the mail that it forges, nor two posts to one list. */
export function senderKeys(scope: LearningScope, mail: Mail): string[] {
  const { senderEmail, authentication } = fromFirstSender(mail);
  return senderEmail === "" ? [] : [keyOf(scope, `sender ${authentication} ${senderEmail}`)];
}

export const attachmentKeys = (scope: LearningScope, { attachments }: Indexed): string[] =>
  attachments
    .filter(({ size }) => size > 0)
    .slice(0, MOST_ATTACHMENTS)
    .map(({ sha256 }) => keyOf(scope, `file ${sha256}`));

/** One for each byte of the text's hash. */
export const wordingKeys = (scope: LearningScope, { similarityHash }: Mail): string[] =>
  similarityHash?.match(/../g)?.map((byte, at) => keyOf(scope, `wording ${at} ${byte}`)) ?? [];

export function termsOf(scope: LearningScope, message: Indexed): string {
  const { senderEmail, senderName, subject, linkHosts, attachments, engineVerdict } = message;
  const fileNames = attachments.map(({ name }) => name).join(" ");
  const texts = [withUnicode(senderEmail), engineVerdict.firstSender ?? "", senderName, subject, fileNames];
  const terms = [
    ...texts.flatMap((text) => wordsIn(text.slice(0, MOST_CHARACTERS))),
    ...wordsIn(withUnicode(linkHosts.join(" ").slice(0, MOST_LINK_CHARACTERS))),
    userKey(scope.userId),
    accountKey(message.accountId),
    ...senderKeys(scope, message),
    ...distinctiveLinkSites(linkHosts).map((site) => linkKey(scope, site)),
    ...attachmentKeys(scope, message),
    ...wordingKeys(scope, message),
  ];
  return [...new Set(terms)].join(" ");
}

/** The words that were typed. Of a pasted link only the host is stored, so only that counts. */
export const searchWords = (typed: string): string[] => [
  ...new Set(typedWords(typed.replace(/\bh(?:tt|xx)ps?:\/\/([^\s/?#:]+)\S*/gi, "$1"))),
];

/** Whether a typed word also finds longer ones. */
export const isBeginning = (word: string): boolean => word.length >= SHORTEST_PREFIX && !WHOLE_WORDS.has(word);

const MOST_SUBJECT_TERMS = 5;

/** The longest words of a subject, which are likely to be its rarest. */
export const subjectTerms = (subject: string): string[] =>
  [...new Set(typedWords(subject.slice(0, 200)))]
    .filter((word) => /^\D{4,}$/.test(word))
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_SUBJECT_TERMS)
    .map((word) => `"${word}"`);
