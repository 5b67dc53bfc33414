import { z } from "zod";
import { ImapSecurity } from "./accounts";
import { EmailAddress, Id, IsoTime } from "./common";
import { OAUTH_PROVIDERS } from "./providers";

const OAuthProvider = z.enum(OAUTH_PROVIDERS);
const Token = z.string().min(1).max(8192);

export const ProviderParams = z.object({ provider: OAuthProvider });

/** `redirect`: the browser comes back by itself. `paste`: it lands on a dead page, whose address the user copies. */
const ReturnMode = z.enum(["redirect", "paste"]);

export const ProviderSetup = z.object({
  provider: OAuthProvider,
  isConfigured: z.boolean(),
  missingSettings: z.array(z.string()),
  /** The address to register with the provider. */
  redirectUri: z.string(),
  /** Whether that address is the server's public one, and not a loopback address. */
  isPublicRedirect: z.boolean(),
  mode: ReturnMode,
  hasDeviceCode: z.boolean(),
});
export type ProviderSetup = z.infer<typeof ProviderSetup>;

/** The app registration through which an admin connects an organisation's Microsoft 365 mailboxes. */
export const AppSetup = ProviderSetup.pick({ isConfigured: true, missingSettings: true });
export type AppSetup = z.infer<typeof AppSetup>;

export const AppMailbox = z.object({ email: EmailAddress });

/** With `accountId`, the sign-in renews that account's grant. */
export const SignInTarget = z.object({ accountId: Id.optional() });

export const SignInStart = z.object({ url: z.string(), mode: ReturnMode, redirectUri: z.string() });
export type SignInStart = z.infer<typeof SignInStart>;

/** What the provider sent the browser back with: either its parts, or the whole pasted `address`. */
export const SignInAnswer = z.object({ code: Token, state: Token, address: z.string().max(16_384) }).partial();
export type SignInAnswer = z.infer<typeof SignInAnswer>;

export const MailboxChoice = z.object({ ticket: Token, email: EmailAddress });

export const Connected = z.object({ email: z.string(), accountId: z.number(), isReconnected: z.boolean() });
export type Connected = z.infer<typeof Connected>;

export const DeviceStart = z.object({
  ticket: z.string(),
  userCode: z.string(),
  verificationUri: z.string(),
  expiresAt: IsoTime,
  intervalSeconds: z.number(),
});
export type DeviceStart = z.infer<typeof DeviceStart>;

export const DevicePoll = z.object({ ticket: Token });

/** `connected` is null until the user has entered the code. */
export const DeviceProgress = z.object({ connected: Connected.nullable() });

const Text = z.string().max(4000);

const OAuthFault = z.object({
  type: Text.optional(),
  message: Text.optional(),
  code: z.union([Text, z.number()]).nullish(),
  details: z.unknown().optional(),
  timestamp: z.union([Text, z.number()]).optional(),
});

export const TroubleshootRequest = z.object({
  error: z.union([OAuthFault, Text]),
  provider: Text,
  userAgent: Text.optional(),
  timestamp: z.union([Text, z.number()]).optional(),
});
export type TroubleshootRequest = z.infer<typeof TroubleshootRequest>;

export const Advice = z.object({
  analysis: z.string(),
  rootCause: z.string(),
  steps: z.array(
    z.object({
      title: z.string(),
      description: z.string(),
      priority: z.enum(["high", "medium", "low"]),
      action: z.enum(["retry", "switch_imap"]).optional(),
      link: z.string().optional(),
    }),
  ),
  prevention: z.array(z.string()),
});
export type Advice = z.infer<typeof Advice>;

export const Troubleshooting = Advice.extend({
  /** Who wrote it. `fallback` is the built-in advice, given because the configured model failed. */
  source: z.enum(["built-in", "llm", "fallback"]),
});
export type Troubleshooting = z.infer<typeof Troubleshooting>;

export const DetectRequest = z.object({ email: EmailAddress });

export const DetectedSettings = z.object({
  imapServer: z.string(),
  imapPort: z.number(),
  security: ImapSecurity,
  /** Null means the full address. */
  username: z.string().nullable(),
  source: z.enum(["known", "autoconfig", "srv", "mx"]),
});
export type DetectedSettings = z.infer<typeof DetectedSettings>;
