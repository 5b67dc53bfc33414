import { and, desc, eq, notInArray } from "drizzle-orm";
import type { LessonSource } from "../../contracts/learning";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { type ActionRow, actions } from "../../platform/database/schema/actions";
import { lessons } from "../../platform/database/schema/learning";
import { folders, locations, type Message } from "../../platform/database/schema/mail";
import { threats } from "../../platform/database/schema/threats";
import type { EventMap } from "../../platform/events";
import type { ActionLedger } from "../actions/ledger";
import type { ActionService } from "../actions/service";
import type { Verdicts } from "../threats/verdicts";
import { circleOf } from "./circle";
import type { Lessons } from "./lessons";
import type { Reviews } from "./reviews";

function sourceOf({ kind, actor, threatId }: ActionRow): LessonSource | undefined {
  if (kind === "safe") return "marked_safe";
  if (kind !== "report") return undefined;
  if (actor === "mail_client") return "junked";
  return threatId === null ? "uploaded" : "reported";
}

/** Turns what the user does, here or in a mail client, into lessons, and takes them back on Undo. */
export class Corrections {
  constructor(
    private readonly deps: {
      db: Database;
      ledger: ActionLedger;
      actions: ActionService;
      lessons: Lessons;
      reviews: Reviews;
      verdicts: Verdicts;
    },
  ) {}

  onDone({ account, action }: EventMap["action.done"]): void {
    const source = sourceOf(action);
    const message = source && this.deps.ledger.messageOf(action);
    if (source && message) this.learn(account, message, source, action.id);
    else if (action.decisionBefore) this.deps.lessons.reload(account.userId);
    if (source === "uploaded" && message) this.deps.verdicts.rejudge(account, [message.id]);
  }

  onUndone({ account, action }: EventMap["action.undone"]): void {
    this.forget(account.userId, { actionId: action.id });
    // Missed mail was a threat only because it was reported.
    const wasMissed = action.kind === "report" && action.threatId === null;
    if (wasMissed && action.messageId !== null) this.deps.verdicts.rejudge(account, [action.messageId]);
  }

  /** Returns whether there was such a lesson. Mail that came after it is judged again without it. */
  forget(userId: number, which: { id: number } | { actionId: number }): boolean {
    const forgotten = this.deps.lessons.forget(userId, which);
    if (forgotten) this.deps.reviews.request({ userId, afterMessageId: forgotten.lastMessageId });
    return forgotten !== undefined;
  }

  /** The release has been logged by now, as a `safe` that can be undone. */
  onReleased({ account, message }: EventMap["message.released"]): void {
    const logged = this.deps.db
      .select({ id: actions.id })
      .from(actions)
      .where(and(eq(actions.messageId, message.id), eq(actions.kind, "safe")))
      .orderBy(desc(actions.id))
      .get();
    this.learn(account, message, "released", logged?.id ?? null);
  }

  onJunked({ account, message }: EventMap["message.junked"]): void {
    if (message.decision === "unwanted") return;
    const { id: messageId, senderEmail, subject } = message;
    const threat = this.deps.db.select({ id: threats.id }).from(threats).where(eq(threats.messageId, messageId)).get();
    const about = { threatId: threat?.id ?? null, messageId, senderEmail, subject };
    this.deps.ledger.report(account, about, { actor: "mail_client", note: "You moved it to Junk." });
  }

  /** Undoes each move to Junk whose message the user has since put back where they read their mail. */
  async undoUnjunked(): Promise<void> {
    const back = this.deps.db
      .selectDistinct({ id: actions.id, userId: actions.userId })
      .from(lessons)
      .innerJoin(actions, eq(actions.id, lessons.actionId))
      .innerJoin(locations, eq(locations.messageId, lessons.messageId))
      .innerJoin(folders, eq(folders.id, locations.folderId))
      .where(and(eq(lessons.source, "junked"), notInArray(folders.role, ["junk", "trash", "quarantine"])))
      .all();
    for (const { id, userId } of back) await this.deps.actions.undo({ id: userId }, [id]);
  }

  private learn(account: Account, message: Message, source: LessonSource, actionId: number | null): void {
    const origin = { ...circleOf(account), accountId: account.id, messageId: message.id, actionId, source };
    this.deps.lessons.learn(origin, message);
  }
}
