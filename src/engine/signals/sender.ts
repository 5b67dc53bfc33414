import { isOfficialSounding } from "../domains/department-words";
import { isFreeMail } from "../domains/free-mail";
import { isCheapDomain, isThrowawayDomain, sharedHostKind } from "../domains/shared-hosts";
import { areRelatedDomains, hidesItsTarget, type Link } from "../links/links";
import { headerOf } from "../parse/headers";
import { isGibberish } from "../text/gibberish";
import { quote } from "../text/words";
import { domainOfAddress } from "../traits/sender";
import { repliesToCustomer } from "./letters";
import { type Message, signal, when } from "./signal";

/** Reports and local machines have addresses that nobody chose for show. */
const isChosenAddress = ({ route, sender }: Message): boolean => !route.isReport && !sender.isPlaceholder;

/** A feed reader's mail cites an article on an ordinary site, in plain sight. */
const isPlainCitation = ({ place, domain, url }: Link): boolean =>
  place === "elsewhere" && !isCheapDomain(domain) && url.pathname.length > 1;

const LOCAL_SUFFIX = /^(?:lan|local|home|internal|localdomain|example|test|invalid)$/;

function divertedReply(message: Message): string | null {
  const { route, sender, authentication, links, body } = message;
  if (!route.replyTo) return null;
  const domain = domainOfAddress(route.replyTo);
  // Well-known services pass replies on to whoever shared, ordered or invited.
  if (
    (sender.brand || message.senderKind === "carrier") &&
    (authentication.isAligned || (links.length > 0 && links.every(({ place }) => place !== "elsewhere")))
  )
    return null;
  const isOwnContactForm = route.isFromOwnDomain && body.text.includes(route.replyTo);
  if (isOwnContactForm || repliesToCustomer(message)) return null;
  if (isFreeMail(domain.site)) return route.replyTo;
  const isOrdinary =
    areRelatedDomains(domain, sender.domain) ||
    sharedHostKind(domain.host) === "tracker" ||
    sender.brand?.sites.includes(domain.site);
  // A platform that writes for a firm sends replies to that firm.
  const isNamedFirm = sender.plainName.split(" ").some((word) => word.length >= 4 && domain.label.includes(word));
  return isOrdinary || isNamedFirm || sender.isPlaceholder ? null : route.replyTo;
}

/** A club's treasurer or a shop's owner takes replies at home. Without a pretext or a story, that is only a hint. */
const isSmallOrganisation = ({ isOwnName, lure, wording }: Message): boolean =>
  isOwnName && !lure && !wording.has("proposal") && !wording.has("windfall") && !wording.has("task");

const isFreeAddress = (address: string | null): boolean =>
  address !== null && isFreeMail(domainOfAddress(address).site);

