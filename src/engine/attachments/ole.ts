// Reads compound files: Office documents from before 2007, macro projects, and objects embedded in newer documents.
import { TOO_COMPLEX } from "./allowance";
import { type InspectedFile, type Member, memberOf, type Reading } from "./report";
import { hostileCalls, macroSource } from "./vba";

const END_OF_CHAIN = 0xfffffffa;
const MINI_SECTOR = 64;
const MINI_STREAM_CUTOFF = 4096;
const ENTRY_BYTES = 128;
const HEADER_FAT_SECTORS = 109;
const MAX_STREAMS = 2000;
const [STREAM, ROOT] = [2, 5];

const numbersIn = (bytes: Buffer): number[] =>
  Array.from({ length: bytes.length >> 2 }, (_, index) => bytes.readUInt32LE(index * 4));

/** Follows chains of sectors. No sector is handed out twice, so loops and shared chains cannot multiply the data. */
function chainReader(data: Buffer, sectorBytes: number, table: number[]): (first: number) => Buffer {
  const taken = new Set<number>();
  return (first) => {
    const sectors: Buffer[] = [];
    for (let at = first; at * sectorBytes < data.length && !taken.has(at); at = table[at] ?? END_OF_CHAIN) {
      taken.add(at);
      sectors.push(data.subarray(at * sectorBytes, (at + 1) * sectorBytes));
    }
    return Buffer.concat(sectors);
  };
}

/** Every entry of the directory, whether or not its tree reaches it. A storage has no bytes. */
export function streamsOf(file: Buffer): { name: string; bytes: Buffer }[] {
  if (file.length < 512) return [];
  const sectorBytes = file.readUInt16LE(30) === 12 ? 4096 : 512;
  const data = file.subarray(sectorBytes);
  const sector = (index: number): number[] =>
    numbersIn(data.subarray(Math.min(index * sectorBytes, data.length)).subarray(0, sectorBytes));
  const tableSectors = numbersIn(file.subarray(76, 76 + HEADER_FAT_SECTORS * 4));
  const needed = Math.ceil(data.length / sectorBytes / (sectorBytes / 4));
  for (let next = file.readUInt32LE(68); next < END_OF_CHAIN && tableSectors.length < needed; ) {
    const more = sector(next);
    next = more.length > 1 ? (more.pop() ?? END_OF_CHAIN) : END_OF_CHAIN;
    tableSectors.push(...more);
  }
  const read = chainReader(data, sectorBytes, tableSectors.slice(0, needed).flatMap(sector));
  const directory = read(file.readUInt32LE(48));
  const entries = Array.from({ length: Math.min(MAX_STREAMS, Math.floor(directory.length / ENTRY_BYTES)) }, (_, n) => {
    const entry = directory.subarray(n * ENTRY_BYTES);
    const name = entry.toString("utf16le", 0, 64).split("\0", 1)[0] ?? "";
    return { name, type: entry[66], first: entry.readUInt32LE(116), size: entry.readUInt32LE(120) };
  });
  const miniData = read(entries.find(({ type }) => type === ROOT)?.first ?? END_OF_CHAIN);
  const readMini = chainReader(miniData, MINI_SECTOR, numbersIn(read(file.readUInt32LE(60))));
  return entries.map(({ name, type, first, size }) => ({
    name,
    bytes: (size < MINI_STREAM_CUTOFF ? readMini : read)(type === STREAM && size ? first : END_OF_CHAIN).subarray(
      0,
      size,
    ),
  }));
}

export const excessOf = ({ length }: unknown[]): Reading => (length < MAX_STREAMS ? {} : { unscanned: TOO_COMPLEX });

/** A file dropped into a document: a label, its original path, a temporary path, and then its bytes. */
function packagedFile(stream: Buffer): Member[] {
  const labelEnd = stream.indexOf(0, 6);
  const pathEnd = stream.indexOf(0, labelEnd + 1);
  if (labelEnd < 0 || pathEnd < 0 || pathEnd + 9 > stream.length) return [];
  const sizeAt = pathEnd + 9 + stream.readUInt32LE(pathEnd + 5);
  const name = stream.toString("latin1", labelEnd + 1, pathEnd) || stream.toString("latin1", 6, labelEnd);
  return [memberOf(name, stream.subarray(Math.min(stream.length, sizeAt + 4)))];
}

/** Whether a workbook lists a sheet of Excel 4.0 macros. */
function hasMacroSheet(workbook: Buffer): boolean {
  const [SHEET, END, ENCRYPTION] = [0x85, 0x0a, 0x2f];
  for (let at = 0; at + 10 <= workbook.length; at += 4 + workbook.readUInt16LE(at + 2)) {
    const record = workbook.readUInt16LE(at);
    if (record === END || record === ENCRYPTION) break;
    if (record === SHEET && workbook[at + 9] === 1) return true;
  }
  return false;
}

export function readOle(file: Buffer): Reading {
  const streams = streamsOf(file);
  const named = (pattern: RegExp): Buffer[] =>
    streams.filter(({ name }) => pattern.test(name)).map(({ bytes }) => bytes);
  const traits: InspectedFile["traits"] = {};
  if (named(/^(?:_?VBA(?:_PROJECT(?:_CUR)?)?|Macros)$/i).length > 0) {
    traits.macro = "macros";
    const calls = hostileCalls(streams.map(({ bytes }) => macroSource(bytes)).join("\n"));
    if (calls) traits.hostile_macro = calls;
  }
  if (named(/^(?:Workbook|Book)$/i).some(hasMacroSheet)) traits.macro = "Excel 4.0 macros";
  if (named(/^EncryptedPackage$/i).length > 0) traits.locked = "document";
  return { traits, members: named(/^.Ole10Native$/i).flatMap(packagedFile), ...excessOf(streams) };
}
