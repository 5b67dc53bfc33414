import { isCheapDomain, isThrowawayDomain } from "../domains/shared-hosts";
import { parseDomain } from "../domains/site";
import { hidesItsTarget, isDisposable, type Link, leadsAway, type Place } from "../links/links";
import { isGibberish } from "../text/gibberish";
import { quote } from "../text/words";
import { type Message, signal, when } from "./signal";

/** A digest or a discussion cites many sites, and one odd host among them means nothing. */
const MOST_FOR_ONE_PURPOSE = 5;
const pointedLinks = ({ awayLinks, route }: Message): Link[] =>
  awayLinks.length <= MOST_FOR_ONE_PURPOSE && !route.isReport ? awayLinks : [];

/** People pass on links of every kind, in plain sight and with a few words of their own. */
const isPassingOn = ({ sender, lure, links, words }: Message): boolean =>
  !lure &&
  !links.some((link) => hidesItsTarget(link) || isDisposable(link)) &&
  words.hashes.length >= (sender.isPerson ? 20 : 80);

const linksTo = (message: Message, place: Place): Link[] =>
  isPassingOn(message) ? [] : pointedLinks(message).filter((link) => link.place === place);

/** A drawing or a slide that is shown as a web page, rather than shared for work. */
const isPublishedPage = ({ url }: Link): boolean => /\/drawings\/|\/pub$/.test(url.pathname);

