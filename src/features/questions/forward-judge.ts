import { and, desc, eq, gte } from "drizzle-orm";
import type { Verdict } from "../../contracts/verdict";
import { fingerprintOf } from "../../engine/fingerprint";
import { FLOOR_SCORES } from "../../engine/levels";
import { NOTE_SENDER } from "../../engine/own-notes";
import { similarityDistance } from "../../engine/similarity";
import type { MessageCopies } from "../../mailbox/message-copies";
import type { AnalysisPool } from "../../platform/analysis-pool";
import { type Clock, DAY } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { type Message, messages } from "../../platform/database/schema/mail";
import type { Notes } from "../notes/service";
import { analysedMessage } from "../scans/recorder";
import type { AnalysedMessage, Verdicts } from "../threats/verdicts";
import { type Finding, outcomeOf, placeOf } from "./answer";
import type { Forward } from "./forward";

export interface Judged {
  finding: Finding;
  /** As it was forwarded, which is all that the help address's user may see of it. */
  shown: Pick<Message, "senderEmail" | "subject">;
  originalId?: number;
}

const OLDEST_ORIGINAL = 365 * DAY;
const MOST_CANDIDATES = 200;
/** Quoting moves a text's hash further than personalising does. Unrelated texts differ in about 32 bits. */
const QUOTED_BITS = 18;

const gravity = ({ finding: { verdict, outcome } }: Judged): number =>
  verdict?.threatLevel
    ? FLOOR_SCORES[verdict.threatLevel]
    : outcome === "unread"
      ? 0
      : outcome === "own_note"
        ? -2
        : -1;

const gravest = (all: Judged[]): Judged | undefined => all.toSorted((a, b) => gravity(b) - gravity(a))[0];

const flattened = (text: string): string => text.replace(/\s+/g, "").toLowerCase();

const bearsOurName = ({ senderName, senderEmail }: AnalysedMessage): boolean =>
  senderEmail === NOTE_SENDER.address || flattened(senderName).includes(flattened(NOTE_SENDER.name));

/** A phish takes a real notice's sender and subject, so a stored message is the original only if it holds all that the copy does. */
function accountsFor(stored: Message, copy: AnalysedMessage): boolean {
  const [ours, theirs] = [stored.similarityHash, copy.similarityHash];
  const files = new Set(stored.attachments.map(({ sha256 }) => sha256));
  return (
    flattened(stored.subject) === flattened(copy.subject) &&
    (ours && theirs ? similarityDistance(ours, theirs) <= QUOTED_BITS : ours === theirs) &&
    (!copy.replyTo || copy.replyTo === stored.replyTo) &&
    copy.linkHosts.every((host) => stored.linkHosts.includes(host)) &&
    copy.attachments.every(({ name, sha256 }) => name === "" || files.has(sha256))
  );
}

