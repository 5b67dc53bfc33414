import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { MessageDetails, SharedTrait, SimilarMessage } from "../../src/contracts/messages";
import { api } from "./api";
import { unwrap } from "./api-error";

/** The most that the server gives, and that one action takes with the message itself. */
export const MOST_SIMILAR = 999;

export function useMessage(id: number | string): UseQueryResult<MessageDetails> {
  return useQuery({ queryKey: ["messages", "one", String(id)], queryFn: () => unwrap(api.messages({ id }).get()) });
}

export function useSimilarMessages(id: number | string, limit: number): UseQueryResult<SimilarMessage[]> {
  return useQuery({
    queryKey: ["messages", "similar", String(id), limit],
    queryFn: () => unwrap(api.messages({ id }).similar.get({ query: { limit } })),
  });
}

const TRAITS: Record<SharedTrait, string> = {
  sender: "sender",
  link: "link site",
  attachment: "attachment",
  wording: "wording",
};

/** "Same wording and link site". */
export const sharedWith = ({ shares }: SimilarMessage): string =>
  `Same ${new Intl.ListFormat("en-GB").format(shares.map((trait) => TRAITS[trait]))}`;
