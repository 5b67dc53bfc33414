// Links that are made to look like something they are not.
import { likelyBrandOf } from "../domains/brands";
import { isFreeMail } from "../domains/free-mail";
import { type Domain, parseDomain } from "../domains/site";
import { areRelatedDomains, type Link } from "../links/links";
import { quote } from "../text/words";
import { isForged } from "./authentication";
import { type Message, signal, when } from "./signal";

const TYPE_THE_ADDRESS = "Open the site by typing its address, not from this message.";

/** The site that a link's text names, when the text is an address and nothing else. */
function shownDomain({ text }: Link): Domain | null {
  const match = text.match(/^(https?:\/\/|www\.)?([a-z\d.-]{1,100}\.[a-z]{2,20})(?:[/?#]\S*)?$/i);
  const domain = match?.[2] ? parseDomain(match[2].toLowerCase()) : null;
  // Many file names end like a domain.
  return domain?.isPublic && (match?.[1] || /^(?:com|org|net|gov)/.test(domain.suffix) || likelyBrandOf(domain))
    ? domain
    : null;
}

function disguisedLinks({
  links,
  isOwnName,
  isStranger,
  authentication,
  headers,
}: Message): { shown: Domain; link: Link }[] {
  return links.flatMap((link) => {
    // A newsletter's click tracker, on its own domain or a mailing service's, does this honestly.
    const isTracker =
      link.place === "tracker" ||
      (link.place === "home" && !isStranger) ||
      (isOwnName && authentication.isAligned && headers.has("list-unsubscribe"));
    const shown = isTracker || link.place === "popular" || link.place === "private" ? null : shownDomain(link);
    const isHonest = !shown || shown.site === link.domain.site;
    return isHonest || (!likelyBrandOf(shown) && areRelatedDomains(shown, link.domain)) ? [] : [{ shown, link }];
  });
}

export const mailButton = signal({
  id: "link.mail_button",
  summary: "A button writes a message to a crowd of addresses, or to a free mailbox, instead of opening a page.",
  weight: 3,
  threatType: "phishing",
  find: ({ body, sender, isOwnName }) =>
    body.anchors
      .filter(({ href, text }) => href.startsWith("mailto:") && /\w/.test(text) && !text.includes("@"))
      .flatMap(({ href, text }) => {
        const hosts =
          href
            .slice(0, 2000)
            .split(/subject=|body=/)[0]
            ?.toLowerCase()
            .match(/@[\w.-]+/g)
            ?.map((host) => host.slice(1)) ?? [];
        const isOdd = new Set(hosts).size >= 3 || (!isOwnName && !sender.isFreeMail && hosts.some(isFreeMail));
        return when(
          isOdd,
          `The button ${quote(text)} opens no page, but writes to ${hosts.length > 1 ? `${hosts.length} addresses` : `an address at ${hosts[0]}`}.`,
        );
      }),
});

export const deceptiveLinkSignals = [
  signal({
    id: "link.disguised",
    tags: ["fraud"],
    summary: "A link's text names one site while it leads to another that is no click tracker.",
    weight: 2,
    threatType: "phishing",
    advice: TYPE_THE_ADDRESS,
    find: (message) =>
      disguisedLinks(message).map(({ shown, link }) => `A link shows ${shown.host} but opens ${link.domain.host}.`),
  }),
  signal({
    id: "link.disguised_as_brand",
    summary:
      "The site that a disguised link shows is a well-known brand's, and the sender does not go by its own name.",
    weight: 2.5,
    threatType: "phishing",
    tags: ["proof"],
    advice: TYPE_THE_ADDRESS,
    find: (message) =>
      disguisedLinks(message).flatMap(({ shown, link }) => {
        const brand = likelyBrandOf(shown);
        return when(
          brand && !(message.isOwnName && message.authentication.isAligned),
          `A link poses as ${brand?.name}'s, but ${link.domain.site} does not belong to ${brand?.name}.`,
        );
      }),
  }),
  signal({
    id: "link.user_info",
    summary: "A link puts a decoy before an @, so that its real host is overlooked.",
    weight: 4,
    threatType: "phishing",
    advice: TYPE_THE_ADDRESS,
    find: ({ links }) =>
      links
        .filter(
          ({ url, place }) =>
            place !== "private" && url.password === "" && (url.username.includes(".") || url.username.length > 20),
        )
        .map(({ url }) => `A link starts with ${quote(url.username)}, but opens ${url.hostname}.`),
  }),
  signal({
    id: "link.encoded_address",
    summary: "A link's IP address is written as one number, or in hex or octal.",
    weight: 3,
    threatType: "phishing",
    find: ({ awayLinks }) =>
      awayLinks
        .filter(
          ({ place, href }) =>
            place === "address" && /^https?:\/\/(?:[^/@]*@)?(?:0x[\da-f]|0\d|\d{8,}(?:[/:?#]|$))/i.test(href),
        )
        .map(({ href, domain }) => `The link ${quote(href)} is a disguised way to write the address ${domain.host}.`),
  }),
  signal({
    id: "link.confusable",
    summary: "A link's domain looks the same as a brand's, through swapped characters or punycode.",
    weight: 5,
    floor: "high",
    threatType: "phishing",
    tags: ["proof"],
    advice: TYPE_THE_ADDRESS,
    find: ({ imitatingLinks, route }) =>
      imitatingLinks
        .filter(({ how }) => how === "confusable" && !route.isReport)
        .map(({ host, brand }) => `A link opens ${host}, which is made to look like ${brand.sites[0]}.`),
  }),
  signal({
    id: "link.lookalike",
    tags: ["fraud"],
    summary: "A link's domain is a brand's with a typo, or a brand's name dressed up with other words.",
    weight: 3,
    threatType: "phishing",
    advice: TYPE_THE_ADDRESS,
    find: (message) =>
      message.imitatingLinks
        .filter(
          ({ how, brand }) =>
            how !== "confusable" && !message.route.isReport && (brand !== message.sender.brand || isForged(message)),
        )
        .map(({ host, brand }) => `A link opens ${host}, which imitates ${brand.sites[0]}.`),
  }),
  mailButton,
];
