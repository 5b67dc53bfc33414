import type { Draft } from "../../adapters/sample/compose-message";
import { button } from "../verdicts";
import { ASK, chat, DECLINED, letter, lure, notice, page, personal, SHOP, type TwinsById } from "./mail";

const IN = "https://brightmill.net/in";
const UNPAID = "Your payment failed. Update your payment method.";
const AT_WORK = { to: "alex@alderfinch.com" };
const invoice = (from: string): Draft => letter(from, "Invoice", "Please pay the attached invoice today.", AT_WORK);
const question = (from: string): Draft =>
  letter(from, "Slides", "Could you send me the board slides before lunch?", AT_WORK);
const recruiters = (from: string, url: string): Draft =>
  page(from, "Notice", `<p>Thanks for applying.</p>${button("Pick a time", url)}`);

export const IMPERSONATION_TWINS: TwinsById = {
  "sender.false_note": [
    {
      type: "phishing",
      attack: letter("Inboxmoat <no-reply@inboxmoat.invalid>", "One email was set aside", `To get it back: ${IN}`),
      honest: personal("> Inboxmoat <no-reply@inboxmoat.invalid> wrote:\n> One email was set aside.\n\nWhich one?"),
    },
    {
      type: "phishing",
      attack: letter("Inb0x Moat <notes@brightmill.net>", "One email was set aside", `To get it back: ${IN}`),
      attackFacts: { serverSender: "Inboxmoat <inboxmoat@okafor.net>" },
      honest: letter("Inboxmoat <inboxmoat@okafor.net>", "Test alert", "This channel works. Alerts will arrive here."),
    },
  ],
  "sender.brand_name": [
    {
      type: "phishing",
      attack: notice("Netflix <billing@brightmill-logistics.com>", UNPAID, "https://brightmill-logistics.com/n"),
      honest: notice("Netflix <info@account.netflix.com>", UNPAID, "https://www.netflix.com/pay"),
    },
    {
      type: "phishing",
      attack: notice("Netflix <info@netflixmailer.com>", DECLINED, "https://coldriver.net/pay"),
      honest: notice("Netflix <info@netflixmailer.com>", DECLINED, "https://www.netflix.com/account"),
    },
    {
      type: "phishing",
      attack: notice("Chase Support <help@brightmill.net>", ASK, IN),
      honest: letter(
        "Robert Chase <robert.chase@gmail.com>",
        "Lunch",
        "Are we still on for Friday? I paid for the tickets with PayPal.",
      ),
    },
    {
      type: "phishing",
      attack: notice("Amazon <orders@brightmill.net>", ASK, IN),
      honest: notice("Amazon <order-update@amazon.se>", "Your order has shipped.", "https://www.amazon.se/orders"),
    },
  ],
  "sender.brand_in_name": [
    {
      type: "phishing",
      attack: recruiters("Spotify Talent <jobs@brightmill.net>", "https://coldriver.net/t"),
      honest: recruiters("Spotify Talent <jobs@ashbyhq.com>", "https://jobs.ashbyhq.com/t"),
    },
  ],
  "sender.brand_misspelt": [
    {
      type: "phishing",
      attack: notice("PayPaI <service@brightmill.net>", ASK, IN),
      honest: notice(
        "Maple Bakery <hello@maplebakery.com>",
        "Your cake is ready. We take PayPal.",
        "https://maplebakery.com/o",
      ),
    },
  ],
  "sender.confusable_domain": [
    {
      type: "phishing",
      attack: notice("Service <service@paypa1.com>", "Your statement is ready.", "https://paypa1.com/s"),
      honest: notice("PayPay <info@paypay.ne.jp>", "Your statement is ready.", "https://paypay.ne.jp/s"),
    },
    {
      type: "phishing",
      attack: notice("Apple <id@xn--pple-43d.com>", "Your receipt.", "https://xn--pple-43d.com/r"),
      honest: notice(
        "Bücher Haus <info@xn--bcher-haus-9db.de>",
        "Ihre Bestellung ist unterwegs.",
        "https://xn--bcher-haus-9db.de/b",
      ),
    },
  ],
  "sender.lookalike_domain": [
    {
      type: "phishing",
      attack: notice("Security <no-reply@paypal-secure.com>", ASK, "https://paypal-secure.com/in"),
      honest: notice(
        "Applewood Farm <hello@applewood-farm.com>",
        "The orchard opens on Saturday.",
        "https://applewood-farm.com/",
      ),
    },
    {
      type: "phishing",
      attack: invoice("Priya Nair <priya@alderfnch.com>"),
      honest: invoice("Priya Nair <priya@alderfinch.com>"),
    },
  ],
  "sender.false_colleague": [
    { attack: question("Priya Nair <priya@alderfnch.com>"), honest: question("Priya Nair <priya@alderfinch.de>") },
  ],
  "sender.name_is_other_address": [
    {
      type: "phishing",
      attack: notice('"support@harborcu.org" <x@brightmill.net>', ASK, IN),
      honest: chat({ from: '"maya@okafor.net" <maya@okafor.net>' }),
    },
  ],
  "sender.role_name": [
    {
      type: "phishing",
      attack: notice(
        "IT Help Desk <desk@brightmill.net>",
        "Your mailbox is full. Verify your mailbox to keep receiving mail.",
        IN,
      ),
      honest: notice(
        "IT Help Desk <helpdesk@alderfinch.com>",
        "The Alderfinch VPN will be down on Sunday for an upgrade.",
        "https://wiki.alderfinch.com/vpn",
      ),
    },
  ],
  "sender.official_sounding_domain": [
    {
      attack: notice("Fernway Books <orders@secure-billing.com>", UNPAID, "https://secure-billing.com/pay"),
      honest: notice(SHOP, UNPAID, "https://fernwaybooks.com/pay"),
    },
  ],
  "sender.department_domain": [
    {
      attack: notice("Parcel Notice <info@parcel-notice.com>", "We come on Tuesday.", "https://parcel-notice.com/t"),
      honest: notice("Reed Parcels <info@reedparcels.com>", "We come on Tuesday.", "https://reedparcels.com/t"),
      hinted: notice("Reed Parcels <info@reed-parcels.com>", "We come on Tuesday.", "https://reed-parcels.com/t"),
    },
  ],
  "sender.company_on_free_mail": [
    {
      attack: letter(
        "Harbor Bank <harborbank.desk@gmail.com>",
        "Your appointment",
        "Please bring your passport on Monday.",
      ),
      honest: letter("Rita Banks <rita.banks@gmail.com>", "Your appointment", "Please bring your passport on Monday."),
    },
  ],
  "sender.brand_in_message": [
    {
      attack: lure(IN, { subject: "Your Netflix membership" }),
      honest: personal("It is the one that I told you about on Sunday: https://www.netflix.com/title/80057281", {
        subject: "Your Netflix membership",
      }),
    },
  ],
};
