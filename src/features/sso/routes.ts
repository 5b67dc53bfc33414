import { Elysia } from "elysia";
import { z } from "zod";
import { Confirmation, SsoStatus } from "../../contracts/auth";
import { Done } from "../../contracts/common";
import { InvitationCode } from "../../contracts/users";
import { basePath } from "../../platform/config/public-url";
import type { Config } from "../../platform/config/schema";
import type { Callers } from "../auth/callers";
import { cookieLine, cookieOf } from "../auth/cookies";
import { ownLink } from "../auth/own-link";
import type { PasswordChecks } from "../auth/password-checks";
import type { Session } from "../auth/session";
import type { SignIn } from "../auth/sign-in";
import type { Registrar } from "../users/registrar";
import { ATTEMPT_TIME, type SingleSignOn, SsoError } from "./service";

const COOKIE = "inboxmoat_sso";
const SETTINGS = "/settings/security";

const Departure = z.object({ next: z.string().max(1000).default("/") });
const ProviderLink = z.object({ url: z.string() });
const Return = z.object({ state: z.string().default(""), code: z.string().optional() });

interface RouteDeps {
  config: Config;
  session: Session;
  callers: Callers;
  signIn: SignIn;
  passwordChecks: PasswordChecks;
  registrar: Registrar;
  sso: SingleSignOn;
}

function redirect(location: string, ...cookies: string[]): Response {
  const headers = new Headers({ location });
  for (const cookie of cookies) headers.append("set-cookie", cookie);
  return new Response(null, { status: 302, headers });
}

export function ssoRoutes({ config, session, callers, signIn, passwordChecks, registrar, sso }: RouteDeps) {
  const base = basePath(config.server);
  const callbackUrl = (request: Request): string => ownLink(config.server, request, "/api/sso/callback");
  const remember = (sealed: string): string => cookieLine(config.server, COOKIE, sealed, ATTEMPT_TIME);
  const forget = cookieLine(config.server, COOKIE, "", 0);

  /** The browser is in the middle of a navigation, and needs a screen rather than JSON. */
  const explainOn =
    (screen: string) =>
    (error: unknown): Response => {
      if (!(error instanceof SsoError)) throw error;
      return redirect(`${base}${screen}?sso=${error.failure}`, forget);
    };

  async function finish(request: Request, { state, code }: z.infer<typeof Return>): Promise<Response> {
    const pending = sso.resume(cookieOf(config.server, request, COOKIE) ?? "", state);
    if (!code) throw new SsoError("denied");
    if (pending.linkingSession) {
      await sso.link(pending, code, callers.of(request));
      return redirect(base + SETTINGS, forget);
    }
    const user = await sso.signIn(pending, code, callers.visitor(request).ip);
    // The sign-in screen vets `next`, and leads to /mfa if a second factor is due.
    const onward = `${base}/login?next=${encodeURIComponent(pending.next)}`;
    return redirect(onward, signIn(request, user, "Single sign-on").cookie, forget);
  }

  return new Elysia({ tags: ["Single sign-on"] })
    .use(session)
    .get(
      "/sso/login",
      ({ request, query }) =>
        sso
          .begin({ redirectUri: callbackUrl(request), next: query.next })
          .then(({ url, sealed }) => redirect(url, remember(sealed)), explainOn("/login")),
      { query: Departure, detail: { summary: "Redirects to the single sign-on provider" } },
    )
    .post(
      "/sso/invitation",
      async ({ request, body: { invitation }, set }) => {
        registrar.invitation(invitation, callers.visitor(request).ip);
        const { url, sealed } = await sso.begin({ redirectUri: callbackUrl(request), next: "/", invitation });
        set.headers["set-cookie"] = remember(sealed);
        return { url };
      },
      {
        body: InvitationCode,
        response: ProviderLink,
        detail: { summary: "The provider's address at which to accept an invitation" },
      },
    )
    .get(
      "/sso/callback",
      ({ request, query }) => finish(request, query).catch(explainOn(callers.of(request) ? SETTINGS : "/login")),
      { query: Return, detail: { summary: "Where the provider sends the browser back to" } },
    )
    .get(
      "/me/sso",
      ({ request, user }) => ({
        name: config.oidc.issuer ? config.oidc.name : null,
        isLinked: sso.isLinked(user),
        callbackUrl: callbackUrl(request),
      }),
      {
        inBrowser: true,
        response: SsoStatus,
        detail: { summary: "Whether single sign-on is set up, and linked to you" },
      },
    )
    .post(
      "/me/sso/link",
      async ({ request, caller, body, set }) => {
        await passwordChecks.confirm(caller, body.password);
        const plan = { redirectUri: callbackUrl(request), next: SETTINGS, linkingSession: caller.session.id };
        const { url, sealed } = await sso.begin(plan);
        set.headers["set-cookie"] = remember(sealed);
        return { url };
      },
      {
        inBrowser: true,
        body: Confirmation,
        response: ProviderLink,
        detail: { summary: "The provider's address at which to link your identity" },
      },
    )
    .post(
      "/me/sso/unlink",
      async ({ caller, body }) => {
        await passwordChecks.confirm(caller, body.password);
        sso.unlink(caller);
        return { message: "Single sign-on no longer signs you in." };
      },
      {
        inBrowser: true,
        body: Confirmation,
        response: Done,
        detail: { summary: "Stops single sign-on from signing you in" },
      },
    );
}
