// Outlook and Thunderbird show a uuencoded block in a plain text as an attachment.
const BLOCK = /^begin [0-7]{3,4} (.{1,300})\r?\n((?:[ -`]{1,62}\r?\n){1,1000000})/gm;
const MOST_FILES = 100;
const BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

const sixBits = (character: string): number => (character.charCodeAt(0) - 32) & 63;

/** Each line is its length in bytes, and then base64 in another alphabet. */
export const decodeUu = (lines: string): Buffer =>
  Buffer.concat(
    (lines.match(/^[!-_][ -`]+$/gm) ?? []).map((line) =>
      Buffer.from(
        line.slice(1).replace(/./g, (character) => BASE64.charAt(sixBits(character))),
        "base64",
      ).subarray(0, sixBits(line)),
    ),
  );

export function uuencodedIn(text: string): { name: string; bytes: Buffer }[] {
  if (!text.includes("begin ")) return [];
  const blocks = text.matchAll(BLOCK).take(MOST_FILES);
  return blocks.map(([, name = "", lines = ""]) => ({ name, bytes: decodeUu(lines) })).toArray();
}
