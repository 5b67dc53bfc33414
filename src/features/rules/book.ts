import { desc, eq, isNull, type SQL } from "drizzle-orm";
import type { Adjustment } from "../../engine/analysis";
import { adviseFromRules, indexRules, type RuleIndex, type RuleSubject } from "../../engine/knowledge/rules";
import type { Database } from "../../platform/database/open";
import { type RuleRow, rules } from "../../platform/database/schema/learning";

/** Null stands for the server, whose rules hold for every user. */
export type Holder = RuleRow["userId"];

export const isHeldBy = (holder: Holder): SQL => (holder === null ? isNull(rules.userId) : eq(rules.userId, holder));

/** The server's and each user's rules as they stand, and what they say of a message. */
export class RuleBook {
  private readonly indexes = new Map<Holder, RuleIndex>();

  constructor(private readonly db: Database) {}

  of(holder: Holder): RuleRow[] {
    return this.db.select().from(rules).where(isHeldBy(holder)).orderBy(desc(rules.id)).all();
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

  /** To be called when the holder's rules have changed. */
  reload(holder: Holder): void {
    this.indexes.delete(holder);
  }

  private index(holder: Holder): RuleIndex {
    const index =
      this.indexes.get(holder) ?? indexRules(this.of(holder).filter(({ declaration }) => declaration !== "withdrawn"));
    this.indexes.set(holder, index);
    return index;
  }
}
