// Reduces every character to what a reader takes it for: no case, no accent, no styling, no foreign twin.

export const Kind = {
  separator: 0,
  latin: 1,
  digit: 2,
  /** A Cyrillic, Greek or other letter that passes for a Latin one. */
  twin: 3,
  /** A mathematical, circled or small-capital form of a Latin letter. */
  styled: 4,
  /** A letter of another alphabet. */
  foreign: 5,
  /** Chinese and Japanese are written without spaces, so each character stands as a word. */
  ideograph: 6,
  invisible: 7,
  /** An accent, a soft hyphen or a variation selector: part of honest spelling. */
  mark: 8,
} as const;

const pairs = (table: string): Map<string, string> =>
  new Map(table.split(" ").map((pair) => [pair.slice(0, -1), pair.slice(-1)]));

const TWINS = pairs(
  "аa сc ԁd еe һh іi јj ӏl оo рp ԛq ѕs ԝw хx уy үy Аa Вb Сc Еe Нh Іi Јj Кk Мm Оo Рp Ѕs Тt Хx Уy Ԝw Ӏl αa ϲc ιi κk νv " +
    "οo ρp υu χx γy Αa Βb Εe Ηh Ιi Κk Μm Νn Οo Ρp Τt Χx Υy Ζz Ϲc օo սu ոn հh ցg զq ɑa ɡg ɩi Ⲣp ⲟo ⲣp ⲥc Ꭺa Ᏼb Ꮯc Ꭼe Ꮋh Ꮇm Ꮲp Ꮪs Ꭲt",
);
const SMALL_CAPITALS = pairs("ᴀa ʙb ᴄc ᴅd ᴇe ꜰf ɢg ʜh ɪi ᴊj ᴋk ʟl ᴍm ɴn ᴏo ᴘp ʀr ꜱs ᴛt ᴜu ᴠv ᴡw ʏy ᴢz");
const STROKED = pairs("ßs łl Łl øo Øo ıi đd Đd æa Æa œo Œo");

const packed = (kind: number, letter: string): number => (kind << 16) | letter.charCodeAt(0);

function describe(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  if (/[\u034f\u115f\u1160\u3164\uffa0]/.test(character)) return packed(Kind.invisible, " ");
  if (/[\p{M}\u00ad]/u.test(character)) return packed(Kind.mark, " ");
  if (/[\p{Cf}\p{DI}]|(?!\s)\p{Cc}/u.test(character)) return packed(Kind.invisible, " ");
  const twin = TWINS.get(character);
  if (twin) return packed(Kind.twin, twin);
  const smallCapital = SMALL_CAPITALS.get(character);
  if (smallCapital) return packed(Kind.styled, smallCapital);
  if (codePoint >= 0x1f130 && codePoint < 0x1f190 && (codePoint - 0x1f130) % 32 < 26) {
    return packed(Kind.styled, String.fromCharCode(97 + ((codePoint - 0x1f130) % 32)));
  }
  const isCircled = codePoint >= 0x24b6 && codePoint <= 0x24e9;
  if (!isCircled && !/[\p{L}\p{Nd}]/u.test(character)) return packed(Kind.separator, " ");
  if (/\p{sc=Hangul}/u.test(character)) return packed(Kind.foreign, character);
  const base = STROKED.get(character) ?? character.normalize("NFKD").toLowerCase().charAt(0);
  if (/\d/.test(base)) return packed(Kind.digit, base);
  if (/[a-z]/.test(base))
    return packed(codePoint > 0xffff || (codePoint >= 0x2100 && codePoint < 0x2500) ? Kind.styled : Kind.latin, base);
  if (/[\u3040-\u9fff]/.test(base)) return packed(Kind.ideograph, base);
  return packed(Kind.foreign, TWINS.get(base) ?? base);
}

// Filled as characters are met. No character is described as 0.
const described = new Int32Array(0x20000);

function describeOnce(codePoint: number): number {
  if (codePoint >= described.length) return packed(codePoint >= 0xe0000 ? Kind.invisible : Kind.separator, " ");
  described[codePoint] = describe(codePoint);
  return described[codePoint];
}

/** The character's `Kind` in the upper 16 bits, and its plain form in the lower 16. */
export const letterOf = (codePoint: number): number => described[codePoint] || describeOnce(codePoint);

/** Lower-case words without accents or styling, with one space between them. For short texts. */
export function plainWords(text: string): string {
  let plain = "";
  for (const character of text) {
    const letter = letterOf(character.codePointAt(0) ?? 32);
    if (letter >>> 16 < Kind.invisible) plain += String.fromCharCode(letter & 0xffff);
  }
  return plain.replace(/ {2,}/g, " ").trim();
}

const isSpace = (code: number): boolean =>
  code <= 32 || code === 0xa0 || (code >= 0x1680 && /[\s\u2800]/.test(String.fromCharCode(code)));

/** Shorter runs of blank characters are left as they are, since they may be spelling or a disguise. */
const LONG_BLANK = 4;
const ZERO_WIDTH = 0x200b;
/** Where a long run of blanks may start. */
const NOT_PRINTABLE_ASCII = /[^!-~]{4}/g;

/**
 * The opening of a text, up to `most` characters that take up room. A long run of spaces and invisible characters
 * becomes a single one, so that no padding can push the words out of reach.
 */
export function visibleOpening(text: string, most: number): string {
  let opening = "";
  let copied = 0;
  let at = 0;
  for (let count = 0; at < text.length && count < most; count++) {
    // A text that fits needs no counting.
    if (text.length < most) {
      NOT_PRINTABLE_ASCII.lastIndex = at;
      if (!NOT_PRINTABLE_ASCII.test(text)) return opening + text.slice(copied);
      at = NOT_PRINTABLE_ASCII.lastIndex - LONG_BLANK;
    }
    const unit = text.charCodeAt(at);
    if (unit > 32 && unit < 127) {
      at++;
      continue;
    }
    const start = at;
    let filler = ZERO_WIDTH;
    let codePoint = 0;
    for (; at < text.length; at += codePoint > 0xffff ? 2 : 1) {
      codePoint = text.codePointAt(at) ?? 0;
      if (codePoint > 32 && codePoint < 127) break;
      if (codePoint !== 32 && letterOf(codePoint) >>> 16 >= Kind.invisible) continue;
      if (codePoint > 0xffff || !isSpace(codePoint)) break;
      filler = codePoint === 10 || filler === 10 ? 10 : 32;
    }
    if (at - start >= LONG_BLANK) {
      opening += text.slice(copied, start) + String.fromCharCode(filler);
      copied = at;
    }
    if (filler !== ZERO_WIDTH) count++;
    at += codePoint > 0xffff ? 2 : 1;
  }
  return opening + text.slice(copied, at);
}

const SHAPES: Record<string, string> = { 0: "o", 1: "l", i: "l", 3: "e", 5: "s", rn: "m", vv: "w" };

/** The same for any two plain spellings that look alike, such as `paypa1` and `paypal`, or `rn` and `m`. */
export const skeletonOf = (plain: string): string => plain.replace(/[01i35]|rn|vv/g, (shape) => SHAPES[shape] ?? shape);
