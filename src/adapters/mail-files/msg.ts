// Turns Outlook's .msg back into the message that arrived: its own headers, if Outlook kept them, over a rebuilt body.
import type MsgReader from "@kenjiuno/msgreader";
import type { FieldsData } from "@kenjiuno/msgreader";
import MailComposer from "nodemailer/lib/mail-composer";
import { rtfBody } from "../../engine/attachments/outlook";
import { decodeText } from "../../engine/parse/encodings";
import { messageOf } from "../../platform/errors";
import { MailFileError } from "./format";
import { boundedMsgReader } from "./msg-reader";

type Mail = NonNullable<ConstructorParameters<typeof MailComposer>[0]>;
type Attachment = NonNullable<Mail["attachments"]>[number];

const CHARSETS: Record<number, string> = {
  932: "shift_jis",
  936: "gbk",
  949: "euc-kr",
  950: "big5",
  20866: "koi8-r",
  28592: "iso-8859-2",
  28605: "iso-8859-15",
  50220: "iso-2022-jp",
  51932: "euc-jp",
  65001: "utf-8",
};
const MOST_NESTED = 5;

const charsetOf = (codePage = 0): string =>
  CHARSETS[codePage] ?? (codePage >= 1250 && codePage <= 1258 ? `windows-${codePage}` : "");
const fieldsIn = (headers: string): string[] => headers.match(/^[!-9;-~]+:.*(?:\r?\n[ \t].*)*/gm) ?? [];
const isAboutBody = (field: string): boolean =>
  /^(?:content-(?:type|transfer-encoding|disposition|length)|mime-version):/i.test(field);
/** Within an organisation, Exchange gives a directory path in place of an address. */
const addressAmong = (...candidates: (string | undefined)[]): string =>
  candidates.find((one) => one?.includes("@")) ?? "";

/** Outlook shows the richest form that is there. */
function bodyOf({ body, bodyHtml, html, compressedRtf, internetCodepage }: FieldsData): Pick<Mail, "text" | "html"> {
  if (html?.length) return { html: decodeText(Buffer.from(html), charsetOf(internetCodepage), "html") };
  if (bodyHtml) return { html: bodyHtml };
  if (!compressedRtf?.length) return { text: body };
  const rich = rtfBody(Buffer.from(compressedRtf));
  if (rich.unscanned) throw new Error(`it ${rich.unscanned}`);
  return rich.html ? { html: rich.html } : { text: body || rich.text };
}

async function attachmentOf(msg: MsgReader, file: FieldsData, depth: number): Promise<Attachment> {
  const inner = file.innerMsgContentFields;
  if (inner?.messageClass) {
    const content = await compose(msg, inner, depth + 1);
    return { filename: `${file.name ?? "message"}.eml`, contentType: "message/rfc822", content };
  }
  // A file that is only linked to has no bytes here.
  const hasBytes = inner !== undefined || file.dataId !== undefined;
  return {
    filename: file.fileName ?? file.fileNameShort ?? file.name ?? false,
    contentType: file.attachMimeTag?.match(/^(?!multipart)[\w.+-]+\/[\w.+-]+/i)?.[0],
    cid: file.attachmentHidden ? file.pidContentId : undefined,
    content: Buffer.from(hasBytes ? msg.getAttachment(file).content : []),
  };
}

async function compose(msg: MsgReader, fields: FieldsData, depth: number): Promise<Buffer> {
  if (depth > MOST_NESTED) throw new Error(`its attached messages are more than ${MOST_NESTED} deep`);
  const { attachments: files = [], recipients = [], senderName: name = "" } = fields;
  const address = addressAmong(fields.sentRepresentingSmtpAddress, fields.senderSmtpAddress, fields.senderEmail);
  const addressees = (kind: string): { name: string; address: string }[] =>
    recipients
      .filter(({ recipType = "to" }) => recipType === kind)
      .map((one) => ({ name: one.name ?? "", address: addressAmong(one.smtpAddress, one.email) }));
  const sentAt = fields.clientSubmitTime ?? fields.messageDeliveryTime;
  const built = await new MailComposer({
    from: address ? { name, address } : undefined,
    to: addressees("to"),
    cc: addressees("cc"),
    subject: fields.subject,
    date: sentAt,
    messageId: fields.messageId,
    ...bodyOf(fields),
    attachments: await Promise.all(files.map((file) => attachmentOf(msg, file, depth))),
    // The same file must give the same bytes, since a message is known by their hash.
    baseBoundary: Bun.hash(JSON.stringify([depth, fields.subject, fields.headers])).toString(36),
    disableFileAccess: true,
    disableUrlAccess: true,
  })
    .compile()
    .build();

  const headerEnd = built.indexOf("\r\n\r\n");
  const isInvented = (field: string): boolean =>
    (!sentAt && /^date:/i.test(field)) || (!fields.messageId && /^message-id:/i.test(field));
  const made = fieldsIn(built.toString("utf8", 0, headerEnd)).filter((field) => !isInvented(field));
  const kept = fieldsIn(fields.headers?.split(/\r?\n\r?\n/, 1)[0] ?? "");
  const envelope = (kept.some((field) => /^from:/i.test(field)) ? kept : [...kept, ...made]).filter(
    (field) => !isAboutBody(field),
  );
  // Outlook keeps signed mail whole, with its own Content-Type, as the only attachment.
  const [signed] = /SMIME\.MultipartSigned$/i.test(fields.messageClass ?? "") && files.length === 1 ? files : [];
  return signed
    ? Buffer.concat([Buffer.from(`${envelope.join("\r\n")}\r\n`), msg.getAttachment(signed).content])
    : Buffer.concat([Buffer.from([...envelope, ...made.filter(isAboutBody)].join("\r\n")), built.subarray(headerEnd)]);
}

/** Throws a `MailFileError` unless `bytes` are a sound .msg. */
export async function messageFromMsg(file: string, bytes: Buffer): Promise<Buffer> {
  try {
    let msg = boundedMsgReader(bytes);
    const { messageCodepage, internetCodepage, messageClass, subject, error } = msg.getFileData();
    if (error || (messageClass ?? subject) === undefined) throw new Error("it holds no message");
    // A file that is not in Unicode names its code page among the very fields that are written in it.
    const ansiEncoding = charsetOf(messageCodepage ?? internetCodepage);
    if (ansiEncoding && !["utf-8", "iso-2022-jp"].includes(ansiEncoding)) {
      msg = boundedMsgReader(bytes);
      msg.parserConfig = { ansiEncoding };
    }
    return await compose(msg, msg.getFileData(), 0);
  } catch (error) {
    const cause = error instanceof RangeError || error instanceof TypeError ? "it is damaged" : messageOf(error);
    throw new MailFileError(file, `cannot be read as an Outlook .msg file: ${cause}.`);
  }
}
