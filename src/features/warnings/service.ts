// A warning is a keyword on a message and a note beside it. It stands for as long as its threat is open. Each run
// compares what is stored with that, so a crash or an outage at any point is made up for by the next.

import { and, eq, isNull, ne, or, type Placeholder, type SQL, sql } from "drizzle-orm";
import type { ThreatStatus } from "../../contracts/threats";
import type { AccountLocks } from "../../mailbox/account-locks";
import type { Location } from "../../mailbox/locations";
import type { MessageCopies } from "../../mailbox/message-copies";
import { type Database, inTransaction } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { type ActionRow, actions } from "../../platform/database/schema/actions";
import { type Message, messages } from "../../platform/database/schema/mail";
import { JUNK_KEYWORD, type Note, type Warning, warnings } from "../../platform/database/schema/notes";
import { type ThreatRow, threats } from "../../platform/database/schema/threats";
import { type ActionLedger, subjectOf } from "../actions/ledger";
import { MailboxJob, type MailboxJobDeps } from "../notes/mailbox-job";
import type { NoteRequest, Notes } from "../notes/service";
import { wordingIn } from "../notes/wording";
import { explain, letter, naming } from "../notes/wording/phrases";
import type { PolicyService } from "../policy/service";
import { Keywords, keywordFor } from "./keywords";

interface Case {
  warning: Warning;
  message: Message;
  threat: ThreatRow | null;
  action: ActionRow | null;
}

const KEY_PREFIX = "warning:";

const ENDINGS: Record<ThreatStatus, string> = {
  open: "it turned out to be worse than spam",
  quarantined: "the message was quarantined",
  deleted: "the message was deleted",
  gone: "the message was thrown away",
  safe: "the message was marked as safe",
  cleared: "the message is no longer a threat",
};

const isOver = or(
  isNull(threats.id),
  ne(threats.status, "open"),
  eq(actions.state, "undone"),
  and(eq(warnings.keyword, JUNK_KEYWORD), ne(threats.type, "spam")),
);

const casesOf = (db: Database, accountId: number | Placeholder, filter: SQL | undefined) =>
  db
    .select({ warning: warnings, message: messages, threat: threats, action: actions })
    .from(warnings)
    .innerJoin(messages, eq(messages.id, warnings.messageId))
    .leftJoin(threats, eq(threats.messageId, warnings.messageId))
    .leftJoin(actions, eq(actions.id, warnings.actionId))
    .where(and(eq(warnings.accountId, accountId), filter));

/** Prepared, as it is asked for each of a user's mailboxes whenever any of their threats changes. */
function overFinder(db: Database): (account: Account) => boolean {
  const statement = casesOf(db, sql.placeholder("accountId"), isOver).limit(1).prepare();
  return ({ id }) => statement.get({ accountId: id }) !== undefined;
}

async function noteAbout(account: Account, message: Message, threat: ThreatRow): Promise<NoteRequest> {
  const say = await wordingIn(account.language);
  const named = naming(say, message);
  const warning = say("warning.text", {
    ...named,
    ...explain(say, { threatType: threat.type, signals: threat.signals }),
  });
  return { subject: say("warning.subject", named), text: letter(say, account, [warning]), thread: message };
}

/** What the action log says of a warning that stands. */
function described({ keyword }: Warning, note: Note | undefined): string {
  const marked = keyword ? `It was given the keyword ${keyword}.` : "It was given no keyword.";
  if (note?.state === "placed") return `${marked} A note was placed beside it in ${note.path}.`;
  return `${marked} Its note ${note?.failure ? `could not be placed. ${note.failure}` : "is waiting for the mailbox."}`;
}

export class Warnings {
  readonly job: MailboxJob;
  private readonly hasAnyOver: (account: Account) => boolean;

  constructor(
    private readonly deps: MailboxJobDeps & {
      db: Database;
      locks: AccountLocks;
      messageCopies: MessageCopies;
      ledger: ActionLedger;
      policy: PolicyService;
      notes: Notes;
      maxBytes: number;
    },
  ) {
    this.hasAnyOver = overFinder(deps.db);
    this.job = new MailboxJob(deps, "warning", (account) => {
      this.begin(account);
      if (this.waiting(account).length === 0) return undefined;
      // Locked, or one of our own moves could take a copy away between reading it and changing its keyword.
      return (mailbox) => deps.locks.run(account.id, () => this.work(account, new Keywords(mailbox, deps.maxBytes)));
    });
  }

