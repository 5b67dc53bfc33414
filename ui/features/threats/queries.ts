import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Campaign, Threat, ThreatFilter, ThreatSummary } from "../../../src/contracts/threats";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { type Filters, PAGE_SIZE, scoped } from "./filters";

export interface PageOfThreats {
  threats: Threat[];
  total: number;
}

export function useThreats(filters: Filters, page: number): UseQueryResult<PageOfThreats> {
  return useQuery({
    queryKey: ["threats", "list", filters, page],
    queryFn: async () => {
      const call = api.threats.get({ query: { ...scoped(filters), limit: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE } });
      return { threats: await unwrap(call), total: Number((await call).response.headers.get("X-Total-Count")) };
    },
    placeholderData: keepPreviousData,
  });
}

export function useSummary(filter: ThreatFilter): UseQueryResult<ThreatSummary> {
  return useQuery({
    queryKey: ["threats", "summary", filter],
    queryFn: () => unwrap(api.threats.summary.get({ query: filter })),
  });
}

export function useCampaigns(): UseQueryResult<Campaign[]> {
  return useQuery({ queryKey: ["threats", "campaigns"], queryFn: () => unwrap(api.campaigns.get()) });
}

export function useThreat(id: string): UseQueryResult<Threat> {
  return useQuery({ queryKey: ["threats", "one", id], queryFn: () => unwrap(api.threats({ id }).get()) });
}
