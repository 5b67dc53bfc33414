import { eq, or, sql } from "drizzle-orm";
import { isImap } from "../../mailbox/mailboxes";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import { type Account, accounts } from "../../platform/database/schema/accounts";
import { users } from "../../platform/database/schema/users";
import type { AccessRuleStore } from "../auth/access-rules";

/**
 * Finds the protected mailbox that a mail server means by an address or a login.
 *
 * A member can type any address for a mailbox on a server of their own, and must not get to filter a colleague's mail
 * that way. So one that a member added counts only as a login that the admin's server took, or under the address that
 * they sign in with, if an admin chose that.
 */
export function recipientFinder({
  db,
  config,
  accessRules,
}: {
  db: Database;
  config: Config;
  accessRules: AccessRuleStore;
}): (user: string) => Account | undefined {
  const name = sql.placeholder("name");
  const candidates = db
    .select({ account: accounts, owner: { email: users.email, role: users.role, disabledAt: users.disabledAt } })
    .from(accounts)
    .innerJoin(users, eq(users.id, accounts.userId))
    .where(or(sql`lower(${accounts.email}) = ${name}`, sql`lower(${accounts.username}) = ${name}`))
    .orderBy(accounts.id)
    .prepare();
  const ownServers = config.network.allowed_private.map((host) => host.toLowerCase());

  const find = (name: string): Account | undefined => {
    const isByInvitation = accessRules.current().registration !== "open" && !config.oidc.create_users;
    return candidates.all({ name }).find(({ account, owner }) => {
      if (!isImap(account) || !account.isActive || owner.disabledAt !== null) return false;
      const isLogin = (account.username || account.email).toLowerCase() === name;
      const isOnOwnServer = ownServers.includes(account.host?.toLowerCase() ?? "");
      const isAdmins = owner.role === "admin" || account.declaration === "declared";
      return isAdmins || (isByInvitation && owner.email === name) || (isLogin && isOnOwnServer);
    })?.account;
  };
  // Postfix passes `anna+shop@` on as it is, and a sender must not escape Anna's rules by adding a tag.
  return (user) => find(user.toLowerCase()) ?? find(user.toLowerCase().replace(/\+[^@]*/, ""));
}
