import { likelyBrandOf } from "../domains/brands";
import { isFreeMail } from "../domains/free-mail";
import { isHomeServer } from "../domains/home-servers";
import { isOfficialDomain, isThrowawayDomain, type SharedHostKind, sharedHostKind } from "../domains/shared-hosts";
import { type Domain, hostOfAddress, parseDomain, siteOf } from "../domains/site";
import type { Anchor } from "../parse/html";
import type { Sender } from "../traits/sender";
import { applianceTarget } from "./gateways";
import { parseWebUrl, type Unwrapped, unwrapLink } from "./unwrap";

/**
 * Where a link leads, seen from its sender. `home` is the sender's own site, `private` a machine on a local network,
 * `address` a bare public IP address, and `elsewhere` a site that nothing is known about.
 */
export type Place = "home" | "private" | "address" | "elsewhere" | SharedHostKind;

export interface Destination {
  domain: Domain;
  place: Place;
}

export interface Link extends Destination {
  url: URL;
  /** As the sender wrote it. */
  href: string;
  /** What the reader sees. Empty for a picture, and for an address in plain text. */
  text: string;
  hasImage: boolean;
  redirector: string | null;
  /** A gateway wrapped it and keeps the target to itself. `url` and `domain` are then the gateway's. */
  isOpaque: boolean;
}

const MOST_LINKS = 500;
const LONGEST_LINK = 16 * 1024;
const PRIVATE_HOST =
  /^(?:(?:10|127|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.[\d.]+|\[(?:::1|f[cde].*)\]|[^.[]+|.*\.(?:local|lan|home|internal|localdomain|localhost|corp|intranet|hole|home\.arpa|fritz\.box|ts\.net))$/;

export const isPrivateHost = (host: string): boolean => PRIVATE_HOST.test(host);

const SHARED_LETTERS = 6;

/** Companies spread over domains that share their name: `bullstraps.com`, `bullstrap.co`, `email-bullstrap.com`. */
export function areRelatedDomains(a: Domain, b: Domain): boolean {
  if (a.site === b.site) return true;
  if (a.isTenant || b.isTenant) return false;
  const [shorter = "", longer = ""] = [a.label, b.label]
    .map((label) => label.replaceAll("-", ""))
    .sort((x, y) => x.length - y.length);
  return shorter.length >= 4 && longer.includes(shorter.slice(0, SHARED_LETTERS + 2));
}

/** A tenant's own name, such as a home server's `name.duckdns.org`, belongs to that tenant alone. */
const isOpenToAll = (domain: Domain, kind: SharedHostKind | null): boolean =>
  !domain.isTenant && (kind === "hosting" || kind === "shortener" || kind === "documents");

function placeOf(domain: Domain, sender: Sender): Place {
  if (isPrivateHost(domain.host) || (!sender.namedBrand && isHomeServer(domain, sender))) return "private";
  if (domain.isIp) return "address";
  const kind = sharedHostKind(domain.host);
  const brand = likelyBrandOf(domain);
  if (kind && isOpenToAll(domain, kind)) return kind;
  if (brand && brand === sender.brand) return "home";
  // A name that merely resembles a brand's does not make the brand's site one's own, nor the other way round.
  const isRelated =
    brand || sender.brand ? domain.site === sender.domain.site : areRelatedDomains(domain, sender.domain);
  if (isRelated && !sender.isFreeMail) return "home";
  if (kind) return kind;
  if (brand || isOfficialDomain(domain) || isFreeMail(domain.site) || /^example\.(?:com|org|net)$/.test(domain.site))
    return "popular";
  return domain.isTenant ? "hosting" : "elsewhere";
}

export const destinationOf = (host: string, sender: Sender): Destination => {
  const domain = parseDomain(host.endsWith(".") ? host.slice(0, -1) : host);
  return { domain, place: placeOf(domain, sender) };
};

export const anchorsInText = (text: string): Anchor[] =>
  (text.match(/\b(?:https?:\/\/|www\.)[^\s<>"'\]\u3000-\u9fff\uff00-\uffef]{4,8000}/gi) ?? []).map((found) => ({
    href: (/^www/i.test(found) ? `http://${found}` : found).replace(/[.,;:!?)*]{1,5}$/, ""),
    text: "",
    hasImage: false,
  }));

/** A gateway's wrapper says no more than a click tracker does. Anyone can edit its hint, which so earns no trust. */
function placeBehind({ known }: Unwrapped, place: Place): Place {
  return known === "nothing" || (known === "host" && place === "popular") ? "tracker" : place;
}

/** `ownAddresses` are the recipient's. */
export function readLinks(anchors: Anchor[], sender: Sender, ownAddresses: string[] = []): Link[] {
  const ownSites = ownAddresses.map((address) => siteOf(hostOfAddress(address))).filter((site) => !isFreeMail(site));
  const destinations = new Map<string, Destination>();
  const links: Link[] = [];

  function add(written: URL, { href, text, hasImage }: Anchor): URL {
    const unwrapped = unwrapLink(written, ownSites);
    const { url, redirector } = unwrapped;
    const known = destinations.get(url.hostname);
    // Past the limit only new hosts are kept, so that padding cannot push out the link that matters.
    if (known && links.length >= MOST_LINKS) return url;
    const destination = known ?? destinationOf(url.hostname, sender);
    destinations.set(url.hostname, destination);
    const shown = text.trim();
    // A gateway also rewrites an address that stands as the link's own text.
    const showsWrapper =
      url !== written && !redirector && shown.length > written.origin.length + 9 && href.startsWith(shown);
    links.push({
      domain: destination.domain,
      place: placeBehind(unwrapped, destination.place),
      url,
      href,
      text: showsWrapper ? url.href : shown,
      hasImage,
      redirector,
      isOpaque: unwrapped.known === "nothing",
    });
    return url;
  }

  for (const anchor of anchors) {
    const { href } = anchor;
    const written = parseWebUrl(href.startsWith("//") ? `https:${href}` : href.slice(0, LONGEST_LINK));
    const claimed = written && applianceTarget(add(written, anchor));
    // A stranger's appliance may be a pose, so both it and the target that it claims are judged.
    const target = claimed && parseWebUrl(claimed);
    if (target) add(target, anchor);
  }
  return links;
}

/** Leads neither to the sender nor to anywhere well known. */
export const leadsAway = ({ place }: Destination): boolean =>
  place !== "home" && place !== "private" && place !== "popular" && place !== "tracker";

/** A place that is set up for a day and hard to take down, which people hardly ever pass on to each other. */
export const isDisposable = ({ domain }: Destination): boolean =>
  isThrowawayDomain(domain) ||
  /ipfs|(?:^|\.)(?:workers\.dev|r2\.dev|dweb\.link|w3s\.link|fleek\.co)$/.test(domain.host);

/** A button or a picture, rather than an address in plain sight. */
export const hidesItsTarget = ({ text, hasImage, domain }: Link): boolean =>
  hasImage || (text !== "" && !text.toLowerCase().includes(domain.label));
