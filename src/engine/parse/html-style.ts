// Decides whether the text of an element can be seen. A mistake either way serves an attacker: a lure taken for hidden
// goes unread, and filler taken for visible crowds the lure out. So what cannot be told for sure is called doubtful.
import { type Declaration, inlineDeclarations, type Rule, StyleSheet } from "./html-css";
import { type Element, type Run, UNSHOWN } from "./html-runs";

export type Visibility = "shown" | "doubtful" | "hidden";

/** Red, green, blue and opacity, each up to 255. Null if it is not known. */
type Colour = readonly number[] | null;

interface Appearance {
  /** Nothing inside can undo this. */
  isRemoved: boolean;
  /** Inner elements can undo these two. Layouts zero the size only to close gaps. */
  isVeiled: boolean;
  isTiny: boolean;
  isDoubtful: boolean;
  colour: Colour;
  background: Colour;
}

type Style = Map<string, Declaration>;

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

const FAR = 500;
const FAINT = 12;
const DISPLAY =
  /^(?:none|block|inline|flex|grid|table|list-item|contents|flow|ruby|inherit|initial|unset|revert|var\(|-)/;
/** These have a size and colours of their own. */
const SELF_STYLED = /^(?:button|select|textarea|svg|mark)$/;
const INLINE = /^(?:a|b|em|font|i|small|span|strong|u)$/;
const SQUASHED = /scale[xy]?\((?:[^)]*,)?\s*-?(?:0|0?\.0\d*)\s*[,)]|matrix\(\s*0\s*,\s*0\s*,|rotate[xy]\(\s*-?90deg/;

/** In pixels, roughly. NaN for anything but a plain length. */
function pixels(length: string | undefined): number {
  const [, number, unit = ""] = length?.match(/^([+-]?[\d.]+(?:e\d+)?)(p[xt]|r?em|v[wh]|[cm]m|in|%)?$/) ?? [];
  return Number(number) * (/^r?em$|^v[wh]$|^cm$|^in$/.test(unit) ? 16 : 1);
}

const isAlike = (a: Colour, b: Colour): boolean =>
  a !== null && b !== null && [0, 1, 2].every((channel) => Math.abs((a[channel] ?? 0) - (b[channel] ?? 0)) < FAINT);

function visibilityOf({ isRemoved, isVeiled, isTiny, isDoubtful, colour, background }: Appearance): Visibility {
  if (isRemoved || isVeiled || isTiny || (colour?.[3] ?? 255) < FAINT) return "hidden";
  if (isAlike(colour, background)) return background === PAPER ? "doubtful" : "hidden";
  return isDoubtful ? "doubtful" : "shown";
}

function cascade(style: Style, declarations: Declaration[]): Style {
  for (const declaration of declarations) {
    const { property, value, rank } = declaration;
    if (property === "display" && !DISPLAY.test(value)) continue;
    const group = property === "font" ? "font-size" : property === "background-color" ? "background" : property;
    if (rank >= (style.get(group)?.rank ?? 0)) style.set(group, declaration);
  }
  return style;
}

/** What the old attributes and the browser's own style sheet say. Any CSS overrules it. */
function presetStyle({ name, attributes }: Element): Style {
  const style: Style = new Map();
  const preset = (property: string, value: string | undefined): void => {
    if (value) style.set(property, { property, value: value.toLowerCase().replace(/^[\da-f]{6}$/, "#$&"), rank: 0 });
  };
  if (attributes.hidden !== undefined || name === "datalist" || (name === "dialog" && attributes.open === undefined))
    preset("display", "none");
  if (name === "font") {
    preset("color", attributes.color);
    preset("font-size", attributes.size && "medium");
  } else if (name === "a" && attributes.href !== undefined) preset("color", "#00e");
  else if (name === "body") preset("color", attributes.text);
  else if (SELF_STYLED.test(name)) for (const property of ["font-size", "color"]) preset(property, "initial");
  if (name[0] === "t" || name === "body") {
    preset("background", attributes.bgcolor);
    preset("background-image", attributes.background);
  }
  return style;
}

/** Whether the box is shrunk, clipped or moved out of sight. Layout is not worked out, so some of it stays in doubt. */
function boxVisibility(name: string, style: Style): Visibility {
  const value = (property: string): string => style.get(property)?.value ?? "";
  const isPlaced = /absolute|fixed/.test(value("position"));
  let isOut = false;
  let isDoubtful = false;
  for (const { property, value: written } of style.values()) {
    if (written.includes("var(") || written.includes("calc(")) isDoubtful ||= !/color|background|width/.test(property);
    if (property === "transform" || property === "translate") {
      isOut ||= SQUASHED.test(written);
      isOut ||= (written.match(/-[\d.]+[a-z]+/g) ?? []).some((shift) => !shift.endsWith("deg") && pixels(shift) < -FAR);
      isDoubtful ||= written !== "none";
    } else if (property === "scale") isOut ||= Math.abs(Number.parseFloat(written)) < 0.1;
    else if (property === "content-visibility") isOut ||= written === "hidden";
    else if (property === "clip" || property === "clip-path" || property === "filter")
      isDoubtful ||= written !== "none";
    else if (property.startsWith("overflow") && written !== "visible") {
      const isFlat = (side: string): boolean =>
        (pixels(value(side)) <= 1 || pixels(value(`max-${side}`)) <= 1) && !(pixels(value(`min-${side}`)) > 1);
      isOut ||= isFlat("height") || isFlat("width");
    } else if (/left|top|right|indent/.test(property) && Math.abs(pixels(written)) > FAR) {
      if (isPlaced && (property === "left" || property === "top") && pixels(written) < 0) isOut = true;
      else isDoubtful = true;
    }
  }
  if (!isOut) return isDoubtful ? "doubtful" : "shown";
  // A line of text has no box to shrink, and a table grows to fit what it holds.
  const hasBox =
    isPlaced ||
    (style.has("display") ? /block|flex|grid/.test(value("display")) : !INLINE.test(name) && name[0] !== "t");
  return hasBox ? "hidden" : "doubtful";
}

/** The appearance of the elements of one document. */
export class Styles {
  private readonly sheet = new StyleSheet();
  private readonly appearances = new Map<Element, Appearance>();
  private readonly inline = new Map<string, Declaration[]>();
  private readonly colours = new Map<string, Colour>();

  constructor(styleSheets: Run[]) {
    for (const { text, element } of styleSheets) {
      const { media = "all", type = "text/css" } = element?.attributes ?? {};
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
    let appearance = this.appearances.get(element);
    if (!appearance) {
      const parent = this.appearanceOf(element.parent);
      if (parent.isRemoved) appearance = parent;
      else if (element.name === "template" || (isFolded(element.parent) && element.name !== "summary"))
        appearance = { ...parent, isRemoved: true };
      else appearance = this.underRules(element, parent, this.sheet.rulesFor(element));
      this.appearances.set(element, appearance);
    }
    return appearance;
  }

  /** Text is hidden only if it stays so under each rule that may apply. */
  private underRules(element: Element, parent: Appearance, rules: Rule[]): Appearance {
    const style = presetStyle(element);
    for (const rule of rules) if (rule.isCertain) cascade(style, rule.declarations);
    const written = element.attributes.style;
    if (written) cascade(style, this.inline.getOrInsertComputed(written, inlineDeclarations));
    let own = this.styled(element.name, style, parent);
    for (const rule of rules) {
      if (rule.isCertain) continue;
      const other = this.styled(element.name, cascade(new Map(style), rule.declarations), parent);
      own = {
        isRemoved: own.isRemoved && other.isRemoved,
        isVeiled: own.isVeiled && other.isVeiled,
        isTiny: own.isTiny && other.isTiny,
        isDoubtful: own.isDoubtful || other.isDoubtful || visibilityOf(own) !== visibilityOf(other),
        colour: own.colour === other.colour ? own.colour : null,
        background: own.background === other.background ? own.background : null,
      };
    }
    return own;
  }

  private styled(name: string, style: Style, parent: Appearance): Appearance {
    // Without a doctype, a table does not inherit the size of its text.
    const inherited = name === "table" && parent.isTiny ? { ...parent, isTiny: false, isDoubtful: true } : parent;
    if (style.size === 0) return inherited;
    if (style.has("all")) return UNKNOWN;
    const own = { ...inherited };
    for (const [property, { value }] of style) {
      if (value === "inherit") continue;
      if (property === "display") own.isRemoved ||= value === "none";
      else if (property === "opacity") own.isRemoved ||= value !== "" && Number(value.replace(/%$/, "e-2")) < 0.05;
      else if (property === "visibility") own.isVeiled = value === "hidden" || value === "collapse";
      else if (property === "font-size") {
        const size = value.match(/(?:^|\s)([\d.]+(?:[a-z%]+|(?=\/|$)))/)?.[1];
        own.isTiny = size?.endsWith("%") ? pixels(size) <= 10 : pixels(size) <= 2;
      } else if (property === "color") own.colour = this.colourOf(value);
      else if (property === "background" && value !== "none" && value !== "transparent") {
        const colour = this.colourOf(value);
        own.background = colour?.[3] === 255 ? colour : null;
      }
    }
    if ((style.get("background-image")?.value ?? "none") !== "none") own.background = null;
    const isOutlined = ["text-shadow", "-webkit-text-fill-color", "-webkit-text-stroke"].some((one) => style.has(one));
    // Such text may be painted in another colour, lie over something else, or fade in.
    const isMoving = style.has("animation") || style.has("animation-name");
    if (isOutlined || isMoving || /absolute|fixed/.test(style.get("position")?.value ?? "")) {
      own.isDoubtful ||= visibilityOf(own) !== "shown" || style.has("-webkit-text-fill-color");
      own.colour = null;
      if (isMoving && style.get("display")?.value !== "none") return UNKNOWN;
    }
    const box = boxVisibility(name, style);
    own.isRemoved ||= box === "hidden";
    own.isDoubtful ||= box === "doubtful";
    return own;
  }

  private colourOf(value: string): Colour {
    return this.colours.getOrInsertComputed(value, () => Bun.color(value, "[rgba]"));
  }
}

/** Shows only its summary until it is clicked. */
function isFolded(element: Element | null): boolean {
  return element?.name === "details" && element.attributes.open === undefined;
}
