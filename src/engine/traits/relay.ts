// A relay is transport, not a character witness. What a list, a forwarder or an alias service did to a message is undone
// here, so that all that follows judges the first sender as if the message had come directly. Anyone can write a relay's
// headers, so they excuse only what a relay breaks, and only as far as the receiving server confirms that way.
import type { Facts } from "../analysis";
import { isFreeMail } from "../domains/free-mail";
import { hostOfAddress } from "../domains/site";
import { type Authentication, readAuthentication } from "../parse/authentication";
import { type Headers, headerOf, type Mailbox, mailboxesIn } from "../parse/headers";
import { ALIAS_SERVICES } from "./alias-services";
import { domainOfAddress, readSender, type Sender } from "./sender";

export interface Relay {
  kind: "list" | "alias" | "forwarder";
  name: string;
  /** Nothing that the receiving server found speaks against this way. */
  isPlausible: boolean;
  /** It is the user's own, or a well-known service, so that its word on the first sender counts. */
  isAccountable: boolean;
  /** It puts one and the same address in From, whoever wrote. */
  sharesAddress?: boolean;
  /** Whether a host is the relay's own. */
  owns(host: string): boolean;
}

export interface Origin {
  relay: Relay | null;
  /** As the first sender wrote them, as far as that can be told. */
  headers: Headers;
  sender: Sender;
  authentication: Authentication;
  /** The From header and its authentication as the message arrived, which is what the reader and their rules see. */
  shown: { sender: Sender; authentication: Authentication };
}

type Arrival = Origin["shown"] & { headers: Headers; ownAddresses: string[] };

const UNKNOWN = { isAligned: false, vouchingSites: [], hasFailedDmarc: false, spf: null };

const withHeaders = (headers: Headers, changes: Record<string, string>): Headers => {
  const changed = new Map(headers);
  for (const [name, value] of Object.entries(changes)) {
    if (value === "") changed.delete(name);
    else changed.set(name, [value]);
  }
  return changed;
};

const written = ({ name = "", address }: Partial<Mailbox>): string => `"${name.replace(/["\\]/g, "")}" <${address}>`;

/** What a relay says that it found. A pass earns trust only from a relay that answers for its word. */
function reported(
  { headers, authentication }: Arrival,
  header: string,
  sender: Sender,
  isBelieved: boolean,
): Authentication {
  const stamps: Headers = new Map([["authentication-results", headers.get(header)?.slice(0, 1) ?? []]]);
  const found = readAuthentication(
    stamps,
    sender.domain.site,
    isBelieved && authentication.isAligned ? {} : { authservIds: [] },
  );
  return { ...found, topAuthservId: authentication.topAuthservId };
}

const isOwnSite = ({ ownAddresses }: Arrival, site: string): boolean =>
  !isFreeMail(site) && ownAddresses.some((own) => domainOfAddress(own).site === site);

const couldComeFrom = ({ authentication: { spf, vouchingSites } }: Arrival, site: string): boolean =>
  vouchingSites.includes(site) || (spf === null && vouchingSites.length === 0);

/** Only a relay that answers for its word may name such a sender, or excuse its failure. */
const isWorthForging = (arrival: Arrival, { isPerson, brand, domain }: Sender): boolean =>
  (!isPerson && brand !== null) || isOwnSite(arrival, domain.site);

function throughAlias(arrival: Arrival): Omit<Origin, "shown"> | undefined {
  const { sender: shown, authentication } = arrival;
  const { host, site } = shown.domain;
  const known = ALIAS_SERVICES.find(({ hosts }) => hosts.test(host));
  const service = known ?? ALIAS_SERVICES.find(({ ownHeader }) => ownHeader && arrival.headers.has(ownHeader));
  if (!service || authentication.hasFailedDmarc) return undefined;
  if (authentication.spf !== null && !authentication.vouchingSites.includes(site)) return undefined;
  const first = service.firstSender(arrival.headers, shown);
  if (!first.address) return undefined;
  const replyTo = headerOf(arrival.headers, service.replyToHeader ?? "");
  const headers = withHeaders(arrival.headers, { from: written(first), "reply-to": replyTo });
  const sender = readSender(headers);
  const isAccountable = known !== undefined || isOwnSite(arrival, site);
  if (!isAccountable && (shown.isFreeMail || isWorthForging(arrival, sender))) return undefined;
  const { name, sharesAddress, ownHosts, resultsHeader = "" } = service;
  const relay: Relay = {
    kind: "alias",
    name,
    isPlausible: true,
    isAccountable,
    sharesAddress,
    owns: (one) => ownHosts.test(one),
  };
  return { relay, headers, sender, authentication: reported(arrival, resultsHeader, sender, isAccountable) };
}

/** A relay at `site` breaks the first sender's authentication, if it really sent the message. */
function passedOn(arrival: Arrival, site: string): Authentication {
  const { sender, authentication } = arrival;
  if (authentication.isAligned) return authentication;
  const isExcused =
    authentication.vouchingSites.includes(site) && (isOwnSite(arrival, site) || !isWorthForging(arrival, sender));
  return authentication.hasFailedDmarc && !isExcused ? authentication : { ...authentication, ...UNKNOWN };
}

