import type { MailboxView } from "../mailbox-view";
import { type Manual, NEAR_SCORE } from "../manual/manual";
import { hasObject, termsOf } from "../manual/terms";
import { anyOf, CLAUSE_END, FILLER, normalised, wordSet } from "../words";
import { type Draft, draftsOf, GRAMMAR_WORDS } from "./grammar";
import { hasConditions, isOnSame, type Query, queryFor } from "./query";
import { Sentence } from "./sentence";
import { respelt } from "./spelling";
import { MISHAPS, PERSONAL } from "./wishes";

const MOST_WORDS = 120;
const MOST_LOOKUPS = 12;
/** From here up the manual has the very question, even if its words are in some subject too. */
const EXACT_SCORE = 0.85;

const COMMON =
  wordSet(`many much what when where which should would threats phishing malware critical medium quarantine quarantined
  emails email message mailbox inbox attachment attachments yesterday today week month sender delete deleted viruses legit legitimate
  monday tuesday wednesday thursday friday saturday sunday january february march april june july august september october november
  december clicked opened entered password protected scanned summary breach breached weekend morning recently tomorrow weather`);
const DENIED = anyOf(
  "(?:not|never|havent|hasnt|didnt|dont|nearly|almost|without|before)(?: [^ ;]+){0,2} (?:click|open|enter|typ|pa[iy]|repl|g[ia]ve|download|put|sen[dt])\\w*(?:(?! but)(?: [^ ;]+)){0,4}",
);
const VICTIM =
  "(?:^|; |(?:i|we|she|he|they|mum|dad|mother|father|wife|husband|son|daughter|grandma|grandpa|gran|nan|colleague|employee|user|someone|and|but|then|oops|help) )(?:(?:have|has|had|just|already|accidentally|stupidly|think i|may|might|only|also|actually|double) )*";
/** The words before "sent" or "paid" tell what the user did from what a scammer did. */
const HAPPENED = MISHAPS.map(([words, heading]) => [new RegExp(VICTIM + words.source), heading] as const);
const OF_THE_APP = anyOf(
  "quarantine, delete, restore, undo, safe, scan, sync, connect, inboxmoat, imap, app password, preview, block, report, invitation, settings, twofactor, 2fa, how many, did i, have i, who",
);

interface Deps {
  manual: Manual;
  view: MailboxView;
  /** Whether there is a message that "it" can mean. */
  hasTopic: boolean;
}

/** Reads a question without a model. Each word is understood, found in the user's mail, or reported as unknown. */
export class Reader {
  constructor(private readonly deps: Deps) {}

  async read(question: string, previous?: Query): Promise<Query> {
    const { manual, view, hasTopic } = this.deps;
    if (manual.titled(question) && !(hasTopic && /\bthis\b/.test(question)) && question !== "Is this real?")
      return queryFor("manual", { topic: question });
    const text = await this.corrected(normalised(question).split(" ").slice(0, MOST_WORDS));
    const done = text.replace(new RegExp(DENIED, "g"), "");
    const meant = previous?.facts.includes("attachments")
      ? "the attachment"
      : previous?.facts.includes("links")
        ? "the link"
        : "it";
    const mishap = HAPPENED.find(([words]) => words.test(done.replace(/(?<=opened )it\b/, meant)));
    if (mishap && !OF_THE_APP.test(text.replace(/\b(am i|are we|it is|is (she|he|it)) safe/, "")))
      return queryFor("manual", { topic: mishap[1] });

    const drafts = draftsOf(text.replace(new RegExp(`\\bi ${DENIED.source}`), "").trim() || text, {
      hasTopic,
      previous,
      isMailbox: (word) => view.mailboxesNamed(word).length > 0,
    });
    const whole = drafts.find(({ left }) => left.length === 0);
    const [passage] = manual.search(text);
    const isInManual = (passage?.isSure ?? false) && !PERSONAL.test(text);
    // In "I deleted an email, can I get it back?", "it" is no message that could be looked up.
    const isOfAnyMessage =
      whole &&
      isOnSame(whole.query) &&
      (anyOf("an?(?: \\w+)? (?:email|message), something").test(text) || (!hasTopic && termsOf(text).length > 2));
    if (whole && !(isOfAnyMessage && isInManual)) return whole.query;
    const isOnTopic = hasTopic && drafts.some(({ isPointing }) => isPointing);
    const isExact =
      isInManual && (whole || (!isOnTopic && !text.includes(CLAUSE_END) && (passage?.score ?? 0) > EXACT_SCORE));
    for (const draft of isExact ? [] : drafts) {
      const query = await this.completed(draft, text, isInManual);
      if (query) return query;
    }
    const closest = drafts.find(
      ({ query }) =>
        query.wants !== "message" && (query.wants !== "mail" || hasConditions(query) || PERSONAL.test(text)),
    );
    if (
      !isInManual &&
      hasTopic &&
      !closest &&
      anyOf("it, this, they, them, that").test(text) &&
      (passage?.score ?? 0) < NEAR_SCORE
    )
      return queryFor("message", { facts: ["verdict"], unknown: new Sentence(text).left() });
    const isHowTo =
      !PERSONAL.test(text) &&
      ((passage?.score ?? 0) >= NEAR_SCORE || anyOf("how, when, why, can").test(closest?.left.join(" ") ?? ""));
    if (isInManual || isHowTo || !closest) return queryFor("manual", { topic: this.withoutNames(text, previous) });
    return queryFor("unknown", { unknown: closest.left, topic: text });
  }

