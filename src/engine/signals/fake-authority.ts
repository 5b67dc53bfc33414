// Fees and offers in an official tone, from someone who holds no such office.
import { isOfficialSounding } from "../domains/department-words";
import { isCheapDomain } from "../domains/shared-hosts";
import { isAboutScams, isLetter } from "./letters";
import { type Message, signal, when } from "./signal";

/** Public bodies and carriers write from their own long-known domains, not from one named after the pretext. */
const isMakeshift = ({ sender, senderKind, isStranger }: Message): boolean =>
  senderKind !== "known" &&
  !(sender.isFreeMail && sender.isPerson) &&
  (senderKind === "stranger" ||
    (sender.isFreeMail && isStranger) ||
    isOfficialSounding(sender.domain) ||
    isCheapDomain(sender.domain));

const CREDIT = /\+ ?[$€]\d{1,3}[,.]?\d{3}\b|\+ ?\d{1,3}[,.]?\d{3} ?[$€]|\b\d\.\d{2,8} ?BTC\b/;

export const fakeAuthoritySignals = [
  signal({
    id: "wording.fee_from_outsider",
    summary:
      "A toll, a fine, a tax or a parcel's fee is to be settled through a domain that is no authority's or carrier's.",
    weight: 3,
    threatType: "phishing",
    advice: "Look it up on the authority's or the carrier's own site, by typing its address.",
    find: (message) => {
      const { wording, links, lures, sender } = message;
      if (!isLetter(message, 350) || !links.some(({ place }) => place !== "popular") || !isMakeshift(message))
        return [];
      const matter =
        wording.near("toll", "amountDue", { gap: 200 }) ??
        wording.find("tax") ??
        lures.parcel ??
        wording.near("parcel", "amountDue");
      return when(
        matter,
        `It speaks of ${matter}, but ${sender.domain.site} is no authority or carrier that is known.`,
      );
    },
  }),
  signal({
    id: "wording.listing_fee",
    summary: "A firm that is not known wants a fee for a domain name, a trademark or an entry in a register.",
    weight: 2,
    threatType: "phishing",
    advice: "Renew only with the registrar or the office that you registered with.",
    find: (message) => {
      const { wording, senderKind, sender, body } = message;
      const matter =
        senderKind !== "known" &&
        isLetter(message, 450) &&
        /[$€£]|eur|usd/i.test(body.text) &&
        (wording.near("listing", "renewal", { gap: 150 }) ??
          wording.near("listing", "amountDue", { gap: 150 }) ??
          wording.near("listing", "expire", { gap: 150 }));
      return when(matter && isMakeshift(message), `It wants a fee (${matter}), but comes from ${sender.domain.site}.`);
    },
  }),
  signal({
    id: "wording.task_job",
    summary: "An offer of pay for simple online tasks, to be taken up by chat or by a reply.",
    weight: 3,
    threatType: "phishing",
    advice: "Do not reply. Such a job ends with you paying in.",
    find: (message) => {
      const { wording, senderKind } = message;
      const isOffered = wording.has("messenger") || wording.has("easyMoney") || wording.quotes("taskJob").length >= 2;
      const job = isOffered && senderKind !== "known" && isLetter(message, 350) && wording.find("taskJob");
      return when(job && !isAboutScams(message), `It offers pay for next to nothing: ${job}.`);
    },
  }),
  signal({
    id: "wording.money_waiting",
    summary: "A few words announce a large credit, such as “+$4,800” or a sum in Bitcoin, and come from no known firm.",
    weight: 2.5,
    threatType: "phishing",
    advice: "No money is waiting. The site asks for a fee to pay it out.",
    find: (message) => {
      const { subject, body, senderKind, links, authentication } = message;
      const isFirms =
        senderKind === "known" || (message.isOwnName && authentication.isAligned && message.awayLinks.length === 0);
      if (isFirms || links.length === 0 || !isLetter(message, 150)) return [];
      const credit = `${subject}\n${body.text}`.match(CREDIT)?.[0];
      return when(credit, `It announces a credit of ${credit}, and wants you to follow a link.`);
    },
  }),
  signal({
    id: "wording.investment",
    summary: "An invitation to an investment with promised returns, a trading group or the recovery of lost funds.",
    weight: 2.5,
    threatType: "phishing",
    advice: "Send no money. Look the firm up with your country's financial regulator.",
    find: (message) => {
      const { wording, senderKind } = message;
      const isOffered = wording.has("messenger") || wording.has("coin") || wording.quotes("returns").length >= 2;
      const promise = isOffered && senderKind !== "known" && isLetter(message, 350) && wording.find("returns");
      return when(promise && !isAboutScams(message), `It holds out easy gains: ${promise}.`);
    },
  }),
];
