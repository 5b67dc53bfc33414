import type { MailboxView } from "../mailbox-view";
import { type Manual, NEAR_SCORE } from "../manual/manual";
import { hasObject, termsOf } from "../manual/terms";
import { anyOf, CLAUSE_END, normalised } from "../words";
import type { Draft } from "./draft";
import { asksForList, GENERAL, PERSONAL } from "./forms";
import { draftsOf } from "./grammar";
import { isOfSentMail, weighed } from "./look-up";
import { mentionIn } from "./mention";
import { mishapIn, withoutDenial } from "./mishaps";
import { withNames } from "./names";
import { echoes, isPointingAtMessage, isWiderThanAsked, looselyAsked } from "./pointing";
import { hasConditions, isOnSame, type Query, queryFor } from "./query";
import { Vocabulary } from "./vocabulary";

const MOST_WORDS = 120;
const LONGEST_FOLLOW_UP = 8;
/** From here up the manual has the very question, even if its words are in some subject too. */
const EXACT_SCORE = 0.85;
/** The heading of a screen's section, and more often a question about a message. */
const IS_THIS_REAL = "Is this real?";
const BEFORE_SENDER = anyOf("from, block, unblock, allow, whitelist, trust, stop, flagging");
const VERBS = new RegExp(anyOf("add, connect, enable, set up, turn on, create, make, remove, delete, disable"), "g");

const ERRAND = anyOf(
  "^(?:please |(?:can|could|will) you (?:please )?)?(?:reply to|write (?:back )?to|send an? (?:email|reply|message) to)",
);
const NO_MAIL_APP = "Can it send, sort or unsubscribe from mail for me?";
const NOT_RECORDED = "Can it tell what I sent, or whether someone read it?";
const OF_EVERYTHING: Query["wants"][] = ["first", "safety"];

interface Deps {
  manual: Manual;
  view: MailboxView;
  /** Whether there is a message that "it" can mean. */
  hasTopic: boolean;
  /** That message's subject, if it is a stored one. */
  subject: string;
}

/** Reads a question without a model. Each word is understood, found in the user's mail, or reported as unknown. */
export class Reader {
  private readonly vocabulary: Vocabulary;

  constructor(private readonly deps: Deps) {
    this.vocabulary = new Vocabulary(deps);
  }

  async read(question: string, previous?: Query): Promise<Query> {
    if (question !== IS_THIS_REAL && this.deps.manual.titled(question)) return queryFor("manual", { topic: question });
    const text = await this.vocabulary.corrected(normalised(question).split(" ").slice(0, MOST_WORDS));
    const firstAid = mishapIn(text, previous);
    if (firstAid) return queryFor("manual", { topic: firstAid });

    if (ERRAND.test(text)) return queryFor("manual", { topic: NO_MAIL_APP });
    if (isOfSentMail(text)) return queryFor("manual", { topic: NOT_RECORDED });
    return weighed(await this.likeliest(text, previous), text, this.vocabulary);
  }

