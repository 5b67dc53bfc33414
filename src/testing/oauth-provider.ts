// Gmail, Outlook or Yahoo on loopback: oauth2-mock-server signs in and checks PKCE, a front adds the provider's
// quirks and remembers what was issued, and a real Dovecot accepts nothing but those tokens.

import { OAuth2Server } from "oauth2-mock-server";
import type { Connected, SignInStart } from "../contracts/oauth";
import type { OAuthProvider } from "../contracts/providers";
import type { Client } from "./client";
import { type Dovecot, type DovecotOptions, startDovecot } from "./dovecot";
import { faultReply, type ServiceFault } from "./service-faults";
import type { Settings } from "./settings";
import { startTcpProxy, type TcpProxy } from "./tcp-proxy";

type Form = Record<string, string | undefined>;

const CLIENT = { id: "test-client", secret: "test-secret" };
const MAIL_SCOPES: Record<OAuthProvider, string> = {
  gmail: "https://mail.google.com/",
  outlook: "https://outlook.office.com/IMAP.AccessAsUser.All",
  yahoo: "mail-w",
};

const refuse = (error: string, description = error): Response =>
  Response.json({ error, error_description: description }, { status: error === "invalid_client" ? 401 : 400 });

export class ProviderDouble {
  /** Whose mailbox the next sign-in opens. */
  mailbox = "alex@mail.example";
  /** The ID token's claims, when they are not simply that address. */
  claims: object | undefined;
  consent: "given" | "refused" | "without_mail" = "given";
  deviceAnswer: "authorization_pending" | "authorization_declined" | "expired_token" | "approved" =
    "authorization_pending";
  /** Befalls every request to the token, device and revocation endpoints. */
  fault: ServiceFault | undefined;
  clientSecret = CLIENT.secret;
  readonly tokenRequests: Form[] = [];
  readonly accessTokens = new Map<string, string>();
  readonly refreshTokens = new Map<string, string>();
  readonly appTokens = new Set<string>();
  /** The mailboxes that Add-MailboxPermission has opened to the application. */
  readonly appMailboxes = new Set<string>();
  dovecot!: Dovecot;
  imap!: TcpProxy;
  private readonly signIns = new Map<string, Form>();
  private readonly mock = new OAuth2Server();
  private readonly front = Bun.serve({ hostname: "127.0.0.1", port: 0, fetch: (request) => this.answer(request) });

  constructor(readonly provider: OAuthProvider) {}

  get settings(): Settings {
    const { origin } = this.front.url;
    const keys = {
      client_id: CLIENT.id,
      client_secret: CLIENT.secret,
      authorize_url: `${origin}/authorize`,
      token_url: `${origin}/token`,
      ...(this.provider === "outlook" ? { device_url: `${origin}/devicecode` } : { revoke_url: `${origin}/revoke` }),
      imap_host: "127.0.0.1",
      imap_port: this.imap.port,
      imap_fingerprint: this.dovecot.fingerprint,
    };
    return Object.fromEntries(Object.entries(keys).map(([key, value]) => [`${this.provider}.${key}`, value]));
  }

  /** For `[microsoft365]`. */
  get appSettings(): Settings {
    return {
      "microsoft365.tenant": "firm.example",
      "microsoft365.client_id": CLIENT.id,
      "microsoft365.client_secret": CLIENT.secret,
      "microsoft365.token_url": `${this.front.url.origin}/token`,
    };
  }

  /** A token with which a test reads any mailbox from the Dovecot. */
  tokenFor(mailbox: string): string {
    const token = crypto.randomUUID();
    this.accessTokens.set(token, mailbox);
    return token;
  }

  /**
   * For a front. Dovecot wants one user for each token, so where XOAUTH2 names a mailbox that the application may open,
   * its token is exchanged for that mailbox's.
   */
  admitApp = (line: string): string =>
    line.replace(/(?<=AUTHENTICATE XOAUTH2 )\S+/, (response) => {
      const [, mailbox = "", token = ""] = atob(response).match(/^user=(\P{Cc}+).auth=Bearer (\P{Cc}+)/u) ?? [];
      const isAdmitted = this.appTokens.has(token) && this.appMailboxes.has(mailbox);
      return isAdmitted ? btoa(atob(response).replace(token, this.tokenFor(mailbox))) : response;
    });

  get refreshes(): number {
    return this.tokenRequests.filter(({ grant_type }) => grant_type === "refresh_token").length;
  }

  async start(options: DovecotOptions = {}): Promise<this> {
    await this.mock.issuer.keys.generate("RS256");
    this.mock.service.on("beforeTokenSigning", ({ payload }) =>
      Object.assign(payload, { jti: crypto.randomUUID() }, this.claims ?? { email: this.mailbox }),
    );
    await this.mock.start(0, "127.0.0.1");
    this.dovecot = await startDovecot({ ...options, introspectionUrl: `${this.front.url.origin}/introspect` });
    this.imap = await startTcpProxy(this.dovecot.tlsPort);
    return this;
  }

  async stop(): Promise<void> {
    void this.front.stop(true);
    await Promise.all([this.mock.stop(), this.imap.stop(), this.dovecot.stop()]);
  }

  /** Connections end with their tokens. */
  expireTokens(): void {
    this.accessTokens.clear();
    this.appTokens.clear();
    this.imap.dropConnections();
  }

  revokeGrants(): void {
    this.refreshTokens.clear();
    this.expireTokens();
  }

