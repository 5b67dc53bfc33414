// Tells mail from other files by how it begins.

/** A file that cannot be read as mail. The message names the cause, and reads on from the file's name. */
export class MailFileError extends Error {
  constructor(
    readonly file: string,
    readonly reason: string,
    /** The file is plainly something else, so a search of a folder passes over it. */
    readonly isUnrelated = false,
  ) {
    super(`${file} ${reason}`);
  }
}

export interface MailFormat {
  isMbox: boolean;
  /** Where the mail starts, past any byte-order mark and blank lines. */
  start: number;
  /** Apple Mail's .emlx states the length of the message, and appends data of its own. */
  length?: number;
}

/** Enough for the longest header block that real mail has. */
export const HEAD_BYTES = 64 * 1024;

const MAIL_HEADER = /^(?:from|to|subject|received|return-path|message-id|delivered-to|mime-version)[ \t]*:/im;
const OLE_MAGIC = "\xd0\xcf\x11\xe0";
const PACKED_MAGIC = ["PK\x03\x04", "\x1f\x8b", "7z\xbc\xaf", "\xfd7zXZ", "\x28\xb5\x2f\xfd", "Rar!"];

export const isSingleMessageName = (file: string): boolean => /\.emlx?$/i.test(file);

const MAIL_NAME = /\.(?:emlx?|mbox|mbx|msg)(?:\.gz)?$/i;

/** Old Office documents begin the same way, but have no streams named `__substg`. */
export const isOutlookMsg = (file: string, head: Buffer): boolean =>
  head.toString("latin1", 0, 4) === OLE_MAGIC && (MAIL_NAME.test(file) || head.includes("__substg", "utf16le"));

function refusal(file: string, head: string): MailFileError {
  const isNamedAsMail = MAIL_NAME.test(file);
  if (head.startsWith("!BDN")) {
    return new MailFileError(file, "is an Outlook data file (.pst), which cannot be read. Export it as mbox first.");
  }
  if (PACKED_MAGIC.some((magic) => head.startsWith(magic))) {
    return new MailFileError(file, "is compressed, not mail. Unpack it first.", !isNamedAsMail);
  }
  // Mail programs keep an empty mbox for an empty folder.
  if (head.trim() === "") return new MailFileError(file, "is empty.", !isSingleMessageName(file));
  return new MailFileError(
    file,
    "is not mail: it does not begin with headers such as From or Subject.",
    !isNamedAsMail,
  );
}

/** Nearly all mail shows what it is within this much. */
const GLANCE_BYTES = 2048;

/** Throws a `MailFileError` unless `bytes` begin a message or an mbox. */
export function identifyMail(file: string, bytes: Buffer, most: number = GLANCE_BYTES): MailFormat {
  const head = bytes.toString("latin1", 0, most);
  const [lead = "", emlxLength] = head.match(/^(?:\xef\xbb\xbf)*[ \t\r\n]*(?:(\d{2,10}) *\n)?/) ?? [];
  const text = head.slice(lead.length);
  const headerEnd = text.search(/\n\r?\n/);
  const headers = headerEnd < 0 ? text : text.slice(0, headerEnd);
  const isBinary = headers.slice(0, 16).includes("\0");
  if (isBinary || !MAIL_HEADER.test(headers)) {
    if (most < HEAD_BYTES) return identifyMail(file, bytes, HEAD_BYTES);
    throw refusal(file, head.replace(/^\xef\xbb\xbf/, ""));
  }
  return {
    isMbox: /^From (?![ \t]*:)/.test(text),
    start: lead.length,
    ...(emlxLength && /\.emlx$/i.test(file) && { length: Number(emlxLength) }),
  };
}
