// Lists a ZIP file. Libraries leave out what matters here: which entries are locked, and a bound on what they unpack.
import type { Allowance } from "./allowance";
import type { Member } from "./report";

export interface ZipEntry extends Member {
  isLocked: boolean;
}

const LOCAL_HEADER = "PK\x03\x04";
const CENTRAL_HEADER = 0x02014b50;
const DIRECTORY_END = "PK\x05\x06";
const UNKNOWN_SIZE = 0xffffffff;
const STORED = 0;
const DEFLATED = 8;

/** `fields` is where the run of fields starts that both kinds of header share: flags, method, time, checksum, sizes. */
function entryAt(zip: Buffer, fields: number, nameAt: number, local: number, allowance: Allowance): ZipEntry {
  const isLocked = (zip.readUInt16LE(fields) & 1) === 1;
  const method = zip.readUInt16LE(fields + 2);
  const packedSize = zip.readUInt32LE(fields + 12);
  const size = zip.readUInt32LE(fields + 16);
  const name = zip.toString("utf8", nameAt, nameAt + zip.readUInt16LE(fields + 20));
  const read = (): Buffer | null => {
    if (isLocked || local + 30 > zip.length || (size !== UNKNOWN_SIZE && !allowance.admits(size))) return null;
    const start = local + 30 + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);
    if (method === DEFLATED) return allowance.unpack("deflate", zip.subarray(start));
    if (method !== STORED) return null;
    // Entries may overlap, so stored bytes count too.
    const bytes = zip.subarray(start, start + packedSize);
    if (!allowance.admits(bytes.length)) return null;
    allowance.unpackedBytes += bytes.length;
    return bytes;
  };
  return { name, size, isLocked, read };
}

function* centralEntries(zip: Buffer, allowance: Allowance): Generator<ZipEntry> {
  const end = zip.lastIndexOf(DIRECTORY_END);
  if (end < 0 || end + 22 > zip.length) return;
  let at = zip.readUInt32LE(end + 16);
  while (at + 46 <= zip.length && zip.readUInt32LE(at) === CENTRAL_HEADER) {
    yield entryAt(zip, at + 8, at + 46, zip.readUInt32LE(at + 42), allowance);
    at += 46 + zip.readUInt16LE(at + 28) + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
  }
}

/** Unpacking tools open a file whose directory is missing or belongs to another archive joined to it, so this does. */
function* localEntries(zip: Buffer, allowance: Allowance): Generator<ZipEntry> {
  let at = zip.indexOf(LOCAL_HEADER, 0, "latin1");
  while (at >= 0 && at + 30 <= zip.length) {
    yield entryAt(zip, at + 6, at + 30, at, allowance);
    const packedSize = zip.readUInt32LE(at + 18);
    at = zip.indexOf(LOCAL_HEADER, at + 30 + (packedSize === UNKNOWN_SIZE ? 0 : packedSize), "latin1");
  }
}

/** Neither a folder, nor the attributes that a Mac packs beside each file. */
const isFile = ({ name, size }: ZipEntry): boolean =>
  !(name.endsWith("/") && size === 0) &&
  !(name.startsWith("__MACOSX/") && name.startsWith("._", name.lastIndexOf("/") + 1));

/** Stops one entry past the allowance, so that the caller notices the excess. */
export function listZip(zip: Buffer, allowance: Allowance): ZipEntry[] {
  const list = (entries: Generator<ZipEntry>): ZipEntry[] =>
    entries
      .filter(isFile)
      .take(Math.max(0, allowance.files) + 1)
      .toArray();
  const central = list(centralEntries(zip, allowance));
  const end = zip.lastIndexOf(DIRECTORY_END);
  const isSound = central.length > 0 && end - zip.readUInt32LE(end + 16) - zip.readUInt32LE(end + 12) <= 128;
  return isSound ? central : list(localEntries(zip, allowance));
}