  /** Does what a browser would, and returns the address that it lands on. */
  async landing(user: Client, query = ""): Promise<URL> {
    const { url } = await user.get<SignInStart>(`/api/oauth/${this.provider}/url?${query}`);
    return new URL((await fetch(url, { redirect: "manual" })).headers.get("location") ?? "");
  }

  async connect(user: Client, query = ""): Promise<Connected> {
    const answer = Object.fromEntries((await this.landing(user, query)).searchParams);
    return user.post(`/api/oauth/${this.provider}/callback`, answer);
  }

  private async answer(request: Request): Promise<Response> {
    const url = new URL(request.url);
    if (url.pathname === "/authorize") return this.authorize(url);
    const form: Form = Object.fromEntries(new URLSearchParams(await request.text()));
    if (url.pathname === "/introspect") {
      const email = this.accessTokens.get(form.token ?? "");
      return Response.json({ active: Boolean(email), email });
    }
    if (url.pathname === "/token") this.tokenRequests.push(form);
    if (this.fault) return faultReply(this.fault, '{"access_token":"eyJhbGci');

    const basic = atob(request.headers.get("authorization")?.split(" ")[1] ?? "").split(":");
    const [id, secret] = [form.client_id ?? basic[0], form.client_secret ?? basic[1]];
    const isPublicClient = this.provider === "outlook" && secret === undefined;
    if (id !== CLIENT.id || !(isPublicClient || secret === this.clientSecret)) return refuse("invalid_client");
    if (url.pathname === "/revoke") return Response.json({ isRevoked: this.refreshTokens.delete(form.token ?? "") });
    if (url.pathname === "/devicecode") {
      const verification_uri = `${url.origin}/devicelogin`;
      return Response.json({
        device_code: "device",
        user_code: "HJKM4PQ7R",
        verification_uri,
        expires_in: 900,
        interval: 1,
      });
    }
    if (form.grant_type === "client_credentials")
      return isPublicClient ? refuse("invalid_client") : this.issueToApp(form);
    if (form.grant_type === "refresh_token") return this.refresh(form);
    if (form.grant_type === "authorization_code") return this.redeem(form);
    if (form.device_code !== "device") return refuse("bad_verification_code");
    if (this.deviceAnswer !== "approved") return refuse(this.deviceAnswer);
    return this.issue({ grant_type: "authorization_code", code: "device" }, this.mailbox, true);
  }

  private async authorize({ search, searchParams }: URL): Promise<Response> {
    const reply = await fetch(`${this.mockOrigin}/authorize${search}`, { redirect: "manual" });
    const landing = new URL(reply.headers.get("location") ?? "");
    this.signIns.set(landing.searchParams.get("code") ?? "", Object.fromEntries(searchParams));
    if (this.consent === "refused") {
      landing.searchParams.delete("code");
      landing.searchParams.set("error", "access_denied");
    }
    return Response.redirect(landing.href, 302);
  }

  private async redeem(form: Form): Promise<Response> {
    const signIn = this.signIns.get(form.code ?? "");
    this.signIns.delete(form.code ?? "");
    if (!signIn || Boolean(signIn.code_challenge) !== Boolean(form.code_verifier)) return refuse("invalid_grant");
    if (signIn.redirect_uri !== form.redirect_uri) return refuse("redirect_uri_mismatch");
    const scopes = signIn.scope?.split(" ") ?? [];
    const isLasting = {
      gmail: signIn.access_type === "offline",
      outlook: scopes.includes("offline_access"),
      yahoo: true,
    };
    const opensMail = this.consent === "given" && scopes.includes(MAIL_SCOPES[this.provider]);
    const scope = opensMail ? signIn.scope : "openid email";
    return this.issue({ ...form, scope }, opensMail ? this.mailbox : "", isLasting[this.provider]);
  }

  /** Google keeps the refresh token, Microsoft adds another, and Yahoo replaces it. */
  private async refresh(form: Form): Promise<Response> {
    const mailbox = this.refreshTokens.get(form.refresh_token ?? "");
    if (!mailbox) return refuse("invalid_grant", "Token has been expired or revoked.");
    if (this.provider === "yahoo") this.refreshTokens.delete(form.refresh_token ?? "");
    return this.issue(form, mailbox, this.provider !== "gmail");
  }

  private issueToApp({ scope }: Form): Response {
    if (scope !== "https://outlook.office365.com/.default") return refuse("invalid_scope");
    const access_token = crypto.randomUUID();
    this.appTokens.add(access_token);
    return Response.json({ token_type: "Bearer", expires_in: 3599, access_token });
  }

  private async issue(form: Form, mailbox: string, hasRefreshToken: boolean): Promise<Response> {
    const body = new URLSearchParams({ client_id: CLIENT.id, ...form } as Record<string, string>);
    const reply = await fetch(`${this.mockOrigin}/token`, { method: "POST", body });
    if (!reply.ok) return refuse("invalid_grant", await reply.text());
    const { refresh_token, ...tokens } = await reply.json();
    this.accessTokens.set(tokens.access_token, mailbox);
    if (hasRefreshToken) this.refreshTokens.set(refresh_token, mailbox);
    return Response.json({ ...tokens, ...(hasRefreshToken && { refresh_token }) });
  }

  private get mockOrigin(): string {
    return `http://127.0.0.1:${this.mock.address().port}`;
  }
}

export const startProvider = (provider: OAuthProvider, options?: DovecotOptions): Promise<ProviderDouble> =>
  new ProviderDouble(provider).start(options);