  private async likeliest(text: string, previous: Query | undefined): Promise<Query> {
    const { manual, view, hasTopic, subject } = this.deps;
    const isMailbox = (word: string): boolean => view.mailboxesNamed(word).length > 0;
    const drafts = draftsOf(withoutDenial(text), { hasTopic, previous, isMailbox });
    const { score = 0, isSure = false, page } = manual.search(text)[0] ?? {};
    const isInManual = isSure && !PERSONAL.test(text);
    const forManual = (): Query => queryFor("manual", { topic: this.topicOf(text, previous) });
    // A reference page that merely shares a word with the question does not outweigh "it".
    const isRival = isInManual && (GENERAL.test(text) || page === "questions");
    const isAtHand =
      hasTopic &&
      !asksForList(text) &&
      (isPointingAtMessage(text, isRival ? score : 0) ||
        (!anyOf("how, any, all").test(text) && echoes(text, subject, 2)));
    const fitting = drafts.filter(({ query }) => !(isAtHand && isWiderThanAsked(query, text)));
    const mention = (): Promise<Query | undefined> => mentionIn(text, this.vocabulary, isInManual);

    const whole = fitting.find(({ left }) => left.length === 0);
    // In "someone says they filmed me, what do I do?", the story is the question.
    if (whole && OF_EVERYTHING.includes(whole.query.wants) && text.includes(CLAUSE_END))
      return (await mention()) ?? (isInManual && whole.query.wants === "first" ? forManual() : whole.query);
    if (whole) return isInManual && !isAtHand && this.isOfAnyMessage(whole, text) ? forManual() : whole.query;
    const isOnTopic = isAtHand || (hasTopic && drafts.some(({ isPointing }) => isPointing));
    if (isInManual && score > EXACT_SCORE && !isOnTopic && !text.includes(CLAUSE_END)) return forManual();
    for (const draft of fitting) {
      const query = await withNames(draft, { text, vocabulary: this.vocabulary, hasTopic, isInManual });
      if (query) return isAtHand && this.isNamedByChance(query, text) ? looselyAsked(text) : query;
    }
    const mayBeAtHand =
      echoes(text, subject, 1) || (hasTopic && anyOf("^(?:can|could|should|shall) i .*the").test(text));
    if (isAtHand || (!isInManual && mayBeAtHand)) return looselyAsked(text);
    return (
      (await mention()) ?? (isInManual ? undefined : this.admission(text, drafts, score >= NEAR_SCORE)) ?? forManual()
    );
  }

  /** "I do bank with them" stays with the message at hand, though another's subject has "bank". */
  private isNamedByChance({ wants, terms: [term] }: Query, text: string): boolean {
    if (wants !== "message" || !term) return false;
    if (anyOf(`${RegExp.escape(term)}\\w* (?:button|link|attachment|file|number|logo)(?! in| on)`).test(text))
      return true;
    const isPlain = (word: string): boolean =>
      this.vocabulary.isKnown(word) &&
      !anyOf(`(?:the|that|an?|from|about) (?:\\S+ )?${RegExp.escape(word)}\\w*`).test(text);
    return term.split(" ").every(isPlain);
  }

  /** In "I deleted an email, can I get it back?", "it" is no message that could be looked up. */
  private isOfAnyMessage({ query }: Draft, text: string): boolean {
    const isIndefinite = anyOf("an?(?: \\w+)? (?:email|message), something").test(text);
    return isOnSame(query) && (isIndefinite || (!this.deps.hasTopic && termsOf(text).length > 2));
  }

  /** For a question about the user's mail that was only partly understood. Nothing, if it is rather a how-to. */
  private admission(text: string, drafts: Draft[], isNearManual: boolean): Query | undefined {
    const isPersonal = PERSONAL.test(text);
    const closest = drafts.find(
      ({ query }) => query.wants !== "message" && (query.wants !== "mail" || hasConditions(query) || isPersonal),
    );
    if (!closest) return undefined;
    const isHowTo = !isPersonal && (isNearManual || anyOf("how, when, why, can").test(closest.left.join(" ")));
    return isHowTo ? undefined : queryFor("unknown", { unknown: closest.left, topic: text });
  }

  /** "How do I block Acme?" asks how to block a sender, and "how do I turn it off?" takes the object before. */
  private topicOf(text: string, previous: Query | undefined): string {
    const words = text.split(" ").map((word, at, all) => {
      if (word.includes("@")) return "address";
      if (/\.(com|net|org|test|example|co\.uk|de)$/.test(word)) return "domain";
      return BEFORE_SENDER.test(all[at - 1] ?? "") && !this.vocabulary.isKnown(word) ? "sender" : word;
    });
    const general = words
      .join(" ")
      .replace(/\b(block|unblock|allow|whitelist|blacklist|trust) (?:my|our) (?!own)\S+$/, "$1 sender");
    const isLeaning =
      words.length <= LONGEST_FOLLOW_UP && anyOf("it, that, them, this, one, ^and, ^what about").test(text);
    if (previous?.wants !== "manual" || !isLeaning) return general;
    if (hasObject(general) && this.deps.manual.search(general)[0]?.isSure) return general;
    return `${general} ${normalised(previous.topic ?? "").replace(VERBS, "")}`;
  }
}
