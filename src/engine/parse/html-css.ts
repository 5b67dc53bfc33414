// Reads as much of CSS as decides whether text can be seen.
import { decodeHTMLAttribute } from "entities/decode";
import { mayHave } from "./html-parser";
import type { Element } from "./html-runs";

/** Of two declarations of one property the higher rank wins, and then the later one. */
export interface Declaration {
  property: string;
  value: string;
  rank: number;
}

export interface Rule {
  tag: string;
  /** Classes and ids, each with its `.` or `#`. */
  names: string[];
  /** An attribute that the element must have, or "". Its value is not compared. */
  attribute: string;
  order: number;
  declarations: Declaration[];
  /** False if it depends on the screen, or on more of its selector than a tag, classes and an id. */
  isCertain: boolean;
}

const RANK = { class: 2 ** 8, id: 2 ** 16, uncertain: 2 ** 23, inline: 2 ** 24, important: 2 ** 25 };
/** Of the rules for one element, and of the declarations in one rule. */
const MOST_RULES = 40;
const MOST_NAMES = 8;
/** Stands for what lies past that bound, which may do anything. */
const UNREAD: Rule = {
  tag: "",
  names: [],
  attribute: "",
  order: -1,
  isCertain: false,
  declarations: [{ property: "all", value: "", rank: 0 }],
};

const NO_RULES: Rule[] = [];

const DECLARATION =
  /;\s*(all|animation(?:-name)?|background(?:-color|-image)?|clip(?:-path)?|color|content-visibility|display|filter|font(?:-size)?|(?:m(?:ax|in)-)?(?:height|width)|(?:margin-)?(?:left|top)|opacity|overflow(?:-[xy])?|position|right|scale|text-(?:indent|shadow)|transform|translate|visibility|-webkit-text-(?:fill-color|stroke))\s*:([^;!]*)(!\s*important\s*)?(?=;|$)/g;
const INERT = /\/\*.*?(?:\*\/|$)|"[^"\n]*"?|'[^'\n]*'?|\([^)]*\)?|\\([\da-fA-F]{1,6}) ?|\\./gs;

/** Without comments, strings and escapes, and with nothing in brackets that could pass for a declaration. */
const plainCss = (css: string): string =>
  css.replace(INERT, (inert, hex?: string) => {
    if (inert[0] === "(") return /[;{}]/.test(inert) ? "()" : inert;
    if (inert[0] !== "\\") return inert[0] === "/" ? " " : '""';
    return (hex ? String.fromCharCode(Number.parseInt(hex, 16)) : inert.slice(1)).replace(/[^\w-]/, "_");
  });

function declarationsIn(block: string, rank: number): Declaration[] {
  if (block === "") return [];
  const css = `;${block.toLowerCase()}`;
  const declarations: Declaration[] = [];
  DECLARATION.lastIndex = 0;
  for (let match = DECLARATION.exec(css); match; match = DECLARATION.exec(css)) {
    const value = match[2]?.trim().slice(0, 200) ?? "";
    declarations.push({ property: match[1] ?? "", value, rank: match[3] ? rank + RANK.important : rank });
  }
  return declarations;
}

export const presetDeclarations = (css: string): Declaration[] => declarationsIn(css, 0);

export const inlineDeclarations = (style: string): Declaration[] =>
  declarationsIn(plainCss(style.includes("&") ? decodeHTMLAttribute(style) : style), RANK.inline);

