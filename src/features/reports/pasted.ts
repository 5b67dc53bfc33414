// Makes a message of what someone pasted: a text message, part of an email, a link, or an email's whole source.
import { parse } from "tldts";

/** Only mail programs write these, so they tell a message's source from a copy of what was on screen. */
const SOURCE_HEADER = /^(?:received: (?:from|by) |mime-version:|content-type:|message-id:)/im;
/** The lines that a mail program shows above a message. */
const SHOWN_HEADERS = /^(?:(?:from|sent|date|to|cc|reply-to|subject|importance):.*(?:\n|$))+/i;
const FORWARD_LINE = /^(?:-{2,} ?(?:forwarded|original) message ?-{2,}|begin forwarded message:)\s*/i;
/** A phone makes a link of `parcel.example/track`. Not after "@" or within another address. */
const BARE_LINK =
  /(?<=^|[\s(<"']|[^\s/]:)(?:[\p{L}\d-]{1,63}\.){1,8}[\p{L}\d-]{1,63}(?![\p{L}\d@-]|\.\S{0,64}@)(\/?)/gu;
/** Without a path, other endings are more often a file's, or a sentence's that lacks its space: `photos.zip`, `ok.So`. */
const USUAL_ENDING = /\.(?:com|net|org|info|top|xyz|vip|icu|cfd|sbs|cc|(?:co|com|org|gov)\.[a-z]{2})$/i;

/** Undoes the `hxxp://bad[.]example` with which people pass on a dangerous link. */
const refanged = (text: string): string => text.replace(/\bhxxp(?=s?:)/gi, "http").replace(/\[([.:])\]/g, "$1");

/** The engine takes only `http://` and `www.` for the start of a link, as mail programs do. */
const withSchemes = (text: string): string =>
  text.replace(BARE_LINK, (found: string, slash: string) => {
    const { isIcann, domain } = parse(found);
    const isLink = isIcann && domain && (slash || found === text || USUAL_ENDING.test(found));
    return isLink ? `https://${found}` : found;
  });

export function messageFromText(pasted: string): Uint8Array {
  const text = pasted.replace(/\r\n?/g, "\n").trim().replace(FORWARD_LINE, "");
  const [head = "", ...rest] = text.split("\n\n", 2);
  if (rest.length > 0 && /^[\w-]+:/.test(head) && SOURCE_HEADER.test(head)) return Buffer.from(text);
  const lead = text.match(SHOWN_HEADERS)?.[0] ?? "";
  const shown = /^from:.*@|^subject:/im.test(lead) ? lead : "";
  const headers = (shown.match(/^(?:from|reply-to|subject):.*/gim) ?? []).map((line) =>
    line.replace(/\[mailto:([^\]\s]{1,254})\]/, "<$1>"),
  );
  // A text message may begin like those lines too, and must not lose a link that way.
  const linked = withSchemes(refanged(shown.replace(/^from:.*@.*/im, ""))).match(/https?:\/\/\S+/gi) ?? [];
  const body = [withSchemes(refanged(text.slice(shown.length).trim())), ...linked].join("\n");
  return Buffer.from([...headers, "Content-Type: text/plain; charset=utf-8", "", body].join("\n"));
}
