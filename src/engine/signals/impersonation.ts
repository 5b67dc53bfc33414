import { type Brand, brandNamedIn, likelyBrandOf, ROLE_WORDS } from "../domains/brands";
import { departmentWordsIn, isOfficialSounding } from "../domains/department-words";
import { type Resemblance, resemblance } from "../domains/lookalike";
import { isCheapDomain, isSendingService } from "../domains/shared-hosts";
import { hostOfAddress, parseDomain, siteOf } from "../domains/site";
import { areRelatedDomains, type Link } from "../links/links";
import { plainWords } from "../text/letters";
import { quote } from "../text/words";
import { domainOfAddress } from "../traits/sender";
import { type Message, signal, when } from "./signal";

const GO_DIRECTLY = "Open the company's site by typing its address, not from this message.";

/** A contractor who mails for a brand, or the brand from a domain that is not listed, leads to the brand alone. */
export function servesBrand({ sender, route, links, attachments, wording }: Message, brand: Brand): boolean {
  const hasOtherWayIn =
    sender.isFreeMail ||
    (route.replyTo !== null && likelyBrandOf(domainOfAddress(route.replyTo)) !== brand) ||
    attachments.files.some(({ inline }) => !inline) ||
    (wording.has("call") && wording.has("charge"));
  const isBrands = ({ domain }: Link): boolean => likelyBrandOf(domain) === brand;
  return !hasOtherWayIn && links.some(isBrands) && links.every((link) => isBrands(link) || link.place === "popular");
}

function borrowsBrand(message: Message): boolean {
  const { sender, route, isOwnName, lure, links, awayLinks } = message;
  const named = sender.namedBrand?.brand;
  if (!named || named === sender.brand || route.isReport || isOwnName) return false;
  // Brands hire platforms to ask for reviews and the like. Those who abuse a platform want something more.
  const isHired =
    isSendingService(sender.domain) &&
    !lure &&
    awayLinks.length === 0 &&
    (!sender.namedBrand?.isWholeName || links.some(({ domain }) => likelyBrandOf(domain) === named));
  const isJustAWord =
    named.spellings[0]?.isCommonWord &&
    !lure &&
    links.length === 0 &&
    !sender.isFreeMail &&
    !message.wording.has("charge");
  // The brand's own unlisted domain bears its name.
  const isPlausible =
    message.isPortal &&
    message.authentication.isAligned &&
    awayLinks.length === 0 &&
    !isCheapDomain(sender.domain) &&
    !isSendingService(sender.domain) &&
    !lure;
  return !isHired && !isPlausible && !isJustAWord && !servesBrand(message, named);
}

function imitatedOwnSite({ sender, route }: Message, how: Resemblance): string | undefined {
  if (sender.isFreeMail || sender.brand) return undefined;
  return route.ownAddresses
    .map((address) => siteOf(hostOfAddress(address)))
    .find((site) => resemblance(sender.domain.site, site) === how);
}

function borrowedName({ sender }: Message): string {
  const brand = sender.namedBrand?.brand;
  return `The sender's name is ${quote(sender.name)}, but the address is at ${sender.domain.site || "no domain"}, not ${brand?.sites[0]}.`;
}

/** The brands that a message gives as its own, in a copyright line. */
function signingBrand({ body }: Message): ReturnType<typeof brandNamedIn> {
  const line = body.text.match(/(?:©|copyright)[^\n]{0,40}/i)?.[0];
  return line
    ? brandNamedIn(
        plainWords(line)
          .replace(/copyright|all rights.*/g, "")
          .trim(),
      )
    : null;
}

const IT_ROLE =
  /\b(?:web ?mail|mail ?box|e? ?mail (?:admin\w*|server|support|security|service|system|team|delivery)|it (?:support|desk|help ?desk|department|service|admin\w*)|help ?desk|(?:server|system|domain) admin\w*|administrator|human resources|hr (?:department|dept|team)|cloud|account (?:security|team)|security (?:team|alert|notice|center))\b/;

