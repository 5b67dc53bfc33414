import { bearsName } from "../traits/name-fit";
import { domainOfAddress } from "../traits/sender";
import type { Message } from "./signal";

/** Someone else at the user's own domain, beyond doubt. */
const isFromColleague = ({ route, sender, authentication }: Message): boolean =>
  route.isFromOwnDomain && authentication.isAligned && !route.ownAddresses.includes(sender.address) && !route.replyTo;

/** Scams are short. A newsletter or a discussion that describes one is not sending it. */
export function isLetter(message: Message, mostWords: number): boolean {
  const { words, route, links } = message;
  return words.hashes.length <= mostWords && !route.isReport && links.length <= 12 && !isFromColleague(message);
}

export const isPersonal = (message: Message): boolean =>
  isLetter(message, 450) &&
  message.senderKind !== "known" &&
  message.awayLinks.length <= 3 &&
  message.links.length <= 6;

/** Nothing ties the sender to an organisation, or the answer would leave it. */
export const isUnidentified = ({ sender, route, authentication, shown }: Message): boolean =>
  sender.isFreeMail ||
  (route.relay?.isAccountable === false &&
    (shown.authentication.hasFailedDmarc || shown.sender.address !== sender.address)) ||
  sender.imitation !== null ||
  authentication.hasFailedDmarc ||
  (route.replyTo !== null && domainOfAddress(route.replyTo).site !== sender.domain.site);

/** Accounted for by its name or its text, and with links that stay on its own site. */
export const staysOnOwnSite = ({ isOwnName, isPortal, links, awayLinks }: Message): boolean =>
  (isOwnName || isPortal) && awayLinks.length === 0 && links.some(({ place }) => place === "home");

/** A portal sends replies to the customer in whose name it writes, who may well have a free mailbox. */
export const repliesToCustomer = (message: Message): boolean =>
  message.isPortal &&
  message.authentication.isAligned &&
  message.awayLinks.length === 0 &&
  !message.sender.namedBrand &&
  !message.sender.isPerson &&
  bearsName(message.route.replyTo?.split("@")[0] ?? "", message.sender.plainName);

export const AMOUNT =
  /[$€£¥] ?\d[\d.,]|\d[.,]\d\d ?(?:[$€£]|usd|eur|gbp)|(?:usd|eur|gbp) ?\d{2}|\d{3} ?(?:[$€£円]|usd|eur|dollar|reais)/i;

/** Hundreds and more. */
export const LARGE_AMOUNT = /\b\d{1,3}(?:[.,]\d{3})+\b|[$€£] ?\d{3}|\d{3} ?(?:[$€£]|euro?|dollar)|\d万円/i;
export const IBAN = /\b[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}/;

/** It describes a scam, and offers no link to fall for. */
export const isAboutScams = ({ wording, awayLinks, sender }: Message): boolean =>
  wording.has("scamTalk") && awayLinks.length === 0 && !sender.namedBrand;
