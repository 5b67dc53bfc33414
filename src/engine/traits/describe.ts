// The second step: says who sent a message, by what way, and whether the name fits. No trait depends on what the text
// asks for, so that no new word in the lexicon can change what a message is.
import type { Facts } from "../analysis";
import { brandOfSite } from "../domains/brands";
import { type Imitation, imitationOf } from "../domains/lookalike";
import { relaysUserContent } from "../domains/open-services";
import { isCheapDomain, isOfficialDomain } from "../domains/shared-hosts";
import { hidesItsTarget, isPrivateHost, type Link, leadsAway, readLinks } from "../links/links";
import { type Forwarded, forwardedIn } from "../parse/forwarded";
import { type ParsedMessage, subjectOf } from "../parse/message";
import { readProse, withoutQuotation } from "../parse/prose";
import { plainTextOf, type Words } from "../text/words";
import { withoutBanners } from "./banners";
import { type NameFit, nameFitOf } from "./name-fit";
import { type Origin, originOf } from "./relay";
import { ownAddressesOf, type Route, routeOf } from "./route";

/**
 * What kind of sender it is. `person`: someone in their own name, or any free mailbox. `known`: a well-known brand or a public
 * body. `carrier`: a real service that passes on anyone's words. `organisation`: any other whose domain is accounted for.
 */
export type SenderKind = "person" | "known" | "carrier" | "organisation" | "stranger";

export interface Described extends ParsedMessage, Omit<Origin, "relay"> {
  subject: string;
  route: Route;
  links: Link[];
  /** The links that lead neither to the sender nor to anywhere well known, one for each host. */
  awayLinks: Link[];
  /** The hosts among those that imitate a brand. */
  imitatingLinks: (Imitation & { host: string })[];
  /** The subject and the body, without addresses. */
  words: Words;
  plainText: string;
  forwarded: Forwarded | null;
  senderKind: SenderKind;
  nameFit: NameFit;
  /** The sender's domain is the name that the message goes by. */
  isOwnName: boolean;
  /** The domain is a service's, which writes in the sender's name. */
  isPortal: boolean;
  /** Nothing in the message accounts for the domain that it comes from. */
  isStranger: boolean;
  /** It comes from, or links to, a machine on a private network, and links to nothing unknown. */
  isLocal: boolean;
  /** A long text with many links, from a domain that is accounted for, which nearly all of them lead to. */
  isNewsletter: boolean;
}

const MOST_COMPARED_HOSTS = 30;
const NEWSLETTER = { words: 120, links: 3 };
const MOST_BUTTONS_IN_A_LETTER = 2;

function senderKindOf(
  { sender, authentication }: Origin,
  subject: string,
  nameFit: NameFit,
  links: Link[],
): SenderKind {
  if (sender.isFreeMail) return "person";
  if (authentication.hasFailedDmarc) return "stranger";
  if (relaysUserContent(sender.address, sender.plainName, sender.domain, subject)) return "carrier";
  const isLetter = links.filter(hidesItsTarget).length <= MOST_BUTTONS_IN_A_LETTER;
  if (sender.isPerson && isLetter && !sender.namedBrand) return "person";
  if (nameFit === "unrelated") return "stranger";
  return brandOfSite(sender.domain.site) || isOfficialDomain(sender.domain) ? "known" : "organisation";
}

export function describe(parsed: ParsedMessage, facts: Facts): Described {
  const ownAddresses = ownAddressesOf(parsed.headers, facts.ownAddresses);
  const origin = originOf(parsed.headers, ownAddresses, facts);
  const { headers, sender, authentication, shown } = origin;
  const subject = subjectOf(headers);
  const body = withoutBanners(parsed.body, origin.relay);
  const links = readLinks(body.anchors, sender, ownAddresses);
  const awayLinks = [...Map.groupBy(links.filter(leadsAway), ({ domain }) => domain.host).values()].flatMap((same) =>
    same.slice(0, 1),
  );
  const route = routeOf(origin, ownAddresses, body.text, links);
  const words = readProse(subject, route.isReply ? withoutQuotation(body.text) : body.text);
  const plainText = plainTextOf(words);
  const isFromMachine =
    isPrivateHost(sender.domain.host) || (sender.localPart === "root" && links.every(({ place }) => place !== "home"));
  const isLocal =
    awayLinks.length === 0 &&
    (isFromMachine || links.some(({ place, url }) => place === "private" && /[.:]/.test(url.host)));
  const forwarded = forwardedIn(subject, body);
  const nameFit = nameFitOf({ sender, authentication, route, body, links, awayLinks, plainText, isLocal, forwarded });
  return {
    attachments: parsed.attachments,
    headers,
    subject,
    body,
    sender,
    authentication,
    shown,
    route,
    links,
    awayLinks,
    imitatingLinks: awayLinks.slice(0, MOST_COMPARED_HOSTS).flatMap(({ domain }) => {
      const imitation = imitationOf(domain);
      return imitation ? [{ ...imitation, host: domain.host }] : [];
    }),
    words,
    plainText,
    forwarded,
    senderKind: senderKindOf(origin, subject, nameFit, links),
    nameFit,
    isOwnName: nameFit === "named",
    isPortal: nameFit === "mentioned",
    isStranger: nameFit === "unrelated",
    isLocal,
    isNewsletter:
      nameFit !== "unrelated" &&
      !authentication.hasFailedDmarc &&
      !isCheapDomain(sender.domain) &&
      words.hashes.length >= NEWSLETTER.words &&
      links.length >= NEWSLETTER.links * (1 + awayLinks.length),
  };
}
