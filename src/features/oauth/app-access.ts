// Microsoft 365 for an office: the application signs in as itself, and Exchange decides which mailboxes that opens.

import { ImapMailbox } from "../../adapters/imap/mailbox";
import type { ImapSession } from "../../adapters/imap/session";
import { MailError, type SourceFolder } from "../../adapters/mail-source";
import type { OAuthClient } from "../../adapters/oauth/client";
import { missingAppSettings } from "../../adapters/oauth/providers";
import { OAuthError } from "../../adapters/oauth/replies";
import type { AppSetup } from "../../contracts/oauth";
import { type Clock, MINUTE } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { IntegrationHealth } from "../../platform/integrations";
import { accessOf, connectWithToken, type Grant, isTokenRefusal, isWrongMailbox, readMailbox } from "./grants";

type Access = Pick<Grant, "accessToken" | "renewAt" | "expiresAt"> & { issuedAt: number };

/** A token that is refused may predate the admin's consent. One this young would only be replaced by its like. */
const YOUNG = MINUTE;

const notGranted = (email: string): MailError =>
  new MailError(
    "refused",
    `Microsoft 365 does not open ${email} for this application. Check the address, that IMAP is on for it, and that Add-MailboxPermission has given the application access.`,
  );

/** One token for all of an organisation's mailboxes. It is kept in memory only, as the config can always get another. */
export class AppAccess {
  private access: Access | undefined;
  private renewing: Promise<Access> | undefined;
  private pause: { until: number; reason: string } | undefined;

  constructor(
    private readonly deps: { clock: Clock; config: Config; client: OAuthClient; status: IntegrationHealth },
  ) {}

  setup(): AppSetup {
    const missingSettings = missingAppSettings(this.deps.config);
    return { isConfigured: missingSettings.length === 0, missingSettings };
  }

  /** No failure here ends an account: each is mended in the config or in Exchange, and then passes by itself. */
  async open(email: string): Promise<ImapSession> {
    const { clock, client } = this.deps;
    const { accessToken, issuedAt } = await this.usable();
    const connect = (token: string): Promise<ImapSession> => connectWithToken(client, email, token);
    return connect(accessToken)
      .catch(async (error: unknown) => {
        if (!isTokenRefusal(error) || clock() - issuedAt < YOUNG) throw error;
        return connect((await this.renew()).accessToken);
      })
      .catch((error: unknown) => {
        throw isWrongMailbox(error) ? notGranted(email) : error;
      });
  }

  /** Proves that the mailbox opens. */
  foldersOf(email: string): Promise<SourceFolder[]> {
    return readMailbox(ImapMailbox.alone(() => this.open(email))).catch((error: unknown) => {
      throw isWrongMailbox(error) ? notGranted(email) : error;
    });
  }

  async probe(): Promise<string> {
    await this.renew();
    return "Microsoft accepts the application's secret.";
  }

  private async usable(): Promise<Access> {
    const { access, deps } = this;
    if (access && deps.clock() < access.renewAt) return access;
    return this.renew().catch((error: unknown) => {
      if (access && deps.clock() < access.expiresAt) return access;
      throw error;
    });
  }

  private renew(): Promise<Access> {
    this.renewing ??= this.askMicrosoft().finally(() => {
      this.renewing = undefined;
    });
    return this.renewing;
  }

  private async askMicrosoft(): Promise<Access> {
    const { clock, config, client, status } = this.deps;
    const missing = missingAppSettings(config);
    if (missing.length > 0) throw new MailError("refused", `An admin must set ${missing.join(", ")}, and restart.`);
    if (this.pause && clock() < this.pause.until) {
      throw new MailError("throttled", this.pause.reason, { retryAfterMs: this.pause.until - clock() });
    }
    try {
      this.access = { ...accessOf(await client.signInAsApp(), clock()), issuedAt: clock() };
      status.succeeded();
      return this.access;
    } catch (error) {
      if (!(error instanceof OAuthError)) throw error;
      status.failed(error);
      const { message, retryAfterMs, isPassing } = error;
      if (retryAfterMs) this.pause = { until: clock() + retryAfterMs, reason: message };
      const remedy = isPassing ? "" : " An admin should check microsoft365.tenant, client_id and client_secret.";
      throw new MailError(retryAfterMs ? "throttled" : "refused", message + remedy, { retryAfterMs });
    }
  }
}
