// History works both ways. Mail that borrows a correspondent's name or domain is suspect, and a correspondent's own
// authenticated mail gets the benefit of the doubt. Yet people have namesakes and second addresses, and firms have
// similar names, so a likeness that honest mail shows too counts only beside another ground for doubt.
import type { Adjustment } from "../analysis";
import { isFreeMail } from "../domains/free-mail";
import { resemblance } from "../domains/lookalike";
import { hostOfAddress, siteOf } from "../domains/site";
import { toLogOdds } from "../odds";
import { hasTag } from "../signals/catalogue";
import {
  type CorrespondentLookup,
  type History,
  isKnown,
  isRegular,
  isWrittenTo,
  likenessKeys,
  personKey,
} from "./history";
import { isBrandOrSharedHost, isOrganisation, type Mail } from "./mail";

const CONVINCING = 4;
/** Where a convincing sign leaves a message that gave the engine no doubt at all. */
const SUSPICIOUS_LOG_ODDS = 1;
const BENEFIT_OF_THE_DOUBT = -2.5;
/** For an address that many share, and for a reply that nobody vouched for. */
const SOME_BENEFIT = -1;
const FIRST_CONTACT = 0.5;
/** From this length on, two honest names are rarely so alike. */
const DISTINCTIVE_LENGTH = { confusable: 6, typo: 9 };

/** Everyday mail scores a tenth of this. */
const DOUBTFUL_SCORE = 0.3;
/** Below this there is no doubt to give the benefit of. */
const NO_DOUBT_SCORE = 0.05;
/** A subject that asks for money or haste. */
const REQUEST =
  /urgent|\basap\b|\bfavou?r\b|invoice|payment|\bwire\b|payroll|dringend|rechnung|zahlung|überweisung|factu[ru]|paiement|virement|\bpago\b|transferencia|fatt?ura|pagamento|bonifico|betaling/i;
/** Every firm has these. */
const ROLE_ADDRESS = /^(?:info|mail|office|hello|[ck]onta[ck]t|sales|service|support|news\w*|no.?reply)@/;
const AUTOMATED_ADDRESS = /^[^@]*(?:no.?reply|notif|invit|bounce|mailer|calendar)/;

export const CONFIRM = "Ask the person you know, by phone or at their usual address, before you act on this.";

/** What the user has said about senders. It outweighs their history. */
export interface SenderCorrections {
  isReported(identity: string): boolean;
  /** The user has marked such mail from this very sender as safe. */
  isVouchedFor: boolean;
}

/** Each check rules out what it can before it asks `known`, so that everyday mail costs one look-up. */
interface Context extends SenderCorrections {
  mail: Mail;
  known: CorrespondentLookup;
  isSuspicious: boolean;
}

function accusation(id: string, evidence: string, { engineVerdict }: Mail): Adjustment {
  const shift = Math.max(CONVINCING, SUSPICIOUS_LOG_ODDS - toLogOdds(engineVerdict.score));
  return { id, evidence, advice: CONFIRM, threatType: "phishing", shift };
}

const isSuspicious = ({ engineVerdict, subject }: Mail): boolean =>
  engineVerdict.score >= DOUBTFUL_SCORE ||
  engineVerdict.signals.some(({ id }) => hasTag(id, "fraud")) ||
  REQUEST.test(subject);

const cleanCount = (history: History | undefined): number => (history ? history.authenticated + history.unverified : 0);

/** A notification's address bears many people's names, and owns none of them. */
function isPerson(address: string): boolean {
  const site = siteOf(hostOfAddress(address));
  return isFreeMail(site) || (!AUTOMATED_ADDRESS.test(address) && !isBrandOrSharedHost(site));
}

/** The address that the user knows under the name that this sender goes by. */
function namesake({ mail, known, isReported }: Context): string | undefined {
  const key = personKey(mail.senderName);
  return (key === null ? [] : known.named(key)).find(
    (address) =>
      address !== mail.senderEmail && isPerson(address) && !isReported(address) && isKnown(known.of(address)),
  );
}

function impersonatedContact(context: Context): Adjustment | undefined {
  const { mail, known } = context;
  const real = context.isSuspicious && namesake(context);
  if (!real) return undefined;
  const isColleague = isOrganisation(mail.senderDomain) && siteOf(hostOfAddress(real)) === mail.senderDomain;
  const isFamiliar = isKnown(known.of(mail.senderEmail)) || isKnown(known.of(mail.senderDomain));
  if ((isColleague || isFamiliar || !isPerson(mail.senderEmail)) && mail.authentication !== "fail") return undefined;
  const evidence = `You know ${mail.senderName} as ${real}, but this comes from ${mail.senderEmail}.`;
  return accusation("known.impersonated_contact", evidence, mail);
}

