// The model also reads the sender's address. One that was made for one scam, such as `cfo.office.desk@` or a long domain
// of plain words, is spelt differently from one that a person or a firm lives at.
import type { Described } from "../traits/describe";
import { hashOfName } from "./terms";

/** A term for a whole trait stands beside hundreds for words, so it is given this many times. */
const TRAIT_COPIES = ["1", "2", "3"];
const MOST_LETTERS = 40;

const LETTERS = hashOfName("letters ");

/** Training passes `isMadeUp` for an address whose kind is true to life, and whose spelling is not. */
export function addressTermsOf({ sender, senderKind, nameFit, route, links }: Described, isMadeUp = false): Int32Array {
  const { domain, localPart, plainName, isFreeMail, brand } = sender;
  const traits = [
    `${senderKind} ${nameFit} ${isFreeMail}`,
    `${senderKind} hyphen ${domain.label.includes("-")}`,
    `${senderKind} replies ${route.replyTo !== null}`,
    `${senderKind} links ${[...new Set(links.map(({ place }) => place))].sort()}`,
  ];
  // What is left of a free address without its owner's name, or else the domain.
  const chosen = isFreeMail
    ? plainName
        .split(" ")
        .reduce((rest, word) => (word.length > 2 ? rest.replace(word, "") : rest), localPart)
        .replace(/[^a-z]/g, "")
    : `^${domain.label}$`;
  const isChosen = !isMadeUp && !brand && !sender.isPlaceholder;
  if (isChosen) traits.push(`length ${isFreeMail} ${Math.min(chosen.length >> 2, 6)}`);
  const terms: number[] = [];
  for (const trait of traits) {
    const hash = hashOfName(trait);
    for (const copy of TRAIT_COPIES) terms.push(hashOfName(copy, hash));
  }
  for (let end = 4; isChosen && end <= Math.min(chosen.length, MOST_LETTERS); end++) {
    const run = hashOfName(chosen.slice(end - 4, end), LETTERS);
    if (!terms.includes(run)) terms.push(run);
  }
  return new Int32Array(terms);
}
