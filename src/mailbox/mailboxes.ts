import { eq } from "drizzle-orm";
import { ImapMailbox } from "../adapters/imap/mailbox";
import type { ImapSession } from "../adapters/imap/session";
import type { ImapSettings } from "../adapters/imap/settings";
import { MailFileIndexes, openMailFiles } from "../adapters/mail-files";
import { MailError, type MailSource } from "../adapters/mail-source";
import { openSampleMailbox } from "../adapters/sample/source";
import type { Clock } from "../platform/clock";
import type { Config } from "../platform/config/schema";
import type { Database } from "../platform/database/open";
import { type Account, accounts } from "../platform/database/schema/accounts";
import { users } from "../platform/database/schema/users";
import { found, UserError } from "../platform/errors";
import { FORGOTTEN_LOGIN } from "../platform/key-loss";
import type { MemoryBudget } from "../platform/memory-budget";
import { resolveOutbound } from "../platform/outbound";
import type { Secrets } from "../platform/secrets";
import { Connections } from "./connections";
import { LoginPauses } from "./login-pauses";

/** What it takes to reach a mailbox, whether or not it has been saved as an account. */
export type MailboxAddress = Pick<
  Account,
  "userId" | "email" | "host" | "port" | "security" | "username" | "pinnedFingerprint"
> &
  Partial<Pick<Account, "declaration">>;

/** Opens an account that signs in by OAuth. */
export type OAuthOpener = (account: Account) => Promise<ImapSession>;

/** Puts a provider's own way of reading in front of a plain IMAP connection. */
export type ProviderQuirks = (account: Account, mailbox: ImapMailbox) => MailSource;

export const isImap = ({ provider }: Pick<Account, "provider">): boolean =>
  provider !== "files" && provider !== "sample";

/** Opens an account's mail. Whoever opens it closes it. */
export class Mailboxes {
  readonly connections: Connections;
  private readonly pauses: LoginPauses;
  private readonly fileIndexes = new MailFileIndexes();

  constructor(
    private readonly deps: {
      db: Database;
      secrets: Secrets;
      config: Config;
      clock: Clock;
      budget: MemoryBudget;
      openByOAuth: OAuthOpener;
      withQuirks: ProviderQuirks;
    },
  ) {
    this.connections = new Connections({ config: deps.config, signIn: (accountId) => this.signIn(accountId) });
    this.pauses = new LoginPauses(deps.clock);
  }

  async open(account: Account): Promise<MailSource> {
    if (account.provider === "sample") return openSampleMailbox(account.createdAt);
    if (account.provider === "files") return this.openFiles(account.path ?? "");
    return this.deps.withQuirks(account, await this.openImap(account));
  }

  openFiles(path: string): MailSource {
    return openMailFiles(path, this.fileIndexes, this.deps.budget);
  }

  /** On the account's working connection, which outlives the `close()`. */
  async openImap({ id }: Account): Promise<ImapMailbox> {
    return ImapMailbox.sharing(await this.connections.of(this.stored(id)), this.deps.budget);
  }

  /** On a connection of its own, since watching takes one over. */
  openForWatching({ id }: Account): Promise<ImapMailbox> {
    return ImapMailbox.alone(() => this.signIn(id));
  }

  /** For trying a login that has not been saved. */
  connect(mailbox: MailboxAddress, login: ImapSettings["login"]): Promise<ImapMailbox> {
    return ImapMailbox.alone(() => this.pauses.attempt(mailbox, () => this.dial(mailbox, login)));
  }

  /** Read afresh, since a connection lasts longer than its caller's copy of the account. */
  private stored(accountId: number): Account {
    return found(this.deps.db.select().from(accounts).where(eq(accounts.id, accountId)).get(), "email account");
  }

  private async signIn(accountId: number): Promise<ImapSession> {
    const account = this.stored(accountId);
    return this.pauses.attempt(account, async () => {
      // Its secret is the application's, in the config.
      if (account.provider === "microsoft365") return this.deps.openByOAuth(account);
      if (!account.sealedSecret) throw new MailError("reconnect_needed", FORGOTTEN_LOGIN);
      if (account.provider === "imap") {
        return this.dial(account, { password: this.deps.secrets.unseal(account.sealedSecret) });
      }
      return this.deps.openByOAuth(account);
    });
  }

  private async dial(mailbox: MailboxAddress, login: ImapSettings["login"]): Promise<ImapSession> {
    const { host, port, security, pinnedFingerprint } = mailbox;
    if (!host || !port || !security) throw new Error("The account has no IMAP server.");
    const address = await this.checkedAddress(mailbox, host);
    const username = mailbox.username || mailbox.email;
    const { signIn } = await import("../adapters/imap/connect");
    return signIn({ host, port, security, username, login, pinnedFingerprint, address });
  }

  private async checkedAddress({ userId, declaration }: MailboxAddress, host: string): Promise<string> {
    const owner = this.deps.db.select({ role: users.role }).from(users).where(eq(users.id, userId)).get();
    // Only whoever runs the server writes its config file.
    const role = declaration === "declared" ? "admin" : (owner?.role ?? "member");
    try {
      return await resolveOutbound(host, role, this.deps.config.network);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      throw new MailError(error.kind === "not_found" ? "host_not_found" : "blocked_address", error.message);
    }
  }
}

/** Closes the mailbox when the work ends, or at once when the signal is aborted, which ends the work too. */
export async function withMailbox<Source extends MailSource, Result>(
  opening: Promise<Source>,
  work: (source: Source) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  const aborted = Promise.withResolvers<never>();
  const close = (): Promise<void> =>
    opening.then(
      (source) => source.close(),
      () => undefined,
    );
  const abort = (): void => {
    aborted.reject(signal?.reason);
    void close();
  };
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  try {
    // A server that does not answer the connection must not hold up a cancellation.
    return await work(await Promise.race([aborted.promise, opening]));
  } finally {
    signal?.removeEventListener("abort", abort);
    if (!signal?.aborted) await close();
  }
}