/** Judges what an owner forwarded: by the original in their mailbox, whose headers are whole, or else by the copy. */
export class ForwardJudge {
  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      config: Config;
      pool: AnalysisPool;
      notes: Notes;
      verdicts: Verdicts;
      messageCopies: MessageCopies;
    },
  ) {}

  /** Of several attached messages, the answer is about the worst. */
  async judge(asker: Account, mail: Message, bytes: Uint8Array): Promise<Judged> {
    const { readForward } = await import("./forward");
    const read = await readForward(bytes, this.deps.pool.limits);
    const forward = { ...read, isReadWhole: read.isReadWhole && mail.error === null };
    const all: Judged[] = [];
    for (const copy of forward.copies) all.push(await this.judgeCopy(asker, mail, forward, copy));
    const worst = gravest(all) as Judged;
    const hasPassedOver = forward.basis === "attached" && !read.isReadWhole && worst.finding.outcome !== "threat";
    return hasPassedOver ? { ...worst, finding: { ...worst.finding, outcome: "unread" } } : worst;
  }

  private async judgeCopy(asker: Account, mail: Message, forward: Forward, bytes: Uint8Array): Promise<Judged> {
    const { clock, config, pool, notes, verdicts, messageCopies } = this.deps;
    // Anyone can write the headers of a copy, so a pass in them earns no trust.
    const analysis = await pool.analyse("new mail", bytes, {
      authservIds: [],
      ownAddresses: [asker.email],
      serverSender: config.smtp.from ?? "",
      // A real note can be told from a forged one only when it comes whole.
      isEnclosed: forward.basis !== "attached",
    });
    const forwarded = { fingerprint: fingerprintOf(bytes), receivedAt: clock(), size: bytes.length };
    const copy = { ...analysedMessage(asker, forwarded, analysis), isRelayed: true };
    const { basis } = forward;
    // The answer joins the thread of the question.
    const about = { ...copy, messageIdHeader: mail.messageIdHeader };
    const shown = { senderEmail: copy.senderEmail, subject: copy.subject };
    if ((await notes.isOwn(bytes)) || this.quotesNote(asker, copy, forward))
      return { shown, finding: { outcome: "own_note", basis, about } };

    // The virus scanner has seen the forward, and may know more by now than when it saw the original.
    const malware: Verdict | undefined = mail.engineVerdict.threatType === "malware" ? mail.engineVerdict : undefined;
    const byOriginal = this.originalsOf(copy, forward).map((original): Judged => {
      const verdict = malware ?? verdicts.judge(asker, original);
      const place = placeOf(messageCopies.of(original.id));
      const finding = { outcome: outcomeOf(verdict, original.error === null), verdict, about: original };
      return {
        shown,
        originalId: original.id,
        finding: { ...finding, basis: "original", place: place?.placement === "held" ? place : undefined },
      };
    });
    const verdict = malware ?? verdicts.judge(asker, copy);
    // A quoted note whose words are not on record may be a forgery, or have the forwarder's signature under it.
    const isOpen = basis === "inline" && bearsOurName(copy);
    const outcome = outcomeOf(verdict, forward.isReadWhole && copy.error === null && !isOpen);
    const isEmpty = basis === "text" && outcome === "nothing_found";
    return (
      gravest(byOriginal) ?? {
        shown,
        finding: { outcome: isEmpty ? "nothing_forwarded" : outcome, basis, about, verdict },
      }
    );
  }

  /** Mail apps forward the last message of a thread, which is the warning and not what it warns of. */
  private quotesNote(asker: Account, copy: AnalysedMessage, { quoted: text, isReadWhole }: Forward): boolean {
    if (!text || !isReadWhole || copy.replyTo || copy.attachments.length > 0) return false;
    const isFromUs = copy.senderEmail ? copy.senderEmail === NOTE_SENDER.address : bearsOurName(copy);
    const hidesLink = copy.linkHosts.some((host) => !text.includes(`//${host}`));
    return isFromUs && !hidesLink && this.deps.notes.hasWritten(asker, { subject: copy.subject, text });
  }

  /** Newest first. Those that the mail app names by Message-ID, if it does. */
  private originalsOf(copy: AnalysedMessage, { basis, references }: Forward): Message[] {
    const { db, clock } = this.deps;
    const { accountId, senderEmail, senderName, messageIdHeader } = copy;
    if (!senderEmail && !senderName) return [];
    const isFromSender = and(
      eq(messages.accountId, accountId),
      gte(messages.receivedAt, clock() - OLDEST_ORIGINAL),
      senderEmail ? eq(messages.senderEmail, senderEmail) : eq(messages.senderName, senderName),
    );
    const newest = db.select().from(messages).where(isFromSender).orderBy(desc(messages.receivedAt));
    const fitting = newest
      .limit(MOST_CANDIDATES)
      .all()
      .filter((stored) => accountsFor(stored, copy));
    const ids = basis === "attached" ? [messageIdHeader] : references;
    const named = fitting.filter((stored) => ids.includes(stored.messageIdHeader));
    return named.length > 0 || basis === "attached" ? named : fitting;
  }
}
