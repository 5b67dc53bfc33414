import { z } from "zod";
import { EmailAddress, IsoTime } from "./common";
import { isCommonPassword } from "./common-passwords";

export const Role = z.enum(["admin", "member"]);
export type Role = z.infer<typeof Role>;

export const CurrentUser = z.object({
  id: z.number(),
  email: z.string(),
  displayName: z.string().nullable(),
  role: Role,
  hasPassword: z.boolean(),
  hasTwoFactor: z.boolean(),
});
export type CurrentUser = z.infer<typeof CurrentUser>;

/** What a session still owes at /mfa before it reaches anything else. */
export const PendingStep = z.enum(["second_factor", "enrolment"]);
export type PendingStep = z.infer<typeof PendingStep>;

/** `user` is null until nothing is pending. */
export const SessionState = z.object({ user: CurrentUser.nullable(), pending: PendingStep.nullable() });
export type SessionState = z.infer<typeof SessionState>;

export const SignInResult = CurrentUser.extend({ mfaRequired: z.boolean() });
export type SignInResult = z.infer<typeof SignInResult>;

const Password = z.string().max(1024);
export const NewPassword = z
  .string()
  .min(8, { error: "must have at least 8 characters", abort: true })
  .max(1024)
  .refine((password) => !isCommonPassword(password), "is too easy to guess, so try a few unrelated words");

/** A line of text that a user chose, to be shown to others. */
export const Label = z
  .string()
  .trim()
  .max(100)
  .regex(/^\P{Cc}*$/u, "must be one line of text");

export const Login = z.object({ email: z.string().trim().toLowerCase().max(254), password: Password });

export const Setup = z.object({ code: z.string().max(100), email: EmailAddress, password: NewPassword });

/** The current password, asked again for a sensitive change. A user who has none sends "". */
export const Confirmation = z.object({ password: Password });

export const PasswordChange = Confirmation.extend({ newPassword: NewPassword });

export const ResetRequest = z.object({ email: EmailAddress });

/** The mailed code, or the whole link. */
export const ResetCode = z.object({ token: z.string().max(4000) });

export const PasswordReset = ResetCode.extend({ password: NewPassword });

export const ActiveSession = z.object({
  id: z.number(),
  ip: z.string(),
  userAgent: z.string(),
  createdAt: IsoTime,
  lastSeenAt: IsoTime,
  isCurrent: z.boolean(),
});
export type ActiveSession = z.infer<typeof ActiveSession>;

export const TokenScope = z.enum(["read", "full", "check"]);
export type TokenScope = z.infer<typeof TokenScope>;

export const NewApiToken = Confirmation.extend({
  name: Label.min(1),
  scope: TokenScope,
  /** Without it, the token works until it is revoked. */
  expiresInDays: z.int({ error: "must be a whole number of days, from 1 to 3650" }).min(1).max(3650).nullish(),
});
export type NewApiToken = z.infer<typeof NewApiToken>;

export const ApiToken = z.object({
  id: z.number(),
  name: z.string(),
  scope: TokenScope,
  createdAt: IsoTime,
  lastUsedAt: IsoTime.nullable(),
  expiresAt: IsoTime.nullable(),
});
export type ApiToken = z.infer<typeof ApiToken>;

/** The only reply that ever holds the token. */
export const IssuedApiToken = ApiToken.extend({ token: z.string() });
export type IssuedApiToken = z.infer<typeof IssuedApiToken>;

export const SsoStatus = z.object({
  /** Null when single sign-on is not configured. */
  name: z.string().nullable(),
  isLinked: z.boolean(),
  callbackUrl: z.string(),
});
export type SsoStatus = z.infer<typeof SsoStatus>;

/** Why single sign-on sent the browser back. Only this code travels in the address, so no link can put words on a screen. */
export type SsoFailure =
  "off" | "expired" | "denied" | "provider" | "unknown" | "unverified" | "unlinked" | "taken" | "disabled";
