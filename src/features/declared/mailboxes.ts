import { EmailAddress } from "../../contracts/common";
import { DEFAULT_LANGUAGE } from "../../contracts/languages";
import type { MailboxAddress } from "../../mailbox/mailboxes";
import { isMistyped, type WrongEntry, wrongEntry } from "../../platform/config/lists";
import type { Config } from "../../platform/config/schema";
import type { Account } from "../../platform/database/schema/accounts";
import type { User } from "../../platform/database/schema/users";
import { describeStorageFailure } from "../../platform/database/storage-failure";
import { UserError } from "../../platform/errors";
import type { Secrets } from "../../platform/secrets";
import { hasStoppedTrying } from "../accounts/health";
import { addressOf, passwordAsMeant } from "../accounts/login";
import type { AccountStore } from "../accounts/store";
import type { AccessRuleStore } from "../auth/access-rules";
import type { Users } from "../auth/users";
import type { ScanService } from "../scans/service";
import { readPasswordFile } from "./password-file";
import { settingsOf } from "./settings";

type MailboxEntry = Config["mailboxes"][number];

/** What an entry comes to, as things stand. */
interface Plan {
  /** None while there is no admin yet. */
  user: User | undefined;
  /** The account that it is about, if there is one already. */
  account: Account | undefined;
  password: string;
}

export interface UntriedLogin {
  mailbox: MailboxAddress;
  password: string;
  line: number;
}

const addressIn = ({
  email,
  host,
  port,
  security,
  username,
  pinned_fingerprint,
}: MailboxEntry): Omit<MailboxAddress, "userId"> =>
  addressOf({ email, imapServer: host, imapPort: port, security, username, pinnedFingerprint: pinned_fingerprint });

/** What a setting goes back to when its key is taken out. The rest are `PolicyDefaults`' to set. */
const UNSET = { ownerName: null, language: DEFAULT_LANGUAGE, isHelpAddress: false };

/**
 * Makes the accounts match the config file's `[[mailboxes]]`. No login is tried here, so that a server that is down
 * holds up neither the start nor another mailbox: the first scan tries it, and keeps trying.
 */
export class DeclaredMailboxes {
  private readonly faults = new Map<MailboxEntry, WrongEntry>();
  private awaitingUser: MailboxEntry[] = [];

  constructor(
    private readonly deps: {
      config: Config;
      secrets: Secrets;
      users: Users;
      accessRules: AccessRuleStore;
      accounts: AccountStore;
      scans: ScanService;
    },
  ) {}

  /** The entries that could not be applied. */
  get wrong(): WrongEntry[] {
    return [...this.faults.values()];
  }

  /** Finds them without changing anything, and returns the logins of the entries that have no account yet. */
  check(): UntriedLogin[] {
    const untried: UntriedLogin[] = [];
    for (const entry of this.deps.config.mailboxes) {
      this.attempt(entry, () => {
        const { user, account, password } = this.plan(entry);
        const mailbox = { ...addressIn(entry), userId: user?.id ?? 0, declaration: "declared" } as const;
        if (!account) untried.push({ mailbox, password, line: entry.line });
      });
    }
    return untried;
  }

  apply(): void {
    const { config, accounts, accessRules } = this.deps;
    const isNamed = ({ email }: Account): boolean =>
      config.mailboxes.some((entry) => entry.email === email) ||
      isMistyped(config.wrongEntries, "mailboxes", (about) => (EmailAddress.safeParse(about).data ?? email) === email);
    for (const account of accounts.all()) if (!isNamed(account)) this.withdraw(account);
    for (const entry of config.mailboxes) this.applyEntry(entry);
    this.awaitingUser = config.mailboxes.filter(
      // Where anyone may register, anyone could take the name that an entry waits for.
      (entry) => !this.userOf(entry) && (entry.user === undefined || accessRules.current().registration !== "open"),
    );
  }

  /** For a user who is added after the start, as the first admin usually is. */
  applyAwaitingUser(): void {
    const ready = this.awaitingUser.filter((entry) => this.userOf(entry));
    this.awaitingUser = this.awaitingUser.filter((entry) => !ready.includes(entry));
    for (const entry of ready) this.applyEntry(entry);
  }

