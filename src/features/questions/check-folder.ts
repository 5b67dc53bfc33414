import { eq } from "drizzle-orm";
import type { ImapMailbox } from "../../adapters/imap/mailbox";
import { CHECK_NAME, MailError } from "../../adapters/mail-source";
import type { CheckFolderState } from "../../contracts/questions";
import type { AccountLocks } from "../../mailbox/account-locks";
import type { Folders } from "../../mailbox/folders";
import { isImap, type Mailboxes, withMailbox } from "../../mailbox/mailboxes";
import type { MessageCopies } from "../../mailbox/message-copies";
import type { Pace } from "../../platform/backoff";
import { MINUTE, SECOND } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { type Folder, messages } from "../../platform/database/schema/mail";
import type { QuestionRow } from "../../platform/database/schema/questions";
import type { UserError } from "../../platform/errors";
import type { Events } from "../../platform/events";
import type { Log } from "../../platform/log";
import { Runner } from "../../platform/runner";
import type { AccountHealth } from "../accounts/health";
import type { AccountStore } from "../accounts/store";
import type { ActionService } from "../actions/service";
import type { PolicyService } from "../policy/service";
import type { Verdicts } from "../threats/verdicts";
import { type Finding, outcomeOf, placeOf } from "./answer";
import type { CheckFolderReader } from "./check-reader";
import type { QuestionStore } from "./store";

/** IDLE watches one folder for each connection, and providers allow few connections. So this one is polled. */
const LOOK_EVERY_MS = 10 * SECOND;
const RETRY_PACE: Pace = { first: LOOK_EVERY_MS, longest: 5 * MINUTE };

const mayPass = ({ kind, details }: UserError): boolean => kind === "unavailable" && details.code !== "command_refused";

/** Answers what an owner drags into the check folder, and puts it back. It uses the account's working connection. */
export class CheckFolder {
  private readonly runner: Runner;
  /** By account, why the last look failed. */
  private readonly failures = new Map<number, string | null>();

  constructor(
    private readonly deps: {
      db: Database;
      log: Log;
      events: Events;
      accounts: AccountStore;
      health: AccountHealth;
      mailboxes: Mailboxes;
      folders: Folders;
      locks: AccountLocks;
      messageCopies: MessageCopies;
      verdicts: Verdicts;
      actions: ActionService;
      policy: PolicyService;
      reader: CheckFolderReader;
      store: QuestionStore;
    },
  ) {
    this.runner = new Runner({
      name: "check folder",
      log: deps.log,
      pace: RETRY_PACE,
      ids: () => deps.accounts.all().map(({ id }) => id),
      work: (signal, accountId) => this.work(accountId, signal),
    });
  }

  start(): void {
    this.runner.start();
  }

  stop(): Promise<void> {
    return this.runner.stop();
  }

  /** Looks now, and from then on regularly if there is a folder to look at. */
  look(accountId: number): Promise<void> {
    return this.runner.request(accountId);
  }

  state(account: Account): CheckFolderState {
    return { paths: this.foldersOf(account).map(({ path }) => path), failure: this.failures.get(account.id) ?? null };
  }

  private foldersOf(account: Account): Folder[] {
    return this.deps.folders.list(account.id).filter(({ role }) => role === "check");
  }

