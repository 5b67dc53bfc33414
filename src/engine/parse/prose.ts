import { readWords, type Words } from "../text/words";

export const SPACED_LETTERS = /(?:^|[^\p{L}\d])((?:\p{L}[ .·_-]){4,}\p{L})(?![\p{L}\d])/gu;
const MAY_HAVE_SPACED_LETTERS = /[ .·_-][A-Za-z\u0370-\u04ff](?:[ .·_-][A-Za-z\u0370-\u04ff]){2}[ .·_-]/;

/** Addresses would teach the text model who the corpus's recipients were. */
function withoutAddresses(text: string): string {
  const pieces = text.split(/@[\w.-]+/);
  return pieces
    .map((piece, at) =>
      at === pieces.length - 1 ? piece : piece.slice(0, -64) + piece.slice(-64).replace(/[\w.+=-]+$/, ""),
    )
    .join(" ");
}

const QUOTED_LINES = /^>.*\n?/gm;
const FEWEST_OWN_CHARACTERS = 100;

/** What a reply says before it quotes, with `>` or as Outlook does. Null if it does not quote. */
export function aboveQuotation(text: string): string | null {
  const start = text.search(/^(?:>|(?:from|von|de|van|da) ?: .*@)/im);
  return start > 0 ? text.slice(0, start) : null;
}

/** A reply is judged by what its writer says, unless that is only a pointer to the quotation. */
export function withoutQuotation(text: string): string {
  const own = text.replace(QUOTED_LINES, "");
  return own.length >= FEWEST_OWN_CHARACTERS ? own : text;
}

/** The words of a subject and a text, without addresses, and with spaced-out letters joined. */
export function readProse(subject: string, text: string): Words {
  const prose = withoutAddresses(`${subject}.\n${text}`.replace(/https?:\/\/\S+/g, " "));
  if (!MAY_HAVE_SPACED_LETTERS.test(prose)) return readWords(prose);
  return readWords(prose.replace(SPACED_LETTERS, (_, run: string) => ` ${run.replace(/[ .·_-]/g, "")}`));
}
