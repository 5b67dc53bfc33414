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
import type { FolderLearning } from "./folder-learning";

export const folderLearningRoutes = (session: Session, folderLearning: FolderLearning) =>
  new Elysia({ tags: ["Learning"] })
    .use(session)
    .post("/learning/folder/preview", ({ user, body }) => folderLearning.begin(user, body), {
      signedIn: true,
      body: FolderToLearn,
      response: FolderPreview,
      detail: { summary: "Starts reading a folder of unwanted mail, to show what would be learnt" },
    })
    .get("/learning/folder/preview", ({ user }) => ({ preview: folderLearning.preview(user) }), {
      signedIn: true,
      response: CurrentFolderPreview,
      detail: { summary: "How far that folder has been read, and what would be learnt from it" },
    })
    .delete(
      "/learning/folder/preview",
      ({ user }) => {
        folderLearning.discard(user);
        return { message: "Nothing was learnt." };
      },
      {
        signedIn: true,
        response: Done,
        detail: { summary: "Discards the preview of a folder, and learns nothing from it" },
      },
    )
    .post("/learning/folder", ({ user, body }) => folderLearning.learn(user, body.exceptSenders), {
      signedIn: true,
      body: LearnFolder,
      response: LearntFolder,
      detail: { summary: "Learns the previewed folder as unwanted mail, except for the senders given" },
    });
