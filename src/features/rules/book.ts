import { desc, eq, isNull, type SQL } from "drizzle-orm";
import type { Adjustment } from "../../engine/analysis";
import { adviseFromRules, indexRules, type RuleIndex, type RuleSubject } from "../../engine/knowledge/rules";
import type { Database } from "../../platform/database/open";
import { type RuleRow, rules } from "../../platform/database/schema/learning";

/** Null stands for the server, whose rules hold for every user. */
export type RuleOwner = RuleRow["userId"];

export const isOwnedBy = (owner: RuleOwner): SQL => (owner === null ? isNull(rules.userId) : eq(rules.userId, owner));

/** The server's and each user's rules as they stand, and what they say of a message. */
export class RuleBook {
  private readonly indexes = new Map<RuleOwner, RuleIndex>();

  constructor(private readonly db: Database) {}

  of(owner: RuleOwner): RuleRow[] {
    return this.db.select().from(rules).where(isOwnedBy(owner)).orderBy(desc(rules.id)).all();
  }

  /** Neither the admin nor the user can allow what the other blocks. */
  advise(userId: number, mail: RuleSubject): Adjustment[] {
    const advice = [...this.serverAdvice(mail), ...adviseFromRules(mail, this.index(userId))];
    const blocks = advice.filter(({ allows }) => !allows);
    return blocks.length > 0 ? blocks : advice.slice(-1);
  }

  serverAdvice(mail: RuleSubject): Adjustment[] {
    return adviseFromRules(mail, this.index(null), "A server-wide rule");
  }

  /** To be called when the owner's rules have changed. */
  reload(owner: RuleOwner): void {
    this.indexes.delete(owner);
  }

  private index(owner: RuleOwner): RuleIndex {
    const index =
      this.indexes.get(owner) ?? indexRules(this.of(owner).filter(({ declaration }) => declaration !== "withdrawn"));
    this.indexes.set(owner, index);
    return index;
  }
}
