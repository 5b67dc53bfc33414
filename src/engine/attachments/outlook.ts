// Outlook's own forms of a message: winmail.dat and .msg. Both keep the body and the files in MAPI properties.
import { decompressRTF } from "@kenjiuno/decompressrtf";
import { decodeText } from "../parse/encodings";
import type { Allowance } from "./allowance";
import { excessOf, streamsOf } from "./ole";
import { type Member, memberOf, type Reading } from "./report";
import { textOfRtf } from "./rtf-text";

interface Property {
  id: number;
  type: number;
  value: Buffer;
}

const ID = { text: 0x1000, rtf: 0x1009, html: 0x1013, data: 0x3701, longName: 0x3707 };
const TYPE = { object: 0x0d, string: 0x1e, unicode: 0x1f, binary: 0x102, multiple: 0x1000 };
const ATTRIBUTE = { body: 0x800c, data: 0x800f, title: 0x8010, rendering: 0x9002, message: 0x9003, attachment: 0x9005 };
const FIRST_NAMED_ID = 0x8000;
const GUID_BYTES = 16;
/** Of the types that are not four bytes long. */
const FIXED_BYTES: Record<number, number> = { 5: 8, 6: 8, 7: 8, 20: 8, 64: 8, 72: GUID_BYTES };
const RTF_HEADER_BYTES = 16;
/** It unpacks eightfold at most, and takes eight bytes of memory for each. */
const MOST_PACKED_RTF = 1024 * 1024;

const stringOf = ({ type, value }: Omit<Property, "id">, format?: "html"): string =>
  decodeText(value, type === TYPE.unicode ? "utf-16le" : format ? "" : "windows-1252", format).replace(/\0$/, "");

export function rtfBody(packed: Buffer): Reading {
  if (packed.length < RTF_HEADER_BYTES || !/^(?:LZFu|MELA)$/.test(packed.toString("latin1", 8, 12)))
    return { unscanned: "has a damaged body" };
  const opening = Buffer.from(packed.subarray(0, MOST_PACKED_RTF));
  // The library trusts the stated size.
  opening.writeUInt32LE(opening.length - 4);
  return {
    ...textOfRtf(Buffer.from(decompressRTF([...opening])).toString("latin1")),
    ...(opening.length < packed.length && { unscanned: "is too long to read in full" }),
  };
}

/** Outlook shows the richest form that is there. */
function bodyOf(properties: Property[], allowance: Allowance): Reading {
  const body = [ID.html, ID.rtf, ID.text].flatMap((id) =>
    properties.filter((one) => one.id === id && one.value.length > 0),
  )[0];
  if (!body) return {};
  const value = allowance.markup(body.value);
  const cut = value.length < body.value.length && { unscanned: "is too long to read in full" };
  if (body.id === ID.rtf) return { ...rtfBody(value), ...cut };
  return body.id === ID.html
    ? { html: stringOf({ ...body, value }, "html"), ...cut }
    : { text: stringOf({ ...body, value }), ...cut };
}

/** The strings and binary values in a list of properties. */
function propertiesIn(list: Buffer): Property[] {
  const properties: Property[] = [];
  let at = 4;
  const take = (length: number): Buffer => {
    const bytes = list.subarray(at, at + length);
    at += Math.ceil(length / 4) * 4;
    return bytes;
  };
  const number = (): number => {
    const bytes = take(4);
    return bytes.length === 4 ? bytes.readUInt32LE() : 0;
  };
  while (at < list.length) {
    const tag = number();
    const [id, type] = [tag >>> 16, tag & 0xffff & ~TYPE.multiple];
    if (id >= FIRST_NAMED_ID) {
      take(GUID_BYTES);
      take(number() === 0 ? 4 : number());
    }
    const hasLength = [TYPE.object, TYPE.string, TYPE.unicode, TYPE.binary].includes(type);
    for (let count = hasLength || tag & TYPE.multiple ? number() : 1; count > 0 && at < list.length; count--) {
      const value = take(hasLength ? number() : (FIXED_BYTES[type] ?? 4));
      const isWanted = hasLength && count === 1 && Object.values(ID).includes(id);
      if (isWanted) properties.push({ id, type, value: type === TYPE.object ? value.subarray(GUID_BYTES) : value });
    }
  }
  return properties;
}

function fileOf(properties: Property[]): Member {
  const [name, data] = [ID.longName, ID.data].map((id) => properties.findLast((one) => one.id === id));
  return memberOf(name ? stringOf(name) : "", data?.value ?? Buffer.alloc(0));
}

/** A run of attributes, in which each file's name and data follow its rendering record. */
export function readTnef(tnef: Buffer, allowance: Allowance): Reading {
  const message: Property[][] = [];
  const files: Property[][][] = [];
  for (let at = 6; at + 9 <= tnef.length && files.length <= allowance.files; ) {
    const id = tnef.readUInt16LE(at + 1);
    const value = tnef.subarray(at + 9, at + 9 + tnef.readUInt32LE(at + 5));
    if (id === ATTRIBUTE.body) message.push([{ id: ID.text, type: TYPE.string, value }]);
    else if (id === ATTRIBUTE.message) message.push(propertiesIn(value));
    else if (id === ATTRIBUTE.rendering) files.push([]);
    // The title may be an MS-DOS name, which the long one among the properties overrules.
    else if (id === ATTRIBUTE.title) files.at(-1)?.unshift([{ id: ID.longName, type: TYPE.string, value }]);
    else if (id === ATTRIBUTE.data) files.at(-1)?.push([{ id: ID.data, type: TYPE.binary, value }]);
    else if (id === ATTRIBUTE.attachment) files.at(-1)?.push(propertiesIn(value));
    at += 11 + value.length;
  }
  return { ...bodyOf(message.flat(), allowance), members: files.map((file) => fileOf(file.flat())) };
}

/** A .msg has a stream for each property. Its files' names and data are paired in the order of its directory. */
export function readMsg(file: Buffer, allowance: Allowance): Reading {
  const streams = streamsOf(file);
  const properties = streams.flatMap(({ name, bytes }) => {
    const tag = Number.parseInt(name.match(/^__substg1\.0_([\dA-F]{8})$/i)?.[1] ?? "", 16);
    return tag ? [{ id: tag >>> 16, type: tag & 0xffff, value: bytes }] : [];
  });
  const [names = [], data = []] = [ID.longName, ID.data].map((id) => properties.filter((one) => one.id === id));
  const members = Array.from({ length: Math.max(names.length, data.length) }, (_, index) =>
    fileOf([names[index], data[index]].filter((one) => one !== undefined)),
  );
  return { ...bodyOf(properties, allowance), members, ...excessOf(streams) };
}
