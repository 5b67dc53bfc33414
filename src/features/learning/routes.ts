import { Elysia } from "elysia";
import { z } from "zod";
import { Done, IdParams } from "../../contracts/common";
import { LearningSummary, Lesson, LessonQuery } from "../../contracts/learning";
import { found } from "../../platform/errors";
import type { Session } from "../auth/session";
import type { Corrections } from "./corrections";
import type { Correspondents } from "./correspondents";
import type { Lessons } from "./lessons";

interface RouteDeps {
  session: Session;
  correspondents: Correspondents;
  lessons: Lessons;
  corrections: Corrections;
}

export const learningRoutes = ({ session, correspondents, lessons, corrections }: RouteDeps) =>
  new Elysia({ tags: ["Learning"] })
    .use(session)
    .get("/learning", ({ user }) => ({ ...correspondents.count(user.id), lessonCount: lessons.count(user.id) }), {
      signedIn: true,
      response: LearningSummary,
      detail: { summary: "How much has been learnt from your mail and your decisions" },
    })
    .get(
      "/lessons",
      ({ user, query, set }) => {
        set.headers["x-total-count"] = String(lessons.count(user.id));
        return lessons.list(user.id, query);
      },
      {
        signedIn: true,
        query: LessonQuery,
        response: z.array(Lesson),
        detail: { summary: "The corrections of yours that the filter has learnt from" },
      },
    )
    .delete(
      "/lessons/:id",
      ({ user, params }) => {
        found(corrections.forget(user.id, params) || null, "lesson");
        return { message: "It no longer counts for other mail. The message itself stays as you marked it." };
      },
      {
        signedIn: true,
        params: IdParams,
        response: Done,
        detail: { summary: "Stops one correction from counting for other mail" },
      },
    );
