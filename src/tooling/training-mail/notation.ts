import { FOOTERS, type Language } from "./footers";

/** Fraud is out to steal: phishing and scams. Spam only advertises. `unwanted` is either. */
const LABELS = ["legit", "fraud", "spam", "unwanted"] as const;
export type Label = (typeof LABELS)[number];

const LAYOUTS = ["text", "typed", "notice", "bulk"] as const;

/** Plain text, HTML typed in a mail client, a service's HTML notice, or an HTML mailing with an unsubscribe link. */
export type Layout = (typeof LAYOUTS)[number];

export interface Entry {
  label: Label;
  language: Language;
  layout: Layout;
  isForged: boolean;
  isReply: boolean;
  from: string;
  subject: string;
  body: string;
  replyTo: string | undefined;
}

type Heading = Pick<Entry, "label" | "language">;

function readHeading(line: string): Heading {
  const [, written, language = ""] = line.split(" ");
  const label = LABELS.find((known) => known === written);
  if (!label || !(language in FOOTERS)) throw new Error(`Expected "# LABEL LANGUAGE" but found: ${line}`);
  return { label, language: language as Language };
}

function readLine(line: string, heading: Heading | undefined): Entry {
  const [mark = "", from, subject, body, replyTo, ...rest] = line.split(" | ");
  const layout = LAYOUTS.find((known) => known === mark.replace(/[!>]+$/, ""));
  const isWhole = from?.includes("@") && subject && body && rest.length === 0 && replyTo?.includes("@") !== false;
  if (!heading || !layout || !from || !isWhole) {
    throw new Error(`Expected "layout | From | Subject | body" under a heading, but found: ${line}`);
  }
  const [isForged, isReply] = [mark.includes("!"), mark.includes(">")];
  return { ...heading, layout, isForged, isReply, from, subject, body, replyTo };
}

/**
 * A sheet has headings such as `# legit en`, and under them a message a line: `layout | From | Subject | body`, then
 * optionally `| Reply-To`.
 *
 * - `!` after the layout marks a forged From address, which fails authentication.
 * - `>` after the layout marks a reply, which names the message that it answers.
 * - In the body `¶` starts a paragraph, `[words](url)` is a link, and `[words]` links to the sender's own site.
 * - `{name}` and `{email}` stand for the recipient, and `{n}` for a reference number.
 */
export function readSheet(sheet: string): Entry[] {
  const entries: Entry[] = [];
  let heading: Heading | undefined;
  for (const line of sheet.split("\n").filter(Boolean)) {
    if (line.startsWith("# ")) heading = readHeading(line);
    else entries.push(readLine(line, heading));
  }
  return entries;
}
