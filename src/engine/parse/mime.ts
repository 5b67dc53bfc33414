// Splits a message into its parts. General MIME libraries walk line by line and give up on the whole message at a
// limit. This jumps from boundary to boundary, and keeps what it has read when it meets one.
import { DEFAULT_LIMITS, type Limits } from "../analysis";
import { classOf } from "../attachments/names";
import { decodeText, decodeTransfer } from "./encodings";
import { type Entity, type Headers, headerOf, splitEntity } from "./headers";
import { nameOf, parameterOf, partsBetween, riskyPartsIn, typeOf } from "./mime-parts";
import { isEncrypted, isSigned, signedContent } from "./smime";
import { uuencodedIn } from "./uuencode";

export interface MimeFile {
  name: string;
  declaredType: string;
  bytes: Uint8Array;
  /** Shown within the body, like a logo, rather than offered as a file. */
  inline: boolean;
}

export interface MimeContent {
  headers: Headers;
  plainTexts: string[];
  htmlTexts: string[];
  /** The plain text is another version of the HTML, rather than shown beside it. */
  hasAlternatives: boolean;
  /** Those of `plainTexts` that are no version of any HTML, and so are shown whatever else is. */
  separateTexts: string[];
  /** The HTML comes before any of those. */
  startsWithHtml: boolean;
  files: MimeFile[];
  /** A sentence for each thing that could not be read. */
  unread: Set<string>;
  /** Those among them that tell of a limit which honest mail never meets. */
  excesses: string[];
}

const HURRIED_TEXT_BYTES = 32 * 1024;
const MOST_FILES_PAST_LIMIT = 50;
const ENCRYPTED = "It is encrypted, so its content could not be read.";

class MimeReader {
  readonly content: MimeContent;
  private partCount = 0;
  private filesPastLimit = 0;
  /** Texts that have a name but are no attachment. */
  private readonly namedTexts: string[] = [];

  constructor(
    root: Entity,
    private readonly limits: Limits,
  ) {
    this.content = {
      headers: root.headers,
      plainTexts: [],
      htmlTexts: [],
      hasAlternatives: false,
      separateTexts: [],
      startsWithHtml: false,
      files: [],
      unread: new Set(),
      excesses: [],
    };
    this.visit(root, 0, "text/plain");
    const { plainTexts, htmlTexts } = this.content;
    if ([...plainTexts, ...htmlTexts].every((text) => text.trim() === "")) plainTexts.push(...this.namedTexts);
  }

  private visit(entity: Entity, depth: number, defaultType: string): void {
    const type = typeOf(entity.headers, defaultType);
    if (entity.isCut) this.pass("Its headers are too long to read to the end.", true);
    if (!type.startsWith("multipart/")) this.addLeaf(entity, type, depth);
    else if (depth < this.limits.mimeDepth) this.addParts(entity, type, depth);
    else this.passDepth(entity.body);
  }

  private passDepth(beyond: Buffer): void {
    const { mimeDepth } = this.limits;
    this.pass(
      `Its parts are nested more than ${mimeDepth} levels deep.`,
      mimeDepth >= DEFAULT_LIMITS.mimeDepth,
      beyond,
    );
  }

  private addParts(entity: Entity, type: string, depth: number): void {
    const { content, partCount: countBefore } = this;
    const { headers, body } = entity;
    const { mimeParts } = this.limits;
    const [htmlBefore, separateBefore] = [content.htmlTexts.length, content.separateTexts.length];
    const isAlternative = type === "multipart/alternative";
    content.hasAlternatives ||= isAlternative;
    if (type === "multipart/encrypted") content.unread.add(ENCRYPTED);
    for (const part of partsBetween(body, parameterOf(headerOf(headers, "content-type"), "boundary"))) {
      if (++this.partCount > mimeParts) {
        const rest = body.subarray(part.byteOffset - body.byteOffset);
        this.pass(
          `It has more than ${mimeParts.toLocaleString("en")} parts.`,
          mimeParts >= DEFAULT_LIMITS.mimeParts,
          rest,
        );
        break;
      }
      const htmlCount = content.htmlTexts.length;
      this.visit(splitEntity(part), depth + 1, type === "multipart/digest" ? "message/rfc822" : "text/plain");
      // Of several versions the last is shown, so it is read first.
      if (isAlternative) content.htmlTexts.splice(htmlBefore, 0, ...content.htmlTexts.splice(htmlCount));
    }
    if (isAlternative && content.htmlTexts.length > htmlBefore) content.separateTexts.length = separateBefore;
    // Mail programs show the body of a multipart whose boundary never comes.
    if (this.partCount === countBefore) this.addLeaf(entity, body.includes("</") ? "text/html" : "text/plain", depth);
  }

