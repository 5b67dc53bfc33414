import { Elysia } from "elysia";
import { IdParams } from "../../contracts/common";
import { Policy, PolicyChange, PolicyPreview, PolicyPreviewQuery } from "../../contracts/policy";
import type { AccountStore } from "../accounts/store";
import type { Session } from "../auth/session";
import type { PolicyService } from "./service";

export const policyRoutes = (session: Session, accounts: AccountStore, policy: PolicyService) =>
  new Elysia({ tags: ["Policy"] })
    .use(session)
    .get("/email-accounts/:id/policy", ({ user, params }) => policy.get(accounts.owned(user, params.id)), {
      signedIn: true,
      params: IdParams,
      response: Policy,
      detail: { summary: "The levels from which a mailbox's new threats get a warning or are quarantined" },
    })
    .put("/email-accounts/:id/policy", ({ user, params, body }) => policy.set(accounts.owned(user, params.id), body), {
      signedIn: true,
      params: IdParams,
      body: PolicyChange,
      response: Policy,
      detail: { summary: "Sets a mailbox's warning and quarantine levels, and whether its owner gets a digest" },
    })
    .get(
      "/email-accounts/:id/policy/preview",
      ({ user, params, query }) => policy.preview(accounts.owned(user, params.id), query.level),
      {
        signedIn: true,
        params: IdParams,
        query: PolicyPreviewQuery,
        response: PolicyPreview,
        detail: { summary: "What a policy at a given level would have caught in a mailbox's recent mail" },
      },
    );
