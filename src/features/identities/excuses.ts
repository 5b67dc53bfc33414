import { and, desc, eq } from "drizzle-orm";
import type { Excuse } from "../../contracts/identities";
import { type Clock, isoTime } from "../../platform/clock";
import { type Database, inTransaction } from "../../platform/database/open";
import { messages } from "../../platform/database/schema/mail";
import { identityExcuses, protectedIdentities } from "../../platform/database/schema/protected-identities";
import { threats } from "../../platform/database/schema/threats";
import type { User } from "../../platform/database/schema/users";
import { found, UserError } from "../../platform/errors";
import type { AccountStore } from "../accounts/store";
import type { Reviews } from "../learning/reviews";
import { learningScopeOf } from "../learning/scope";
import type { Verdicts } from "../threats/verdicts";
import type { IdentityBook } from "./book";
import { reviewIdentities } from "./service";

/** Namesakes and honest neighbours. An excuse takes away that one ground, in its user's mail alone. */
export class Excuses {
  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      accounts: AccountStore;
      book: IdentityBook;
      reviews: Reviews;
      verdicts: Verdicts;
    },
  ) {}

  list(user: User): Excuse[] {
    const { id, signal, sender, createdAt } = identityExcuses;
    return this.deps.db
      .select({ id, signal, sender, createdAt, identityName: protectedIdentities.name })
      .from(identityExcuses)
      .innerJoin(protectedIdentities, eq(protectedIdentities.id, identityExcuses.identityId))
      .where(eq(identityExcuses.userId, user.id))
      .orderBy(desc(id))
      .all()
      .map((row) => ({ ...row, createdAt: isoTime(row.createdAt) }));
  }

  /** Excuses whoever sent a threat, and says what has become of that threat. */
  async add(user: User, threatId: number): Promise<{ excuseIds: number[]; message: string }> {
    const { db, clock, accounts, book, reviews, verdicts } = this.deps;
    const read = () =>
      found(
        db
          .select({ threat: threats, message: messages })
          .from(threats)
          .leftJoin(messages, eq(messages.id, threats.messageId))
          .where(and(eq(threats.userId, user.id), eq(threats.id, threatId)))
          .get(),
        "threat",
      );
    const { threat, message } = read();
    const account = accounts.owned(user, threat.accountId);
    const impersonations = message ? book.impersonations(learningScopeOf(account), message) : [];
    const rows = impersonations.flatMap(({ signal, entry, sender }) =>
      signal === "identity.forged_address" || sender === ""
        ? []
        : { userId: user.id, identityId: entry.id, signal, sender, createdAt: clock() },
    );
    if (!message || rows.length === 0)
      throw new UserError("conflict", "This threat has no sender to excuse. To let it through, mark it as safe.");
    const added = inTransaction(db, () => {
      const inserted = db.insert(identityExcuses).values(rows).onConflictDoNothing().returning().all();
      reviewIdentities(
        reviews,
        user.id,
        impersonations.map(({ entry }) => entry),
      );
      return inserted;
    });
    verdicts.rejudge(account, [message.id], "routine");
    await reviews.waitBriefly();
    const after = read();
    const outcome = after.message?.threatLevel
      ? "This message is still a threat, on other grounds."
      : `This message is no threat any more.${after.threat.status === "quarantined" ? " Restore takes it out of the quarantine." : ""}`;
    const senders = [...new Set(added.map(({ sender }) => sender))].join(" and ");
    return { excuseIds: added.map(({ id }) => id), message: `You excused ${senders}. ${outcome}` };
  }

  async remove(user: User, id: number): Promise<void> {
    const { db, book, reviews } = this.deps;
    const isOwned = and(eq(identityExcuses.userId, user.id), eq(identityExcuses.id, id));
    inTransaction(db, () => {
      const { identityId } = found(db.delete(identityExcuses).where(isOwned).returning().get(), "excuse");
      reviewIdentities(
        reviews,
        user.id,
        book.all().filter((entry) => entry.id === identityId),
      );
    });
    await reviews.waitBriefly();
  }
}
