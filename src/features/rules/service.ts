import { and, eq } from "drizzle-orm";
import type { ImportedRules, Rule, RuleDraft, RuleImport, RulePreview } from "../../contracts/rules";
import { counted } from "../../contracts/wording";
import { type Clock, isoTime } from "../../platform/clock";
import type { WrongEntry } from "../../platform/config/lists";
import { type Database, inTransaction } from "../../platform/database/open";
import type { ActionRow } from "../../platform/database/schema/actions";
import { type RuleRow, rules } from "../../platform/database/schema/learning";
import type { User } from "../../platform/database/schema/users";
import { found, UserError } from "../../platform/errors";
import type { Events } from "../../platform/events";
import type { AccountStore } from "../accounts/store";
import { conditionsOf, type Reviews } from "../learning/reviews";
import { isOwnedBy, type RuleBook, type RuleOwner } from "./book";
import { isRuleMistyped } from "./declared";
import { readRuleList } from "./import";
import { previewRule } from "./preview";
import { conditionKey, normalised } from "./value";

declare module "../../platform/events" {
  interface EventMap {
    "rule.added": { userId: number };
  }
}

const MOST_RULES = { user: 1000, server: 10_000 };
const MOST_SKIPPED_LISTED = 100;

const present = ({ userId, actionId: _, createdAt, ...rule }: RuleRow, applying: Set<string>): Rule => ({
  ...rule,
  isServerWide: userId === null,
  isApplying: applying.has(conditionKey(rule)),
  createdAt: isoTime(createdAt),
});

const describe = ({ action, value, declaration }: RuleRow): string =>
  declaration === "withdrawn" ? `There is a paused rule on ${value}.` : `A rule already ${action}s ${value}.`;

