import { and, eq, exists, isNotNull, or, type SQL, sql } from "drizzle-orm";
import type { Locations } from "../../mailbox/locations";
import { hasCopy, type MessageCopies } from "../../mailbox/message-copies";
import { type Database, inTransaction } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
import type { Account } from "../../platform/database/schema/accounts";
import { hasNoUnfinishedAction } from "../../platform/database/schema/actions";
import { folders, locations, type Message, messages } from "../../platform/database/schema/mail";
import { JUNK_KEYWORD, warnings } from "../../platform/database/schema/notes";
import { threats } from "../../platform/database/schema/threats";
import type { ThreatLifecycle } from "../threats/lifecycle";
import type { ActionLedger } from "./ledger";

// Written out, so that SQLite sees that it can use the partial index.
const displacedIn = (account: Account): SQL | undefined =>
  and(eq(messages.accountId, account.id), sql`${messages.isDisplaced} = 1`, hasNoUnfinishedAction);

/** Works out what the user has done in a mail client, from where their messages are now. */
export class ThreatFollower {
  constructor(
    private readonly deps: {
      db: Database;
      locations: Locations;
      messageCopies: MessageCopies;
      threatLifecycle: ThreatLifecycle;
      ledger: ActionLedger;
    },
  ) {}

  hasDisplaced(account: Account): boolean {
    return (
      this.deps.db.select({ id: messages.id }).from(messages).where(displacedIn(account)).limit(1).get() !== undefined
    );
  }

  /** Call it with the account locked, after every folder has been looked at: until then a moved message seems gone. */
  follow(account: Account): void {
    const { db, locations, ledger } = this.deps;
    if (!this.hasDisplaced(account)) return;
    inTransaction(db, () => {
      for (const { message } of this.displacedOfInterest(account)) this.followOne(account, message);
      locations.forgetMovements(db.select({ id: messages.id }).from(messages).where(displacedIn(account)));
      db.update(messages).set({ isDisplaced: false }).where(displacedIn(account)).run();
    });
    ledger.announce(account);
  }

  private followOne(account: Account, message: Message): void {
    const { locations, messageCopies, threatLifecycle, ledger } = this.deps;
    const copies = messageCopies.of(message.id);
    // The server files mail in Junk too, and Undo puts it back there.
    const isJunked =
      copies.some(({ role, mark }) => role === "junk" && mark === "appeared") &&
      !hasCopy(copies, "movable", "unmovable");
    if (isJunked && message.decision !== "unwanted" && !this.hasOurJunkKeyword(message))
      ledger.noteJunked(account, message);
    const threat = threatLifecycle.ofMessage(message.id);
    if (!threat) return;
    // Both halves of the move must have been seen, so emptying the quarantine releases nothing, nor does copying out
    // of it. With a copy outside already, the one that appeared may be that one, filed in another folder.
    const wasHeld = threat.status === "quarantined" && message.decision !== "safe";
    const arrived = copies.filter(({ placement, mark }) => placement === "movable" && mark === "appeared");
    const isReleased = wasHeld && arrived.length > 0 && locations.hasLeftQuarantine(message.id);
    if (isReleased) ledger.noteRelease(account, threat, arrived);
    else threatLifecycle.follow(threat);
  }

  /** Some mail apps and servers move whatever has that keyword, so the move may only follow from our own verdict. */
  private hasOurJunkKeyword({ id }: Message): boolean {
    return countRows(this.deps.db, warnings, and(eq(warnings.messageId, id), eq(warnings.keyword, JUNK_KEYWORD))) > 0;
  }

  private displacedOfInterest(account: Account) {
    const inJunk = this.deps.db
      .select({ uid: locations.uid })
      .from(locations)
      .innerJoin(folders, eq(folders.id, locations.folderId))
      .where(and(eq(locations.messageId, messages.id), eq(folders.role, "junk")));
    return this.deps.db
      .select({ message: messages })
      .from(messages)
      .leftJoin(threats, eq(threats.messageId, messages.id))
      .where(and(displacedIn(account), or(isNotNull(threats.id), exists(inJunk))))
      .all();
  }
}