function lookalikeDomain(context: Context): Adjustment | undefined {
  const { mail, known, isReported } = context;
  const site = mail.senderDomain;
  if (!isOrganisation(site)) return undefined;
  for (const original of known.alike(likenessKeys(site))) {
    const how = resemblance(site, original);
    if (!how) continue;
    const [own, theirs] = [known.of(site), known.of(original)];
    // A reply does not clear a near-copy: to get one is what it was registered for.
    if (own && isRegular(own)) return undefined;
    // A domain that the user once mistyped never wrote back, and so is no original.
    if (!isKnown(theirs) || cleanCount(theirs) === 0 || cleanCount(theirs) < cleanCount(own) || isReported(original))
      continue;
    const sameMailbox = `${mail.senderEmail.split("@")[0]}@${original}`;
    const borrowsMore =
      (!ROLE_ADDRESS.test(sameMailbox) && isKnown(known.of(sameMailbox))) || namesake(context)?.endsWith(original);
    if (!borrowsMore && !context.isSuspicious && original.indexOf(".") < DISTINCTIVE_LENGTH[how]) continue;
    const evidence = `It comes from ${site}, a near-copy of ${original}, which you get mail from.`;
    return accusation("known.lookalike_domain", evidence, mail);
  }
  return undefined;
}

/** A forgery that slipped through now and then must not hide the rule. */
const alwaysPasses = (history: History | undefined): boolean =>
  history !== undefined && history.authenticated >= Math.max(history.sent > 0 ? 1 : 3, history.unverified * 3);

function authenticationLost({ mail, known, isSuspicious }: Context): Adjustment | undefined {
  if (mail.authentication !== "fail") return undefined;
  // A printer or a shop's web server may always have failed, at a domain whose people pass.
  const isNewAddress = cleanCount(known.of(mail.senderEmail)) === 0;
  const sender = isNewAddress ? mail.senderDomain : mail.senderEmail;
  if (!alwaysPasses(known.of(sender)) || (isNewAddress && !isSuspicious)) return undefined;
  const evidence = `Mail from ${sender} normally passes authentication, but this message failed it.`;
  return accusation("known.authentication_lost", evidence, mail);
}

/** How the mailbox stands with the sender: it wrote the message that this answers, knows them, or has never met them. */
function relationship({ mail, known, isReported }: Context): Adjustment | undefined {
  const { score, signals, answers, isSharedAddress } = mail.engineVerdict;
  const { senderEmail, senderDomain, authentication } = mail;
  const hasNewAccount = signals.some(({ id }) => hasTag(id, "newAccount"));
  if ((score < NO_DOUBT_SCORE && !hasNewAccount) || authentication === "fail" || isReported(senderEmail))
    return undefined;
  const history = known.of(senderEmail);
  const isOwnWords = authentication === "pass" && !isSharedAddress && !isBrandOrSharedHost(senderDomain);
  const benefit = isOwnWords ? { shift: BENEFIT_OF_THE_DOUBT, isContact: true } : { shift: SOME_BENEFIT };
  // Whoever answered a scammer once has not made a friend.
  if (answers && known.hasSent(answers) && (history?.flagged ?? 0) <= (history?.authenticated ?? 0)) {
    return { id: "known.reply", evidence: "It answers a message that you sent.", ...benefit };
  }
  if (isKnown(history)) {
    if (authentication !== "pass" || isSharedAddress) return undefined;
    const how = isWrittenTo(history) ? "whom you have written to" : "who regularly sends you clean mail";
    return { id: "known.regular", evidence: `It is authenticated mail from ${senderEmail}, ${how}.`, ...benefit };
  }
  // When mail is judged again, the one clean message in the history is this one.
  const isFirst = cleanCount(known.of(isOrganisation(senderDomain) ? senderDomain : senderEmail)) <= 1;
  if (!isFirst || !signals.some(({ id }) => hasTag(id, "fraud"))) return undefined;
  return {
    id: "known.first_contact",
    evidence: `You have not exchanged mail with ${senderEmail}.`,
    shift: FIRST_CONTACT,
  };
}

/** What the mailbox's history says about a message: the signs of an impostor, which count once, or else the relationship. */
export function adviseFromHistory(
  mail: Mail,
  known: CorrespondentLookup,
  corrections: SenderCorrections,
): Adjustment[] {
  if (mail.senderEmail === "") return [];
  const { isReported, isVouchedFor } = corrections;
  const context = { mail, known, isReported, isVouchedFor, isSuspicious: isSuspicious(mail) };
  // Lists put their own address under a member's name, and they and forwarders break authentication.
  const checks = mail.isRelayed ? [lookalikeDomain] : [lookalikeDomain, authenticationLost, impersonatedContact];
  const signs = isVouchedFor ? [] : checks.map((check) => check(context)).filter((sign) => sign !== undefined);
  if (signs.length > 0) return signs.map((sign) => ({ ...sign, shift: sign.shift / signs.length }));
  const found = relationship(context);
  return found ? [found] : [];
}
