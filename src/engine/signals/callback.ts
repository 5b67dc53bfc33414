// A callback scam reports a charge and gives a number to ring about it. So does many an honest receipt, which is why
// the story must also come by a route that no shop or bank would use.
import { readWords } from "../text/words";
import { Wording } from "../wording/wording";
import { AMOUNT, isLetter } from "./letters";
import { type Message, signal, when } from "./signal";

const PHONE = /(?:\+|\b)\(?\d[\d Oo().\u2010-\u2015-]{7,18}\d\b/g;
export const phoneIn = (text: string): string | undefined =>
  text
    .match(PHONE)
    ?.find(
      (number) =>
        /^(?:\+|0|\(|1\D{0,2}[2-9]|[2-9]\d\d\D{1,2}\d{3}\D\d{4}$)/.test(number) &&
        /^\d{10,13}$/.test(number.replace(/o/gi, "0").replace(/\D/g, "")),
    );

const NOTE =
  /(?:note|message) from [^\n]{0,400}\n?[^\n]{0,400}|(?:seller|customer).{0,3} note.{0,600}|sent you a document.{0,600}|invitation: .{0,900}/is;

/** A stranger's own words, passed on by a real service as an invoice's note or an invitation. */
function isInRelayedNote({ subject, body, attachments }: Message): boolean {
  return (
    attachments.files.some(({ kind }) => kind === "calendar") ||
    phoneIn(`${subject}\n${body.text}`.match(NOTE)?.[0] ?? "") !== undefined
  );
}

/** What the note's writer chose to say. From the service's own button on, the words are the service's warnings. */
function wordingOfNote({ subject, body, links, wording }: Message): Wording {
  const lines = body.text.split("\n");
  const buttons = new Set(links.flatMap(({ place, text }) => (place === "home" && text) || []));
  const lastPhone = lines.findLastIndex((line) => phoneIn(line) !== undefined);
  const end = lines.findIndex((line, at) => at > lastPhone && buttons.has(line.trim()));
  return end < 0 ? wording : new Wording(readWords([subject, ...lines.slice(0, end)].join("\n")));
}

function comesByOddRoute(message: Message): boolean {
  const { wording, sender, links, isStranger } = message;
  const hasBait = wording.has("renewal") || wording.has("baitBrand");
  if (sender.isFreeMail)
    return (
      wording.has("notYou") ||
      (sender.isPerson ? wording.has("baitBrand") || (hasBait && !wording.has("errand")) : hasBait)
    );
  if (isInRelayedNote(message)) {
    const note = wordingOfNote(message);
    return note.has("notYou") || note.has("renewal") || (note.has("baitBrand") && !sender.brand);
  }
  if (isStranger && hasBait) return !links.some(({ place }) => place === "home");
  // A real subscription is managed on a web site.
  return (
    links.length === 0 &&
    !sender.brand &&
    hasBait &&
    wording.has("notYou") &&
    (wording.has("urgency") || wording.has("genericGreeting"))
  );
}

const callbackScam = signal({
  id: "scam.callback",
  summary:
    "A charge that you are to dispute by phone, from a free mailbox, in another firm's name, or in a note sent through a real service.",
  weight: 4,
  threatType: "phishing",
  advice: "Do not call the number. Look for the charge in your own account or bank statement.",
  find: (message) => {
    const { wording, body, subject, sender } = message;
    if (!wording.has("charge") || !isLetter(message, 700)) return [];
    const passage =
      wording.near("notYou", "call", { gap: 130 }) ??
      wording.near("cancel", "call", { gap: 130 }) ??
      (wording.has("baitBrand") ? (wording.find("cancel") ?? wording.find("renewal")) : null) ??
      (sender.isFreeMail && !sender.isPerson && wording.has("renewal") ? wording.find("cancel") : null) ??
      ((message.links.length === 0 && !message.isOwnName) || isInRelayedNote(message) ? wording.find("notYou") : null);
    const phone = passage && AMOUNT.test(subject + body.text) && phoneIn(`${subject}\n${body.text}`);
    return when(
      phone && comesByOddRoute(message),
      `It reports a charge and wants you to phone ${phone} about it: ${passage}.`,
    );
  },
});

const freeMailOrder = signal({
  id: "wording.order_from_free_mail",
  summary: "An order confirmation or a renewal notice comes from a free mailbox, with a sum and a number to ring.",
  weight: 3,
  threatType: "phishing",
  advice: "Do not call the number. Look for the charge in your own account or bank statement.",
  find: (message) => {
    const { wording, body, sender } = message;
    if (!sender.isFreeMail || message.forwarded || !isLetter(message, 700)) return [];
    const notice =
      wording.find("renewal") ?? (wording.quotes("orderNotice").length >= 2 && wording.find("orderNotice"));
    return when(
      notice && AMOUNT.test(body.text) && phoneIn(body.text),
      `It reads like a firm's notice (${notice}), but comes from ${sender.domain.site}, where anyone can get an address.`,
    );
  },
});

export const callbackSignals = [callbackScam, freeMailOrder];
