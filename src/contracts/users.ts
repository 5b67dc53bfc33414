import { z } from "zod";
import { EmailAccount } from "./accounts";
import { Confirmation, Label, NewPassword, Role } from "./auth";
import { EmailAddress, IsoTime } from "./common";

export const Registration = z.enum(["invitation", "open"]);
export type Registration = z.infer<typeof Registration>;

export const AccessRules = z.object({ registration: Registration, requireTwoFactor: z.boolean() });
export type AccessRules = z.infer<typeof AccessRules>;

/** What the screens for signed-out people may offer. */
export const SignInOptions = z.object({
  needsSetup: z.boolean(),
  registration: Registration,
  canResetByEmail: z.boolean(),
  ssoName: z.string().nullable(),
});
export type SignInOptions = z.infer<typeof SignInOptions>;

export const InvitationCode = z.object({ invitation: z.string().trim().max(100) });

/** With an invitation, the address is the one that was invited. */
export const NewUser = z.object({
  invitation: InvitationCode.shape.invitation.optional(),
  email: EmailAddress.optional(),
  password: NewPassword,
});
export type NewUser = z.infer<typeof NewUser>;

export const NewInvitation = z.object({ email: EmailAddress, role: Role.default("member") });

export const Invitation = z.object({ id: z.number(), email: z.string(), role: Role, expiresAt: IsoTime });
export type Invitation = z.infer<typeof Invitation>;

export const IssuedInvitation = Invitation.extend({ link: z.string(), message: z.string() });
export type IssuedInvitation = z.infer<typeof IssuedInvitation>;

/** All that an admin sees of another user's mailbox. */
const AccountHealth = EmailAccount.pick({ provider: true, email: true, status: true, lastCheckAt: true }).extend({
  failureCode: z.string().nullable(),
  coverage: EmailAccount.shape.coverage.shape.state,
});

export const Member = z.object({
  id: z.number(),
  email: z.string(),
  displayName: z.string().nullable(),
  role: Role,
  isDisabled: z.boolean(),
  hasTwoFactor: z.boolean(),
  /** Their guesses at a password or code have run out. */
  isLocked: z.boolean(),
  createdAt: IsoTime,
  accounts: z.array(AccountHealth),
});
export type Member = z.infer<typeof Member>;

export const MemberChanges = z.object({ role: Role.optional(), isDisabled: z.boolean().optional() });
export type MemberChanges = z.infer<typeof MemberChanges>;

export const ProfileChanges = z.object({ displayName: Label });

/** Goes on although quarantined mail could not be restored. It then stays in the mailbox's Quarantine folder. */
export const RemovalQuery = z.object({ leaveQuarantine: z.enum(["true", "false"]).optional() });

export const OwnRemoval = Confirmation.extend({ leaveQuarantine: z.boolean().optional() });
