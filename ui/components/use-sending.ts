import { type Mutation, useQueryClient } from "@tanstack/react-query";
import { useRef } from "react";

/**
 * Runs a control's handler, unless the mutation that its last run started is still under way. `isPending` cannot do
 * this: it reaches the screen a moment after the second click. Returns the mutation that this run started, if any.
 */
export function useSending(): (handler: () => void) => Mutation | undefined {
  const cache = useQueryClient().getMutationCache();
  const started = useRef<Mutation>(undefined);
  return (handler) => {
    if (started.current?.state.status === "pending") return undefined;
    const earlier = new Set(cache.getAll());
    handler();
    started.current = cache.getAll().find((mutation) => !earlier.has(mutation));
    return started.current;
  };
}
