// The library follows a .msg file's chains and trees on trust, so a damaged file would keep it in a loop until memory
// ran out. Two of its private methods are wrapped to throw instead; msg.test.ts holds that across upgrades.
import MsgReader from "@kenjiuno/msgreader";

interface Entry {
  previousProperty: number;
  nextProperty: number;
  childProperty: number;
  sizeBlock: number;
}

interface Internals {
  reader: {
    ds: { seek(position: number): void };
    createPropertyHierarchy(entries: Entry[], parent: Entry): void;
  };
}

/** The bundler hands over this CommonJS module's whole exports as its default, and the runtime only the class. */
const Reader = (MsgReader as unknown as { default?: typeof MsgReader }).default ?? MsgReader;

/** A sound file takes a few seeks for each sector of 512 bytes, and some hundreds for each recipient. */
const mostSeeks = (fileBytes: number): number => 500_000 + fileBytes / 32;

/** Whether the directory reaches no entry twice, and claims no more bytes than the file has. */
function isSoundTree(entries: Entry[], fileBytes: number): boolean {
  const reached = new Set([0]);
  let claimed = 0;
  for (const index of reached) {
    const entry = entries[index];
    if (!entry) return false;
    // The root's size repeats that of the small streams.
    if (index > 0) claimed += entry.sizeBlock >>> 0;
    for (const next of [entry.previousProperty, entry.nextProperty, entry.childProperty]) {
      if (reached.has(next)) return false;
      if (next !== -1) reached.add(next);
    }
  }
  return claimed <= fileBytes;
}

export function boundedMsgReader(file: Buffer): MsgReader {
  const msg = new Reader(new Uint8Array(file).buffer);
  const { reader } = msg as unknown as Internals;
  const seek = reader.ds.seek.bind(reader.ds);
  const buildTree = reader.createPropertyHierarchy.bind(reader);
  let seeksLeft = mostSeeks(file.length);
  reader.ds.seek = (position) => {
    if (--seeksLeft < 0) throw new Error("its sectors form a loop");
    seek(position);
  };
  reader.createPropertyHierarchy = (entries, parent) => {
    if (parent === entries[0] && !isSoundTree(entries, file.length)) throw new Error("its directory is damaged");
    buildTree(entries, parent);
  };
  return msg;
}
