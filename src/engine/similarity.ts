// SimHash: each pair of neighbouring words votes on 64 bits, so texts that share most words share most bits.
import { NUMBER } from "./text/words";

const FEWEST_WORDS = 12;
const MOST_WORDS = 200;

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return second ^ (second >>> 16);
}

function vote(wordHashes: number[], seed: number): string {
  // Each byte counts the votes for one bit, so that one addition counts four. MOST_WORDS fits in a byte.
  const votes = new Int32Array(8);
  for (let index = 1; index < wordHashes.length; index++) {
    const pair = scramble(Math.imul(wordHashes[index - 1] ?? 0, seed) + (wordHashes[index] ?? 0));
    for (let bit = 0; bit < 8; bit++) votes[bit] = (votes[bit] ?? 0) + ((pair >> bit) & 0x01010101);
  }
  let bits = 0;
  for (let bit = 0; bit < 32; bit++) {
    const count = ((votes[bit % 8] ?? 0) >>> (bit & ~7)) & 0xff;
    if (count * 2 >= wordHashes.length) bits |= 1 << bit;
  }
  return (bits >>> 0).toString(16).padStart(8, "0");
}

/** 16 hex digits, or null for too little text. */
export function similarityHash(wordHashes: number[]): string | null {
  if (wordHashes.length < FEWEST_WORDS) return null;
  const first = wordHashes.slice(0, MOST_WORDS);
  return vote(first, 0x9e3779b1) + vote(first, 0x7feb352d);
}

function countBits(value: number): number {
  let count = 0;
  for (let rest = value; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** How many of the 64 bits differ: about 32 for unrelated texts, and under 12 for near-copies. */
export function similarityDistance(a: string, b: string): number {
  const half = (start: number): number =>
    countBits(Number.parseInt(a.slice(start, start + 8), 16) ^ Number.parseInt(b.slice(start, start + 8), 16));
  return half(0) + half(8);
}

const NEAR_COPY_BITS = 10;
const ALL_NUMBERS = similarityHash(Array(FEWEST_WORDS).fill(NUMBER)) ?? "";
const MOSTLY_NUMBERS_BITS = 14;

/** All numbers count as one word, so the many in an invoice or a bounce outvote its text and give each the same hash. */
export const isMostlyNumbers = (hash: string): boolean => similarityDistance(hash, ALL_NUMBERS) <= MOSTLY_NUMBERS_BITS;

/** Every digit that differs holds a bit that does, which rules out nearly every pair unparsed. */
export function isNearCopy(a: string | null, b: string | null): boolean {
  if (a === null || b === null) return false;
  let digits = 0;
  for (let index = 0; index < a.length; index++) digits += Number(a.charCodeAt(index) !== b.charCodeAt(index));
  return digits <= NEAR_COPY_BITS && similarityDistance(a, b) <= NEAR_COPY_BITS && ![a, b].some(isMostlyNumbers);
}
