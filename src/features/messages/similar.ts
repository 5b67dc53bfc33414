// Finds the mail that shares a sender, a link site, an attachment or its wording with one message.
//
// Sharing is not enough to be a copy, which Report offers to quarantine. Phishing links to the bank that it imitates,
// carries its logo and repeats its notices, and a hijacked friend has written honest mail for years. So what the user's
// ordinary mail has too joins nothing, and what a familiar sender wrote is never the copy of another's message.
import { and, inArray, isNull } from "drizzle-orm";
import type { MessageDetails, SharedTrait, SimilarMessage } from "../../contracts/messages";
import { isKnown } from "../../engine/knowledge/history";
import { topicOf } from "../../engine/knowledge/likeness";
import { distinctiveLinkSites, fromFirstSender, isBrandOrSharedHost } from "../../engine/knowledge/mail";
import { isMostlyNumbers, isNearCopy, similarityDistance } from "../../engine/similarity";
import { DAY, SECOND } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
import { type Message, messages } from "../../platform/database/schema/mail";
import type { User } from "../../platform/database/schema/users";
import type { Correspondents } from "../learning/correspondents";
import { learningScopeOf } from "../learning/scope";
import type { MessageIndex } from "./message-index";
import type { MessageSearch, OwnedMessage } from "./search";
import { attachmentKeys, linkKey, senderKeys, subjectTerms, userKey, wordingKeys } from "./terms";

/** The copies of one mailing arrive within this time of each other. */
const MAILING = 7 * DAY;
/** With this many clean messages outside that time, a trait is part of the user's ordinary mail. */
const ORDINARY = 3;
const HISTORY_SAMPLE = 10;
/** Of each trait, as many messages as were asked for are taken from before the message and from after it, within these. */
const EACH_WAY = { fewest: 150, most: 500 };
/** Unrelated texts differ in about 32 bits, and one pair in some thousands comes this close. */
const PERSONALISED_BITS = 18;
/** A message that links all over, or has many files, is followed by its first few. */
const MOST_OF_A_KIND = 5;

const anyOf = (keys: string[]): string => keys.join(" OR ");
const anyTwoOf = (keys: string[]): string =>
  anyOf(keys.slice(0, -1).map((key, at) => `(${key} AND (${anyOf(keys.slice(at + 1))}))`));

const headingOf = ({ senderName, subject }: Message): string => [senderName, ...topicOf(subject)].join(" ");

export class SimilarMessages {
  constructor(
    private readonly deps: { db: Database; index: MessageIndex; search: MessageSearch; correspondents: Correspondents },
  ) {}

  async details(user: Pick<User, "id">, id: number): Promise<MessageDetails> {
    await this.deps.index.freshen();
    const origin = this.deps.search.owned(user, id);
    return { ...this.deps.search.present(origin), unusualLinkSites: this.unusualLinkSites(origin) };
  }

  /** Copies first, and the nearest in time. */
  async of(user: Pick<User, "id">, id: number, limit: number): Promise<SimilarMessage[]> {
    const { index, search } = this.deps;
    await index.freshen();
    const origin = search.owned(user, id);
    const { account, message } = origin;
    const scope = learningScopeOf(account);
    const files = attachmentKeys(scope, message).slice(0, MOST_OF_A_KIND);
    const links = this.unusualLinkSites(origin).map((site) => linkKey(scope, site));
    const most = Math.min(Math.max(limit, EACH_WAY.fewest), EACH_WAY.most);
    const sharing: [SharedTrait, number[]][] = [
      ["wording", this.nearCopies(origin, most)],
      ["link", this.around(message, anyOf(links), most)],
      ["attachment", this.around(message, anyOf(files.filter((key) => !this.isOrdinary(message, key))), most)],
      ["sender", this.around(message, anyOf(senderKeys(scope, message)), most)],
    ];
    const traits = new Map<number, SharedTrait[]>();
    for (const [trait, ids] of sharing) for (const one of ids) traits.set(one, [...(traits.get(one) ?? []), trait]);
    traits.delete(id);

    const isEstablished = this.establishedAround(origin);
    const isStranger = !isEstablished(message);
    const isCopy = ({ message: other }: OwnedMessage, shares: SharedTrait[]): boolean => {
      if (other.decision === "safe") return false;
      if (!shares.includes("sender")) return other.authentication === "fail" || !isEstablished(other);
      const isSameMailing = Math.abs(other.receivedAt - message.receivedAt) <= MAILING;
      // A platform's notices all have the same wording, whoever had them sent.
      const isTemplate = isBrandOrSharedHost(message.senderDomain) && headingOf(other) !== headingOf(message);
      const telling = shares.filter((trait) => trait !== "sender" && !(trait === "wording" && isTemplate));
      return isStranger || (telling.length > 0 && isSameMailing);
    };
    const ids = [...traits].sort(([, a], [, b]) => b.length - a.length).map(([one]) => one);
    return search
      .load(user, ids.slice(0, limit))
      .filter((other) => learningScopeOf(other.account).isSample === scope.isSample)
      .map((other) => {
        const shares = traits.get(other.message.id) ?? [];
        return { ...search.present(other), shares, isCopy: isCopy(other, shares) };
      })
      .sort((a, b) => Number(b.isCopy) - Number(a.isCopy));
  }

