import type { Draft } from "../../adapters/sample/compose-message";
import { invitationOf } from "../files";
import { button } from "../verdicts";
import { letter, notice, page, personal, SHOP, type TwinsById } from "./mail";

const invoice = (note: string): Draft =>
  page(
    "service@paypal.com",
    "You have an invoice",
    `<p>Reed Piano Tuning sent you an invoice for $140.00.</p><p>Note from seller: ${note}</p>${button("Pay", "https://www.paypal.com/invoice/7")}<p>If you do not recognize this invoice, report it.</p>`,
  );
const invitation = (summary: string, description: string): Draft =>
  letter(
    "Google Calendar <calendar-notification@google.com>",
    `Invitation: ${summary}`,
    "You have been invited to an event.",
    {
      attachments: [
        {
          name: "invite.ics",
          type: "text/calendar",
          content: invitationOf(`SUMMARY:${summary}\r\nDESCRIPTION:${description}`),
        },
      ],
    },
  );
const RECEIPT =
  "Thank you for your order. We charged $31.50 to your card. Order number 4471. To cancel or ask for a refund, call 503-555-0188.";
const TOLL = "You have an unpaid toll of $4.15 from 3 May. Pay it by 3 June.";
const RENEWAL = "Your domain name okafor.net expires on 3 June. Renewal costs $18 for a year.";
const EXTORTION =
  "I hacked your computer and recorded you through your webcam. Send $900 in Bitcoin or the video goes to your contacts.";

