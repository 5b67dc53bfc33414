import type { UseMutationResult } from "@tanstack/react-query";
import { Archive, ArchiveRestore, type LucideIcon, ShieldCheck, Trash2 } from "lucide-react";
import type { ActionResult, BulkResult, ThreatAction } from "../../../src/contracts/actions";
import type { Threat, ThreatFilter } from "../../../src/contracts/threats";
import { useAction } from "../../components/use-action";
import { reasons, useUndo } from "../../components/use-undo";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { countOf } from "../../lib/format";

interface Wording {
  label: string;
  icon: LucideIcon;
  /** Its keyboard shortcut. */
  key: string;
  /** Said before it is done to many. */
  consequence: string;
  /** Follows "Threat" in a toast's title. */
  title: string;
  /** Follows "have been successfully". */
  past: string;
  /** Follows "Failed to". */
  verb: string;
}

export const ACTIONS: Record<ThreatAction, Wording> = {
  quarantine: {
    ...{ label: "Quarantine", icon: Archive, key: "q", title: "Quarantined", past: "quarantined", verb: "quarantine" },
    consequence: "They move to the folder Inboxmoat Quarantine, in their own mailboxes.",
  },
  restore: {
    ...{ label: "Restore", icon: ArchiveRestore, key: "r", title: "Restored", past: "restored", verb: "restore" },
    consequence: "They go back to the folders that they came from.",
  },
  safe: {
    ...{ label: "Mark as Safe", icon: ShieldCheck, key: "s", title: "Marked as Safe", past: "marked as safe" },
    verb: "release",
    consequence: "They are restored and never flagged again, and the filter learns to trust mail like them.",
  },
  delete: {
    ...{ label: "Delete", icon: Trash2, key: "#", title: "Deleted", past: "removed", verb: "delete" },
    consequence: "They move to Trash, where they stay until your provider empties it.",
  },
};

export function actionsFor({ status, hasMessage }: Threat): ThreatAction[] {
  if (status === "open") return hasMessage ? ["quarantine", "safe", "delete"] : ["delete"];
  if (status === "quarantined") return ["restore", "safe", "delete"];
  return status === "deleted" ? ["restore"] : [];
}

export function useThreatAction(threat: Threat, action: ThreatAction): UseMutationResult<ActionResult, Error, void> {
  const undoFor = useUndo();
  const routes = api.threats({ id: threat.id });
  return useAction({
    run: () => unwrap(action === "delete" ? routes.delete() : routes[action].post()),
    success: ({ message, actionId }) => ({
      title: `Threat ${ACTIONS[action].title}`,
      description: message,
      action: undoFor(actionId === null ? [] : [actionId]),
    }),
    failure: `Failed to ${ACTIONS[action].verb} threat`,
  });
}

/** Some threats, or those of a filter as long as they are as many as the user was shown. */
export type BulkTarget = number[] | { filter: ThreatFilter; expectedCount: number };

export function useBulkAction(
  action: ThreatAction,
  onDone?: (result: BulkResult) => void,
): UseMutationResult<BulkResult, Error, BulkTarget> {
  const undoFor = useUndo();
  const { title, past, verb } = ACTIONS[action];
  return useAction<BulkResult, BulkTarget>({
    run: (target) =>
      unwrap(
        action === "delete" && Array.isArray(target)
          ? api.threats["bulk-delete"].post({ threatIds: target })
          : api.threats.bulk.post(Array.isArray(target) ? { action, threatIds: target } : { action, ...target }),
      ),
    success: (result) => {
      const { doneCount, failures, notes } = result;
      const done = `${countOf(doneCount, "threat has", "threats have")} been successfully ${past}.`;
      const isPartial = failures.length > 0;
      return {
        title: isPartial ? `Failed to ${verb} ${countOf(failures.length, "threat")}` : `Threats ${title}`,
        description: [reasons(failures), doneCount > 0 || !isPartial ? done : "", ...notes].filter(Boolean).join(" "),
        variant: isPartial ? "destructive" : "default",
        action: undoFor(result),
      };
    },
    failure: `Failed to ${verb} threats`,
    onSuccess: onDone,
  });
}
