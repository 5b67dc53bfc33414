import { and, eq, inArray, or } from "drizzle-orm";
import type { Actor, ThreatAction } from "../../contracts/actions";
import type { ThreatStatus } from "../../contracts/threats";
import type { AccountLocks } from "../../mailbox/account-locks";
import { isImap } from "../../mailbox/mailboxes";
import { type Copy, hasCopy, type MessageCopies } from "../../mailbox/message-copies";
import { type Database, inTransaction } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import type { ActionRow } from "../../platform/database/schema/actions";
import { folders, locations } from "../../platform/database/schema/mail";
import { type ThreatRow, threats } from "../../platform/database/schema/threats";
import type { User } from "../../platform/database/schema/users";
import { UserError } from "../../platform/errors";
import type { AccountStore } from "../accounts/store";
import type { ThreatLifecycle } from "../threats/lifecycle";
import { type ActionLedger, subjectOf } from "./ledger";
import type { ActionLog } from "./log";
import type { ActionRunner } from "./runner";

/** What came of one threat or action that was asked for, by its `id`. A success with no action had nothing to do. */
export type Outcome = { id: number; error: UserError } | { id: number; action?: ActionRow; error?: undefined };

/** Decides one item of a request with the account locked: it begins an action, refuses, or has nothing to do. */
type Start = (id: number) => ActionRow | UserError | undefined;

const ALREADY_SO: Record<ThreatAction, ThreatStatus[]> = {
  quarantine: ["quarantined"],
  restore: ["open", "safe", "cleared"],
  safe: ["safe"],
  delete: ["deleted"],
};

const isInOwnFolder = ({ placement, kind, mark }: Copy): boolean =>
  placement === "movable" || (placement === "unmovable" && kind === "own" && mark !== "stuck");
const isHeld = ({ placement }: Copy): boolean => placement === "held";

const IS_STRAY: Record<ThreatAction, (copy: Copy) => boolean> = {
  quarantine: isInOwnFolder,
  restore: isHeld,
  safe: isHeld,
  delete: (copy) => isInOwnFolder(copy) || isHeld(copy),
};

/** After so many the account is unlocked, so that a large clean-up does not keep new mail waiting. */
const ACTIONS_PER_TURN = 1000;

const missing = (noun: string): UserError => new UserError("not_found", `There is no such ${noun}.`);
const STILL_WAITING = "An earlier action on this message is still waiting for the mailbox.";

/** Quarantines, restores, releases and deletes threats, and undoes any of it. Each account takes one connection. */
export class ActionService {
  constructor(
    private readonly deps: {
      db: Database;
      accounts: AccountStore;
      locks: AccountLocks;
      messageCopies: MessageCopies;
      threatLifecycle: ThreatLifecycle;
      ledger: ActionLedger;
      actionLog: ActionLog;
      runner: ActionRunner;
      /** So that a warning is gone by the time that its threat is said to be dealt with. */
      tidyWarnings(account: Account): Promise<void>;
    },
  ) {}

  /** Actions that are given one `batchId` are one row in the log, and are undone together. */
  perform(user: Pick<User, "id">, kind: ThreatAction, threatIds: number[], batchId?: string): Promise<Outcome[]> {
    const owned = (threatId: number): ThreatRow | undefined => {
      const threat = this.deps.ledger.threatOf({ threatId });
      return threat?.userId === user.id ? threat : undefined;
    };
    return this.byAccount(threatIds, owned, "threat", (account, ids) =>
      this.act(account, kind, "user", () => ids, batchId),
    );
  }

  /** `choose` names the threats once the account is locked, when no other action can come between. */
  act(
    account: Account,
    kind: ThreatAction,
    actor: Actor,
    choose: () => number[],
    batchId?: string,
  ): Promise<Outcome[]> {
    const { ledger } = this.deps;
    return this.run(account, choose, (waiting) => (threatId) => {
      const threat = ledger.threatOf({ threatId });
      if (!threat) return missing("threat");
      if (waiting.has(threatId)) return new UserError("unavailable", STILL_WAITING);
      if (ALREADY_SO[kind].includes(threat.status) && !(isImap(account) && this.hasStrayCopy(kind, threat)))
        return undefined;
      if (kind === "quarantine" && (threat.messageId === null || account.provider === "files")) {
        return new UserError(
          "conflict",
          "Only mail in a connected mailbox can be quarantined. Delete closes this threat.",
        );
      }
      if (actor === "policy") ledger.discardRefused(threat);
      return ledger.begin(account, kind, actor, subjectOf(threat), batchId);
    });
  }

  /** Moves messages out of the check folder, to where they came from. Outcomes go by the message's id. */
  putBack(account: Account, messageIds: number[]): Promise<Outcome[]> {
    const { ledger, messageCopies, threatLifecycle } = this.deps;
    const batchId = crypto.randomUUID();
    return this.run(
      account,
      () => messageIds,
      () => {
        const waiting = new Set(ledger.unfinished(account.id).map(({ messageId }) => messageId));
        return (messageId) => {
          const message = ledger.messageOf({ messageId });
          if (waiting.has(messageId)) return new UserError("unavailable", STILL_WAITING);
          if (!message || !hasCopy(messageCopies.of(messageId), "asked")) return undefined;
          const { senderEmail, subject } = message;
          const threatId = threatLifecycle.ofMessage(messageId)?.id ?? null;
          return ledger.begin(account, "return", "mail_client", { threatId, messageId, senderEmail, subject }, batchId);
        };
      },
    );
  }