  /** Tells whether a message's sender is familiar. Where no server vouches for anyone, only the history can say. */
  private establishedAround({ account, message }: OwnedMessage): (mail: Message) => boolean {
    const scope = learningScopeOf(account);
    const known = this.deps.correspondents.lookup(scope);
    const ordinary = new Map<string, boolean>();
    return (mail) => {
      const { senderEmail, senderDomain, authentication } = fromFirstSender(mail);
      if (isKnown(known.of(senderEmail)) || (authentication !== "fail" && isBrandOrSharedHost(senderDomain)))
        return true;
      return senderKeys(scope, mail).some((key) =>
        ordinary.getOrInsertComputed(key, () => this.isOrdinary(message, key)),
      );
    };
  }

  private unusualLinkSites({ account, message }: OwnedMessage): string[] {
    const scope = learningScopeOf(account);
    const known = this.deps.correspondents.lookup(scope);
    return distinctiveLinkSites(message.linkHosts)
      .filter((site) => !isKnown(known.of(site)))
      .slice(0, 2 * MOST_OF_A_KIND)
      .filter((site) => !this.isOrdinary(message, linkKey(scope, site)))
      .slice(0, MOST_OF_A_KIND);
  }

  private isOrdinary({ receivedAt }: Message, key: string): boolean {
    const { db, index } = this.deps;
    const ids = [
      ...index.find(key, { until: receivedAt - MAILING, limit: HISTORY_SAMPLE }),
      ...index.find(key, { since: receivedAt + MAILING, limit: HISTORY_SAMPLE, isOldestFirst: true }),
    ];
    const clean = countRows(db, messages, and(inArray(messages.id, ids), isNull(messages.threatLevel)));
    return clean >= ORDINARY && clean * 2 > ids.length;
  }

  /** Nearest first, taking turns between earlier and later mail. */
  private around(
    { receivedAt }: Message,
    expression: string,
    limit: number,
    reach = Number.POSITIVE_INFINITY,
  ): number[] {
    if (expression === "") return [];
    const { index } = this.deps;
    const sides = [
      index.find(expression, { since: receivedAt - reach, until: receivedAt, limit }),
      index.find(expression, { since: receivedAt + SECOND, until: receivedAt + reach, limit, isOldestFirst: true }),
    ];
    return sides
      .flatMap((ids) => ids.map((id, place) => ({ id, place })))
      .sort((a, b) => a.place - b.place)
      .map(({ id }) => id);
  }

  /**
   * Near-copies nearly always agree in one byte of their hash, but so does one message in 32. One byte is therefore
   * enough only within the time of a mailing, and beyond it two are needed. A short text moves further when it is
   * personalised, and is known by its subject, as is one that is mostly numbers.
   */
  private nearCopies({ account, message }: OwnedMessage, most: number): number[] {
    const { similarityHash: hash, subject } = message;
    if (hash === null) return [];
    const keys = isMostlyNumbers(hash) ? [] : wordingKeys(learningScopeOf(account), message);
    const words = subjectTerms(subject);
    const bySubject = words.length > 1 ? `(${anyTwoOf(words)}) AND ${userKey(account.userId)}` : "";
    const ofMailing = new Set([
      ...this.around(message, anyOf(keys), EACH_WAY.most, MAILING),
      ...this.around(message, bySubject, most, MAILING),
    ]);
    const ids = [...new Set([...ofMailing, ...this.around(message, anyTwoOf(keys), most)])];
    const rows = this.deps.db
      .select({ id: messages.id, theirs: messages.similarityHash, heading: messages.subject })
      .from(messages)
      .where(inArray(messages.id, ids))
      .values() as [number, string | null, string][];
    const topic = topicOf(subject);
    const isPersonalised = (theirs: string, heading: string): boolean =>
      similarityDistance(hash, theirs) <= PERSONALISED_BITS &&
      topicOf(heading).filter((word) => topic.includes(word)).length * 2 > topic.length;
    const near = new Set(
      rows.flatMap(([id, theirs, heading]) =>
        isNearCopy(hash, theirs) || (theirs && ofMailing.has(id) && isPersonalised(theirs, heading)) ? id : [],
      ),
    );
    return ids.filter((id) => near.has(id));
  }
}
