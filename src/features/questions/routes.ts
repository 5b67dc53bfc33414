import { Elysia } from "elysia";
import { z } from "zod";
import { IdParams } from "../../contracts/common";
import { CheckFolderState, Question, QuestionQuery } from "../../contracts/questions";
import type { AccountStore } from "../accounts/store";
import type { Session } from "../auth/session";
import type { CheckFolder } from "./check-folder";
import type { QuestionList } from "./list";

interface RouteDeps {
  session: Session;
  accounts: AccountStore;
  list: QuestionList;
  checkFolder: CheckFolder;
}

export const questionRoutes = ({ session, accounts, list, checkFolder }: RouteDeps) =>
  new Elysia({ tags: ["Questions"] })
    .use(session)
    .get("/questions", ({ user, query }) => list.of(user, query), {
      signedIn: true,
      query: QuestionQuery,
      response: z.array(Question),
      detail: { summary: "What owners have asked about in the user's mailboxes, newest first" },
    })
    .get("/email-accounts/:id/check-folder", ({ user, params }) => checkFolder.state(accounts.owned(user, params.id)), {
      signedIn: true,
      params: IdParams,
      response: CheckFolderState,
      detail: { summary: "Whether the mailbox has a check folder, or why not" },
    });
