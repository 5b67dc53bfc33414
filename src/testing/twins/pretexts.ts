import type { Draft } from "../../adapters/sample/compose-message";
import { button } from "../verdicts";
import { DECLINED, notice, page, personal, type Twins, type TwinsById } from "./mail";

const AWAY = "https://coldriver.net/in";
const EXPIRY = "Your password expires next week. Choose a new one before then.";

/** Word for word the same notice: from a stranger, and from the firm whose business it is. */
const sameWords = (text: string, name: string, site: string): Twins => ({
  attack: notice(`${name} <notice@brightmill.net>`, text, AWAY),
  honest: notice(`${name} <notice@${site}>`, text, `https://${site}/account`),
});
const bid = (url: string): Draft =>
  page("Reed Paving <ann@reedpaving.com>", "Notice", `<p>Here is our encrypted bid.</p>${button("Open", url)}`);

export const PRETEXT_TWINS: TwinsById = {
  "wording.verify_account": [
    sameWords("Welcome! Please confirm your account to finish signing up.", "Fernway Books", "fernwaybooks.com"),
  ],
  "wording.account_threat": [
    sameWords("Your account will be closed in June, as you asked.", "Fernway Books", "fernwaybooks.com"),
  ],
  "wording.mailbox_problem": [
    sameWords("Your mailbox is almost full. Empty the bin to make room.", "Larkpost", "larkpost.com"),
  ],
  "wording.unusual_activity": [
    sameWords(
      "We noticed an unusual sign-in from Lisbon. If this was you, there is nothing to do.",
      "Harbor Credit Union",
      "harborcu.org",
    ),
  ],
  "wording.payment_problem": [
    sameWords("Your payment failed. We will try the card again on Friday.", "Fernway Books", "fernwaybooks.com"),
  ],
  "wording.storage_full": [
    sameWords("Your storage is almost full: 14 of 15 GB are in use.", "Larkpost", "larkpost.com"),
  ],
  "wording.shared_document": [
    sameWords(
      "A new document is ready for you to view: the statement for March.",
      "Harbor Credit Union",
      "harborcu.org",
    ),
  ],
  "wording.official_notice": [
    sameWords("The interest certificate for your tax return is ready.", "Harbor Credit Union", "harborcu.org"),
  ],
  "wording.crypto_wallet": [
    sameWords("Your staking reward for March has arrived in your wallet.", "Kraken", "kraken.com"),
  ],
  "wording.prize": [
    sameWords(
      "Congratulations, you have won a voucher in our summer reading draw.",
      "Fernway Books",
      "fernwaybooks.com",
    ),
  ],
  "wording.expiring_points": [
    sameWords("Your 240 points expire at the end of March.", "Fernway Books", "fernwaybooks.com"),
  ],
  "wording.lure_from_stranger": [
    sameWords("Please confirm your details for the new library card.", "Wexmoor Library", "wexmoorlibrary.org"),
  ],
  "wording.pressure": [sameWords("Please confirm your account within 24 hours.", "Fernway Books", "fernwaybooks.com")],
  "wording.generic_greeting": [
    sameWords(
      "Dear customer, please confirm your details before your next visit.",
      "Fernway Books",
      "fernwaybooks.com",
    ),
  ],
  "wording.password_expiry": [
    {
      type: "phishing",
      attack: notice(
        "Webmail <admin@brightmill.net>",
        "Your password expires today. Keep your current password below.",
        AWAY,
      ),
      honest: notice(
        "Fernway Books <no-reply@fernwaybooks.com>",
        "Reset your password with the link below. It expires in 30 minutes.",
        "https://fernwaybooks.com/reset",
      ),
    },
  ],
  "wording.parcel_problem": [
    {
      type: "phishing",
      attack: notice(
        "Paketdienst <info@brightmill.net>",
        "Ihr Paket wartet. Bitte zahlen Sie die Zollgebühr von 1,99 €.",
        AWAY,
      ),
      honest: notice(
        "DHL Paket <noreply@dhl.de>",
        "Ihr Paket wartet in der Packstation.",
        "https://www.dhl.de/verfolgen",
      ),
    },
  ],
  "wording.summons_from_free_mail": [
    {
      type: "phishing",
      attack: personal("This summons opens legal proceedings. Answer within 48 hours or an arrest warrant follows."),
      honest: personal("I got a jury summons for the ninth, so can we move lunch to the week after?"),
    },
  ],
  "wording.lure_leads_away": [
    {
      type: "phishing",
      attack: notice("Fernway <billing@fernway.com>", DECLINED, AWAY),
      honest: notice("Fernway <billing@fernway.com>", DECLINED, "https://fernway.com/billing"),
    },
    {
      type: "phishing",
      attack: notice("IT Help Desk <help@wexmoor.edu>", EXPIRY, "https://wexmoor-it.weebly.com/"),
      honest: notice("IT Help Desk <help@wexmoor.edu>", EXPIRY, "https://account.microsoft.com/"),
    },
  ],
  "wording.paperwork_on_free_hosting": [
    { type: "phishing", attack: bid("https://reed-bid.weebly.com/"), honest: bid("https://reedpaving.com/bid/7") },
  ],
};
