import type { AttachmentReport } from "../attachments";
import { anchorsInText } from "../links/links";
import { visibleOpening } from "../text/letters";
import { type Anchor, type HtmlContent, readHtml } from "./html";
import type { MimeContent } from "./mime";

export interface Body {
  /** What the reader sees, the text of attached documents included. */
  text: string;
  /** The plain-text alternative to an HTML body. */
  alternative: string;
  html: HtmlContent | null;
  anchors: Anchor[];
  /** More HTML than can be read in time was left out. */
  isCut: boolean;
}

const MOST_PLAIN_TEXT = 256 * 1024;
const MOST_TEXT_FROM_FILES = 4000;
/** A lure is at the top, where its reader looks. */
const MOST_TEXT = 6000;

export function readBody({ htmlTexts, plainTexts, hasAlternatives }: MimeContent, attachments: AttachmentReport): Body {
  const html = htmlTexts.some((text) => text.trim() !== "") ? readHtml(...htmlTexts) : null;
  const allPlain = plainTexts.join("\n");
  const plain = allPlain.length > MOST_PLAIN_TEXT ? visibleOpening(allPlain, MOST_PLAIN_TEXT) : allPlain;
  const showsHtml = html !== null && (html.text.trim() !== "" || html.imageSources.length > 0 || plain.trim() === "");
  const shown = showsHtml ? `${hasAlternatives ? "" : plain}${html.text}` : plain;
  const documents = attachments.htmlDocuments.map((document) => readHtml(document.html));
  const fileTexts = [...attachments.texts, ...documents].map(({ text }) => visibleOpening(text, MOST_TEXT_FROM_FILES));
  return {
    text: `${visibleOpening(shown, MOST_TEXT)}\n${visibleOpening(fileTexts.join("\n"), MOST_TEXT_FROM_FILES)}`.trim(),
    alternative: showsHtml && hasAlternatives ? plain.slice(0, MOST_TEXT) : "",
    html,
    anchors: [
      ...attachments.links.map(({ url }) => ({ href: url, text: "", hasImage: false })),
      ...(html?.anchors ?? []),
      ...fileTexts.slice(0, attachments.texts.length).flatMap(anchorsInText),
      ...documents.flatMap(({ anchors }) => anchors),
      ...anchorsInText(html?.anchors.length ? (hasAlternatives ? "" : plain) : `${html?.text ?? ""}\n${plain}`),
    ],
    isCut: [html, ...documents].some((content) => content?.isCut),
  };
}