  private isKnown(word: string): boolean {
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

  private async corrected(words: string[]): Promise<string> {
    const { view, manual } = this.deps;
    const strange = [...new Set(words.filter((word) => word.length > 3 && !this.isKnown(word)))].slice(0, MOST_LOOKUPS);
    const spellings = new Map<string, string>();
    for (const word of strange) {
      if (view.mailboxesNamed(word).length > 0 || (await view.countMail({ q: word })) > 0) continue;
      const isName = words[words.indexOf(word) - 1] === "from";
      const ordinary = isName ? [] : [...COMMON, ...GRAMMAR_WORDS, ...manual.keywords, ...FILLER];
      spellings.set(word, respelt(word, [...ordinary, ...view.senderWords()]));
    }
    return normalised(words.map((word) => spellings.get(word) ?? word).join(" "));
  }

  /** "How do I block Acme?" is answered by how to block a sender. A follow-up such as "how do I turn it off?" gets its object. */
  private withoutNames(text: string, previous: Query | undefined): string {
    const { manual } = this.deps;
    const general = text
      .split(" ")
      .map((word) =>
        word.includes("@") ? "address" : /\.(com|net|org|test|example|co\.uk|de)$/.test(word) ? "domain" : word,
      )
      .map((word, at, all) =>
        !this.isKnown(word) && /^(from|block|unblock|allow|whitelist|trust|stop|flagging)$/.test(all[at - 1] ?? "")
          ? "sender"
          : word,
      )
      .join(" ")
      .replace(/\b(block|unblock|allow|whitelist|blacklist|trust) (?:my|our) (?!own)\S+$/, "$1 sender");
    const isLeaning =
      previous?.wants === "manual" &&
      anyOf("it, that, them, this, one, ^and, ^what about").test(text) &&
      general.split(" ").length <= 8;
    if (!isLeaning || (hasObject(general) && manual.search(general)[0]?.isSure)) return general;
    const object = normalised(previous.topic ?? "").replace(
      new RegExp(anyOf("add, connect, enable, set up, turn on, create, make, remove, delete, disable"), "g"),
      "",
    );
    return `${general} ${object}`;
  }

  /** The query, if the words that are left can be taken for a sender or subject. */
  private async completed(draft: Draft, text: string, isInManual: boolean): Promise<Query | undefined> {
    const { query, left, names } = draft;
    if (query.wants === "message") return this.completedMessage(draft, text, isInManual);
    if (!["threats", "mail", "log", "rules"].includes(query.wants) || left.length > 4) return undefined;
    const terms: string[] = [];
    let isFound = true;
    for (const word of left) {
      const found = await this.foundAs(word);
      const isName =
        names.includes(word) ||
        (!this.isKnown(word) &&
          new RegExp(`${RegExp.escape(word)} (emails|messages|scams?|phishing|spam|threats|blocked)`).test(text));
      if (!isName && (!found || isInManual || anyOf("why, how, should, not, no, where, who, when, without").test(word)))
        return undefined;
      isFound &&= found !== undefined && !this.isKnown(word);
      const isAlternative = new RegExp(`(or|and|;)( from)? ${RegExp.escape(word)}`).test(text);
      terms.push(isAlternative || terms.length === 0 ? (found ?? word) : `${terms.pop()} ${found ?? word}`);
    }
    const isAsking = anyOf("any, anything, how many, show, list, find, search, did, have i, all").test(text);
    return isInManual && !isFound && !isAsking ? undefined : { ...query, terms };
  }

  private async completedMessage(
    { query, left, names, isPointing }: Draft,
    text: string,
    isInManual: boolean,
  ): Promise<Query | undefined> {
    const { view, manual, hasTopic } = this.deps;
    const isOrdinary = (word: string): boolean => manual.ordinaryWords.has(word) || COMMON.has(word);
    const isBeforeNoun = (word: string): boolean =>
      new RegExp(
        `\\b(the|that|this|an?|my) (\\S+ )?${RegExp.escape(word)} (\\S+ )?(email|message|one|invoice|bill|thing|notice|scam|text)\\b`,
      ).test(text);
    const terms: string[] = [];
    const hints: string[] = [];
    for (const word of left.slice(0, MOST_LOOKUPS)) {
      const found = await this.foundAs(word);
      const isFrom = new RegExp(`\\bfrom (\\S+ )?${RegExp.escape(word)}(?![^ ])`).test(text) && names.includes(word);
      const isSender = found !== undefined && view.senderWords().includes(found);
      const isName = isOrdinary(word)
        ? isFrom
        : isSender ||
          names.includes(word) ||
          isBeforeNoun(word) ||
          (left.length <= 2 && !isPointing && !this.isKnown(word));
      if (isName) terms.push(found ?? word);
      else if (found && !anyOf("no, not, new, off, other, way").test(word)) hints.push(found);
    }
    // In "the email from my boss Jane", only the last word is in the message.
    const proper = terms.filter((term) => !this.isKnown(term) || view.senderWords().includes(term));
    if (proper.length > 0 && (await view.countMail({ q: terms.join(" ") })) === 0)
      terms.splice(0, terms.length, ...proper);
    if (terms.length > 0) {
      const isFound = (await view.countMail({ q: terms.join(" ") })) > 0;
      const isQuestioning =
        query.facts.some((fact) => fact === "verdict" || fact === "advice") && /\b(from|the|that|this) /.test(text);
      return isInManual && !isFound && !isQuestioning
        ? undefined
        : { ...query, terms: [terms.join(" ")], hints, topic: text };
    }
    if (hasTopic && isPointing && !hints.some(isBeforeNoun))
      return isInManual && left.length > 1 ? undefined : left.length <= 3 ? query : undefined;
    const rare = hints.filter((hint) => !this.isKnown(hint));
    if (rare.length > 0 && !isInManual && (await view.countMail({ q: rare.join(" ") })) > 0)
      return { ...query, terms: [rare.join(" ")], hints };
    const isDescribed =
      hints.length === left.length
        ? /\b(the|that|this|my) /.test(text) || !isInManual
        : hints.some(isBeforeNoun) && !isInManual;
    if (hints.length === 0 || !isDescribed || (isInManual && !/\b(the|that|this) /.test(text))) return undefined;
    const q = (hints.length === left.length ? hints : hints.filter(isBeforeNoun)).join(" ");
    return (await view.countMail({ q })) > 0 ? { ...query, terms: [q], hints } : undefined;
  }

  /** The word, or its singular, if some of the user's mail has it. */
  private async foundAs(word: string): Promise<string | undefined> {
    for (const form of new Set([word.replace(/(?<=.{3}[^s])s$/, ""), word, word.replace(/(?<=.{4})(ing|ed)$/, "")]))
      if ((await this.deps.view.countMail({ q: form })) > 0) return form;
    return undefined;
  }
}
