import { ImapConnection } from "../adapters/imap/connection";
import type { ImapSession } from "../adapters/imap/session";
import { SECOND } from "../platform/clock";
import type { Config } from "../platform/config/schema";
import type { Account } from "../platform/database/schema/accounts";

const ANSWER_SECONDS = 10;

/** An OAuth account's secret changes with every token, and stays the same login. */
const loginOf = ({ provider, host, port, security, username, pinnedFingerprint, sealedSecret }: Account): string =>
  JSON.stringify([provider, host, port, security, username, pinnedFingerprint, provider === "imap" && sealedSecret]);

/** Each account's one working connection. */
export class Connections {
  private readonly kept = new Map<number, { login: string; connection: ImapConnection }>();

  constructor(private readonly deps: { config: Config; signIn: (accountId: number) => Promise<ImapSession> }) {}

  /** Signs out first if the account's server or password has changed. */
  async of(account: Account): Promise<ImapConnection> {
    const { idle_seconds, silence_seconds } = this.deps.config.scan;
    const options = { idleMs: idle_seconds * SECOND, answerMs: Math.min(ANSWER_SECONDS, silence_seconds) * SECOND };
    const before = this.kept.get(account.id);
    const connection = before?.connection ?? new ImapConnection(() => this.deps.signIn(account.id), options);
    const login = loginOf(account);
    this.kept.set(account.id, { login, connection });
    if (before && before.login !== login) await connection.hangUp();
    return connection;
  }

  /** For an account that is paused. Work under way is not cut off. */
  async hangUp(accountId: number): Promise<void> {
    await this.kept.get(accountId)?.connection.hangUp();
  }

  /** For good, and at once. */
  async close(accountId: number): Promise<void> {
    await this.kept.get(accountId)?.connection.close();
  }

  async stop(): Promise<void> {
    await Promise.all([...this.kept.keys()].map((accountId) => this.close(accountId)));
  }
}
