import { and, eq } from "drizzle-orm";
import type { Adjustment } from "../../engine/analysis";
import {
  adviseFromImpersonations,
  type IdentityIndex,
  type Impersonation,
  impersonationsIn,
  indexIdentities,
  type SignedMail,
} from "../../engine/knowledge/identities";
import type { Database } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
import {
  type IdentityRow,
  identityExcuses,
  protectedIdentities,
} from "../../platform/database/schema/protected-identities";
import type { Correspondents } from "../learning/correspondents";
import type { LearningScope } from "../learning/scope";

/** The protected identities as they stand, and what they say of a message. */
export class IdentityBook {
  private index: IdentityIndex<IdentityRow> | undefined;

  constructor(private readonly deps: { db: Database; correspondents: Correspondents }) {}

  all(): IdentityRow[] {
    return this.deps.db.select().from(protectedIdentities).all();
  }

  /** Those that the user has not excused. */
  impersonations(scope: LearningScope, mail: SignedMail): Impersonation<IdentityRow>[] {
    this.index ??= indexIdentities(this.all().filter(({ declaration }) => declaration !== "withdrawn"));
    const known = this.deps.correspondents.lookup(scope);
    return impersonationsIn(mail, this.index, known).filter((one) => !this.isExcused(scope.userId, one));
  }

  advise(scope: LearningScope, mail: SignedMail): Adjustment[] {
    return adviseFromImpersonations(this.impersonations(scope, mail));
  }

  /** To be called when an entry has changed. */
  reload(): void {
    this.index = undefined;
  }

  private isExcused(userId: number, { signal, entry, sender }: Impersonation<IdentityRow>): boolean {
    if (signal === "identity.forged_address") return false;
    const isIt = and(
      eq(identityExcuses.userId, userId),
      eq(identityExcuses.sender, sender),
      eq(identityExcuses.identityId, entry.id),
      eq(identityExcuses.signal, signal),
    );
    return countRows(this.deps.db, identityExcuses, isIt) > 0;
  }
}
