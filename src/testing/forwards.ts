// Forwards as five mail apps lay them out, in eight languages. Layouts and labels are model-written.
import { composeMessage, type Draft } from "../adapters/sample/compose-message";
import type { Language } from "../contracts/languages";

export const MAIL_APPS = ["Gmail", "Outlook", "Apple Mail", "Thunderbird", "Yahoo"] as const;

export interface Original {
  name: string;
  address: string;
  subject: string;
  text: string;
  link?: { href: string; text: string };
}

export interface Forwarding {
  app: (typeof MAIL_APPS)[number];
  language: Language;
  isHtml: boolean;
  /** What the owner writes above it. */
  question: string;
}

/** Outlook's prefix, the line above the block, and the labels for sender, date, Outlook's date, recipient and subject. */
const WORDS: Record<Language, string[]> = {
  en: ["FW", "Forwarded message", "From", "Date", "Sent", "To", "Subject"],
  de: ["WG", "Weitergeleitete Nachricht", "Von", "Datum", "Gesendet", "An", "Betreff"],
  fr: ["TR", "Message transféré", "De ", "Date ", "Envoyé ", "À ", "Objet "],
  es: ["RV", "Mensaje reenviado", "De", "Fecha", "Enviado el", "Para", "Asunto"],
  pt: ["ENC", "Mensagem encaminhada", "De", "Data", "Enviada em", "Para", "Assunto"],
  nl: ["FW", "Doorgestuurd bericht", "Van", "Datum", "Verzonden", "Aan", "Onderwerp"],
  it: ["I", "Messaggio inoltrato", "Da", "Data", "Inviato", "A", "Oggetto"],
  ja: ["FW", "転送メッセージ", "差出人", "日付", "送信日時", "宛先", "件名"],
};

const WHEN = "15 Jan 2026 09:30";

function layoutOf({ name, address, subject }: Original, { app, language }: Forwarding, owner: string) {
  const [prefix, opening, from, date, sent, to, about] = WORDS[language];
  const sender = [from, `${name} <${address}>`];
  const [when, recipient, topic] = [
    [date, WHEN],
    [to, `<${owner}>`],
    [about, subject],
  ];
  return {
    Gmail: { prefix: "Fwd", opening: `---------- ${opening} ---------`, rows: [sender, when, topic, recipient] },
    Outlook: { prefix, opening: "_".repeat(32), rows: [sender, [sent, WHEN], recipient, topic] },
    "Apple Mail": { prefix: "Fwd", opening: `${opening}:`, rows: [sender, topic, when, recipient] },
    Thunderbird: { prefix: "Fwd", opening: `-------- ${opening} --------`, rows: [topic, when, sender, recipient] },
    Yahoo: { prefix: "Fw", opening: `----- ${opening} -----`, rows: [sender, recipient, [sent, WHEN], topic] },
  }[app];
}

type Layout = ReturnType<typeof layoutOf>;

function plainText({ text, link }: Original, { app, question }: Forwarding, { opening, rows }: Layout): string {
  const block = rows.map(([label, value]) => `${label}:${app === "Thunderbird" ? " \t" : " "}${value}`);
  const lines = [...block, "", ...text.split("\n"), ...(link ? [`${link.text} <${link.href}>`] : [])];
  return [question, "", opening, ...lines.map((line) => (app === "Apple Mail" ? `> ${line}` : line))].join("\r\n");
}

function html({ text, link }: Original, { app, question }: Forwarding, { opening, rows }: Layout): string {
  const row = ([label, value = ""]: (string | undefined)[] = []): string => {
    const shown = Bun.escapeHTML(value).replace(/(?<=&lt;)\S+@\S+(?=&gt;)/, '<a href="mailto:$&">$&</a>');
    if (app === "Thunderbird") return `<tr><th align="right">${label}: </th><td>${shown}</td></tr>`;
    return app === "Gmail" || app === "Outlook"
      ? `<b>${label}:</b> ${shown}<br>`
      : `<div><b>${label}: </b>${shown}</div>`;
  };
  const block = app === "Thunderbird" ? `<table>${rows.map(row).join("")}</table>` : rows.map(row).join("");
  const button = link ? `<p><a href="${link.href}">${Bun.escapeHTML(link.text)}</a></p>` : "";
  const body = `${block}<br><p>${Bun.escapeHTML(text).replaceAll("\n", "<br>")}</p>${button}`;
  const signature = '<div><a href="https://phone-maker.example/mail">Sent from my phone</a></div>';
  return `<div>${Bun.escapeHTML(question)}</div>${signature}${app === "Outlook" ? "<hr>" : `<div>${opening}</div>`}
    ${app === "Apple Mail" ? `<blockquote type="cite">${body}</blockquote>` : `<div>${body}</div>`}`;
}

export function inlineForward(original: Original, how: Forwarding, envelope: Omit<Draft, "subject">): Uint8Array {
  const layout = layoutOf(original, how, envelope.from);
  return composeMessage({
    subject: `${layout.prefix}: ${original.subject}`,
    text: plainText(original, how, layout),
    ...(how.isHtml && { html: html(original, how, layout) }),
    ...envelope,
  });
}

/** What `phishingMail` of this number shows its reader. */
export const shownPhish = (number: number): Original => ({
  name: "PayPal",
  address: "service@paypa1-secure.test",
  subject: `Your account has been limited (case ${number})`,
  text: "We noticed unusual activity. Verify your account and password within 24 hours or it will be suspended.",
  link: { href: `https://login.paypa1-secure.test/verify?case=${number}`, text: "https://www.paypal.com/signin" },
});

/** What `honestMail` of this number shows its reader. */
export const shownHonest = (number: number): Original => ({
  name: "Maria Keller",
  address: "maria@kellerbau.example",
  subject: `Notes from meeting ${number}`,
  text: `Hi Alex,\n\nhere are my notes from meeting ${number}. The kitchen tiles arrive on Tuesday.\n\nBest,\nMaria`,
});
