import { isOneSlipApart } from "../../../engine/domains/lookalike";

const SHORTEST = 4;

/** How a word sounds, roughly, which "quarentene" shares with "quarantine". */
const outline = (word: string): string =>
  word
    .replace(/c(?=[eiy])/g, "s")
    .replace(/(?<!^)[aeiouy]/g, "")
    .replace(/(.)\1+/g, "$1");

/** The first of `targets` that an unknown word is a slip of, or else the word. */
export function respelt(word: string, targets: string[]): string {
  if (word.length < SHORTEST || !/^[a-z]+$/.test(word)) return word;
  const near = targets.filter((target) => target[0] === word[0] && target.length >= SHORTEST);
  // A short word with one letter changed, or a word with an ending, is more often another word than a slip.
  const isSlip = (target: string): boolean =>
    isOneSlipApart(word, target) &&
    (word.length > 5 || target.length > word.length || [...word].sort().join() === [...target].sort().join());
  const soundsAlike = (target: string): boolean =>
    word.length >= 7 && Math.abs(word.length - target.length) <= 2 && outline(word) === outline(target);
  return near.find(isSlip) ?? near.find(soundsAlike) ?? word;
}
