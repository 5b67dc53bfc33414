// Takes the words out of RTF, or the HTML that Outlook has wrapped in it.
import { decodeText } from "../parse/encodings";

const TOKEN = /((?:\\'[\da-f]{2}){1,999})|\\([a-z]{1,32})(-?\d{1,9})? ?|\\(.)|([{}])|([^\\{}\r\n]+)/gis;
/** Groups that hold no text of the page. */
const UNSHOWN = /^(?:fonttbl|colortbl|stylesheet|info|pict|objdata|fldinst)$/;
const BREAKS: Record<string, string> = { par: "\n", line: "\n", row: "\n", cell: " ", tab: " ", "~": " " };
const CODE_PAGES: Record<string, string> = { 932: "shift_jis", 936: "gbk", 949: "euc-kr", 950: "big5", 65001: "utf-8" };

export function textOfRtf(rtf: string): { text?: string; html?: string } {
  const opening = rtf.slice(0, 1000);
  const isHtml = opening.includes("\\fromhtml");
  const codePage = opening.match(/\\ansicpg(\d+)/)?.[1] ?? "1252";
  const charset = CODE_PAGES[codePage] ?? `windows-${codePage}`;
  /** For each open group, whether it is skipped whole, and whether its text is switched off for now. */
  const outer: [boolean, boolean][] = [];
  let [isSkipped, isOff] = [false, false];
  let standIns = 0;
  let text = "";
  for (const [, hex, word, number, symbol, brace, plain] of rtf.matchAll(TOKEN)) {
    let shown = "";
    if (brace === "{") outer.push([isSkipped, isOff]);
    else if (brace) [isSkipped, isOff] = outer.pop() ?? [false, false];
    else if (hex) shown = decodeText(Buffer.from(hex.replaceAll("\\'", ""), "hex").subarray(standIns), charset);
    else if (plain) shown = plain.slice(standIns);
    else if (symbol === "*" || UNSHOWN.test(word ?? "")) isSkipped = true;
    else if (symbol) shown = "\\{}".includes(symbol) ? symbol : (BREAKS[symbol] ?? "");
    else if (word === "htmltag") [isSkipped, isOff] = [!isHtml, false];
    else if (word === (isHtml ? "htmlrtf" : "v")) isOff = number !== "0";
    else if (word === "plain" && !isHtml) isOff = false;
    else if (word === "u") shown = String.fromCharCode(Number(number));
    else if (word && Object.hasOwn(BREAKS, word)) shown = BREAKS[word] ?? "";
    // A character for old readers follows each Unicode one.
    standIns = word === "u" && !opening.includes("\\uc0") ? 1 : 0;
    if (!isSkipped && !isOff) text += shown;
  }
  return isHtml ? { html: text } : { text };
}
