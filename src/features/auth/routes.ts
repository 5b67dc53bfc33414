import { Elysia } from "elysia";
import {
  CurrentUser,
  Login,
  PasswordReset,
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
    .get("/auth/user", ({ user }) => presentUser(user), { signedIn: true, response: CurrentUser })
    .get(
      "/auth/session",
      ({ request, set }) => {
        const caller = callers.of(request);
        // Every page asks this once it is signed in, by whatever means. Scripts do not, and so get only one cookie.
        if (caller?.session && !caller.pending) set.headers["set-cookie"] = knownBrowsers.remember(caller.user);
        const isSignedIn = caller && !caller.pending && caller.token?.scope !== "check";
        return { user: isSignedIn ? presentUser(caller.user) : null, pending: caller?.pending ?? null };
      },
      { response: SessionState },
    )
    .get("/login", ({ request, redirect }) => redirect(`${base}/login${new URL(request.url).search}`))
    .post(
      "/login",
      async ({ request, body, set }) => {
        const { ip } = callers.visitor(request);
        const user = await passwordChecks.signIn(body.email, body.password, ip, knownBrowsers.userOf(request));
        const { cookie, result } = signIn(request, user, "Password");
        set.headers["set-cookie"] = cookie;
        return result;
      },
      { body: Login, response: SignInResult },
    )
    .post(
      "/setup",
      async ({ request, body, set }) => {
        const admin = await firstRun.createAdmin(body, callers.visitor(request).ip);
        const { cookie, result } = signIn(request, admin, "Password");
        set.headers["set-cookie"] = cookie;
        return result;
      },
      { body: Setup, response: SignInResult },
    )
    .get("/logout", ({ request }) => {
      const headers = new Headers({ location: `${base}/` });
      // A link on another site signs nobody out.
      if (request.headers.get("sec-fetch-site") !== "cross-site") headers.set("set-cookie", sessions.end(request));
      return new Response(null, { status: 302, headers });
    })
    .post(
      "/logout",
      ({ request, set }) => {
        set.headers["set-cookie"] = sessions.end(request);
        return { message: "Signed out." };
      },
      { response: Done },
    )
    .post(
      "/password-reset",
      ({ body }) => {
        passwords.requestReset(body.email);
        return { message: "If a user has that address, a mail is on its way to it." };
      },
      { body: ResetRequest, response: Done },
    )
    .post(
      "/password-reset/complete",
      async ({ request, body }) => {
        await passwords.completeReset(body.token, body.password, callers.visitor(request).ip);
        return { message: "Your password is changed. Sign in with the new one." };
      },
      { body: PasswordReset, response: Done },
    );
}
