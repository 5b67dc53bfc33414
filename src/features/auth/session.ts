import { Elysia } from "elysia";
import { UserError } from "../../platform/errors";
import { bearerOf } from "./api-tokens";
import type { BrowserCaller, Caller, Callers } from "./callers";

const PENDING_MESSAGES = {
  second_factor: "Unauthorized: enter your two-factor code first.",
  enrolment: "Unauthorized: this server requires two-factor authentication. Set it up first.",
};

/**
 * Gives routes an option for who may call them. Each hands the handler its `user` and `caller`.
 * - `signedIn`: a complete session or an API token. A read-only token may only GET, and a check-only one check mail.
 * - `admin`: the same, of an admin.
 * - `inBrowser`: a complete session. It guards credentials, so that a token can never be turned into more.
 * - `adminInBrowser`: the same, of an admin.
 * - `halfway`: any session, even one that has passed only the password.
 */
export function createSession(callers: Callers) {
  const known = (request: Request): Caller => {
    const caller = callers.of(request);
    if (caller) return caller;
    const cause = bearerOf(request) ? ": this API token is wrong, revoked or expired, or its user is disabled." : "";
    throw new UserError("unauthorized", `Unauthorized${cause}`);
  };
  const signedIn = (request: Request): Caller => {
    const caller = known(request);
    if (caller.pending) throw new UserError("unauthorized", PENDING_MESSAGES[caller.pending], { code: caller.pending });
    if (caller.token?.scope === "read" && !["GET", "HEAD"].includes(request.method))
      throw new UserError("forbidden", "This API token is read-only.");
    if (caller.token?.scope === "check" && new URL(request.url).pathname !== "/api/check")
      throw new UserError("forbidden", "This API token can only check mail, with POST /api/check.");
    return caller;
  };
  const admin = (request: Request): Caller => {
    const caller = signedIn(request);
    if (caller.user.role !== "admin") throw new UserError("forbidden", "Only an admin can do this.");
    return caller;
  };
  const withSession = (caller: Caller): BrowserCaller => {
    if (!caller.session) throw new UserError("forbidden", "An API token cannot do this. Sign in with a browser.");
    return { ...caller, session: caller.session };
  };
  // `transform` runs before validation, so a stranger learns nothing of a route's schema.
  const option = <Who extends Caller>(check: (request: Request) => Who) => ({
    transform: ({ request }: { request: Request }) => void check(request),
    resolve: ({ request }: { request: Request }) => {
      const caller = check(request);
      return { user: caller.user, caller };
    },
  });
  return new Elysia({ name: "session" }).macro({
    signedIn: option(signedIn),
    admin: option(admin),
    inBrowser: option((request) => withSession(signedIn(request))),
    adminInBrowser: option((request) => withSession(admin(request))),
    halfway: option((request) => withSession(known(request))),
  });
}

export type Session = ReturnType<typeof createSession>;
