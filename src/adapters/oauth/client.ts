// The only file that knows arctic. Its provider classes fix their endpoints, so the generic client serves all three.
// It has no device flow, and hides Retry-After, which a background refresh must obey: those post for themselves.

import type * as Arctic from "arctic";
import type { z } from "zod";
import { OAUTH_NAMES } from "../../contracts/providers";
import { MINUTE, SECOND } from "../../platform/clock";
import type { ProviderProfile } from "./providers";
import { AddressClaims, DeviceReply, OAuthError, RefusalReply, refusal, TokenReply } from "./replies";

/** What ties the end of a sign-in to its start. */
export interface Authorization {
  state: string;
  verifier: string;
  redirectUri: string;
}

const DEFAULT_WAIT = MINUTE;
const LONGEST_WAIT = 60 * MINUTE;

/** Speaks to one provider's sign-in service. Every failure is an OAuthError. */
export class OAuthClient {
  private readonly timeoutMs: number;

  constructor(
    readonly profile: ProviderProfile,
    readonly name = OAUTH_NAMES[profile.id],
  ) {
    this.timeoutMs = profile.settings.timeout_seconds * SECOND;
  }

  async authorizationUrl({ state, verifier, redirectUri }: Authorization, loginHint?: string): Promise<string> {
    const { authorizeUrl, scopes, hasPkce, parameters } = this.profile;
    const arctic = await import("arctic");
    const client = this.arcticClient(arctic, redirectUri);
    const url = hasPkce
      ? client.createAuthorizationURLWithPKCE(authorizeUrl, state, arctic.CodeChallengeMethod.S256, verifier, scopes)
      : client.createAuthorizationURL(authorizeUrl, state, scopes);
    // Yahoo asks for a nonce along with the openid scope.
    const further = { ...parameters, nonce: arctic.generateState(), ...(loginHint && { login_hint: loginHint }) };
    for (const [name, value] of Object.entries(further)) url.searchParams.set(name, value);
    return url.href;
  }

  async exchange(code: string, { verifier, redirectUri }: Authorization): Promise<TokenReply> {
    const { tokenUrl, hasPkce } = this.profile;
    const tokens = await this.throughArctic(redirectUri, (client) =>
      client.validateAuthorizationCode(tokenUrl, code, hasPkce ? verifier : null),
    );
    return this.read(TokenReply, tokens.data);
  }

  /** `redirectUri` is that of the sign-in, which Yahoo wants repeated. A device code's grant has none. */
  refresh(refreshToken: string, redirectUri: string | null): Promise<TokenReply> {
    const { id, tokenUrl, settings } = this.profile;
    return this.post(tokenUrl, TokenReply, {
      grant_type: "refresh_token",
      refresh_token: refreshToken,
      ...(id === "yahoo" && redirectUri && { redirect_uri: redirectUri }),
      // A device code makes us a public client, from which Microsoft refuses a secret.
      ...(redirectUri && settings.client_secret && { client_secret: settings.client_secret }),
    });
  }

  /** The client-credentials grant. */
  signInAsApp(): Promise<TokenReply> {
    const { tokenUrl, scopes, settings } = this.profile;
    const form = {
      grant_type: "client_credentials",
      scope: scopes.join(" "),
      client_secret: settings.client_secret ?? "",
    };
    return this.post(tokenUrl, TokenReply, form);
  }

  async revoke(refreshToken: string): Promise<void> {
    const { revokeUrl } = this.profile;
    if (revokeUrl) await this.throughArctic(null, (client) => client.revokeToken(revokeUrl, refreshToken));
  }

  async startDevice(): Promise<DeviceReply> {
    const { deviceUrl, scopes } = this.profile;
    if (!deviceUrl) throw new OAuthError("unsupported", `${this.name} gives no mail access by device code.`);
    return this.post(deviceUrl, DeviceReply, { scope: scopes.join(" ") });
  }

