// The containers other than ZIP. RAR and 7-Zip are not unpacked, but their listings often tell enough.
import type { Allowance } from "./allowance";
import { type Member, memberOf, type Reading } from "./report";

const TAR_BLOCK = 512;

const cString = (bytes: Buffer, start: number, length: number): string =>
  bytes.toString("utf8", start, start + length).split("\0", 1)[0] ?? "";

const nameOnly = (name: string): Member => ({ name, size: 0, read: () => null });

export function readGzip(bytes: Buffer, name: string, allowance: Allowance): Reading {
  const hasName = ((bytes[3] ?? 0) & 0b1100) === 0b1000;
  const inner = hasName ? cString(bytes, 10, 1024) : name.replace(/\.gz$/i, "").replace(/(?<=\.svg)z$/i, "");
  // Senders of DMARC reports pad the stream, which zlib's gzip reader takes for damage.
  const read = (): Buffer | null =>
    allowance.unpack("gzip", bytes) ??
    (bytes[3] === 0 || bytes[3] === 8
      ? allowance.unpack("deflate", bytes.subarray(hasName ? bytes.indexOf(0, 10) + 1 : 10))
      : null);
  return { members: [{ name: inner, size: 0, read }] };
}

export function readTar(tar: Buffer, allowance: Allowance): Reading {
  const members: Member[] = [];
  let longName: string | undefined;
  for (let at = 0; at + TAR_BLOCK <= tar.length && tar[at] && members.length <= allowance.files; ) {
    const size = Math.max(0, Number.parseInt(cString(tar, at + 124, 12), 8) || 0);
    const content = tar.subarray(at + TAR_BLOCK, at + TAR_BLOCK + size);
    const type = cString(tar, at + 156, 1);
    if (type === "" || type === "0") members.push(memberOf(longName ?? cString(tar, at, 100), content));
    if (type === "L") longName = cString(content, 0, 4096);
    else longName = type === "x" ? cString(content, 0, 4096).match(/ path=(.*)/)?.[1] : undefined;
    at += TAR_BLOCK * (1 + Math.ceil(size / TAR_BLOCK));
  }
  return { members };
}

interface Listing {
  names: string[];
  isLocked: boolean;
}

function listRar4(rar: Buffer, maxFiles: number): Listing {
  const listing: Listing = { names: [], isLocked: false };
  for (let at = 7; at + 11 <= rar.length && listing.names.length <= maxFiles; ) {
    const [type, flags, size] = [rar[at + 2], rar.readUInt16LE(at + 3), rar.readUInt16LE(at + 5)];
    if (type === 0x73 && flags & 0x80) return { names: [], isLocked: true };
    if (type === 0x74 && at + 32 <= rar.length) {
      listing.isLocked ||= (flags & 0x04) !== 0;
      const name = cString(rar, at + (flags & 0x100 ? 40 : 32), Math.min(rar.readUInt16LE(at + 26), 4096));
      if ((flags & 0xe0) !== 0xe0) listing.names.push(name);
    }
    if (size < 7) break;
    at += size + (flags & 0x8000 ? rar.readUInt32LE(at + 7) : 0);
  }
  return listing;
}

function listRar5(rar: Buffer, maxFiles: number): Listing {
  const listing: Listing = { names: [], isLocked: false };
  let at = 8;
  const number = (): number => {
    let value = 0;
    for (let shift = 0; shift < 70; shift += 7) {
      const byte = rar[at++] ?? 0;
      value += (byte & 0x7f) * 2 ** shift;
      if (byte < 0x80) break;
    }
    return value;
  };
  while (at + 7 <= rar.length && listing.names.length <= maxFiles) {
    at += 4;
    const headerSize = number();
    const headerEnd = at + headerSize;
    const [type, flags] = [number(), number()];
    const extraSize = flags & 1 ? number() : 0;
    const dataSize = flags & 2 ? number() : 0;
    if (type === 4) return { names: [], isLocked: true };
    if (headerSize === 0 || headerEnd > rar.length) break;
    if (type === 2) {
      const [fileFlags] = [number(), number(), number()];
      at += (fileFlags & 2 ? 4 : 0) + (fileFlags & 4 ? 4 : 0);
      const [, , nameLength] = [number(), number(), number()];
      if (!(fileFlags & 1)) listing.names.push(cString(rar, at, Math.min(nameLength, 4096)));
      for (at = Math.max(at, headerEnd - extraSize); at < headerEnd; ) {
        const recordSize = number();
        listing.isLocked ||= rar[at] === 1;
        at += recordSize;
      }
    }
    at = headerEnd + dataSize;
  }
  return listing;
}

/** The listing stands at the end. It is packed itself unless the archive is small, but always names its ciphers. */
function list7z(archive: Buffer, maxFiles: number): Listing {
  const start = archive.length < 32 ? archive.length : 32 + archive.readUInt32LE(12);
  const header = archive.subarray(start, start + 65536);
  const isLocked = header.includes("\x06\xf1\x07\x01", 0, "latin1");
  const names = header[0] === 1 ? header.toString("latin1").match(/(?:[ -~]\0){3,300}(?=\0\0)/g) : null;
  return { names: (names ?? []).slice(0, maxFiles).map((name) => name.replaceAll("\0", "")), isLocked };
}

export function readListing(archive: Buffer, kind: "rar" | "7z", { files }: Allowance): Reading {
  const list = kind === "7z" ? list7z : archive[6] === 0 ? listRar4 : listRar5;
  const { names, isLocked } = list(archive, Math.max(0, files));
  return {
    members: names.map(nameOnly),
    ...(isLocked ? { traits: { locked: "archive" } } : { unscanned: "is packed in a format that is not unpacked" }),
  };
}
