import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** When each file in the folder, and the folder itself, was last written. Any write changes the result. */
export function writeStamps(folder: string): Record<string, bigint | undefined> {
  const names = [".", ...readdirSync(folder, { recursive: true, encoding: "utf8" })];
  const stampOf = (name: string) => statSync(join(folder, name), { bigint: true, throwIfNoEntry: false })?.ctimeNs;
  return Object.fromEntries(names.map((name) => [name, stampOf(name)]));
}
