import { Elysia } from "elysia";
import { z } from "zod";
import { Done, IdParams } from "../../contracts/common";
import {
  AccessRules,
  Invitation,
  IssuedInvitation,
  Member,
  MemberChanges,
  NewInvitation,
  RemovalQuery,
} from "../../contracts/users";
import type { Config } from "../../platform/config/schema";
import type { AccessRuleStore } from "../auth/access-rules";
import { ownLink } from "../auth/own-link";
import type { Session } from "../auth/session";
import type { ActivityLog } from "../intrusion/activity";
import type { Invitations } from "./invitations";
import type { Members } from "./members";

interface RouteDeps {
  config: Config;
  session: Session;
  members: Members;
  invitations: Invitations;
  accessRules: AccessRuleStore;
  activity: ActivityLog;
}

export const userAdminRoutes = ({ config, session, members, invitations, accessRules, activity }: RouteDeps) =>
  new Elysia({ tags: ["Users"] })
    .use(session)
    .get("/admin/users", () => members.list(), {
      admin: true,
      response: z.array(Member),
      detail: { summary: "Every user, with the health of their mailboxes" },
    })
    .patch("/admin/users/:id", ({ caller, params, body }) => members.change(caller, params.id, body), {
      admin: true,
      params: IdParams,
      body: MemberChanges,
      response: Member,
      detail: { summary: "Changes a user's role, or disables or enables them" },
    })
    .delete(
      "/admin/users/:id",
      async ({ caller, params, query }) => {
        await members.remove(caller, params.id, query.leaveQuarantine === "true");
        return { message: "The user and their data are removed." };
      },
      {
        admin: true,
        params: IdParams,
        query: RemovalQuery,
        response: Done,
        detail: { summary: "Removes a user and their data, after restoring their quarantined mail" },
      },
    )
    .get("/admin/invitations", () => invitations.list(), {
      admin: true,
      response: z.array(Invitation),
      detail: { summary: "The invitations that are waiting" },
    })
    .post(
      "/admin/invitations",
      ({ request, caller, body }) =>
        invitations.invite(caller, body.email, body.role, ownLink(config.server, request, "/register")),
      {
        admin: true,
        body: NewInvitation,
        response: IssuedInvitation,
        detail: { summary: "Invites an address, and returns the link" },
      },
    )
    .delete(
      "/admin/invitations/:id",
      ({ caller, params }) => {
        activity.record("user_changed", caller, `Withdrew the invitation of ${invitations.delete(params.id).email}`);
        return { message: "The invitation's link no longer works." };
      },
      { admin: true, params: IdParams, response: Done, detail: { summary: "Withdraws an invitation" } },
    )
    .get("/admin/access-rules", () => accessRules.current(), {
      admin: true,
      response: AccessRules,
      detail: { summary: "Whether registration is open, and two-factor required" },
    })
    .patch(
      "/admin/access-rules",
      ({ caller, body }) => {
        const rules = accessRules.choose(body);
        const twoFactor = rules.requireTwoFactor ? "required" : "optional";
        activity.record("rules_changed", caller, `Registration: ${rules.registration}. Two-factor: ${twoFactor}`);
        return rules;
      },
      {
        admin: true,
        body: AccessRules.partial(),
        response: AccessRules,
        detail: { summary: "Opens or closes registration, or requires two-factor" },
      },
    );
