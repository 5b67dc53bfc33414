import { z } from "zod";
import { addressOrRange, positive, section, webAddress } from "../values";

/** Once any of the keys is set, the others must be too. */
const together =
  (...keys: string[]) =>
  (values: Record<string, unknown>, context: z.RefinementCtx): void => {
    const given = keys.find((key) => values[key]);
    for (const key of keys.filter((other) => given && !values[other])) {
      context.addIssue({ code: "custom", path: [key], message: `is needed when ${given} is set` });
    }
  };

export const identitySections = {
  auth: section("Who may sign in, and how.", {
    registration: z
      .enum(["invitation", "open"])
      .default("invitation")
      .describe("Who may create an account, until an admin chooses under Settings > Users."),
    require_two_factor: z
      .boolean()
      .default(false)
      .describe("Make every user enrol in two-factor, until an admin chooses under Settings > Users."),
    session_days: positive.max(365).default(30).describe("How long a sign-in lasts."),
    session_idle_hours: positive.default(168).describe("It ends sooner if it is not used for this long."),
  }),
  guard: section("How the server defends itself. A client is an IPv4 address or an IPv6 /64.", {
    trusted_proxies: z
      .array(addressOrRange)
      .default([])
      .describe('Reverse proxies whose X-Forwarded-For header is believed, such as "127.0.0.1" or "172.16.0.0/12".'),
    requests_per_minute: z
      .int()
      .min(0)
      .default(1200)
      .describe("API requests from a client that is not signed in. 0 means no limit."),
    user_requests_per_minute: z
      .int()
      .min(0)
      .default(120_000)
      .describe("API requests from a signed-in user. 0 means no limit."),
    failures_before_block: z
      .int()
      .min(0)
      .default(20)
      .describe("Failed sign-ins and probes, within block_minutes, that block a client. 0 never blocks."),
    block_minutes: positive.default(15).describe("How long a block lasts, and how long failures are counted."),
    guesses_per_user: positive
      .default(10)
      .describe("Wrong passwords, or wrong two-factor codes, that one user may get within block_minutes."),
  }),
  smtp: section("Outgoing mail: invitations, password resets, sign-in codes, alerts and reports.", {
    host: z.string().min(1).optional().describe("The SMTP server. Without it, no mail is sent."),
    port: positive.max(65535).default(587).describe("Its port: usually 587 with starttls, 465 with ssl, 25 with none."),
    security: z.enum(["starttls", "ssl", "none"]).default("starttls").describe("starttls never falls back to plain."),
    pinned_fingerprint: z
      .string()
      .regex(/^[\s:]*([0-9a-f][\s:]*){64}$/i, "must be a SHA-256 fingerprint: 64 hex digits, with or without colons")
      .optional()
      .describe("SHA-256 of a certificate to accept although no authority vouches for it. The Test button shows it."),
    username: z.string().optional().describe("The login, if the server wants one."),
    password: z.string().optional().describe("Its password."),
    from: z
      .string()
      .regex(/^[^\r\n]*\S@\S[^\r\n]*$/, 'must be an address, such as "Inboxmoat <inboxmoat@example.com>"')
      .optional()
      .describe("The sender of that mail.")
      .meta({ examples: ["Inboxmoat <inboxmoat@example.com>"] }),
  }).superRefine(together("host", "from")),
  sms: section("Sign-in codes by text message, through Twilio or a gateway with the same API.", {
    url: webAddress.default("https://api.twilio.com").describe("The gateway."),
    account_sid: z.string().optional().describe("The account. Without it, no text is sent."),
    auth_token: z.string().optional().describe("Its token."),
    from: z
      .string()
      .optional()
      .describe("The number that texts come from.")
      .meta({ examples: ["+15555550100"] }),
  }).superRefine(together("account_sid", "auth_token", "from")),
  oidc: section("Single sign-on through OpenID Connect. The callback is /api/sso/callback.", {
    issuer: webAddress
      .optional()
      .describe("The provider's issuer address.")
      .meta({ examples: ["https://auth.example.com"] }),
    client_id: z.string().optional().describe("This server's client at the provider."),
    client_secret: z.string().optional().describe("Its secret, sent as client_secret_basic. A public client has none."),
    name: z.string().min(1).default("Single Sign-On").describe("What the sign-in button calls the provider."),
    create_users: z
      .boolean()
      .default(false)
      .describe("Make a member of everyone whom the provider signs in, without an invitation."),
  }).superRefine(together("issuer", "client_id")),
};
