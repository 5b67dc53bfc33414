// Finds the lines that a mail app writes above the text that it forwards. The line above those ("Begin forwarded
// message:") differs with every app and language, and some write none, so only the labels are gone by.
import { type Mailbox, mailboxesIn } from "../../engine/parse/headers";

export interface HeaderBlock {
  /** Its address is empty where the app shows only a name. */
  from: Mailbox;
  replyTo?: string;
  subject?: string;
  /** The forwarded text. */
  below: string;
  /** All before that: the forwarder's own words, and the block. */
  above: string;
}

const LABELS = {
  from: "from, von, de, van, da, absender, expéditeur, remitente, remetente, afzender, mittente, 差出人, 送信元, 送信者",
  subject: "subject, betreff, objet, sujet, asunto, assunto, onderwerp, oggetto, 件名",
  replyTo: "reply-to, reply to, antwort an, répondre à, responder a, responder para, antwoord aan, rispondi a, 返信先",
  date: `date, sent, datum, gesendet, envoyé, fecha, enviado, enviado el, enviada, enviada em, enviado em, data,
    verzonden, inviato, 日付, 日時, 送信日時, 送信済み`,
  to: "to, an, à, pour, para, aan, a, 宛先, 送信先",
  cc: "cc, kopie, kopie (cc), copie à, cópia, copia",
  importance: "importance, priorität, wichtigkeit, importancia, prioridade, importância, urgentie, priorità, 重要度",
};
type Field = keyof typeof LABELS;

const FIELDS = new Map(
  Object.entries(LABELS).flatMap(([field, labels]) => labels.split(/,\s+/).map((label) => [label, field as Field])),
);
/** Plain text quotes with `>`, and makes bold with `*`. */
const LABELLED = /^[>\s*]{0,12}([^:：*]{1,20})\*?[:：]\*?(.*)$/s;
/** A long list of recipients is wrapped. */
const MOST_WRAPPED_LINES = 4;
const MOST_LINES_ABOVE = 200;
const LONGEST_VALUE = 1000;

const unquoted = (line: string): string => line.replace(/^(?: ?>){1,4} ?/, "");

function labelOf(line = ""): { field: Field; value: string } | undefined {
  const [, label = "", value = ""] = LABELLED.exec(line) ?? [];
  const field = FIELDS.get(label.trim().toLowerCase());
  return field && { field, value: value.trim() };
}

/** Reads on from a labelled line for as long as new labels follow. */
function blockAt(lines: string[], start: number): { values: Map<Field, string>; end: number } {
  const values = new Map<Field, string>();
  const isNew = (at: number): boolean => {
    const label = labelOf(lines[at]);
    return label !== undefined && !values.has(label.field);
  };
  let end = start;
  for (let label = labelOf(lines[end]); label && isNew(end); label = labelOf(lines[end])) {
    values.set(label.field, label.value);
    const following = lines.slice(++end, end + MOST_WRAPPED_LINES + 1);
    const next = following.findIndex((line) => line.trim() === "" || labelOf(line));
    // In a table, as Thunderbird's, a value comes after its label's line.
    const wrapped =
      label.field !== "date" && next > 0 && isNew(end + next) ? next : Number(label.value === "" && next !== 0);
    values.set(label.field, [label.value, ...following.slice(0, wrapped)].join(" ").trim().slice(0, LONGEST_VALUE));
    end += wrapped;
  }
  return { values, end };
}

function mailboxOf(value: string): Mailbox {
  const plain = value
    .replaceAll("*", "")
    .replace(/\[mailto:([^\]\s]+)\]/g, "<$1>")
    .replace(/<mailto:[^<>]*>/g, "");
  // The last, since a name may hold another address, and Outlook writes "relay on behalf of Name <address>".
  const last = [...plain.matchAll(/<\s*([^<>\s@]+@[^<>\s]+)\s*>/g)].at(-1);
  if (!last) return mailboxesIn(plain).find(({ address }) => address.includes("@")) ?? { name: plain, address: "" };
  const name = plain.slice(0, last.index).replace(/^[^<>"]*<[^<>]*> [\p{L} ]{1,20}? (?:of|de|von|van|di) /u, "");
  return { name: name.trim().replace(/^["']|["']$/g, ""), address: (last[1] ?? "").toLowerCase() };
}

/** The first block, which is the one that the forwarder's own app wrote. */
export function headerBlockIn(text: string): HeaderBlock | undefined {
  const lines = text.split(/\r\n?|\n/).map(unquoted);
  for (let start = 0; start < Math.min(lines.length, MOST_LINES_ABOVE); start++) {
    const { values, end } = blockAt(lines, start);
    const from = values.get("from");
    if (!from || !(values.has("subject") || values.has("date"))) continue;
    return {
      from: mailboxOf(from),
      replyTo: mailboxOf(values.get("replyTo") ?? "").address || undefined,
      subject: values.get("subject"),
      above: lines.slice(0, end).join("\n"),
      below: lines.slice(end).join("\n").trim(),
    };
  }
  return undefined;
}
