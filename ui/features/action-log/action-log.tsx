import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import { History, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "../../components/button";
import { Card } from "../../components/card";
import { List } from "../../components/list";
import { EmptyState, QueryView } from "../../components/states";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { ActionRow } from "./action-row";
import { useLogFilter } from "./log-filters";

const PAGE_SIZE = 50;

export function ActionLog(): ReactNode {
  const filter = useLogFilter();
  const log = useInfiniteQuery({
    queryKey: ["actions", filter],
    queryFn: ({ pageParam: offset }) =>
      unwrap(api.actions.get({ query: { ...filter, group: "batch", limit: PAGE_SIZE, offset } })),
    placeholderData: keepPreviousData,
    initialPageParam: 0,
    getNextPageParam: (page, _pages, offset) => (page.length === PAGE_SIZE ? offset + PAGE_SIZE : undefined),
    select: ({ pages }) => pages.flat(),
  });
  const empty = Object.values(filter).some(Boolean) ? (
    <EmptyState icon={SearchX} tone="neutral" title="No Actions Found" description="Nothing matches these filters.">
      <ButtonLink href="/actions">Clear Filters</ButtonLink>
    </EmptyState>
  ) : (
    <EmptyState
      icon={History}
      title="No Actions Yet"
      description="When you or your policy quarantine, restore, delete or report a message, it is listed here with a way to undo it."
    >
      <ButtonLink href="/threats">Review Threats</ButtonLink>
    </EmptyState>
  );
  return (
    <Card>
      <QueryView query={log} errorTitle="The action log could not be loaded" empty={empty}>
        {(actions) => (
          <List label="Actions, newest first">
            {actions.map((action) => (
              <ActionRow key={action.id} action={action} />
            ))}
          </List>
        )}
      </QueryView>
      {log.hasNextPage && (
        <Button className="mt-4 w-full" busy={log.isFetchingNextPage} onClick={() => void log.fetchNextPage()}>
          Show Older Actions
        </Button>
      )}
    </Card>
  );
}
