// Reads a normalised question as a query on the user's data, and says which of its words that leaves unexplained.
import { anyOf } from "../words";
import { LIST_PATTERNS, listIn } from "./about-list";
import { MESSAGE_PATTERNS, messageIn } from "./about-message";
import { STATE_PATTERNS, stateIn } from "./about-state";
import type { Draft, Surroundings } from "./draft";
import { GENERAL, MANY } from "./forms";

/** Every way to read the question, the likeliest first. None, if it is not about the user's data. */
export function draftsOf(text: string, surroundings: Surroundings): Draft[] {
  const [states, messages] = [stateIn(text, surroundings), messageIn(text, surroundings)];
  // With a message at hand, "what should I do?" is about that message.
  const isOnTopic =
    surroundings.hasTopic &&
    !anyOf("first, next, my (?:score|inbox|mailbox\\w*|accounts|emails?), i (?:safe|ok), undo, else").test(text) &&
    (messages[0]?.isPointing || messages[0]?.query.facts.some((fact) => fact !== "verdict"));
  const others = states.filter(({ query }) => query.wants !== "first");
  return [...(isOnTopic ? [...messages, ...others] : [...states, ...messages]), ...listIn(text, surroundings)];
}

/** The words that the grammar knows, for correcting slips. */
export const GRAMMAR_WORDS = [...LIST_PATTERNS, MANY, ...MESSAGE_PATTERNS, GENERAL, ...STATE_PATTERNS].flatMap(
  ({ source }) => source.match(/(?<![\\a-z])[a-z]{3,}(?![a-z]|\\w)/g) ?? [],
);
