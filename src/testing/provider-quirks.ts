// How each provider's IMAP differs from Dovecot's, as its documentation and other mail clients describe it.

import type { DovecotOptions } from "./dovecot-config";
import { exchangePlaceholder } from "./exchange-placeholder";
import { GMAIL_FOLDERS } from "./gmail-labels";
import { LOGIN, type Quirks, type Visit } from "./imap-front";

export interface Imitation {
  dovecot: DovecotOptions;
  quirks: Quirks;
}

const ITEM = "X-Exchange-Item: yes";

/** An appointment or a contact, to deliver to the Dovecot. The front never lets these bytes through. */
export const exchangeItem = (subject: string): Uint8Array => Buffer.from(`${ITEM}\r\nSubject: ${subject}\r\n\r\n.\r\n`);

/** Replaces the content in a FETCH response. */
function withContent(response: string, change: (content: string, uid: number) => string): string {
  const literal = response.match(/^(\* \d+ FETCH .*BODY\[(HEADER)?\](?:<0>)? )\{(\d+)\}\r\n/);
  if (!literal) return response;
  const [head, start, isHeader, length] = literal;
  const tail = response.slice(head.length + Number(length));
  const changed = change(response.slice(head.length, -tail.length), Number(`${head}${tail}`.match(/UID (\d+)/)?.[1]));
  const content = isHeader ? changed.slice(0, changed.indexOf("\r\n\r\n") + 4) : changed;
  return `${start}{${content.length}}\r\n${content}${tail}`;
}

export class Exchange implements Imitation {
  /** Mail gets other bytes under the same UIDs whenever this changes. */
  rendition = 0;
  /** Any further change to what is served. */
  rewrite = (content: string): string => content;
  /** Mail that matches comes back as a placeholder too. */
  unconvertible: RegExp | undefined;
  /** Every so many commands, one is refused for a passing reason. */
  failsEvery = 0;
  readonly dovecot: DovecotOptions = {
    folders: {
      ...{ "Gesendete Elemente": "\\Sent", "Junk-E-Mail": "\\Junk", Papierkorb: "\\Trash" },
      ...{ Kalender: "", Kontakte: "", Aufgaben: "", Notizen: "" },
    },
  };
  private served = 0;

  readonly quirks: Quirks = {
    answer: (command, { isSignedIn }, { logins }) => {
      if (LOGIN.test(command) && logins > 20) return "NO Server Unavailable. 15";
      if (!isSignedIn || !/^(EXAMINE|SELECT|LIST|UID (FETCH|SEARCH))/.test(command)) return undefined;
      if (!this.failsEvery || ++this.served % this.failsEvery !== 0) return undefined;
      return this.served % 2 ? "NO Server Unavailable. 15" : "BAD User is authenticated but not connected.";
    },
    respond: (response, { isSignedIn }) =>
      withContent(isSignedIn ? response : response.replace(/ (MOVE|AUTH=OAUTHBEARER)/g, ""), (content, uid) => {
        if (content.startsWith(ITEM) || this.unconvertible?.test(content)) {
          return exchangePlaceholder(uid, content.match(/^Subject: (.*)/m)?.[1] ?? "");
        }
        return this.rewrite(this.rendition ? `X-MS-Rendition: ${this.rendition}\r\n${content}` : content);
      }),
  };
}

function expand(set: string): number[] {
  return set.split(",").flatMap((run) => {
    const [first = 0, last = first] = run.split(":").map(Number);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
}

const twiceListed: Quirks["respond"] = (response) => (response.startsWith("* LIST") ? response.repeat(2) : response);

export function yahoo(): Imitation {
  let searches = 0;
  return {
    dovecot: {
      advertise: ["MESSAGELIMIT=1000"],
      folders: { Sent: "\\Sent", Draft: "\\Drafts", Bulk: "\\Junk", Trash: "\\Trash" },
    },
    quirks: {
      answer: (command, _visit, { logins }) => {
        if (LOGIN.test(command) && logins > 5) return "NO [LIMIT] LOGIN Rate limit hit.";
        return command.startsWith("UID SEARCH") && ++searches % 15 === 0 ? "NO [TEMPFAIL] Try again later" : undefined;
      },
      // Dovecot's COPYUID for a MOVE is untagged, and that for a COPY is not.
      respond: (response) =>
        response.replace(/^(\* OK \[COPYUID \d+ \S+ )([\d:,]+)/, (_match, start: string, copies: string) => {
          const [first, ...others] = expand(copies);
          return start + [...others, first].join(",");
        }),
    },
  };
}

export const protonBridge = (): Imitation => ({
  dovecot: {
    folders: { Sent: "\\Sent", Spam: "\\Junk", Trash: "\\Trash", Archive: "\\Archive", "All Mail": "\\All" },
  },
  quirks: {
    answer: (command) =>
      /^CREATE (?!"?(Folders|Labels)\/)/.test(command) ? "NO invalid mailbox name: operation not allowed" : undefined,
    respond: (response, visit) => {
      // Both are listed even when nothing lies under them.
      const roots = ["Folders", "Labels"].map((name) => `* LIST (\\Noselect) "/" ${name}\r\n`).join("");
      return twiceListed(response, visit) + (/^\* LIST .* INBOX\r\n/.test(response) ? roots : "");
    },
  },
});

/** Its labels are the work of `startGmailFront`, which goes between this and the Dovecot. */
export const gmail = (): Imitation => ({ dovecot: { folders: GMAIL_FOLDERS }, quirks: {} });

export const iCloud = (): Imitation => ({
  dovecot: { hide: ["MOVE"], folders: { "Sent Messages": "\\Sent", Junk: "\\Junk", "Deleted Messages": "\\Trash" } },
  quirks: { answer: (command) => (/^UID (MOVE|FETCH .*RFC822[ )])/.test(command) ? "BAD Parse error" : undefined) },
});

export const zoho = (): Imitation => ({ dovecot: {}, quirks: { respond: twiceListed } });

/** 163.com. */
export const netEase = (): Imitation => ({
  dovecot: {},
  quirks: {
    answer: (command, { commands }) => {
      const sinceLogin = commands.slice(commands.findIndex((one) => LOGIN.test(one)));
      const isNameless = /^(SELECT|EXAMINE)/.test(command) && !sinceLogin.some((one) => one.startsWith("ID "));
      return isNameless ? "NO SELECT Unsafe Login" : undefined;
    },
    // After Dovecot's curt answer, imapflow would send ID a second time by itself.
    respond: (response) => response.replace(/^\* ID .*/, '* ID ("name" "Coremail Imap" "vendor" "Mailtech")'),
  },
});

/** News waits here until IDLE ends. The real one brings it once a minute. */
export function courier(): Imitation {
  const withheld = new WeakMap<Visit, string>();
  return {
    dovecot: { inboxPrefix: true, hide: ["MOVE", "SPECIAL-USE"] },
    quirks: {
      respond: (response, visit) => {
        const isIdle = visit.commands.at(-1) === "IDLE";
        if (/^\* \d+ EXISTS/.test(response) && isIdle) {
          withheld.set(visit, response);
          return "";
        }
        const news = isIdle ? "" : (withheld.get(visit) ?? "");
        if (news) withheld.delete(visit);
        return news + response;
      },
    },
  };
}
