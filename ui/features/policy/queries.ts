import { type UseMutationResult, type UseQueryOptions, useQueries } from "@tanstack/react-query";
import type { EmailAccount } from "../../../src/contracts/accounts";
import type { Policy, PolicyChange, PolicyPreview } from "../../../src/contracts/policy";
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

function titleOf({ quarantineLevel, markLevel, digest }: PolicyChange): string {
  if (digest !== undefined) return `The digest is ${digest ? "on" : "off"}`;
  if (quarantineLevel && markLevel) return "Automatic quarantine and warnings are on";
  if (!quarantineLevel && markLevel !== undefined) return `Warnings are ${markLevel ? "on" : "off"}`;
  return `Automatic quarantine is ${quarantineLevel ? "on" : "off"}`;
}

export function useSavePolicy(accountIds: number[]): UseMutationResult<unknown, Error, PolicyChange> {
  return useAction({
    run: (change: PolicyChange) =>
      Promise.all(accountIds.map((id) => unwrap(api["email-accounts"]({ id }).policy.put(change)))),
    success: (_saved, change) => ({ title: titleOf(change) }),
    failure: "The policy was not saved",
  });
}
