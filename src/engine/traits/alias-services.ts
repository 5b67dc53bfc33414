// Alias services send mail anew under their own domain, and keep the first sender in a header, the name or the address.
import { decodeHeader, type Headers, headerOf, type Mailbox, mailboxesIn } from "../parse/headers";

export interface AliasService {
  name: string;
  /** The hosts that it sends from. */
  hosts: RegExp;
  /** The hosts that its banner links to, and that take replies. */
  ownHosts: RegExp;
  firstSender(headers: Headers, from: Mailbox): Partial<Mailbox>;
  /** It sends everyone's mail from the alias itself. */
  sharesAddress?: boolean;
  /** Shows that it sent a message from a customer's own domain. */
  ownHeader?: string;
  replyToHeader?: string;
  /** Where it passes on what it found when the message reached it. */
  resultsHeader?: string;
}

const mailboxIn = (headers: Headers, name: string): Partial<Mailbox> =>
  mailboxesIn(headerOf(headers, name).slice(0, 1000)).find(({ address }) => address.includes("@")) ?? {};

/** `ann_at_shop_co_uk_k7d2m9x4qp_5f3a91c2` stands for ann@shop.co.uk. */
function spelledOut(localPart: string, tail: RegExp): string | undefined {
  const [, user, host] = localPart.replace(tail, "@").match(/^(.+)_at_(.+)@/) ?? [];
  return host && `${user}@${host.replaceAll("_", ".")}`;
}

const WRITTEN_OUT = /([\w.+-]{1,64})(?: at |\(a\)|@)([\w-]{1,63}(?:\.[\w-]{1,63}){1,5})/;

/** `Ann Lee - ann at shop.com`, `Ann Lee 'ann at shop.com'`, or `Ann Lee <ann@shop.com>`. */
function inName(name: string): Partial<Mailbox> {
  const found = WRITTEN_OUT.exec(name);
  if (!found) return { name };
  return { name: name.slice(0, found.index).replace(/^"|[\s"'<-]{1,9}$/g, ""), address: `${found[1]}@${found[2]}` };
}

export const ALIAS_SERVICES: AliasService[] = [
  {
    name: "Apple",
    hosts: /^(?:icloud\.com|privaterelay\.appleid\.com)$/,
    ownHosts: /^(?:icloud\.com|privaterelay\.appleid\.com)$/,
    // An iCloud customer can add any header, but cannot choose an address of this length.
    firstSender: (headers, { name, address }) => {
      const spelled = spelledOut(address, /_[a-z\d]{8,}_[a-z\d]{8}@.*/);
      return {
        name,
        address: spelled && (headerOf(headers, "x-icloud-hme").match(/\bs=([^;\s]+@[^;\s]+)/)?.[1] ?? spelled),
      };
    },
  },
  {
    name: "SimpleLogin",
    hosts:
      /^(?:simplelogin\.(?:co|com|fr|io)|aleeas\.com|slmails?\.(?:me|com)|silomails\.com|passmail\.(?:net|com)|passinbox\.com|passfwd\.com)$/,
    ownHosts: /(?:^|\.)simplelogin\.(?:co|com|fr|io)$/,
    firstSender: (headers, { name, address }) => ({
      address: spelledOut(address, /_[a-z\d]+@.*/),
      ...inName(name),
      ...mailboxIn(headers, "x-simplelogin-original-from"),
    }),
  },
  {
    name: "addy.io",
    hosts: /(?:^|\.)(?:anonaddy\.(?:com|me)|addy\.(?:io|to)|addymail\.com)$/,
    ownHosts: /(?:^|\.)(?:anonaddy\.(?:com|me)|addy\.(?:io|to)|addymail\.com)$/,
    firstSender: (headers, { name, address }) => ({
      address: address.match(/\+(.+=.+)@/)?.[1]?.replace(/=(?!.*=)/, "@"),
      ...inName(name),
      ...mailboxIn(headers, "x-anonaddy-original-from-header"),
    }),
    ownHeader: "x-anonaddy-original-sender",
    replyToHeader: "x-anonaddy-original-reply-to-header",
    resultsHeader: "x-anonaddy-authentication-results",
  },
  {
    name: "Firefox Relay",
    sharesAddress: true,
    hosts: /(?:^|\.)(?:mozmail\.com|relay\.firefox\.com)$/,
    ownHosts: /(?:^|\.)(?:mozmail\.com|relay\.firefox\.com)$/,
    firstSender: (headers, { name }) => ({
      address: mailboxIn(headers, "resent-from").address,
      ...inName(decodeHeader(name.replace(/ ?\[via Relay\]$/, ""))),
    }),
  },
  {
    name: "DuckDuckGo",
    hosts: /^duck\.com$/,
    ownHosts: /^(?:duck|duckduckgo)\.com$/,
    firstSender: (headers, { name, address }) => ({
      name,
      address: spelledOut(address, /_[^_]+@.*/),
      ...mailboxIn(headers, "duck-original-from"),
    }),
    replyToHeader: "duck-original-reply-to",
  },
];
