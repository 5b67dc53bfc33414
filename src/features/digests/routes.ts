import { Elysia } from "elysia";
import { z } from "zod";
import { Done, IdParams } from "../../contracts/common";
import { ReleaseRequest, SentDigest } from "../../contracts/digests";
import type { AccountStore } from "../accounts/store";
import type { Session } from "../auth/session";
import { releasePage } from "./page";
import type { Releases } from "./releases";
import type { Digests } from "./service";

export const digestRoutes = (session: Session, accounts: AccountStore, digests: Digests, releases: Releases) =>
  new Elysia({ tags: ["Digests"] })
    .get(
      "/release/:token",
      ({ params, headers }) => releasePage(releases.look(params.token), headers["accept-language"]),
      {
        detail: { summary: "Show the page of a release link, which changes nothing" },
      },
    )
    .post(
      "/release/:token",
      async ({ params, headers }) => releasePage(await releases.press(params.token), headers["accept-language"]),
      { parse: "none", detail: { summary: "Press the button of a release link" } },
    )
    .use(session)
    .post("/email-accounts/:id/digest", ({ user, params }) => digests.writeNow(accounts.owned(user, params.id)), {
      signedIn: true,
      params: IdParams,
      response: SentDigest,
      detail: { summary: "Place a digest of newly held mail in the mailbox now" },
    })
    .get("/release-requests", ({ user }) => releases.waiting(user), {
      signedIn: true,
      response: z.array(ReleaseRequest),
      detail: { summary: "List the held messages that their owners have asked for" },
    })
    .post(
      "/threats/:id/approve-release",
      async ({ user, params }) => {
        await releases.approve(user, params.id);
        return { message: "The message is back in its folder, and marked as safe." };
      },
      { signedIn: true, params: IdParams, response: Done, detail: { summary: "Release a message that was asked for" } },
    )
    .post(
      "/threats/:id/refuse-release",
      async ({ user, params }) => {
        await releases.refuse(user, params.id);
        return { message: "The message stays in the quarantine. Its owner gets a note that says so." };
      },
      { signedIn: true, params: IdParams, response: Done, detail: { summary: "Keep a message that was asked for" } },
    );
