import { normalised } from "../words";
import { PHRASINGS } from "./phrasings";
import type { Section } from "./sections";
import { directionsOf, SLIGHT_TERMS, shadesOf, termsOf } from "./terms";

interface Entry {
  section: Section;
  /** The terms of its heading, and of each way in which people ask for it. */
  phrasings: { terms: string[]; shades: string[] }[];
  all: Set<string>;
  asked: Set<string>;
  /** The terms of each paragraph, with those of the headings above it. */
  blocks: Set<string>[];
  isPhrased: boolean;
}

export interface Match {
  section: Section;
  score: number;
  /** It accounts for the question's verb and its object. */
  isSure: boolean;
  /** The question has all of a phrasing of several words, whatever else it has. */
  isMentioned: boolean;
  /** How much of the question each of its blocks covers, from 0 to 1. */
  relevance: number[];
}

/** What a term of the question counts for, by where the section has it. */
const CREDIT = { phrasing: 1, otherPhrasing: 0.75, text: 0.55 };
/** Below these a section is at best near the question. One that has only its heading to go by needs more. */
const SURE_SCORE = 0.42;
const SURE_BY_HEADING = 0.6;
const SLIGHT_WEIGHT = 0.7;
/** A word that the manual lacks may be chatter, or the very thing that is asked about. */
const UNKNOWN_WEIGHT = 4;
/** Written for those who build the product. */
const INNER_PAGES = ["architecture", "contributing", "signals", "performance"];

/** Their short headings, such as "Gmail" or "Mailboxes", are words that everyone uses for something else. */
const ADMIN_PAGES = ["providers", "configuration"];

function entryOf(section: Section): Entry {
  const { page, titles, blocks } = section;
  const listed = PHRASINGS[page]?.[titles[0] ?? ""];
  const heading = titles[0] ?? "";
  const isMisleading = ADMIN_PAGES.includes(page) && heading.split(" ").length <= 2;
  const ways = [...(isMisleading ? [] : [heading]), ...(listed?.split(/,\s+/) ?? [])];
  const phrasings = ways.map(normalised).map((way) => ({ terms: termsOf(way), shades: shadesOf(way) }));
  const headings = page === "questions" ? titles[0] : titles.join(" ");
  const asked = phrasings.flatMap(({ terms }) => terms);
  const texts = blocks.map((block) => termsOf(normalised(`${headings} ${block}`)));
  return {
    section,
    phrasings,
    all: new Set([...asked, ...texts.flat()]),
    asked: new Set(asked),
    blocks: texts.map((terms) => new Set(terms)),
    isPhrased: listed !== undefined,
  };
}

/** Compares a question with the ways in which each section is asked for, both ways round. */
export class Ranking {
  private readonly entries: Entry[];
  private readonly weights = new Map<string, number>();

  constructor(sections: Section[]) {
    this.entries = sections.map(entryOf);
    const spread = new Map<string, number>();
    for (const { asked, all } of this.entries) {
      for (const term of all) spread.set(term, (spread.get(term) ?? 0) + (asked.has(term) ? 1 : 0.15));
    }
    for (const [term, count] of spread) this.weights.set(term, Math.log(sections.length / (count + 2)));
  }

  /** Best first. `text` is normalised. */
  matches(text: string): Match[] {
    const terms = termsOf(text);
    const shades = shadesOf(text);
    return this.entries
      .filter(({ all }) => terms.some((term) => all.has(term)))
      .map((entry) => this.match(entry, terms, shades))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score);
  }

  private weigh(terms: string[], credit: (term: string) => number): number {
    const weightOf = (term: string): number =>
      SLIGHT_TERMS.has(term) ? SLIGHT_WEIGHT : (this.weights.get(term) ?? UNKNOWN_WEIGHT);
    const whole = terms.reduce((sum, term) => sum + weightOf(term), 0);
    return terms.reduce((sum, term) => sum + weightOf(term) * credit(term), 0) / (whole || 1);
  }

  private match({ section, phrasings, asked, blocks, isPhrased }: Entry, terms: string[], shades: string[]): Match {
    const relevance = blocks.map((block) => this.weigh(terms, (term) => Number(block.has(term))));
    const together = Math.max(...relevance);
    const bestBlock = blocks[relevance.indexOf(together)];
    const offered = directionsOf(asked);
    const isOpposed = offered.length > 0 && directionsOf(terms).some((way) => way > 0 && !offered.includes(way));
    const isLone = terms.filter((term) => !SLIGHT_TERMS.has(term)).length < 2;
    const fits = phrasings.map(({ terms: phrasing, shades: own }) => {
      const telling = phrasing.filter((term) => !SLIGHT_TERMS.has(term)).length;
      const unshared = own.filter((shade) => !shades.includes(shade)).length / (own.length || 1);
      const held = this.weigh(phrasing, (term) => Number(terms.includes(term)));
      const named = held * (1 - unshared * (telling > 1 ? 0.05 : 0.3));
      const covered = this.weigh(terms, (term) => {
        if (phrasing.includes(term)) return CREDIT.phrasing;
        if (asked.has(term)) return CREDIT.otherPhrasing;
        return bestBlock?.has(term) ? CREDIT.text : 0;
      });
      const inPart = isLone ? Infinity : named > 0.5 ? 0.78 : 0.9;
      const least = named > 0.85 ? (telling > 1 ? 0.42 : 0.56) : inPart;
      return {
        score: covered * (0.3 + 0.7 * named ** 2),
        isSure: covered >= least,
        isMentioned: held === 1 && telling > 1,
      };
    });
    const best = fits.reduce((a, b) => (b.score > a.score ? b : a), { score: 0, isSure: false, isMentioned: false });
    // A detail, such as a setting's name, is found where all of the question's words stand in one paragraph.
    const isDetail =
      together > 0.93 && terms.some((term) => (this.weights.get(term) ?? 0) > 4.6 && (!isLone || /[_.]/.test(term)));
    const isInner = INNER_PAGES.includes(section.page) || (section.titles[0] === "API" && !isPhrased);
    const standing = isInner ? 0.55 : isPhrased ? 1 : 0.8;
    const score = (Math.max(best.score, isDetail ? 0.55 : 0) + together / 50) * standing * (isOpposed ? 0.5 : 1);
    return {
      section,
      score,
      relevance,
      isMentioned: fits.some((fit) => fit.isMentioned),
      isSure:
        ((best.isSure && !isInner && score >= (isPhrased ? SURE_SCORE : SURE_BY_HEADING) && (isPhrased || !isLone)) ||
          (isDetail && /[_.]/.test(terms.join()))) &&
        !isOpposed,
    };
  }
}
