import { plainWords } from "../../engine/text/letters";
import { seededDice } from "../training-mail/dice";
import { passFor, withFields, without } from "./header-fields";

const FREE_MAIL = ["gmail.com", "gmail.com", "outlook.com", "yahoo.com", "icloud.com"];
const FIRMS = ["alderfinch.com", "marlowgas.com", "tvpartners.com", "kestrel-energy.com", "bhlaw.com", "norvane.net"];
const NAMELESS = ["Grace Mensah", "David Cole", "Maria Santos", "Peter Lang", "Susan Clark", "Ahmed Karim"];

function personalAddress(name: string): string {
  const dice = seededDice(name);
  const [first = "me", ...others] = plainWords(name).split(" ");
  const last = others.at(-1) ?? "";
  const localPart = dice.pick([
    `${first}.${last}`,
    `${first}.${last}`,
    `${first[0]}${last}`,
    `${first}${last[0] ?? ""}72`,
  ]);
  return `${localPart.replace(/\.$/, "")}@${dice.pick(dice.chance(0.5) ? FREE_MAIL : FIRMS)}`;
}

/**
 * Gives a message whose headers were made up the ones that it would arrive with today: an authenticated sender at a
 * free mailbox or a firm, and In-Reply-To under a "Re:". A real sender's address is left alone.
 */
export function withModernHeaders(bytes: Uint8Array, isUnwanted: boolean): Uint8Array {
  const text = Buffer.from(bytes).toString("latin1");
  const [, name = "", host = ""] =
    text.match(/^From: "?([^<\n"]*?)"? ?<?(?:writer|sender|no-reply)@([\w.]*example\.\w+)/m) ?? [];
  if (host === "") return bytes;
  if (host.includes(".example.")) {
    const site = host.replace(".example", "");
    const moved = Buffer.from(text.replaceAll(host, site), "latin1");
    return withFields(moved, (fields) => [passFor(site), ...fields]);
  }
  const writer = name || seededDice(text).pick(NAMELESS);
  const address = personalAddress(writer);
  const isReply = !isUnwanted && /^Subject: re:/im.test(text);
  return withFields(bytes, (fields) => [
    passFor(address.slice(address.indexOf("@") + 1)),
    `From: "${writer}" <${address}>`,
    ...(isReply ? ["In-Reply-To: <earlier@mx.elsewhere.net>"] : []),
    ...without(fields, /^from$/i),
  ]);
}

/** The list archives gave honest posters pseudonyms for addresses, which no spam has. */
export function withoutPseudonym(bytes: Uint8Array): Uint8Array {
  return withFields(bytes, (fields) =>
    fields.map((field) =>
      // Where the list's own address stands in From, its headers must go on naming it.
      fields.some((other) => /^list-post:/i.test(other) && other.includes(field.match(/<(u[\da-f]{5}@)/)?.[1] ?? "<>"))
        ? field
        : field.replace(
            /^(From: "?([a-z]+)[^<]*<)u[\da-f]{5}@/i,
            (_, before: string, name: string) => `${before}${name.toLowerCase()}@`,
          ),
    ),
  );
}
