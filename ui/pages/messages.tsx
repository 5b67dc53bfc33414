import { ChevronLeft, ChevronRight, MailSearch } from "lucide-react";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "../components/button";
import { Card } from "../components/card";
import { Notice } from "../components/notice";
import { Page } from "../components/page";
import { EmptyState, QueryView } from "../components/states";
import { useAccounts } from "../features/accounts/queries";
import { MessageCard } from "../features/messages/message-card";
import { useResults, useSearch } from "../features/messages/search";
import { SearchForm } from "../features/messages/search-form";
import { MESSAGE_SLOTS } from "./message-slots";

export function MessagesPage(): ReactNode {
  const [search, change] = useSearch();
  const accounts = useAccounts().data ?? [];
  const page = Number(search.page ?? 1);
  const turnTo = (next: number): void => {
    change({ page: String(next) });
    scrollTo(0, 0);
  };
  return (
    <Page title="Search Mail" description="Every scanned message, flagged or not, and why.">
      <SearchForm search={search} accounts={accounts} onChange={change} />
      <h2 className="sr-only">Results</h2>
      <QueryView query={useResults(search)} errorTitle="The search failed">
        {({ messages, hasMore, isPartial }) => (
          <div className="flex flex-col gap-2">
            {isPartial && (
              <Notice>Some of your mail is still being indexed, so these results may be incomplete.</Notice>
            )}
            {messages.map((message) => (
              <MessageCard key={message.id} message={message} {...MESSAGE_SLOTS} />
            ))}
            {messages.length === 0 && <Nothing isSearch={Object.keys(search).length > 0} />}
            {(hasMore || page > 1) && (
              <nav aria-label="Pages" className="mt-2 flex justify-between">
                <Button icon={ChevronLeft} disabled={page === 1} onClick={() => turnTo(page - 1)}>
                  Newer
                </Button>
                <Button icon={ChevronRight} disabled={!hasMore} onClick={() => turnTo(page + 1)}>
                  Older
                </Button>
              </nav>
            )}
          </div>
        )}
      </QueryView>
    </Page>
  );
}

function Nothing({ isSearch }: { isSearch: boolean }): ReactNode {
  return (
    <Card>
      {isSearch ? (
        <EmptyState
          icon={MailSearch}
          title="No message matches"
          description="Try fewer words, or the beginning of one. A message's text is never stored, so it cannot be searched."
        />
      ) : (
        <EmptyState icon={MailSearch} title="No scanned mail yet" description="Scan a mailbox to search its mail.">
          <ButtonLink href="/scan" variant="primary">
            Scan a Mailbox
          </ButtonLink>
        </EmptyState>
      )}
    </Card>
  );
}