function carriesAddress({ url }: Link): boolean {
  const tail = (url.pathname + url.search + url.hash).slice(0, 600);
  if (/unsub|opt-?out|remove|mailman|listinfo|preferences/i.test(tail)) return false;
  const encoded = tail.match(/[=#/$][A-Za-z\d+]{14,80}={0,2}$/)?.[0].slice(1) ?? "";
  return (
    /[=#/][\w.+-]{1,64}(?:@|%40)[\w-]{1,63}\.[a-z]/i.test(tail) ||
    /^[\w.+-]+@[\w-]+\.[a-z.]+$/i.test(Buffer.from(encoded, "base64").toString("latin1"))
  );
}

const UNSUBSCRIBE = /unsub|opt.?out|abmeld|désabon|désinscri|afmeld|uitschrijv|baja|descadastr/i;

export const linkSignals = [
  signal({
    id: "link.ip_address",
    tags: ["fraud"],
    summary: "A link leads to a bare public IP address. Private addresses are normal.",
    weight: 2.5,
    find: (message) =>
      linksTo(message, "address").map(
        ({ domain }) => `A link opens the bare address ${domain.host} instead of a named site.`,
      ),
  }),
  signal({
    id: "link.shortener",
    summary: "A link's target is hidden behind a shortener.",
    weight: 2,
    find: (message) =>
      linksTo(message, "shortener").map(({ domain }) => `A link hides where it leads behind ${domain.host}.`),
  }),
  signal({
    id: "link.free_hosting",
    tags: ["fraud"],
    summary: "A link leads to hosting where anyone can put up a page in minutes.",
    weight: 1.5,
    find: (message) =>
      [...linksTo(message, "hosting"), ...linksTo(message, "documents").filter(isPublishedPage)].map(
        ({ domain }) => `A link opens ${domain.host}, where anyone can put up a page.`,
      ),
  }),
  signal({
    id: "link.shared_document",
    summary: "A link leads to a form, file or chat that anyone can publish.",
    weight: 0.5,
    find: (message) =>
      linksTo(message, "documents").map(
        ({ domain }) => `A link opens something that anyone could have put on ${domain.host}.`,
      ),
  }),
  signal({
    id: "link.open_redirect",
    summary: "A link borrows a well-known site's redirect to reach an unknown one.",
    weight: 2,
    threatType: "phishing",
    find: (message) =>
      pointedLinks(message)
        .filter(({ redirector }) => redirector && !message.sender.brand)
        .map(
          ({ redirector, domain }) => `A link seems to open ${redirector}, which only passes you on to ${domain.host}.`,
        ),
  }),
  signal({
    id: "link.carries_address",
    tags: ["fraud"],
    summary: "A link to an unknown site carries an email address, as fake sign-in pages need to fill it in.",
    weight: 2,
    threatType: "phishing",
    find: (message) =>
      pointedLinks(message)
        .filter(carriesAddress)
        .map(({ domain }) => `A link hands an email address to ${domain.host}.`),
  }),
  signal({
    id: "link.throwaway_domain",
    tags: ["fraud"],
    summary: "A link leads to a domain that looks random, or has a cheap ending.",
    weight: 1.5,
    find: (message) =>
      linksTo(message, "elsewhere")
        .filter(() => message.senderKind !== "known" || !message.authentication.isAligned || message.lure)
        // People cite pages at such endings in plain sight.
        .filter(
          (link) =>
            message.senderKind !== "person" ||
            message.lure ||
            hidesItsTarget(link) ||
            link.url.pathname.length < 12 ||
            message.words.hashes.length < 80,
        )
        .filter(
          ({ domain }) =>
            (message.senderKind === "stranger" ? isCheapDomain(domain) : isThrowawayDomain(domain)) ||
            isGibberish(domain.label) ||
            isGibberish(domain.subdomain),
        )
        .map(({ domain }) => `A link opens ${domain.host}, which looks like a throwaway domain.`),
  }),
  signal({
    id: "link.broken_into_site",
    summary: "A link leads into a site's program folders, where intruders put their pages.",
    weight: 2,
    threatType: "phishing",
    find: (message) =>
      pointedLinks(message)
        .filter(({ url }) =>
          /\/(?:wp-(?:admin|includes|content\/(?:plugins|themes))|\.well-known|cgi-bin\/[^.]*$|\.[a-z]{1,9}\/)/.test(
            url.pathname,
          ),
        )
        .map(({ url }) => `A link opens a page tucked away in the program folders of ${url.hostname}.`),
  }),
  signal({
    id: "link.program",
    summary: "A link downloads a program or a script from an unknown site.",
    weight: 3,
    threatType: "malware",
    advice: "Do not download or run it.",
    find: (message) =>
      pointedLinks(message)
        .filter(({ url }) => /\.(?:exe|scr|msi|vbs|bat|cmd|hta|lnk|ps1|apk|pif)$/i.test(url.pathname))
        .map(
          ({ url }) =>
            `A link downloads the program ${quote(url.pathname.split("/").at(-1) ?? "")} from ${url.hostname}.`,
        ),
  }),
  signal({
    id: "link.none_to_sender",
    tags: ["unfamiliar"],
    summary: "The sender's name, its domain and the sites that it links to have nothing to do with one another.",
    weight: 2,
    find: ({ links, awayLinks, sender, route, isStranger, lure }) => {
      const applies = isStranger && !route.isReport && !links.some(({ place }) => place === "home");
      const name = sender.plainName.replaceAll(" ", "");
      // People pass on links in plain sight. A button or a picture hides where it leads.
      const away = awayLinks.find((link) => hidesItsTarget(link) || (lure !== null && !sender.isFreeMail));
      const isNamed = awayLinks.some(
        ({ domain }) => domain.label.length > 5 && name.includes(domain.label.slice(0, 9)),
      );
      return when(
        applies && away && !isNamed,
        `Its links lead to ${away?.domain.site}, which has nothing to do with the sender's name or address.`,
      );
    },
  }),
  signal({
    id: "link.one_target",
    summary: "Links with different purposes, or the offer and the way to unsubscribe, all open the same unknown page.",
    weight: 1.5,
    find: ({ links }) => {
      const [first] = links;
      if (!first || links.some(({ url }) => url.hostname !== first.url.hostname || url.pathname !== first.url.pathname))
        return [];
      const texts = new Set(links.map(({ text }) => text));
      const isSame = links.every(({ url }) => url.search === first.url.search);
      const hasManyPurposes = texts.size >= 3 || (texts.size === 2 && links.some(({ text }) => UNSUBSCRIBE.test(text)));
      return when(
        isSame && hasManyPurposes && (leadsAway(first) || first.place === "home"),
        `Every link, whatever it says, opens the same page at ${first.domain.host}.`,
      );
    },
  }),
  signal({
    id: "link.borrowed_pictures",
    tags: ["unfamiliar"],
    summary: "The pictures come from a public picture host, or from a brand that did not send the message.",
    weight: 1.5,
    find: ({ body, sender, isStranger }) => {
      if (!isStranger) return [];
      const hosts = new Set(
        body.html?.imageSources.flatMap((source) => source.match(/^https?:\/\/([\w.-]+)/i)?.[1]?.toLowerCase() ?? []),
      );
      return [...hosts]
        .filter(
          (host) =>
            /(?:^|\.)(?:imgur\.com|ibb\.co|postimg\.cc|zupimages\.net|wikimedia\.org|pbs\.twimg\.com|imgbox\.com|servimg\.com|seeklogo\.com|logodownload\.org)$|^encrypted-tbn/.test(
              host,
            ) || sender.namedBrand?.brand.sites.includes(parseDomain(host).site),
        )
        .map((host) => `Its pictures are borrowed from ${host}.`);
    },
  }),
];
