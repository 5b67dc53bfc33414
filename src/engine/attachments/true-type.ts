// What a file is, judged by its bytes. Its name and declared type only tell kinds of text apart.
import { decodeText } from "../parse/encodings";
import { classOf, extensionOf } from "./names";

export const KIND_NAMES = {
  windows_program: "a Windows program",
  unix_program: "a Linux or macOS program",
  shortcut: "a Windows shortcut",
  disk_image: "a disk image",
  zip: "a ZIP archive",
  gzip: "a gzip archive",
  tar: "a tar archive",
  rar: "a RAR archive",
  "7z": "a 7-Zip archive",
  other_archive: "an archive",
  tnef: "an Outlook container",
  ole: "an Office document",
  office: "an Office document",
  rtf: "a rich-text document",
  pdf: "a PDF",
  picture: "a picture",
  html: "a web page",
  svg: "an SVG drawing",
  calendar: "an invitation",
  message: "a message",
  text: "text",
  binary: "data",
  unread: "unread",
} as const;

export type FileKind = keyof typeof KIND_NAMES;

export const isArchive = (kind: FileKind): boolean =>
  ["zip", "gzip", "tar", "rar", "7z", "other_archive"].includes(kind);

const MAGIC: [FileKind, string[]][] = [
  ["unix_program", ["\x7fELF", "\xcf\xfa\xed\xfe", "\xce\xfa\xed\xfe"]],
  ["shortcut", ["L\0\0\0\x01\x14\x02\0"]],
  ["disk_image", ["vhdxfile", "conectix"]],
  ["zip", ["PK\x03\x04", "PK\x05\x06", "PK\x07\x08"]],
  ["gzip", ["\x1f\x8b\x08"]],
  ["rar", ["Rar!\x1a\x07"]],
  ["7z", ["7z\xbc\xaf\x27\x1c"]],
  ["other_archive", ["\xfd7zXZ\0", "BZh91AY", "MSCF\0\0\0\0", "\x28\xb5\x2f\xfd"]],
  ["tnef", ["\x78\x9f\x3e\x22"]],
  ["ole", ["\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"]],
  ["rtf", ["{\\rt"]],
  ["picture", ["\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a"]],
];
const HEAD_BYTES = 2048;
const ISO_DESCRIPTOR = 0x8001;

export const textOf = (bytes: Buffer, maxBytes: number = bytes.length): string =>
  decodeText(bytes.subarray(0, maxBytes), "");

function binaryKind(bytes: Buffer, head: string, name: string): FileKind | undefined {
  if (head.startsWith("MZ") && (head.includes("\0") || head.includes("This program"))) return "windows_program";
  const known = MAGIC.find(([, magics]) => magics.some((magic) => head.startsWith(magic)))?.[0];
  // A browser opens a page by its name, whatever was put before the markup.
  if (known === "picture" && classOf(name) === "page" && bytes.includes("<script")) return "html";
  if (known) return known;
  if (head.startsWith("WEBP", 8) || (head.startsWith("BM") && head.startsWith("\0\0\0\0", 6))) return "picture";
  if (head.startsWith("ustar", 257)) return "tar";
  if (["CD001", "BEA01"].includes(bytes.toString("latin1", ISO_DESCRIPTOR, ISO_DESCRIPTOR + 5))) return "disk_image";
  if (extensionOf(name) === "img" && head.startsWith("\x55\xaa", 510)) return "disk_image";
  return undefined;
}

function textKind(text: string, name: string, declaredType: string): FileKind {
  const start = text.trimStart().toLowerCase();
  const isPage = classOf(name) === "page" || /^(?:text\/html|application\/xhtml|image\/svg)/.test(declaredType);
  if (start.startsWith("begin:vcalendar")) return "calendar";
  if (start.startsWith("<") && start.includes("<svg") && !/<(?:html|body)/.test(start)) return "svg";
  if (isPage) return extensionOf(name) === "svg" ? "svg" : "html";
  if (/^<(?:!doctype html|html|head|body|script|form|meta|iframe)/.test(start)) return "html";
  return text.includes("\0") ? "binary" : "text";
}

export function kindOf(bytes: Buffer, name: string, declaredType: string): FileKind {
  const head = bytes.toString("latin1", 0, HEAD_BYTES);
  const binary = binaryKind(bytes, head, name);
  if (binary) return binary;
  if (/^message\/(?:rfc822|global)$/.test(declaredType) || extensionOf(name) === "eml") return "message";
  const pdfStart = head.indexOf("%PDF-");
  const isPdf = pdfStart === 0 || (pdfStart > 0 && (extensionOf(name) === "pdf" || declaredType.endsWith("/pdf")));
  return isPdf && classOf(name) !== "page" ? "pdf" : textKind(textOf(bytes, HEAD_BYTES), name, declaredType);
}
