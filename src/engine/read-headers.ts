import type { Envelope } from "./analysis";
import {
  allHeadersOf,
  decodeHeader,
  type Headers,
  headerOf,
  type Mailbox,
  mailboxesIn,
  splitEntity,
  withoutPreamble,
} from "./parse/headers";

type Naming = Pick<Envelope, "subject" | "messageId" | "sentAt">;

/** What a message calls itself. */
export function namingOf(headers: Headers): Naming {
  const messageId = headerOf(headers, "message-id").slice(0, 998);
  const sentAt = Date.parse(headerOf(headers, "date"));
  return {
    subject: decodeHeader(headerOf(headers, "subject")).slice(0, 1000).trim(),
    messageId: messageId.match(/<[^<>]+>/)?.[0] ?? (messageId || null),
    sentAt: Number.isNaN(sentAt) ? null : sentAt,
  };
}

export const readNaming = (bytes: Uint8Array): Naming => namingOf(splitEntity(withoutPreamble(bytes)).headers);

/** Whom a sent message was addressed to, each address once. The headers alone are enough. */
export async function readCorrespondents(bytes: Uint8Array): Promise<Mailbox[]> {
  const { headers } = splitEntity(withoutPreamble(bytes));
  const mailboxes = ["to", "cc", "bcc"].flatMap((name) => allHeadersOf(headers, name)).flatMap(mailboxesIn);
  const byAddress = Map.groupBy(
    mailboxes.filter(({ address }) => address.includes("@")),
    ({ address }) => address,
  );
  return [...byAddress].map(([address, entries]) => ({ address, name: entries.find(({ name }) => name)?.name ?? "" }));
}

/** The first Message-ID in a header, with its angle brackets. */
export const messageIdIn = (value: string): string | undefined => value.match(/<[^<>]{1,996}>/)?.[0];

export const readMessageIds = (bytes: Uint8Array): string[] =>
  allHeadersOf(splitEntity(withoutPreamble(bytes)).headers, "message-id").flatMap((value) => messageIdIn(value) ?? []);