export const senderSignals = [
  signal({
    id: "sender.malformed",
    tags: ["unfamiliar"],
    summary: "The From header is broken in a way that mail programs do not produce.",
    weight: 3,
    find: ({ sender, headers, route }) => {
      const value = headerOf(headers, "from");
      // An unquoted "Surname, Name" is careless, but honest.
      const isSplit =
        sender.entryCount > 1 && !/^[\p{L}. '-]+, [\p{L}. '-]*\p{L}\.? <[^<>]+>$/u.test(value.slice(0, 200));
      const isBroken =
        isSplit ||
        /@[^<>"\s]{0,99}@[^<>"]{0,99}>|[^\s<] >$|<>.*<|^""[^" ]/.test(value.slice(0, 300)) ||
        (sender.address === "" && value.includes(" ") && !/daemon/i.test(value));
      return when(isBroken && !route.isReport, `The sender is written in a broken way: ${quote(value)}.`);
    },
  }),
  signal({
    id: "sender.impossible_domain",
    summary: "The sender's domain cannot exist on the Internet, yet the message links out to it.",
    weight: 3,
    find: (message) => {
      const { domain, localPart } = message.sender;
      const isLocal = LOCAL_SUFFIX.test(domain.suffix) || localPart === "root" || domain.isIp;
      const isImpossible = !domain.isPublic || domain.host === domain.suffix;
      return when(
        isImpossible && !isLocal && isChosenAddress(message) && message.awayLinks.length > 0,
        `The sender's domain, ${domain.host}, does not exist on the Internet.`,
      );
    },
  }),
  signal({
    id: "sender.random_domain",
    tags: ["unfamiliar", "fraud"],
    summary: "The sender's domain looks drawn at random.",
    weight: 2,
    find: (message) => {
      const { domain, isFreeMail, brand } = message.sender;
      const isRandom = (!message.isOwnName && isGibberish(domain.label)) || isGibberish(domain.subdomain);
      return when(
        isRandom && !isFreeMail && !brand && isChosenAddress(message),
        `The sender's domain, ${domain.host}, looks like random letters.`,
      );
    },
  }),
  signal({
    id: "sender.random_address",
    tags: ["unfamiliar"],
    summary: "The part of the sender's address before the @ looks made by a program.",
    weight: 1.5,
    find: (message) => {
      const { localPart, plainName, brand, address } = message.sender;
      const base = localPart.split("+")[0] ?? "";
      const isOwnName = plainName.split(" ").some((word) => word.length > 3 && base.includes(word));
      const isRandom = !isOwnName && (isGibberish(base) || (/\d{4}/.test(base) && !message.sender.isFreeMail));
      return when(
        isRandom && !brand && (message.isStranger || !message.authentication.isAligned) && isChosenAddress(message),
        `The sender's address, ${address}, looks made up by a program.`,
      );
    },
  }),
  signal({
    id: "sender.throwaway_domain",
    tags: ["unfamiliar", "fraud"],
    summary: "The sender's domain has one of the cheap endings that throwaway domains favour.",
    weight: 3,
    find: (message) => {
      const { domain } = message.sender;
      if (message.senderKind === "carrier" || (message.route.isFromOwnDomain && message.links.length === 0)) return [];
      // Some people keep their own name at such an ending, and write plain letters from there.
      if (
        message.senderKind === "person" &&
        !message.lure &&
        !message.links.some(hidesItsTarget) &&
        !isOfficialSounding(domain)
      )
        return [];
      return when(
        (isThrowawayDomain(domain) ||
          (isCheapDomain(domain) &&
            !message.isOwnName &&
            !(message.links.length > 0 && message.links.every(({ place }) => place === "popular")))) &&
          isChosenAddress(message),
        `The sender's domain, ${domain.site}, has an ending that is common among throwaway domains.`,
      );
    },
  }),
  signal({
    id: "sender.rented_host",
    tags: ["unfamiliar"],
    summary: "The sender's domain is the default name of a rented server or a trial account.",
    weight: 2.5,
    find: (message) => {
      const { domain } = message.sender;
      const isRented = domain.site === "onmicrosoft.com" || sharedHostKind(domain.host) === "hosting";
      return when(
        isRented &&
          isChosenAddress(message) &&
          (message.links.length > 0 ||
            message.lure ||
            message.attachments.files.length > 0 ||
            message.wording.has("call")) &&
          !message.links.some(({ place }) => place === "home") &&
          !message.sender.brand,
        `The sender's domain, ${domain.host}, is a name that a hosting company hands out to anyone.`,
      );
    },
  }),
  signal({
    id: "sender.unrelated_domain",
    tags: ["unfamiliar"],
    summary: "A message with links never mentions the domain that it comes from, in its name or its text.",
    weight: 1.5,
    find: (message) => {
      const { sender, isStranger, links, lure } = message;
      const isPitch = links.some(
        (link) =>
          link.place !== "popular" &&
          (hidesItsTarget(link) || lure !== null || !(sender.isPerson || isPlainCitation(link))),
      );
      const applies =
        isStranger && !sender.isFreeMail && isPitch && (message.senderKind === "stranger" || lure !== null);
      return when(
        applies && isChosenAddress(message),
        `The sender's address is at ${sender.domain.site}, a name that appears nowhere in the message.`,
      );
    },
  }),
  signal({
    id: "sender.decorated_name",
    tags: ["unfamiliar"],
    summary:
      "The sender's name is an advertisement: pictures, exclamation marks, underscores, padding or random letters.",
    weight: 1.5,
    find: ({ sender, isOwnName }) => {
      const isDecorated =
        /!(?: |!|$)|[_*#$€%\u2600-\u27bf\u2b50\ud83c-\ud83e]|\s{3}|^[.'-]|\d{5}/.test(sender.name) &&
        !sender.name.includes("@");
      return (isDecorated || (/^[a-z\d]{8,}$/.test(sender.name) && isGibberish(sender.name))) &&
        !isOwnName &&
        /\D/.test(sender.name)
        ? [`The sender's name is dressed up to catch the eye: ${quote(sender.name)}.`]
        : [];
    },
  }),
  signal({
    id: "sender.slogan_address",
    tags: ["unfamiliar"],
    summary: "The sender's name is repeated as the address, at an unrelated domain: a new identity for each mailing.",
    weight: 1,
    find: ({ sender, isStranger, links }) => {
      const isRepeated =
        sender.plainName.includes(" ") &&
        sender.localPart.replace(/[_-]/g, "") === sender.plainName.replaceAll(" ", "");
      return when(
        isRepeated && isStranger && !sender.isFreeMail && links.length > 0,
        `The address ${sender.address} is just the sender's name put in front of an unrelated domain.`,
      );
    },
  }),
  signal({
    id: "sender.reply_to_free_mail",
    tags: ["fraud"],
    summary: "Replies go to a free mailbox other than the sender's.",
    weight: 2.5,
    threatType: "phishing",
    advice: "Do not reply: the answer would go to someone else.",
    find: (message) => {
      const diverted = divertedReply(message);
      return when(
        isFreeAddress(diverted) && !isSmallOrganisation(message),
        `Replies go to ${diverted}, not to the sender, ${message.sender.address}.`,
      );
    },
  }),
  signal({
    id: "sender.reply_elsewhere",
    summary: "Replies go to any other domain unrelated to the sender's.",
    weight: 1,
    find: (message) => {
      const diverted = divertedReply(message);
      return when(
        diverted && (!isFreeAddress(diverted) || isSmallOrganisation(message)),
        `Replies go to ${diverted}, not to the sender, ${message.sender.address}.`,
      );
    },
  }),
  signal({
    id: "sender.random_envelope",
    summary: "Bounces go to an unrelated domain that looks random, throwaway or impossible.",
    weight: 1.5,
    find: (message) => {
      const { envelope } = message.route;
      const isOther =
        envelope.host !== "" &&
        !areRelatedDomains(envelope, message.sender.domain) &&
        sharedHostKind(envelope.host) !== "tracker";
      const isOdd =
        isOther &&
        (isGibberish(envelope.host) || isCheapDomain(envelope) || sharedHostKind(envelope.host) === "hosting");
      return when(
        isOdd && isChosenAddress(message),
        `It was really posted from ${envelope.host}, which has nothing to do with the sender.`,
      );
    },
  }),
];
