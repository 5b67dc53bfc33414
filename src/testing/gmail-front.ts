// Gives Dovecot Gmail's message ids: its own GUID, which a COPY keeps, passes for X-GM-MSGID. With `GMAIL_FOLDERS`, its
// folders also behave like labels. Plain connections only.

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { createInterface } from "node:readline";
import { ALL_MAIL, applyLabelRules, type Labelled, type Login, withoutLabels } from "./gmail-labels";

export interface GmailFront {
  port: number;
  /** How many whole messages have been sent to clients. */
  downloads: number;
  stop(): Promise<void>;
}

function relay(from: Socket, to: Socket, rewrite: (line: string) => string | Promise<string>): void {
  let relayed: Promise<unknown> = Promise.resolve();
  const inTurn = (step: () => unknown): void => {
    relayed = relayed.then(step).catch(() => to.destroy());
  };
  from.setEncoding("latin1").on("close", () => inTurn(() => to.end()));
  createInterface({ input: from, crlfDelay: Number.POSITIVE_INFINITY })
    .on("line", (line) => inTurn(async () => to.write(`${await rewrite(line)}\r\n`, "latin1")))
    .on("error", () => to.destroy());
}

/** From a SASL response: PLAIN, XOAUTH2 or OAUTHBEARER. */
function loginIn(line: string): Login | undefined {
  const text = Buffer.from(line.split(" ").at(-1) ?? "", "base64").toString();
  const [, user, pass] = text.split("\0");
  if (user && pass) return { user, pass };
  const [, address, accessToken] = text.match(/^(?:user|n,a)=([^\p{Cc},]+).*auth=Bearer (\P{Cc}+)/su) ?? [];
  return address ? { user: address, accessToken } : undefined;
}

export async function startGmailFront(dovecotPort: number): Promise<GmailFront> {
  let tidying: Promise<unknown> = Promise.resolve();
  const listener = createServer({ noDelay: true }, (client) => {
    const server = connect({ port: dovecotPort, host: "127.0.0.1", noDelay: true });
    let login: Login | undefined;
    let isInAllMail = false;
    let copies: Labelled[] = [];
    relay(client, server, async (line) => {
      login ??= loginIn(line);
      const opens = /^\S+ (SELECT|EXAMINE) /.test(line);
      if (opens) isInAllMail = line.includes(ALL_MAIL);
      // Mail also reaches Dovecot behind the front's back, so the rules are applied whenever a client looks.
      const auth = opens && login;
      if (auth) {
        const tidied = tidying.then(() => applyLabelRules(dovecotPort, auth));
        tidying = Promise.allSettled([tidied]);
        copies = await tidied;
      }
      // A message that is moved out of All Mail only gains a label.
      return (isInAllMail ? line.replace(" UID MOVE ", " UID COPY ") : line)
        .replace("X-GM-MSGID", "X-GUID")
        .replace(/X-GM-RAW (".*?(?<!\\)"|\S+)/g, (_match, query: string) =>
          withoutLabels(query.startsWith('"') ? JSON.parse(query) : query, copies),
        );
    });
    relay(server, client, (line) => {
      if (/^\* \d+ FETCH .*BODY\[\]/.test(line)) front.downloads++;
      return line
        .replace("CAPABILITY IMAP4rev1", "$& X-GM-EXT-1")
        .replace(/X-GUID "?([^\s")]+)"?/, (_match, guid: string) => `X-GM-MSGID ${Bun.hash(guid)}`);
    });
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  const front: GmailFront = {
    port: (listener.address() as AddressInfo).port,
    downloads: 0,
    stop: async () => void listener.close(),
  };
  return front;
}
