import { and, eq, type SQL } from "drizzle-orm";
import type { Clock } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
import { type Account, accounts } from "../../platform/database/schema/accounts";
import type { User } from "../../platform/database/schema/users";
import { Unstored } from "../../platform/database/unstored";
import { found } from "../../platform/errors";
import type { Events } from "../../platform/events";
import { uncountedAccountId } from "./counted";

export type NewAccount = Omit<typeof accounts.$inferInsert, "id" | "createdAt">;

export type RemoveAccount = (account: Account) => Promise<void>;

/** Reads and writes accounts, and announces each change. */
export class AccountStore {
  private readonly notes = new Unstored<number, Partial<Account>>((id, changes) =>
    this.deps.db.update(accounts).set(changes).where(eq(accounts.id, id)).run(),
  );

  constructor(private readonly deps: { db: Database; clock: Clock; events: Events }) {}

  all(): Account[] {
    return this.read(undefined);
  }

  ofUser(user: Pick<User, "id">): Account[] {
    return this.read(eq(accounts.userId, user.id));
  }

  /** Those that the score and the dashboard are about. */
  counted(user: Pick<User, "id">): Account[] {
    const uncounted = uncountedAccountId(this.deps.db, user.id);
    return this.ofUser(user).filter(({ id }) => id !== uncounted);
  }

  hasHelpAddress(): boolean {
    return countRows(this.deps.db, accounts, eq(accounts.isHelpAddress, true)) > 0;
  }

  get(id: number): Account | undefined {
    return this.read(eq(accounts.id, id))[0];
  }

  owned(user: Pick<User, "id">, id: number): Account {
    return found(this.read(and(eq(accounts.userId, user.id), eq(accounts.id, id)))[0], "email account");
  }

  /** For how the account is faring. It holds even on a full disk, and then returns that failure. */
  note(id: number, changes: Partial<Account>): unknown {
    const account = this.get(id);
    const isKnown = account && Bun.deepEquals({ ...account, ...changes }, account);
    return isKnown && !this.notes.cause ? null : this.notes.save(id, changes);
  }

  /** These times move every minute, and would keep the disk awake. They are stored with the next note, or at the stop. */
  noteTimes(id: number, times: Partial<Pick<Account, "lastCheckAt" | "lastSyncAt">>): void {
    this.notes.defer(id, times);
  }

  stop(): void {
    this.notes.flush();
  }

  /** Why nothing can be stored at present. That stops every account, not just the one that met it. */
  get storageFault(): string | null {
    return this.notes.cause;
  }

  add(values: NewAccount): Account {
    const account = this.deps.db
      .insert(accounts)
      .values({ ...this.dated(values), createdAt: this.deps.clock() })
      .returning()
      .get();
    this.deps.events.emit("account.added", { account });
    this.deps.events.emit("changed", { userId: account.userId, topics: ["accounts"] });
    return account;
  }

  /** For changes of settings or credentials: it restarts the account's watch. */
  update(id: number, changes: Partial<NewAccount>): Account {
    const before = found(this.get(id), "email account");
    if (Object.values(changes).some((value) => value !== undefined)) {
      this.deps.db.update(accounts).set(this.dated(changes, before)).where(eq(accounts.id, id)).run();
    }
    const account = found(this.get(id), "email account");
    this.deps.events.emit("account.updated", { account });
    if ((changes.isActive && !before.isActive) || (changes.sealedSecret && before.failureCode))
      this.deps.events.emit("account.resumed", { account });
    this.deps.events.emit("changed", { userId: account.userId, topics: ["accounts"] });
    return account;
  }

  /** Removes everything stored about the account, after `steps` that need it to exist. Its mail stays as it is. */
  async remove(account: Account, steps: ((account: Account) => Promise<void>)[]): Promise<void> {
    this.update(account.id, { isActive: false });
    for (const step of steps) await step(account);
    this.deps.db.delete(accounts).where(eq(accounts.id, account.id)).run();
    this.deps.events.emit("account.removed", { account });
    this.deps.events.emit("changed", { userId: account.userId, topics: ["accounts", "scans", "threats", "actions"] });
  }

  private dated<Values extends Partial<NewAccount>>(values: Values, before?: Account): Values {
    return values.isHelpAddress && !before?.isHelpAddress ? { ...values, helpAddressSince: this.deps.clock() } : values;
  }

  private read(filter: SQL | undefined): Account[] {
    const stored = this.deps.db.select().from(accounts).where(filter).orderBy(accounts.id).all();
    return stored.map((account) => this.notes.over(account.id, account));
  }
}