  private userOf({ user }: MailboxEntry): User | undefined {
    return user === undefined ? this.deps.users.firstAdmin() : this.deps.users.withEmail(user);
  }

  private attempt(entry: MailboxEntry, step: () => unknown): void {
    this.faults.delete(entry);
    try {
      step();
    } catch (error) {
      const cause = error instanceof UserError ? error.message : describeStorageFailure(error);
      if (!cause) throw error;
      this.faults.set(entry, wrongEntry("mailboxes", entry.line, cause));
    }
  }

  private plan(entry: MailboxEntry): Plan {
    const { config } = this.deps;
    const first = config.mailboxes.find(({ email }) => email === entry.email);
    if (first !== entry) throw new UserError("conflict", `${entry.email} is declared on line ${first?.line} already.`);
    const written = readPasswordFile(entry.password_file);
    const password = passwordAsMeant(entry.host, written);
    const user = this.userOf(entry);
    if (!user && entry.user) throw new UserError("not_found", `There is no user ${entry.user} yet.`);
    const account = user && this.existing(entry, user);
    if (account && account.provider !== "imap") {
      const remedy = "Take the entry out, or remove that account on the Accounts page.";
      throw new UserError("conflict", `${entry.email} is connected through its provider's sign-in already. ${remedy}`);
    }
    return { user, account, password };
  }

  /** A member's account is taken over only by name, since it would be handed the file's password. */
  private existing({ email, host, user: named }: MailboxEntry, user: User): Account | undefined {
    const { accounts, users } = this.deps;
    const same = accounts.all().filter((one) => one.email === email && one.provider !== "files");
    const eligible = same.filter(({ userId }) => userId === user.id || (!named && users.get(userId).role === "admin"));
    const account =
      eligible.find(({ declaration }) => declaration === "declared") ??
      eligible.find((one) => one.host === host) ??
      eligible[0];
    const twin = same.find((one) => one.host === host && one.isActive && one.declaration === null);
    if (account || named || !twin) return account;
    const holder = users.get(twin.userId).email;
    throw new UserError("conflict", `${holder} has connected ${email} already. Say whose it is with user = "…".`);
  }

  private applyEntry(entry: MailboxEntry): void {
    const { accounts, scans } = this.deps;
    this.attempt(entry, () => {
      const plan = this.plan(entry);
      if (!plan.user) return;
      const account = this.store(entry, plan.user, plan);
      // Its `user` has changed. Mail and threats are never handed from one user to another.
      for (const other of accounts.all())
        if (other.email === account.email && other.id !== account.id) this.withdraw(other);
      // A restart is how an admin says that the login is mended.
      if (hasStoppedTrying(account)) scans.startOnce(account, account.lastSyncAt === null ? "full" : "sync");
      else if (account.lastSyncAt === null && account.failureCode === null) scans.startOnce(account, "full");
    });
  }

  private store(entry: MailboxEntry, user: User, { account, password }: Plan): Account {
    const { accounts, secrets } = this.deps;
    const settings = settingsOf(entry);
    const ownValues = (Object.keys(UNSET) as (keyof typeof UNSET)[]).flatMap((name) =>
      name in settings || name in (account?.entry?.settings ?? {}) ? [[name, settings[name] ?? UNSET[name]]] : [],
    );
    const isSamePassword = account?.sealedSecret && secrets.unseal(account.sealedSecret) === password;
    const values = {
      ...addressIn(entry),
      ...(Object.fromEntries(ownValues) as Partial<Account>),
      ...(!isSamePassword && { sealedSecret: secrets.seal(password) }),
      isActive: true,
      declaration: "declared",
      entry: { line: entry.line, settings },
    } as const;
    if (!account) return accounts.add({ ...values, userId: user.id, provider: "imap" });
    return Bun.deepEquals({ ...account, ...values }, account) ? account : accounts.update(account.id, values);
  }

  private withdraw({ id, declaration }: Account): void {
    if (declaration === "declared") this.deps.accounts.update(id, { declaration: "withdrawn", isActive: false });
  }
}
