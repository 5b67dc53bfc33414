import { eq } from "drizzle-orm";
import type { Database } from "../../platform/database/open";
import { accounts } from "../../platform/database/schema/accounts";

/** The sample mailbox is left out of every figure once the user has a real one. Gives its id then, and otherwise 0. */
export function uncountedAccountId(db: Database, userId: number): number {
  const { id, provider } = accounts;
  const own = db.select({ id, provider }).from(accounts).where(eq(accounts.userId, userId)).all();
  return (own.length > 1 && own.find((account) => account.provider === "sample")?.id) || 0;
}
