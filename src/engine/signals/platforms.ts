// Lures that a real service carries: the envelope is genuine, and the words are a stranger's.
import { areRelatedDomains } from "../links/links";
import { quote } from "../text/words";
import { phoneIn } from "./callback";
import { AMOUNT } from "./letters";
import { signal, when } from "./signal";

const GREETING =
  /^ ?(?:hi|hello|hey|dear|welcome|thanks|thank you|hallo|guten tag|bonjour|hola|olá|ciao|beste|здравствуйте),? (?![^\n]{0,40}\b(?:for|to)\b)[^\n]{15,240}/im;
const WEB_ADDRESS = /https?:\/\/|www\.|\w\.[a-z]{2,6}\/\w|\w\.(?:com|net|org|top|xyz|site|ru|io|app|cc|me)\b/i;
/** The greeting runs on into a sentence of the sender's own. */
const PROSE = /^ ?(?:Guten Tag|Thank you|\S+?),? (?!Tag |you )(?:\p{Ll}+[ ,]|I['’]m |I am |It['’]s )/u;
const FEWEST_MENTIONS = 6;

export const platformSignals = [
  signal({
    id: "scam.link_as_name",
    summary:
      "Someone filled in an honest site's form with a pitch in place of a name, so that its reply carries a link or a number.",
    weight: 4,
    threatType: "spam",
    find: ({ body, senderKind }) => {
      // A name ends at the first comma, and a pitch goes on.
      const greeting = (body.text.slice(0, 600).match(GREETING)?.[0] ?? "").replace(/\S+@\S+/g, "");
      const name = greeting.replace(/^(\S+,? (?:\S+ ){0,2}\S+)[,!:] .*/, "$1");
      if (PROSE.test(name)) return [];
      const isBait = AMOUNT.test(name) || /btc|usdt|[\u2600-\u27bf\ud83d]/i.test(name);
      const hasWayIn = WEB_ADDRESS.test(name) || phoneIn(name) !== undefined;
      return when(
        hasWayIn && (isBait || senderKind !== "person"),
        `Where your name should be, it has an advertisement: ${quote(name)}.`,
      );
    },
  }),
  signal({
    id: "platform.leads_outside",
    summary: "A real service passes on a stranger's pretext or prize, with a link that leaves that service.",
    weight: 3,
    threatType: "phishing",
    advice: "The service only passed this on. It has not checked who wrote it.",
    find: ({ senderKind, awayLinks, lure, wording, sender }) => {
      const pretext = senderKind === "carrier" && (lure ?? wording.find("wallet") ?? wording.find("chosen"));
      // A shared file lies at the service itself.
      const outside = awayLinks.filter(({ domain }) => !areRelatedDomains(domain, sender.domain));
      const [link] = outside;
      return when(
        pretext && link && outside.length <= 2,
        `${sender.domain.site} only passed this on. It says ${pretext}, and leads on to ${link?.domain.host}.`,
      );
    },
  }),
  signal({
    id: "platform.phone_number",
    summary: "A real service passes on a sum of money together with a number to ring about it.",
    weight: 2,
    threatType: "phishing",
    advice: "Do not call the number. Look for the charge in your own account or bank statement.",
    find: ({ senderKind, subject, body, wording, sender }) => {
      if (senderKind !== "carrier" || !(wording.has("cancel") || wording.has("notYou") || wording.has("baitBrand")))
        return [];
      const text = `${sender.name}\n${subject}\n${body.text}`;
      const phone = AMOUNT.test(text) && phoneIn(text);
      return when(phone, `${sender.domain.site} only passed this on. The number ${phone} is whoever wrote it.`);
    },
  }),
  signal({
    id: "platform.mass_mention",
    summary: "A code host or a forum reports a post that mentions a crowd of users, so that each gets it by mail.",
    weight: 2.5,
    find: ({ senderKind, body }) => {
      const count = senderKind === "carrier" ? new Set(body.text.match(/(?<![\w.])@[a-z\d][\w-]+/gi)).size : 0;
      return when(count >= FEWEST_MENTIONS, `It mentions ${count} users at once, so that the service mails them all.`);
    },
  }),
];
