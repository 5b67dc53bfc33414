import type { Account } from "../../platform/database/schema/accounts";

/** The mailboxes that share what is learnt: all of a user's real ones, or the sample by itself. */
export interface LearningScope {
  userId: number;
  isSample: boolean;
  /** The one among them that is being asked about. What a drag taught holds in its own mailbox alone. */
  accountId?: number | null;
}

export const learningScopeOf = ({ id, userId, provider }: Account): LearningScope => ({
  userId,
  isSample: provider === "sample",
  accountId: id,
});
