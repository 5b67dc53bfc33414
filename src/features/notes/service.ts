import { and, eq, inArray, like, lt, type SQL } from "drizzle-orm";
import type { ImapMailbox } from "../../adapters/imap/mailbox";
import { MailError } from "../../adapters/mail-source";
import { isGmail } from "../../mailbox/gmail/source";
import { type Clock, DAY } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import type { Message } from "../../platform/database/schema/mail";
import { type Note, type NoteDraft, notes } from "../../platform/database/schema/notes";
import type { Events } from "../../platform/events";
import type { Secrets } from "../../platform/secrets";
import { claimedMessageId, composeNote, contentHashOf, isSignedFor, messageIdFor, shownHashOf } from "./content";
import { MailboxJob, type MailboxJobDeps } from "./mailbox-job";
import { NoteFinder } from "./note-finder";
import { harmless } from "./wording/harmless";

declare module "../../platform/events" {
  interface EventMap {
    /** A note was placed or removed, or the server refused that. */
    "note.changed": { account: Account; note: Note };
  }
}

export interface NoteRequest {
  subject: string;
  text: string;
  /** The message that it is about. */
  thread?: Pick<Message, "messageIdHeader" | "subject">;
  /** The inbox, unless said otherwise. */
  folder?: string;
}

/** A server that has refused a note for this long is not asked again. */
const PATIENCE = 2 * DAY;
const WELL_FORMED_ID = /^<[!-;=?-~]{3,250}>$/;

/** Writes notes into a mailbox by IMAP APPEND, knows them again, and removes them. */
export class Notes {
  readonly job: MailboxJob;

  constructor(
    private readonly deps: MailboxJobDeps & {
      db: Database;
      clock: Clock;
      config: Config;
      secrets: Secrets;
      events: Events;
    },
  ) {
    this.job = new MailboxJob(deps, "placing notes", (account) => {
      const waiting = this.keysOf(account, inArray(notes.state, ["placing", "removing"]));
      return waiting.length === 0 ? undefined : (mailbox) => this.work(account, waiting, mailbox);
    });
  }

  get(account: Account, key: string): Note | undefined {
    const isIt = and(eq(notes.accountId, account.id), eq(notes.key, key));
    return this.deps.db.select().from(notes).where(isIt).get();
  }

  /** Records the note, and appends it in the background. A key that the account has had before does nothing. */
  place(account: Account, key: string, { subject, text, thread, folder = "INBOX" }: NoteRequest): void {
    const { db, clock, config, secrets } = this.deps;
    const draft: NoteDraft = {
      // Gmail keeps a thread together only while the subject stays the same.
      subject: (thread && isGmail(account, config) ? `Re: ${harmless(thread.subject, 250)}` : subject).toWellFormed(),
      text: text.toWellFormed(),
      answers: thread?.messageIdHeader?.match(WELL_FORMED_ID)?.[0],
    };
    const contentHash = contentHashOf(draft);
    const content = { draft, contentHash, messageIdHeader: messageIdFor(secrets, contentHash) };
    db.insert(notes)
      .values({ ...content, accountId: account.id, key, state: "placing", path: folder, createdAt: clock() })
      .onConflictDoNothing()
      .run();
    void this.settle(account);
  }

  /** Takes the note out in the background, wherever the owner has put it. */
  remove(account: Account, key: string): void {
    const note = this.get(account, key);
    if (!note || note.state === "removed") return;
    this.update(note, { state: "removing", draft: null });
    void this.settle(account);
  }

  removeOlder(account: Account, keyPrefix: string, before: number): void {
    const isOld = and(eq(notes.state, "placed"), like(notes.key, `${keyPrefix}%`), lt(notes.createdAt, before));
    for (const key of this.keysOf(account, isOld)) this.remove(account, key);
  }

  /** Resolves when all that is waiting has been tried once. */
  settle(account: Account): Promise<void> {
    return this.job.run(account);
  }

  /** Whether this server wrote the message, for whichever mailbox. */
  async isOwn(bytes: Uint8Array): Promise<boolean> {
    const { db, secrets } = this.deps;
    const claimed = claimedMessageId(bytes);
    const shown = claimed && (await shownHashOf(bytes));
    if (!claimed || !shown) return false;
    // The record outlasts a change of the key, and the signature a return to an older backup.
    const note = db.select().from(notes).where(eq(notes.messageIdHeader, claimed)).get();
    return note?.contentHash === shown || isSignedFor(secrets, shown, claimed);
  }

  /** For a note that is quoted, and so has lost its headers. */
  hasWritten(account: Account, words: Pick<NoteDraft, "subject" | "text">): boolean {
    return this.keysOf(account, eq(notes.contentHash, contentHashOf(words))).length > 0;
  }

  private keysOf(account: Account, filter: SQL | undefined): string[] {
    const isWanted = and(eq(notes.accountId, account.id), filter);
    const rows = this.deps.db.select({ key: notes.key }).from(notes).where(isWanted).orderBy(notes.id).all();
    return rows.map(({ key }) => key);
  }

  private async work(account: Account, keys: string[], mailbox: ImapMailbox): Promise<void> {
    const finder = await NoteFinder.of(mailbox);
    for (const key of keys) await this.advance(account, key, mailbox, finder);
  }

  /** A refusal, as by a full mailbox, holds up no other note: a removal may be what makes room. */
  private async advance(account: Account, key: string, mailbox: ImapMailbox, finder: NoteFinder): Promise<void> {
    const { clock, events } = this.deps;
    const note = this.get(account, key) as Note;
    const isRemoval = note.state === "removing";
    let outcome: Partial<Note> = { state: isRemoval ? "removed" : "placed", draft: null, failure: null };
    try {
      const wasSent = note.uidNext !== null;
      if (isRemoval && wasSent) await finder.remove(note);
      if (note.draft && !(wasSent && (await finder.hasArrived(note)))) {
        await this.append(account, note, note.draft, mailbox, finder.destination(note.path));
      }
    } catch (error) {
      if (!(error instanceof MailError) || error.isTransient) throw error;
      const isHopeless = note.failure !== null && clock() - note.createdAt > PATIENCE;
      outcome = { failure: error.message, ...(isHopeless && { state: "failed", draft: null }) };
      this.job.retry(account);
    }
    const changed = this.update(note, outcome);
    if (changed) events.emit("note.changed", { account, note: changed });
  }

  private async append(account: Account, note: Note, draft: NoteDraft, mailbox: ImapMailbox, path: string) {
    const bytes = await composeNote(account, note, draft);
    const { uidValidity, uidNext } = await mailbox.state(path);
    if (this.update(note, { path, uidValidity, uidNext })) await mailbox.moves.append(path, bytes);
  }

  /** Does nothing to a note whose state has changed meanwhile, as when it is withdrawn while it is being placed. */
  private update({ id, state }: Note, changes: Partial<Note>): Note | undefined {
    const isUnchanged = and(eq(notes.id, id), eq(notes.state, state));
    return this.deps.db.update(notes).set(changes).where(isUnchanged).returning().get();
  }
}
