// Reads HTML as its recipient would see it.
import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { visibleOpening } from "../text/letters";
import { type Element, type Markup, runsOf, UNSHOWN } from "./html-runs";
import { Styles } from "./html-style";

export interface Anchor {
  href: string;
  text: string;
  hasImage: boolean;
}

export interface HtmlContent {
  text: string;
  /** Text that is styled out of sight, or stuffed where no mail program shows it. */
  hiddenText: string;
  /** How often hidden text interrupts a visible word. */
  splitWordCount: number;
  anchors: Anchor[];
  imageSources: string[];
  /** The alternative texts of the first pictures. */
  captions: string;
  hasPasswordField: boolean;
  /** It has more tags or links than are read. */
  isCut: boolean;
  /** Hidden elements nest too deeply to tell where they end. */
  isTooDeep: boolean;
}

const MOST_TAGS = 300_000;
const MOST_ANCHORS = 20_000;
const MOST_TEXT = 40_000;
const MOST_HIDDEN_TEXT = 3000;
/** Any more text that may be hidden is read last, so that it cannot crowd out what is surely shown. */
const MOST_DOUBTFUL_IN_PLACE = 1500;
const LONGEST_ANCHOR_TEXT = 300;
const MOST_IMAGES = 8;
const LONGEST_BASE = 500;

const shownAs = (raw: string): string =>
  (raw.includes("&") ? decodeHTML(raw) : raw).replace(/\s\s+|[\t\n\r\u00a0]/g, " ");

function attributeOf({ attributes }: Element, name: string): string {
  const value = (name === "href" ? attributes.href : attributes.more?.get(name)) ?? "";
  return (value.includes("&") ? decodeHTMLAttribute(value) : value).trim();
}

/** Notes the links, pictures and fields, and returns the anchor of each `<a>`. */
function addElements(content: HtmlContent, { notable }: Markup): Map<Element | null | undefined, Anchor> {
  const anchors = new Map<Element | null | undefined, Anchor>();
  const baseElement = notable.find(({ name, attributes }) => name === "base" && attributes.href !== undefined);
  const base = baseElement && attributeOf(baseElement, "href").slice(0, LONGEST_BASE);
  for (const element of notable) {
    const { name } = element;
    if (name === "input") content.hasPasswordField ||= attributeOf(element, "type").toLowerCase() === "password";
    else if (name === "img") {
      if (content.imageSources.length < MOST_IMAGES) {
        content.imageSources.push(attributeOf(element, "src"));
        content.captions += ` ${attributeOf(element, "alt").slice(0, 100)}`;
      }
      const anchor = anchors.get(element.link);
      if (anchor) anchor.hasImage = true;
    } else if (name !== "base") {
      const href = attributeOf(element, "href") || attributeOf(element, "xlink:href");
      content.isCut ||= content.anchors.length >= MOST_ANCHORS;
      if (href === "" || content.anchors.length >= MOST_ANCHORS) continue;
      const anchor = { href: base ? (URL.parse(href, base)?.href ?? href) : href, text: "", hasImage: name === "area" };
      content.anchors.push(anchor);
      anchors.set(element, anchor);
    }
  }
  return anchors;
}

/** Returns the doubtful text that is to be read last. */
function addDocument(content: HtmlContent, markup: Markup): string {
  const anchors = addElements(content, markup);
  const styles = new Styles(markup.styleSheets);
  content.isTooDeep ||= markup.tooDeep.some((element) => styles.visibilityIn(element) === "hidden");
  let deferred = "";
  let doubtfulLength = 0;
  let gap = content.text === "" ? "" : "\n";
  let lastText = "";
  let followsHidden = false;
  for (const { text: raw, element, gap: ownGap } of markup.runs) {
    if (gap !== "\n") gap = ownGap || gap;
    if (element && UNSHOWN.has(element.name)) {
      if (raw.length > 400 && !raw.includes("{")) content.hiddenText += raw;
      continue;
    }
    const text = shownAs(raw);
    const visibility = styles.visibilityIn(element);
    if (visibility === "hidden") {
      content.hiddenText += `${text} `;
      followsHidden = true;
      continue;
    }
    if (followsHidden && gap === "" && /^[a-z]{2}$/i.test(lastText.slice(-1) + text[0])) content.splitWordCount++;
    const anchor = anchors.get(element?.link);
    if (anchor) anchor.text += gap + text;
    if (visibility === "doubtful") doubtfulLength += text.length;
    if (visibility === "doubtful" && doubtfulLength > MOST_DOUBTFUL_IN_PLACE) deferred += gap + text;
    else content.text += gap + text;
    gap = "";
    lastText = text;
    followsHidden = false;
  }
  return deferred;
}

/** Each of `documents` is parsed apart, so that what one leaves open cannot swallow the next. */
export function readHtml(...documents: string[]): HtmlContent {
  const content: HtmlContent = {
    text: "",
    hiddenText: "",
    splitWordCount: 0,
    anchors: [],
    imageSources: [],
    captions: "",
    hasPasswordField: false,
    isCut: false,
    isTooDeep: false,
  };
  let deferred = "";
  // Time goes into tags. Length alone, as of an embedded picture or of padding, costs little.
  let tagsLeft = documents.reduce((sum, { length }) => sum + length, 0) > MOST_TAGS ? MOST_TAGS : Number.NaN;
  for (const html of documents) {
    let end = -1;
    if (!Number.isNaN(tagsLeft)) {
      do end = html.indexOf("<", end + 1);
      while (end >= 0 && tagsLeft-- > 0);
    }
    const markup = runsOf(end < 0 ? html : html.slice(0, end));
    content.isCut ||= end >= 0;
    deferred += addDocument(content, markup);
  }
  if (deferred) content.text += `\n${deferred}`;
  if (content.text.length > MOST_TEXT) content.text = visibleOpening(content.text, MOST_TEXT);
  content.hiddenText = visibleOpening(content.hiddenText, MOST_HIDDEN_TEXT);
  for (const anchor of content.anchors) {
    if (anchor.text.length > LONGEST_ANCHOR_TEXT) anchor.text = visibleOpening(anchor.text, LONGEST_ANCHOR_TEXT);
  }
  return content;
}