/** Allow and block rules, for stored mail as for new: a user's in all of their accounts, the server's in everyone's. */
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

  /** All that apply to the user's mail: their own, then the server's. */
  list(user: User): Rule[] {
    const applying = this.applying(user.id);
    return [user.id, null].flatMap((owner) => this.deps.ruleBook.of(owner)).map((row) => present(row, applying));
  }

  /** On the user's own mail, even for a server-wide rule: an admin does not read other users' mail. */
  preview(user: User, draft: RuleDraft, owner: RuleOwner): RulePreview {
    const { db, accounts, ruleBook } = this.deps;
    return previewRule(
      db,
      accounts.ofUser(user),
      draft,
      (mail) => owner !== null && ruleBook.serverAdvice(mail).some(({ allows }) => !allows),
    );
  }

  async add(owner: RuleOwner, draft: RuleDraft, actionId?: number): Promise<Rule> {
    const rule = normalised(draft);
    const existing = this.byCondition(owner);
    const same = existing.get(conditionKey(rule));
    if (same) {
      const remedy = same.declaration === "declared" ? "Change it in the config file." : "Delete it first.";
      throw new UserError("conflict", `${describe(same)} ${remedy}`);
    }
    this.keepToLimit(owner, existing.size, 1);
    const row = this.insert(owner, { ...rule, actionId });
    if (owner !== null) this.deps.events.emit("rule.added", { userId: owner });
    await this.apply(owner, [row]);
    return present(row, this.applying(owner));
  }

  /** Adds the lines that make a new rule, and says why each of the others does not. */
  async import(owner: RuleOwner, list: RuleImport): Promise<ImportedRules> {
    const { listed, skipped } = readRuleList(list);
    const existing = this.byCondition(owner);
    const fresh = new Map<string, RuleDraft>();
    let existingCount = 0;
    for (const { line, rule } of listed) {
      const same = existing.get(conditionKey(rule));
      if (!same) fresh.set(conditionKey(rule), rule);
      else if (same.action === rule.action && same.declaration !== "withdrawn") existingCount++;
      else skipped.push({ line, reason: describe(same) });
    }
    this.keepToLimit(owner, existing.size, fresh.size);
    const added = inTransaction(this.deps.db, () => [...fresh.values()].map((rule) => this.insert(owner, rule)));
    await this.apply(owner, added);
    return {
      ...{ addedCount: added.length, existingCount, skippedCount: skipped.length },
      skipped: skipped.sort((a, b) => a.line - b.line).slice(0, MOST_SKIPPED_LISTED),
    };
  }

  /** Makes these the server's declared rules. One that was made on screen is taken over, and a former one is paused. */
  declare(drafts: RuleDraft[], wrong: WrongEntry[]): void {
    const { db } = this.deps;
    const others = this.byCondition(null);
    const change = (row: RuleRow, changes: Partial<RuleRow>): RuleRow[] =>
      Bun.deepMatch(changes, row) ? [] : db.update(rules).set(changes).where(eq(rules.id, row.id)).returning().all();
    inTransaction(db, () => {
      const declared = drafts.flatMap((draft) => {
        const rule = { ...draft, declaration: "declared" } as const;
        const row = others.get(conditionKey(rule));
        others.delete(conditionKey(rule));
        return row ? change(row, rule) : this.insert(null, rule);
      });
      const former = [...others.values()].filter(
        (row) => row.declaration === "declared" && !isRuleMistyped(wrong, row),
      );
      this.review(null, [...declared, ...former.flatMap((row) => change(row, { declaration: "withdrawn" }))]);
    });
  }

  /** Adds rules that stand or fall with an action, and says what became of each. */
  addAlong(user: User, drafts: RuleDraft[], actionId: number | undefined): Promise<string[]> {
    const add = (draft: RuleDraft): Promise<string> =>
      this.add(user.id, draft, actionId).then(
        ({ value }) => `A new rule blocks ${value}.`,
        (error: unknown) => (error instanceof UserError ? error.message : Promise.reject(error)),
      );
    return Promise.all(drafts.map(add));
  }

  removeAlong({ id, userId }: ActionRow): void {
    const isAlong = and(eq(rules.userId, userId), eq(rules.actionId, id));
    this.review(userId, this.deps.db.delete(rules).where(isAlong).returning().all());
  }

  /** A user's own rule, or for an admin a server-wide one too. */
  async remove(user: User, id: number): Promise<void> {
    const { db } = this.deps;
    const ownedBy = (owner: RuleOwner): RuleRow | undefined =>
      db
        .select()
        .from(rules)
        .where(and(isOwnedBy(owner), eq(rules.id, id)))
        .get();
    const rule = found(ownedBy(user.id) ?? ownedBy(null), "rule");
    if (rule.userId === null && user.role !== "admin")
      throw new UserError("forbidden", "Only an admin can delete a server-wide rule.");
    if (rule.declaration === "declared")
      throw new UserError("conflict", "This rule is set in the config file. Take it out of [[rules]], and restart.");
    db.delete(rules).where(eq(rules.id, id)).run();
    await this.apply(rule.userId, [rule]);
  }

  private byCondition(owner: RuleOwner): Map<string, RuleRow> {
    return new Map(this.deps.ruleBook.of(owner).map((row) => [conditionKey(row), row]));
  }

  private keepToLimit(owner: RuleOwner, existing: number, added: number): void {
    const most = MOST_RULES[owner === null ? "server" : "user"];
    if (added === 0 || existing + added <= most) return;
    const count = `${owner === null ? "The server has" : "You have"} ${counted(existing, "rule")}`;
    throw new UserError("conflict", `${count}, and ${added} more would pass the limit of ${most}. Nothing was added.`);
  }

  private insert(userId: RuleOwner, rule: Omit<typeof rules.$inferInsert, "createdAt">): RuleRow {
    const { db, clock } = this.deps;
    return db
      .insert(rules)
      .values({ ...rule, userId, createdAt: clock() })
      .returning()
      .get();
  }

  private usersUnder(owner: RuleOwner): number[] {
    return owner === null ? [...new Set(this.deps.accounts.all().map(({ userId }) => userId))] : [owner];
  }

  private applying(owner: RuleOwner): Set<string> {
    const pending = this.usersUnder(owner).flatMap((userId) => this.deps.reviews.pending(userId));
    return new Set(conditionsOf(pending).map(conditionKey));
  }

  private review(owner: RuleOwner, changed: RuleRow[]): void {
    const { db, ruleBook, reviews } = this.deps;
    ruleBook.reload(owner);
    inTransaction(db, () => {
      for (const userId of this.usersUnder(owner))
        for (const { field, value } of changed) reviews.request({ userId, afterMessageId: 0, field, value });
    });
  }

  private async apply(owner: RuleOwner, changed: RuleRow[]): Promise<void> {
    this.review(owner, changed);
    await this.deps.reviews.waitBriefly();
  }
}
