// Impostors who ask for money in the name of a boss, a colleague, a supplier or a relative. Families talk of gift cards,
// salaries and transfers every day, so each rule needs the whole story: a request to the reader, and a reason to doubt it.
import { AMOUNT, IBAN, isAboutScams, isLetter, isPersonal, isUnidentified, LARGE_AMOUNT } from "./letters";
import { type Message, signal, when } from "./signal";

export const CONFIRM_BY_PHONE = "Confirm it by phone, on a number that you already have.";

const changeOfAccount = ({ wording, body }: Message): string | null =>
  wording.near("bankDetails", "changed", { gap: 45, unless: "warning" }) ??
  (wording.has("bankDetails") || IBAN.test(body.text)
    ? (wording.find("newBank") ?? wording.near("bank", "changed", { gap: 8, unless: "warning" }))
    : null);

const changeOfPay = ({ wording, body }: Message): string | null =>
  wording.has("payroll")
    ? (wording.near("myBank", "changed", { gap: 50 }) ??
      wording.near("bankDetails", "changed", { gap: 50 }) ??
      (wording.has("errand") || wording.has("sendMoney") || body.text.includes("?")
        ? (wording.near("bank", "changed", { gap: 15 }) ?? wording.find("newBank"))
        : null))
    : null;

/** Poses as part of a conversation that never took place. */
const isFalseThread = ({ subject, route }: Message): boolean => /^(?:re|aw) ?:/i.test(subject) && !route.isReply;

const isDoubtful = (message: Message): boolean =>
  isUnidentified(message) || message.wording.has("cannotTalk") || isFalseThread(message);

