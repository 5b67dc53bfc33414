import { Elysia } from "elysia";
import { z } from "zod";
import { ActiveSession, ApiToken, IssuedApiToken, NewApiToken, PasswordChange } from "../../contracts/auth";
import { Done, IdParams } from "../../contracts/common";
import type { ActivityLog } from "../intrusion/activity";
import type { ApiTokens } from "./api-tokens";
import type { PasswordChecks } from "./password-checks";
import type { Passwords } from "./passwords";
import type { Session } from "./session";
import type { Sessions } from "./sessions";

interface RouteDeps {
  session: Session;
  sessions: Sessions;
  apiTokens: ApiTokens;
  passwords: Passwords;
  passwordChecks: PasswordChecks;
  activity: ActivityLog;
}

/** A user's own password, sessions and API tokens. */
export const credentialRoutes = ({ session, sessions, apiTokens, passwords, passwordChecks, activity }: RouteDeps) =>
  new Elysia({ tags: ["Your account"] })
    .use(session)
    .post(
      "/me/password",
      async ({ caller, body }) => {
        await passwordChecks.confirm(caller, body.password);
        await passwords.change(caller, body.newPassword);
        return { message: "Your password is changed, and your other sessions have ended." };
      },
      {
        inBrowser: true,
        body: PasswordChange,
        response: Done,
        detail: { summary: "Changes your password, and ends your other sessions" },
      },
    )
    .get("/me/sessions", ({ caller }) => sessions.list(caller.session), {
      inBrowser: true,
      response: z.array(ActiveSession),
      detail: { summary: "Where you are signed in" },
    })
    .delete(
      "/me/sessions",
      ({ user, caller }) => {
        sessions.endAll(user, caller.session);
        return { message: "Your other sessions have ended." };
      },
      { inBrowser: true, response: Done, detail: { summary: "Ends all of your other sessions" } },
    )
    .delete(
      "/me/sessions/:id",
      ({ user, params }) => {
        sessions.revoke(user, params.id);
        return { message: "The session has ended." };
      },
      { inBrowser: true, params: IdParams, response: Done, detail: { summary: "Ends one of your sessions" } },
    )
    .get("/me/tokens", ({ user }) => apiTokens.list(user), {
      inBrowser: true,
      response: z.array(ApiToken),
      detail: { summary: "Your API tokens, without their secrets" },
    })
    .post(
      "/me/tokens",
      async ({ user, caller, body }) => {
        await passwordChecks.confirm(caller, body.password);
        activity.record("token_changed", caller, `Created ${body.name} (${body.scope})`);
        return apiTokens.issue(user, body);
      },
      {
        inBrowser: true,
        body: NewApiToken,
        response: IssuedApiToken,
        detail: { summary: "Makes an API token, which only this reply shows" },
      },
    )
    .delete(
      "/me/tokens/:id",
      ({ user, caller, params }) => {
        activity.record("token_changed", caller, `Revoked ${apiTokens.revoke(user, params.id).name}`);
        return { message: "The token no longer works." };
      },
      { inBrowser: true, params: IdParams, response: Done, detail: { summary: "Revokes an API token" } },
    );
