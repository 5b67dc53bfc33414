import { and, eq } from "drizzle-orm";
import { NOT_CONNECTED } from "../../adapters/imap/failures";
import type { ImapMailbox } from "../../adapters/imap/mailbox";
import type { ImapSession } from "../../adapters/imap/session";
import { MailError, type SourceFolder } from "../../adapters/mail-source";
import type { OAuthClient } from "../../adapters/oauth/client";
import { missingSettings } from "../../adapters/oauth/providers";
import { OAuthError, type TokenReply } from "../../adapters/oauth/replies";
import { isOAuthProvider, type OAuthProvider } from "../../contracts/providers";
import { withMailbox } from "../../mailbox/mailboxes";
import { type Clock, MINUTE, SECOND } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { type Account, accounts } from "../../platform/database/schema/accounts";
import type { IntegrationHealth } from "../../platform/integrations";
import type { Log } from "../../platform/log";
import type { Secrets } from "../../platform/secrets";
import type { AccountStore } from "../accounts/store";

export type Clients = Record<OAuthProvider, OAuthClient>;

/** Stored as sealed JSON, in the place of a password. */
export interface Grant {
  refreshToken: string;
  /** Null after a sign-in by device code. */
  redirectUri: string | null;
  accessToken: string;
  renewAt: number;
  expiresAt: number;
}

/** Providers close a connection with its token, so none is opened on a token that is about to run out. */
const RENEWAL_MARGIN = 10 * MINUTE;

export function accessOf(reply: TokenReply, now: number): Pick<Grant, "accessToken" | "renewAt" | "expiresAt"> {
  const lifetime = reply.expires_in * SECOND;
  const expiresAt = now + lifetime;
  return { accessToken: reply.access_token, expiresAt, renewAt: expiresAt - Math.min(RENEWAL_MARGIN, lifetime / 2) };
}

/** The server comes from the admin's config and never from a user, so a token can go nowhere else. */
export async function connectWithToken(client: OAuthClient, email: string, accessToken: string): Promise<ImapSession> {
  const { imap_host: host, imap_port: port, imap_fingerprint: pinnedFingerprint } = client.profile.settings;
  const { signIn } = await import("../../adapters/imap/connect");
  return signIn({ host, port, pinnedFingerprint, security: "ssl", username: email, login: { accessToken } });
}

export const isTokenRefusal = (error: unknown): boolean =>
  error instanceof MailError && error.code === "reconnect_needed";

/** Outlook accepts a token for a mailbox that it cannot open, and refuses the commands that follow. */
export const isWrongMailbox = (error: unknown): boolean =>
  isTokenRefusal(error) ||
  (error instanceof MailError && (error.code === "command_refused" || NOT_CONNECTED.test(error.message)));

/** Proves that a sign-in opens its mailbox. */
export const readMailbox = (opening: Promise<ImapMailbox>): Promise<SourceFolder[]> =>
  withMailbox(opening, async (mailbox) => {
    await mailbox.state("INBOX");
    return mailbox.folders();
  });

function asMailError(error: OAuthError, { name, profile: { id } }: OAuthClient): MailError {
  if (error.isDeadGrant) {
    const hint = id === "gmail" ? " If this happens weekly, the Google app is still in Testing: publish it." : "";
    return new MailError("reconnect_needed", `Reconnect needed: ${name} no longer accepts the sign-in.${hint}`);
  }
  if (error.retryAfterMs) return new MailError("throttled", error.message, { retryAfterMs: error.retryAfterMs });
  const remedy = error.isPassing ? "" : ` An admin should check ${id}.client_id and ${id}.client_secret.`;
  return new MailError(error.code === "timeout" ? "timeout" : "refused", error.message + remedy);
}

