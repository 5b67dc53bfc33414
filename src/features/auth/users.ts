import { and, eq, isNull } from "drizzle-orm";
import type { CurrentUser } from "../../contracts/auth";
import type { Clock } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { type User, users } from "../../platform/database/schema/users";
import { found, UserError } from "../../platform/errors";
import { hashPassword } from "./password-hash";

export const presentUser = ({ id, email, displayName, role, passwordHash, twoFactorSince }: User): CurrentUser => ({
  ...{ id, email, displayName, role },
  hasPassword: passwordHash !== null,
  hasTwoFactor: twoFactorSince !== null,
});

export class Users {
  constructor(private readonly deps: { db: Database; clock: Clock }) {}

  hasAny(): boolean {
    return this.deps.db.select({ id: users.id }).from(users).limit(1).get() !== undefined;
  }

  all(): User[] {
    return this.deps.db.select().from(users).orderBy(users.email).all();
  }

  /** The longest-standing admin who is not disabled. */
  firstAdmin(): User | undefined {
    const isWorkingAdmin = and(eq(users.role, "admin"), isNull(users.disabledAt));
    return this.deps.db.select().from(users).where(isWorkingAdmin).orderBy(users.id).get();
  }

  get(id: number): User {
    return found(this.deps.db.select().from(users).where(eq(users.id, id)).get(), "user");
  }

  withEmail(email: string): User | undefined {
    return this.deps.db.select().from(users).where(eq(users.email, email.toLowerCase())).get();
  }

  /** A user without a password signs in through single sign-on. */
  async add(email: string, password: string | null, role: User["role"]): Promise<User> {
    const passwordHash = password === null ? null : await hashPassword(password);
    const values = { email: email.toLowerCase(), passwordHash, role, createdAt: this.deps.clock() };
    const user = this.deps.db.insert(users).values(values).onConflictDoNothing().returning().get();
    if (!user) throw new UserError("conflict", `There is a user with the address ${email} already.`);
    return user;
  }

  update({ id }: Pick<User, "id">, changes: Partial<User>): User {
    return found(this.deps.db.update(users).set(changes).where(eq(users.id, id)).returning().get(), "user");
  }

  delete({ id }: Pick<User, "id">): void {
    this.deps.db.delete(users).where(eq(users.id, id)).run();
  }
}
