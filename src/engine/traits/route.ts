import type { Domain } from "../domains/site";
import { hidesItsTarget, isDisposable, type Link, leadsAway } from "../links/links";
import { isForward } from "../parse/forwarded";
import { type Headers, headerOf, mailboxesIn } from "../parse/headers";
import { envelopeOf, type Origin, type Relay } from "./relay";
import { domainOfAddress, type Sender } from "./sender";

/** How a message came, as far as its headers say. Received lines are left alone: they differ with every provider. */
export interface Route {
  relay: Relay | null;
  /** A bounce, or a machine's report on other mail. */
  isReport: boolean;
  /** Names an earlier message that it answers. Anyone can write that. */
  isReply: boolean;
  hasHiddenRecipients: boolean;
  /** Where bounces go. */
  envelope: Domain;
  /** Null where replies go to the sender. */
  replyTo: string | null;
  ownAddresses: string[];
  /** The From address is at the domain of one of `ownAddresses`, and that is no free-mail provider. */
  isFromOwnDomain: boolean;
}

/** The mailbox's addresses, or else the message's first recipient. */
export const ownAddressesOf = (headers: Headers, known: string[] | undefined): string[] =>
  known?.map((address) => address.toLowerCase()) ??
  headerOf(headers, "to")
    .slice(0, 2000)
    .toLowerCase()
    .match(/[\w.+-]{1,64}@[\w.-]{1,200}/) ??
  [];

const REPORT_TYPE =
  /^multipart\/report\b.*report-type="?(?:delivery-status|feedback-report|disposition-notification|tlsrpt)/is;
const SMTP_ERROR = /\b[45]\d\d[ -]|\b[45]\.\d\.\d/;
const SERVER_NAME = /^(?:(?:mail(?:er)?[ _-]?)?daemon$|microsoftexchange)/;

/**
 * A server's name is free to take, so a report must also be built like one: an error code, or nothing to click. It comes
 * from no customer's free mailbox, and borrows no brand.
 */
function isReport(headers: Headers, sender: Sender, text: string, links: Link[]): boolean {
  const { localPart, plainName, isFreeMail, namedBrand, brand } = sender;
  const isServer =
    SERVER_NAME.test(localPart || plainName) || (localPart === "postmaster" && /^$|mail |post|outlook/.test(plainName));
  const isBuiltLikeOne =
    REPORT_TYPE.test(headerOf(headers, "content-type")) || /^report domain:/i.test(headerOf(headers, "subject"));
  if (!isServer && (!isBuiltLikeOne || (isFreeMail && sender.isPerson))) return false;
  const away = links.filter(leadsAway);
  if (away.some((link) => hidesItsTarget(link) || isDisposable(link) || (namedBrand && namedBrand.brand !== brand)))
    return false;
  return links.every(({ place }) => place === "popular") || SMTP_ERROR.test(text);
}

export function routeOf(
  { relay, headers, sender }: Origin,
  ownAddresses: string[],
  text: string,
  links: Link[],
): Route {
  const envelope = envelopeOf(headers);
  const replyTo = mailboxesIn(headerOf(headers, "reply-to").slice(0, 1000)).find(({ address }) =>
    address.includes("@"),
  );
  return {
    relay,
    isReport: isReport(headers, sender, text, links),
    isReply: (headers.has("in-reply-to") || headers.has("references")) && !isForward(headerOf(headers, "subject")),
    hasHiddenRecipients: /^"?(?:undisclosed|recipients\b)/i.test(headerOf(headers, "to")),
    envelope: domainOfAddress(envelope.includes("@") ? envelope : `@${envelope}`),
    replyTo: replyTo && replyTo.address !== sender.address ? replyTo.address : null,
    ownAddresses,
    isFromOwnDomain:
      !sender.isFreeMail && ownAddresses.some((address) => domainOfAddress(address).site === sender.domain.site),
  };
}
