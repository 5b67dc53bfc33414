import type { ChatReply, Proposal, Topic } from "../../../contracts/assistant";
import type { MailboxView } from "../mailbox-view";
import type { Manual } from "../manual/manual";
import type { Calendar } from "../query/period";

export interface Answer {
  response: string;
  category: ChatReply["category"];
  related?: string[];
  proposals?: Proposal[];
  /** What "it" means from now on. Left out, that stays as it was. */
  topic?: Topic | null;
  /** The line that states the conditions and links to their view. */
  basis?: string;
}

export interface Situation {
  view: MailboxView;
  manual: Manual;
  calendar: Calendar;
  /** The message on screen or last named. */
  topic: Topic | null;
  /** The messages of the last list, in its order. */
  listed: Topic[];
  monitorsBreaches: boolean;
}

/** Thrown when a condition cannot be applied. Its message is the reply, so that no wider question is answered. */
export class Unclear extends Error {}
