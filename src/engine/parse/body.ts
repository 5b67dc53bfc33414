import type { AttachmentReport } from "../attachments";
import { hasTooManyPictures } from "../attachments/data-pictures";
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
  /** A sentence for each reading limit that the message passes, and honest mail never does. */
  excesses: string[];
}

const MOST_PLAIN_TEXT = 256 * 1024;
const MOST_TEXT_FROM_FILES = 4000;
/** A lure is at the top, where its reader looks. */
const MOST_TEXT = 6000;

function joined(plainTexts: string[]): string {
  const text = plainTexts.join("\n");
  return text.length > MOST_PLAIN_TEXT ? visibleOpening(text, MOST_PLAIN_TEXT) : text;
}

const excessesIn = (html: HtmlContent | null): string[] => [
  ...(html?.isCut ? ["Its HTML has too many tags, links or pictures to read to the end."] : []),
  ...(html?.isTooDeep ? ["Its HTML nests hundreds of hidden elements in one another."] : []),
];

export function readBody(content: MimeContent, attachments: AttachmentReport): Body {
  const { htmlTexts, plainTexts, separateTexts, hasAlternatives, startsWithHtml } = content;
  const html = htmlTexts.some((text) => text.trim() !== "") ? readHtml(...htmlTexts) : null;
  if (html) html.isCut ||= hasTooManyPictures(htmlTexts);
  const [plain, separate] = [joined(plainTexts), joined(separateTexts)];
  const showsHtml = html !== null && (html.text.trim() !== "" || html.imageSources.length > 0 || plain.trim() === "");
  const shown = showsHtml
    ? (hasAlternatives || startsWithHtml) && separate
      ? `${html.text}\n${separate}`
      : `${separate}${html.text}`
    : plain;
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
      ...documents.flatMap(({ anchors, text }) => (anchors.length > 0 ? anchors : anchorsInText(text))),
      ...anchorsInText(html?.anchors.length ? separate : `${html?.text ?? ""}\n${plain}`),
    ],
    isCut: [html, ...documents].some((one) => one?.isCut),
    excesses: [...content.excesses, ...excessesIn(html)],
  };
}
