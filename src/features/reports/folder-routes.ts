import { Elysia } from "elysia";
import { Done } from "../../contracts/common";
import {
  CurrentFolderPreview,
  FolderPreview,
  FolderToLearn,
  LearnFolder,
  LearntFolder,
} from "../../contracts/learning";
import type { Session } from "../auth/session";
import type { FolderStudies } from "./folder-study";

export const folderStudyRoutes = (session: Session, studies: FolderStudies) =>
  new Elysia({ tags: ["Learning"] })
    .use(session)
    .post("/learning/folder/preview", ({ user, body }) => studies.begin(user, body), {
      signedIn: true,
      body: FolderToLearn,
      response: FolderPreview,
    })
    .get("/learning/folder/preview", ({ user }) => ({ preview: studies.preview(user) }), {
      signedIn: true,
      response: CurrentFolderPreview,
    })
    .delete(
      "/learning/folder/preview",
      ({ user }) => {
        studies.discard(user);
        return { message: "Nothing was learnt." };
      },
      { signedIn: true, response: Done },
    )
    .post("/learning/folder", ({ user, body }) => studies.learn(user, body.exceptSenders), {
      signedIn: true,
      body: LearnFolder,
      response: LearntFolder,
    });
