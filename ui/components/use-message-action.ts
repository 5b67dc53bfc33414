import type { UseMutationResult } from "@tanstack/react-query";
import type { MessageAction, MessageActionResult } from "../../src/contracts/messages";
import { api } from "../lib/api";
import { unwrap } from "../lib/api-error";
import { countOf } from "../lib/format";
import { useAction } from "./use-action";
import { reasons, useUndo } from "./use-undo";

/** Reports or quarantines any stored messages, with one Undo. */
export function useMessageAction(onDone?: () => void): UseMutationResult<MessageActionResult, Error, MessageAction> {
  const undoFor = useUndo();
  return useAction({
    run: (request: MessageAction) => unwrap(api.messages.bulk.post(request)),
    success: (result, { action, reportAs }) => {
      const { doneCount, failures, notes } = result;
      const done = [reportAs && `reported as ${reportAs}`, action === "quarantine" && "quarantined"].filter(Boolean);
      const summary = `${countOf(doneCount, "message has", "messages have")} been ${done.join(" and ")}.`;
      const title = action === "quarantine" ? "Quarantined" : "Reported";
      return {
        title: failures.length > 0 ? `Failed to ${action} ${countOf(failures.length, "message")}` : title,
        description: [reasons(failures), doneCount > 0 && summary, ...notes].filter(Boolean).join(" "),
        variant: failures.length > 0 ? "destructive" : "default",
        action: undoFor(result),
      };
    },
    failure: "Nothing was done",
    onSuccess: onDone,
  });
}
