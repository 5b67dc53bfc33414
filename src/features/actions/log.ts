import { and, countDistinct, desc, eq, gt, inArray, max, type SQL, sql } from "drizzle-orm";
import type { ActionKind, ActionQuery, ActionState, LoggedAction } from "../../contracts/actions";
import type { MoveJournal } from "../../mailbox/moving/journal";
import { isoTime } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { containsWords, countRows } from "../../platform/database/queries";
import { accounts } from "../../platform/database/schema/accounts";
import { type ActionRow, actions } from "../../platform/database/schema/actions";
import { warnings } from "../../platform/database/schema/notes";
import type { User } from "../../platform/database/schema/users";

/** A report says what a message is and a move where it is, so neither builds on the other. Marking as safe does both. */
const buildsOn = (later: ActionKind, earlier: ActionKind): boolean =>
  later === "safe" || earlier === "safe" || (later === "report") === (earlier === "report");

/** A bulk action shows the first of these states that any of its actions is in. */
const STATES_BY_WEIGHT: ActionState[] = ["pending", "undoing", "done", "undone", "failed"];

/** The unary plus keeps SQLite from reading all of a user's log by that index. */
const isOfBatch = (user: Pick<User, "id">, batchId: string): SQL | undefined =>
  and(eq(actions.batchId, batchId), sql`+${actions.userId} = ${user.id}`);

/** Reads the action log. */
export class ActionLog {
  constructor(private readonly deps: { db: Database; journal: MoveJournal }) {}

  /** Newest first. Ungrouped, each action is a row, which scripts that undo by id rely on. */
  list(user: Pick<User, "id">, query: ActionQuery): { actions: LoggedAction[]; total: number } {
    const { db } = this.deps;
    const { accountId, threatId, batchId, kind, actor, state, q, group } = query;
    const filter = and(
      eq(actions.userId, user.id),
      accountId === undefined ? undefined : eq(actions.accountId, accountId),
      threatId === undefined ? undefined : eq(actions.threatId, threatId),
      batchId === undefined ? undefined : eq(actions.batchId, batchId),
      kind && eq(actions.kind, kind),
      actor && eq(actions.actor, actor),
      state && eq(actions.state, state),
      containsWords(sql`${actions.senderEmail} || ' ' || ${actions.subject}`, q),
    );
    const isItemised = Boolean(!group || threatId || batchId || q);
    const row = isItemised ? sql`${actions.id}` : sql`coalesce(${actions.batchId}, ${actions.id})`;
    const newest = db
      .select({ id: max(actions.id) })
      .from(actions)
      .where(filter)
      .groupBy(row)
      .orderBy(desc(max(actions.id)))
      .limit(query.limit)
      .offset(query.offset);
    const page = db.select().from(actions).where(inArray(actions.id, newest)).orderBy(desc(actions.id)).all();
    return {
      total:
        db
          .select({ total: countDistinct(row) })
          .from(actions)
          .where(filter)
          .get()?.total ?? 0,
      actions: page.map((action) =>
        action.batchId === null || isItemised ? this.present(action) : this.presentBatch(user, action, action.batchId),
      ),
    };
  }

  /** Newest first. */
  ofBatch(user: Pick<User, "id">, batchId: string): Pick<ActionRow, "id" | "state">[] {
    return this.deps.db
      .select({ id: actions.id, state: actions.state })
      .from(actions)
      .where(isOfBatch(user, batchId))
      .orderBy(desc(actions.id))
      .all();
  }

  /** Actions on one message are undone newest first, so that each finds things as it left them. */
  obstacleToUndo({
    id,
    kind,
    state,
    threatId,
    messageId,
  }: Pick<ActionRow, "id" | "kind" | "state" | "threatId" | "messageId">): string | undefined {
    if (kind === "return") return "The message was only put back where it came from, so there is nothing to undo.";
    if (state === "undone") return "This action has already been undone.";
    if (state === "failed") return "This action failed, so there is nothing to undo.";
    if (state !== "done") return "This action is still waiting for the mailbox.";
    // A warning and the other actions do not build on each other: it simply stands while its threat is open.
    if (kind === "warn")
      return countRows(this.deps.db, warnings, eq(warnings.actionId, id)) > 0
        ? undefined
        : "The warning is gone already.";
    if (threatId === null && kind !== "report") return "The message is no longer listed as a threat.";
    const isSameMail = messageId === null ? eq(actions.threatId, threatId ?? 0) : eq(actions.messageId, messageId);
    const later = this.deps.db
      .select({ kind: actions.kind })
      .from(actions)
      .where(and(isSameMail, gt(actions.id, id), inArray(actions.state, ["pending", "done", "undoing"])))
      .all();
    return later.some((action) => !["return", "warn"].includes(action.kind) && buildsOn(action.kind, kind))
      ? "Undo the later action on this message first."
      : undefined;
  }

  private present(action: ActionRow): LoggedAction {
    const { db, journal } = this.deps;
    const account = db.select({ email: accounts.email }).from(accounts).where(eq(accounts.id, action.accountId)).get();
    const made = journal.ofActions([action.id]).filter((move) => move.isConfirmed && !move.isUndo);
    return {
      id: action.id,
      kind: action.kind,
      actor: action.actor,
      state: action.state,
      threatId: action.threatId,
      emailAccountId: action.accountId,
      accountEmail: account?.email ?? "",
      senderEmail: action.senderEmail,
      emailSubject: action.subject,
      moves: made.map(({ fromPath, toPath }) => ({ from: fromPath, to: toPath })),
      note: action.note,
      canUndo: this.obstacleToUndo(action) === undefined,
      batchId: action.batchId,
      batch: null,
      createdAt: isoTime(action.createdAt),
      undoneAt: isoTime(action.undoneAt),
    };
  }

  private presentBatch(user: Pick<User, "id">, newest: ActionRow, batchId: string): LoggedAction {
    const { db } = this.deps;
    const { id, kind, state, threatId, messageId, accountId } = actions;
    const all = db
      .select({ id, kind, state, threatId, messageId, accountId })
      .from(actions)
      .where(isOfBatch(user, batchId))
      .all();
    if (all.length === 1) return this.present(newest);
    const byState = Map.groupBy(all, (action) => action.state);
    const undoable = all.find((action) => this.obstacleToUndo(action) === undefined);
    const first = STATES_BY_WEIGHT.map((each) => byState.get(each)?.[0]).find(Boolean);
    const leading = first?.state === "done" ? (undoable ?? first) : first;
    const shown = leading && db.select().from(actions).where(eq(id, leading.id)).get();
    return {
      ...this.present(shown ?? newest),
      canUndo: undoable !== undefined,
      batch: {
        messageCount: new Set(all.map((action) => action.messageId ?? -action.id)).size,
        accountCount: new Set(all.map((action) => action.accountId)).size,
        kinds: [...new Set(all.map((action) => action.kind))],
        states: Object.fromEntries([...byState].map(([each, { length }]) => [each, length])),
      },
    };
  }
}
