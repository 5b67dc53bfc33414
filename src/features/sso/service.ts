import { and, eq } from "drizzle-orm";
import { type Attempt, type Identity, OidcProvider } from "../../adapters/oidc/provider";
import type { SsoFailure } from "../../contracts/auth";
import { EmailAddress } from "../../contracts/common";
import { type Clock, MINUTE } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import { ssoIdentities } from "../../platform/database/schema/identity";
import type { User } from "../../platform/database/schema/users";
import { messageOf, UserError } from "../../platform/errors";
import type { IntegrationHealth, Integrations } from "../../platform/integrations";
import type { Log } from "../../platform/log";
import { randomToken, type Secrets } from "../../platform/secrets";
import type { BrowserCaller, Caller } from "../auth/callers";
import type { FirstRun } from "../auth/first-run";
import { IF_NOT_YOU, type Notify } from "../auth/notices";
import type { Sessions } from "../auth/sessions";
import type { Users } from "../auth/users";
import type { ActivityLog } from "../intrusion/activity";
import type { Invitations } from "../users/invitations";
import type { Registrar } from "../users/registrar";

export const ATTEMPT_TIME = 10 * MINUTE;

/** The same key seals passwords, and one of those offered as a cookie must reach no parser or error message. */
const PENDING_MARK = "sso journey ";

export interface PendingSignIn extends Attempt {
  next: string;
  /** The session that confirmed its password in order to link an identity. */
  linkingSession?: number;
  /** The code of the invitation link on which the browser set out. */
  invitation?: string;
  expiresAt: number;
}

export class SsoError extends UserError {
  constructor(
    readonly failure: SsoFailure,
    message = "Single sign-on failed.",
  ) {
    super("conflict", message, { code: failure });
  }
}

interface Deps {
  db: Database;
  clock: Clock;
  config: Config;
  log: Log;
  notify: Notify;
  secrets: Secrets;
  integrations: Integrations;
  users: Users;
  sessions: Sessions;
  firstRun: FirstRun;
  invitations: Invitations;
  registrar: Registrar;
  activity: ActivityLog;
}

/**
 * An identity is its issuer and subject. An email address never selects an existing user: many providers let people
 * choose their own, and open registration does too. A user links their identity while signed in instead.
 */
export class SingleSignOn {
  private readonly provider: OidcProvider | null;
  private readonly health: IntegrationHealth;

  constructor(private readonly deps: Deps) {
    const { issuer, client_id, client_secret } = deps.config.oidc;
    this.provider = issuer && client_id ? new OidcProvider({ issuer, client_id, client_secret }) : null;
    this.health = deps.integrations.register({
      id: "oidc",
      name: "Single sign-on (OpenID Connect)",
      setting: "oidc.issuer",
      isConfigured: this.provider !== null,
      probe: async () => `${(await this.ask((provider) => provider.discover())).issuer} answers discovery.`,
    });
  }

  /** Returns where to send the browser, and what it must bring back. */
  async begin(
    plan: Pick<PendingSignIn, "redirectUri" | "next" | "linkingSession" | "invitation">,
  ): Promise<{ url: string; sealed: string }> {
    const secretsOfAttempt = { state: randomToken(), nonce: randomToken(), verifier: randomToken() };
    const pending: PendingSignIn = { ...plan, ...secretsOfAttempt, expiresAt: this.deps.clock() + ATTEMPT_TIME };
    const url = await this.ask((provider) => provider.authorizationUrl(pending));
    return { url, sealed: this.deps.secrets.seal(PENDING_MARK + JSON.stringify(pending)) };
  }

  resume(sealed: string, state: string): PendingSignIn {
    const { secrets, clock } = this.deps;
    const text = secrets.opens(sealed) ? secrets.unseal(sealed) : "";
    const pending: PendingSignIn | null = text.startsWith(PENDING_MARK)
      ? JSON.parse(text.slice(PENDING_MARK.length))
      : null;
    if (pending?.state !== state || pending.expiresAt <= clock()) throw new SsoError("expired");
    return pending;
  }

  async signIn(pending: PendingSignIn, code: string, ip: string): Promise<User> {
    const identity = await this.ask((provider) => provider.identify(code, pending));
    const user = this.ownerOf(identity) ?? (await this.admit(identity, pending, ip));
    if (user.disabledAt !== null) throw new SsoError("disabled");
    return user;
  }

  async link(pending: PendingSignIn, code: string, caller: Caller | undefined): Promise<void> {
    if (!caller?.session || caller.session.id !== pending.linkingSession) throw new SsoError("expired");
    const identity = await this.ask((provider) => provider.identify(code, pending));
    if ((this.ownerOf(identity) ?? caller.user).id !== caller.user.id) throw new SsoError("taken");
    this.tie(identity, caller.user);
    this.deps.sessions.endAll(caller.user, caller.session);
    this.deps.activity.record("sso_changed", caller, "Linked");
    const text = `It was linked from ${caller.ip}, and now signs in without the password.\n\n${IF_NOT_YOU}`;
    this.deps.notify(caller.user, "Single sign-on was linked to your Inboxmoat account", text);
  }

  unlink(caller: BrowserCaller): void {
    if (caller.user.passwordHash === null)
      throw new UserError("conflict", "Set a password first, or you could not sign in.");
    this.deps.db.delete(ssoIdentities).where(eq(ssoIdentities.userId, caller.user.id)).run();
    this.deps.sessions.endAll(caller.user, caller.session);
    this.deps.activity.record("sso_changed", caller, "Unlinked");
  }

  isLinked(user: User): boolean {
    return this.deps.db.select().from(ssoIdentities).where(eq(ssoIdentities.userId, user.id)).get() !== undefined;
  }

  /** An invitation's link vouches for its address, as with a password. Without the link, the provider has to. */
  private async admit(identity: Identity, pending: PendingSignIn, ip: string): Promise<User> {
    const { config, users, firstRun, invitations, registrar } = this.deps;
    const linked = pending.invitation ? invitations.withToken(pending.invitation) : undefined;
    const email = linked?.email ?? EmailAddress.safeParse(identity.email).data;
    if (!email || firstRun.isPending()) throw new SsoError("unknown");
    if (users.withEmail(email)) throw new SsoError("unlinked");
    const invitation = linked ?? (identity.isEmailVerified ? invitations.withEmail(email) : undefined);
    if (!invitation && !config.oidc.create_users && !registrar.isOpen())
      throw new SsoError(identity.isEmailVerified ? "unknown" : "unverified");
    const user = await registrar.admit(email, null, ip, invitation);
    this.tie(identity, user);
    return user;
  }

  private ownerOf({ issuer, subject }: Identity): User | undefined {
    const isIt = and(eq(ssoIdentities.issuer, issuer), eq(ssoIdentities.subject, subject));
    const row = this.deps.db.select().from(ssoIdentities).where(isIt).get();
    return row && this.deps.users.get(row.userId);
  }

  private tie({ issuer, subject }: Identity, user: User): void {
    const values = { issuer, subject, userId: user.id, createdAt: this.deps.clock() };
    this.deps.db.insert(ssoIdentities).values(values).onConflictDoNothing().run();
  }

  private async ask<T>(question: (provider: OidcProvider) => Promise<T>): Promise<T> {
    if (!this.provider) throw new SsoError("off", "Single sign-on is not set up. It needs the setting oidc.issuer.");
    try {
      const answer = await question(this.provider);
      this.health.succeeded();
      return answer;
    } catch (error) {
      this.health.failed(error);
      this.deps.log.warn(`Single sign-on failed. ${messageOf(error)}`);
      throw new SsoError("provider", messageOf(error));
    }
  }
}
