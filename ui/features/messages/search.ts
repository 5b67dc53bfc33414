import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useSearchParams } from "wouter";
import type { ScannedMessage } from "../../../src/contracts/messages";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";

const PAGE_SIZE = 25;
const INDEXING_POLL_MS = 2000;

const FORMS = {
  q: /./,
  accountId: /^[1-9]\d{0,8}$/,
  since: /^[1-9]\d{3}-\d\d-\d\d$/,
  until: /^[1-9]\d{3}-\d\d-\d\d$/,
  page: /^[1-9]\d{0,5}$/,
};

export type Search = Partial<Record<keyof typeof FORMS, string>>;

/** The search lives in the address. A value that makes no sense there is ignored, and any change starts at page one. */
export function useSearch(): [Search, (changes: Search) => void] {
  const [address, setAddress] = useSearchParams();
  const search: Search = Object.fromEntries(
    Object.entries(FORMS).flatMap(([name, form]) => {
      const value = address.get(name) ?? "";
      return form.test(value) ? [[name, value]] : [];
    }),
  );
  const change = (changes: Search): void => {
    const next = Object.entries({ ...search, page: "", ...changes }).filter(([, value]) => value);
    setAddress(new URLSearchParams(next), { replace: !("page" in changes) });
  };
  return [search, change];
}

export interface Results {
  messages: ScannedMessage[];
  hasMore: boolean;
  isPartial: boolean;
}

/** A day is the browser's, not the server's. */
const momentOf = (day: string | undefined, time: string): string | undefined =>
  day && (new Date(`${day}T${time}`).toJSON() ?? undefined);

export function useResults(search: Search): UseQueryResult<Results> {
  const { q, accountId, since, until, page = "1" } = search;
  return useQuery({
    queryKey: ["messages", "search", search],
    queryFn: async () => {
      const span = { since: momentOf(since, "00:00:00"), until: momentOf(until, "23:59:59") };
      const paging = { limit: PAGE_SIZE + 1, offset: (Number(page) - 1) * PAGE_SIZE };
      const call = api.messages.get({
        query: { q, accountId: accountId ? Number(accountId) : undefined, ...span, ...paging },
      });
      const found = await unwrap(call);
      const isPartial = (await call).response.headers.has("X-Still-Indexing");
      return { messages: found.slice(0, PAGE_SIZE), hasMore: found.length > PAGE_SIZE, isPartial };
    },
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.data?.isPartial ? INDEXING_POLL_MS : false),
  });
}
