// Reads a folder of unwanted mail, such as years of Junk, into lessons. No message is stored, so none becomes a threat.
// What was read waits in memory until the user has seen the preview and agreed.
import { MailError, type MailSource } from "../../adapters/mail-source";
import {
  canLearnFrom,
  type FolderPreview,
  type FolderToLearn,
  type LearntFolder,
  MOST_FROM_FOLDER,
} from "../../contracts/learning";
import { counted } from "../../contracts/wording";
import { isExchangePlaceholder } from "../../engine/exchange-placeholder";
import { fingerprintOf } from "../../engine/fingerprint";
import { isKnown } from "../../engine/knowledge/history";
import { type Lesson, lessonFrom } from "../../engine/knowledge/lessons";
import { fromFirstSender, isBrandOrSharedHost, isOrganisation, type Mail } from "../../engine/knowledge/mail";
import { trustedAuthservIds } from "../../mailbox/authserv";
import type { Folders } from "../../mailbox/folders";
import { type Mailboxes, withMailbox } from "../../mailbox/mailboxes";
import type { AnalysisPool } from "../../platform/analysis-pool";
import { HOUR } from "../../platform/clock";
import { type Database, inTransaction } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import type { User } from "../../platform/database/schema/users";
import { found, UserError } from "../../platform/errors";
import type { Log } from "../../platform/log";
import type { AccountStore } from "../accounts/store";
import type { ActionLedger } from "../actions/ledger";
import type { Correspondents } from "../learning/correspondents";
import type { Lessons } from "../learning/lessons";
import { learningScopeOf } from "../learning/scope";
import type { Notes } from "../notes/service";
import type { RuleBook } from "../rules/book";

/** Between two fetches, scans and moves get their turn on the account's connection. */
const UIDS_PER_FETCH = 100;
const MOST_SENDERS_SHOWN = 200;

interface Candidate {
  lesson: Lesson & { fingerprint: string };
  /** The engine found nothing against it. */
  looksHonest: boolean;
}

interface Job {
  account: Account;
  progress: Omit<FolderPreview, "lessonCount" | "senderCount" | "senders">;
  candidates: Candidate[];
  abort: AbortController;
  ended: Promise<void>;
  expiry?: Timer;
}

/** Those who look honest come first, since they are the ones to look over. */
function sendersOf(candidates: Candidate[]): FolderPreview["senders"] {
  return [...Map.groupBy(candidates, ({ lesson }) => lesson.senderEmail)]
    .map(([senderEmail, all]) => ({
      senderEmail,
      emailSubject: all.at(-1)?.lesson.subject ?? "",
      count: all.length,
      looksHonest: all.every(({ looksHonest }) => looksHonest),
    }))
    .sort((a, b) => Number(b.looksHonest) - Number(a.looksHonest) || b.count - a.count);
}

/** Each user has one job at a time. */
export class FolderLearning {
  private readonly jobs = new Map<number, Job>();

  constructor(
    private readonly deps: {
      db: Database;
      log: Log;
      pool: AnalysisPool;
      accounts: AccountStore;
      mailboxes: Mailboxes;
      folders: Folders;
      correspondents: Correspondents;
      lessons: Lessons;
      notes: Notes;
      ruleBook: RuleBook;
      ledger: ActionLedger;
    },
  ) {}

  async begin(user: User, { emailAccountId, path }: FolderToLearn): Promise<FolderPreview> {
    const { accounts, mailboxes, folders } = this.deps;
    const account = found(
      accounts.ofUser(user).find(({ id }) => id === emailAccountId),
      "email account",
    );
    const listed = await withMailbox(mailboxes.open(account), (source) => source.folders());
    const folder = found(
      folders.refresh(account.id, listed).find((one) => one.path === path),
      "folder",
    );
    if (!canLearnFrom(folder)) {
      throw new UserError(
        "invalid",
        `${path} cannot be learnt as unwanted mail. Choose Junk, or a folder of your own that holds only spam.`,
      );
    }
    this.discard(user);
    const counts = { folderCount: 0, totalCount: 0, readCount: 0, trustedCount: 0, learntCount: 0, unreadableCount: 0 };
    const job: Job = {
      account,
      progress: { emailAccountId, path, status: "reading", error: null, ...counts },
      candidates: [],
      abort: new AbortController(),
      ended: Promise.resolve(),
    };
    this.jobs.set(user.id, job);
    job.ended = this.run(job);
    return this.present(job);
  }

  preview(user: User): FolderPreview | null {
    const job = this.jobs.get(user.id);
    return job ? this.present(job) : null;
  }

