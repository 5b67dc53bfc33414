import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { CLAUSE_END, normalised, wordSet } from "../words";
import { PHRASINGS } from "./phrasings";
import { type Match, Ranking } from "./ranking";
import { screenFor } from "./screens";
import { type Section, sectionsOf } from "./sections";
import { SYNONYM_WORDS, termsOf } from "./terms";

const LONGEST_EXCERPT = 1100;
const MOST_PASSAGES = 3;
const MOST_CLAUSES = 6;
const LEAST_SCORE = 0.14;
/** From here up, a passage that may not answer the question is still worth reading. */
export const NEAR_SCORE = 0.3;
const PRETEXTS = /^(Blackmail|Requests from|Parcel fees)/;

export interface Passage {
  page: string;
  title: string;
  /** The section, or the parts of it that bear on the question. */
  text: string;
  /** It answers the question, as opposed to being near it. */
  isSure: boolean;
  /** How well it fits, from 0 to about 1. */
  score: number;
  /** A link to the screen that it describes. */
  screen: string | undefined;
}

function excerpt({ blocks }: Section, relevance: number[]): string {
  // A section opens with its gist, and a command is of no use without the sentence before it.
  const worth = (index: number): number =>
    blocks[index]?.startsWith("```") && index > 0 ? worth(index - 1) : (relevance[index] ?? 0) + 0.3 / (index + 1);
  let length = 0;
  return blocks
    .map((block, index) => ({ block, index }))
    .toSorted((a, b) => worth(b.index) - worth(a.index))
    .filter(({ block }, place) => {
      length += block.length;
      return place === 0 || length <= LONGEST_EXCERPT;
    })
    .toSorted((a, b) => a.index - b.index)
    .map(({ block }) => block)
    .join("\n\n");
}

const passageOf = ({ section, relevance, isSure, score }: Omit<Match, "isMentioned">): Passage => ({
  page: section.page,
  title: section.titles[0] ?? section.page,
  text: excerpt(section, relevance),
  isSure,
  score,
  screen:
    section.page === "safety"
      ? undefined
      : screenFor(section.titles.slice(0, section.page === "questions" ? 1 : undefined)),
});

/** A folder of Markdown pages, searched section by section. */
export class Manual {
  readonly sections: Section[];
  /** The words that its prose writes in lower case, which are therefore no names. */
  readonly ordinaryWords: Set<string>;
  /** The words by which sections are asked for. */
  readonly keywords: Set<string>;
  private readonly ranking: Ranking;

  constructor(folder: string) {
    this.sections = readdirSync(folder)
      .filter((name) => name.endsWith(".md"))
      .sort()
      .flatMap((name) => sectionsOf(basename(name, ".md"), readFileSync(join(folder, name), "utf8")));
    this.ranking = new Ranking(this.sections);
    const prose = this.sections.flatMap(({ blocks }) => blocks).join(" ");
    this.ordinaryWords = new Set(prose.replace(/```[\s\S]*?```|`.*?`/g, "").match(/(?<= )[a-z]+(?=[ ,.:;])/g));
    const phrasings = Object.values(PHRASINGS).flatMap((page) => Object.values(page));
    this.keywords = wordSet(normalised([...phrasings, ...SYNONYM_WORDS].join(" ")));
  }

  /** The section with exactly this heading. Of two, the one that people ask for. */
  titled(title: string): Passage | undefined {
    const all = this.sections.filter(({ titles }) => titles[0] === title);
    const section = all.findLast(({ page }) => PHRASINGS[page]?.[title]) ?? all[0];
    return section && passageOf({ section, relevance: [], isSure: true, score: 1 });
  }

  /** What the safety guide says of the pretext that a message uses, if it is a known one. */
  warningFor(text: string): Passage | undefined {
    const match = this.ranking
      .matches(text)
      .find(
        ({ section: { page, titles }, isMentioned }) =>
          isMentioned && page === "safety" && PRETEXTS.test(titles[0] ?? ""),
      );
    return match && passageOf(match);
  }

  /** The nearest few, best first. `text` is normalised. */
  search(text: string): Passage[] {
    const whole = this.ranking.matches(text);
    // People tell a story around their question, so one of its clauses may be all that is asked.
    const clauses = text.split(CLAUSE_END).filter((clause) => termsOf(clause).length > 1);
    const [ofClause] = (whole[0]?.isSure ? [] : clauses.slice(-MOST_CLAUSES))
      .flatMap((clause) => this.ranking.matches(clause).slice(0, 1))
      .filter(({ isSure, score }) => isSure && score > 0.65)
      .sort((a, b) => b.score - a.score);
    const others = whole.filter(({ section }) => section !== ofClause?.section);
    const least = Math.max(LEAST_SCORE, (whole[0]?.score ?? 0) * 0.6);
    return [...(ofClause ? [ofClause] : []), ...others.filter(({ score }) => score >= least)]
      .slice(0, MOST_PASSAGES)
      .map(passageOf);
  }
}