export const impersonationSignals = [
  signal({
    id: "sender.brand_name",
    summary: "The sender's name is a well-known brand's, and the address is not.",
    weight: 4,
    threatType: "phishing",
    advice: GO_DIRECTLY,
    find: (message) => (borrowsBrand(message) && message.sender.namedBrand?.isWholeName ? [borrowedName(message)] : []),
  }),
  signal({
    id: "sender.brand_in_name",
    tags: ["unfamiliar"],
    summary: "The sender's name holds a well-known brand among other words, and the address is not the brand's.",
    weight: 2,
    threatType: "phishing",
    advice: GO_DIRECTLY,
    find: (message) =>
      borrowsBrand(message) && !message.sender.namedBrand?.isWholeName ? [borrowedName(message)] : [],
  }),
  signal({
    id: "sender.brand_misspelt",
    summary: "The sender's name spells a brand with look-alike characters.",
    weight: 3,
    threatType: "phishing",
    tags: ["proof"],
    find: (message) => {
      const { name, namedBrand } = message.sender;
      return borrowsBrand(message) && namedBrand?.isMisspelt
        ? [`The name ${quote(name)} only looks like ${namedBrand.brand.name}: some characters are swapped.`]
        : [];
    },
  }),
  signal({
    id: "sender.confusable_domain",
    summary:
      "The sender's domain looks the same as a brand's or the user's own, through swapped characters or punycode.",
    weight: 5,
    floor: "high",
    threatType: "phishing",
    tags: ["proof"],
    advice: GO_DIRECTLY,
    find: (message) => {
      const { imitation, domain } = message.sender;
      const original =
        imitation?.how === "confusable" ? imitation.brand.sites[0] : imitatedOwnSite(message, "confusable");
      return when(original, `The sender's domain, ${domain.site}, is made to look like ${original}.`);
    },
  }),
  signal({
    id: "sender.lookalike_domain",
    summary:
      "The sender's domain is a brand's or the user's own with a typo, or a brand's name dressed up with other words.",
    weight: 3,
    threatType: "phishing",
    advice: GO_DIRECTLY,
    find: (message) => {
      const { imitation, domain } = message.sender;
      const imitates = imitation && imitation.how !== "confusable" && !servesBrand(message, imitation.brand);
      const original = imitates ? imitation.brand.sites[0] : imitatedOwnSite(message, "typo");
      return when(original, `The sender's domain, ${domain.host}, resembles ${original} but is a different one.`);
    },
  }),
  signal({
    id: "sender.false_colleague",
    summary: "A person writes from a domain that is one slip away from the user's own.",
    weight: 4,
    threatType: "phishing",
    tags: ["unfamiliar", "fraud"],
    advice: "Ask your colleague, by phone or at their usual address.",
    find: (message) => {
      const own = message.senderKind === "person" && imitatedOwnSite(message, "typo");
      return when(own, `It looks like a colleague's letter, but comes from outside ${own}.`);
    },
  }),
  signal({
    id: "sender.name_is_other_address",
    tags: ["fraud"],
    summary: "The sender's name is an address or a domain other than the real one.",
    weight: 2.5,
    threatType: "phishing",
    find: ({ sender, route, authentication }) => {
      const written = sender.name
        .toLowerCase()
        .replace(/ via .*/, "")
        .slice(0, 200);
      const host =
        written.match(/@([a-z\d.-]+\.[a-z]+)/)?.[1] ??
        written.match(/[a-z\d-]{2,63}\.(?:com|org|net|edu|gov|co\.[a-z]{2})\b/)?.[0];
      const repliesThere = route.replyTo?.endsWith(`@${host}`) && authentication.isAligned;
      if (!host || route.isReport || sender.namedBrand || repliesThere) return [];
      return when(
        !areRelatedDomains(parseDomain(host), sender.domain),
        `The sender's name shows ${host}, but the address is at ${sender.domain.site}.`,
      );
    },
  }),
  signal({
    id: "sender.role_name",
    tags: ["unfamiliar"],
    summary:
      "The sender goes only by a role, such as a help desk or a security team, and names no organisation of its own.",
    weight: 1.5,
    threatType: "phishing",
    find: ({ sender, route, isStranger, links }) => {
      const isRole =
        IT_ROLE.test(sender.plainName) || sender.plainName.split(" ").every((word) => ROLE_WORDS.has(word));
      const isOutside = !route.isReport && isStranger && (sender.isFreeMail || links.length > 0);
      return when(
        isRole && isOutside && !sender.namedBrand,
        `The sender calls itself ${quote(sender.name)}, and writes from ${sender.domain.site}.`,
      );
    },
  }),
  signal({
    id: "sender.official_sounding_domain",
    summary: "A pretext comes from, or leads to, a domain put together from words such as “secure” and “account”.",
    weight: 2,
    threatType: "phishing",
    find: ({ sender, senderKind, lure, awayLinks }) =>
      [...(senderKind === "known" ? [] : [sender]), ...awayLinks.slice(0, 3)]
        .filter(({ domain }) => lure && isOfficialSounding(domain) && !likelyBrandOf(domain))
        .map(
          ({ domain }) => `The domain ${domain.site} is worded to sound official, but anyone can register such a name.`,
        ),
  }),
  signal({
    id: "sender.department_domain",
    summary:
      "The sender's domain is named after an errand or a department, such as “parcel” and “notice”, not after a firm.",
    weight: 1.5,
    threatType: "phishing",
    tags: ["unfamiliar"],
    find: ({ sender: { domain, brand }, senderKind }) =>
      !brand && senderKind !== "known" && senderKind !== "carrier" && isOfficialSounding(domain)
        ? [
            `The domain ${domain.site} is named with ${departmentWordsIn(domain).map(quote).join(" and ")}, as anyone can.`,
          ]
        : [],
  }),
  signal({
    id: "sender.company_on_free_mail",
    tags: ["unfamiliar"],
    summary: "A brand, a bank or a department writes from a free mailbox.",
    weight: 2,
    threatType: "phishing",
    find: ({ sender, route }) => {
      const isCorporate =
        sender.namedBrand?.isWholeName ||
        /\b(?:bank|banco|banque|support|security|department|billing|ceo|payroll|federal|united nations|fbi|imf|police|barrister)\b/.test(
          sender.plainName,
        );
      return when(
        sender.isFreeMail && isCorporate && !route.isReport,
        `${quote(sender.name)} writes from ${sender.domain.site}, where anyone can get an address.`,
      );
    },
  }),
  signal({
    id: "sender.brand_in_message",
    tags: ["wording"],
    summary:
      "A stranger or a pretext names a brand in the subject, address or copyright line, yet neither comes from the brand nor leads to it alone.",
    weight: 2.5,
    threatType: "phishing",
    advice: GO_DIRECTLY,
    find: (message) => {
      const { sender, subject, lure, links, route, isOwnName } = message;
      if (
        !(lure || (message.isStranger && !sender.isPerson)) ||
        sender.namedBrand ||
        (isOwnName && message.authentication.isAligned && message.awayLinks.length === 0 && links.length > 5) ||
        route.isReport
      )
        return [];
      const mentioned = isOwnName
        ? null
        : (brandNamedIn(plainWords(subject)) ?? brandNamedIn(plainWords(sender.localPart)));
      const brand = (signingBrand(message) ?? mentioned)?.brand;
      if (!brand || brand === sender.brand) return [];
      const leadsElsewhere = links.some(({ domain, place }) => place !== "popular" && likelyBrandOf(domain) !== brand);
      return when(
        leadsElsewhere || (links.length === 0 && message.wording.has("call") && !sender.isPerson),
        `It presents itself as ${brand.name}, but comes from ${sender.domain.site}.`,
      );
    },
  }),
];