/** One selector that a browser does not understand makes it drop the whole rule. These it surely does. */
const arePlain = (selectors: string): boolean =>
  /^[\w\s.#,>-]+$/.test(selectors) && !/[.#](?!-?[a-z_])|(?:^|[,>])\s*(?:[,>\d-]|$)/i.test(selectors);

export class StyleSheet {
  /** By the first class or id that the element must have, or else by its tag, in lower case. */
  private readonly rules = new Map<string, Rule[]>();
  private readonly matches = new Map<string, Rule[]>();
  private count = 0;

  /** `isCertain` is false for a sheet that is only for some screens. */
  add(source: string, isCertain: boolean): void {
    const css = `${plainCss(source)}}`;
    const preludes: string[] = [];
    let isSound = isCertain;
    let start = 0;
    for (const { 0: brace, index } of css.matchAll(/[{}]/g)) {
      const piece = css.slice(start, index);
      start = index + 1;
      if (brace === "{") {
        const prelude = piece.replace(/<!--|-->/g, "").trim();
        preludes.push(prelude[0] === "@" ? prelude.slice(prelude.lastIndexOf(";") + 1).trim() : prelude);
        continue;
      }
      isSound &&= preludes.length > 0;
      const selectors = preludes.pop() ?? "@";
      const [outer = "@media all"] = preludes;
      if (selectors[0] === "@" || outer === "@media print") continue;
      this.addRule(selectors, piece, isSound && preludes.length < 2 && /^@media (?:all|screen)$/.test(outer));
    }
  }

  private addRule(selectors: string, block: string, isEverywhere: boolean): void {
    const declarations = declarationsIn(block, 0);
    if (declarations.length === 0) return;
    const isPlain = isEverywhere && arePlain(selectors);
    for (const written of selectors
      .replace(/\([^()]*\)/g, "")
      .replace(/\[\s{0,9}([\w-]{0,60})[^[\]]{0,200}\]/g, ":[$1")
      .split(",")) {
      const compounds = written.trim().split(/[\s>+~]+/);
      const subject = compounds.at(-1) ?? "";
      if (/:(?:before|after|hover|-)/.test(subject)) continue;
      const tag = subject.match(/^[\w-]+/)?.[0].toLowerCase() ?? "";
      const names: string[] = subject.match(/[.#][^.#:]+/g) ?? [];
      const attribute = subject.match(/\[([\w-]+)/)?.[1]?.toLowerCase() ?? "";
      const isCertain = isPlain && compounds.length === 1 && names.length <= MOST_NAMES;
      const specificity = isCertain
        ? names.reduce((sum, name) => sum + (name[0] === "#" ? RANK.id : RANK.class), tag ? 2 : 1)
        : RANK.uncertain;
      const rules = this.rules.getOrInsert(names[0]?.toLowerCase() ?? tag, []);
      if (rules.length > MOST_RULES) continue;
      if (rules.length === MOST_RULES || declarations.length > MOST_RULES) rules.push(UNREAD);
      else {
        const ranked = declarations.map(({ property, value, rank }) => ({ property, value, rank: rank + specificity }));
        rules.push({
          tag,
          names: names.slice(0, MOST_NAMES),
          attribute,
          order: this.count++,
          isCertain,
          declarations: ranked,
        });
      }
    }
  }

  /** The rules that may apply to an element, in the order of the sheet. */
  rulesFor({ name, attributes }: Element): Rule[] {
    if (this.rules.size === 0) return NO_RULES;
    const { class: classes = "", id } = attributes;
    const rules = this.matches.getOrInsertComputed(classes || id ? `${name} ${classes}\0${id ?? ""}` : name, () =>
      this.match(name, classes, id),
    );
    return rules.some(({ attribute }) => attribute)
      ? rules.filter(({ attribute }) => !attribute || mayHave(attributes, attribute))
      : rules;
  }

  private match(tag: string, classes: string, id: string | undefined): Rule[] {
    const own = classes.match(/[^ \t\n\r\f]+/g)?.map((one) => `.${one}`) ?? [];
    if (id) own.push(`#${id}`);
    if (own.length > MOST_RULES) return [UNREAD];
    const lower = own.map((one) => one.toLowerCase());
    const matching: Rule[] = [];
    for (const key of new Set(["", tag, ...lower])) {
      for (const rule of this.rules.get(key) ?? NO_RULES) {
        if (rule.tag && rule.tag !== tag) continue;
        if (rule.names.every((one) => own.includes(one))) matching.push(rule);
        // Case counts only in a document with a doctype.
        else if (rule.names.every((one) => lower.includes(one.toLowerCase())))
          matching.push({ ...rule, isCertain: false });
      }
    }
    return matching.length > MOST_RULES ? [UNREAD] : matching.sort((a, b) => a.order - b.order);
  }
}
