import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { Brain, Users } from "lucide-react";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "../../components/button";
import { Card } from "../../components/card";
import { List } from "../../components/list";
import { StatTile } from "../../components/stat-tile";
import { EmptyState, QueryView } from "../../components/states";
import { api } from "../../lib/api";
import { unwrap } from "../../lib/api-error";
import { LearnFromFolder } from "./learn-from-folder";
import { LessonRow } from "./lesson-row";

const PAGE_SIZE = 25;

function Correspondents(): ReactNode {
  const summary = useQuery({ queryKey: ["learning"], queryFn: () => unwrap(api.learning.get()) });
  return (
    <Card
      title="Who You Know"
      icon={Users}
      description="Their authenticated mail gets the benefit of the doubt, and strangers who imitate them are flagged."
    >
      <QueryView query={summary}>
        {({ contactCount, regularCount }) => (
          <div className="grid grid-cols-2 gap-3">
            <StatTile inset label="Contacts" value={contactCount} hint="Addresses in your Sent folders" />
            <StatTile inset label="Regulars" value={regularCount} hint="Others with a clean, authenticated record" />
          </div>
        )}
      </QueryView>
    </Card>
  );
}

function Lessons(): ReactNode {
  const lessons = useInfiniteQuery({
    queryKey: ["lessons"],
    queryFn: ({ pageParam: offset }) => unwrap(api.lessons.get({ query: { limit: PAGE_SIZE, offset } })),
    initialPageParam: 0,
    getNextPageParam: (page, pages) => (page.length === PAGE_SIZE ? pages.length * PAGE_SIZE : undefined),
    select: ({ pages }) => pages.flat(),
  });
  const empty = (
    <EmptyState
      icon={Brain}
      title="Nothing Learnt Yet"
      description="Mark a threat as safe, report one, or move a message to Junk in your mail app, and it is listed here."
    >
      <ButtonLink href="/threats">Review Threats</ButtonLink>
    </EmptyState>
  );
  return (
    <Card
      title="What You Have Taught It"
      icon={Brain}
      description="Each counts for your later mail with the same sender, links or wording, and for nobody else's."
    >
      <QueryView query={lessons} errorTitle="The lessons could not be loaded" empty={empty}>
        {(all) => (
          <List label="Lessons, newest first">
            {all.map((lesson) => (
              <LessonRow key={lesson.id} lesson={lesson} />
            ))}
          </List>
        )}
      </QueryView>
      {lessons.hasNextPage && (
        <Button className="mt-4 w-full" busy={lessons.isFetchingNextPage} onClick={() => void lessons.fetchNextPage()}>
          Show Older Lessons
        </Button>
      )}
    </Card>
  );
}

export function LearningSettings(): ReactNode {
  return (
    <>
      <Correspondents />
      <LearnFromFolder />
      <Lessons />
    </>
  );
}