  /** One row in the action log stands for all of the lessons, and undoing it forgets them. */
  learn(user: User, exceptSenders: string[]): LearntFolder {
    const { db, accounts, ledger, lessons } = this.deps;
    const job = this.jobs.get(user.id);
    if (job?.progress.status !== "ready")
      throw new UserError("conflict", "No preview is ready. Preview the folder first.");
    const account = found(accounts.get(job.account.id), "email account");
    const excepted = new Set(exceptSenders.map((address) => address.toLowerCase()));
    const chosen = job.candidates.map(({ lesson }) => lesson).filter(({ senderEmail }) => !excepted.has(senderEmail));
    if (chosen.length === 0) throw new UserError("invalid", `Nothing in ${job.progress.path} is left to learn from.`);
    const subject = `${counted(chosen.length, "message")} in ${job.progress.path}`;
    const actionId = inTransaction(db, () => {
      const about = { threatId: null, messageId: null, senderEmail: "", subject };
      const { id } = ledger.report(account, about, { note: "Learnt from the folder. Nothing was moved or sent." });
      lessons.add(
        { ...learningScopeOf(account), accountId: account.id, messageId: null, actionId: id, source: "folder" },
        chosen,
      );
      return id;
    });
    this.discard(user);
    return {
      actionId,
      lessonCount: chosen.length,
      message: `Learnt from ${subject}. It counts for mail that arrives from now on.`,
    };
  }

  discard({ id }: Pick<User, "id">): void {
    const job = this.jobs.get(id);
    job?.abort.abort();
    clearTimeout(job?.expiry);
    this.jobs.delete(id);
  }

  async stop(): Promise<void> {
    const all = [...this.jobs];
    for (const [id] of all) this.discard({ id });
    await Promise.all(all.map(([, { ended }]) => ended));
  }

  private present({ progress, candidates }: Job): FolderPreview {
    const senders = progress.status === "ready" ? sendersOf(candidates) : [];
    return {
      ...progress,
      lessonCount: candidates.length,
      senderCount: senders.length,
      senders: senders.slice(0, MOST_SENDERS_SHOWN),
    };
  }

  private async run(job: Job): Promise<void> {
    const { account, progress, abort } = job;
    try {
      await withMailbox(this.deps.mailboxes.open(account), (source) => this.read(job, source), abort.signal);
      progress.status = "ready";
    } catch (error) {
      const isExplained = error instanceof MailError || error instanceof UserError;
      if (!isExplained && !abort.signal.aborted)
        this.deps.log.error({ err: error }, "A folder could not be learnt from");
      progress.status = "failed";
      progress.error = isExplained ? error.message : "Something went wrong. The server's log has the details.";
    }
    if (!abort.signal.aborted) job.expiry = setTimeout(() => this.discard({ id: account.userId }), HOUR).unref();
  }

  private async read({ account, progress, candidates, abort }: Job, source: MailSource): Promise<void> {
    const { pool, lessons } = this.deps;
    const { path } = progress;
    const { uidValidity, uids: all } = await source.uids(path);
    const newest = all.slice(-MOST_FROM_FOLDER);
    Object.assign(progress, { folderCount: all.length, totalCount: newest.length });
    const learnt = lessons.fingerprints(account.userId);
    const facts = { authservIds: trustedAuthservIds(account), ownAddresses: [account.email] };
    for (let start = 0; start < newest.length; start += UIDS_PER_FETCH) {
      const uids = newest.slice(start, start + UIDS_PER_FETCH);
      for await (const item of source.fetch({ path, uidValidity, uids, maxBytes: pool.limits.messageBytes })) {
        abort.signal.throwIfAborted();
        progress.readCount++;
        if (!("bytes" in item) || isExchangePlaceholder(item.bytes)) {
          progress.unreadableCount++;
          continue;
        }
        if (await this.deps.notes.isOwn(item.bytes)) {
          progress.trustedCount++;
          continue;
        }
        const fingerprint = fingerprintOf(item.bytes);
        if (learnt.has(fingerprint)) {
          progress.learntCount++;
          continue;
        }
        learnt.add(fingerprint);
        const { envelope, verdict, ...analysis } = await pool.analyse(`folder ${account.id}`, item.bytes, facts);
        const mail = { ...analysis, ...envelope, engineVerdict: verdict };
        if (this.isTrusted(account, mail)) progress.trustedCount++;
        else
          candidates.push({
            lesson: { ...lessonFrom(mail, "unwanted"), fingerprint },
            looksHonest: !verdict.threatLevel,
          });
      }
    }
  }

  /** A provider's filter files honest mail in Junk too, and nobody has looked at each message as they do to report it. */
  private isTrusted(account: Account, mail: Mail): boolean {
    const { accounts, correspondents, lessons, ruleBook } = this.deps;
    // What is learnt from a forgery never counts against the sender who was forged.
    if (mail.authentication === "fail" && mail.engineVerdict.threatLevel) return false;
    const { senderEmail, senderDomain } = fromFirstSender(mail);
    const scope = learningScopeOf(account);
    const known = correspondents.lookup(scope);
    return (
      isKnown(known.of(senderEmail)) ||
      (isOrganisation(senderDomain) && isKnown(known.of(senderDomain))) ||
      (isBrandOrSharedHost(senderDomain) && !mail.engineVerdict.threatLevel) ||
      accounts.ofUser({ id: account.userId }).some(({ email }) => email.toLowerCase() === senderEmail) ||
      lessons.index(scope).bySender.get(senderEmail)?.[0]?.verdict === "safe" ||
      ruleBook.advise(account.userId, mail).some(({ allows }) => allows)
    );
  }
}
