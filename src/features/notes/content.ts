// What makes a message one of our notes is that it shows its reader the recorded subject and text, and nothing else.
// The bytes cannot be the test, since Exchange builds them anew each time. Nor can a header, which anyone can copy.
// A forger who passes this test has repeated our own words.

import { randomBytes } from "node:crypto";
import { NOTE_DOMAIN, NOTE_SENDER } from "../../engine/own-notes";
import { readNaming } from "../../engine/read-headers";
import type { Account } from "../../platform/database/schema/accounts";
import type { Note, NoteDraft } from "../../platform/database/schema/notes";
import { hashToken, type Secrets } from "../../platform/secrets";

/** Far above the longest digest. */
export const LARGEST_NOTE = 256 * 1024;
const HEADER_BYTES = 16 * 1024;

/** What a server adds when it turns plain text into HTML. */
const BREAKING_TAGS = ["br", "div", "p", "pre"];
const PLAIN_TAGS = [...BREAKING_TAGS, "html", "head", "meta", "style", "body", "font", "span", "a"];
const PLAIN_ATTRIBUTES = ["class", "style", "size", "face", "dir", "lang", "name", "content", "charset"];
/** CSS can write text, hide it and load pictures. */
const ACTIVE_STYLE = /[@\\(]|content|display|visibility|position|opacity/i;

/** Servers fold and wrap lines. Spaces cannot be dropped altogether: one in a link changes where it leads. */
const flattened = (text: string): string => text.replace(/\s+/g, " ").trim();

export const contentHashOf = ({ subject, text }: Pick<NoteDraft, "subject" | "text">): string =>
  hashToken(JSON.stringify([flattened(subject), flattened(text)]));

/** It bears the server's signature of the content, so a note stays known when a restored backup has no record of it. */
export function messageIdFor(secrets: Secrets, contentHash: string, nonce = randomBytes(8).toString("hex")): string {
  return `<${nonce}.${secrets.sign(`note ${nonce} ${contentHash}`).slice(0, 32)}@${NOTE_DOMAIN}>`;
}

export const isSignedFor = (secrets: Secrets, contentHash: string, messageId: string): boolean =>
  hashToken(messageId) === hashToken(messageIdFor(secrets, contentHash, messageId.slice(1).split(".")[0]));

/** The Message-ID of a message that may be a note. It is asked of all mail, so it reads little. */
export function claimedMessageId(bytes: Uint8Array): string | undefined {
  const opening = Buffer.from(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, HEADER_BYTES));
  if (bytes.length >= LARGEST_NOTE || !opening.includes(NOTE_DOMAIN)) return undefined;
  return readNaming(bytes).messageId ?? undefined;
}

export async function composeNote(account: Account, note: Note, draft: NoteDraft): Promise<Uint8Array> {
  const { default: MailComposer } = await import("nodemailer/lib/mail-composer");
  const composer = new MailComposer({
    from: NOTE_SENDER,
    to: { name: account.ownerName ?? "", address: account.email },
    subject: draft.subject,
    text: draft.text,
    date: new Date(note.createdAt),
    messageId: note.messageIdHeader,
    inReplyTo: draft.answers,
    references: draft.answers,
    headers: { "Auto-Submitted": "auto-generated", "Content-Language": account.language },
    newline: "windows",
  });
  return composer.compile().build();
}

/** Whether the HTML is the text and no more. */
async function onlyRepeats(html: string, text: string): Promise<boolean> {
  const { Parser } = await import("htmlparser2");
  const words = text.split(/\s+/);
  const isPlainAttribute = ([name, value]: [string, string]): boolean => {
    if (name === "href") return words.includes(value) && /^https?:\/\//.test(value);
    if (name === "http-equiv") return value.toLowerCase() === "content-type";
    return PLAIN_ATTRIBUTES.includes(name) && !(name === "style" && ACTIVE_STYLE.test(value));
  };
  const read = { shown: "", style: "", isInStyle: false, isPlain: true };
  new Parser({
    onopentag(name, attributes) {
      read.isInStyle = name === "style";
      read.isPlain &&= PLAIN_TAGS.includes(name) && Object.entries(attributes).every(isPlainAttribute);
      if (BREAKING_TAGS.includes(name)) read.shown += " ";
    },
    onclosetag() {
      read.isInStyle = false;
    },
    ontext(part) {
      read[read.isInStyle ? "style" : "shown"] += part;
    },
    oncomment(comment) {
      // Outlook shows what stands in a conditional comment.
      read.isPlain &&= !/[<[]/.test(comment);
    },
  }).end(html);
  return read.isPlain && !ACTIVE_STYLE.test(read.style) && flattened(read.shown) === flattened(text);
}

/** The hash of the subject and text, if the message has the form of a note and shows nothing else. */
export async function shownHashOf(bytes: Uint8Array): Promise<string | undefined> {
  const { default: PostalMime } = await import("postal-mime");
  // What cannot be parsed is not ours, and the analysis that follows reports why.
  const mail = await PostalMime.parse(bytes).catch(() => undefined);
  if (!mail || mail.attachments.length > 0 || mail.replyTo || mail.cc) return undefined;
  const { from, headers, subject = "", text = "", html } = mail;
  const count = (name: string): number => headers.filter(({ key }) => key === name).length;
  // Of two such headers, a mail app may show the other.
  if (count("from") > 1 || count("subject") > 1 || count("content-type") > 1) return undefined;
  if (from?.address !== NOTE_SENDER.address || from.name !== NOTE_SENDER.name) return undefined;
  // Only the mailbox's own server has a reason to add HTML, and what it was handed over IMAP has not travelled.
  const isPlain = !html || (count("received") === 0 && (await onlyRepeats(html, text)));
  return isPlain ? contentHashOf({ subject, text }) : undefined;
}
