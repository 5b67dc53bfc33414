import type { ReactNode } from "react";
import { Page } from "../components/page";
import { QuestionList } from "../features/questions/question-list";

export function QuestionsPage(): ReactNode {
  return (
    <Page
      title="Owners' Questions"
      description="What the people whom you look after have asked about from their mail app, and what they were told."
      back={{ href: "/email-accounts", label: "Accounts" }}
      width="medium"
    >
      <QuestionList />
    </Page>
  );
}