  pollDevice(deviceCode: string): Promise<TokenReply> {
    const form = { grant_type: "urn:ietf:params:oauth:grant-type:device_code", device_code: deviceCode };
    return this.post(this.profile.tokenUrl, TokenReply, form);
  }

  /** Only a suggestion, so its signature is not checked: the IMAP server decides whose mailbox a token opens. */
  async addressIn({ id_token }: TokenReply): Promise<string | undefined> {
    const { decodeIdToken } = await import("arctic");
    const claims = await Promise.try(() => AddressClaims.parse(decodeIdToken(id_token ?? ""))).catch(() => undefined);
    return claims?.email ?? claims?.preferred_username;
  }

  private arcticClient(arctic: typeof Arctic, redirectUri: string | null): Arctic.OAuth2Client {
    const { client_id, client_secret } = this.profile.settings;
    return new arctic.OAuth2Client(client_id ?? "", client_secret || null, redirectUri);
  }

  private async throughArctic<Result>(
    redirectUri: string | null,
    call: (client: Arctic.OAuth2Client) => Promise<Result>,
  ): Promise<Result> {
    const arctic = await import("arctic");
    const deadline = Promise.withResolvers<never>();
    const timer = setTimeout(() => deadline.reject(this.timedOut()), this.timeoutMs);
    try {
      return await Promise.race([call(this.arcticClient(arctic, redirectUri)), deadline.promise]);
    } catch (error) {
      if (error instanceof arctic.OAuth2RequestError) throw refusal(this.name, error.code, error.description);
      if (error instanceof arctic.ArcticFetchError) throw this.unreachable();
      if (error instanceof OAuthError) throw error;
      throw error instanceof arctic.UnexpectedResponseError ? this.unexpected(error.status) : this.unreadable();
    } finally {
      clearTimeout(timer);
    }
  }

  private async post<Reply>(url: string, schema: z.ZodType<Reply>, form: Record<string, string>): Promise<Reply> {
    const signal = AbortSignal.timeout(this.timeoutMs);
    const body = new URLSearchParams({ client_id: this.profile.settings.client_id ?? "", ...form });
    const headers = { accept: "application/json" };
    const response = await fetch(url, { method: "POST", body, headers, signal, redirect: "manual" }).catch(() => {
      throw signal.aborted ? this.timedOut() : this.unreachable();
    });
    if (![200, 400, 401].includes(response.status)) {
      await response.body?.cancel();
      throw this.unexpected(response.status, response.headers.get("retry-after"));
    }
    const reply: unknown = await response.json().catch(() => {
      throw signal.aborted ? this.timedOut() : this.unreadable();
    });
    if (response.ok) return this.read(schema, reply);
    const { error, error_description } = this.read(RefusalReply, reply);
    throw refusal(this.name, error, error_description);
  }

  private read<Reply>(schema: z.ZodType<Reply>, reply: unknown): Reply {
    const { success, data } = schema.safeParse(reply);
    if (!success) throw this.unreadable();
    return data;
  }

  private unexpected(status: number, retryAfter?: string | null): OAuthError {
    const waitMs = Math.min(Number(retryAfter) * SECOND, LONGEST_WAIT) || undefined;
    if (status === 200) return this.unreadable();
    return status === 429
      ? new OAuthError(
          "rate_limit_exceeded",
          `${this.name}'s sign-in service asks for a pause.`,
          waitMs ?? DEFAULT_WAIT,
        )
      : new OAuthError("network_error", `${this.name}'s sign-in service answered with status ${status}.`, waitMs);
  }

  private unreadable(): OAuthError {
    return new OAuthError("network_error", `${this.name}'s sign-in service sent an answer that cannot be read.`);
  }

  private unreachable(): OAuthError {
    return new OAuthError("network_error", `${this.name}'s sign-in service cannot be reached.`);
  }

  private timedOut(): OAuthError {
    return new OAuthError("timeout", `${this.name}'s sign-in service did not answer in time.`);
  }
}