  undo(user: Pick<User, "id">, actionIds: number[]): Promise<Outcome[]> {
    const { ledger, actionLog } = this.deps;
    const owned = (id: number): ActionRow | undefined => {
      const action = ledger.get(id);
      return action?.userId === user.id ? action : undefined;
    };
    const start: Start = (id) => {
      const action = ledger.get(id);
      if (!action) return missing("action");
      const obstacle = actionLog.obstacleToUndo(action);
      return obstacle ? new UserError("conflict", obstacle) : ledger.beginUndo(action);
    };
    return this.byAccount(actionIds, owned, "action", (account, ids) =>
      this.run(
        account,
        () => ids,
        () => start,
      ),
    );
  }

  /** Undoes what still stands of a bulk action. */
  undoBatch(user: Pick<User, "id">, batchId: string): Promise<Outcome[]> {
    const all = this.deps.actionLog.ofBatch(user, batchId);
    if (all.length === 0) throw missing("bulk action");
    const inEffect = all.filter(({ state }) => state !== "undone" && state !== "failed");
    if (inEffect.length === 0) throw new UserError("conflict", "Nothing of this bulk action is left to undo.");
    return this.undo(
      user,
      inEffect.map(({ id }) => id),
    );
  }

  /** Puts back everything in an account's quarantine, as is offered before the account is removed. */
  restoreQuarantine(account: Account, batchId?: string): Promise<Outcome[]> {
    const { db } = this.deps;
    const held = db
      .select({ messageId: locations.messageId })
      .from(locations)
      .innerJoin(folders, eq(folders.id, locations.folderId))
      .where(and(eq(folders.accountId, account.id), eq(folders.role, "quarantine")));
    const isHeld = and(
      eq(threats.accountId, account.id),
      or(eq(threats.status, "quarantined"), inArray(threats.messageId, held)),
    );
    return this.act(
      account,
      "restore",
      "user",
      () =>
        db
          .select({ id: threats.id })
          .from(threats)
          .where(isHeld)
          .all()
          .map(({ id }) => id),
      batchId,
    );
  }

  /** Finishes what a crash or a lost connection left half done. */
  async resume(account: Account): Promise<void> {
    const { ledger, locks, runner } = this.deps;
    if (ledger.unfinished(account.id).length > 0) await locks.run(account.id, () => runner.finish(account));
  }

  /** A status speaks of the message, but one of its copies may be somewhere else. */
  private hasStrayCopy(kind: ThreatAction, { messageId }: ThreatRow): boolean {
    return messageId !== null && this.deps.messageCopies.of(messageId).some(IS_STRAY[kind]);
  }

  private async byAccount(
    ids: number[],
    find: (id: number) => { accountId: number } | undefined,
    noun: string,
    work: (account: Account, ids: number[]) => Promise<Outcome[]>,
  ): Promise<Outcome[]> {
    const groups = [...Map.groupBy(new Set(ids), (id) => find(id)?.accountId)].map(async ([accountId, group]) => {
      const account = accountId === undefined ? undefined : this.deps.accounts.get(accountId);
      if (!account) return group.map((id): Outcome => ({ id, error: missing(noun) }));
      const outcomes: Outcome[] = [];
      for (let start = 0; start < group.length; start += ACTIONS_PER_TURN)
        outcomes.push(...(await work(account, group.slice(start, start + ACTIONS_PER_TURN))));
      return outcomes;
    });
    return (await Promise.all(groups)).flat();
  }

  private async run(
    account: Account,
    choose: () => number[],
    starter: (waiting: Set<number | null>) => Start,
  ): Promise<Outcome[]> {
    const { db, locks, ledger, runner } = this.deps;
    const outcomes = await locks.run(account.id, async () => {
      if (ledger.unfinished(account.id).length > 0) await runner.finish(account);
      const start = starter(new Set(ledger.unfinished(account.id).map(({ threatId }) => threatId)));
      const ids = choose();
      const started = inTransaction(db, () => ids.map((id) => ({ id, begun: start(id) })));
      const hasWork = started.some(({ begun }) => begun && !(begun instanceof UserError));
      const failures = hasWork ? await runner.finish(account) : new Map<number, UserError>();
      return started.map(({ id, begun }): Outcome => {
        if (!begun) return { id };
        if (begun instanceof UserError) return { id, error: begun };
        const error = failures.get(begun.id);
        // What the user wanted rid of is already gone.
        if (error?.details.code === "gone" && begun.kind === "delete" && begun.state === "pending") return { id };
        return error ? { id, error } : { id, action: ledger.get(begun.id) };
      });
    });
    await this.deps.tidyWarnings(account);
    return outcomes;
  }
}
