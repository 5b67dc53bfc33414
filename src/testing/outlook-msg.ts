import { oleOf } from "./files";

/** MAPI property tags, without their type. */
const TAGS = {
  messageClass: "001A",
  subject: "0037",
  headers: "007D",
  senderName: "0C1A",
  senderEmail: "0C1F",
  text: "1000",
  rtf: "1009",
  html: "1013",
};

export type MsgDraft = Partial<Record<keyof typeof TAGS, string | Buffer>> & {
  to?: string;
  files?: Record<string, string | Buffer>;
  attached?: MsgDraft;
};

type Stream = [path: string, content: Buffer];

const property = (tag: string, value: string | Buffer): Stream =>
  typeof value === "string"
    ? [`__substg1.0_${tag}001F`, Buffer.from(value, "utf16le")]
    : [`__substg1.0_${tag}0102`, value];
const under = (storage: string, streams: Stream[]): Stream[] =>
  streams.map(([path, content]) => [`${storage}/${path}`, content]);
const attachment = (index: number): string => `__attach_version1.0_#${String(index).padStart(8, "0")}`;

function streamsOf({ to, files = {}, attached, ...fields }: MsgDraft): Stream[] {
  return [
    ...Object.entries({ messageClass: "IPM.Note", ...fields }).map(([name, value]) =>
      property(TAGS[name as keyof typeof TAGS], value),
    ),
    ...(to ? under("__recip_version1.0_#00000000", [property("39FE", to)]) : []),
    ...Object.entries(files).flatMap(([name, content], index) =>
      under(attachment(index), [property("3707", name), property("3701", Buffer.from(content))]),
    ),
    ...(attached ? under(`${attachment(99)}/__substg1.0_3701000D`, streamsOf(attached)) : []),
  ];
}

/** A message as Outlook saves it ([MS-OXMSG]). Strings become Unicode properties, and buffers binary ones. */
export const msgOf = (draft: MsgDraft): Buffer => oleOf(Object.fromEntries(streamsOf(draft)));

/** A forged bank notice, with the headers that it arrived with. */
export const phishingMsg = (): Buffer =>
  msgOf({
    subject: "Your account has been limited",
    headers: [
      "Authentication-Results: mx.mailhost.example; dkim=none;\r\n spf=fail smtp.mailfrom=paypal.com; dmarc=fail header.from=paypal.com",
      "From: PayPal <service@paypal.com>",
      "To: alex@home.example",
      "Subject: Your account has been limited",
      'Content-Type: multipart/alternative;\r\n\tboundary="gone"',
      "\r\n",
    ].join("\r\n"),
    text: "Verify your account within 24 hours.",
    html: Buffer.from(
      '<p>Verify your account within 24 hours.</p><a href="https://login.paypa1-secure.test/">https://www.paypal.com/signin</a>',
    ),
  });
