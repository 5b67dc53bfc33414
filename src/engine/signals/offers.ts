import type { Concept } from "../wording/lexicon";
import { type Message, type SignalDefinition, signal, when } from "./signal";

/** Several of a trade's terms, and not just scattered through a long newsletter. */
function terms({ wording, words }: Message, concept: Concept, fewest: number): string | null {
  const quotes = wording.quotes(concept);
  return quotes.length >= fewest + Math.floor(words.hashes.length / 350) ? quotes.slice(0, 3).join(", ") : null;
}

const offer = (
  id: string,
  weight: number,
  trade: string,
  find: (message: Message) => string | null,
): SignalDefinition =>
  signal({
    id: `spam.${id}`,
    summary: `The text advertises ${trade}.`,
    weight,
    threatType: "spam",
    find: (message) => {
      const quoted = message.route.isReport ? null : find(message);
      return when(quoted, `It advertises ${trade}: ${quoted}.`);
    },
  });

export const offerSignals = [
  offer("dating", 2.5, "dates or sex", (message) =>
    terms(
      message,
      "dating",
      message.isStranger && !message.sender.isPerson && message.words.hashes.length < 60 ? 1 : 2,
    ),
  ),
  offer("gambling", 2.5, "gambling", (message) => (message.links.length > 0 ? terms(message, "gambling", 2) : null)),
  offer(
    "miracle_cure",
    2,
    "a miracle cure",
    (message) => message.wording.near("ailment", "miracle", { gap: 120 }) && terms(message, "ailment", 1),
  ),
  offer("crypto", 1.5, "cryptocurrency", (message) =>
    !(message.isStranger || message.senderKind === "carrier") || message.lures.wallet
      ? null
      : terms(message, "wallet", 2),
  ),
  offer("contraband", 3, "stolen or forged goods", (message) => terms(message, "contraband", 2)),
  offer("easy_money", 1.5, "loans or easy money", (message) => terms(message, "easyMoney", 1)),
  offer("sales_leads", 1, "quotes for insurance or home improvement", (message) => terms(message, "leadGeneration", 1)),
  offer("cold_pitch", 2.5, "services that you did not ask about", (message) =>
    message.wording.has("mayISend") && message.links.length <= 6
      ? terms(message, "coldPitch", message.words.hashes.length < 60 ? 1 : 2)
      : null,
  ),
  signal({
    id: "spam.affiliate_footer",
    summary: "The footer is that of a mailer who advertises for others.",
    weight: 1.5,
    threatType: "spam",
    find: ({ wording }) =>
      wording.quotes("advertiser").map((quoted) => `Its footer is that of a bulk advertiser: ${quoted}.`),
  }),
];
