import { useInfiniteQuery } from "@tanstack/react-query";
import { MessageCircleQuestion } from "lucide-react";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "../../components/button";
import { Card } from "../../components/card";
import { List } from "../../components/list";
import { EmptyState, QueryView } from "../../components/states";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { QuestionRow } from "./question-row";

const PAGE_SIZE = 50;

export function QuestionList(): ReactNode {
  const questions = useInfiniteQuery({
    queryKey: ["questions"],
    queryFn: ({ pageParam: offset }) => unwrap(api.questions.get({ query: { limit: PAGE_SIZE, offset } })),
    initialPageParam: 0,
    getNextPageParam: (page, _pages, offset) => (page.length === PAGE_SIZE ? offset + PAGE_SIZE : undefined),
    select: ({ pages }) => pages.flat(),
  });
  const empty = (
    <EmptyState
      icon={MessageCircleQuestion}
      title="No Questions Yet"
      description="An owner asks by dragging a message into the folder Inboxmoat Check, or by forwarding it to the help address. Switch either on in an account's settings, under Owner."
    >
      <ButtonLink href="/email-accounts">Open Accounts</ButtonLink>
    </EmptyState>
  );
  return (
    <Card>
      <QueryView query={questions} errorTitle="The questions could not be loaded" empty={empty}>
        {(all) => (
          <List label="Questions, newest first">
            {all.map((question) => (
              <QuestionRow key={question.id} question={question} />
            ))}
          </List>
        )}
      </QueryView>
      {questions.hasNextPage && (
        <Button
          className="mt-4 w-full"
          busy={questions.isFetchingNextPage}
          onClick={() => void questions.fetchNextPage()}
        >
          Show Older Questions
        </Button>
      )}
    </Card>
  );
}
