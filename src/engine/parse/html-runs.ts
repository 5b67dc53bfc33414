// Cuts HTML into runs of text, each with the element that holds it. htmlparser2 does the tokenizing and the nesting.
import { wordSet } from "../text/word-list";
import type { Appearance } from "./html-look";
import { Attributes, MailParser } from "./html-parser";

export interface Element {
  name: string;
  attributes: Attributes;
  parent: Element | null;
  /** The link that it is, or lies in. */
  link: Element | null;
  /** Worked out only for the elements that hold text. */
  appearance: Appearance | null;
}

export interface Run {
  /** With its entities still encoded. */
  text: string;
  element: Element | null;
  /** What parts it from the run before. */
  gap: "" | " " | "\n";
}

export interface Markup {
  runs: Run[];
  /** Links, pictures and fields, in order. */
  notable: Element[];
  styleSheets: Run[];
  /** The elements at which the nesting grew too deep, and was forgotten. */
  tooDeep: Element[];
}

/** The parser searches its open elements at every tag, so past this depth a fresh one takes over. */
const MOST_DEPTH = 400;

const NOTABLE = wordSet("a area base img input");
const BLOCK = wordSet(
  "address article aside blockquote br center dd details div dl dt fieldset figcaption figure footer form h1 h2 h3 h4 " +
    "h5 h6 header hr li main menu nav ol p pre section summary table td th tr ul",
);
/** Their content is no markup, and is never shown. */
export const UNSHOWN = wordSet("iframe noembed noframes script style title");
const END_TAG = /<\/([a-z]{5,8})[\s/>]/gi;
const CELL = wordSet("caption td th");
const TABLE_FRAME = wordSet("table tbody tfoot thead tr");

const isDefinition = (name: string): boolean => name === "dd" || name === "dt";
const isTablePart = (name: string): boolean => name !== "table" && (CELL.has(name) || TABLE_FRAME.has(name));

/**
 * The parser ends a paragraph, an item or a cell only if it is the innermost open element. A browser looks further out,
 * and moves what a table holds outside its cells to before the table. This is the parent that a browser would choose.
 */
function parentOf(name: string, innermost: Element | null): Element | null {
  let parent = innermost;
  if (isTablePart(name)) {
    while (parent && (!TABLE_FRAME.has(parent.name) || (parent.name === name && name === "tr"))) parent = parent.parent;
    return parent ?? innermost;
  }
  while (parent && TABLE_FRAME.has(parent.name)) parent = parent.parent;
  if (name === "br" || !BLOCK.has(name)) return parent;
  for (let outer = parent; outer && !CELL.has(outer.name); outer = outer.parent) {
    const isItem = name === "li" ? outer.name === name : isDefinition(name) && isDefinition(outer.name);
    if (outer.name === "p" || isItem) return outer.parent;
    if (BLOCK.has(outer.name) && !(outer.name === "div" && (name === "li" || isDefinition(name)))) break;
  }
  return parent;
}

/** Outside a drawing, a browser ends CDATA at the first `>`. The parser would skip on to `]]>`. */
const withShortCdata = (html: string): string =>
  html.replace(/<!\[CDATA\[[^>]*/g, (opening) => (opening.endsWith("]]") ? opening : `<![${opening.slice(9)}`));

export function runsOf(source: string): Markup {
  const html = withShortCdata(source);
  const markup: Markup = { runs: [], notable: [], styleSheets: [], tooDeep: [] };
  const closers = new Map<string, number>();
  let gap: Run["gap"] = "";

  function isClosedAfter(name: string, position: number): boolean {
    if ((closers.get(name) ?? -1) < position) {
      END_TAG.lastIndex = position;
      let closer = END_TAG.exec(html);
      while (closer && closer[1]?.toLowerCase() !== name) closer = END_TAG.exec(html);
      closers.set(name, closer?.index ?? Number.POSITIVE_INFINITY);
    }
    return closers.get(name) !== Number.POSITIVE_INFINITY;
  }

  /** Returns where it stopped. */
  function parseFrom(start: number): number {
    const open: Element[] = [];
    let current: Element | null = null;
    let stop = html.length;
    const rest = html.slice(start);
    const parser: MailParser = new MailParser(rest, {
      onopentag(name) {
        const parent = parentOf(name, current);
        // A browser ignores these tags outside a table.
        const isStray = name === "head" || (isTablePart(name) && !TABLE_FRAME.has(parent?.name ?? ""));
        current = {
          name: isStray ? "" : name,
          attributes: isStray ? new Attributes() : parser.attributes,
          parent,
          link: current?.link ?? null,
          appearance: null,
        };
        open.push(current);
        if (name === "a") current.link = current;
        if (NOTABLE.has(name)) markup.notable.push(current);
        if (BLOCK.has(name)) gap = "\n";
        const end = start + parser.endIndex + 1;
        if (open.length > MOST_DEPTH) markup.tooDeep.push(current);
        // Mail programs do not let a `<title/>` swallow the rest of the message.
        if (open.length > MOST_DEPTH || (UNSHOWN.has(name) && !isClosedAfter(name, end))) {
          stop = end;
          parser.pause();
        }
      },
      onclosetag(name) {
        open.pop();
        current = open.at(-1) ?? null;
        if (BLOCK.has(name)) gap = "\n";
      },
      ontext(text) {
        if (text.charCodeAt(0) <= 32 && text.trim() === "") gap ||= " ";
        else {
          const run = { text, element: parentOf("", current), gap };
          markup.runs.push(run);
          if (current?.name === "style") markup.styleSheets.push(run);
          gap = "";
        }
      },
    });
    parser.end(rest);
    return stop;
  }

  for (let at = 0; at < html.length; ) at = parseFrom(at);
  return markup;
}
