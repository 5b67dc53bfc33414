// Makes a Dovecot's folders behave like Gmail's labels, if it has a folder marked \All. See `GMAIL_FOLDERS`.

import { ImapFlow } from "imapflow";

export const ALL_MAIL = "[Gmail]/All Mail";

/** For `DovecotOptions.folders`. */
export const GMAIL_FOLDERS = {
  [ALL_MAIL]: "\\All",
  "[Gmail]/Sent Mail": "\\Sent",
  "[Gmail]/Drafts": "\\Drafts",
  "[Gmail]/Spam": "\\Junk",
  "[Gmail]/Trash": "\\Trash",
};

export interface Labelled {
  path: string;
  uid: number;
  identity: string;
  isBinned: boolean;
}

export interface Login {
  user: string;
  pass?: string;
  accessToken?: string;
}

async function readLabels(client: ImapFlow): Promise<Labelled[]> {
  const folders = (await client.list()).filter(({ flags }) => !flags.has("\\Noselect"));
  const all: Labelled[] = [];
  for (const { path, flags } of folders.some((folder) => folder.path === ALL_MAIL) ? folders : []) {
    const { exists } = await client.mailboxOpen(path, { readOnly: true });
    const isBinned = flags.has("\\Trash") || flags.has("\\Junk");
    for (const { uid, size, envelope } of exists ? await client.fetchAll("1:*", { size: true, envelope: true }) : []) {
      all.push({ path, uid, isBinned, identity: `${size} ${envelope?.messageId} ${envelope?.subject}` });
    }
  }
  return all;
}

/**
 * A message is under each label once, and always in All Mail. Trash and Spam take it out of every other label. So
 * leaving or being expunged from a label only removes that label. Returns the copies that there are then.
 */
export async function applyLabelRules(port: number, auth: Login): Promise<Labelled[]> {
  const client = new ImapFlow({ host: "127.0.0.1", port, doSTARTTLS: false, auth, logger: false });
  client.on("error", () => client.close());
  await client.connect();
  try {
    const unlisted: Labelled[] = [];
    const surplus: Labelled[] = [];
    for (const copies of Map.groupBy(await readLabels(client), ({ identity }) => identity).values()) {
      const isBinned = copies.some((copy) => copy.isBinned);
      for (const [path, same] of Map.groupBy(copies, (copy) => copy.path)) {
        const kept = isBinned && !same[0]?.isBinned ? undefined : same.at(path === ALL_MAIL ? 0 : -1);
        surplus.push(...same.filter((copy) => copy !== kept));
      }
      if (!isBinned && !copies.some(({ path }) => path === ALL_MAIL)) unlisted.push(...copies.slice(0, 1));
    }
    const inEachFolder = async (copies: Labelled[], work: (uids: number[]) => Promise<unknown>): Promise<void> => {
      for (const [path, some] of Map.groupBy(copies, (copy) => copy.path)) {
        await client.mailboxOpen(path);
        await work(some.map(({ uid }) => uid));
      }
    };
    await inEachFolder(unlisted, (uids) => client.messageCopy(uids, ALL_MAIL, { uid: true }));
    await inEachFolder(surplus, (uids) => client.messageDelete(uids, { uid: true }));
    return await readLabels(client);
  } finally {
    await client.logout();
  }
}

const SYSTEM_LABELS: Record<string, string> = { inbox: "INBOX", sent: "[Gmail]/Sent Mail", drafts: "[Gmail]/Drafts" };

/** An IMAP search key for All Mail that does what Gmail's `-in:sent -label:Bills` would. */
export function withoutLabels(query: string, copies: Labelled[]): string {
  const paths = [...query.matchAll(/-(in|label):(?:"([^"]+)"|(\S+))/g)].map(([, key, quoted, bare = ""]) =>
    key === "in" ? SYSTEM_LABELS[bare] : (quoted ?? bare),
  );
  const excluded = new Set(copies.filter(({ path }) => paths.includes(path)).map(({ identity }) => identity));
  const uids = copies.filter(({ path, identity }) => path === ALL_MAIL && excluded.has(identity)).map(({ uid }) => uid);
  return uids.length > 0 ? `NOT UID ${uids.join(",")}` : "ALL";
}
