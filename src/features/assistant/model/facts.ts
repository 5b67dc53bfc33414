import type { Answer } from "../answers/answer";

const LONGEST_FACT = 600;

/** What was looked up, in pieces, since a small context drops the last. */
export const factsOf = ({ response }: Answer): unknown[] =>
  response.split(/\n+/).map((line) => line.slice(0, LONGEST_FACT).toWellFormed());

const figuresIn = (text: string): string[] =>
  (text.replace(/\]\(\S*?\)|^ *\d+\. /gm, "").match(/\d+(?:,\d{3})*/g) ?? []).map((figure) =>
    String(Number(figure.replaceAll(",", ""))),
  );

/** Whether a model's wording has a number that is in neither the question nor what was looked up. */
export function inventsFigure(written: string, question: string, { response }: Answer): boolean {
  const known = new Set(figuresIn(`${question}\n${response}`));
  return figuresIn(written).some((figure) => !known.has(figure));
}
