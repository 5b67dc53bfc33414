// What an element's own styling does to its text, whatever stands around it.
import { wordSet } from "../text/word-list";
import type { Declaration } from "./html-css";
import type { Element } from "./html-runs";

export type Visibility = "shown" | "doubtful" | "hidden";

/** Red, green, blue and opacity, each up to 255. Null if it is not known. */
export type Colour = readonly number[] | null;

/** What is undefined is inherited. */
export interface Look {
  box: Visibility;
  isVeiled: boolean | undefined;
  isTiny: boolean | undefined;
  colour: Colour | undefined;
  background: Colour | undefined;
  /** Its text may be outlined, or lie over something else, so that its colour proves nothing. */
  isOverlaid: boolean;
  /** It fades in, or is styled in a way that is not followed. */
  isUnknown: boolean;
}

/** Of an element's text, with all that it inherits. */
export interface Appearance {
  /** Nothing inside can undo this. */
  isRemoved: boolean;
  /** Inner elements can undo these two. Layouts zero the size only to close gaps. */
  isVeiled: boolean;
  isTiny: boolean;
  isDoubtful: boolean;
  colour: Colour;
  background: Colour;
}

export type Style = Map<string, Declaration>;

const FAR = 500;
const DISPLAY =
  /^(?:none|block|inline|flex|grid|table|list-item|contents|flow|ruby|inherit|initial|unset|revert|var\(|-)/;
/** These have a size and colours of their own. */
const SELF_STYLED = wordSet("button mark select svg textarea");
const INLINE = wordSet("a b em font i small span strong u");
const SQUASHED = /scale[xy]?\((?:[^)]*,)?\s*-?(?:0|0?\.0\d*)\s*[,)]|matrix\(\s*0\s*,\s*0\s*,|rotate[xy]\(\s*-?90deg/;

/** In pixels, roughly. NaN for anything but a plain length. */
function pixels(length: string | undefined): number {
  const [, number, unit = ""] = length?.match(/^([+-]?[\d.]+(?:e\d+)?)(p[xt]|r?em|v[wh]|[cm]m|in|%)?$/) ?? [];
  return Number(number) * (/^r?em$|^v[wh]$|^cm$|^in$/.test(unit) ? 16 : 1);
}

const MOST_COLOURS = 2000;
/** Mail uses the same few over and over. */
const colours = new Map<string, Colour>();

function colourOf(value: string): Colour {
  let colour = colours.get(value);
  if (colour === undefined) {
    if (colours.size >= MOST_COLOURS) colours.clear();
    colour = Bun.color(value, "[rgba]");
    // A copy, as a slice would keep its whole message in memory.
    colours.set(Buffer.from(value).toString(), colour);
  }
  return colour;
}

export function cascade(style: Style, declarations: Declaration[]): Style {
  for (const declaration of declarations) {
    const { property, value, rank } = declaration;
    if (property === "display" && !DISPLAY.test(value)) continue;
    const group = property === "font" ? "font-size" : property === "background-color" ? "background" : property;
    if (rank >= (style.get(group)?.rank ?? 0)) style.set(group, declaration);
  }
  return style;
}

const colourAsCss = (property: string, value = ""): string =>
  value && `${property}:${value.replace(/[^\w#]/g, "").replace(/^[\da-f]{6}$/i, "#$&")};`;

/** What the old attributes and the browser's own style sheet say, as CSS. Any other CSS overrules it. */
export function presetOf({ name, attributes: { href, more } }: Element): string {
  let css =
    more?.has("hidden") || name === "datalist" || (name === "dialog" && !more?.has("open")) ? "display:none;" : "";
  if (name === "a" && href !== undefined) css += "color:#00e;";
  else if (name === "font")
    css += colourAsCss("color", more?.get("color")) + (more?.get("size") ? "font-size:medium;" : "");
  else if (name === "body") css += colourAsCss("color", more?.get("text"));
  else if (SELF_STYLED.has(name)) css += "color:initial;font-size:initial;";
  if (more && (name[0] === "t" || name === "body"))
    css += more.get("background") ? "background:url();" : colourAsCss("background", more.get("bgcolor"));
  return css;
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
    else if (
      property === "clip" ||
      property === "clip-path" ||
      property === "filter" ||
      property.endsWith("fill-color")
    )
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
    (style.has("display") ? /block|flex|grid/.test(value("display")) : !INLINE.has(name) && name[0] !== "t");
  return hasBox ? "hidden" : "doubtful";
}

export function lookOf(name: string, style: Style): Look {
  const look: Look = {
    box: "shown",
    isVeiled: undefined,
    isTiny: undefined,
    colour: undefined,
    background: undefined,
    isOverlaid: false,
    isUnknown: false,
  };
  let [isRemoved, isFaded, isMoving, hasPicture, mayMoveBox] = [false, false, false, false, false];
  for (const { property, value } of style.values()) {
    if (value === "inherit") continue;
    switch (property) {
      case "color":
        look.colour = colourOf(value);
        break;
      case "background":
      case "background-color":
        if (value !== "none" && value !== "transparent")
          look.background = colourOf(value)?.[3] === 255 ? colourOf(value) : null;
        break;
      case "background-image":
        hasPicture = value !== "none";
        break;
      case "font":
      case "font-size": {
        const size = /^[1-9]\dp/.test(value) ? undefined : value.match(/(?:^|\s)([\d.]+(?:[a-z%]+|(?=\/|$)))/)?.[1];
        look.isTiny = size !== undefined && pixels(size) <= (size.endsWith("%") ? 10 : 2);
        break;
      }
      case "display":
        isRemoved = value === "none";
        break;
      case "opacity":
        isFaded = value !== "" && Number(value.replace(/%$/, "e-2")) < 0.05;
        break;
      case "visibility":
        look.isVeiled = value === "hidden" || value === "collapse";
        break;
      case "all":
        look.isUnknown = true;
        break;
      case "animation":
      case "animation-name":
        isMoving = true;
        break;
      case "position":
        look.isOverlaid ||= value === "absolute" || value === "fixed";
        break;
      case "text-shadow":
      case "-webkit-text-stroke":
      case "-webkit-text-fill-color":
        look.isOverlaid = true;
        mayMoveBox = true;
        break;
      default:
        mayMoveBox ||= !property.endsWith("width") && !property.endsWith("height") && value !== "0";
    }
    mayMoveBox ||= property === "scale" || value.includes("(");
  }
  if (hasPicture) look.background = null;
  look.isUnknown ||= isMoving && !isRemoved;
  look.box = isRemoved || isFaded ? "hidden" : mayMoveBox ? boxVisibility(name, style) : "shown";
  return look;
}
