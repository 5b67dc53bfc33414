import { plainLine, shortened } from "../../../adapters/notify/inert";

/** Japanese has no spaces, so its letters end a word, and its full stop joins only Latin ones. */
const LETTER = String.raw`[^\s\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、。「」]`;
const LINKABLE = new RegExp(
  String.raw`${LETTER}*(?:(?:\S?\.(?=\p{L}{2})|(?<=[a-z\d])。(?=[a-z]{2})|@|(?<=[a-z]):(?=\S)|\/\/|＼＼)${LETTER}*)+`,
  "giu",
);
/** Six digits or more in a row, however they are grouped, an IP address, and a number that is spelt on the keypad. */
const DIALLABLE =
  /[+(]*\p{Nd}(?:[ ().,/_•·＿＊～\p{Pd}−ー]{0,3}\p{Nd}){5,}|\d+(?:\.\d+){3}|\d{3}(?:-[A-Z\d]{3,}){1,3}/gu;
/** One of these would end the quotation, and what follows would pass for our own words. */
const QUOTATION_MARK = /\p{Quotation_Mark}/gu;

/** A stranger's words as one line, with "…" for whatever a mail app would turn into a link or a number to ring. */
export function harmless(text: string, limit = 80): string {
  const line = plainLine(text, 300).replace(LINKABLE, "…").replace(DIALLABLE, "…").replace(QUOTATION_MARK, "'");
  return shortened(line.replace(/…(?:\s*…)+/g, "…"), limit);
}
