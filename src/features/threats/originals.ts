import { eq } from "drizzle-orm";
import type { FetchedMessage, MailSource } from "../../adapters/mail-source";
import type { MessagePreview } from "../../contracts/threats";
import { fingerprintOf } from "../../engine/fingerprint";
import type { Location, Locations } from "../../mailbox/locations";
import { type Mailboxes, withMailbox } from "../../mailbox/mailboxes";
import { identityOf, isSameMessage } from "../../mailbox/rewrites";
import type { Database } from "../../platform/database/open";
import { accounts } from "../../platform/database/schema/accounts";
import { messages } from "../../platform/database/schema/mail";
import type { ThreatRow } from "../../platform/database/schema/threats";
import { found, UserError } from "../../platform/errors";

/** Fetches a threat's message when it is asked for, since bodies are never stored. */
export class Originals {
  constructor(private readonly deps: { db: Database; mailboxes: Mailboxes; locations: Locations; maxBytes: number }) {}

  async preview(threat: Pick<ThreatRow, "accountId" | "messageId">): Promise<MessagePreview> {
    const { renderPreview } = await import("./render-preview");
    return renderPreview(await this.fetch(threat));
  }

  async fetch({ accountId, messageId }: Pick<ThreatRow, "accountId" | "messageId">): Promise<Uint8Array> {
    const { db, mailboxes, locations } = this.deps;
    if (messageId === null)
      throw new UserError("conflict", "This threat is not a message, so there is nothing to show.");
    const account = found(db.select().from(accounts).where(eq(accounts.id, accountId)).get(), "account");
    const message = found(db.select().from(messages).where(eq(messages.id, messageId)).get(), "message");
    return withMailbox(mailboxes.open(account), async (source) => {
      const paths = new Set((await source.folders()).map(({ path }) => path));
      for (const location of locations.of(messageId).filter(({ path }) => paths.has(path))) {
        const seen = await this.read(source, location);
        if (!seen) continue;
        if (fingerprintOf(seen.bytes) === message.fingerprint || isSameMessage(identityOf(seen), message))
          return seen.bytes;
      }
      throw new UserError("conflict", "The message is no longer where it was last seen. Sync the account to find it.");
    });
  }

  private async read(source: MailSource, { path, uidValidity, uid }: Location): Promise<FetchedMessage | undefined> {
    if ((await source.state(path)).uidValidity !== uidValidity) return undefined;
    const [message] = await Array.fromAsync(
      source.fetch({ path, uidValidity, uids: [uid], maxBytes: this.deps.maxBytes, isUrgent: true }),
    );
    return message && "bytes" in message ? message : undefined;
  }
}
