import { resolve } from "node:path";
import { eq } from "drizzle-orm";
import { MailError, type MailSource, type SourceFolder } from "../../adapters/mail-source";
import { SAMPLE_ADDRESS } from "../../adapters/sample/source";
import type { AccountChanges, AccountFolder, NewFilesAccount, NewImapAccount } from "../../contracts/accounts";
import { type Folders, isChoosable, isScanned } from "../../mailbox/folders";
import { isImap, type Mailboxes, withMailbox } from "../../mailbox/mailboxes";
import type { Clock } from "../../platform/clock";
import { cronPattern } from "../../platform/config/values";
import { type Database, inTransaction } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { messages } from "../../platform/database/schema/mail";
import type { User } from "../../platform/database/schema/users";
import { UserError } from "../../platform/errors";
import type { Secrets } from "../../platform/secrets";
import { refuseDeclaredChanges, refuseIfDeclared } from "./file-control";
import type { AccountHealth } from "./health";
import { addressOf, testLogin } from "./login";
import type { AccountStore, NewAccount } from "./store";

/** While an account is being set up, a mailbox that cannot be reached is a fault of the form. */
function asFormError(error: unknown): never {
  if (!(error instanceof MailError)) throw error;
  throw new UserError("invalid", error.message, { code: error.code, fingerprint: error.details.fingerprint });
}

/** A scan of a path without mail would report no threats, which reads as good news. */
async function foldersWithMail(source: MailSource, path: string): Promise<SourceFolder[]> {
  const folders = await source.folders();
  for (const folder of folders) if ((await source.state(folder.path)).messages > 0) return folders;
  throw new UserError(
    "invalid",
    `There is no mail in ${path}. Give the path of an mbox, a Maildir or a folder of .eml files.`,
  );
}

