import PostalMime, { type Email } from "postal-mime";
import { NOTE_SENDER } from "../engine/own-notes";
import type { Dovecot } from "./dovecot";

export type SeenNote = Email & { path: string; uid: number; source: Buffer };

/** What a mail app shows under Inboxmoat's name, in every folder of a mailbox. */
export async function notesIn(dovecot: Dovecot, address: string): Promise<SeenNote[]> {
  const client = await dovecot.client(address);
  const seen: SeenNote[] = [];
  for (const { path } of (await client.list()).filter(({ flags }) => !flags.has("\\Noselect"))) {
    await client.mailboxOpen(path, { readOnly: true });
    for (const { uid, source = Buffer.of(), flags } of await client.fetchAll("1:*", { source: true, flags: true })) {
      const mail = await PostalMime.parse(source);
      if (mail.from?.address === NOTE_SENDER.address && !flags?.has("\\Deleted"))
        seen.push({ ...mail, path, uid, source });
    }
  }
  await client.logout();
  return seen;
}

/** For `TcpProxy.intercept`: lets the server obey the next APPEND, and cuts the connection before its answer. */
export function cutAfterAppend(onAppend: () => void = () => {}): (line: string) => { drop: "after" } | undefined {
  let isSpent = false;
  return (line) => {
    if (isSpent || !/^\S+ APPEND /.test(line)) return undefined;
    isSpent = true;
    onAppend();
    return { drop: "after" };
  };
}
