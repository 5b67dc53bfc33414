import { and, eq } from "drizzle-orm";
import type { Clock } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { type Account, accounts } from "../../platform/database/schema/accounts";
import type { User } from "../../platform/database/schema/users";
import { found } from "../../platform/errors";
import type { Events } from "../../platform/events";

export type NewAccount = Omit<typeof accounts.$inferInsert, "id" | "createdAt">;

export type RemoveAccount = (account: Account) => Promise<void>;

/** Reads and writes accounts, and announces each change. */
export class AccountStore {
  constructor(private readonly deps: { db: Database; clock: Clock; events: Events }) {}

  all(): Account[] {
    return this.deps.db.select().from(accounts).all();
  }

  ofUser(user: Pick<User, "id">): Account[] {
    return this.deps.db.select().from(accounts).where(eq(accounts.userId, user.id)).orderBy(accounts.id).all();
  }

  get(id: number): Account | undefined {
    return this.deps.db.select().from(accounts).where(eq(accounts.id, id)).get();
  }

  owned(user: Pick<User, "id">, id: number): Account {
    const isOwned = and(eq(accounts.userId, user.id), eq(accounts.id, id));
    return found(this.deps.db.select().from(accounts).where(isOwned).get(), "email account");
  }

  add(values: NewAccount): Account {
    const account = this.deps.db
      .insert(accounts)
      .values({ ...values, createdAt: this.deps.clock() })
      .returning()
      .get();
    this.deps.events.emit("account.added", { account });
    this.deps.events.emit("changed", { userId: account.userId, topics: ["accounts"] });
    return account;
  }

  /** For changes of settings or credentials: it restarts the account's watch. */
  update(id: number, changes: Partial<NewAccount>): Account {
    if (Object.values(changes).some((value) => value !== undefined)) {
      this.deps.db.update(accounts).set(changes).where(eq(accounts.id, id)).run();
    }
    const account = found(this.get(id), "email account");
    this.deps.events.emit("account.updated", { account });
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
}
