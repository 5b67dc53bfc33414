// Decides whether the text of an element can be seen. A mistake either way serves an attacker: a lure taken for hidden
// goes unread, and filler taken for visible crowds the lure out. So what cannot be told for sure is called doubtful.
import { inlineDeclarations, presetDeclarations, type Rule, StyleSheet } from "./html-css";
import { type Appearance, type Colour, cascade, type Look, lookOf, presetOf, type Visibility } from "./html-look";
import { type Element, type Run, UNSHOWN } from "./html-runs";

/** White, unless the mail program has a dark theme. */
const PAPER = [255, 255, 255, 255];
const PAGE: Appearance = {
  isRemoved: false,
  isVeiled: false,
  isTiny: false,
  isDoubtful: false,
  colour: [0, 0, 0, 255],
  background: PAPER,
};
const UNKNOWN: Appearance = { ...PAGE, isDoubtful: true, colour: null, background: null };

const FAINT = 12;

const isAlike = (a: Colour, b: Colour): boolean =>
  a !== null && b !== null && a.every((value, channel) => channel === 3 || Math.abs(value - (b[channel] ?? 0)) < FAINT);

function visibilityOf({ isRemoved, isVeiled, isTiny, isDoubtful, colour, background }: Appearance): Visibility {
  if (isRemoved || isVeiled || isTiny || (colour?.[3] ?? 255) < FAINT) return "hidden";
  if (isAlike(colour, background)) return background === PAPER ? "doubtful" : "hidden";
  return isDoubtful ? "doubtful" : "shown";
}

function under(look: Look, parent: Appearance): Appearance {
  if (look.isUnknown) return UNKNOWN;
  const own: Appearance = {
    isRemoved: look.box === "hidden",
    isVeiled: look.isVeiled ?? parent.isVeiled,
    isTiny: look.isTiny ?? parent.isTiny,
    isDoubtful: look.box === "doubtful" || parent.isDoubtful,
    colour: look.colour === undefined ? parent.colour : look.colour,
    background: look.background === undefined ? parent.background : look.background,
  };
  return look.isOverlaid ? { ...own, isDoubtful: visibilityOf(own) !== "shown", colour: null } : own;
}

/** Text is hidden only if it is so in both cases. */
const either = (a: Appearance, b: Appearance): Appearance => ({
  isRemoved: a.isRemoved && b.isRemoved,
  isVeiled: a.isVeiled && b.isVeiled,
  isTiny: a.isTiny && b.isTiny,
  isDoubtful: a.isDoubtful || b.isDoubtful || visibilityOf(a) !== visibilityOf(b),
  colour: a.colour === b.colour ? a.colour : null,
  background: a.background === b.background ? a.background : null,
});

/** The look under the certain rules, and then under each of the others as well. */
function looksOf(name: string, preset: string, rules: Rule[], inline: string): Look[] {
  const style = cascade(new Map(), presetDeclarations(preset));
  for (const rule of rules) if (rule.isCertain) cascade(style, rule.declarations);
  cascade(style, inlineDeclarations(inline));
  const looks = [lookOf(name, style)];
  for (const rule of rules) if (!rule.isCertain) looks.push(lookOf(name, cascade(new Map(style), rule.declarations)));
  return looks;
}

/** The appearance of the elements of one document. */
export class Styles {
  private readonly sheet = new StyleSheet();
  /** By inline style, and then by all else that they depend on. A layout repeats a few of them many times. */
  private readonly looks = new Map<string, Map<string, Look[]>>();

  constructor(styleSheets: Run[]) {
    for (const { text, element } of styleSheets) {
      const media = element?.attributes.more?.get("media") ?? "all";
      const type = element?.attributes.more?.get("type") ?? "text/css";
      this.sheet.add(
        text,
        /^(?:all|screen)$/i.test(media) && type === "text/css" && element?.parent?.name !== "template",
      );
    }
  }

  /** Of the text that stands directly in `element`. */
  visibilityIn(element: Element | null): Visibility {
    if (element && (UNSHOWN.has(element.name) || isFolded(element))) return "hidden";
    return visibilityOf(this.appearanceOf(element));
  }

  private appearanceOf(element: Element | null): Appearance {
    if (!element) return PAGE;
    let { appearance } = element;
    if (!appearance) {
      const parent = this.appearanceOf(element.parent);
      if (parent.isRemoved) appearance = parent;
      else if (element.name === "template" || (isFolded(element.parent) && element.name !== "summary"))
        appearance = { ...parent, isRemoved: true };
      else appearance = this.styled(element, parent);
      element.appearance = appearance;
    }
    return appearance;
  }

  private styled(element: Element, parent: Appearance): Appearance {
    const { name } = element;
    // Without a doctype, a table does not inherit the size of its text.
    const inherited = name === "table" && parent.isTiny ? { ...parent, isTiny: false, isDoubtful: true } : parent;
    const inline = element.attributes.style ?? "";
    const preset = presetOf(element);
    const rules = this.sheet.rulesFor(element);
    if (inline === "" && preset === "" && rules.length === 0) return inherited;
    let key = preset ? `${name} ${preset}` : name;
    for (const { order, isCertain } of rules) key += isCertain ? ` ${order}` : ` ${order}?`;
    const looks = this.looks
      .getOrInsertComputed(inline, () => new Map())
      .getOrInsertComputed(key, () => looksOf(name, preset, rules, inline));
    let own: Appearance | undefined;
    for (const look of looks) own = own ? either(own, under(look, inherited)) : under(look, inherited);
    return own ?? inherited;
  }
}

/** Shows only its summary until it is clicked. */
function isFolded(element: Element | null): boolean {
  return element?.name === "details" && !element.attributes.more?.has("open");
}
