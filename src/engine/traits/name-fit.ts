// An organisation writes from a domain that bears its name. Fraud comes from whatever domain was to hand. This holds in
// every language, and for firms that no table lists.
import { ROLE_WORDS } from "../domains/brands";
import { isOpenService } from "../domains/open-services";
import {
  isAcademicDomain,
  isCheapDomain,
  isOfficialDomain,
  isSendingService,
  sharedHostKind,
} from "../domains/shared-hosts";
import { isGibberish } from "../text/gibberish";
import { plainWords } from "../text/letters";
import type { Described } from "./describe";
import { domainOfAddress } from "./sender";

/** `mentioned`: the domain is not the sender's name, but the text accounts for it, as a booking service's does. */
export type NameFit = "named" | "mentioned" | "unrelated" | "unknown";

const SMALL_WORDS = /^(?:of|the|and|for|to|de|der|la|und|et)$/;

/** A brand's name in a domain proves nothing, so `borrowed` words do not count. */
function isInName(label: string, plainName: string, borrowed: string[] = []): boolean {
  const words = plainName.split(" ");
  const initials = (list: string[]): string => list.map((word) => word[0]).join("");
  const abbreviations = [initials(words), initials(words.filter((word) => !SMALL_WORDS.test(word)))];
  return (
    words.includes(label) ||
    (label.length >= 4 && words.join("").includes(label)) ||
    abbreviations.some((short) => short === label || (short.length >= 3 && label.startsWith(short))) ||
    words.some(
      (word) =>
        !ROLE_WORDS.has(word) &&
        !borrowed.includes(word) &&
        (word.length >= 4 ? label.includes(word) : word.length === 3 && label.startsWith(word)),
    )
  );
}

/** Whether a subdomain or the start of an address holds a telling word of the name. */
export const bearsName = (text: string, plainName: string): boolean =>
  plainName.split(" ").some((word) => word.length >= 4 && !ROLE_WORDS.has(word) && text.includes(word));

/** Also when the label is two of the text's words run together, or one with a short ending such as "hq". */
function isInText(label: string, text: string): boolean {
  if (label.length < 5) return text.includes(` ${label} `);
  if (text.includes(label)) return true;
  const joined = text.replaceAll(" ", "");
  return (
    joined.includes(label) ||
    joined.includes(
      label.replace(/and|und|^(?:get|my|the|try|join)|(?:app|hq|mail|online|shop)$/, "").padEnd(5, "#"),
    ) ||
    (label.length >= 9 && (joined.includes(label.slice(0, -3)) || joined.includes(label.slice(3))))
  );
}

type Context = Pick<
  Described,
  "sender" | "authentication" | "route" | "body" | "links" | "awayLinks" | "plainText" | "isLocal" | "forwarded"
>;

const NOTICE_ADDRESS =
  /no-?_?reply|do-?_?not-?_?reply|^(?:notif|system|appointment|reminder|booking|reservation|messag|mailer|portal)/;

/** Spam is often addressed to its own sender, with the real recipients hidden. */
const isUsersDomain = ({ route, sender, authentication }: Context): boolean =>
  route.isFromOwnDomain &&
  !route.ownAddresses.includes(sender.address) &&
  !authentication.hasFailedDmarc &&
  authentication.spf !== "fail";

/** Schools, clinics, courts and shops write through a provider, which shows itself by its address or by its pages. */
function isProvider({ sender, route, links, awayLinks }: Context): boolean {
  const { domain, plainName, localPart } = sender;
  if (isCheapDomain(domain) || isGibberish(domain.label)) return false;
  const ownPages = links.filter(({ place }) => place === "home");
  // A mailer of spam has nothing to show but the subdomain that it mails from.
  const isOnlyMailHost =
    domain.subdomain !== "" && ownPages.length > 0 && ownPages.every((link) => link.domain.host === domain.host);
  const isCustomers = (text: string): boolean => bearsName(text, plainName);
  return (
    (route.replyTo !== null && isCustomers(domainOfAddress(route.replyTo).label) && !sender.isPerson) ||
    (awayLinks.every((link) => isCustomers(link.domain.host)) &&
      ((NOTICE_ADDRESS.test(localPart) && !isOnlyMailHost) ||
        ownPages.some(({ domain: page }) => page.host !== domain.host && isCustomers(page.subdomain))))
  );
}

export function nameFitOf(context: Context): NameFit {
  const { sender, links, plainText } = context;
  const { domain, plainName, brand, namedBrand } = sender;
  const isAuthenticated = context.authentication.isAligned;
  const hasAwayLinks = context.awayLinks.length > 0;
  const hasHomeLinks = links.some(({ place }) => place === "home");
  // A forward repeats someone else's message, which is judged by its own sender, and a list's address is nobody's name.
  const isNotItsOwn = context.forwarded || context.isLocal || context.route.relay?.name === sender.address;
  if (sender.isPlaceholder || (isNotItsOwn && !namedBrand)) return "unknown";
  if (sender.isFreeMail) return "unrelated";
  if (isUsersDomain(context) && !hasAwayLinks && !namedBrand) return "named";
  // Anyone can have a well-known service pass on a message under a name of their choosing.
  if (brand && /\bvia\b/i.test(sender.name)) return "mentioned";
  if (brand && (isAuthenticated || hasHomeLinks || !hasAwayLinks || namedBrand?.brand === brand)) return "named";
  if ((isOfficialDomain(domain) || (isAcademicDomain(domain) && !namedBrand)) && !hasAwayLinks) return "named";

  const label = domain.label.replaceAll("-", "");
  const borrowed = namedBrand?.brand.spellings.flatMap(({ plain }) => plain.split(" "));
  if ((!sender.imitation || !namedBrand?.isWholeName) && isInName(label, plainName, borrowed)) return "named";
  const isKnownPlatform =
    // A public body that says next to nothing and links elsewhere has had an account stolen.
    (isOfficialDomain(domain) && plainText.length > 200) ||
    ((isSendingService(domain) || isOpenService(domain)) &&
      (isAuthenticated || hasHomeLinks || !hasAwayLinks || sharedHostKind(domain.host) === "tracker"));
  if (isKnownPlatform && !(namedBrand && hasAwayLinks)) return "mentioned";
  if (namedBrand) return label.includes(plainName.split(" ")[0] ?? "") ? "mentioned" : "unrelated";

  const isOnlyRole = plainName.split(" ").every((word) => word === "" || ROLE_WORDS.has(word));
  if (isInText(label, ` ${plainText}`) || isInText(label, ` ${plainWords(context.body.html?.captions ?? "")} `))
    return isOnlyRole ? "named" : "mentioned";
  if (!isOnlyRole && isProvider(context)) return "mentioned";
  if (plainName === "" && isAuthenticated && !hasAwayLinks && !isCheapDomain(domain)) return "unknown";
  // A name in another script cannot be compared with a domain.
  const isThrowaway = isCheapDomain(domain) || isGibberish(label) || /^[^aeiouy]{5}|[a-z]\d+[a-z]/.test(label);
  return /[\u0370-\uffff]/.test(plainName) && !isThrowaway ? "unknown" : "unrelated";
}
