// Scams that are told in words. Each needs several parts of its story at once, so that urgency or money alone never fires.
import { isFreeMail } from "../domains/free-mail";
import { quote } from "../text/words";
import { domainOfAddress } from "../traits/sender";
import { AMOUNT, isAboutScams, isLetter, isPersonal, isUnidentified } from "./letters";
import { type Message, signal, when } from "./signal";

const COIN_ADDRESS =
  /\b(?:bc1[a-z\d]{25,60}|ltc1[a-z\d]{25,60}|(?=\w{1,34}[A-Z])[13LM][a-km-zA-HJ-NP-Z1-9]{25,34}|0x[a-fA-F\d]{40}|[48][A-Za-z\d]{94})\b/;

/** From a hundred thousand up. */
const FORTUNE =
  /\dmillion|[$€£] ?\d{1,3}(?:[.,]\d{1,2})? ?m\b|[$€£] ?\d{3}[.,]\d{3}|\d{3}[.,]\d{3} ?(?:[$€£]|usd|eur|dollar)/i;
const BLANK_FOR_PASSWORD =
  /^ ?(?:password|passwort|mot de passe|contraseña|senha|wachtwoord) ?:[ ._]*$(?=\s{0,4}(?:[^\n:]{2,30}:[ ._]*$))/im;
/** Microsoft's nine characters, GitHub's four and four, or Google's groups of letters; not a ticket's number. */
const DEVICE_CODE =
  /\b(?=[A-Z\d]{0,8}[A-Z])(?:(?=[A-Z]{0,8}\d)[A-Z\d]{8,9}|[A-Z]{9}|[A-Z\d]{4}-(?!\d{4})[A-Z\d]{4}|[A-Z]{3,4}-[A-Z-]{4,9})\b|code\W{1,9}[A-Z\d-]{8,12}\b/;
