import type { Draft } from "../../adapters/sample/compose-message";
import { letter, personal, type TwinsById } from "./mail";

const atWork = (text: string): Draft => letter("Priya Nair <priya@alderfinch.com>", "Hello", text);
const supplier = (text: string): Draft => letter("Ann Reed <ann@reedpaving.com>", "Invoice 204", text);

export const PAYMENT_FRAUD_TWINS: TwinsById = {
  "scam.gift_cards": [
    {
      attack: personal("Could you pick up two gift cards for me? Send me a photo of the cards and I'll pay you back."),
      honest: personal(
        "Could you pick up two gift cards for the teachers? Send me a photo of the receipt and I'll pay you back.",
      ),
    },
    {
      type: "phishing",
      attack: personal(
        "I am stuck in a meeting. Could you buy four Apple gift cards for a client today? Scratch the backs and send me the codes.",
      ),
      honest: personal(
        "Shall we get Sam a gift card for the bookshop? Can you chip in twenty? I will bring the cake on Saturday.",
        { subject: "Present for Sam" },
      ),
    },
  ],
  "wording.quiet_task": [
    {
      attack: personal("I have a quick task for you. I am in a meeting and can't talk, so just reply here."),
      honest: personal("I am in a meeting and can't talk. The key is under the blue pot, and I will be home by six."),
    },
  ],
  "wording.unnamed_favour": [
    {
      attack: personal("Are you available? I need a favour."),
      honest: personal("Are you available on Sunday? I need a favour: the sofa has to go upstairs.", {
        subject: "Re: Sofa",
        isReply: true,
      }),
      hinted: personal("Could you do me a favour and water the tomatoes on Saturday?"),
    },
  ],
  "scam.payroll": [
    {
      type: "phishing",
      attack: personal(
        "I have switched banks and need to update my direct deposit before the next payroll. What details do you need?",
      ),
      honest: atWork(
        "I have moved to a new bank. I changed my direct deposit in the HR portal, so there is nothing for you to do.",
      ),
    },
    {
      type: "phishing",
      attack: personal("I opened a new checking account. Could my salary go there from June?"),
      honest: personal("Good news: the new job pays a better salary, so dinner is on me."),
    },
  ],
  "scam.bank_details": [
    {
      type: "phishing",
      attack: personal(
        "Our bank details have changed because of an audit. Please pay the outstanding invoice into the account below.",
      ),
      honest: personal(
        "Our address has changed, as you can see on the invoice. Please pay it in the same way as last year.",
      ),
    },
    {
      type: "phishing",
      attack: personal("We are switching banks. Pay the invoice to routing number 021000021, account 5512093."),
      honest: personal("Here is the invoice for the hedge. As always, it is sort code 20-11-45, account 5512093."),
    },
  ],
  "wording.new_bank_details": [
    {
      attack: supplier("Here is the invoice for the drive. Our bank details have changed."),
      honest: supplier("Here is the invoice for the drive. Our bank details have not changed."),
    },
    {
      attack: supplier("Here is the invoice for the kerb. Our bank details have changed, so please use those below."),
      honest: supplier(
        "Here is the invoice for the kerb. We will never tell you by mail that our bank details have changed.",
      ),
    },
  ],
  "wording.open_invoices": [
    {
      type: "phishing",
      attack: personal("Could you send me the current aging report, with each customer's contact details?"),
      honest: atWork("Could you send me the current aging report before Friday's review?"),
    },
  ],
  "scam.secret_payment": [
    {
      attack: personal("Can you lend me some money for the rent? Don't tell Dad."),
      honest: personal("Can you lend me the drill? Don't tell Dad, the shelf is for his birthday."),
    },
    {
      attack: personal("Can you make a bank transfer for me today? Keep this confidential until the deal is signed."),
      honest: personal(
        "The landlord needs the rent today, it is urgent. I paid my half, $650. Can you send yours as soon as possible?",
        { subject: "Urgent: rent" },
      ),
    },
  ],
  "wording.unchecked_money": [
    {
      type: "phishing",
      attack: personal("Mum, this is my new number, text me here. I am short of $900 for the rent."),
      honest: personal("Happy birthday! I put $150 in the card. Call me on my new number when it arrives."),
    },
  ],
  "wording.new_number": [
    {
      attack: personal("Hi Mum, I dropped my phone. Message me on WhatsApp at 07700 900142."),
      honest: personal("Hi Mum, I dropped my phone. Ring the landline tonight, we are in from seven."),
    },
  ],
};
