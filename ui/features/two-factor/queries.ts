import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { TwoFactorStatus } from "../../../src/contracts/mfa";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";

export function useTwoFactor(enabled = true): UseQueryResult<TwoFactorStatus> {
  return useQuery({ queryKey: ["two-factor"], queryFn: () => unwrap(api.mfa.get()), enabled });
}
