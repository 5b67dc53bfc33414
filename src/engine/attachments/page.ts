// Looks for forms and scripts in an attached web page or SVG drawing. Opened from disk, such a page has no address
// that could give it away, and no link for a filter to follow.
import { Tokenizer } from "htmlparser2";
import { decodeText } from "../parse/encodings";
import type { InspectedFile, Reading } from "./report";

/** A report, a chart or a saved page has more elements than this; a page that only carries a script has fewer. */
const BARE_ELEMENTS = 40;

const DECODES = /\b(?:atob|unescape|fromCharCode|decodeURIComponent|eval)\b/;
const RUNS_DECODED =
  /\b(?:eval|Function|write|writeln)\s{0,9}\(\s{0,9}(?:window\.)?(?:atob|unescape|decodeURIComponent|String\.fromCharCode)\b|(?:\b_0x[\da-f]{4,6}\b[^_]{0,200}){8}/;
const NAVIGATES = /\blocation(?:\.href|\[.href.\])?\s{0,9}=(?!=)|\blocation\.(?:replace|assign)\b|\bwindow\.open\b/;
const SAVES_FILE = /createObjectURL|msSave(?:OrOpen)?Blob|\.download\s{0,9}=/;
/** In base64, the start of a Windows program, a ZIP, a RAR or a 7-Zip archive. */
const PACKED_PAYLOAD = /["'`,](?:TV[opq][AQ]|UEsDB|UmFyI|N3q8r)[A-Za-z\d+/]{12}/;
const PAYLOAD_NAME = /\.(?:exe|scr|msi|iso|img|vhdx?|zip|rar|7z|lnk|hta|vbs|wsf|bat|cmd)["'`]/i;

interface Markup {
  elements: number;
  code: string[];
  hasPassword: boolean;
  hasField: boolean;
  formTarget?: string;
  refreshTarget?: string;
  embeddedDownload?: boolean;
}

function noteElement(markup: Markup, tag: string, attributes: Map<string, string>): void {
  const value = (name: string): string => attributes.get(name)?.trim() ?? "";
  markup.elements++;
  for (const [name, content] of attributes) {
    if (name.startsWith("on") || /^\s*javascript:/i.test(content)) markup.code.push(content);
  }
  if (tag === "script") markup.code.push(value("src") || value("href") || value("xlink:href"));
  if (tag === "input") {
    const type = value("type").toLowerCase();
    markup.hasPassword ||= type === "password" || (type !== "hidden" && /^pass(?:w(?:or)?d)?$/i.test(value("name")));
    markup.hasField ||= ["", "text", "email", "tel", "number"].includes(type);
  }
  if (tag === "form" && /^https?:/i.test(value("action"))) markup.formTarget = value("action");
  if (tag === "meta" && /^refresh$/i.test(value("http-equiv"))) {
    markup.refreshTarget ??= value("content").match(/https?:[^\s'"]+/i)?.[0];
  }
  if (value("href").startsWith("data:") && PAYLOAD_NAME.test(`${value("download")}"`)) markup.embeddedDownload = true;
}

/** The tokenizer alone keeps no stack of open tags, so deep nesting costs nothing. */
function scanMarkup(source: string): Markup {
  const markup: Markup = { elements: 0, code: [], hasPassword: false, hasField: false };
  let [tag, name, value, isCode] = ["", "", "", false];
  let attributes = new Map<string, string>();
  const ignore = (): void => {};
  const endTag = (): void => {
    // Structured data and templates sit in script elements too, and do not run.
    const isData = tag === "script" && /json|template/i.test(attributes.get("type") ?? "");
    isCode = tag === "script" && !isData;
    if (!isData) noteElement(markup, tag, attributes);
  };
  const text = (start: number, end: number): void => {
    if (isCode) markup.code.push(source.slice(start, end));
  };
  const tokenizer = new Tokenizer(
    {},
    {
      onopentagname(start, end) {
        tag = source.slice(start, end).toLowerCase();
        tag = tag.slice(tag.indexOf(":") + 1);
        attributes = new Map();
      },
      onattribname(start, end) {
        [name, value] = [source.slice(start, end).toLowerCase(), ""];
      },
      onattribdata(start, end) {
        value += source.slice(start, end);
      },
      onattribentity(codePoint) {
        value += String.fromCodePoint(codePoint);
      },
      onattribend() {
        if (!attributes.has(name)) attributes.set(name, value);
      },
      onclosetag() {
        isCode = false;
      },
      onopentagend: endTag,
      onselfclosingtag: endTag,
      ontext: text,
      oncdata: text,
      ontextentity: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onprocessinginstruction: ignore,
      onend: ignore,
    },
  );
  tokenizer.write(source);
  tokenizer.end();
  return markup;
}

const hostOf = (url: string | undefined): string => URL.parse(url ?? "")?.hostname ?? "";

function traitsOf(markup: Markup, source: string, isDrawing: boolean): InspectedFile["traits"] {
  const code = markup.code.join("\n").trim();
  const isBare = markup.elements < BARE_ELEMENTS;
  const savesPayload = SAVES_FILE.test(code) && isBare && PAYLOAD_NAME.test(code);
  const carriesPayload = SAVES_FILE.test(code) && PACKED_PAYLOAD.test(source) && (isBare || PAYLOAD_NAME.test(code));
  const traits: InspectedFile["traits"] = {};
  if (code) traits.script = isDrawing && isBare ? "bare" : "";
  if (savesPayload || carriesPayload || markup.embeddedDownload) traits.smuggling = "";
  if (RUNS_DECODED.test(code) || (isBare && DECODES.test(code))) traits.hidden_script = "";
  if (isBare && (markup.refreshTarget || NAVIGATES.test(code))) {
    traits.redirect = hostOf(markup.refreshTarget ?? code.match(/https?:\/\/[^\s'"`]+/i)?.[0]);
  }
  if (markup.hasPassword) traits.password_form = hostOf(markup.formTarget);
  else if (markup.hasField && markup.formTarget) traits.form = hostOf(markup.formTarget);
  return traits;
}

export function readPage(bytes: Buffer, isDrawing: boolean): Reading {
  const source = decodeText(bytes, "", "html");
  return {
    traits: traitsOf(scanMarkup(source), source, isDrawing),
    html: !isDrawing
      ? source
      : /<(?:a|foreignObject)[\s>]/i.test(source)
        ? source.replaceAll("xlink:href", "href")
        : "",
  };
}
