import { and, between, eq } from "drizzle-orm";
import { MailFileError, splitMailFile } from "../../adapters/mail-files";
import { type CheckedMessage, MAX_UPLOADED_MESSAGES, type UploadReportResult } from "../../contracts/reports";
import type { Verdict } from "../../contracts/verdict";
import type { Analysis, Facts } from "../../engine/analysis";
import { fingerprintOf } from "../../engine/fingerprint";
import type { AnalysisPool } from "../../platform/analysis-pool";
import { type Clock, DAY } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import type { ActionRow } from "../../platform/database/schema/actions";
import { type Message, messages } from "../../platform/database/schema/mail";
import { threats } from "../../platform/database/schema/threats";
import type { User } from "../../platform/database/schema/users";
import { UserError } from "../../platform/errors";
import type { AccountStore } from "../accounts/store";
import type { ActionLedger } from "../actions/ledger";
import type { Lessons } from "../learning/lessons";
import type { Notes } from "../notes/service";
import type { AnalysedMessage } from "../threats/verdicts";
import type { AbuseDesk } from "./abuse-desk";
import { messageFromText } from "./pasted";
import { TAUGHT } from "./service";
import { unknownsOf } from "./unknowns";

/** How far from its Date header a message's arrival is looked for. */
const DELIVERY_WINDOW = 3 * DAY;

const OWN_NOTE: Verdict = {
  score: 0,
  threatLevel: null,
  threatType: null,
  signals: [{ id: "own.note", evidence: "This server wrote this note, and it is unaltered." }],
  advice: [],
};

async function messagesIn(file: File): Promise<Uint8Array[]> {
  const all = await splitMailFile(file.name || "The file", await file.bytes()).catch((error: unknown) => {
    throw error instanceof MailFileError ? new UserError("invalid", error.message) : error;
  });
  if (all.length <= MAX_UPLOADED_MESSAGES) return all;
  const limit = `Up to ${MAX_UPLOADED_MESSAGES} are taken at once; an admin can add a larger archive as an account.`;
  throw new UserError("too_large", `${file.name} holds ${all.length} messages. ${limit}`);
}

/** It belongs to no account, and so is taken for new mail. */
export function unstoredMessage(
  { envelope, verdict, ...analysis }: Analysis,
  bytes: Uint8Array,
  now: number,
): AnalysedMessage {
  const { messageId: messageIdHeader, ...sender } = envelope;
  const unstored = { accountId: 0, receivedAt: now, engineVersion: null, decision: null, reportedAs: null };
  const content = { fingerprint: fingerprintOf(bytes), size: bytes.length };
  return { ...analysis, ...sender, ...unstored, ...content, messageIdHeader, engineVerdict: verdict };
}

