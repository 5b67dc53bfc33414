// Hands a file to the reader for its kind.
import type { Allowance } from "./allowance";
import { readGzip, readListing, readTar } from "./archives";
import { readCalendar } from "./calendar";
import { classOf, extensionOf } from "./names";
import { isOfficeDocument, readOffice, readRtf } from "./office";
import { readOle } from "./ole";
import { readOnce } from "./read-once";
import type { InspectedFile, Reading } from "./report";
import { readInternetShortcut, readScript } from "./scripts";
import { type FileKind, textOf } from "./true-type";
import { listZip } from "./zip";

const MOST_NOTE_BYTES = 10 * 1024 * 1024;

function readZip(bytes: Buffer, allowance: Allowance): Reading {
  const entries = listZip(bytes, allowance);
  if (isOfficeDocument(entries)) return readOffice(entries, allowance);
  return { members: entries, ...(entries.some(({ isLocked }) => isLocked) && { traits: { locked: "archive" } }) };
}

/** Source code, logs and data are not addressed to the reader, so only notes count as wording. */
function readText(bytes: Buffer, name: string): Reading {
  const nameClass = classOf(name);
  if (nameClass === "script" || nameClass === "source") return readScript(bytes);
  if (extensionOf(name) === "url") return readInternetShortcut(bytes);
  return extensionOf(name) === "txt" ? { text: textOf(bytes, MOST_NOTE_BYTES) } : {};
}

async function readMarkup(bytes: Buffer, kind: FileKind): Promise<Reading> {
  if (kind === "rtf") return readRtf(bytes);
  return kind === "calendar" ? readCalendar(bytes) : (await import("./page")).readPage(bytes, kind === "svg");
}

export async function readFile(bytes: Buffer, { name, kind }: InspectedFile, allowance: Allowance): Promise<Reading> {
  switch (kind) {
    case "zip":
      return readZip(bytes, allowance);
    case "gzip":
      return readGzip(bytes, name, allowance);
    case "tar":
      return readTar(bytes, allowance);
    case "rar":
    case "7z":
      return readListing(bytes, kind, allowance);
    case "other_archive":
      return { unscanned: "is packed in a format that is not unpacked" };
    case "tnef":
      return (await import("./outlook")).readTnef(bytes, allowance);
    case "ole":
      return extensionOf(name) === "msg" ? (await import("./outlook")).readMsg(bytes, allowance) : readOle(bytes);
    case "rtf":
    case "calendar":
    case "html":
    case "svg": {
      const opening = allowance.markup(bytes);
      const reading = await readMarkup(opening, kind);
      return opening.length < bytes.length ? { ...reading, unscanned: "is too long to read in full" } : reading;
    }
    case "pdf":
      return readOnce(bytes, allowance, async () => (await import("./pdf")).readPdf(bytes, allowance));
    case "picture":
      // A picture that cannot be decoded shows the reader nothing either.
      return readOnce(bytes, allowance, async () => (await (await import("./qr")).readPicture(bytes, allowance)) ?? {});
    case "text":
    case "binary":
      return readText(bytes, name);
    default:
      return {};
  }
}
