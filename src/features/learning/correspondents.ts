import type { Statement } from "bun:sqlite";
import type { LearningSummary } from "../../contracts/learning";
import { isFreeMail } from "../../engine/domains/free-mail";
import { hostOfAddress, siteOf } from "../../engine/domains/site";
import {
  type CorrespondentLookup,
  type History,
  isRegular,
  isWrittenTo,
  likenessKeys,
  personKey,
} from "../../engine/knowledge/history";
import { DAY } from "../../platform/clock";
import { type Database, inTransaction } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import type { Message } from "../../platform/database/schema/mail";
import { type LearningScope, learningScopeOf } from "./scope";

type Question = [userId: number, isSample: boolean, key: string];
type Count = "sent" | "authenticated" | "unverified" | "flagged";
type Tally = Record<Count, number> & { name: string; firstAt: number | null; lastAt: number | null };

/** Of mail in the Sent folder. */
export interface Recipient {
  address: string;
  name: string;
  sentAt: number;
}

interface CountedMail {
  address: string;
  site: string;
  name: string;
  count: Count;
  at: number;
}

/** An identity has a row in each of the user's accounts that has met it. */
const HISTORY = `select sum(sent) as sent, sum(authenticated) as authenticated, sum(unverified) as unverified,
  sum(flagged) as flagged, coalesce(max(last_at) - min(first_at), 0) / ${DAY} as days
  from correspondents where user_id = ?1 and is_sample = ?2`;
/** As the partial indexes have it. */
const MAY_BE_KNOWN = "(sent > 0 or authenticated > 1)";
const MOST_CANDIDATES = 50;

const candidates = (column: string): string =>
  `select identity from correspondents indexed by correspondents_${column}
    where user_id = ?1 and is_sample = ?2 and ${column} = ?3 and ${MAY_BE_KNOWN} limit ${MOST_CANDIDATES}`;

// The first full name stays, so that a hijacked mailbox cannot take on another.
const UPSERT = `insert into correspondents (user_id, is_sample, identity, account_id, person, head, tail, sent,
    authenticated, unverified, flagged, first_at, last_at) values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
  on conflict do update set person = coalesce(person, excluded.person), sent = sent + excluded.sent,
    authenticated = authenticated + excluded.authenticated, unverified = unverified + excluded.unverified,
    flagged = flagged + excluded.flagged,
    first_at = coalesce(min(first_at, excluded.first_at), first_at, excluded.first_at),
    last_at = coalesce(max(last_at, excluded.last_at), last_at, excluded.last_at)`;

/** Mail that is clean only by the grace of a rule or of trust earns no further trust. */
function countOf({ threatLevel, engineVerdict, authentication, isRelayed, error }: Message): Count | undefined {
  if (threatLevel) return authentication === "pass" ? "flagged" : undefined;
  if (engineVerdict.threatLevel || error) return undefined;
  if (authentication === "pass") return "authenticated";
  return isRelayed ? undefined : "unverified";
}

/**
 * Whom each user exchanges mail with. It lives in SQLite alone, so memory does not grow with a mailbox, and is written
 * in plain SQL, since it is asked about every message of a scan.
 */
export class Correspondents {
  private readonly of: Statement<History, Question>;
  private readonly by: Record<"person" | "head" | "tail", Statement<{ identity: string }, Question>>;
  private readonly addresses: Statement<History, [number, boolean]>;
  private readonly upsert: Statement;
  private readonly findSent: Statement<unknown, [number, string]>;
  private readonly addSent: Statement<unknown, [number, string]>;

  constructor(private readonly db: Database) {
    const sqlite = db.$client;
    this.of = sqlite.prepare(`${HISTORY} and identity = ?3 group by identity`);
    this.by = {
      person: sqlite.prepare(candidates("person")),
      head: sqlite.prepare(candidates("head")),
      tail: sqlite.prepare(candidates("tail")),
    };
    this.addresses = sqlite.prepare(`${HISTORY} and head is null and ${MAY_BE_KNOWN} group by identity`);
    this.upsert = sqlite.prepare(UPSERT);
    this.findSent = sqlite.prepare(
      "select 1 from sent_messages join accounts on accounts.id = account_id where user_id = ? and message_id_header = ?",
    );
    this.addSent = sqlite.prepare("insert or ignore into sent_messages (account_id, message_id_header) values (?, ?)");
  }

  lookup({ userId, isSample }: LearningScope): CorrespondentLookup {
    const find = (column: keyof typeof this.by, key: string): string[] =>
      this.by[column].all(userId, isSample, key).map(({ identity }) => identity);
    return {
      of: (identity) => this.of.get(userId, isSample, identity) ?? undefined,
      named: (key) => find("person", key),
      alike: ([head, tail]) => [...find("head", head), ...find("tail", tail)],
      hasSent: (messageId) => this.findSent.get(userId, messageId) !== null,
    };
  }

  count(userId: number): Omit<LearningSummary, "lessonCount"> {
    const all = [false, true].flatMap((isSample) => this.addresses.all(userId, isSample));
    return {
      contactCount: all.filter(isWrittenTo).length,
      regularCount: all.filter((one) => isRegular(one) && !isWrittenTo(one)).length,
    };
  }

  noteSent(account: Account, recipients: Recipient[], messageIds: string[]): void {
    const mail = recipients.map(({ address, name, sentAt }): CountedMail => {
      return { address, site: siteOf(hostOfAddress(address)), name, count: "sent", at: sentAt };
    });
    inTransaction(this.db, () => {
      for (const messageId of messageIds) this.addSent.run(account.id, messageId);
    });
    this.note(account, mail);
  }

  noteScanned(account: Account, messages: Message[]): void {
    const mail = messages.flatMap((message): CountedMail | [] => {
      const count = countOf(message);
      if (!count || message.senderEmail === "") return [];
      // A list may put any member's name on its own address.
      const name = count === "flagged" || message.isRelayed ? "" : message.senderName;
      return { address: message.senderEmail, site: message.senderDomain, name, count, at: message.receivedAt };
    });
    this.note(account, mail);
  }

  private note(account: Account, mail: CountedMail[]): void {
    const tallies = new Map<string, Tally>();
    for (const { address, site, name, count, at } of mail) {
      for (const identity of site === "" || isFreeMail(site) ? [address] : [address, site]) {
        const tally = tallies.get(identity) ?? emptyTally();
        tallies.set(identity, tally);
        tally[count]++;
        tally.name ||= name;
        if (count !== "authenticated") continue;
        tally.firstAt = Math.min(tally.firstAt ?? at, at);
        tally.lastAt = Math.max(tally.lastAt ?? at, at);
      }
    }
    const { userId, isSample } = learningScopeOf(account);
    inTransaction(this.db, () => {
      for (const [identity, { name, sent, authenticated, unverified, flagged, firstAt, lastAt }] of tallies) {
        const keys = identity.includes("@") ? [personKey(name), null, null] : [null, ...likenessKeys(identity)];
        const counts = [sent, authenticated, unverified, flagged, firstAt, lastAt];
        this.upsert.run(userId, isSample, identity, account.id, ...keys, ...counts);
      }
    });
  }
}

function emptyTally(): Tally {
  return { sent: 0, authenticated: 0, unverified: 0, flagged: 0, name: "", firstAt: null, lastAt: null };
}
