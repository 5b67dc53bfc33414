import type { Member, MemberChanges } from "../../contracts/users";
import type { Clock } from "../../platform/clock";
import { isoTime } from "../../platform/clock";
import type { Account } from "../../platform/database/schema/accounts";
import type { User } from "../../platform/database/schema/users";
import { messageOf, UserError } from "../../platform/errors";
import type { Events } from "../../platform/events";
import { refuseIfDeclared } from "../accounts/file-control";
import type { AccountStore, RemoveAccount } from "../accounts/store";
import type { AccountView } from "../accounts/view";
import type { Caller } from "../auth/callers";
import type { Sessions } from "../auth/sessions";
import type { Users } from "../auth/users";
import type { ActivityLog } from "../intrusion/activity";
import type { Blocks } from "../intrusion/blocks";
import type { Strikes } from "../intrusion/strikes";
import type { Invitations } from "./invitations";

/** Moves an account's quarantined mail back, and tells of each message that it could not. */
export type RestoreQuarantine = (account: Account) => Promise<{ error?: Error }[]>;

const isWorkingAdmin = ({ role, disabledAt }: User): boolean => role === "admin" && disabledAt === null;

/** What admins do to users, and a user's own leaving. */
export class Members {
  constructor(
    private readonly deps: {
      clock: Clock;
      events: Events;
      users: Users;
      sessions: Sessions;
      invitations: Invitations;
      accounts: AccountStore;
      removeAccount: RemoveAccount;
      accountView: AccountView;
      activity: ActivityLog;
      blocks: Blocks;
      strikes: Strikes;
      restoreQuarantine: RestoreQuarantine;
    },
  ) {}

  list(): Member[] {
    return this.deps.users.all().map((user) => this.present(user));
  }

  change(admin: Caller, id: number, { role, isDisabled }: MemberChanges): Member {
    const before = this.deps.users.get(id);
    const disabledAt = (isDisabled ?? before.disabledAt !== null) ? (before.disabledAt ?? this.deps.clock()) : null;
    const user = this.store(before, { role: role ?? before.role, disabledAt });
    const detail = `${user.email} is now ${user.disabledAt === null ? "an enabled" : "a disabled"} ${user.role}`;
    this.deps.activity.record("user_changed", admin, detail);
    return this.present(user);
  }

  /** Removes everything stored about a user, once their quarantined mail is back in its folders. */
  async remove(caller: Caller, id: number, leaveQuarantine: boolean): Promise<void> {
    const { clock, users, sessions, invitations, accounts, activity, strikes } = this.deps;
    const user = users.get(id);
    this.keepAnAdmin(user);
    for (const account of accounts.ofUser(user))
      refuseIfDeclared(account, "First take out its entry, or change its user,");
    for (const account of accounts.ofUser(user)) {
      const failure = await this.restorationFailure(account);
      if (failure && !leaveQuarantine) {
        // A failure may quote a folder or a subject, which only the owner may read.
        const cause = caller.user.id === id ? ` ${messageOf(failure)}` : "";
        const message = `Quarantined mail of ${account.email} could not be restored, so nothing was removed.${cause}`;
        throw new UserError("conflict", message, { code: "quarantine_not_restored" });
      }
    }
    const sessionIps = sessions.ofUser(user).map(({ ip }) => ip);
    this.store(users.get(id), { role: user.role, disabledAt: clock() });
    activity.record("user_changed", caller, `Removed ${user.email}`);
    for (const account of accounts.ofUser(user)) await this.deps.removeAccount(account);
    for (const name of [user.email, ...activity.anonymise(user, sessionIps)]) strikes.forgive(name);
    invitations.withdrawTo(user.email);
    users.delete(user);
  }

  private restorationFailure(account: Account): Promise<unknown> {
    return this.deps.restoreQuarantine(account).then(
      (outcomes) => outcomes.find(({ error }) => error)?.error,
      (error: unknown) => error,
    );
  }

  private store(before: User, changes: Pick<User, "role" | "disabledAt">): User {
    const { events, users, sessions, invitations, accounts } = this.deps;
    if (!isWorkingAdmin({ ...before, ...changes })) {
      this.keepAnAdmin(before);
      invitations.withdrawAllBy(before);
    }
    const user = users.update(before, changes);
    if (user.disabledAt !== null) sessions.endAll(user);
    // Watching stops, or starts again, on this event.
    if (user.disabledAt !== before.disabledAt)
      for (const account of accounts.ofUser(user)) events.emit("account.updated", { account });
    if (before.disabledAt !== null && user.disabledAt === null)
      for (const account of accounts.ofUser(user)) events.emit("account.resumed", { account });
    return user;
  }

  private keepAnAdmin(leaving: User): void {
    const others = this.deps.users.all().filter((user) => user.id !== leaving.id && isWorkingAdmin(user));
    if (isWorkingAdmin(leaving) && others.length === 0)
      throw new UserError("conflict", "This is the last admin. Make another user an admin first.");
  }

  private present(user: User): Member {
    const { id, email, displayName, role } = user;
    return {
      ...{ id, email, displayName, role },
      isDisabled: user.disabledAt !== null,
      hasTwoFactor: user.twoFactorSince !== null,
      isLocked: this.deps.blocks.locks().some((lock) => lock.email === email),
      createdAt: isoTime(user.createdAt),
      accounts: this.deps.accounts.ofUser(user).map((account) => {
        const { provider, email, status, lastCheckAt, failure, coverage } = this.deps.accountView.present(account);
        return { provider, email, status, lastCheckAt, failureCode: failure?.code ?? null, coverage: coverage.state };
      }),
    };
  }
}
