import { quoteWords } from "../text/words";
import { type Vocabulary, weightOfTerm } from "./model";
import { MOST_WORDS, type Text, visitTerms } from "./terms";

const PASSAGE_WORDS = 6;
const PASSAGE_COUNT = 2;

/** The passages that the text model holds most against a text, quoted. */
export function suspiciousPassages(text: Text, vocabulary: Vocabulary): string[] {
  const { wording } = text;
  const weights = new Float64Array(Math.min(wording.words.hashes.length, MOST_WORDS));
  visitTerms(text, (term, word) => {
    weights[word] = (weights[word] ?? 0) + weightOfTerm(vocabulary, term);
  });
  const passages: string[] = [];
  for (let count = 0; count < PASSAGE_COUNT && weights.length > 0; count++) {
    let best = { last: 0, sum: Number.NEGATIVE_INFINITY };
    for (let last = Math.min(PASSAGE_WORDS, weights.length) - 1; last < weights.length; last++) {
      let sum = 0;
      for (let back = 0; back < PASSAGE_WORDS; back++) sum += weights[last - back] ?? 0;
      if (sum > best.sum) best = { last, sum };
    }
    if (count > 0 && best.sum <= 0) break;
    const first = Math.max(0, best.last - PASSAGE_WORDS + 1);
    passages.push(quoteWords(wording.words, first, best.last));
    weights.fill(Number.NEGATIVE_INFINITY, first, best.last + 1);
  }
  return [...new Set(passages)];
}
