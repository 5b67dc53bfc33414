import { desc, eq } from "drizzle-orm";
import type { Adjustment } from "../../engine/analysis";
import { adviseFromRules, indexRules, type RuleIndex, type RuleSubject } from "../../engine/knowledge/rules";
import type { Database } from "../../platform/database/open";
import { type RuleRow, rules } from "../../platform/database/schema/learning";

/** Each user's rules as they stand, and what they say of a message. */
export class RuleBook {
  private readonly indexes = new Map<number, RuleIndex>();

  constructor(private readonly db: Database) {}

  of(userId: number): RuleRow[] {
    return this.db.select().from(rules).where(eq(rules.userId, userId)).orderBy(desc(rules.id)).all();
  }

  advise(userId: number, mail: RuleSubject): Adjustment[] {
    const index = this.indexes.get(userId) ?? indexRules(this.of(userId));
    this.indexes.set(userId, index);
    return adviseFromRules(mail, index);
  }

  /** To be called when the user's rules have changed. */
  reload(userId: number): void {
    this.indexes.delete(userId);
  }
}
