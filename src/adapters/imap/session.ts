import { ImapFlow, type MailboxObject } from "imapflow";
import ipaddr from "ipaddr.js";
import { MailError } from "../mail-source";
import { commandFailure, connectFailure } from "./failures";
import type { ImapSettings } from "./settings";
import { checkedTransport } from "./transport";

const DEFAULT_TIMEOUT_MS = 90_000;
const CONNECT_TIMEOUT_MS = 15_000;
const LOGOUT_TIMEOUT_MS = 1000;

/** Compression saves time across the internet, but on a local network it costs two thirds of the speed. */
function isNearby({ host, address = host }: ImapSettings): boolean {
  return address === "localhost" || (ipaddr.isValid(address) && ipaddr.process(address).range() !== "unicast");
}

interface CommandRunner {
  run(command: string, ...parameters: unknown[]): Promise<unknown>;
}

/** One connection. It makes every failure of imapflow, thrown or not, a thrown MailError. */
export class ImapSession {
  readonly client: ImapFlow;
  readonly timeoutMs: number;
  /** It has kept refusing commands for a passing reason. On Exchange, a new sign-in may reach a better server. */
  isAiling = false;
  /** imapflow answers many failed commands with `false`, and tells the reason to its logger alone. */
  private loggedError: unknown;
  private fatalError: unknown;
  /** What the names of the user's own folders start with, such as `INBOX.`. */
  ownPrefix = "";

  constructor(readonly settings: ImapSettings) {
    const { host, port, security, username: user, login } = settings;
    this.timeoutMs = settings.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    const note = (entry: { err?: unknown }): void => {
      this.loggedError = entry.err ?? this.loggedError;
    };
    const logger = { warn: note, error: note, fatal: note };
    this.client = new ImapFlow({
      host,
      port,
      secure: security === "ssl",
      doSTARTTLS: security === "starttls",
      auth: "password" in login ? { user, pass: login.password } : { user, accessToken: login.accessToken },
      transport: checkedTransport(settings),
      clientInfo: { name: "Inboxmoat", version: false, vendor: false, "support-url": false },
      // Levels that are left out cost nothing, where a silent `debug` would have every response formatted.
      logger: logger as never,
      disableCompression: isNearby(settings),
      disableAutoIdle: true,
      // UTF8=ACCEPT may change the bytes of a message, and with them its fingerprint.
      disableAutoEnable: true,
      connectionTimeout: Math.min(CONNECT_TIMEOUT_MS, this.timeoutMs),
      greetingTimeout: Math.min(CONNECT_TIMEOUT_MS, this.timeoutMs / 2),
      socketTimeout: this.timeoutMs,
    });
    this.client.on("error", (error) => this.abort(error));
  }

  async connect(): Promise<void> {
    try {
      await this.client.connect();
      // imapflow goes on when NAMESPACE is refused, and would then take every folder for one of the user's own.
      const refusal = this.client.namespace ? undefined : this.failure(this.loggedError);
      if (refusal?.isTransient) throw refusal;
      // 163.com opens no folder until the client has named itself after the login. imapflow keeps `run` to itself.
      await (this.client as ImapFlow & CommandRunner).run("ID", this.client.clientInfo);
    } catch (error) {
      this.client.close();
      throw connectFailure(error, this.settings);
    }
    const { namespace } = this.client;
    this.ownPrefix = namespace?.prefix ?? "";
    // imapflow would put the prefix before every other namespace's folders too, and pass them off as the user's own.
    this.client.namespace = namespace && { ...namespace, prefix: "" };
  }

  get isOpen(): boolean {
    return this.client.usable;
  }

  /** The port answered, but no IMAP server spoke. */
  get wasNeverGreeted(): boolean {
    return Boolean(this.client.connectedAt) && this.client.stats().sent === 0 && !this.farewell;
  }

  /** The server's last words, if it hung up. */
  get farewell(): string {
    return this.client.byeReason ?? "";
  }

  has(capability: string): boolean {
    return this.client.capabilities.has(capability);
  }

  /** The most messages that one command may name (RFC 9738), if the server sets a cap. */
  get messageLimit(): number | undefined {
    const capability = [...this.client.capabilities.keys()].find((name) => name.startsWith("MESSAGELIMIT="));
    return Number(capability?.split("=")[1]) || undefined;
  }

  failure(error?: unknown): MailError {
    if (error instanceof MailError) return error;
    const cause = this.fatalError ?? (this.isOpen ? error : undefined) ?? { reason: this.farewell };
    return commandFailure(cause, this.settings);
  }

  async run<Result>(command: (client: ImapFlow) => Promise<Result | false | undefined>): Promise<Result> {
    this.loggedError = undefined;
    const result = await command(this.client).catch((error: unknown) => {
      throw this.failure(error);
    });
    if (result === false || result === undefined) throw this.failure(this.loggedError ?? { responseStatus: "NO" });
    return result;
  }

  /** Hangs up unless the server answers in time. */
  async ping(answerMs = this.timeoutMs): Promise<void> {
    const silence = new MailError("timeout", `${this.settings.host} stopped answering.`);
    const deadline = setTimeout(() => this.abort(silence), answerMs);
    try {
      await this.run((client) => client.noop().then(() => this.isOpen && this.loggedError === undefined));
    } finally {
      clearTimeout(deadline);
    }
  }

  /** Opens a folder afresh. With `uidValidity`, refuses one whose UIDs have since been given to other messages. */
  async open(path: string, options: { uidValidity?: number; writable?: boolean } = {}): Promise<MailboxObject> {
    const folder = await this.run((client) =>
      client.mailboxOpen(path, { readOnly: !options.writable }).catch((error: { mailboxMissing?: boolean }) => {
        throw error.mailboxMissing ? new MailError("folder_missing", `The folder ${path} no longer exists.`) : error;
      }),
    );
    if (options.uidValidity !== undefined && Number(folder.uidValidity) !== options.uidValidity) {
      throw new MailError("folder_recreated", `The folder ${path} was recreated, and must be scanned again.`);
    }
    return folder;
  }

  /** Hangs up, and makes `error` the reason that every call under way gives. */
  abort(error: unknown): void {
    this.fatalError ??= error;
    this.client.close();
  }

  async logout(): Promise<void> {
    const timer = setTimeout(() => this.client.close(), LOGOUT_TIMEOUT_MS);
    // Whether or not the server hears the goodbye, the connection ends.
    await Promise.allSettled([this.isOpen && this.client.logout()]);
    clearTimeout(timer);
    this.client.close();
  }
}
