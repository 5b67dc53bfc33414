import { queryOptions, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { CurrentUser, SessionState } from "../../src/contracts/auth";
import { api } from "./api";
import { unwrap } from "./api-error";
import { USER_QUERY_KEY } from "./query-client";

export type User = CurrentUser;

const sessionQuery = queryOptions({
  queryKey: USER_QUERY_KEY,
  queryFn: async ({ client }): Promise<SessionState> => {
    const before = client.getQueryData<SessionState>(USER_QUERY_KEY)?.user;
    const state = await unwrap(api.auth.session.get());
    // Someone else has signed in from another tab, and must see nothing that this one has cached.
    if (before && state.user && before.id !== state.user.id) location.reload();
    return state;
  },
});

/** Unlike `useSession`, it also tells of a sign-in that is only half done. */
export const useSessionState = (): UseQueryResult<SessionState> => useQuery(sessionQuery);

/** Its data is null when signed out, and undefined until that is known. */
export const useSession = (): UseQueryResult<User | null> => useQuery({ ...sessionQuery, select: ({ user }) => user });

/** For screens that only a signed-in user reaches. */
export function useUser(): User {
  const { data: user } = useSession();
  if (!user) throw new Error("This screen needs a signed-in user.");
  return user;
}