export const paymentFraudSignals = [
  signal({
    id: "scam.gift_cards",
    summary: "A request to buy gift cards and pass on their codes, or from someone who cannot be phoned.",
    weight: 4,
    threatType: "phishing",
    advice: CONFIRM_BY_PHONE,
    find: (message) => {
      const { wording } = message;
      if (!wording.has("giftCard") || !wording.has("errand") || !isPersonal(message) || isAboutScams(message))
        return [];
      const isPressing = wording.has("cannotTalk") || (wording.has("payBack") && wording.has("secrecy"));
      const asks = wording.near("giftCard", "cardCodes", { gap: 300 }) ?? (isPressing && wording.find("giftCard"));
      return when(asks, `It asks you to buy gift cards for someone: ${asks}.`);
    },
  }),
  signal({
    id: "wording.quiet_task",
    summary: "Someone on a free mailbox has an unnamed task for you and cannot be phoned, as a fake boss does.",
    weight: 3,
    threatType: "phishing",
    advice: CONFIRM_BY_PHONE,
    find: (message) => {
      const { wording } = message;
      const task = wording.find("task") ?? wording.find("favour");
      const isCovered = wording.has("cannotTalk") || (wording.has("task") && wording.has("secrecy"));
      return when(
        task && isCovered && isLetter(message, 120) && isUnidentified(message),
        `It wants a favour (${task}) without saying what, in a way that you cannot check.`,
      );
    },
  }),
  signal({
    id: "wording.unnamed_favour",
    summary:
      "A few lines from a free mailbox ask for a favour without saying what. It matters most under a known name.",
    weight: 0.5,
    threatType: "phishing",
    advice: CONFIRM_BY_PHONE,
    find: (message) => {
      const { wording, route } = message;
      const favour = wording.find("task") ?? wording.find("favour");
      return when(
        favour && !route.isReply && isLetter(message, 50) && isUnidentified(message),
        `It wants a favour (${favour}) and says little else.`,
      );
    },
  }),
  signal({
    id: "scam.payroll",
    summary: "A request to pay someone's salary into another account, from a free mailbox or with replies diverted.",
    weight: 4,
    threatType: "phishing",
    tags: ["newAccount"],
    advice: CONFIRM_BY_PHONE,
    find: (message) => {
      const asks = isPersonal(message) && isUnidentified(message) && changeOfPay(message);
      return when(asks, `It asks for a salary to go to a different account: ${asks}.`);
    },
  }),
  signal({
    id: "scam.bank_details",
    summary:
      "Invoices are to be paid into a new account, says a free mailbox, a forged sender or one with replies diverted.",
    weight: 4,
    threatType: "phishing",
    tags: ["newAccount"],
    advice: CONFIRM_BY_PHONE,
    find: (message) => {
      const asks =
        message.wording.has("payNow") && isPersonal(message) && isDoubtful(message) && changeOfAccount(message);
      return when(asks, `It says that payments should go to a different account: ${asks}.`);
    },
  }),
  signal({
    id: "wording.new_bank_details",
    summary: "Any other letter that says payments or a salary should go to a new account.",
    weight: 3,
    threatType: "phishing",
    tags: ["newAccount"],
    advice: CONFIRM_BY_PHONE,
    find: (message) => {
      const { wording } = message;
      const asks =
        (wording.has("payNow") || wording.has("payroll")) &&
        !wording.has("notYou") &&
        // A colleague's or a supplier's stolen mailbox asks this, under the usual signature.
        message.senderKind !== "known" &&
        (message.sender.isPerson || !message.isNewsletter) &&
        !(isPersonal(message) && isDoubtful(message)) &&
        changeOfAccount(message);
      return when(asks, `It says that payments should go to a different account: ${asks}.`);
    },
  }),
  signal({
    id: "wording.open_invoices",
    summary:
      "A free mailbox, or a sender with replies diverted, asks which customers owe money: the first step to billing them.",
    weight: 3,
    threatType: "phishing",
    advice: CONFIRM_BY_PHONE,
    find: (message) => {
      const { wording } = message;
      const asks = wording.has("customerList") && wording.near("errand", "receivables");
      return when(
        asks && isPersonal(message) && isUnidentified(message) && !isAboutScams(message),
        `It asks who owes you money (${asks}), from an address that nothing ties to your firm.`,
      );
    },
  }),
  signal({
    id: "scam.secret_payment",
    summary:
      "A request for a transfer that is to be kept quiet, or that comes from a new number, by a sender nothing vouches for.",
    weight: 3,
    threatType: "phishing",
    advice: CONFIRM_BY_PHONE,
    find: (message) => {
      const { wording } = message;
      const request =
        wording.near("errand", "transfer", { gap: 30 }) ?? wording.near("errand", "sendMoney", { gap: 30 });
      const cover = request && (wording.find("cannotTalk") ?? wording.find("newNumber") ?? wording.find("secrecy"));
      return when(
        cover && isPersonal(message) && isUnidentified(message) && !isAboutScams(message),
        `It asks for a payment (${request}) in a way that you cannot check: ${cover}.`,
      );
    },
  }),
  signal({
    id: "wording.unchecked_money",
    summary: "A large sum is wanted by someone on a free mailbox who cannot be phoned or has lost their phone.",
    weight: 3,
    threatType: "phishing",
    advice: CONFIRM_BY_PHONE,
    find: (message) => {
      const { wording, body } = message;
      const cover =
        wording.find("cannotTalk") ??
        (wording.near("call", "newNumber", { gap: 40 }) ? null : wording.find("newNumber"));
      return when(
        cover &&
          isLetter(message, 150) &&
          isUnidentified(message) &&
          LARGE_AMOUNT.test(body.text) &&
          !isAboutScams(message),
        `It names a large sum, and gives a reason not to check: ${cover}.`,
      );
    },
  }),
  signal({
    id: "wording.new_number",
    summary:
      "A relative on a free mailbox has a new number, and names a sum or wants to be written to rather than phoned.",
    weight: 2,
    threatType: "phishing",
    advice: "Ring the old number first.",
    find: (message) => {
      const { wording } = message;
      const isForTexts =
        wording.has("relative") &&
        (wording.has("messenger") || wording.has("cannotTalk") || AMOUNT.test(message.body.text));
      const story = isForTexts && isLetter(message, 150) && isUnidentified(message) && wording.find("newNumber");
      return when(
        story && !isAboutScams(message),
        `It moves you to a number where you cannot hear the voice: ${story}.`,
      );
    },
  }),
];
