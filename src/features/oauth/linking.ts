import { NOT_CONNECTED } from "../../adapters/imap/failures";
import { ImapMailbox } from "../../adapters/imap/mailbox";
import { MailError, type SourceFolder } from "../../adapters/mail-source";
import { OAuthError, type TokenReply } from "../../adapters/oauth/replies";
import type { Connected } from "../../contracts/oauth";
import { withMailbox } from "../../mailbox/mailboxes";
import { type Clock, MINUTE } from "../../platform/clock";
import { UserError } from "../../platform/errors";
import type { AccountHealth } from "../accounts/health";
import type { AccountService } from "../accounts/service";
import type { AccountStore } from "../accounts/store";
import { accessOf, type Clients, connectWithToken, type Grant, type Grants, isTokenRefusal } from "./grants";
import { type Holder, Tickets } from "./tickets";

const ADDRESS_TIME = 15 * MINUTE;

/** Outlook accepts a token for a mailbox that it cannot open, and refuses the commands that follow. */
const isWrongMailbox = (error: unknown): boolean =>
  isTokenRefusal(error) ||
  (error instanceof MailError && (error.code === "command_refused" || NOT_CONNECTED.test(error.message)));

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

  private askForAddress(holder: Holder, grant: Grant, reason: string, email?: string): UserError {
    const ticket = this.unaddressed.issue(holder, grant, ADDRESS_TIME);
    return new UserError("invalid", reason, { code: "address_needed", ticket, email });
  }

  private async save(holder: Holder, email: string, grant: Grant): Promise<Connected> {
    const opening = ImapMailbox.alone(() =>
      connectWithToken(this.deps.clients[holder.provider], email, grant.accessToken),
    );
    const folders = await withMailbox(opening, async (mailbox) => {
      await mailbox.state("INBOX");
      return mailbox.folders();
    });
    return this.store(holder, email, grant, folders);
  }

  /** A mailbox that is connected already, even by app password, keeps its account and with it its history. */
  private store({ userId, provider }: Holder, email: string, grant: Grant, folders: SourceFolder[]): Connected {
    const { accounts, accountService, health, grants, clients } = this.deps;
    const { imap_host: host, imap_port: port } = clients[provider].profile.settings;
    const login = { provider, host, port, security: "ssl", username: null, sealedSecret: grants.seal(grant) } as const;
    const known = accounts
      .ofUser({ id: userId })
      .find((old) => old.email === email && (old.provider === provider || (old.host === host && old.port === port)));
    if (!known) {
      return { email, accountId: accountService.add({ ...login, userId, email }, folders).id, isReconnected: false };
    }
    accounts.update(known.id, login);
    health.recordSuccess(known.id);
    return { email, accountId: known.id, isReconnected: true };
  }
}