/** Adds accounts and changes their settings. */
export class AccountService {
  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      secrets: Secrets;
      accounts: AccountStore;
      health: AccountHealth;
      mailboxes: Mailboxes;
      folders: Folders;
    },
  ) {}

  async connect(user: User, form: NewImapAccount): Promise<Account> {
    const { values, folders } = await this.tested(user, form);
    return this.add(values, folders);
  }

  /** What `add` needs, once the form's login has worked. */
  async tested(user: User, form: NewImapAccount): Promise<{ values: NewAccount; folders: SourceFolder[] }> {
    const { mailboxes, secrets } = this.deps;
    const mailbox = { userId: user.id, ...addressOf(form) };
    const { username, password, folders } = await testLogin(mailboxes, mailbox, form.password).catch(asFormError);
    const owner = { ownerName: form.ownerName || null, language: form.language };
    return {
      values: { ...mailbox, ...owner, provider: "imap", username, sealedSecret: secrets.seal(password) },
      folders,
    };
  }

  async addSample(user: User): Promise<Account> {
    const { accounts, mailboxes } = this.deps;
    const sample =
      accounts.ofUser(user).find(({ provider }) => provider === "sample") ??
      accounts.add({ userId: user.id, provider: "sample", email: SAMPLE_ADDRESS });
    this.deps.folders.refresh(sample.id, await withMailbox(mailboxes.open(sample), (source) => source.folders()));
    return sample;
  }

  async addFiles(admin: User, form: NewFilesAccount): Promise<Account> {
    const path = resolve(form.path);
    const opening = Promise.resolve(this.deps.mailboxes.openFiles(path));
    const folders = await withMailbox(opening, (source) => foldersWithMail(source, path)).catch(asFormError);
    return this.add({ userId: admin.id, provider: "files", email: form.email, path }, folders);
  }

  /** Saves an account whose mailbox has just answered. */
  add(values: NewAccount, folders: SourceFolder[]): Account {
    this.refuseSecond(values);
    const account = this.deps.accounts.add({ ...values, lastCheckAt: this.deps.clock() });
    this.deps.folders.refresh(account.id, folders);
    return account;
  }

  async update(user: User, id: number, changes: AccountChanges): Promise<Account> {
    const { db, accounts, health } = this.deps;
    const { hasCheckFolder, isHelpAddress, ...settings } = changes;
    const { isActive, watch, schedule, authservIds, folders, ownerName, language, ...login } = settings;
    const account = accounts.owned(user, id);
    if (isActive === false) refuseIfDeclared(account, "To pause it, take out its entry");
    if (Object.keys(login).length > 0) refuseIfDeclared(account, "Change its login");
    refuseDeclaredChanges(account, { ...changes, ownerName: ownerName === "" ? null : ownerName });
    if ((hasCheckFolder || isHelpAddress) && !isImap(account))
      throw new UserError("conflict", "This account is read-only. Questions need a mailbox connected over IMAP.");
    if (isHelpAddress && !account.isHelpAddress && user.role !== "admin")
      throw new UserError("forbidden", "Only an admin can make a mailbox the help address.");
    const scheduleFault = schedule && cronPattern.safeParse(schedule).error?.issues[0]?.message;
    if (scheduleFault) throw new UserError("invalid", `The schedule ${scheduleFault}.`, { field: "schedule" });
    const credentials = Object.keys(login).length > 0 ? await this.testedCredentials(account, login) : undefined;

    inTransaction(db, () => {
      this.chooseFolders(account, folders ?? {});
      if (authservIds !== undefined && String(authservIds) !== String(account.authservIds)) {
        // Stored verdicts rest on whose results were believed.
        db.update(messages).set({ engineVersion: null }).where(eq(messages.accountId, id)).run();
      }
    });
    // Switched on again by hand, it is an account like any other, and the policy that it had is its own.
    const adopted = isActive && account.declaration === "withdrawn" && { declaration: null, inherited: {} };
    accounts.update(id, {
      ...adopted,
      ...{ isActive, watch, authservIds, language, hasCheckFolder, isHelpAddress, ...credentials },
      schedule: schedule === "" ? null : schedule,
      ownerName: ownerName === "" ? null : ownerName,
    });
    if (credentials) health.recordSuccess(id);
    return accounts.owned(user, id);
  }

  folders(account: Account): AccountFolder[] {
    return this.deps.folders.list(account.id).map((folder) => ({
      path: folder.path,
      role: folder.role,
      kind: folder.kind,
      owner: folder.owner,
      isScanned: isScanned(folder),
      isChoosable: isChoosable(folder),
    }));
  }

  /** The port does not count: 143 and 993 lead to the same mailbox. */
  private refuseSecond({ userId, email, host, path }: Pick<NewAccount, "userId" | "email" | "host" | "path">): void {
    const isSame = (known: Account): boolean =>
      path ? known.path === path : known.email === email && known.host === host;
    if (this.deps.accounts.ofUser({ id: userId }).some(isSame))
      throw new UserError("conflict", `${path ?? email} is connected already. Change it in its settings.`);
  }

  private chooseFolders(account: Account, choices: Record<string, boolean>): void {
    const known = this.deps.folders.list(account.id);
    for (const [path, isChosen] of Object.entries(choices)) {
      const folder = known.find((candidate) => candidate.path === path);
      if (!folder) throw new UserError("invalid", `The mailbox has no folder named "${path}".`);
      this.deps.folders.choose(folder, isChosen);
    }
  }

  private async testedCredentials(account: Account, changes: AccountChanges): Promise<Partial<NewAccount>> {
    const { mailboxes, secrets } = this.deps;
    if (account.provider !== "imap") throw new UserError("invalid", "This account has no IMAP login to change.");
    const server = {
      host: changes.imapServer ?? account.host,
      port: changes.imapPort ?? account.port,
      security: changes.security ?? account.security,
      pinnedFingerprint:
        changes.pinnedFingerprint === undefined ? account.pinnedFingerprint : changes.pinnedFingerprint || null,
    };
    if (server.host !== account.host) this.refuseSecond({ ...account, ...server });
    // Otherwise anyone at a signed-in browser could have the stored password sent to a server of their own.
    const isElsewhere =
      server.host !== account.host || server.port !== account.port || server.security !== account.security;
    if (isElsewhere && !changes.password) {
      throw new UserError("invalid", "Enter the mailbox's password again to change its server, port or security.");
    }
    // A password from the config file, or a master user's, may open other mailboxes than this one.
    const isLent = account.entry !== null || account.username?.includes("*");
    if (isLent && !changes.password) throw new UserError("invalid", "Enter the password again to change this login.");
    if (!account.sealedSecret && !changes.password)
      throw new UserError("invalid", "Enter the mailbox's password again.");
    const mailbox = { ...account, ...server, username: (changes.username ?? account.username) || null };
    const typed = changes.password ?? secrets.unseal(account.sealedSecret ?? "");
    const { username, password } = await testLogin(mailboxes, mailbox, typed).catch(asFormError);
    return { ...server, username, sealedSecret: secrets.seal(password) };
  }
}
