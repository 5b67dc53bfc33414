// Over IMAP, Exchange serves a short notice in place of each appointment, contact and message that it cannot convert.
import type { Analysis } from "./analysis";
import { decodeHeader, headerOf, splitEntity, withoutPreamble } from "./parse/headers";

export const PLACEHOLDER_REASON =
  "Exchange gave only a placeholder for this item. It is an appointment or the like, or mail that only Outlook can show.";

/** What replaces the findings about a placeholder: its words are Exchange's, and say nothing about the item. */
export const PLACEHOLDER_ANALYSIS = {
  linkHosts: [],
  linkHashes: [],
  similarityHash: null,
  verdict: { score: 0, threatLevel: null, threatType: null, signals: [], advice: [] },
  error: PLACEHOLDER_REASON,
} satisfies Partial<Analysis>;

const SENDER = "Microsoft Exchange Server";
const MOST_BYTES = 16 * 1024;

/** Anyone can send these words, but mail that was sent bears a Received header, which its sender cannot prevent. */
export function isExchangePlaceholder(bytes: Uint8Array): boolean {
  if (bytes.length > MOST_BYTES) return false;
  const message = withoutPreamble(bytes);
  if (!message.includes(SENDER)) return false;
  const { headers } = splitEntity(message);
  return (
    !headers.has("received") &&
    headerOf(headers, "from").replace(/ \d{4}$/, "") === SENDER &&
    /^text\/plain\b/i.test(headerOf(headers, "content-type")) &&
    // The subject is in the mailbox's language.
    /IMAP4|POP3/.test(decodeHeader(headerOf(headers, "subject")))
  );
}