/** Where lists keep the poster's address once they have put their own in its place. */
const POSTER_HEADERS = ["x-original-from", "x-original-sender", "x-mailfrom", "reply-to", "cc"];
const VIA_LIST = /^'?(.*?)'? \(?via .*$/;

function throughList(arrival: Arrival): Omit<Origin, "shown"> | undefined {
  const { sender: shown, authentication } = arrival;
  const address = headerOf(arrival.headers, "list-post")
    .toLowerCase()
    .match(/mailto:([^\s<>?,]+@[^\s<>?,]+)/)?.[1];
  if (!address || !(arrival.headers.has("list-id") || arrival.headers.has("mailing-list"))) return undefined;
  const { site, subdomain } = domainOfAddress(address);
  if (isFreeMail(site) && subdomain === "") return undefined;
  const isAccountable = site === "googlegroups.com" || isOwnSite(arrival, site);
  // Google signs for an office that has set up no key of its own.
  const isGoogles = isAccountable && authentication.vouchingSites.includes("gappssmtp.com");
  const relay: Relay = {
    kind: "list",
    name: address,
    isPlausible: isGoogles || couldComeFrom(arrival, site),
    isAccountable,
    sharesAddress: shown.address === address,
    owns: (host) => domainOfAddress(`@${host}`).site === site || host === "groups.google.com",
  };
  const others = (name: string): Mailbox[] =>
    mailboxesIn(headerOf(arrival.headers, name).slice(0, 1000)).filter(
      (one) => one.address.includes("@") && one.address !== address,
    );
  const unwrapped = withHeaders(arrival.headers, {
    "reply-to": others("reply-to").slice(0, 1).map(written).join(""),
    "list-unsubscribe": "",
  });
  const hasResults = arrival.headers.has("x-original-authentication-results");

  if (shown.address !== address && !(shown.domain.site === site && VIA_LIST.test(shown.name))) {
    const isConfirmed = authentication.vouchingSites.includes(site);
    const found = isConfirmed ? passedOn(arrival, site) : authentication;
    const isLost = isConfirmed && !found.isAligned && !found.hasFailedDmarc && hasResults;
    return {
      relay,
      headers: unwrapped,
      sender: shown,
      authentication: isLost ? reported(arrival, "x-original-authentication-results", shown, false) : found,
    };
  }
  const [poster] = authentication.hasFailedDmarc && !isGoogles ? [] : POSTER_HEADERS.flatMap(others);
  const from = (poster: string | undefined): Headers =>
    withHeaders(unwrapped, { from: written({ name: shown.name.replace(VIA_LIST, "$1"), address: poster }) });
  const headers = from(poster?.address);
  const sender = readSender(headers);
  // Any other list could be the sender's own, naming whichever brand it likes.
  if (!poster || (!isAccountable && isWorthForging(arrival, sender))) {
    const own = from(shown.address);
    return { relay, headers: own, sender: readSender(own), authentication: { ...authentication, isAligned: false } };
  }
  return {
    relay,
    headers,
    sender,
    authentication: reported(arrival, "x-original-authentication-results", sender, isAccountable),
  };
}

function throughForwarder(arrival: Arrival): Omit<Origin, "shown"> | undefined {
  const { headers, sender } = arrival;
  const envelope = envelopeOf(headers);
  const isRewritten = /^<?srs[01][=+-]|\+(?:caf_|srs)=/i.test(envelope);
  if (!isRewritten && !headers.has("x-forwarded-to") && !headers.has("resent-from")) return undefined;
  const { site } = domainOfAddress(envelope);
  const relay: Relay = {
    kind: "forwarder",
    name: isRewritten
      ? site
      : hostOfAddress(headerOf(headers, "x-forwarded-for").split(" ")[0] ?? "") || "another mailbox",
    isPlausible: isRewritten && couldComeFrom(arrival, site),
    isAccountable: isOwnSite(arrival, site),
    owns: () => false,
  };
  return {
    relay,
    headers,
    sender,
    authentication: passedOn(arrival, isRewritten ? site : ""),
  };
}

/** The address that bounces go to. */
export const envelopeOf = (headers: Headers): string =>
  headerOf(headers, "return-path") ||
  (headerOf(headers, "authentication-results").match(/smtp\.mailfrom="?([^\s;"]+)/)?.[1] ?? "");

export function originOf(headers: Headers, ownAddresses: string[], facts: Facts): Origin {
  const sender = readSender(headers);
  const shown = { sender, authentication: readAuthentication(headers, sender.domain.site, facts) };
  const arrival = { ...shown, headers, ownAddresses };
  const relayed = throughAlias(arrival) ?? throughList(arrival) ?? throughForwarder(arrival);
  return { relay: null, headers, ...shown, ...relayed, shown };
}
