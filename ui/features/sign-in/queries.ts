import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { SignInOptions } from "../../../src/contracts/users";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";

export function useSignInOptions(): UseQueryResult<SignInOptions> {
  return useQuery({
    queryKey: ["auth", "options"],
    queryFn: () => unwrap(api.auth.options.get()),
    staleTime: "static",
  });
}
