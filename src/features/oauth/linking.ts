import { ImapMailbox } from "../../adapters/imap/mailbox";
import { MailError, type SourceFolder } from "../../adapters/mail-source";
import type { OAuthClient } from "../../adapters/oauth/client";
import { OAuthError, type TokenReply } from "../../adapters/oauth/replies";
import type { Connected } from "../../contracts/oauth";
import { type Clock, MINUTE } from "../../platform/clock";
import type { Account } from "../../platform/database/schema/accounts";
import { UserError } from "../../platform/errors";
import { refuseIfDeclared } from "../accounts/file-control";
import type { AccountHealth } from "../accounts/health";
import type { AccountService } from "../accounts/service";
import type { AccountStore } from "../accounts/store";
import type { AppAccess } from "./app-access";
import {
  accessOf,
  type Clients,
  connectWithToken,
  type Grant,
  type Grants,
  isWrongMailbox,
  readMailbox,
} from "./grants";
import { type Holder, Tickets } from "./tickets";

const ADDRESS_TIME = 15 * MINUTE;

/** Turns a finished sign-in into an account, once its token has opened the mailbox. */
export class Linking {
  /** Grants that wait for the user to say which mailbox they open. */
  private readonly unaddressed: Tickets<Grant>;

  constructor(
    private readonly deps: {
      clock: Clock;
      accounts: AccountStore;
      accountService: AccountService;
      health: AccountHealth;
      grants: Grants;
      clients: Clients;
      appAccess: AppAccess;
    },
  ) {
    this.unaddressed = new Tickets(deps.clock);
  }

  /** `expected` is the address of the account being reconnected. */
  async link(holder: Holder, reply: TokenReply, redirectUri: string | null, expected?: string): Promise<Connected> {
    const client = this.deps.clients[holder.provider];
    const { optionalScope } = client.profile;
    if (!reply.refresh_token) {
      throw new OAuthError("access_denied", `${client.name} gave no lasting access. Allow offline access as well.`);
    }
    const grant = { ...accessOf(reply, this.deps.clock()), refreshToken: reply.refresh_token, redirectUri };
    const signedInAs = await client.addressIn(reply);
    const email = expected ?? signedInAs;
    if (!email) throw this.askForAddress(holder, grant, `${client.name} did not say which mailbox you signed in to.`);
    try {
      return await this.save(holder, email, grant);
    } catch (error) {
      if (!isWrongMailbox(error)) throw error;
      if (optionalScope && reply.scope && !reply.scope.split(" ").includes(optionalScope)) {
        throw new OAuthError("access_denied", "Access to your mail was not ticked on the consent screen.");
      }
      const refused = `${client.name} does not open ${email} with this sign-in.`;
      if (!expected) throw this.askForAddress(holder, grant, refused, email);
      const cause =
        signedInAs && signedInAs !== expected ? `You signed in as ${signedInAs}.` : "Check that IMAP is switched on.";
      throw new OAuthError("wrong_account", `${refused} ${cause}`);
    }
  }

  async linkAs(holder: Holder, ticket: string, email: string): Promise<Connected> {
    const connected = await this.save(holder, email, this.unaddressed.get(holder, ticket)).catch((error: unknown) => {
      if (!isWrongMailbox(error)) throw error;
      throw new OAuthError("wrong_account", `This sign-in does not open ${email}. Check it, and that IMAP is on.`);
    });
    this.unaddressed.end(ticket);
    return connected;
  }

  /** For admins only, as the application opens its mailboxes to whoever names them. */
  async linkThroughApp(userId: number, email: string): Promise<Connected> {
    const { appAccess, clients } = this.deps;
    const folders = await appAccess.foldersOf(email).catch((error: unknown) => {
      throw error instanceof MailError ? new UserError("invalid", error.message, { code: error.code }) : error;
    });
    return this.store({ userId, email, provider: "microsoft365", sealedSecret: null }, clients.outlook, folders);
  }

  private askForAddress(holder: Holder, grant: Grant, reason: string, email?: string): UserError {
    const ticket = this.unaddressed.issue(holder, grant, ADDRESS_TIME);
    return new UserError("invalid", reason, { code: "address_needed", ticket, email });
  }

  private async save(holder: Holder, email: string, grant: Grant): Promise<Connected> {
    const { clients, grants } = this.deps;
    const { userId, provider } = holder;
    const folders = await readMailbox(
      ImapMailbox.alone(() => connectWithToken(clients[provider], email, grant.accessToken)),
    );
    return this.store({ userId, email, provider, sealedSecret: grants.seal(grant) }, clients[provider], folders);
  }

  /** A mailbox that is connected already, in whichever way, keeps its account and with it its history. */
  private store(
    owned: Pick<Account, "userId" | "email" | "provider" | "sealedSecret">,
    client: OAuthClient,
    folders: SourceFolder[],
  ): Connected {
    const { accounts, accountService, health } = this.deps;
    const { userId, email, provider, sealedSecret } = owned;
    const { imap_host: host, imap_port: port } = client.profile.settings;
    const login = { provider, host, port, security: "ssl", username: null, sealedSecret } as const;
    const known = accounts
      .ofUser({ id: userId })
      .find((old) => old.email === email && (old.provider === provider || old.host === host));
    if (!known) {
      return { email, accountId: accountService.add({ ...login, userId, email }, folders).id, isReconnected: false };
    }
    refuseIfDeclared(known, "To sign in this way, first take out its entry");
    accounts.update(known.id, login);
    health.recordSuccess(known.id);
    return { email, accountId: known.id, isReconnected: true };
  }
}
