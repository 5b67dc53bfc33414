import { and, eq, sql } from "drizzle-orm";
import type { ImapMailbox } from "../../adapters/imap/mailbox";
import { allHeadersOf, splitEntity, withoutPreamble } from "../../engine/parse/headers";
import { readCorrespondents, readNaming } from "../../engine/read-headers";
import type { Folders } from "../../mailbox/folders";
import { isImap, type Mailboxes, withMailbox } from "../../mailbox/mailboxes";
import { unlessClosed } from "../../mailbox/moving/finder";
import { SECOND } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { type Account, accounts } from "../../platform/database/schema/accounts";
import type { Message } from "../../platform/database/schema/mail";
import type { AccountHealth } from "../accounts/health";

/** A mail server keeps arrival times in whole seconds. */
export const switchedOnAt = ({ helpAddressSince }: Account): number =>
  Math.floor((helpAddressSince ?? 0) / SECOND) * SECOND;

export const isAfterSwitch = (account: Account, receivedAt: number): boolean =>
  account.isHelpAddress && receivedAt >= switchedOnAt(account);

/** The mailboxes whose owner has this address. A help address has no owner. */
export function mailboxesAt(db: Database, address: string): Account[] {
  const isIt = and(sql`lower(${accounts.email}) = ${address}`, eq(accounts.isHelpAddress, false));
  return db.select().from(accounts).where(isIt).orderBy(accounts.id).all().filter(isImap);
}

/**
 * Any user can give an account any address. That it is truly the mailbox's is known of the admin's own accounts and
 * declared ones, of those that signed in at a provider, and of one that signs in under it on the help address's server.
 */
function isAddressCertain(account: Account, helpAddress: Account): boolean {
  const { userId, declaration, provider, host, username, email } = account;
  if (userId === helpAddress.userId || declaration === "declared" || provider !== "imap") return true;
  return host === helpAddress.host && (username ?? email).toLowerCase() === email.toLowerCase();
}

/** Sent by a program: an out-of-office reply, a bounce, a list, or a rule that forwards all mail (RFC 3834). */
export function isAutomatic(bytes: Uint8Array): boolean {
  const { headers } = splitEntity(withoutPreamble(bytes));
  const has = (name: string, pattern: RegExp): boolean => allHeadersOf(headers, name).some((one) => pattern.test(one));
  return (
    has("auto-submitted", /^(?!no\b)/i) ||
    has("precedence", /^(?:bulk|junk|list|auto.?reply)/i) ||
    has("return-path", /^<\s*>$/) ||
    has("content-type", /^multipart\/report\b/i) ||
    ["list-id", "x-autoreply", "x-autorespond", "x-ms-exchange-inbox-rules-loop"].some((name) => headers.has(name))
  );
}

const bodyOf = (bytes: Uint8Array): string =>
  splitEntity(withoutPreamble(bytes)).body.toString("latin1").replace(/\s+/g, "");

/** Finds out which owner sent a mail to the help address. */
export class Askers {
  constructor(
    private readonly deps: {
      db: Database;
      health: AccountHealth;
      mailboxes: Mailboxes;
      folders: Folders;
      maxBytes: number;
    },
  ) {}

  /** The mailboxes that could be answered, or why there is none. */
  claimedBy({ senderEmail }: Message): Account[] | "stranger" | "unprotected" {
    const all = mailboxesAt(this.deps.db, senderEmail);
    const kept = all.filter((account) => this.deps.health.isKeptCurrent(account));
    return kept.length > 0 ? kept : all.length > 0 ? "unprotected" : "stranger";
  }

  /** Mail within one server often bears no authentication results. A copy in the owner's Sent folder is proof too. */
  async prove(claimed: Account[], helpAddress: Account, forward: Message, bytes: Uint8Array, signal: AbortSignal) {
    const { health, mailboxes } = this.deps;
    const isVouchedFor = forward.authentication === "pass" && !forward.isRelayed;
    const certain = claimed.find((account) => isAddressCertain(account, helpAddress));
    if (certain && isVouchedFor) return certain;
    for (const account of claimed.filter((one) => health.mayConnectUnasked(one))) {
      const look = (mailbox: ImapMailbox): Promise<boolean> => this.hasSent(account, mailbox, helpAddress, bytes);
      if (await withMailbox(mailboxes.openImap(account), look, signal)) return account;
    }
    return undefined;
  }

  /** Whoever got a mail from the owner knows its Message-ID, so the copy must have the same body or go to this address. */
  private async hasSent(account: Account, mailbox: ImapMailbox, helpAddress: Account, bytes: Uint8Array) {
    const { folders, maxBytes } = this.deps;
    const { messageId, subject } = readNaming(bytes);
    if (!messageId) return false;
    for (const { path } of folders.list(account.id).filter(({ role, kind }) => role === "sent" && kind === "own")) {
      const named = await mailbox.moves.candidates(path, [{ messageId }]).catch(unlessClosed);
      const uids = named?.uids.slice(-1) ?? [];
      const [copy] = named ? await Array.fromAsync(mailbox.fetch({ ...named, uids, maxBytes, isUrgent: true })) : [];
      if (!copy || !("bytes" in copy) || !Bun.deepMatch({ messageId, subject }, readNaming(copy.bytes))) continue;
      const recipients = (await readCorrespondents(copy.bytes)).map(({ address }) => address);
      if (recipients.includes(helpAddress.email.toLowerCase()) || bodyOf(copy.bytes) === bodyOf(bytes)) return true;
    }
    return false;
  }
}