export const SCAM_TWINS: TwinsById = {
  "scam.callback": [
    {
      type: "phishing",
      attack: personal(
        "Your antivirus plan was renewed and $399.99 was charged to your card. To cancel, call 1-888-555-0142 today.",
      ),
      honest: letter(
        "Harbor Credit Union <alerts@harborcu.org>",
        "Card transaction",
        "A purchase of $82.10 was charged to your card ending 4412. If you did not authorize it, call us at 800-555-0110.",
      ),
    },
    {
      type: "phishing",
      attack: personal("Your order of an iPhone for $999.00 ships today. Didn't order it? We are at (844) 555-0131."),
      honest: personal("Your order of two mugs for $38.00 is ready. I am at (503) 555-0131 most afternoons."),
    },
    {
      type: "phishing",
      attack: invoice("If you did not authorize this, call 888-555-0142."),
      honest: invoice("Tuning on 3 May. Call me on 503-555-0142 to book the next one."),
    },
    {
      type: "phishing",
      attack: invoice("If you did not authorize this purchase, call +1 (888) 555-0142 at once."),
      honest: invoice("Thanks for your order! Questions? Call 415-555-0142."),
    },
    {
      type: "phishing",
      attack: invitation("Order placed", "You were charged $529.00 for a renewal. For a refund call 1-877-555-0199."),
      honest: invitation("Budget review", "We will go through the $4000 invoice. Dial 1-877-555-0199 to join."),
    },
  ],
  "wording.order_from_free_mail": [
    {
      attack: letter("Order Desk <orders4471@gmail.com>", "Your order", RECEIPT),
      honest: letter(SHOP, "Your order", RECEIPT),
    },
  ],
  "wording.fee_from_outsider": [
    {
      attack: notice("Toll Services <notice@toll-payments.com>", TOLL, "https://toll-payments.com/pay"),
      honest: notice("Good To Go <notice@wsdot.wa.gov>", TOLL, "https://wsdot.wa.gov/pay"),
    },
  ],
  "wording.listing_fee": [
    {
      attack: notice("Domain Registry <notice@domain-renewals.org>", RENEWAL, "https://domain-renewals.org/pay"),
      honest: notice("Porkbun <support@porkbun.com>", RENEWAL, "https://porkbun.com/account"),
    },
  ],
  "wording.money_waiting": [
    {
      attack: personal("You have 24 hours to withdraw +17,794$ at https://coldriver.net/w"),
      honest: personal("The fair made $1,794 for the school. The photos are at https://www.flickr.com/photos/fair"),
    },
  ],
  "wording.task_job": [
    {
      attack: personal("We need people to rate hotels from home. It is paid daily. Add me on WhatsApp to start."),
      honest: personal(
        "The café needs someone for Saturdays, and it is paid daily. Shall I tell them that Sam is keen?",
      ),
    },
  ],
  "wording.investment": [
    {
      attack: personal("Our trading group makes weekly profits of 12%. Join us on Telegram."),
      honest: personal("The investment group meets at the library on Tuesday. Could you bring last month's minutes?"),
    },
  ],
  "scam.extortion": [
    {
      type: "phishing",
      attack: personal(EXTORTION),
      honest: letter(
        "Byte Weekly <news@byteweekly.com>",
        "This week in security",
        "Byte Weekly: scammers are again claiming to have hacked webcams and demanding Bitcoin. Delete such mail and do not pay. Also in this issue: our review of three home routers, and what the latest browser release changes.",
      ),
    },
    {
      type: "phishing",
      attack: personal(
        "I have seen it all. Pay bc1qar0srrr7xfkvy5l643lydnw9re59gtzzwf5mdq, otherwise your friends will too.",
      ),
      honest: personal(
        "I have the tent. Bring a stove, otherwise your friends will eat cold beans. No bitcoin talk round the fire this year, please. See you Saturday at the lake!",
      ),
    },
    {
      attack: personal(EXTORTION, { isReply: true }),
      honest: personal(`That is a scam, everyone gets those.\n\n> ${EXTORTION}`, { isReply: true }),
    },
  ],
  "scam.advance_fee": [
    {
      type: "phishing",
      attack: personal(
        "My late client left 8.5 million dollars and no next of kin. I can present you as the beneficiary. Get back to me.",
      ),
      honest: personal(
        "The solicitor says the inheritance will be settled in May. The house will not fetch a million, whatever Tom thinks.",
        { subject: "Grandpa's house" },
      ),
    },
  ],
  "scam.recovery_phrase": [
    {
      type: "phishing",
      attack: personal(
        "Your wallet needs to be synchronised. Reply with your 12-word recovery phrase to keep your funds.",
      ),
      honest: letter(
        "Trezor <news@trezor.io>",
        "Stay safe",
        "Never enter your recovery phrase on a website. We will never ask for it.",
      ),
    },
  ],
  "scam.password_request": [
    {
      attack: letter(
        "IT Help Desk <desk@brightmill.net>",
        "Mailbox",
        "Your mailbox is almost full. Reply with your password to have it enlarged.",
      ),
      honest: letter(
        "IT Help Desk <helpdesk@alderfinch.com>",
        "Mailbox",
        "Your mailbox is almost full. Please empty your Deleted Items folder.",
        { to: "alex@alderfinch.com" },
      ),
    },
  ],
  "scam.paste_command": [
    {
      type: "malware",
      attack: personal("To verify that you are not a robot, press Win+R, paste the copied text and press Enter."),
      honest: letter(
        "Jon Berg <jon@alderfinch.com>",
        "Printer",
        "Press Win+R, paste \\\\printsrv\\lobby and press Enter. The printer should then show up in the list.",
      ),
    },
  ],
  "scam.device_code": [
    {
      type: "phishing",
      attack: personal("To join the meeting, open https://microsoft.com/devicelogin and enter the code FQ7K2MXPB."),
      honest: letter(
        "GitHub <noreply@github.com>",
        "New device authorised",
        "You entered a code at https://github.com/login/device and authorised GitHub CLI. If this was you, no action is needed.",
      ),
    },
  ],
  "wording.opening_gambit": [
    {
      attack: personal("I have a proposal for you. Get back to me for details."),
      honest: letter(
        "Ann Reed <ann@reedpaving.com>",
        "Your drive",
        "I have a proposal for the drive: gravel instead of slabs. Get back to me by Friday.",
      ),
      hinted: personal("Did you get my last email about the tomatoes? I can bring the seedlings on Sunday."),
    },
  ],
  "wording.stranger_with_money": [
    {
      type: "phishing",
      attack: personal("My name is Dana Whitlock. My client wishes to invest $40 million abroad and seeks a partner."),
      honest: personal("My name is Dana Whitlock and we just moved in next door. Which day do the bins go out?"),
    },
  ],
  "wording.write_to_free_mail": [
    {
      attack: letter(
        "Dana Whitlock <dana@brightmill.net>",
        "Hello",
        "I have news for you. Write to my private email dw.private@gmail.com",
      ),
      honest: personal("I am leaving the firm on Friday, so from now on write to me at dana.whitlock@gmail.com"),
      hinted: personal("For the seedlings, write to maya.okafor@gmail.com. She has far too many."),
    },
  ],
};
