// What speaks for a message. It rests on who vouched for it and on where it leads, which fraud cannot fake without giving up its aim.
// List headers, "Re:", a tidy footer or a fitting name merely keep the signal that they explain from firing.
import { brandOfSite } from "../domains/brands";
import { isOfficialSounding } from "../domains/department-words";
import { isFreeMail } from "../domains/free-mail";
import { isCheapDomain, isThrowawayDomain } from "../domains/shared-hosts";
import { domainOfAddress } from "../traits/sender";
import { isForged, isUnvouched } from "./authentication";
import { mailButton } from "./deceptive-links";
import { servesBrand } from "./impersonation";
import { repliesToCustomer } from "./letters";
import { type Message, signal, when } from "./signal";

const staysHome = ({ links, awayLinks }: Message): boolean =>
  awayLinks.length === 0 || links.filter(({ place }) => place === "home").length >= 3 * awayLinks.length;

const divertsToFreeMail = ({ route }: Message): boolean =>
  route.replyTo !== null && isFreeMail(domainOfAddress(route.replyTo).site);

/** Throwaway domains authenticate too, but rarely trade under the domain's name. A hijacked account diverts replies. */
function isOpenlyItself(message: Message): boolean {
  const { sender, links, route, senderKind } = message;
  const isHijacked = links.length === 0 && (divertsToFreeMail(message) || route.hasHiddenRecipients);
  return (
    message.isOwnName &&
    senderKind !== "carrier" &&
    !isForged(message) &&
    !(isUnvouched(message) && message.awayLinks.length > 0) &&
    (senderKind === "known" || !(isThrowawayDomain(sender.domain) || isOfficialSounding(sender.domain))) &&
    !isHijacked
  );
}

export const trustSignals = [
  signal({
    id: "trust.authenticated",
    summary: "The sender is authenticated, goes by its domain's name, and its links stay at home.",
    weight: -1,
    find: (message) =>
      when(
        message.authentication.isAligned && isOpenlyItself(message) && staysHome(message),
        `A check confirmed that ${message.sender.domain.site} sent it, and it leads nowhere else.`,
      ),
  }),
  signal({
    id: "trust.links_home",
    summary:
      "The sender goes by its domain's name and links to its own site and no unknown one, so that forging it would gain nothing.",
    weight: -1,
    find: (message) => {
      const { links, awayLinks, sender } = message;
      const isHome =
        awayLinks.length === 0 && links.some(({ place }) => place === "home") && !isCheapDomain(sender.domain);
      return when(isOpenlyItself(message) && isHome, `Its links lead to the sender's own site, ${sender.domain.site}.`);
    },
  }),
  signal({
    id: "trust.portal",
    summary:
      "An authenticated service, such as a booking portal, writes in a customer's name and keeps its links at home.",
    weight: -1,
    find: (message) => {
      const { authentication, isPortal, sender, route, senderKind } = message;
      const applies =
        authentication.isAligned &&
        isPortal &&
        senderKind !== "carrier" &&
        !isCheapDomain(sender.domain) &&
        !isOfficialSounding(sender.domain) &&
        !sender.namedBrand &&
        !route.hasHiddenRecipients &&
        (!divertsToFreeMail(message) || repliesToCustomer(message)) &&
        staysHome(message);
      return when(applies, `A check confirmed that ${sender.domain.site} sent it, a service that writes for others.`);
    },
  }),
  signal({
    id: "trust.known_sender",
    summary:
      "It comes from a well-known brand's or a government's domain, in that sender's own words, and links to no unknown site.",
    weight: -2.5,
    find: (message) => {
      const { sender, authentication, links, senderKind } = message;
      const isGenuine =
        authentication.isAligned && !message.lure
          ? staysHome(message)
          : (links.length > 0 || authentication.isAligned) && message.awayLinks.length === 0;
      return when(
        senderKind === "known" && isGenuine && isOpenlyItself(message),
        `It comes from ${sender.domain.site}, a well-known sender.`,
      );
    },
  }),
  signal({
    id: "trust.leads_to_brand",
    summary:
      "An authenticated domain that bears a brand's name leads to that brand's own site alone, with no file, number or other address to turn to.",
    weight: -3,
    find: (message) => {
      const { sender, authentication, links, wording } = message;
      const brand = sender.namedBrand?.brand;
      const applies =
        brand &&
        !sender.brand &&
        authentication.isAligned &&
        !isCheapDomain(sender.domain) &&
        brand.spellings.some(({ plain }) => sender.domain.label.startsWith(plain)) &&
        links.every(({ domain, place }) => place === "popular" && brandOfSite(domain.site) === brand) &&
        !wording.has("call") &&
        !wording.has("sendBack") &&
        servesBrand(message, brand);
      return when(applies, `Every link leads to ${brand?.name}'s own site, so an impostor would gain nothing.`);
    },
  }),
  signal({
    id: "trust.harmless_links",
    summary: "Every link leads to a well-known site or to a machine on a private network.",
    weight: -1,
    find: (message) => {
      const { links, sender, senderKind } = message;
      const isKnown = links.every(
        ({ place }) => place === "private" || place === "popular" || (place === "home" && sender.brand),
      );
      return when(
        links.length > 0 && isKnown && senderKind !== "carrier" && mailButton.find(message).length === 0,
        "None of its links leads to an unknown site.",
      );
    },
  }),
  signal({
    id: "trust.delivery_report",
    summary: "It is a mail server's report, with no link for the reader to act on and no other address for replies.",
    weight: -2.5,
    find: ({ route, body, awayLinks, lure }) =>
      when(
        route.isReport && !route.replyTo && (awayLinks.length === 0 || !(body.html || lure)),
        "It is a mail server's automatic report.",
      ),
  }),
  signal({
    id: "trust.local_machine",
    summary: "It comes from, or links to, a machine on a private network, and links to nothing unknown.",
    weight: -2,
    find: ({ sender, isLocal, route }) =>
      when(
        isLocal && !(sender.isFreeMail && sender.isPerson) && !sender.namedBrand && !route.replyTo,
        "It looks like an alert from a machine on your own network.",
      ),
  }),
];