  /** Takes away the warnings that are over. It resolves once that has been tried, unless the mailbox is failing. */
  async tidy(account: Account): Promise<void> {
    if (!this.hasAnyOver(account)) return;
    const tidied = this.job.run(account).then(() => this.deps.notes.settle(account));
    if (!account.failureCode) await tidied;
  }

  noteChanged(account: Account, note: Note): void {
    if (!note.key.startsWith(KEY_PREFIX)) return;
    const [found] = this.cases(account, eq(warnings.id, Number(note.key.slice(KEY_PREFIX.length))));
    if (found?.action?.state !== "done") return;
    this.deps.ledger.annotate(found.action, described(found.warning, note));
    this.deps.ledger.announce(account);
  }

  private begin(account: Account): void {
    const { db, policy } = this.deps;
    const due = policy.dueForWarning(account, (messageId) => this.placesOf(messageId, "movable").length > 0);
    for (const messageId of due)
      db.insert(warnings).values({ accountId: account.id, messageId, state: "marking" }).run();
  }

  private waiting(account: Account): Case[] {
    return this.cases(account, or(isOver, eq(warnings.state, "marking")));
  }

  private async work(account: Account, keywords: Keywords): Promise<void> {
    for (const { warning } of this.waiting(account)) {
      const [over] = this.cases(account, and(eq(warnings.id, warning.id), isOver));
      const [current] = this.cases(account, eq(warnings.id, warning.id));
      if (over) await this.lift(account, over, keywords);
      else if (current?.threat) await this.mark(account, current, current.threat, keywords);
      this.deps.ledger.announce(account);
    }
    // A warning that was lifted may be due again, in other words.
    void this.job.run(account);
  }

  private async mark(account: Account, { warning, message }: Case, threat: ThreatRow, keywords: Keywords) {
    const { db, ledger, notes } = this.deps;
    const copies = await keywords.confirm(message, this.placesOf(message.id, "movable"));
    const name = warning.keyword ?? keywordFor(threat.type);
    // After a crash, the keyword that is there may be the one that was written down.
    const isOurs = copies.length > 0 && (warning.keyword !== null || !(await keywords.isSpokenFor(copies, name)));
    if (isOurs) this.update(warning, { keyword: name });
    const keyword = isOurs && (await keywords.set(copies, name, true)) > 0 ? name : warning.keyword;
    const note = await noteAbout(account, message, threat);
    const folder = (copies.find(({ path }) => path === "INBOX") ?? copies[0])?.path;
    inTransaction(db, () => {
      const action = ledger.begin(account, "warn", "policy", subjectOf(threat));
      const marked = this.update(warning, { keyword, actionId: action.id, state: "standing" });
      ledger.complete(account, action, described(marked, undefined));
      // A message that the owner has just moved, or that the server will not hand over, still deserves its note.
      notes.place(account, KEY_PREFIX + warning.id, { ...note, folder });
    });
  }

  private async lift(account: Account, { warning, message, threat, action }: Case, keywords: Keywords): Promise<void> {
    const { db, ledger, notes } = this.deps;
    const { keyword } = warning;
    notes.remove(account, KEY_PREFIX + warning.id);
    const isClear = !keyword || (await keywords.clear(message, this.placesOf(message.id), keyword));
    const why = action?.state === "undone" || !threat ? "" : `, since ${ENDINGS[threat.status]}`;
    const left = isClear ? "" : ` The server would not remove the keyword ${keyword}.`;
    inTransaction(db, () => {
      if (action) ledger.annotate(action, `The warning was taken away${why}.${left}`);
      db.delete(warnings).where(eq(warnings.id, warning.id)).run();
    });
  }

  /** Never in someone else's folder. Mail that is archived in Gmail is in no folder but a view. */
  private placesOf(messageId: number, placement?: "movable"): Location[] {
    const copies = this.deps.messageCopies.of(messageId);
    const own = copies.filter((copy) => copy.kind === "own" && (!placement || copy.placement === placement));
    return copies.every(({ kind, role }) => kind === "view" && role === "archive") ? copies : own;
  }

  private cases(account: Account, filter: SQL | undefined): Case[] {
    return casesOf(this.deps.db, account.id, filter).all();
  }

  private update({ id }: Warning, changes: Partial<Warning>): Warning {
    return this.deps.db.update(warnings).set(changes).where(eq(warnings.id, id)).returning().get() as Warning;
  }
}
