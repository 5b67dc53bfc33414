import { and, eq, inArray } from "drizzle-orm";
import type { ActionKind, Actor } from "../../contracts/actions";
import type { ReportedAs } from "../../contracts/messages";
import type { ThreatStatus } from "../../contracts/threats";
import { QUARANTINE_NAME } from "../../mailbox/folders";
import type { Location, Locations } from "../../mailbox/locations";
import type { MoveJournal } from "../../mailbox/moving/journal";
import type { Clock } from "../../platform/clock";
import { type Database, inTransaction } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { type ActionRow, actions, UNFINISHED_STATES } from "../../platform/database/schema/actions";
import { type Message, messages } from "../../platform/database/schema/mail";
import { type ThreatRow, threats } from "../../platform/database/schema/threats";
import type { Events } from "../../platform/events";
import { type Corrections, isRiskyRelease } from "../learning/corrections";
import type { ThreatLifecycle } from "../threats/lifecycle";
import type { StatusChange } from "../threats/transitions";
import type { Verdicts } from "../threats/verdicts";

declare module "../../platform/events" {
  interface EventMap {
    /** An action was carried out. */
    "action.done": { account: Account; action: ActionRow };
    /** The threat's status and the message's decision are as they were before the action. */
    "action.undone": { account: Account; action: ActionRow };
  }
}

/** What an action is about. Mail that the engine missed has no threat, and an upload no message either. */
export type Subject = Pick<ActionRow, "threatId" | "messageId" | "senderEmail" | "subject">;

export const subjectOf = ({ id, messageId, senderEmail, subject }: ThreatRow): Subject => ({
  threatId: id,
  messageId,
  senderEmail,
  subject,
});

interface ReportOptions {
  actor?: Actor;
  note?: string;
  batchId?: string;
  reportedAs?: ReportedAs;
}

/** Quarantining a message takes back the word that it is safe. */
function decisionAfter({ kind, decisionBefore }: ActionRow): Message["decision"] {
  if (kind === "safe") return "safe";
  if (kind === "report") return "unwanted";
  return kind === "quarantine" && decisionBefore === "safe" ? null : decisionBefore;
}

const DOING: Record<ActionKind, StatusChange[]> = {
  quarantine: ["distrusted", "in_quarantine"],
  restore: ["in_mailbox"],
  safe: ["in_mailbox", "trusted"],
  delete: ["deleted"],
  return: [],
  report: [],
  warn: [],
};

/** What takes a threat back to the status that it had. */
const BACK_TO: Record<ThreatStatus, StatusChange[]> = {
  open: ["distrusted", "in_mailbox"],
  cleared: ["distrusted", "in_mailbox"],
  quarantined: DOING.quarantine,
  safe: DOING.safe,
  deleted: DOING.delete,
  gone: ["distrusted", "in_mailbox", "thrown_away"],
};

/** A report or a warning leaves alone where the message is, whatever has happened to it since. */
const changesOf = ({ kind, state, statusBefore }: ActionRow): StatusChange[] =>
  state === "undoing" && DOING[kind].length > 0 && statusBefore ? BACK_TO[statusBefore] : DOING[kind];