/** Keeps each OAuth account's tokens fresh, and opens its mailbox with them. */
export class Grants {
  /** One at a time for each account: a second refresh could spend a token that the first has just replaced. */
  private readonly refreshing = new Map<number, Promise<Grant>>();
  /** Grants of which only the access token is new, each with the stored one that it stands for. They last an hour. */
  private readonly unstored = new Map<number, { sealed: string; grant: Grant }>();
  private readonly pauses = new Map<OAuthProvider, { until: number; reason: string }>();

  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      log: Log;
      secrets: Secrets;
      accounts: AccountStore;
      clients: Clients;
      statuses: Record<OAuthProvider, IntegrationHealth>;
    },
  ) {}

  seal(grant: Grant): string {
    return this.deps.secrets.seal(JSON.stringify(grant));
  }

  async open({ id, provider, email }: Account): Promise<ImapSession> {
    if (!isOAuthProvider(provider)) throw new Error("The account does not sign in by OAuth.");
    const client = this.deps.clients[provider];
    const { accessToken } = await this.usable(id, client);
    try {
      return await connectWithToken(client, email, accessToken);
    } catch (error) {
      if (!isTokenRefusal(error)) throw error;
    }
    // The token was withdrawn early. Whether the grant went with it is for the sign-in service to say.
    const { grant } = this.stored(id);
    const renewed = grant.accessToken === accessToken ? await this.refresh(id, client) : grant;
    return connectWithToken(client, email, renewed.accessToken).catch((error: unknown) => {
      if (!isTokenRefusal(error)) throw error;
      const advice = "If this lasts, check that IMAP is switched on for the mailbox, or reconnect it.";
      throw new MailError("refused", `${client.name} renewed the sign-in, but its mail server refuses it. ${advice}`);
    });
  }

  /** Never holds up a removal for longer than one request, and never fails it. */
  async revoke({ id, provider, email }: Account): Promise<void> {
    if (!isOAuthProvider(provider)) return;
    // The provider would end the grants of all who have connected this mailbox.
    const isShared = (other: Account): boolean =>
      other.id !== id && other.provider === provider && other.email === email;
    if (this.deps.accounts.all().some(isShared)) return;
    try {
      await Promise.allSettled([this.refreshing.get(id)]);
      await this.deps.clients[provider].revoke(this.stored(id).grant.refreshToken);
    } catch (err) {
      this.deps.log.warn({ err, accountId: id }, "The removed account's grant could not be revoked");
    }
  }

  /** Read afresh, since the caller's copy of the account may predate a refresh. */
  private stored(accountId: number): { sealed: string; grant: Grant } {
    const sealed = this.deps.accounts.get(accountId)?.sealedSecret;
    if (!sealed) throw new MailError("reconnect_needed", "Reconnect needed: this account has no sign-in.");
    const kept = this.unstored.get(accountId);
    return kept?.sealed === sealed ? kept : { sealed, grant: JSON.parse(this.deps.secrets.unseal(sealed)) };
  }

  private async usable(accountId: number, client: OAuthClient): Promise<Grant> {
    const { clock } = this.deps;
    const { grant } = this.stored(accountId);
    if (clock() < grant.renewAt) return grant;
    return this.refresh(accountId, client).catch((error: unknown) => {
      if (error instanceof MailError && error.isTransient && clock() < grant.expiresAt) return grant;
      throw error;
    });
  }

  private refresh(accountId: number, client: OAuthClient): Promise<Grant> {
    const running =
      this.refreshing.get(accountId) ?? this.renew(accountId, client).finally(() => this.refreshing.delete(accountId));
    this.refreshing.set(accountId, running);
    return running;
  }

  private async renew(accountId: number, client: OAuthClient): Promise<Grant> {
    const { db, clock } = this.deps;
    const { sealed, grant } = this.stored(accountId);
    const wasReconnected = (): boolean => this.stored(accountId).sealed !== sealed;
    let reply: TokenReply;
    try {
      reply = await this.askProvider(client, grant);
    } catch (error) {
      if (wasReconnected()) return this.stored(accountId).grant;
      throw error;
    }
    const renewed = { ...grant, ...accessOf(reply, clock()), refreshToken: reply.refresh_token || grant.refreshToken };
    if (renewed.refreshToken === grant.refreshToken) {
      this.unstored.set(accountId, { sealed, grant: renewed });
      return renewed;
    }
    // Not through the account store, which would restart the watch.
    db.update(accounts)
      .set({ sealedSecret: this.seal(renewed) })
      .where(and(eq(accounts.id, accountId), eq(accounts.sealedSecret, sealed)))
      .run();
    return renewed;
  }

  private async askProvider(client: OAuthClient, { refreshToken, redirectUri }: Grant): Promise<TokenReply> {
    const { clock, statuses } = this.deps;
    const { id } = client.profile;
    const [missing] = missingSettings(client.profile);
    if (missing) throw new MailError("refused", `The sign-in cannot be renewed until an admin sets ${missing}.`);
    const pause = this.pauses.get(id);
    if (pause && clock() < pause.until) {
      throw new MailError("throttled", pause.reason, { retryAfterMs: pause.until - clock() });
    }
    try {
      const reply = await client.refresh(refreshToken, redirectUri);
      statuses[id].succeeded();
      return reply;
    } catch (error) {
      if (!(error instanceof OAuthError)) throw error;
      if (error.retryAfterMs) this.pauses.set(id, { until: clock() + error.retryAfterMs, reason: error.message });
      if (!error.isDeadGrant) statuses[id].failed(error);
      throw asMailError(error, client);
    }
  }
}
