import { CLAUSE_END, FILLER } from "../words";

const TAKEN = "·";

/** A normalised question whose words are used up as they are understood, so that what is left was not. */
export class Sentence {
  private rest: string;

  constructor(readonly text: string) {
    this.rest = text;
  }

  has(words: RegExp): boolean {
    return words.test(this.rest);
  }

  /** Uses up every match, and returns them. */
  take(words: RegExp): RegExpExecArray[] {
    const everywhere = new RegExp(words, "g");
    const found = [...this.rest.matchAll(everywhere)];
    this.rest = this.rest.replace(everywhere, TAKEN);
    return found;
  }

  /** Uses up every match, but for what its groups capture: the words amid a phrase, as in "put the Acme one back". */
  took(words: RegExp): boolean {
    const before = this.rest;
    this.rest = before.replace(new RegExp(words, "g"), (...parts: unknown[]) =>
      [TAKEN, ...parts.slice(1, -2).flatMap((amid) => (amid ? `${String(amid).trim()} ${TAKEN}` : []))].join(" "),
    );
    return this.rest !== before;
  }

  /** The keys whose words were there. */
  takeEach<Key extends string>(table: Partial<Record<Key, RegExp>>): Key[] {
    return (Object.entries(table) as [Key, RegExp][]).filter(([, words]) => this.took(words)).map(([key]) => key);
  }

  /** Forgets the clauses in which nothing was understood: the story around a question. */
  dropAsides(): void {
    this.rest = this.rest
      .split(CLAUSE_END)
      .filter((clause) => clause.includes(TAKEN))
      .join(CLAUSE_END);
  }

  /** The words that are neither understood nor filler. */
  left(): string[] {
    return this.rest.split(" ").filter((word) => word !== "" && word !== TAKEN && !FILLER.has(word));
  }
}
