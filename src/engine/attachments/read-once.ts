// Remembers what slow readers found, since a sender's logo or terms come with every one of its messages.
import type { Allowance, Cost } from "./allowance";
import type { Reading } from "./report";

const MOST_FILES = 500;
const LONGEST_READING = 10_000;

/** By the hash of the file's bytes, with the least recently used first. */
const readings = new Map<string, { reading: Reading; cost: Cost }>();

/** A known file costs the message what reading it would, so that no verdict depends on the mail that came before. */
export async function readOnce(bytes: Buffer, allowance: Allowance, read: () => Promise<Reading>): Promise<Reading> {
  const hash = Bun.CryptoHasher.hash("sha256", bytes, "base64");
  const known = readings.get(hash);
  if (known && allowance.pays(known.cost)) {
    readings.delete(hash);
    readings.set(hash, known);
    return known.reading;
  }
  const { result: reading, cost } = await allowance.measured(read);
  if (!cost || reading.unscanned || reading.members?.length) return reading;
  const written = JSON.stringify(reading);
  // A copy, as a piece of a long string keeps the whole of it in memory.
  if (written.length <= LONGEST_READING) readings.set(hash, { reading: JSON.parse(written), cost });
  for (const oldest of readings.keys().take(Math.max(0, readings.size - MOST_FILES))) readings.delete(oldest);
  return reading;
}
