import { isForward } from "../parse/forwarded";
import { headerOf } from "../parse/headers";
import { isGibberish } from "../text/gibberish";
import { quote } from "../text/words";
import { signal, when } from "./signal";

const isOddValue = (value: string, expected: RegExp): boolean => value !== "" && !expected.test(value.slice(0, 1000));

const EXPECTATIONS: [header: string, expected: RegExp][] = [
  ["Sender", /@/],
  ["List-Unsubscribe", /mailto|http|=\?/i],
  ["Content-Transfer-Encoding", /^"?(?:[78]-?bit|binary|base64|quoted-printable)/i],
  ["Content-Length", /^\d+$/],
  ["MIME-Version", /1\.0/],
];

export const headerSignals = [
  signal({
    id: "header.malformed",
    summary: "A standard header holds what no mail program would write there.",
    weight: 2,
    find: ({ headers, route }) => {
      if (route.isReport) return [];
      return EXPECTATIONS.filter(([name, expected]) => isOddValue(headerOf(headers, name.toLowerCase()), expected)).map(
        ([name]) => `Its ${name} header is filled with nonsense: ${quote(headerOf(headers, name.toLowerCase()))}.`,
      );
    },
  }),
  signal({
    id: "header.false_container",
    summary: "An ordinary HTML message is labelled as a digest or a report, which some filters skip.",
    weight: 2,
    find: ({ headers, body, attachments }) => {
      const type = headerOf(headers, "content-type").match(/^multipart\/(digest|report|parallel)/i)?.[1];
      const isFalse =
        type && body.html && attachments.messages.length === 0 && body.alternative === "" && body.anchors.length > 0;
      return when(
        isFalse,
        `It is labelled as a ${type?.toLowerCase()} of other mail, but is an ordinary page with links.`,
      );
    },
  }),
  signal({
    id: "header.hidden_recipients",
    tags: ["unfamiliar"],
    summary: "The message was sent to a hidden list of recipients.",
    weight: 1,
    find: (message) => when(message.route.hasHiddenRecipients, "It was sent to a hidden list of recipients."),
  }),
  signal({
    id: "header.blind_greeting",
    tags: ["unfamiliar"],
    summary: "A stranger sends a hidden list of recipients a few words, to see who answers.",
    weight: 2,
    find: (message) =>
      when(
        message.route.hasHiddenRecipients && message.isStranger && message.words.hashes.length < 20,
        "It says almost nothing, to many people at once, as scammers do to find who answers.",
      ),
  }),
  signal({
    id: "header.high_priority",
    tags: ["unfamiliar"],
    summary: "The sender marked the message as of the highest priority.",
    weight: 1,
    find: ({ headers }) =>
      when(
        /^[12]/.test(headerOf(headers, "x-priority")) || /^high/i.test(headerOf(headers, "importance")),
        "The sender marked it as high priority.",
      ),
  }),
  signal({
    id: "header.no_unsubscribe",
    tags: ["unfamiliar"],
    summary: "A stranger's mailing speaks of unsubscribing, but lacks the header that mailing services add for it.",
    weight: 1,
    find: ({ headers, wording, isStranger, links, route, subject }) =>
      when(
        isStranger &&
          wording.has("unsubscribe") &&
          links.length > 0 &&
          !headers.has("list-unsubscribe") &&
          !route.relay &&
          !isForward(subject) &&
          !route.isReply &&
          !route.isReport,
        "It is a mass mailing without the unsubscribe header that mailing services add.",
      ),
  }),
  signal({
    id: "subject.fake_reply",
    tags: ["wording"],
    summary: "The subject starts like a reply, but the message answers nothing.",
    weight: 1.5,
    find: ({ subject, route, body }) =>
      when(
        /^(?:re|aw|res) ?:/i.test(subject) && !route.isReply && !/^>|From: |wrote:/m.test(body.text),
        "The subject starts with “Re:”, but the message answers no earlier one.",
      ),
  }),
  signal({
    id: "subject.address",
    tags: ["wording"],
    summary: "The subject or the greeting calls the reader by an email address, as a sender does who knows no name.",
    weight: 2,
    find: ({ subject, body, route }) => {
      if (route.isReport) return [];
      const inSubject = subject.slice(0, 300).match(/[\w.+-]{1,64}@[\w-]{1,63}\.[a-z.]{2,20}/i)?.[0];
      const inGreeting = body.text
        .slice(0, 1500)
        .match(
          /\b(?:dear|hi|hello|hey|hallo|tag|liebe[r]?|beste|bonjour|cher|hola|ol[aá]|prezado|cliente|ciao|gentile)[ ,:]{1,4}([\w.+-]{1,64}@[\w-]{1,63}\.[a-z]{2,20})/i,
        )?.[1];
      const address = inSubject ?? inGreeting;
      return when(address, `It addresses you as ${address} rather than by name.`);
    },
  }),
  signal({
    id: "subject.random_padding",
    summary: "The subject is padded with random characters or filler, so that no two copies match.",
    weight: 1.5,
    find: ({ subject, route }) => {
      const last = subject.match(/[A-Za-z\d]{6,40}(?=\W{0,4}$)/)?.[0] ?? "";
      const isPadded =
        /___|\s{8}|[a-z]_[a-z]+ ?[a-z]*_[a-z].*!/i.test(subject.slice(0, 200)) ||
        (/[a-z]/.test(last) && /[A-Z]/.test(last.slice(1)) && isGibberish(last.toLowerCase()));
      return isPadded && !route.isReport ? [`The subject is padded with filler: ${quote(subject)}.`] : [];
    },
  }),
  signal({
    id: "subject.shouting",
    tags: ["wording"],
    summary: "A stranger's subject is all in capitals, has a row of exclamation marks, or is decked with pictures.",
    weight: 1,
    find: ({ subject, isStranger, links }) => {
      const shouts =
        /!!|! !/.test(subject) ||
        (links.length > 0 && /[\u2600-\u27bf\ud83c-\ud83e]/.test(subject)) ||
        (/[A-Z]{4}/.test(subject) && !/[^ -`]/.test(subject));
      return shouts && isStranger ? [`The subject shouts: ${quote(subject)}.`] : [];
    },
  }),
];
