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
  let slot = homeOf(hash, last);
  while (table[slot] !== 0 && ((table[slot] ?? 0) ^ hash) >>> VALUE_BITS !== 0) slot = (slot + 1) & last;
  return slot;
}

/** From 1 to 1,023, or 0 for a hash that is not in the table. */
export const lookUp = (table: HashTable, hash: number): number => (table[slotOf(table, hash)] ?? 0) & VALUE_MASK;

/** The sum of the values of `hashes`, with `absent` for each that is not in the table. */
export function sumOfValues(table: HashTable, hashes: Int32Array, absent: number): number {
  const last = table.length - 1;
  // No step of this loop depends on what it reads, so the processor fetches many slots at once, and not each in turn.
  let occupied = 0;
  for (let at = 0; at < hashes.length; at++) occupied |= table[homeOf(hashes[at] ?? 0, last)] ?? 0;
  if (occupied === 0) return hashes.length * absent;
  let sum = 0;
  for (let at = 0; at < hashes.length; at++) sum += lookUp(table, hashes[at] ?? 0) || absent;
  return sum;
}

export function store(table: HashTable, hash: number, value: number): void {
  if (value < 1 || value > VALUE_MASK) throw new RangeError(`A hash table cannot hold the value ${value}.`);
  table[slotOf(table, hash)] = (hash & ~VALUE_MASK) | value;
}
