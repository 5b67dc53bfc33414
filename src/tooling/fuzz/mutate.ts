// Damages well-formed input in the ways that break parsers: wrong lengths, cuts, stray syntax, and long repeats, which
// expose work that grows faster than the input.

/** A whole number from 0 up to, but without, `bound`. */
export type Random = (bound: number) => number;

export function seededRandom(seed: number, caseNumber: number): Random {
  let draws = 0;
  return (bound) => Bun.hash.xxHash32(`${seed}:${caseNumber}:${draws++}`) % Math.max(1, bound);
}

export const pick = <Item>(random: Random, items: readonly Item[]): Item => items[random(items.length)] as Item;

const REPEATED_BYTES = 200_000;
const NUMBERS = [0, 1, 0x7f, 0x80, 0xff, 0x7fff, 0xffff, 0x7fffffff, 0x80000000, 0xfffffffe, 0xffffffff];
// biome-ignore format: grouped by the parser that each is aimed at
const SYNTAX = [
  "\0", "\r", "\n", "\r\n\r\n", "\n ", " ", "\t", '"', "'", "\\", "(", ")", ";", ":", ",", "=", ".", "-", "_", "a", "1", "a ", "a.", "1 ",
  "\nFrom ", "\n>From ", "\n--", "=?utf-8?B?", "=?x?Q?=", "?=", "*0*=", "@", "a@", "dkim=pass ", "header.d=",
  "<", ">", "</", "<div>", "<a href=", "<!--", "<![CDATA[", "<script>", "<style>", "<svg ", ' style="', "{", "}", "&#", "&#x110000;", "&amp;",
  "<p>", "<li>", "<td>", "<table>", "<title>", "<details>", "/*", "[", "@media{", ".a{color:red}", "!", "begin 644 a\n",
  "http://", "https://a.test/?u=", "www.", "xn--", "%", "%25", "%ff", "[::", "/", "\u202e", "\u200b", "\u0301", "𝐚", "お", "\ud800",
  "PK\x03\x04", "PK\x01\x02", "PK\x05\x06", ">>stream\n", "endstream", "/URI(", "/S/Launch", "\\objdata ", "\0Attribut", "_0x1234",
].map((text) => Buffer.from(text));

function mutateOnce(random: Random, bytes: Buffer, repeatedBytes: number): Buffer {
  const at = random(bytes.length + 1);
  const splice = (removed: number, inserted: Uint8Array): Buffer =>
    Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at + removed)]);
  const from = random(bytes.length);
  const repeated = (unit: Buffer): Buffer => (unit.length ? Buffer.alloc(repeatedBytes, unit) : unit);
  const number = Buffer.alloc(4);
  number.writeUInt32LE(random(2) ? pick(random, NUMBERS) : random(bytes.length));
  const width = pick(random, [1, 2, 4]);
  return pick(random, [
    () => splice(1, Buffer.of(random(256))),
    () => splice(width, number.subarray(0, width)),
    () => splice(width, number.subarray(0, width)),
    () => splice(0, pick(random, SYNTAX)),
    () => splice(0, pick(random, SYNTAX)),
    () => splice(0, bytes.subarray(from, from + random(200))),
    () => splice(random(40), Buffer.alloc(0)),
    () => (random(3) ? splice(0, repeated(pick(random, SYNTAX))) : bytes.subarray(0, at)),
    () => (random(3) ? bytes : splice(0, repeated(bytes.subarray(at, at + 1 + random(60))))),
  ])();
}

export function mutate(random: Random, input: Uint8Array | string, repeatedBytes: number = REPEATED_BYTES): Buffer {
  let bytes: Buffer = Buffer.from(input);
  for (let count = 1 + random(5); count > 0; count--) bytes = mutateOnce(random, bytes, repeatedBytes);
  return bytes;
}
