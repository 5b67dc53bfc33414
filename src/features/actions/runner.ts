import type { ImapMailbox } from "../../adapters/imap/mailbox";
import { MailError } from "../../adapters/mail-source";
import { isImap, type Mailboxes, withMailbox } from "../../mailbox/mailboxes";
import { hasCopy, type MessageCopies } from "../../mailbox/message-copies";
import type { MoveJournal } from "../../mailbox/moving/journal";
import { MessageLocator, type MessageLocatorDeps } from "../../mailbox/moving/locator";
import { type MoveRequest, Mover, type Transfer } from "../../mailbox/moving/mover";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import type { ActionRow } from "../../platform/database/schema/actions";
import type { Message } from "../../platform/database/schema/mail";
import { describeStorageFailure } from "../../platform/database/storage-failure";
import { UserError } from "../../platform/errors";
import type { AccountHealth } from "../accounts/health";
import type { ThreatLifecycle } from "../threats/lifecycle";
import type { ActionLedger } from "./ledger";
import { noteOnCopy, ORIGINAL_REMAINS, STAYS_IN_ALL_MAIL } from "./notes";
import { ActionPlanner } from "./planner";

/** Why each action, by its id, is not finished as asked. */
export type Failures = Map<number, UserError>;

interface RunnerDeps extends MessageLocatorDeps {
  db: Database;
  mailboxes: Mailboxes;
  health: AccountHealth;
  ledger: ActionLedger;
  journal: MoveJournal;
  messageCopies: MessageCopies;
  threatLifecycle: ThreatLifecycle;
  /** Has `finish` called again after a while. */
  finishLater(account: Account, waitMs?: number): void;
}

const UNREADABLE =
  "The server would not hand over the message to be identified, or gave a placeholder for it, so it was not moved.";
const WILL_FINISH = "The action will be finished when the mailbox answers again.";
const WILL_FINISH_WITH_ROOM = "The action will then be finished by itself.";
const READ_ONLY = { sample: "This is sample mail, so nothing was moved.", files: "The file was left as it is." };

const takesAway = ({ kind, state }: ActionRow): boolean =>
  state === "pending" && (kind === "quarantine" || kind === "delete");

/** Brings an account's unfinished actions to an end, whether they were begun just now or before a crash. */
export class ActionRunner {
  private readonly stopping = new AbortController();

  constructor(private readonly deps: RunnerDeps) {}

  /** Cuts off what is under way. It stays recorded, and is finished after the next start. */
  abort(): void {
    this.stopping.abort(new MailError("connection_lost", "The server is shutting down."));
  }

  /** Call it with the account locked. */
  async finish(account: Account): Promise<Failures> {
    const { ledger } = this.deps;
    const failures: Failures = new Map();
    try {
      for (const action of ledger.unfinished(account.id)) {
        if (!this.needsMailbox(account, action)) this.completeAtOnce(account, action);
      }
      if (ledger.unfinished(account.id).length > 0) await this.overConnection(account, failures);
    } catch (error) {
      // Before anything is written, as the disk may be what failed.
      this.deps.finishLater(account, error instanceof MailError ? error.details.retryAfterMs : undefined);
      const diskFailure = describeStorageFailure(error);
      const cause = error instanceof MailError || error instanceof UserError ? error : undefined;
      for (const action of ledger.unfinished(account.id)) {
        const waiting = diskFailure && new UserError("unavailable", `${diskFailure} ${WILL_FINISH_WITH_ROOM}`);
        failures.set(action.id, waiting || this.interrupt(action, cause));
      }
      if (!cause && !diskFailure) throw error;
    } finally {
      ledger.announce(account);
    }
    return failures;
  }

  private needsMailbox(account: Account, action: ActionRow): boolean {
    if (!isImap(account) || action.messageId === null) return false;
    const hasMoves = this.deps.journal.ofActions([action.id]).length > 0;
    if (action.state === "undoing" || hasMoves) return hasMoves;
    if (action.kind === "report") return false;
    const isHeld = hasCopy(this.deps.messageCopies.of(action.messageId), "held");
    return (
      action.kind !== "safe" || isHeld || action.statusBefore === "quarantined" || action.statusBefore === "deleted"
    );
  }

  private completeAtOnce(account: Account, action: ActionRow): void {
    const isMove = takesAway(action) && action.messageId !== null;
    const { provider } = account;
    this.complete(
      account,
      action,
      isMove && (provider === "sample" || provider === "files") ? [READ_ONLY[provider]] : [],
    );
  }

  /** A connection that breaks midway is replaced once, since most such breaks are momentary. */
  private async overConnection(account: Account, failures: Failures, mayRetry = true): Promise<void> {
    const { signal } = this.stopping;
    let wasReached = false;
    const work = (mailbox: ImapMailbox): Promise<void> => {
      wasReached = true;
      return this.carryOut(account, mailbox, failures);
    };
    try {
      await withMailbox(this.deps.mailboxes.openImap(account), work, signal);
    } catch (error) {
      if (!(error instanceof MailError) || signal.aborted) throw error;
      // Refused passwords are counted in one place, which stops trying before the provider locks the account.
      if (!wasReached && !error.isTransient) this.deps.health.recordFailure(account.id, error);
      if (!mayRetry || !wasReached || !error.isMomentary) throw error;
      await this.overConnection(account, failures, false);
    }
  }

