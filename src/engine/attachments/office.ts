// Reads Office Open XML, OpenDocument and RTF files.
import { type Allowance, TOO_COMPLEX } from "./allowance";
import { readOle } from "./ole";
import { type InspectedFile, linksVia, type Member, memberOf, type Reading } from "./report";
import { textOfRtf } from "./rtf-text";
import type { ZipEntry } from "./zip";

const TEXT_PART = /^(?:word\/document\d*|xl\/sharedStrings|ppt\/slides\/slide\d+|content)\.xml$/;
const FIELD_CODE = /<w:instrText[^<>]*>([^<]*)|\sw:instr="([^"<]*)/g;
const EMBEDDED_PART = /\/embeddings\/[^/]+$/;
const PICTURE_PART = /(?:\/media|^Pictures)\/[^/]+\.(?:png|jpe?g|gif)$/i;
/** A document that only frames a QR code has few pictures; a slide deck has many. */
const MAX_PICTURES = 3;
const LOADED_ON_OPENING = /\/(?:attachedTemplate|oleObject|frame|subDocument)$/;
/** Offices keep templates and linked workbooks on their own drives and SharePoint sites. */
const OUTSIDE = /^(?:mhtml:|ms-|https?:\/\/(?![^/]*\.sharepoint\.com\/)[^/]*\.)|^(?:file:\/*)?\\\\\d+\.\d+\./i;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

const unescaped = (xml: string): string =>
  xml.replace(/&(?:#(x?[\da-f]{1,5})|(\w{2,4}));/gi, (whole, code, name) =>
    code ? String.fromCodePoint(Number(`0${code}`) || 32) : (ENTITIES[name] ?? whole),
  );

const attributeOf = (tag: string, name: string): string =>
  unescaped(
    tag
      .match(new RegExp(`\\s${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)')`))
      ?.slice(1)
      .join("") ?? "",
  );

const plainText = (xml: string): string => unescaped(xml.replace(/<\/(?:\w+:p|si)>/g, "\n").replace(/<[^<>]*>/g, ""));

const isRelationships = ({ name }: ZipEntry): boolean => name.endsWith(".rels");

export const isOfficeDocument = (entries: ZipEntry[]): boolean =>
  entries.some(({ name }) => /^(?:word\/|xl\/|ppt\/)/.test(name) || name === "content.xml") &&
  entries.some(({ name }) => name === "[Content_Types].xml" || name === "mimetype");

export function readOffice(entries: ZipEntry[], allowance: Allowance): Reading {
  const traits: InspectedFile["traits"] = {};
  const urls: string[] = [];
  const members: Member[] = [];
  const pictures = entries.filter(({ name }) => PICTURE_PART.test(name));
  let text = "";
  let fields = "";
  let isCut = entries.length > allowance.files;
  // Relationships come first, so that no length of text can keep a template or a link from being read.
  for (const entry of entries.toSorted((a, b) => Number(isRelationships(b)) - Number(isRelationships(a)))) {
    const xml = (): string => {
      const bytes = entry.read() ?? Buffer.alloc(0);
      const opening = allowance.markup(bytes);
      isCut ||= opening.length < bytes.length;
      return opening.toString();
    };
    if (isRelationships(entry)) {
      for (const [tag] of xml().matchAll(/<Relationship\s[^<>]*>/g)) {
        const [type, target] = [attributeOf(tag, "Type"), attributeOf(tag, "Target")];
        if (type.endsWith("/vbaProject")) traits.macro = "macros";
        if (type.endsWith("/hyperlink")) urls.push(target);
        if (LOADED_ON_OPENING.test(type) && OUTSIDE.test(target)) traits.remote_content = target;
      }
    } else if (TEXT_PART.test(entry.name)) {
      const part = xml();
      text += `${plainText(part)}\n`;
      for (const [, code, simple] of part.matchAll(FIELD_CODE)) fields += code ?? simple;
      for (const [tag] of part.matchAll(/<text:a\s[^<>]*>/g)) urls.push(attributeOf(tag, "xlink:href"));
    } else if (/vbaProject[^/]*\.bin$/i.test(entry.name)) {
      const project = readOle(entry.read() ?? Buffer.alloc(0));
      Object.assign(traits, { macro: "macros" }, project.traits);
      isCut ||= project.unscanned !== undefined;
    } else if (entry.name.startsWith("xl/macrosheets/")) traits.macro = "Excel 4.0 macros";
    else if (/^Basic\/.*\/(?!script-l)[^/]+\.xml$/.test(entry.name)) traits.macro = "macros";
    else if (EMBEDDED_PART.test(entry.name) || !/\/|\.xml$|\.rdf$|^mimetype$/.test(entry.name)) members.push(entry);
  }
  const field = fields.match(/DDE(?:AUTO)?\s[^\n]{0,80}?(?:cmd|powershell|mshta)\b/i)?.[0];
  if (field) traits.launch = field;
  return {
    kind: "office",
    traits,
    text,
    links: linksVia("office", urls, text),
    members: pictures.length <= MAX_PICTURES ? [...members, ...pictures] : members,
    ...(isCut && { unscanned: TOO_COMPLEX }),
  };
}

export function readRtf(bytes: Buffer): Reading {
  const rtf = bytes.toString("latin1");
  const traits: InspectedFile["traits"] = {};
  const template = rtf.match(/\\\*\\template\s{1,9}([^{}]{1,2000})/)?.[1];
  if (template && OUTSIDE.test(template)) traits.remote_content = template;
  if (rtf.includes("\\objupdate")) traits.launch = "an embedded object";
  const objects = rtf.matchAll(/\\objdata\b([^{}\\]*)/g);
  const members = objects.flatMap(([, hex = ""]) => {
    const data = Buffer.from(hex.replace(/\s+/g, ""), "hex");
    const start = data.indexOf("d0cf11e0", 0, "hex");
    return start < 0 ? [] : [memberOf("embedded object", data.subarray(start))];
  });
  const urls = rtf.matchAll(/HYPERLINK "([^"]{1,2000})"/g).map(([, url = ""]) => url);
  return { ...textOfRtf(rtf), traits, links: linksVia("office", urls.toArray()), members: members.toArray() };
}