/** Takes each action through its states, and hands on what follows from it. It moves no mail. */
export class ActionLedger {
  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      events: Events;
      locations: Locations;
      journal: MoveJournal;
      threatLifecycle: ThreatLifecycle;
      verdicts: Verdicts;
      corrections: Corrections;
    },
  ) {}

  get(id: number): ActionRow | undefined {
    return this.deps.db.select().from(actions).where(eq(actions.id, id)).get();
  }

  unfinished(accountId: number): ActionRow[] {
    const isUnfinished = and(eq(actions.accountId, accountId), inArray(actions.state, UNFINISHED_STATES));
    return this.deps.db.select().from(actions).where(isUnfinished).orderBy(actions.id).all();
  }

  threatOf({ threatId }: Pick<ActionRow, "threatId">): ThreatRow | undefined {
    return threatId === null ? undefined : this.deps.db.select().from(threats).where(eq(threats.id, threatId)).get();
  }

  messageOf({ messageId }: Pick<ActionRow, "messageId">): Message | undefined {
    return messageId === null
      ? undefined
      : this.deps.db.select().from(messages).where(eq(messages.id, messageId)).get();
  }

  begin(account: Account, kind: ActionKind, actor: Actor, subject: Subject, batchId?: string): ActionRow {
    const before = {
      statusBefore: this.threatOf(subject)?.status,
      decisionBefore: this.messageOf(subject)?.decision,
    };
    const owner = { userId: account.userId, accountId: account.id, createdAt: this.deps.clock() };
    return this.deps.db
      .insert(actions)
      .values({ ...owner, ...subject, ...before, kind, actor, batchId, state: "pending" })
      .returning()
      .get();
  }

  beginUndo(action: ActionRow): ActionRow {
    return this.update(action, { state: "undoing" });
  }

  /** With `wasLocated`, the message's copies have just been seen, and the status goes by where they really are. */
  complete(account: Account, action: ActionRow, note: string | null = null, wasLocated = false): ActionRow {
    const { db, clock, events, threatLifecycle, locations } = this.deps;
    const isUndo = action.state === "undoing";
    const completed = inTransaction(db, () => {
      this.passOnDecision(account, action);
      const threat = this.threatOf(action);
      const changed = threat && threatLifecycle.apply(threat, changesOf(action));
      if (action.messageId !== null && wasLocated) {
        locations.forgetMovements([action.messageId]);
        if (changed) threatLifecycle.follow(changed);
      }
      // A report of mail that was missed has only now made its threat.
      const threatId = action.threatId ?? threatLifecycle.ofMessage(action.messageId ?? 0)?.id;
      return this.update(
        action,
        isUndo ? { state: "undone", undoneAt: clock(), note } : { state: "done", note, threatId },
      );
    });
    events.emit(isUndo ? "action.undone" : "action.done", { account, action: completed });
    return completed;
  }

  /** A failed Undo leaves its action done. With `wasLocated`, the status goes by where the message was found. */
  fail(action: ActionRow, reason: string, wasLocated = false): void {
    inTransaction(this.deps.db, () => {
      const threat = this.threatOf(action);
      if (threat && wasLocated) this.deps.threatLifecycle.follow(threat);
      if (action.messageId !== null) this.deps.locations.markDisplaced(action.messageId);
      const isUndo = action.state === "undoing";
      this.update(
        action,
        isUndo ? { state: "done", note: `Undo failed. ${reason}` } : { state: "failed", note: reason },
      );
    });
  }

  /** Changes what the log says of an action, and not its state. */
  annotate(action: ActionRow, note: string): void {
    this.update(action, { note });
  }

  /** For an action that never reached the mailbox, and that its policy will begin again. */
  discard({ id }: ActionRow): void {
    this.deps.db.delete(actions).where(eq(actions.id, id)).run();
  }

  /** The policy's earlier tries that moved nothing give way to its next, so that the log shows one. */
  discardRefused({ id }: ThreatRow): void {
    const { db, journal } = this.deps;
    const isRefused = and(eq(actions.threatId, id), eq(actions.actor, "policy"), eq(actions.state, "failed"));
    for (const action of db.select().from(actions).where(isRefused).all()) {
      if (journal.ofActions([action.id]).length === 0) this.discard(action);
    }
  }

  /** Logs a report, and records that the user does not want the message. Undo announces `action.undone`. */
  report(
    account: Account,
    subject: Subject,
    { actor = "user", note, batchId, reportedAs }: ReportOptions = {},
  ): ActionRow {
    if (subject.messageId !== null) this.nameReport(subject.messageId, reportedAs ?? null);
    const action = this.complete(account, this.begin(account, "report", actor, subject, batchId), note);
    this.announce(account);
    return action;
  }

  /** For a message that is already reported, and that the user now calls something else. */
  renameReport(account: Account, messageId: number, reportedAs: ReportedAs): void {
    this.nameReport(messageId, reportedAs);
    this.deps.verdicts.rejudge(account, [messageId], "routine");
  }

  /** Logs that the user moved a message to Junk in a mail client, which counts as a report. */
  noteJunked(account: Account, { id: messageId, senderEmail, subject }: Message): void {
    const threatId = this.deps.threatLifecycle.ofMessage(messageId)?.id ?? null;
    const about = { threatId, messageId, senderEmail, subject };
    this.report(account, about, { actor: "mail_client", note: "You moved it to Junk." });
  }

  /** Logs that the user took a message out of the quarantine in a mail client, so that it can be undone here. */
  noteRelease(account: Account, threat: ThreatRow, arrived: Location[]): void {
    const { events, journal } = this.deps;
    const action = this.begin(account, "safe", "mail_client", subjectOf(threat));
    const history = journal.history(threat.messageId ?? 0);
    const fromPath = history.find(({ toPath }) => toPath.endsWith(QUARANTINE_NAME))?.toPath ?? QUARANTINE_NAME;
    journal.add(
      arrived.map(({ path, uidValidity, uid }) => ({
        ...{ actionId: action.id, isUndo: false, keepsOriginal: false, isConfirmed: true },
        ...{ fromPath, fromUidValidity: 0, fromUid: 0 },
        ...{ toPath: path, toUidValidity: uidValidity, toUidNext: uid },
      })),
    );
    const isRisky = isRiskyRelease(threat, action.decisionBefore);
    this.complete(account, action, isRisky ? "Only this message was released. Its sender is not trusted." : null);
    events.emit("message.released", { account, message: this.messageOf(action) as Message, threat, isRisky });
  }

  announce({ userId }: Account): void {
    this.deps.events.emit("changed", { userId, topics: ["threats", "accounts", "actions"] });
  }

  private nameReport(messageId: number, reportedAs: ReportedAs | null): void {
    this.deps.db.update(messages).set({ reportedAs }).where(eq(messages.id, messageId)).run();
  }

  private update({ id }: ActionRow, changes: Partial<ActionRow>): ActionRow {
    return this.deps.db.update(actions).set(changes).where(eq(actions.id, id)).returning().get() as ActionRow;
  }

  /** Stores the user's word, learns from it, and judges the message by what now stands. */
  private passOnDecision(account: Account, action: ActionRow): void {
    const { db, corrections, verdicts } = this.deps;
    const { messageId, decisionBefore } = action;
    const isUndo = action.state === "undoing";
    const isDecisive = decisionAfter(action) !== decisionBefore;
    if (messageId !== null && isDecisive) {
      const decision = isUndo ? decisionBefore : decisionAfter(action);
      db.update(messages).set({ decision }).where(eq(messages.id, messageId)).run();
    }
    if (isUndo) corrections.forget(account.userId, { actionId: action.id });
    else corrections.learnFrom(account, action, this.messageOf(action), this.threatOf(action));
    const comesBack = isUndo || action.kind === "restore";
    if (messageId !== null && (isDecisive || comesBack)) verdicts.rejudge(account, [messageId], "routine");
  }
}
