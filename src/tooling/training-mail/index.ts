// Mail that fills the gaps of the public corpus: calm fraud, honest notices, everyday letters, other languages. All of it
// is model-written and model-labelled. People, small firms, numbers and the domains of unwanted mail are made up; a match
// with a real one is chance.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expand, type WrittenMessage } from "./expand";
import { readSheet } from "./notation";

export interface Sheet {
  name: string;
  messages: WrittenMessage[];
}

export const sheetAt = (path: string): Sheet => ({
  name: basename(path, ".txt"),
  messages: readSheet(readFileSync(path, "utf8")).map(expand),
});

/** Models are fitted to `sheets`. `sealed` was written without sight of the engine, and is only ever counted. */
export function sheetsIn(folder: "sheets" | "sealed"): Sheet[] {
  const path = join(import.meta.dir, folder);
  return readdirSync(path)
    .sort()
    .map((file) => sheetAt(join(path, file)));
}
