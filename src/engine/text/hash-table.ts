// A map from hashes to small numbers, packed into one array so that a look-up touches memory once. Each slot holds the
// hash's upper bits above the value; its lower bits choose the slot. Look-ups are most of the cost of reading a text.

const VALUE_BITS = 10;
const VALUE_MASK = (1 << VALUE_BITS) - 1;

export type HashTable = Int32Array;

/** Leaves at least a third of the slots empty. */
export const newHashTable = (entryCount: number): HashTable =>
  new Int32Array(2 ** Math.ceil(Math.log2(1.5 * entryCount + 1)));

const homeOf = (hash: number, last: number): number => (hash ^ (hash >>> 15)) & last;

/** Where a hash is, or the empty slot where it would go. */
function slotOf(table: HashTable, hash: number): number {
  const last = table.length - 1;
  for (let slot = homeOf(hash, last); ; slot = (slot + 1) & last) {
    const entry = table[slot] ?? 0;
    if (entry === 0 || (entry ^ hash) >>> VALUE_BITS === 0) return slot;
  }
}

/** From 1 to 1,023, or 0 for a hash that is not in the table. */
export const lookUp = (table: HashTable, hash: number): number => (table[slotOf(table, hash)] ?? 0) & VALUE_MASK;

/**
 * The sum of the values of `hashes`, with `absent` for each that is not in the table. Each round tries one more slot for
 * the hashes that are still sought. No step branches on what it reads, so the processor fetches many slots at once.
 */
export function sumOfValues(table: HashTable, hashes: Int32Array, absent: number): number {
  const last = table.length - 1;
  const sought = hashes.slice();
  let sum = hashes.length * absent;
  for (let step = 0, count = sought.length; count > 0; step++) {
    let left = 0;
    for (let at = 0; at < count; at++) {
      const hash = sought[at] ?? 0;
      const entry = table[(homeOf(hash, last) + step) & last] ?? 0;
      const isTaken = (entry | (~entry + 1)) >>> 31;
      const isFound = isTaken & ((((entry ^ hash) >>> VALUE_BITS) - 1) >>> 31);
      sum = (sum + Math.imul(isFound, (entry & VALUE_MASK) - absent)) | 0;
      sought[left] = hash;
      left += isTaken - isFound;
    }
    count = left;
  }
  return sum;
}

export function store(table: HashTable, hash: number, value: number): void {
  if (value < 1 || value > VALUE_MASK) throw new RangeError(`A hash table cannot hold the value ${value}.`);
  table[slotOf(table, hash)] = (hash & ~VALUE_MASK) | value;
}
