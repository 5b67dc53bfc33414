import { type UseMutationResult, type UseQueryOptions, useQueries } from "@tanstack/react-query";
import type { EmailAccount } from "../../../src/contracts/accounts";
import type { Policy, PolicyPreview } from "../../../src/contracts/policy";
import type { ThreatLevel } from "../../../src/contracts/verdict";
import { useAction } from "../../components/use-action";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";

export const policyQuery = (id: number): UseQueryOptions<Policy> => ({
  queryKey: ["policy", id],
  queryFn: () => unwrap(api["email-accounts"]({ id }).policy.get()),
});

export const previewQuery = (id: number, level: ThreatLevel): UseQueryOptions<PolicyPreview> => ({
  queryKey: ["policy-preview", id, level],
  queryFn: () => unwrap(api["email-accounts"]({ id }).policy.preview.get({ query: { level } })),
});

/** Those that have loaded so far. */
export function usePolicies(accounts: EmailAccount[]): { account: EmailAccount; policy: Policy }[] {
  const results = useQueries({ queries: accounts.map(({ id }) => policyQuery(id)) });
  return accounts.flatMap((account, index) => {
    const policy = results[index]?.data;
    return policy ? { account, policy } : [];
  });
}

export function useSavePolicy(accountIds: number[]): UseMutationResult<unknown, Error, ThreatLevel | null> {
  return useAction({
    run: (quarantineLevel: ThreatLevel | null) =>
      Promise.all(accountIds.map((id) => unwrap(api["email-accounts"]({ id }).policy.put({ quarantineLevel })))),
    success: (_saved, level) => ({ title: `Automatic quarantine is ${level ? "on" : "off"}` }),
    failure: "The policy was not saved",
  });
}