/** Mail that a user hands in as a file or as text, to have it checked or to report it. Checking stores nothing. */
export class Uploads {
  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      pool: AnalysisPool;
      accounts: AccountStore;
      ledger: ActionLedger;
      lessons: Lessons;
      notes: Notes;
      config: Config;
      desk: AbuseDesk;
      /** The verdict that the message would get in the user's mailbox, if they have one. */
      judge(user: User, account: Account | undefined, message: AnalysedMessage): Verdict;
    },
  ) {}

  async check(user: User, file: File): Promise<CheckedMessage[]> {
    const checked: CheckedMessage[] = [];
    for (const bytes of await messagesIn(file)) {
      const message = await this.analyse(user, bytes);
      checked.push({
        ...this.present(user, message),
        ...((await this.deps.notes.isOwn(bytes)) && OWN_NOTE),
        position: checked.length + 1,
        unknowns: unknownsOf(message, false),
      });
    }
    return checked;
  }

  async checkText(user: User, text: string): Promise<CheckedMessage[]> {
    // A scammer can type headers into the text that is copied, so none of them earns trust.
    const message = await this.analyse(user, messageFromText(text), { authservIds: [] });
    const { signals, ...checked } = this.present(user, message);
    const against = signals.filter(({ id }) => !id.startsWith("trust."));
    return [{ ...checked, signals: against, position: 1, unknowns: unknownsOf(message, true) }];
  }

  async report(user: User, file: File, position?: number): Promise<UploadReportResult> {
    const { desk, ledger } = this.deps;
    const chosen = (await messagesIn(file)).filter((_, index) => position === undefined || position === index + 1);
    if (chosen.length === 0) throw new UserError("invalid", `${file.name} has no message ${position}.`);
    const isOwn = await Promise.all(chosen.map((bytes) => this.deps.notes.isOwn(bytes)));
    if (isOwn.every(Boolean)) throw new UserError("invalid", "This server wrote this note, so it cannot be reported.");
    const result = { reportedCount: 0, actionIds: [] as number[] };
    const notes = new Set<string>();
    for (const original of chosen.filter((_, index) => !isOwn[index])) {
      const message = await this.analyse(user, original);
      const filed = this.file(user, message);
      if (!filed) continue;
      result.reportedCount++;
      if (filed.action) result.actionIds.push(filed.action.id);
      if (filed.action?.messageId) notes.add("The copy in your mailbox is marked too.");
      if (desk.address === null) continue;
      const { senderDomain, engineVerdict } = message;
      const { note } = await desk.send(async () => ({ ...engineVerdict, original, senderDomain, receivedAt: null }));
      if (filed.action) ledger.annotate(filed.action, note);
      notes.add(note);
    }
    const outcome = result.reportedCount > 0 ? TAUGHT : "You have already reported this.";
    return { ...result, message: [outcome, ...notes].join(" ") };
  }

  private present(user: User, message: AnalysedMessage): Omit<CheckedMessage, "position" | "unknowns"> {
    const { senderEmail, senderName, subject: emailSubject, error: scanError, linkHosts } = message;
    const verdict = this.deps.judge(user, this.realAccounts(user)[0], message);
    return { ...verdict, senderEmail, senderName, emailSubject, scanError, linkHosts };
  }

  /** Returns nothing if the message had been reported before. */
  private file(user: User, upload: AnalysedMessage): { action?: ActionRow } | undefined {
    const { db, ledger, lessons } = this.deps;
    const { senderEmail, subject } = upload;
    const accounts = this.realAccounts(user);
    for (const account of accounts) {
      const stored = this.storedCopy(account, upload);
      if (!stored) continue;
      if (stored.decision === "unwanted") return undefined;
      const threatId = db.select({ id: threats.id }).from(threats).where(eq(threats.messageId, stored.id)).get()?.id;
      return {
        action: ledger.report(account, { threatId: threatId ?? null, messageId: stored.id, senderEmail, subject }),
      };
    }
    if (lessons.hasUpload(user.id, upload.fingerprint)) return undefined;
    const about = { threatId: null, messageId: null, senderEmail, subject };
    const action = accounts[0] && ledger.report(accounts[0], about, { note: "It was uploaded as a file." });
    const nowhere = { isSample: false, accountId: null, messageId: null };
    lessons.learn({ ...nowhere, userId: user.id, actionId: action?.id ?? null, source: "uploaded" }, upload);
    return { action };
  }

  /** A mail client may save a message with other line ends or further headers, which changes its fingerprint. */
  private storedCopy(account: Account, upload: AnalysedMessage): Message | undefined {
    const { fingerprint, messageIdHeader, sentAt, senderEmail, subject } = upload;
    const find = (...conditions: Parameters<typeof and>): Message | undefined =>
      this.deps.db
        .select()
        .from(messages)
        .where(and(eq(messages.accountId, account.id), ...conditions))
        .get();
    const exact = find(eq(messages.fingerprint, fingerprint));
    if (exact || messageIdHeader === null || sentAt === null) return exact;
    return find(
      between(messages.receivedAt, sentAt - DELIVERY_WINDOW, sentAt + DELIVERY_WINDOW),
      eq(messages.messageIdHeader, messageIdHeader),
      eq(messages.senderEmail, senderEmail),
      eq(messages.subject, subject),
    );
  }

  private realAccounts(user: User): Account[] {
    return this.deps.accounts.ofUser(user).filter(({ provider }) => provider !== "sample");
  }

  private async analyse(user: User, bytes: Uint8Array, facts?: Facts): Promise<AnalysedMessage> {
    const { pool, clock, config } = this.deps;
    const known = { ...facts, serverSender: config.smtp.from ?? "" };
    return unstoredMessage(await pool.analyse(`upload ${user.id}`, bytes, known), bytes, clock());
  }
}