  private async work(accountId: number, signal: AbortSignal): Promise<void> {
    const { accounts, health, mailboxes, reader, store } = this.deps;
    const account = accounts.get(accountId);
    if (!account || !isImap(account) || !health.isKeptCurrent(account)) return;
    const isInUse = account.hasCheckFolder || this.foldersOf(account).length > 0;
    if (!isInUse && store.waiting(account, "folder").length === 0) return this.noteFailure(account, null);
    if (!health.mayConnectUnasked(account)) return this.runner.requestIn(health.loginWait(accountId), accountId);
    let wasReached = false;
    const read = async (mailbox: ImapMailbox): Promise<void> => {
      wasReached = true;
      if (account.hasCheckFolder && this.foldersOf(account).length === 0) await this.create(account, mailbox);
      await reader.read(account, mailbox, this.foldersOf(account), signal).catch((error: unknown) => {
        if (!(error instanceof MailError && error.code === "folder_missing")) throw error;
        return this.relist(account, mailbox);
      });
    };
    try {
      await withMailbox(mailboxes.openImap(account), read, signal);
    } catch (error) {
      if (!(error instanceof MailError) || signal.aborted) throw error;
      // Refused passwords are counted in one place, which stops trying before the provider locks the account.
      if (!wasReached && !error.isTransient) health.recordFailure(accountId, error);
      this.noteFailure(account, error.message);
      return this.runner.retry(accountId, error.details.retryAfterMs);
    }
    this.noteFailure(account, null);
    if (await this.answerWaiting(account)) this.runner.requestIn(LOOK_EVERY_MS, accountId);
    else this.runner.retry(accountId);
  }

  private async create(account: Account, mailbox: ImapMailbox): Promise<void> {
    await this.relist(account, mailbox);
    if (this.foldersOf(account).length > 0) return;
    await mailbox.moves.createFolder(CHECK_NAME);
    await this.relist(account, mailbox);
  }

  private async relist(account: Account, mailbox: ImapMailbox): Promise<void> {
    const { locks, folders, events } = this.deps;
    await locks.run(account.id, async () => folders.refresh(account.id, await mailbox.folders()));
    events.emit("changed", { userId: account.userId, topics: ["questions"] });
  }

  private noteFailure({ id, userId }: Account, failure: string | null): void {
    if ((this.failures.get(id) ?? null) === failure) return;
    this.failures.set(id, failure);
    this.deps.events.emit("changed", { userId, topics: ["questions"] });
  }

  /**
   * A message is put back first and quarantined from there, so that a later restore takes it home. Each step goes by
   * what is stored, and is safe to repeat. Returns false if the mailbox has to be tried again.
   */
  private async answerWaiting(account: Account): Promise<boolean> {
    const { policy, store } = this.deps;
    const waiting = store.waiting(account, "folder");
    if (waiting.length === 0) return true;
    const messageIds = [...new Set(waiting.flatMap(({ messageId }) => messageId ?? []))];
    const errors = await this.putBack(account, messageIds);
    if ([...errors.values()].some(mayPass)) return false;
    await policy.enforceOn(account, messageIds);
    const answered = waiting.map((question) => {
      const failure = errors.get(question.messageId ?? 0)?.message ?? question.failure;
      return { question, finding: this.findingOf(account, question), details: { failure } };
    });
    await store.answer(account, account, answered);
    return true;
  }

  /** Of a message that was copied in twice, one round takes one copy. */
  private async putBack(account: Account, messageIds: number[]): Promise<Map<number, UserError>> {
    const { actions, messageCopies } = this.deps;
    const countAsked = (id: number): number =>
      messageCopies.of(id).filter(({ placement }) => placement === "asked").length;
    const errors = new Map<number, UserError>();
    for (let left = messageIds; left.length > 0; ) {
      const before = new Map(left.map((id) => [id, countAsked(id)]));
      for (const { id, error } of await actions.putBack(account, left)) if (error) errors.set(id, error);
      left = left.filter((id) => !errors.has(id) && countAsked(id) > 0 && countAsked(id) < (before.get(id) ?? 0));
    }
    return errors;
  }

  private findingOf(account: Account, { messageId, outcome, subject }: QuestionRow): Finding {
    const { db, verdicts, messageCopies } = this.deps;
    const message = db
      .select()
      .from(messages)
      .where(eq(messages.id, messageId ?? 0))
      .get();
    if (!message) {
      const about = { senderName: "", senderEmail: "", subject, messageIdHeader: null };
      const place = outcome ? undefined : ({ placement: "asked", path: CHECK_NAME } as const);
      return { outcome: outcome ?? "unread", basis: "original", about, place };
    }
    const verdict = verdicts.judge(account, message);
    const place = placeOf(messageCopies.of(message.id));
    return { outcome: outcomeOf(verdict, message.error === null), basis: "original", about: message, verdict, place };
  }
}
