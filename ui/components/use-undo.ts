import type { UseMutationResult } from "@tanstack/react-query";
import type { BulkUndoResult } from "../../src/contracts/actions";
import { api } from "../lib/api";
import { unwrap } from "../lib/api-error";
import type { Toast } from "./toast";
import { useAction } from "./use-action";

/** A bulk action's result, which is undone as a whole, or the ids of single actions. */
export type Undoable = number[] | { batchId: string; actionIds: number[] };

export function reasons(failures: { message: string }[]): string {
  return [...new Set(failures.map(({ message }) => message))].slice(0, 3).join(" ");
}

export function useUndoRequest(): UseMutationResult<
  BulkUndoResult,
  Error,
  { batchId: string } | { actionIds: number[] }
> {
  return useAction({
    run: (body) => unwrap(api.actions.undo.post(body)),
    success: ({ undoneCount, failures }) =>
      failures.length
        ? {
            title: `${failures.length} of ${undoneCount + failures.length} could not be undone`,
            description: reasons(failures),
            variant: "destructive",
          }
        : { title: "Undone", description: "Everything is back as it was." },
    failure: "Failed to undo",
  });
}

/** Makes a toast's Undo button, if anything was done. */
export function useUndo(): (done: Undoable) => Toast["action"] {
  const undo = useUndoRequest();
  return (done) => {
    const [actionIds, batchId] = Array.isArray(done) ? [done] : [done.actionIds, done.batchId];
    if (actionIds.length === 0) return undefined;
    return { label: "Undo", onClick: () => undo.mutate(batchId ? { batchId } : { actionIds }) };
  };
}
