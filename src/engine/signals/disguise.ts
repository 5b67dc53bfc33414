// Tricks that make a filter read something other than the reader does. They are undone before the text is judged.
import { brandNamedIn } from "../domains/brands";
import { SPACED_LETTERS } from "../parse/prose";
import { quote, quoteWords, readWords, type Words } from "../text/words";
import { type Message, signal, when } from "./signal";

type Disguise = "mixed" | "styled" | "split";

/** One disguised word counts in the sender's name or the subject. The body must show a habit. */
function disguisedWord({ sender, subject, words }: Message, disguise: Disguise, fewestInBody: number): string | null {
  const heading = `${sender.name} ${subject}`;
  const inHeading = /[^ -~]/.test(heading) ? readWords(heading) : null;
  const distinctInBody = new Set(words[disguise].map((word) => words.hashes[word])).size;
  const found: Words | null = inHeading?.[disguise].length ? inHeading : distinctInBody >= fewestInBody ? words : null;
  return found && quoteWords(found, found[disguise][0] ?? 0);
}

/** The share of a text's longer words that the reader does not see. */
function unseenShare(text: string, { plainText }: Message): { count: number; share: number } {
  const words =
    text
      .slice(0, 1500)
      .toLowerCase()
      .replace(/https?:\S+|<[^>]*>/g, " ")
      .match(/\b[a-z]{5,30}\b/g) ?? [];
  const sample = words.filter((_, index) => index % Math.ceil(words.length / 20) === 0);
  return {
    count: words.length,
    share: sample.filter((word) => !plainText.includes(word)).length / Math.max(1, sample.length),
  };
}

/** A preheader has a sentence or two. */
const FEWEST_FILLER_WORDS = 45;

export const disguiseSignals = [
  signal({
    id: "text.mixed_alphabets",
    tags: ["fraud"],
    summary: "Words mix Latin letters with look-alikes from other alphabets.",
    weight: 4,
    find: (message) => {
      const word = disguisedWord(message, "mixed", 3);
      // Those who write in Cyrillic or Greek slip in Latin letters by accident.
      const isMostlyLatin = word && (message.plainText.slice(0, 400).match(/[\u0370-\u052f]/g)?.length ?? 0) < 40;
      return when(
        isMostlyLatin,
        `The word ${word} has look-alike letters from another alphabet, a trick to get past filters.`,
      );
    },
  }),
  signal({
    id: "text.styled_letters",
    tags: ["fraud"],
    summary: "Words are written in mathematical or circled symbols instead of letters.",
    weight: 2.5,
    find: (message) => {
      const word = disguisedWord(message, "styled", 4);
      return when(word, `The word ${word} is written in symbols that only look like letters.`);
    },
  }),
  signal({
    id: "text.split_words",
    tags: ["fraud"],
    summary: "Invisible characters or hidden text sit inside words.",
    weight: 3.5,
    find: (message) => {
      const word = disguisedWord(message, "split", 5 + message.words.hashes.length / 40);
      if (word) return [`The word ${word} has invisible characters between its letters, a trick to get past filters.`];
      return when(
        (message.body.html?.splitWordCount ?? 0) >= 3,
        "Its words are broken up by hidden text, a trick to get past filters.",
      );
    },
  }),
  signal({
    id: "text.spaced_letters",
    summary: "The sender's name or the subject is spelt out with gaps between the letters.",
    weight: 2,
    find: ({ sender, subject }) =>
      (`${sender.name}\n${subject}`.match(SPACED_LETTERS) ?? []).map(
        (run) => `${quote(run)} is spelt with gaps between its letters.`,
      ),
  }),
  signal({
    id: "text.broken_words",
    summary: "Telling words are broken up by punctuation, as in “pay.ment”.",
    weight: 2.5,
    tags: ["fraud"],
    find: ({ wording }) =>
      when(
        wording.broken.length >= 2,
        `Words are broken up to get past filters: ${wording.broken.slice(0, 3).join(", ")}.`,
      ),
  }),
  signal({
    id: "text.misspelt_brand",
    summary: "The subject spells a brand with look-alike characters, such as a capital I for an l.",
    weight: 3,
    threatType: "phishing",
    find: ({ subject }) =>
      (subject.match(/\b(?:I[a-z]{4,}|[A-Za-z]*(?:[a-z]I|[A-Za-z][01])[A-Za-z01]*)/g) ?? [])
        .slice(0, 5)
        .flatMap((word) => {
          const mention = brandNamedIn(word.toLowerCase());
          return when(
            mention?.isMisspelt,
            `The subject's ${quote(word)} only looks like ${mention?.brand.name}: some characters are swapped.`,
          );
        }),
  }),
  signal({
    id: "text.hidden_filler",
    summary:
      "Much unrelated text is hidden from the reader. A newsletter's preheader and its layout for phones are not.",
    weight: 2.5,
    find: (message) => {
      const hidden = message.body.html?.hiddenText ?? "";
      if (hidden.length < 6 * FEWEST_FILLER_WORDS) return [];
      const { count, share } = unseenShare(hidden, message);
      return count >= FEWEST_FILLER_WORDS && share > 0.7
        ? [`It hides unrelated text from you, to mislead filters: ${quote(hidden)}.`]
        : [];
    },
  }),
  signal({
    id: "text.false_alternative",
    summary: "The plain-text version says something quite different from the version that is shown.",
    weight: 1,
    find: (message) => {
      const { alternative, text } = message.body;
      if (!message.isStranger || text.length < 200) return [];
      const { count, share } = unseenShare(alternative, message);
      return count >= 25 && share > 0.8
        ? [`It carries a second, unrelated text for filters to read: ${quote(alternative)}.`]
        : [];
    },
  }),
  signal({
    id: "text.picture_only",
    summary: "The message is a linked picture with almost no text for a filter to read.",
    weight: 2,
    find: ({ body, links, isStranger }) =>
      when(
        isStranger && body.text.length < 300 && links.some(({ hasImage }) => hasImage),
        "It is a clickable picture with almost no text, which filters cannot read.",
      ),
  }),
  signal({
    id: "text.bare_link",
    tags: ["fraud"],
    summary: "The message is little more than a link to an unknown site.",
    weight: 1,
    find: ({ words, awayLinks, route, isStranger, sender }) =>
      when(
        isStranger && words.hashes.length < (sender.isPerson ? 15 : 45) && awayLinks.length > 0 && !route.isReport,
        `It is only a few words around a link to ${awayLinks[0]?.domain.host}.`,
      ),
  }),
  signal({
    id: "text.password_form",
    summary: "The message itself has a field for a password.",
    weight: 5,
    floor: "high",
    threatType: "phishing",
    advice: "Never type a password into a message.",
    find: ({ body }) => when(body.html?.hasPasswordField, "The message itself contains a field for your password."),
  }),
];