const WRITE_TO =
  /(?:write|reply|respon|answer|contact|reach|mail me|(?:private|personal|my|this|via) e-?mail|kontakt|antwort|schreib|écri|répond|escr|contat)[^@\n]{0,50}?[\s:(<]([\w.+-]{1,64}@[\w.-]{1,60}[a-z])/g;
const HIDDEN_DOWNLOAD =
  /mshta(?:\.exe)? +"?http\S+|powershell[^\n]{0,80}(?:-e(?:nc\w*)? [\w+/]{16}|-w\w* (?:h|1))[^\n]{0,80}|base64 -[dD][^\n]{0,20}\| ?(?:ba|z)?sh/i;
const PIPED_DOWNLOAD = /(?:curl|wget|iwr|irm) [^\n]{0,200}[|;] ?(?:sudo )?(?:bash|zsh|sh|iex)\b|iex ?\([^\n]{0,100}/i;

/** However the break-in is worded: pay in coin, or else those close to you will see. */
function blackmailIn(message: Message): string | null {
  const { wording, body, links } = message;
  const threat = wording.near("ultimatum", "exposure", { gap: 50 });
  if (!threat || links.length > 1 || !wording.has("firstPerson") || !isLetter(message, 700)) return null;
  const wantsCoin = (wording.has("coin") && wording.has("intrusion")) || COIN_ADDRESS.test(body.text);
  return wantsCoin && !isAboutScams(message) ? threat : null;
}

export const scamSignals = [
  signal({
    id: "scam.extortion",
    summary: "The sender claims to have broken in or filmed you, and wants cryptocurrency for silence.",
    weight: 5,
    threatType: "phishing",
    advice: "Do not pay. The same bluff goes to millions of people.",
    find: (message) => {
      const { wording, body } = message;
      const ultimatum = blackmailIn(message);
      if (ultimatum) return [`It demands cryptocurrency, with a threat: ${ultimatum}.`];
      if (!wording.has("intrusion") || !wording.has("coin") || !isLetter(message, 2500)) return [];
      const threatens =
        wording.has("exposure") &&
        (wording.has("firstPerson") || AMOUNT.test(body.text)) &&
        wording.quotes("intrusion").length >= 2 &&
        message.links.length <= 4;
      return when(
        (threatens && !isAboutScams(message)) ||
          (COIN_ADDRESS.test(body.text) &&
            (wording.has("exposure") ||
              wording.quotes("intrusion").length >= 2 ||
              /\b(?:your|ihr|dein|votre|tu|su|seu|uw|je) \S+ (?:was|has been|wurde|a été|ha sido|foi|is) /i.test(
                body.text,
              ))),
        `It claims a hold over you (${wording.find("intrusion")}) and demands ${wording.find("coin")}.`,
      );
    },
  }),
  signal({
    id: "scam.advance_fee",
    summary: "A stranger offers a fortune: an inheritance, a donation, a lottery win or a share in a transfer.",
    weight: 5,
    threatType: "phishing",
    advice: "Do not reply. Whoever answers is asked for fees, and the money never comes.",
    find: (message) => {
      const { wording, isOwnName } = message;
      if (!wording.has("windfall") || !isLetter(message, 1200) || message.links.length > 3) return [];
      const fortune = wording.find("fortune") ?? message.body.text.match(FORTUNE)?.[0];
      if (!fortune) return [];
      const parts =
        wording.quotes("windfall").length +
        Number(wording.has("replyToMe")) +
        Number(wording.has("genericGreeting")) +
        Number(isUnidentified(message)) +
        Number(/^barrister|^mrs? /.test(message.sender.plainName));
      const isStranger = !isOwnName || isUnidentified(message);
      return when(
        parts >= (isStranger ? 3 : 5),
        `It offers a fortune out of the blue: ${wording.find("windfall")}, ${fortune}.`,
      );
    },
  }),
  signal({
    id: "scam.recovery_phrase",
    summary: "A request for a wallet's recovery phrase, rather than a warning never to give it.",
    weight: 5,
    threatType: "phishing",
    advice: "Never give a recovery phrase to anyone: it hands over the wallet.",
    find: (message) => {
      const asks = message.wording.near("enter", "recoveryPhrase", { gap: 50, unless: "warning" });
      const isMaker = message.sender.brand && message.authentication.isAligned && message.awayLinks.length === 0;
      return when(
        asks && !isMaker && !isAboutScams(message) && isLetter(message, 700),
        `It asks for your wallet's recovery phrase: ${asks}.`,
      );
    },
  }),
  signal({
    id: "scam.password_request",
    summary: "A request to send a password by mail.",
    weight: 5,
    threatType: "phishing",
    advice: "Never send a password to anyone.",
    find: (message) => {
      const { wording, body, lure } = message;
      const request =
        lure && !wording.has("shortLived")
          ? wording.near("sendBack", "password", { gap: 35, unless: "warning" })
          : null;
      const blank = message.links.length === 0 ? body.text.match(BLANK_FOR_PASSWORD)?.[0] : undefined;
      const asks = request ?? (blank && quote(blank));
      return when(asks && isLetter(message, 400), `It asks you to send your password: ${asks}.`);
    },
  }),
  signal({
    id: "scam.paste_command",
    summary:
      "Instructions to run a command as a supposed check or repair: through the Run box, or one that fetches hidden code.",
    weight: 5,
    threatType: "malware",
    advice: "Do not paste or run the command: it installs malware.",
    find: (message) => {
      const { wording, body, isStranger, sender, isLocal } = message;
      if (!(wording.has("runBox") || wording.has("terminal")) || !isLetter(message, 700)) return [];
      const isFaceless = isStranger && !sender.isPerson && !isLocal;
      const download =
        body.text.match(HIDDEN_DOWNLOAD)?.[0] ?? (isFaceless ? body.text.match(PIPED_DOWNLOAD)?.[0] : undefined);
      if (download && (wording.has("paste") || /\brun\b/i.test(body.text))) {
        return [`It tells you to run a command that fetches a program: ${quote(download)}.`];
      }
      if (isAboutScams(message)) return [];
      const isPretext = wording.has("humanCheck") || message.lure !== null || isFaceless;
      const asks =
        (isPretext ? wording.near("runBox", "paste", { gap: 200 }) : null) ??
        (wording.has("humanCheck") ? wording.near("terminal", "paste", { gap: 200 }) : null);
      return when(asks, `It tells you to paste and run a command: ${asks}.`);
    },
  }),
  signal({
    id: "scam.device_code",
    summary: "Someone other than the provider sends a code to enter on its device sign-in page.",
    weight: 5,
    threatType: "phishing",
    advice: "Do not enter the code: it signs the sender's device in to your account.",
    find: (message) => {
      const { wording, links, sender, authentication, body } = message;
      const page = links.find(
        ({ url }) =>
          /\/(?:devicelogin|deviceauth|login\/device)\b/i.test(url.pathname) ||
          /^(?:www\.)?(?:google\.com\/device|microsoft\.com\/link)\/?$/.test(url.host + url.pathname),
      );
      const where = page ? page.url.host + page.url.pathname : wording.find("deviceLogin");
      const isProvider = sender.brand && authentication.isAligned && !wording.has("shared");
      const hasCode = where && DEVICE_CODE.test(body.text);
      return when(
        hasCode && !isProvider && !isAboutScams(message) && isLetter(message, 500),
        `It gives you a code to enter at ${where}, which would sign someone else's device in as you.`,
      );
    },
  }),
  signal({
    id: "wording.opening_gambit",
    summary: "A stranger's vague proposal, favour or good news, which wants only an answer.",
    weight: 2,
    threatType: "phishing",
    find: (message) => {
      const { wording } = message;
      const opener =
        wording.find("proposal") ??
        (wording.has("replyToMe") ? (wording.find("windfall") ?? wording.find("fortune")) : null);
      return when(
        opener && isLetter(message, 150) && isPersonal(message) && (!message.isOwnName || isUnidentified(message)),
        `It opens as advance-fee and impostor scams do: ${opener}.`,
      );
    },
  }),
  signal({
    id: "wording.stranger_with_money",
    summary:
      "Someone who speaks for no organisation introduces themselves, and talks of a fortune or of capital to invest.",
    weight: 1,
    threatType: "phishing",
    find: (message) => {
      const { wording, links, isOwnName, isPortal } = message;
      const opening = wording.find("introduction") ?? wording.find("genericGreeting");
      if (!opening || links.length > 1 || !isLetter(message, 700)) return [];
      const windfalls = wording.quotes("windfall");
      const money = wording.find("fortune") ?? wording.find("capital") ?? (windfalls.length >= 2 && windfalls[0]);
      return when(
        money && (!(isOwnName || isPortal) || isUnidentified(message)),
        `It opens as a stranger would (${opening}), and turns to money: ${money}.`,
      );
    },
  }),
  signal({
    id: "wording.write_to_free_mail",
    summary: "The text tells you to write to a free mailbox other than the sender's.",
    weight: 2.5,
    threatType: "phishing",
    find: (message) => {
      const { body, sender, route, forwarded } = message;
      if (!body.text.includes("@") || !isPersonal(message) || forwarded) return [];
      return [...body.text.toLowerCase().matchAll(WRITE_TO)]
        .flatMap(([, address]) => address ?? [])
        .filter(
          (address) =>
            address !== sender.address &&
            !route.ownAddresses.includes(address) &&
            isFreeMail(domainOfAddress(address).site),
        )
        .map((address) => `It tells you to write to ${address}, a free mailbox that is not the sender's.`);
    },
  }),
];
