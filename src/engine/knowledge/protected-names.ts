// A protected name is looked for anywhere in a sender's name, as whole words, so that nothing put around it hides it.
import { plainWords, skeletonOf, visibleOpening } from "../text/letters";
import { NAME_SUFFIX, TITLE } from "./history";

const LONGEST_SHOWN_NAME = 200;
const SPELT_OUT: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ß: "ss", ø: "oe", å: "aa" };

/** The ways to write a name's words: with and without its initials, and "Müller" also as "Mueller". */
function readingsOf(name: string): string[][] {
  const speltOut = name.normalize().replace(/[äöüßøå]/gi, (letter) => SPELT_OUT[letter.toLowerCase()] ?? letter);
  return [...new Set([name, speltOut])].flatMap((spelling) => {
    const words = plainWords(spelling)
      .split(" ")
      .filter((word) => !TITLE.test(word));
    const full = words.filter((word) => !/^[a-z]$/.test(word));
    return (full.length > 1 && full.length < words.length ? [words, full] : [words]).map((all) => all.map(skeletonOf));
  });
}

/** "Doe, Jane Marie" and "Jane Doe" are both Jane Marie Doe. */
function ordersOf(words: string[]): string[][] {
  const ends = words.length > 2 ? [words.toSpliced(1, words.length - 2)] : [];
  return [words, ...ends].flatMap((some) => some.map((_, at) => [...some.slice(at), ...some.slice(0, at)]));
}

export class ProtectedNames<Owner> {
  /** By their letters without spaces, which Chinese and Japanese leave out and a forger may move. */
  private readonly owners = new Map<string, Owner[]>();
  /** Names of one word, which count only as the whole name: "Mum" is not in "Mum and Baby Shop". */
  private readonly whole = new Set<string>();
  private longest = 0;

  addName(name: string, owner: Owner): void {
    const bare = name.replace(NAME_SUFFIX, "");
    for (const words of readingsOf(plainWords(bare) === "" ? name : bare)) {
      if (words.length === 1) this.whole.add(words.join(""));
      for (const order of ordersOf(words)) this.add(order, owner);
    }
  }

  /** Forgers also put the real address where the name belongs. */
  addAddress(address: string, owner: Owner): void {
    this.add(readingsOf(address)[0] ?? [], owner);
  }

  /** Whose names a sender's name holds. */
  in(senderName: string): Owner[] {
    if (this.longest === 0 || senderName === "") return [];
    const shown = visibleOpening(senderName, LONGEST_SHOWN_NAME);
    const isWhole = (key: string): boolean =>
      readingsOf(shown.replace(NAME_SUFFIX, "")).some((words) => words.join("") === key);
    const found = new Set<Owner>();
    for (const words of readingsOf(shown)) {
      for (let start = 0; start < words.length; start++) {
        for (let end = start, key = ""; end < words.length && key.length < this.longest; end++) {
          key += words[end];
          const owners = this.owners.get(key);
          if (owners && (!this.whole.has(key) || isWhole(key))) for (const owner of owners) found.add(owner);
        }
      }
    }
    return [...found];
  }

  private add(words: string[], owner: Owner): void {
    const key = words.join("");
    if (key === "") return;
    this.owners.set(key, [...(this.owners.get(key) ?? []), owner]);
    this.longest = Math.max(this.longest, key.length);
  }
}
