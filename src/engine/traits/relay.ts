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

function throughAlias(arrival: Arrival): Omit<Origin, "shown"> | undefined {
  const { sender: shown, authentication } = arrival;
  const service = ALIAS_SERVICES.find(({ hosts }) => hosts.test(shown.domain.host));
  if (!service || authentication.hasFailedDmarc) return undefined;
  if (authentication.spf !== null && !authentication.vouchingSites.includes(shown.domain.site)) return undefined;
  const first = service.firstSender(arrival.headers, shown);
  if (!first.address) return undefined;
  const replyTo = headerOf(arrival.headers, service.replyToHeader ?? "");
  const headers = withHeaders(arrival.headers, { from: written(first), "reply-to": replyTo });
  const sender = readSender(headers);
  const relay: Relay = {
    kind: "alias",
    name: service.name,
    sharesAddress: service.sharesAddress,
    owns: (host) => service.ownHosts.test(host),
  };
  return { relay, headers, sender, authentication: reported(arrival, service.resultsHeader ?? "", sender, true) };
}

/** Forwarders keep a brand's signature, and lists rewrite its address, so a failure in its name is never theirs. */
function passedOn(arrival: Arrival, isConfirmed: boolean): Authentication {
  const { sender, authentication, ownAddresses } = arrival;
  if (authentication.isAligned) return authentication;
  const isOwn = ownAddresses.some((address) => domainOfAddress(address).site === sender.domain.site);
  const isWorthForging = !sender.isPerson && (sender.brand !== null || isOwn);
  if (authentication.hasFailedDmarc && (isWorthForging || !isConfirmed)) return authentication;
  return { ...authentication, ...UNKNOWN };
}

/** Where lists keep the poster's address once they have put their own in its place. */
const POSTER_HEADERS = ["x-original-from", "x-original-sender", "x-mailfrom", "reply-to", "cc"];
const VIA_LIST = /^'?(.*?)'? \(?via .*$/;

function throughList(arrival: Arrival): Omit<Origin, "shown"> | undefined {
  const { sender: shown, authentication, ownAddresses } = arrival;
  const address = headerOf(arrival.headers, "list-post")
    .toLowerCase()
    .match(/mailto:([^\s<>?,]+@[^\s<>?,]+)/)?.[1];
  if (!address || !(arrival.headers.has("list-id") || arrival.headers.has("mailing-list"))) return undefined;
  const { site } = domainOfAddress(address);
  const relay: Relay = {
    kind: "list",
    name: address,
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
  const isAccountable =
    site === "googlegroups.com" ||
    (!isFreeMail(site) && ownAddresses.some((own) => domainOfAddress(own).site === site));
  const hasResults = arrival.headers.has("x-original-authentication-results");

  if (shown.address !== address && !(shown.domain.site === site && VIA_LIST.test(shown.name))) {
    const isConfirmed = authentication.vouchingSites.includes(site);
    const found = isConfirmed ? passedOn(arrival, true) : authentication;
    const isLost = isConfirmed && !found.isAligned && !found.hasFailedDmarc && hasResults;
    return {
      relay,
      headers: unwrapped,
      sender: shown,
      authentication: isLost ? reported(arrival, "x-original-authentication-results", shown, false) : found,
    };
  }
  const [poster] = authentication.hasFailedDmarc ? [] : POSTER_HEADERS.flatMap(others);
  const headers = withHeaders(unwrapped, {
    from: written({ name: shown.name.replace(VIA_LIST, "$1"), address: poster?.address }),
  });
  const sender = readSender(headers);
  // Any other list could be the sender's own, naming whichever firm it likes.
  if (!poster || !(isAccountable || sender.isPerson || sender.isFreeMail)) {
    return { relay, headers: unwrapped, sender: shown, authentication: { ...authentication, isAligned: false } };
  }
  return {
    relay,
    headers,
    sender,
    authentication: reported(arrival, "x-original-authentication-results", sender, isAccountable),
  };
}

function throughForwarder(arrival: Arrival): Omit<Origin, "shown"> | undefined {
  const { headers, sender, authentication } = arrival;
  const envelope = envelopeOf(headers);
  const isRewritten = /^<?srs[01][=+-]|\+(?:caf_|srs)=/i.test(envelope);
  if (!isRewritten && !headers.has("x-forwarded-to") && !headers.has("resent-from")) return undefined;
  const { site } = domainOfAddress(envelope);
  const relay: Relay = {
    kind: "forwarder",
    name: isRewritten
      ? site
      : hostOfAddress(headerOf(headers, "x-forwarded-for").split(" ")[0] ?? "") || "another mailbox",
    owns: () => false,
  };
  return {
    relay,
    headers,
    sender,
    authentication: passedOn(arrival, isRewritten && authentication.vouchingSites.includes(site)),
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
