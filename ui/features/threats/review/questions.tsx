import { useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import type { EmailAccount } from "../../../../src/contracts/accounts";
import type { Threat, ThreatFilter } from "../../../../src/contracts/threats";
import { Button } from "../../../components/button";
import { QueryView } from "../../../components/states";
import { api } from "../../../lib/api";
import { unwrap } from "../../../lib/api-error";
import { ThreatActionButton, TurnBackButton } from "../action-buttons";
import { useThreat } from "../queries";
import { ThreatCard } from "../threat-card";

const AT_A_TIME = 8;

function Question({ listed, accounts }: { listed: Threat; accounts: EmailAccount[] }): ReactNode {
  const threat = useThreat(String(listed.id)).data ?? listed;
  return (
    <ThreatCard threat={threat} accountEmail={accounts.find(({ id }) => id === threat.emailAccountId)?.email}>
      {threat.status === "safe" && <TurnBackButton threat={threat} />}
      {threat.status === "quarantined" && <ThreatActionButton threat={threat} action="restore" />}
      {threat.status === "open" && (
        <>
          <ThreatActionButton threat={threat} action="safe" />
          <ThreatActionButton threat={threat} action="quarantine" />
        </>
      )}
    </ThreatCard>
  );
}

/** The least certain threats, a few at a time. An answered one keeps its place, so that no row moves under a finger. */
export function Questions({ filter, accounts }: { filter: ThreatFilter; accounts: EmailAccount[] }): ReactNode {
  const asked = useInfiniteQuery({
    queryKey: ["review", filter],
    // Answers take threats out of the filter, so an offset would skip some.
    queryFn: async ({ pageParam: shownIds }) => {
      const limit = Math.min(1000, shownIds.length + AT_A_TIME + 1);
      const found = await unwrap(api.threats.get({ query: { ...filter, sort: "least_certain", limit, offset: 0 } }));
      const fresh = found.filter(({ id, hasMessage }) => hasMessage && !shownIds.includes(id));
      return { threats: fresh.slice(0, AT_A_TIME), hasMore: fresh.length > AT_A_TIME };
    },
    initialPageParam: [] as number[],
    getNextPageParam: ({ hasMore }, pages) =>
      hasMore ? pages.flatMap(({ threats }) => threats.map(({ id }) => id)) : undefined,
    select: ({ pages }) => pages.flatMap(({ threats }) => threats),
    staleTime: "static",
    gcTime: 0,
  });
  return (
    <QueryView query={asked} errorTitle="The threats could not be loaded">
      {(threats) => (
        <div className="flex flex-col gap-1.5">
          {threats.map((threat) => (
            <Question key={threat.id} listed={threat} accounts={accounts} />
          ))}
          {asked.hasNextPage && (
            <Button variant="ghost" busy={asked.isFetchingNextPage} onClick={() => void asked.fetchNextPage()}>
              Show More
            </Button>
          )}
        </div>
      )}
    </QueryView>
  );
}
