import { Elysia } from "elysia";
import { z } from "zod";
import {
  CurrentUser,
  Login,
  PasswordReset,
  ResetCode,
  ResetRequest,
  SessionState,
  Setup,
  SignInResult,
} from "../../contracts/auth";
import { Done } from "../../contracts/common";
import { basePath } from "../../platform/config/public-url";
import type { Config } from "../../platform/config/schema";
import type { Callers } from "./callers";
import type { FirstRun } from "./first-run";
import type { KnownBrowsers } from "./known-browsers";
import type { PasswordChecks } from "./password-checks";
import type { Passwords } from "./passwords";
import type { Session } from "./session";
import type { Sessions } from "./sessions";
import type { SignIn } from "./sign-in";
import { presentUser } from "./users";

interface RouteDeps {
  config: Config;
  session: Session;
  sessions: Sessions;
  callers: Callers;
  knownBrowsers: KnownBrowsers;
  signIn: SignIn;
  firstRun: FirstRun;
  passwords: Passwords;
  passwordChecks: PasswordChecks;
}

export function authRoutes(deps: RouteDeps) {
  const { config, session, sessions, callers, knownBrowsers, signIn, firstRun, passwords, passwordChecks } = deps;
  const base = basePath(config.server);

  return new Elysia({ tags: ["Sign-in"] })
    .use(session)
    .get("/auth/user", ({ user }) => presentUser(user), {
      signedIn: true,
      response: CurrentUser,
      detail: { summary: "Who is signed in" },
    })
    .get(
      "/auth/session",
      ({ request, set }) => {
        const caller = callers.of(request);
        // Every page asks this once it is signed in, by whatever means. Scripts do not, and so get only one cookie.
        if (caller?.session && !caller.pending) set.headers["set-cookie"] = knownBrowsers.remember(caller.user);
        const isSignedIn = caller && !caller.pending && caller.token?.scope !== "check";
        return { user: isSignedIn ? presentUser(caller.user) : null, pending: caller?.pending ?? null };
      },
      { response: SessionState, detail: { summary: "Who is signed in, or which two-factor step is still due" } },
    )
    .get("/login", ({ request, redirect }) => redirect(`${base}/login${new URL(request.url).search}`), {
      detail: { summary: "Redirects to the sign-in screen" },
    })
    .post(
      "/login",
      async ({ request, body, set }) => {
        const { ip } = callers.visitor(request);
        const user = await passwordChecks.signIn(body.email, body.password, ip, knownBrowsers.userOf(request));
        const { cookie, result } = signIn(request, user, "Password");
        set.headers["set-cookie"] = cookie;
        return result;
      },
      {
        body: Login,
        response: SignInResult,
        detail: { summary: "Signs in with a password, and sets the session cookie" },
      },
    )
    .post(
      "/setup",
      async ({ request, body, set }) => {
        const admin = await firstRun.createAdmin(body, callers.visitor(request).ip);
        const { cookie, result } = signIn(request, admin, "Password");
        set.headers["set-cookie"] = cookie;
        return result;
      },
      {
        body: Setup,
        response: SignInResult,
        detail: { summary: "Creates the first admin, with the code that the server printed" },
      },
    )
    .get(
      "/logout",
      ({ request }) => {
        const headers = new Headers({ location: `${base}/` });
        // A link on another site signs nobody out.
        if (request.headers.get("sec-fetch-site") !== "cross-site") headers.set("set-cookie", sessions.end(request));
        return new Response(null, { status: 302, headers });
      },
      { detail: { summary: "Signs out, and redirects to the start page" } },
    )
    .post(
      "/logout",
      ({ request, set }) => {
        set.headers["set-cookie"] = sessions.end(request);
        return { message: "Signed out." };
      },
      { response: Done, detail: { summary: "Signs out" } },
    )
    .post(
      "/password-reset",
      ({ body }) => {
        passwords.requestReset(body.email);
        return { message: "If a user has that address, a mail is on its way to it." };
      },
      { body: ResetRequest, response: Done, detail: { summary: "Mails a code that resets the password" } },
    )
    .post(
      "/password-reset/check",
      ({ request, body }) => ({ email: passwords.userOfResetCode(body.token, callers.visitor(request).ip).email }),
      {
        body: ResetCode,
        response: z.object({ email: z.string() }),
        detail: { summary: "Whose password a reset code or link is for, if it still works" },
      },
    )
    .post(
      "/password-reset/complete",
      async ({ request, body, set }) => {
        const user = await passwords.completeReset(body.token, body.password, callers.visitor(request).ip);
        // This browser has shown whose it is, so a block on its address no longer holds it.
        set.headers["set-cookie"] = knownBrowsers.remember(user);
        return { message: "Your password is changed. Sign in with the new one." };
      },
      { body: PasswordReset, response: Done, detail: { summary: "Sets a new password with a reset code or link" } },
    );
}
