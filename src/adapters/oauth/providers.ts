import type { OAuthProvider } from "../../contracts/providers";
import type { Config } from "../../platform/config/schema";

/** A provider's quirks, with the admin's settings for it. */
export interface ProviderProfile {
  id: OAuthProvider;
  settings: Config[OAuthProvider];
  authorizeUrl: string;
  tokenUrl: string;
  revokeUrl?: string;
  deviceUrl?: string;
  scopes: string[];
  /** The scope that a user can untick on the consent screen. */
  optionalScope?: string;
  /** Further parameters of the sign-in address. */
  parameters: Record<string, string>;
  hasPkce: boolean;
  needsSecret: boolean;
}

const GMAIL_SCOPE = "https://mail.google.com/";

export function providerProfiles({ gmail, outlook, yahoo }: Config): Record<OAuthProvider, ProviderProfile> {
  const microsoft = `https://login.microsoftonline.com/${outlook.tenant}/oauth2/v2.0`;
  return {
    gmail: {
      id: "gmail",
      settings: gmail,
      authorizeUrl: gmail.authorize_url,
      tokenUrl: gmail.token_url,
      revokeUrl: gmail.revoke_url,
      scopes: [GMAIL_SCOPE, "openid", "email"],
      optionalScope: GMAIL_SCOPE,
      // Without these, Google gives a refresh token on the first consent only.
      parameters: { access_type: "offline", prompt: "consent" },
      hasPkce: true,
      needsSecret: true,
    },
    outlook: {
      id: "outlook",
      settings: outlook,
      authorizeUrl: outlook.authorize_url ?? `${microsoft}/authorize`,
      tokenUrl: outlook.token_url ?? `${microsoft}/token`,
      deviceUrl: outlook.device_url ?? `${microsoft}/devicecode`,
      scopes: ["https://outlook.office.com/IMAP.AccessAsUser.All", "offline_access", "openid", "email", "profile"],
      parameters: { prompt: "select_account" },
      hasPkce: true,
      needsSecret: false,
    },
    yahoo: {
      id: "yahoo",
      settings: yahoo,
      authorizeUrl: yahoo.authorize_url,
      tokenUrl: yahoo.token_url,
      revokeUrl: yahoo.revoke_url,
      scopes: ["mail-w", "openid", "email"],
      parameters: {},
      hasPkce: false,
      needsSecret: true,
    },
  };
}

/** The same IMAP server as for a user's sign-in, under the organisation's own registration. */
export function appProfile(config: Config): ProviderProfile {
  const { tenant, client_id, client_secret, token_url } = config.microsoft365;
  const outlook = { ...config.outlook, tenant: tenant ?? "", client_id, client_secret, token_url };
  return { ...providerProfiles({ ...config, outlook }).outlook, scopes: ["https://outlook.office365.com/.default"] };
}

export const missingAppSettings = ({ microsoft365 }: Config): string[] =>
  (["tenant", "client_id", "client_secret"] as const).flatMap((key) =>
    microsoft365[key] ? [] : `microsoft365.${key}`,
  );

export const missingSettings = ({ id, settings, needsSecret }: ProviderProfile): string[] => [
  ...(settings.client_id ? [] : [`${id}.client_id`]),
  ...(needsSecret && !settings.client_secret ? [`${id}.client_secret`] : []),
];
