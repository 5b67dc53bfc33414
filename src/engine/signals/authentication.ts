import { sharedHostKind } from "../domains/shared-hosts";
import { type Message, signal, when } from "./signal";

const DEVICE = /^(?:scan|copier|kopierer|print|drucker|mfp|fax|nas\b|nvr|ups\b|router|camera|backup|wordpress)/;

/** No pretext, no unknown site, no money and no file but a PDF or a picture: a forger would gain nothing. */
const asksNothing = ({ lure, awayLinks, wording, attachments, route }: Message): boolean =>
  !lure &&
  awayLinks.length === 0 &&
  !(["coin", "task", "giftCard", "transfer", "bankDetails", "notYou"] as const).some((story) => wording.has(story)) &&
  !(route.replyTo && wording.has("payNow")) &&
  attachments.files.every(({ kind }) => kind === "pdf" || kind === "picture");

/** Scanners and the like send under the office's domain, past its mail server. */
const isOwnDevice = (message: Message): boolean =>
  message.route.isFromOwnDomain &&
  DEVICE.test(message.sender.localPart) &&
  !message.route.ownAddresses.includes(message.sender.address) &&
  asksNothing(message);

/** Devices break authentication innocently, and bounces have no envelope sender to check. */
const cameDirectly = (message: Message): boolean => !message.route.isReport && !isOwnDevice(message);

export const isUnvouched = (message: Message): boolean =>
  cameDirectly(message) && message.authentication.spf !== null && message.authentication.vouchingSites.length === 0;

/** Small organisations often use a mailing service without telling their DNS. */
const isBadlySetUp = ({ authentication, isOwnName, sender, route, lure }: Message): boolean =>
  isOwnName &&
  !sender.brand &&
  !lure &&
  authentication.vouchingSites.some(
    (site) =>
      sharedHostKind(site) === "tracker" || !(sender.isPerson || (route.isFromOwnDomain && !route.relay?.isPlausible)),
  );

export const isForged = (message: Message): boolean =>
  (cameDirectly(message) && message.authentication.hasFailedDmarc && !isBadlySetUp(message)) ||
  (isUnvouched(message) && message.authentication.spf === "fail");

const CHECK_BY_ANOTHER_ROUTE = "Ask the supposed sender by another route before you act on it.";

export const authenticationSignals = [
  signal({
    id: "auth.failed",
    tags: ["fraud"],
    summary: "The receiving server found that the From domain did not send the message: DMARC failed.",
    weight: 3,
    advice: CHECK_BY_ANOTHER_ROUTE,
    find: (message) =>
      when(
        message.authentication.hasFailedDmarc && isForged(message),
        `A check of whether ${message.sender.domain.site} really sent this failed.`,
      ),
  }),
  signal({
    id: "auth.wrong_server",
    summary: "SPF failed, and no signature makes up for it.",
    weight: 2,
    find: (message) =>
      when(
        !message.authentication.hasFailedDmarc && isForged(message),
        "It came from a server that the sender's domain does not use.",
      ),
  }),
  signal({
    id: "auth.unvouched",
    summary: "The receiving server checked, and no domain at all vouches for the message.",
    weight: 2.5,
    find: (message) =>
      when(isUnvouched(message) && !isForged(message), "A check found no domain that vouches for this message."),
  }),
  signal({
    id: "auth.other_domain",
    summary: "Only an unrelated domain, and no known mailing service, vouches for the message.",
    weight: 1.5,
    find: (message) => {
      const { authentication, sender } = message;
      const [site] = authentication.vouchingSites;
      const isExplained = authentication.vouchingSites.some(
        (one) => one === sender.domain.site || sharedHostKind(one) === "tracker",
      );
      const applies =
        site &&
        authentication.spf !== null &&
        !message.route.relay &&
        cameDirectly(message) &&
        !isForged(message) &&
        !sender.isPlaceholder;
      return when(applies && !isExplained, `It says it is from ${sender.domain.site}, but was sent by ${site}.`);
    },
  }),
  signal({
    id: "auth.brand_forged",
    summary: "The From domain is a well-known brand's, and failed authentication.",
    weight: 2.5,
    threatType: "phishing",
    tags: ["proof"],
    advice: CHECK_BY_ANOTHER_ROUTE,
    find: (message) => {
      const { brand, domain } = message.sender;
      return when(
        brand && isForged(message),
        `It uses ${brand?.name}'s address at ${domain.site}, but did not come from ${brand?.name}'s servers.`,
      );
    },
  }),
  signal({
    id: "auth.own_domain_forged",
    summary: "The From address is the user's own, or at the user's own domain, and failed authentication.",
    weight: 2,
    threatType: "phishing",
    tags: ["proof"],
    advice: "Anyone can write your address as the sender. It does not mean that your account was broken into.",
    find: (message) => {
      const { sender, route } = message;
      const isOwn = route.isFromOwnDomain || route.ownAddresses.includes(sender.address);
      const isBareScan = message.attachments.files.length > 0 && !route.replyTo && asksNothing(message);
      return when(
        isOwn && isForged(message) && !isBareScan,
        `It claims to come from your own domain, ${sender.domain.site}, but was sent from outside.`,
      );
    },
  }),
];
