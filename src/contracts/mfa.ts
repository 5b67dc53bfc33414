import { z } from "zod";
import { Confirmation } from "./auth";

export const Channel = z.enum(["email", "sms"]);
export type Channel = z.infer<typeof Channel>;

const ChannelStatus = z.object({
  /** The server has a gateway for it. */
  isConfigured: z.boolean(),
  /** The verified address or number. It is masked until the session has passed two-factor. */
  target: z.string().nullable(),
});

export const TwoFactorStatus = z.object({
  state: z.enum(["off", "enrolling", "on"]),
  isRequired: z.boolean(),
  hasPassword: z.boolean(),
  recoveryCodesLeft: z.number(),
  email: ChannelStatus,
  sms: ChannelStatus,
});
export type TwoFactorStatus = z.infer<typeof TwoFactorStatus>;

export const RecoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });

export const Enrolment = RecoveryCodes.extend({ uri: z.string() });
export type Enrolment = z.infer<typeof Enrolment>;

/** A code from the authenticator app, a mail or a text, or a recovery code. */
export const Code = z.object({ token: z.string().max(100) });

export const Verification = Code.extend({
  /** When it ends an enrolment whose recovery codes are no longer at hand: the reply has new ones in their place. */
  renewRecoveryCodes: z.boolean().optional(),
});

export const Verified = RecoveryCodes.partial().extend({ success: z.literal(true), message: z.string() });

export const NewChannel = Confirmation.extend({ target: z.string().max(254) });

/** People write numbers with spaces, dashes, brackets and 00; gateways want E.164. */
export const PhoneNumber = z
  .string()
  .transform((text) => text.replace(/\(0\)|[\s()./-]|\p{Cf}/gu, "").replace(/^00/, "+"))
  .pipe(z.string().regex(/^\+[1-9]\d{6,14}$/, "must start with + and the country code, such as +44 7700 900123"));
