// Takes the message that an owner asks about out of the mail that they sent to the help address.
import { MailFileError, splitMailFile } from "../../adapters/mail-files";
import { composeMessage } from "../../adapters/sample/compose-message";
import type { QuestionBasis } from "../../contracts/questions";
import type { Limits } from "../../engine/analysis";
import { isForward } from "../../engine/parse/forwarded";
import { headerOf, withoutPreamble } from "../../engine/parse/headers";
import { type Anchor, readHtml } from "../../engine/parse/html";
import { subjectOf } from "../../engine/parse/message";
import { type MimeContent, type MimeFile, readMime } from "../../engine/parse/mime";
import { type HeaderBlock, headerBlockIn } from "./header-block";

export interface Forward {
  basis: Exclude<QuestionBasis, "original">;
  /** At least one, each a whole message. */
  copies: Uint8Array[];
  /** The Message-IDs by which the mail app refers to the original. */
  references: string[];
  isReadWhole: boolean;
  /** The text under the header block of an inline forward. */
  quoted?: string;
}

const MOST_ATTACHED = 10;

const isMessage = ({ name, declaredType }: MimeFile): boolean =>
  /^(?:message\/(?:rfc822|global)|application\/vnd\.ms-outlook)$/.test(declaredType) || /\.(?:eml|msg)$/i.test(name);

/** The forwarded text, with each link on its words again. Links among the forwarder's own words are left out. */
function relinked({ above, below }: Pick<HeaderBlock, "above" | "below">, anchors: Anchor[]): string {
  const pieces: string[] = [];
  const unplaced: string[] = [];
  let position = 0;
  for (const { href, text, hasImage } of anchors) {
    const words = text.trim();
    const at = words ? below.indexOf(words, position) : -1;
    const link = `<a href="${Bun.escapeHTML(href)}">${Bun.escapeHTML(words)}${hasImage ? "<img>" : ""}</a>`;
    const isForwarders = !hasImage && above.includes(words) && !below.includes(words);
    if (at >= 0) {
      pieces.push(Bun.escapeHTML(below.slice(position, at)), link);
      position = at + words.length;
    } else if (!isForwarders) unplaced.push("\n", link);
  }
  return [...pieces, Bun.escapeHTML(below.slice(position)), ...unplaced].join("").replaceAll("\n", "<br>\n");
}

const oneLine = (text: string): string => text.replace(/\p{Cc}/gu, " ");

/** Makes a message of the text, and of the files that came with it. */
function copyOf(content: MimeContent, text: string, anchors: Anchor[] | undefined, block?: HeaderBlock): Uint8Array {
  const { name = "", address = "" } = block?.from ?? {};
  return composeMessage({
    from: oneLine([name && `"${name.replace(/["\\]/g, "")}"`, address && `<${address}>`].join(" ")),
    to: oneLine(headerOf(content.headers, "from")),
    subject: oneLine(block?.subject ?? subjectOf(content.headers)),
    // As a message that was passed on, it is not blamed for its lack of authentication.
    headers: { "Resent-From": "", ...(block?.replyTo && { "Reply-To": oneLine(block.replyTo) }) },
    ...(anchors ? { html: relinked(block ?? { above: "", below: text }, anchors) } : { text: block?.below ?? text }),
    attachments: content.files.map(({ name, declaredType, bytes }) => ({
      name: name.toWellFormed(),
      type: declaredType || undefined,
      content: bytes,
    })),
  });
}

/** Undefined stands for a file that only claims to be a message. */
async function attachedIn(files: MimeFile[]): Promise<(Uint8Array | undefined)[]> {
  const reading = files.map(({ name, bytes }) =>
    splitMailFile(name || "message.eml", bytes).catch((error: unknown) => {
      if (error instanceof MailFileError) return [undefined];
      throw error;
    }),
  );
  return (await Promise.all(reading)).flat();
}

export async function readForward(bytes: Uint8Array, limits: Limits): Promise<Forward> {
  const content = readMime(withoutPreamble(bytes), limits);
  const { headers, htmlTexts, plainTexts, separateTexts, files, unread } = content;
  const html = htmlTexts.length > 0 ? readHtml(...htmlTexts) : undefined;
  const shown = html?.text.trim() ? html : undefined;
  const text = (shown ? [shown.text, ...separateTexts] : plainTexts).join("\n");
  const block = headerBlockIn(text);
  const references = ["x-forwarded-message-id", "in-reply-to", "references"].flatMap(
    (name) =>
      headerOf(headers, name)
        .match(/<[^<>]+>/g)
        ?.at(-1) ?? [],
  );
  const isReadWhole = unread.size === 0 && !html?.isCut && bytes.length < limits.messageBytes;

  // Under a header block, an attached message is the original's own attachment.
  const enclosed = block ? [] : files.filter(isMessage);
  const attached = await attachedIn(enclosed.slice(0, MOST_ATTACHED));
  const copies = attached.filter((copy) => copy !== undefined).slice(0, MOST_ATTACHED);
  if (copies.length > 0) {
    const hasAll = copies.length === Math.max(attached.length, enclosed.length);
    return { basis: "attached", copies, references, isReadWhole: isReadWhole && hasAll };
  }
  return {
    basis: block || isForward(subjectOf(headers)) ? "inline" : "text",
    copies: [copyOf(content, text, html && (shown || text.trim() === "") ? html.anchors : undefined, block)],
    references,
    isReadWhole: isReadWhole && enclosed.length === 0,
    quoted: block?.below,
  };
}
