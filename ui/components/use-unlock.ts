import type { UseMutationResult } from "@tanstack/react-query";
import { api } from "../lib/api";
import { unwrap } from "../lib/api-error";
import { useAction } from "./use-action";

/** Lifts the locks on the user with this address. */
export const useUnlock = (): UseMutationResult<{ message: string }, Error, string> =>
  useAction({
    run: (email: string) => unwrap(api.admin.unlock.post({ email })),
    success: ({ message }) => ({ title: "User Unlocked", description: message }),
    failure: "User Not Unlocked",
  });
