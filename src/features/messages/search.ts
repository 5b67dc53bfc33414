import { and, eq, inArray, ne } from "drizzle-orm";
import type { MessageQuery, ScannedMessage } from "../../contracts/messages";
import { siteOf } from "../../engine/domains/site";
import { isImap } from "../../mailbox/mailboxes";
import { hasCopy, type MessageCopies } from "../../mailbox/message-copies";
import { DAY, isoTime } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { type Message, messages } from "../../platform/database/schema/mail";
import { type ThreatRow, threats } from "../../platform/database/schema/threats";
import type { User } from "../../platform/database/schema/users";
import { found, UserError } from "../../platform/errors";
import type { AccountStore } from "../accounts/store";
import type { Verdicts } from "../threats/verdicts";
import type { MessageIndex } from "./message-index";
import { accountKey, isBeginning, searchWords, userKey } from "./terms";

export interface OwnedMessage {
  account: Account;
  message: Message;
  threat: Pick<ThreatRow, "id" | "status"> | null;
}

type MessageFilter = Omit<MessageQuery, "limit" | "offset">;

function spanOf({ since, until }: MessageFilter): { since?: number; until?: number } {
  const span = {
    since: since === undefined ? undefined : Date.parse(since),
    until: until === undefined ? undefined : Date.parse(until) + (until.includes("T") ? 0 : DAY) - 1,
  };
  if (span.since !== undefined && span.until !== undefined && span.since > span.until)
    throw new UserError("invalid", "The first date lies after the last.");
  return span;
}

/** Finds and reads a user's stored mail, clean or not. */
export class MessageSearch {
  constructor(
    private readonly deps: {
      db: Database;
      accounts: AccountStore;
      index: MessageIndex;
      messageCopies: MessageCopies;
      verdicts: Verdicts;
    },
  ) {}

  /** Newest arrival first. With `isPartial`, some of the user's mail has yet to be indexed. */
  async search(user: Pick<User, "id">, query: MessageQuery): Promise<{ found: ScannedMessage[]; isPartial: boolean }> {
    const ids = await this.find(user, query);
    return {
      found: this.load(user, ids).map((one) => this.present(one)),
      isPartial: this.deps.index.isBehind(this.deps.accounts.ofUser(user).map(({ id }) => id)),
    };
  }

  /** How many a search finds over all of its pages. */
  async count(user: Pick<User, "id">, filter: MessageFilter): Promise<number> {
    return (await this.find(user, { ...filter, limit: Number.MAX_SAFE_INTEGER, offset: 0 })).length;
  }

  private async find(user: Pick<User, "id">, query: MessageQuery): Promise<number[]> {
    const { index } = this.deps;
    const { q = "", accountId, limit, offset } = query;
    const span = { ...spanOf(query), limit, offset };
    await index.freshen();
    const words = searchWords(q).map((word) => (isBeginning(word) ? index.beginningWith(word) : `"${word}"`));
    const scope = [userKey(user.id), ...(accountId === undefined ? [] : [accountKey(accountId)])];
    return q !== "" && words.length === 0 ? [] : index.find([...words, ...scope].join(" AND "), span);
  }

  owned(user: Pick<User, "id">, id: number): OwnedMessage {
    return found(this.load(user, [id])[0], "message");
  }

  /** In the order given. Every message on its way out passes here, and one that is not the user's is dropped. */
  load(user: Pick<User, "id">, ids: number[]): OwnedMessage[] {
    const owned = new Map(this.deps.accounts.ofUser(user).map((account) => [account.id, account]));
    const rows = this.deps.db
      .select({ message: messages, threat: { id: threats.id, status: threats.status } })
      .from(messages)
      .leftJoin(threats, and(eq(threats.messageId, messages.id), ne(threats.status, "cleared")))
      .where(inArray(messages.id, ids))
      .all();
    const byId = new Map(rows.map((row) => [row.message.id, row]));
    return ids.flatMap((id) => {
      const row = byId.get(id);
      const account = row && owned.get(row.message.accountId);
      return account ? { ...row, account } : [];
    });
  }

  canQuarantine({ account, message, threat }: OwnedMessage): boolean {
    // The sample's mail is never really moved, so only its threat knows.
    const isAside = !isImap(account) && (threat?.status === "quarantined" || threat?.status === "deleted");
    return (
      account.provider !== "files" &&
      !isAside &&
      hasCopy(this.deps.messageCopies.of(message.id), "movable", "unmovable")
    );
  }

  present(owned: OwnedMessage): ScannedMessage {
    const { account, message, threat } = owned;
    const { id, accountId, senderEmail, senderName, subject, score, threatLevel, decision, authentication } = message;
    return {
      ...{ id, accountId, senderEmail, senderName, subject, score, threatLevel, decision, authentication },
      accountEmail: account.email,
      receivedAt: isoTime(message.receivedAt),
      threatId: threat?.id ?? null,
      threatStatus: threat?.status ?? null,
      signals: this.deps.verdicts.reasons(account, message),
      scanError: message.error,
      linkDomains: [...new Set(message.linkHosts.map((host) => siteOf(host)))],
      attachmentNames: message.attachments.map(({ name }) => name),
      folders: [...new Set(this.deps.messageCopies.of(id).map(({ path }) => path))],
      canQuarantine: this.canQuarantine(owned),
    };
  }
}
