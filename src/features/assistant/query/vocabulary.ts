import { isOneSlipApart } from "../../../engine/domains/lookalike";
import type { MailboxView } from "../mailbox-view";
import type { Manual } from "../manual/manual";
import { FILLER, normalised, wordSet } from "../words";
import { GRAMMAR_WORDS } from "./grammar";

export const MOST_LOOKUPS = 12;
const SHORTEST = 4;
const SAMPLED_MESSAGES = 3;

const COMMON =
  wordSet(`many much what when where which should would threats phishing malware critical medium quarantine quarantined
  emails email message mailbox inbox attachment attachments yesterday today week month sender delete deleted viruses legit legitimate
  monday tuesday wednesday thursday friday saturday sunday january february march april june july august september october november
  december clicked opened entered password protected scanned summary breach breached weekend morning recently tomorrow weather`);

/** How a word sounds, roughly, which "quarentene" shares with "quarantine". */
const outline = (word: string): string =>
  word
    .replace(/c(?=[eiy])/g, "s")
    .replace(/(?<!^)[aeiouy]/g, "")
    .replace(/(.)\1+/g, "$1");

/** The first of `targets` that an unknown word is a slip of, or else the word. */
function respelt(word: string, targets: string[]): string {
  if (word.length < SHORTEST || !/^[a-z]+$/.test(word)) return word;
  const near = targets.filter((target) => target[0] === word[0] && target.length >= SHORTEST);
  // A short word with one letter changed, or a word with an ending, is more often another word than a slip.
  const isSlip = (target: string): boolean =>
    isOneSlipApart(word, target) &&
    (word.length > 5 || target.length > word.length || [...word].sort().join() === [...target].sort().join());
  const soundsAlike = (target: string): boolean =>
    word.length >= 7 && Math.abs(word.length - target.length) <= 2 && outline(word) === outline(target);
  return near.find(isSlip) ?? near.find(soundsAlike) ?? word;
}

/** Tells ordinary words from names and from slips, by the manual and by the user's own mail. */
export class Vocabulary {
  constructor(private readonly deps: { manual: Manual; view: MailboxView }) {}

  /** It is a plain English word, and so no name unless the grammar says so. */
  isOrdinary(word: string): boolean {
    return this.deps.manual.ordinaryWords.has(word) || COMMON.has(word);
  }

  /** It is a name under which a recent threat came, or some mail that has the word. */
  async isSender(word: string): Promise<boolean> {
    const { view } = this.deps;
    if (view.senderWords().includes(word)) return true;
    if (this.isKnown(word)) return false;
    const { found } = await view.mail({ q: word }, SAMPLED_MESSAGES);
    return found.some(({ senderName }) => senderName.toLowerCase().split(" ").includes(word));
  }

  async isInMail(words: string): Promise<boolean> {
    return (await this.deps.view.countMail({ q: words })) > 0;
  }

  isKnown(word: string): boolean {
    const { ordinaryWords, keywords } = this.deps.manual;
    const forms = [word, word.replace(/(s|ed|ing|ly)$/, ""), word.replace(/(d|es|ing)$/, "e").replace(/ee$/, "e")];
    return forms.some(
      (form) =>
        FILLER.has(form) ||
        COMMON.has(form) ||
        ordinaryWords.has(form) ||
        keywords.has(form) ||
        GRAMMAR_WORDS.includes(form),
    );
  }

  async corrected(words: string[]): Promise<string> {
    const { view, manual } = this.deps;
    const strange = [...new Set(words.filter((word) => word.length > 3 && !this.isKnown(word)))].slice(0, MOST_LOOKUPS);
    const spellings = new Map<string, string>();
    for (const word of strange) {
      if (view.mailboxesNamed(word).length > 0 || (await this.isInMail(word))) continue;
      const isName = words[words.indexOf(word) - 1] === "from";
      const ordinary = isName ? [] : [...COMMON, ...GRAMMAR_WORDS, ...manual.keywords, ...FILLER];
      spellings.set(word, respelt(word, [...ordinary, ...view.senderWords()]));
    }
    return normalised(words.map((word) => spellings.get(word) ?? word).join(" "));
  }

  /** The word, or its singular, if some of the user's mail has it. */
  async foundAs(word: string): Promise<string | undefined> {
    if (!this.isOrdinary(word) && (await this.isSender(word))) return word;
    for (const form of new Set([word.replace(/(?<=.{3}[^sa])s$/, ""), word, word.replace(/(?<=.{4})(ing|ed)$/, "")]))
      if (await this.isInMail(form)) return form;
    return undefined;
  }
}
