import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { AppSetup, ProviderSetup } from "../../../src/contracts/oauth";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";

export function useProviderSetups(): UseQueryResult<ProviderSetup[]> {
  return useQuery({ queryKey: ["oauth", "providers"], queryFn: () => unwrap(api.oauth.providers.get()) });
}

export function useOfficeSetup(): UseQueryResult<AppSetup> {
  return useQuery({ queryKey: ["oauth", "office"], queryFn: () => unwrap(api.admin.microsoft365.get()) });
}
