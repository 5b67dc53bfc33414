import { and, eq } from "drizzle-orm";
import type { Rule, RuleDraft, RulePreview } from "../../contracts/rules";
import { type Clock, isoTime, pause } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import type { ActionRow } from "../../platform/database/schema/actions";
import { type ReviewRow, type RuleRow, rules } from "../../platform/database/schema/learning";
import type { User } from "../../platform/database/schema/users";
import { found, UserError } from "../../platform/errors";
import type { Events } from "../../platform/events";
import type { AccountStore } from "../accounts/store";
import type { Reviews } from "../learning/reviews";
import type { RuleBook } from "./book";
import { previewRule } from "./preview";
import { normalised } from "./value";

declare module "../../platform/events" {
  interface EventMap {
    "rule.added": { userId: number };
  }
}

const MOST_RULES = 1000;
/** A small mailbox is judged again within this time, so that the answer to a change already reflects it. */
const REVIEW_WAIT_MS = 750;

const present = ({ userId: _, actionId: __, createdAt, ...rule }: RuleRow, pending: ReviewRow[]): Rule => ({
  ...rule,
  isApplying: pending.some(({ field, value }) => field === rule.field && value === rule.value),
  createdAt: isoTime(createdAt),
});

/** Each user's allow and block rules. They hold in all of the user's accounts, for stored mail as for new. */
export class RuleService {
  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      events: Events;
      accounts: AccountStore;
      ruleBook: RuleBook;
      reviews: Reviews;
    },
  ) {}

  list(user: User): Rule[] {
    const pending = this.deps.reviews.pending(user.id);
    return this.deps.ruleBook.of(user.id).map((row) => present(row, pending));
  }

  preview(user: User, draft: RuleDraft): RulePreview {
    return previewRule(this.deps.db, this.deps.accounts.ofUser(user), draft);
  }

  async add(user: User, draft: RuleDraft, actionId?: number): Promise<Rule> {
    const { db, clock, events, reviews } = this.deps;
    const rule = normalised(draft);
    const existing = this.deps.ruleBook.of(user.id);
    const same = existing.find(
      ({ field, value }) => field === rule.field && value.toLowerCase() === rule.value.toLowerCase(),
    );
    if (same) throw new UserError("conflict", `A rule already ${same.action}s ${same.value}. Delete it first.`);
    if (existing.length >= MOST_RULES) {
      throw new UserError("conflict", `You have ${MOST_RULES} rules, which is the limit. Delete one first.`);
    }
    const row = db
      .insert(rules)
      .values({ ...rule, userId: user.id, actionId, createdAt: clock() })
      .returning()
      .get();
    events.emit("rule.added", { userId: user.id });
    await this.apply(row);
    return present(row, reviews.pending(user.id));
  }

  /** Adds rules that stand or fall with an action, and says what became of each. */
  addAlong(user: User, drafts: RuleDraft[], actionId: number | undefined): Promise<string[]> {
    const add = (draft: RuleDraft): Promise<string> =>
      this.add(user, draft, actionId).then(
        ({ value }) => `A new rule blocks ${value}.`,
        (error: unknown) => (error instanceof UserError ? error.message : Promise.reject(error)),
      );
    return Promise.all(drafts.map(add));
  }

  removeAlong({ id, userId }: ActionRow): void {
    const isAlong = and(eq(rules.userId, userId), eq(rules.actionId, id));
    for (const rule of this.deps.db.delete(rules).where(isAlong).returning().all()) this.review(rule);
  }

  async remove(user: User, id: number): Promise<void> {
    const isOwned = and(eq(rules.userId, user.id), eq(rules.id, id));
    await this.apply(found(this.deps.db.delete(rules).where(isOwned).returning().get(), "rule"));
  }

  private review({ userId, field, value }: RuleRow): void {
    this.deps.ruleBook.reload(userId);
    this.deps.reviews.request({ userId, afterMessageId: 0, field, value });
  }

  private async apply(rule: RuleRow): Promise<void> {
    const { reviews } = this.deps;
    this.review(rule);
    const waiting = new AbortController();
    await Promise.race([reviews.finished(), pause(REVIEW_WAIT_MS, waiting.signal)]);
    waiting.abort();
  }
}
