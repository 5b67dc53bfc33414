import { Elysia } from "elysia";
import { z } from "zod";
import { SignInResult } from "../../contracts/auth";
import { InvitationCode, NewUser, SignInOptions } from "../../contracts/users";
import type { Config } from "../../platform/config/schema";
import type { Callers } from "../auth/callers";
import type { FirstRun } from "../auth/first-run";
import type { SignIn } from "../auth/sign-in";
import type { Registrar } from "./registrar";

interface RouteDeps {
  config: Config;
  callers: Callers;
  signIn: SignIn;
  firstRun: FirstRun;
  registrar: Registrar;
}

export const registrationRoutes = ({ config, callers, signIn, firstRun, registrar }: RouteDeps) =>
  new Elysia({ tags: ["Sign-in"] })
    .get(
      "/auth/options",
      (): SignInOptions => ({
        needsSetup: firstRun.isPending(),
        registration: registrar.isOpen() ? "open" : "invitation",
        canResetByEmail: config.smtp.host !== undefined,
        ssoName: config.oidc.issuer ? config.oidc.name : null,
      }),
      { response: SignInOptions, detail: { summary: "The ways to sign in and to join that this server offers" } },
    )
    .post(
      "/register/invitation",
      ({ request, body }) => ({ email: registrar.invitation(body.invitation, callers.visitor(request).ip).email }),
      {
        body: InvitationCode,
        response: z.object({ email: z.string() }),
        detail: { summary: "Which address an invitation is for, if it still works" },
      },
    )
    .post(
      "/register",
      async ({ request, body, set }) => {
        const user = await registrar.register(body, callers.visitor(request).ip);
        const { cookie, result } = signIn(request, user, "Password");
        set.headers["set-cookie"] = cookie;
        return result;
      },
      {
        body: NewUser,
        response: SignInResult,
        detail: { summary: "Creates a user, by invitation or open registration, and signs them in" },
      },
    );
