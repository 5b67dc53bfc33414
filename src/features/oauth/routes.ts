import { Elysia } from "elysia";
import { z } from "zod";
import { OAuthError } from "../../adapters/oauth/replies";
import {
  AppMailbox,
  AppSetup,
  Connected,
  DevicePoll,
  DeviceProgress,
  DeviceStart,
  MailboxChoice,
  ProviderParams,
  ProviderSetup,
  SignInAnswer,
  SignInStart,
  SignInTarget,
} from "../../contracts/oauth";
import type { OAuthProvider } from "../../contracts/providers";
import { UserError } from "../../platform/errors";
import type { BrowserCaller } from "../auth/callers";
import type { Session } from "../auth/session";
import type { AppAccess } from "./app-access";
import type { Linking } from "./linking";
import type { SignIns } from "./sign-in";
import type { Holder } from "./tickets";

const COPY_THIS_ADDRESS = "Almost done. Copy the address of this page, and paste it into the Inboxmoat tab.";

function holderOf({ caller, params }: { caller: BrowserCaller; params: { provider: OAuthProvider } }): Holder {
  return { userId: caller.user.id, sessionId: caller.session.tokenHash, provider: params.provider };
}

function asUserError(error: unknown): never {
  if (!(error instanceof OAuthError)) throw error;
  throw new UserError(error.isPassing ? "unavailable" : "invalid", error.message, { code: error.code });
}

const forProvider = { inBrowser: true, params: ProviderParams } as const;

export const oauthRoutes = (session: Session, signIns: SignIns, linking: Linking) =>
  new Elysia({ prefix: "/oauth", tags: ["OAuth"] })
    .use(session)
    .get("/providers", ({ request }) => signIns.setups(request.url), {
      signedIn: true,
      response: z.array(ProviderSetup),
      detail: { summary: "Which mail providers are set up for OAuth, and their redirect addresses" },
    })
    .get("/:provider/url", (call) => signIns.begin(holderOf(call), call.request.url, call.query.accountId), {
      ...forProvider,
      query: SignInTarget,
      response: SignInStart,
      detail: { summary: "Begins an OAuth sign-in, and returns the provider's address" },
    })
    // Public, since the browser may arrive under a host name that has no session. It redeems nothing.
    .get(
      "/:provider/callback",
      ({ params, request }) => {
        const location = signIns.onwardAddress(params.provider, new URL(request.url).searchParams);
        const headers = { "cache-control": "no-store", "content-type": "text/plain; charset=utf-8" };
        return location
          ? new Response(null, { status: 302, headers: { ...headers, location } })
          : new Response(COPY_THIS_ADDRESS, { headers });
      },
      { params: ProviderParams, detail: { summary: "Where the mail provider sends the browser back to" } },
    )
    .post("/:provider/callback", (call) => signIns.finish(holderOf(call), call.body).catch(asUserError), {
      ...forProvider,
      body: SignInAnswer,
      response: Connected,
      detail: { summary: "Connects the mailbox, with the provider's code or the pasted address" },
    })
    .post(
      "/:provider/mailbox",
      (call) => linking.linkAs(holderOf(call), call.body.ticket, call.body.email).catch(asUserError),
      {
        ...forProvider,
        body: MailboxChoice,
        response: Connected,
        detail: { summary: "Names the mailbox of a sign-in whose provider did not" },
      },
    )
    .post(
      "/:provider/device",
      (call) => signIns.beginOnDevice(holderOf(call), call.query.accountId).catch(asUserError),
      {
        ...forProvider,
        query: SignInTarget,
        response: DeviceStart,
        detail: { summary: "Begins a sign-in by device code" },
      },
    )
    .post(
      "/:provider/device/poll",
      async (call) => ({ connected: await signIns.pollDevice(holderOf(call), call.body.ticket).catch(asUserError) }),
      {
        ...forProvider,
        body: DevicePoll,
        response: DeviceProgress,
        detail: { summary: "Connects the mailbox once the device code has been approved" },
      },
    );

export const appAccessRoutes = (session: Session, appAccess: AppAccess, linking: Linking) =>
  new Elysia({ prefix: "/admin/microsoft365", tags: ["OAuth"] })
    .use(session)
    .get("", () => appAccess.setup(), {
      admin: true,
      response: AppSetup,
      detail: { summary: "Whether the Microsoft 365 app registration is set up" },
    })
    .post("/mailboxes", ({ user, body }) => linking.linkThroughApp(user.id, body.email), {
      admin: true,
      body: AppMailbox,
      response: Connected,
      detail: { summary: "Connects a mailbox through the Microsoft 365 app registration" },
    });