  private async carryOut(account: Account, mailbox: ImapMailbox, failures: Failures): Promise<void> {
    const { db, ledger, journal, locations, messageCopies, threatLifecycle } = this.deps;
    const locator = await MessageLocator.of(this.deps, account.id, mailbox);
    const mover = new Mover({ db, journal, mailbox, locator });
    const planner = new ActionPlanner({ locator, journal, locations, hasLabels: mailbox.moves.hasLabels });
    const requests = ledger.unfinished(account.id).map((action) => ({
      action,
      actionId: action.id,
      isUndo: action.state === "undoing",
      message: ledger.messageOf(action) as Message,
    }));
    const fail = (action: ActionRow, reason: string, isGone = false): void => {
      ledger.fail(action, reason, reason !== UNREADABLE);
      failures.set(action.id, new UserError("conflict", reason, isGone ? { code: "gone" } : {}));
    };

    await mover.recover(requests);
    const takingAway = requests.filter(({ action }) => takesAway(action)).map(({ message }) => message);
    await locator.findUnseenCopies(takingAway);
    const unreadable = await locator.locate(requests.map(({ message }) => message));
    for (const [messageId, receivedAt] of locator.arrivals) threatLifecycle.noteArrival(messageId, receivedAt);
    const transfers: (MoveRequest & Transfer)[] = [];
    const planned: { action: ActionRow; note?: string }[] = [];
    for (const request of requests) {
      const plan = unreadable.has(request.message.id)
        ? { refusal: UNREADABLE, isGone: false }
        : await planner.plan(request.action, messageCopies.of(request.message.id));
      if ("refusal" in plan) fail(request.action, plan.refusal, plan.isGone);
      else {
        transfers.push(...plan.transfers.map((transfer) => ({ ...request, ...transfer })));
        planned.push({ action: request.action, note: plan.note });
      }
    }

    const failedMoves = Map.groupBy(await mover.move(transfers), ({ move }) => move.actionId);
    await locator.forgetVanishedFromViews(takingAway);
    for (const { action, note } of planned) {
      const own = failedMoves.get(action.id) ?? [];
      // A copy that can never be moved does not undo the success with the others.
      const refusal = own.find(({ isLasting }) => !isLasting) ?? (this.hasArrived(action) ? undefined : own[0]);
      if (refusal) fail(action, refusal.reason);
      else {
        for (const { move } of own) locator.markStuck(move.fromPath, move.fromUid);
        this.complete(account, action, [note, ...this.notesOnRemains(action, mailbox)], true);
      }
    }
  }

  private hasArrived({ id, kind, state, messageId }: ActionRow): boolean {
    const { journal, messageCopies } = this.deps;
    if (journal.ofActions([id]).some(({ isUndo }) => isUndo === (state === "undoing"))) return true;
    return kind === "quarantine" && state === "pending" && hasCopy(messageCopies.of(messageId ?? 0), "held");
  }

  private notesOnRemains(action: ActionRow, { moves }: ImapMailbox): string[] {
    const { journal, messageCopies } = this.deps;
    const leftOriginal = !moves.canMove && !moves.canExpunge && journal.ofActions([action.id]).length > 0;
    const left = messageCopies
      .of(action.messageId ?? 0)
      .filter(
        ({ placement, kind }) =>
          takesAway(action) && placement === "unmovable" && !(moves.hasLabels && kind === "view"),
      );
    const isInAllMail = moves.hasLabels && takesAway(action) && action.kind === "quarantine";
    return [
      ...(leftOriginal ? [ORIGINAL_REMAINS] : []),
      ...new Set(left.map(noteOnCopy)),
      ...(isInAllMail ? [STAYS_IN_ALL_MAIL] : []),
    ];
  }

  private complete(account: Account, action: ActionRow, notes: (string | undefined)[], wasLocated = false): void {
    this.deps.ledger.complete(account, action, notes.filter(Boolean).join(" ") || null, wasLocated);
    // The status that Undo puts back may be out of date. The next sync holds it against where the message is.
    if (action.state === "undoing" && action.messageId !== null && isImap(account)) {
      this.deps.locations.markDisplaced(action.messageId);
    }
  }

  /** An action that has sent a command must be seen through. One that has not is simply called off. */
  private interrupt(action: ActionRow, cause: MailError | UserError | undefined): UserError {
    const { ledger, journal } = this.deps;
    const reason = cause?.message ?? "An unexpected error; the server's log has the details.";
    const details = cause instanceof MailError ? { code: cause.code } : {};
    const hasSent = journal.ofActions([action.id]).some(({ isUndo }) => isUndo === (action.state === "undoing"));
    if (hasSent || this.stopping.signal.aborted) {
      ledger.annotate(action, `${reason} ${WILL_FINISH}`);
      return new UserError("unavailable", `${reason} ${WILL_FINISH}`, details);
    }
    const mayPassLater = cause instanceof MailError && cause.code !== "command_refused";
    if (action.actor === "policy" && action.state === "pending" && mayPassLater) ledger.discard(action);
    else ledger.fail(action, `${reason} Nothing was moved.`);
    return new UserError("unavailable", `${reason} Nothing was moved.`, details);
  }
}
