import type { ActionResult, BulkResult, BulkUndoResult, ThreatAction } from "../../contracts/actions";
import type { Threat } from "../../contracts/threats";
import type { ActionRow } from "../../platform/database/schema/actions";
import type { Outcome } from "./service";

const DONE: Record<ThreatAction, string> = {
  quarantine: "The threat is quarantined.",
  restore: "The message is back in its folder.",
  safe: "The message is marked as safe, and will not be flagged again.",
  delete: "The threat is deleted.",
};

/** The action of a request for one thing, or its failure as an error. */
export function onlyAction([outcome]: Outcome[]): ActionRow | undefined {
  if (outcome?.error) throw outcome.error;
  return outcome?.action;
}

export function actionResult(
  kind: ThreatAction,
  action: ActionRow | undefined,
  threat: Threat,
  movedTo?: string,
): ActionResult {
  const moved = movedTo && kind !== "safe" ? `The message was moved to ${movedTo}.` : DONE[kind];
  const nothing =
    threat.status === "gone" ? "The message was already gone from the mailbox." : "There was nothing to do.";
  const message = action ? [moved, action.note].filter(Boolean).join(" ") : nothing;
  return { ...threat, actionId: action?.id ?? null, message };
}

/** Runs a bulk action under a new batch id, which `work` gives to each action that it begins. */
export async function inBatch(work: (batchId: string) => Promise<Outcome[]>): Promise<BulkResult> {
  const batchId = crypto.randomUUID();
  const outcomes = await work(batchId);
  const actions = outcomes.flatMap((outcome) => (!outcome.error && outcome.action) || []);
  const failures = outcomes.flatMap(({ id, error }) => (error ? { threatId: id, message: error.message } : []));
  return {
    batchId,
    doneCount: outcomes.length - failures.length,
    actionIds: actions.map(({ id }) => id),
    failures,
    notes: [...new Set(actions.flatMap(({ note }) => note ?? []))],
  };
}

export function bulkUndoResult(outcomes: Outcome[]): BulkUndoResult {
  const failures = outcomes.flatMap(({ id, error }) => (error ? { actionId: id, message: error.message } : []));
  return { undoneCount: outcomes.length - failures.length, failures };
}
