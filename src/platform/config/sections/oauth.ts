import { z } from "zod";
import { positive, section, webAddress } from "../values";

const client = (imapHost: string) => ({
  client_id: z.string().trim().optional().describe("The id of the OAuth client that you registered."),
  client_secret: z.string().trim().optional().describe("Its secret, if it has one."),
  timeout_seconds: positive.default(20).describe("How long the sign-in service may take to answer."),
  imap_host: z.string().min(1).default(imapHost).describe("The IMAP server, reached over TLS."),
  imap_port: positive.max(65535).default(993).describe("Its port."),
  imap_fingerprint: z.string().optional().describe("SHA-256 of a certificate to accept from it, such as a gateway's."),
});

const endpoints = (authorize: string, token: string, revoke: string) => ({
  authorize_url: webAddress.default(authorize).describe("Where the browser is sent to sign in."),
  token_url: webAddress.default(token).describe("Where tokens are issued."),
  revoke_url: webAddress.default(revoke).describe("Where a removed account's grant is revoked."),
});

const microsoftEndpoint = (purpose: string): z.ZodOptional<z.ZodURL> =>
  webAddress.optional().describe(`${purpose} By default Microsoft's, for the tenant.`);

export const oauthSections = {
  gmail: section("Signing in to Gmail by OAuth. The steps are in docs/providers.md.", {
    ...client("imap.gmail.com"),
    daily_download_mb: z
      .number()
      .positive()
      .default(2000)
      .describe("The most that is fetched from one Gmail mailbox in 24 hours. Google locks IMAP at 2,500 MB."),
    ...endpoints(
      "https://accounts.google.com/o/oauth2/v2/auth",
      "https://oauth2.googleapis.com/token",
      "https://oauth2.googleapis.com/revoke",
    ),
  }),
  outlook: section("Signing in to Outlook.com and Microsoft 365 by OAuth. The steps are in docs/providers.md.", {
    ...client("outlook.office365.com"),
    tenant: z
      .string()
      .regex(/^[\w.-]+$/, "must be common, consumers, organizations, or a tenant's id or domain")
      .default("common")
      .describe('Who may sign in: "common", "consumers", "organizations", or one tenant by its id or domain.'),
    authorize_url: microsoftEndpoint("Where the browser is sent to sign in."),
    token_url: microsoftEndpoint("Where tokens are issued."),
    device_url: microsoftEndpoint("Where device codes are issued."),
  }),
  microsoft365: section(
    "An organisation's mailboxes, without a sign-in for each. The steps are in docs/providers.md.",
    {
      tenant: z
        .string()
        .regex(/^(?!(common|consumers|organizations)$)[\w.-]+$/i, "must be your own tenant's id or domain")
        .optional()
        .describe("Your tenant's id or domain."),
      client_id: z.string().trim().optional().describe("The id of the application that has IMAP.AccessAsApp."),
      client_secret: z.string().trim().optional().describe("Its secret."),
      token_url: microsoftEndpoint("Where tokens are issued."),
    },
  ),
  yahoo: section("Signing in to Yahoo Mail by OAuth. The steps are in docs/providers.md.", {
    ...client("imap.mail.yahoo.com"),
    ...endpoints(
      "https://api.login.yahoo.com/oauth2/request_auth",
      "https://api.login.yahoo.com/oauth2/get_token",
      "https://api.login.yahoo.com/oauth2/revoke",
    ),
  }),
  autoconfig: section("The Detect Settings button. Nothing is looked up until a user presses it.", {
    urls: z
      .array(webAddress)
      .default([
        "https://autoconfig.{domain}/mail/config-v1.1.xml",
        "https://{domain}/.well-known/autoconfig/mail/config-v1.1.xml",
        "https://autoconfig.thunderbird.net/v1.1/{domain}",
      ])
      .describe("Where a domain's settings are looked for, the most trusted first."),
    dns_servers: z
      .array(z.string().min(1))
      .default([])
      .describe("Name servers for SRV and MX records, as IP addresses with an optional port. By default the system's."),
    timeout_seconds: positive.default(5).describe("How long each look-up may take."),
  }),
};
