import { Elysia } from "elysia";
import { z } from "zod";
import { Confirmation } from "../../contracts/auth";
import { Done, IdParams } from "../../contracts/common";
import {
  Channel,
  Code,
  Enrolment,
  NewChannel,
  RecoveryCodes,
  TwoFactorStatus,
  Verification,
  Verified,
} from "../../contracts/mfa";
import type { Session } from "../auth/session";
import type { SignIn } from "../auth/sign-in";
import type { TwoFactor } from "./service";

const OfChannel = z.object({ channel: Channel });

export const mfaRoutes = ({ session, signIn, twoFactor }: { session: Session; signIn: SignIn; twoFactor: TwoFactor }) =>
  new Elysia({ tags: ["Two-factor"] })
    .use(session)
    .get("/mfa", ({ caller }) => twoFactor.status(caller), {
      halfway: true,
      response: TwoFactorStatus,
      detail: { summary: "Whether your two-factor is on, and which backups it has" },
    })
    .post("/mfa/enroll", ({ caller, body }) => twoFactor.enrol(caller, body.password), {
      halfway: true,
      body: Confirmation,
      response: Enrolment,
      detail: { summary: "Begins two-factor, with a key for the app and recovery codes" },
    })
    .post(
      "/mfa/verify",
      ({ request, user, caller, body, set }) => {
        if (caller.pending !== "second_factor") {
          const recoveryCodes = twoFactor.finishEnrolment(caller, body.token, body.renewRecoveryCodes);
          return { success: true as const, message: "Two-factor authentication enabled successfully.", recoveryCodes };
        }
        twoFactor.passSecondFactor(caller, body.token);
        set.headers["set-cookie"] = signIn(request, user, "Second factor").cookie;
        return { success: true as const, message: "You are signed in." };
      },
      {
        halfway: true,
        body: Verification,
        response: Verified,
        detail: { summary: "Takes a code, to finish signing in or to turn two-factor on" },
      },
    )
    .post(
      "/mfa/send",
      async ({ caller, body }) => ({
        message: `A code has been sent to ${await twoFactor.sendSignInCode(caller, body.channel)}.`,
      }),
      {
        halfway: true,
        body: OfChannel,
        response: Done,
        detail: { summary: "Sends a sign-in code to your backup address or phone" },
      },
    )
    .post(
      "/mfa/disable",
      async ({ caller, body }) => {
        await twoFactor.turnOff(caller, body.password);
        return { message: "Two-factor authentication is off." };
      },
      { inBrowser: true, body: Confirmation, response: Done, detail: { summary: "Turns your two-factor off" } },
    )
    .post(
      "/mfa/recovery-codes",
      async ({ caller, body }) => ({ recoveryCodes: await twoFactor.renewRecoveryCodes(caller, body.password) }),
      {
        inBrowser: true,
        body: Confirmation,
        response: RecoveryCodes,
        detail: { summary: "Replaces your recovery codes" },
      },
    )
    .post(
      "/mfa/backups",
      async ({ caller, body: { channel, target, password } }) => ({
        message: `A code has been sent to ${await twoFactor.proposeChannel(caller, channel, target, password)}.`,
      }),
      {
        inBrowser: true,
        body: NewChannel.extend(OfChannel.shape),
        response: Done,
        detail: { summary: "Sends a code to a new backup address or phone number" },
      },
    )
    .post(
      "/mfa/backups/confirm",
      ({ caller, body }) => {
        twoFactor.confirmChannel(caller, body.token);
        return { message: "Sign-in codes can now be sent there." };
      },
      {
        inBrowser: true,
        body: Code,
        response: Done,
        detail: { summary: "Adds that backup, with the code that it received" },
      },
    )
    .post(
      "/mfa/backups/remove",
      async ({ caller, body }) => {
        await twoFactor.removeChannel(caller, body.channel, body.password);
        return { message: "Sign-in codes are no longer sent there." };
      },
      {
        inBrowser: true,
        body: Confirmation.extend(OfChannel.shape),
        response: Done,
        detail: { summary: "Removes your backup address or phone number" },
      },
    )
    .post(
      "/admin/users/:id/reset-two-factor",
      async ({ caller, params, body }) => {
        const { email } = await twoFactor.resetAsAdmin(caller, params.id, body.password);
        return { message: `Two-factor is off for ${email}, who can now set it up again.` };
      },
      {
        adminInBrowser: true,
        params: IdParams,
        body: Confirmation,
        response: Done,
        detail: { summary: "Turns off the two-factor of a user who has lost it" },
      },
    );
