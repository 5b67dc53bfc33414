import { MailFileError, readMailPaths } from "../../adapters/mail-files";
import { DEFAULT_LIMITS } from "../../engine/analysis";
import { BinaryServer, testedExecutable } from "../../testing/binary";
import type { Client } from "../../testing/client";
import type { Dovecot } from "../../testing/dovecot";
import type { Settings } from "../../testing/settings";

export interface Bench {
  folder: string;
  mail: Uint8Array[];
  dovecot: Dovecot;
  /** The command of another scanner, to compare with. */
  peer?: string;
  /** A bytecode executable that is already built. */
  bytecode?: string;
  /** How much of the mailbox with attachments to make. */
  share: number;
  mixed?: { address: string; megabytes: number };
  idleMinutes: number;
}

export async function readMail(folder: string): Promise<Uint8Array[]> {
  const mail: Uint8Array[] = [];
  for await (const item of readMailPaths([folder], { maxBytes: DEFAULT_LIMITS.messageBytes })) {
    if (item instanceof MailFileError) throw item;
    mail.push(item.bytes);
  }
  return mail;
}

let mailboxes = 0;

/** Goes through the folder again and again. A header makes each copy distinct, so that none is skipped as known. */
export const copyOf = ({ mail }: Bench, index: number): Uint8Array =>
  Buffer.concat([Buffer.from(`X-Copy: ${index}\r\n`), mail[index % mail.length] ?? new Uint8Array()]);

/** Fills a new mailbox with `count` messages. Dovecot then indexes them, as a real server has long since done. */
export async function fillMailbox(
  bench: Bench,
  count: number,
  messageAt = (index: number): Uint8Array => copyOf(bench, index),
): Promise<string> {
  const { dovecot } = bench;
  const address = `bench${++mailboxes}@home.example`;
  function* copies(): Iterable<Uint8Array> {
    for (let index = 0; index < count; index++) yield messageAt(index);
  }
  dovecot.deliver(address, copies());
  const client = await dovecot.client(address);
  await client.mailboxOpen("INBOX");
  if (count > 0) await client.fetchAll("1:*", { size: true, internalDate: true });
  await client.logout();
  return address;
}

/** Runs work against a fresh compiled server with one admin. */
export async function withServer<T>(
  settings: Settings,
  work: (server: BinaryServer, client: Client) => Promise<T>,
  executable = testedExecutable(),
): Promise<T> {
  const server = new BinaryServer({ "scan.schedule": "0 0 29 2 *", ...settings });
  server.executable = executable;
  await server.start();
  try {
    return await work(server, await server.user());
  } finally {
    await server.stop();
  }
}
