import { Elysia } from "elysia";
import { z } from "zod";
import { IdParams } from "../../contracts/common";
import {
  MessageAction,
  MessageActionResult,
  MessageDetails,
  MessageQuery,
  ScannedMessage,
  SimilarMessage,
  SimilarQuery,
} from "../../contracts/messages";
import { MessagePreview } from "../../contracts/threats";
import type { Database } from "../../platform/database/open";
import type { Session } from "../auth/session";
import type { Originals } from "../threats/originals";
import type { ThreatService } from "../threats/service";
import type { MessageActions } from "./actions";
import type { MessageSearch } from "./search";
import type { SimilarMessages } from "./similar";
import { twinsOf } from "./twins";

interface RouteDeps {
  db: Database;
  session: Session;
  threats: ThreatService;
  originals: Originals;
  search: MessageSearch;
  similar: SimilarMessages;
  messageActions: MessageActions;
}

export const messageRoutes = ({ db, session, threats, originals, search, similar, messageActions }: RouteDeps) =>
  new Elysia({ tags: ["Messages"] })
    .use(session)
    .get(
      "/messages",
      async ({ user, query, set }) => {
        const { found, isPartial } = await search.search(user, query);
        if (isPartial) set.headers["x-still-indexing"] = "true";
        return found;
      },
      {
        signedIn: true,
        query: MessageQuery,
        response: z.array(ScannedMessage),
        detail: { summary: "Searches your scanned messages, clean ones too" },
      },
    )
    .post("/messages/bulk", ({ user, body }) => messageActions.perform(user, body), {
      signedIn: true,
      body: MessageAction,
      response: MessageActionResult,
      detail: { summary: "Reports or quarantines any of your messages, as one batch that can be undone" },
    })
    .get("/messages/:id", ({ user, params }) => similar.details(user, params.id), {
      signedIn: true,
      params: IdParams,
      response: MessageDetails,
      detail: { summary: "One scanned message, with its verdict and the reasons" },
    })
    .get("/messages/:id/similar", ({ user, params, query }) => similar.of(user, params.id, query.limit), {
      signedIn: true,
      params: IdParams,
      query: SimilarQuery,
      response: z.array(SimilarMessage),
      detail: { summary: "Your other messages that resemble this one, and in what way" },
    })
    .get(
      "/messages/:id/preview",
      ({ user, params }) =>
        originals.preview({ accountId: search.owned(user, params.id).account.id, messageId: params.id }),
      {
        signedIn: true,
        params: IdParams,
        response: MessagePreview,
        detail: { summary: "A message, fetched from the mailbox and made safe to show" },
      },
    )
    .get(
      "/threats/:id/twins",
      ({ user, params }) => twinsOf({ db, search }, threats.row(user, params.id)).map((twin) => search.present(twin)),
      {
        signedIn: true,
        params: IdParams,
        response: z.array(ScannedMessage),
        detail: { summary: "The open threats that are a false alarm if this one is" },
      },
    );
