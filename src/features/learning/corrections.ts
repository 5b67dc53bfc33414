import type { LessonSource } from "../../contracts/learning";
import { isAtLeast } from "../../contracts/verdict";
import type { Account } from "../../platform/database/schema/accounts";
import type { ActionRow } from "../../platform/database/schema/actions";
import type { Message } from "../../platform/database/schema/mail";
import type { ThreatRow } from "../../platform/database/schema/threats";
import type { Lessons } from "./lessons";
import type { Reviews } from "./reviews";
import { learningScopeOf } from "./scope";

/**
 * Whoever reads a mailbox can drag mail out of its quarantine, and a good phish makes them want to. So a drag is not
 * taken as word on the sender when the message is dangerous, or when the user has reported or blocked it or
 * mail like it.
 */
export const isRiskyRelease = ({ level, signals }: ThreatRow, decision: Message["decision"]): boolean =>
  isAtLeast(level, "high") ||
  decision === "unwanted" ||
  signals.some(({ id }) => id === "rule.block" || id.startsWith("learnt.reported_"));

function sourceOf({ kind, actor }: ActionRow): LessonSource | undefined {
  if (kind === "safe") return actor === "user" ? "marked_safe" : "released";
  if (kind !== "report") return undefined;
  return actor === "mail_client" ? "junked" : "reported";
}

/** Turns what the user does, here or in a mail client, into lessons, and takes them back on Undo. */
export class Corrections {
  constructor(private readonly deps: { lessons: Lessons; reviews: Reviews }) {}

  /** `threat` is as it stood before the action. */
  learnFrom(account: Account, action: ActionRow, message: Message | undefined, threat: ThreatRow | undefined): void {
    const { lessons } = this.deps;
    const source = sourceOf(action);
    const isWithheld = source === "released" && threat && isRiskyRelease(threat, action.decisionBefore);
    if (source && message && !isWithheld) {
      const origin = { accountId: account.id, messageId: message.id, actionId: action.id, source };
      lessons.learn({ ...learningScopeOf(account), ...origin }, message);
    } else if (action.decisionBefore) lessons.reload(account.userId);
  }

  /** Moving a message from a learnt folder to the inbox says that it was misfiled, like the rest of its sender's. */
  forgetRescued(): void {
    for (const { userId, id } of this.deps.lessons.ofRescuedSenders()) this.forget(userId, { id });
  }

  /** Returns whether there was such a lesson. Mail that came after it is judged again without it. */
  forget(userId: number, which: { id: number } | { actionId: number }): boolean {
    const forgotten = this.deps.lessons.forget(userId, which);
    if (forgotten) this.deps.reviews.request({ userId, afterMessageId: forgotten.lastMessageId });
    return forgotten !== undefined;
  }
}
