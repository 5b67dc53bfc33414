import type { ThreatType } from "../../contracts/verdict";
import { isOfficialSounding } from "../domains/department-words";
import { isCheapDomain } from "../domains/shared-hosts";
import { hidesItsTarget } from "../links/links";
import type { Lure } from "../wording/lures";
import { isLetter, staysOnOwnSite } from "./letters";
import { type Message, type SignalDefinition, signal, tagged, when } from "./signal";

const CHECK_DIRECTLY = "If it may be real, sign in by typing the site's address, not through this message.";

/**
 * Every real service sends such notices about itself, and people mention such things in passing. A pretext is one only
 * where it leads somewhere, and comes from someone whose business it is not.
 */
function isOutOfPlace(message: Message): boolean {
  const { route, sender, senderKind, links, attachments, isLocal } = message;
  if (route.isReport || isLocal) return false;
  if (sender.isPerson) return links.length > 0 || attachments.files.length > 0 || route.replyTo !== null;
  if (senderKind === "known") return message.awayLinks.length > 0;
  return !staysOnOwnSite(message) || isOfficialSounding(sender.domain) || isCheapDomain(sender.domain);
}

/** `claim` completes both "It …" in the evidence and "The text …" in the catalogue. */
const lure = (
  id: string,
  key: Lure,
  weight: number,
  claim: string,
  threatType: ThreatType = "phishing",
): SignalDefinition =>
  signal({
    id: `wording.${id}`,
    summary: `The text ${claim}.`,
    weight,
    threatType,
    advice: CHECK_DIRECTLY,
    find: (message) => when(message.lures[key] && isOutOfPlace(message), `It ${claim}: ${message.lures[key]}.`),
  });

const pretextSignals = [
  lure("verify_account", "verify", 1, "asks you to confirm an account or personal details"),
  lure("account_threat", "suspension", 1, "says that an account is or will be blocked"),
  lure("password_expiry", "password", 1.5, "says that a password is running out"),
  lure("mailbox_problem", "mailbox", 1.5, "reports a problem with your mailbox"),
  lure("unusual_activity", "signIn", 1, "reports unusual activity"),
  lure("payment_problem", "payment", 1, "asks about your payment details"),
  lure("storage_full", "storage", 1, "says that your storage is full or your files are at risk"),
  lure("shared_document", "document", 0.5, "says that a document is waiting"),
  lure("parcel_problem", "parcel", 1, "says that a delivery is held up"),
  lure("official_notice", "authority", 0.5, "speaks of a refund, a fine or a legal notice"),
  lure("crypto_wallet", "wallet", 2, "asks you to claim or secure cryptocurrency"),
  lure("prize", "prize", 1.5, "promises a prize or a reward"),
  lure("expiring_points", "points", 1, "says that reward points are running out"),
  signal({
    id: "wording.lure_from_stranger",
    summary: "One of the pretexts above comes from a domain that is not the name the message goes by.",
    weight: 1.5,
    threatType: "phishing",
    find: ({ lure, isStranger, sender, route, links, attachments }) =>
      when(
        lure &&
          isStranger &&
          (links.some(({ place }) => place !== "popular") ||
            (!sender.isFreeMail && !sender.isPerson) ||
            (attachments.files.length > 0 && !sender.isPerson)) &&
          !route.isReport,
        `It says ${lure}, but its address at ${sender.domain.site} does not belong to any organisation that it names.`,
      ),
  }),
  signal({
    id: "wording.pressure",
    summary: "One of the pretexts above comes with a deadline or an urgent tone.",
    weight: 1,
    find: (message) => {
      const urgency = message.lure && isOutOfPlace(message) && message.wording.find("urgency");
      return when(urgency, `It presses you to hurry: ${urgency}.`);
    },
  }),
  signal({
    id: "wording.summons_from_free_mail",
    tags: ["fraud"],
    summary: "A letter full of summonses, fines or warrants comes from a free mailbox.",
    weight: 3,
    threatType: "phishing",
    advice: "Do not reply. Courts and the police do not write from free mailboxes.",
    find: (message) => {
      const { wording, sender, forwarded } = message;
      if (!sender.isFreeMail || forwarded || !isLetter(message, 450)) return [];
      const threats = wording.quotes("authority");
      return when(threats.length >= 3, `It speaks of ${threats.join(", ")}, but comes from ${sender.domain.site}.`);
    },
  }),
  signal({
    id: "wording.generic_greeting",
    summary: "A request or an offer opens with a greeting that would fit anyone.",
    weight: 1,
    find: ({ wording, isOwnName, lure, awayLinks }) => {
      const wantsSomething =
        lure !== null ||
        (wording.has("replyToMe") && awayLinks.length < 2) ||
        (["windfall", "fortune", "proposal", "mayISend"] as const).some((concept) => wording.has(concept));
      return when(
        wantsSomething && !isOwnName && wording.has("genericGreeting"),
        `It greets you as ${wording.find("genericGreeting")}, not by name.`,
      );
    },
  }),
];

/** These rest on a link too, so they count against a contact, whose mailbox may have been stolen. */
const linkedSignals = [
  signal({
    id: "wording.lure_leads_away",
    summary: "One of the pretexts above comes with a link to a site that is neither the sender's nor well known.",
    weight: 2,
    threatType: "phishing",
    advice: CHECK_DIRECTLY,
    find: ({ lure, awayLinks, links, route, isStranger, sender }) => {
      const homeCount = links.filter(({ place }) => place === "home").length;
      const isMainLink =
        awayLinks.length > 0 &&
        (homeCount === 0 || (isStranger && sender.namedBrand !== null)) &&
        (isStranger || (awayLinks.length <= 2 && !sender.isPlaceholder));
      return when(
        lure && isMainLink && !route.isReport,
        `It says ${lure}, and sends you to ${awayLinks[0]?.domain.host}, which is not the sender's site.`,
      );
    },
  }),
  signal({
    id: "wording.paperwork_on_free_hosting",
    summary: "A short letter puts a proposal, an invoice or a document behind a sign-in or a button on free hosting.",
    weight: 3,
    threatType: "phishing",
    advice: "Do not sign in there. Ask the sender by phone: their mailbox may have been stolen.",
    find: (message) => {
      const { wording, awayLinks } = message;
      const page = awayLinks.find(({ place }) => place === "hosting");
      if (!page || !isLetter(message, 200)) return [];
      const paper =
        wording.near("paperwork", "sealed") ??
        wording.near("document", "sealed") ??
        (hidesItsTarget(page) ? wording.near("paperwork", "shared", { gap: 25 }) : null);
      return when(paper, `It says ${paper}, but the link opens ${page.domain.host}, which is no document service.`);
    },
  }),
];

export const lureSignals = [...tagged(["wording"], pretextSignals), ...tagged(["fraud"], linkedSignals)];