  /** Notes a limit, and still takes the files that matter from what lies beyond it. An admin may have set it low. */
  private pass(limit: string, isExcess: boolean, beyond: Buffer = Buffer.alloc(0)): void {
    if (isExcess && !this.content.unread.has(limit)) this.content.excesses.push(limit);
    this.content.unread.add(limit);
    for (const part of riskyPartsIn(beyond)) {
      if (this.filesPastLimit++ >= MOST_FILES_PAST_LIMIT) break;
      this.addLeaf(part, typeOf(part.headers, "application/octet-stream"), 0);
    }
  }

  private addLeaf({ headers, body }: Entity, type: string, depth: number): void {
    const { content } = this;
    const disposition = headerOf(headers, "content-disposition");
    const isAttached = /^attachment/i.test(disposition);
    let name = nameOf(headers);
    let bytes = decodeTransfer(body, headerOf(headers, "content-transfer-encoding").toLowerCase());
    const text = (): string =>
      decodeText(
        this.limits.isHurried ? bytes.subarray(0, HURRIED_TEXT_BYTES) : bytes,
        parameterOf(headerOf(headers, "content-type"), "charset"),
        type === "text/html" ? "html" : "plain",
      );
    if (/^text\/(?:plain|html|enriched)$/.test(type) && !isAttached) {
      if (name === "") {
        this.addText(text(), type);
        return;
      }
      if (type !== "text/html" && classOf(name) !== "text") this.namedTexts.push(text());
    }
    if (isEncrypted(bytes) || /\.rpmsg$/i.test(name)) content.unread.add(ENCRYPTED);
    if (type === "message/partial") content.unread.add("It is one piece of a message that was sent in several.");
    const signed = isSigned(bytes) && !type.endsWith("signature") ? signedContent(bytes) : undefined;
    if (signed === null) content.unread.add("Its signed content is damaged, and could not be read.");
    if (signed?.length && depth >= this.limits.mimeDepth) this.passDepth(signed);
    else if (signed?.length) {
      const entity = splitEntity(signed);
      if (entity.headers.has("content-type") || /^(?:smime\.p7m)?$/i.test(name)) {
        this.visit(entity, depth + 1, "text/plain");
        return;
      }
      // A signed document, such as invoice.pdf.p7m.
      [name, bytes] = [name.replace(/\.p7m$/i, ""), signed];
    }
    const inline = !isAttached && (headers.has("content-id") || /^inline/i.test(disposition) || name === "");
    content.files.push({ name, declaredType: type, bytes, inline });
  }

  private addText(text: string, type: string): void {
    const { content } = this;
    if (type === "text/html") {
      content.htmlTexts.push(text);
      content.startsWithHtml ||= content.separateTexts.length === 0;
      return;
    }
    content.plainTexts.push(text);
    content.separateTexts.push(text);
    if (/^\s{0,99}-----BEGIN PGP MESSAGE-----/.test(text)) content.unread.add(ENCRYPTED);
    for (const file of uuencodedIn(text)) content.files.push({ ...file, declaredType: "", inline: false });
  }
}

export const readMime = (message: Buffer, limits: Limits): MimeContent =>
  new MimeReader(splitEntity(message), limits).content;
