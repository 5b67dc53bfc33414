import { and, eq, getTableColumns, inArray, notInArray, sql } from "drizzle-orm";
import type { UnreadableMessage } from "../../adapters/mail-source";
import { DISMISSED_STATUSES, LISTED_STATUSES, type ThreatStatus } from "../../contracts/threats";
import type { Analysis } from "../../engine/analysis";
import { ENGINE_VERSION } from "../../engine/version";
import { type Folders, isScanned } from "../../mailbox/folders";
import type { Locations } from "../../mailbox/locations";
import { HOUR } from "../../platform/clock";
import { type Database, inTransaction } from "../../platform/database/open";
import { placeholdersFor } from "../../platform/database/queries";
import type { Account } from "../../platform/database/schema/accounts";
import { type Folder, type Message, messages } from "../../platform/database/schema/mail";
import { type ThreatRow, threats } from "../../platform/database/schema/threats";
import type { Events } from "../../platform/events";
import type { Correspondents } from "../learning/correspondents";
import type { ThreatLifecycle } from "../threats/lifecycle";
import type { AnalysedMessage, Verdicts } from "../threats/verdicts";
import { recreated } from "./planner";

export interface ScannedCopy {
  uid: number;
  fingerprint: string;
  receivedAt: number;
  size: number;
  /** Left out when the stored verdict still stands. */
  analysis?: Analysis;
}
export type Reading = ScannedCopy | UnreadableMessage;

type KnownMessage = Pick<Message, "id" | "receivedAt" | "decision" | "reportedAs" | "engineVersion" | "error">;

/** What a batch has to announce. */
interface Fresh {
  messages: Message[];
  threats: ThreatRow[];
}

export interface Recorded {
  scanned: number;
  unscanned: number;
  /** Copies that were read whole, and are of no threat. */
  safe: number;
  threatMessageIds: number[];
}

function prepare(db: Database) {
  const { id, isDisplaced, ...written } = getTableColumns(messages);
  const { receivedAt, decision, reportedAs, engineVersion, error } = messages;
  return {
    find: db
      .select({ id, receivedAt, decision, reportedAs, engineVersion, error })
      .from(messages)
      .where(
        and(
          eq(messages.accountId, sql.placeholder("accountId")),
          eq(messages.fingerprint, sql.placeholder("fingerprint")),
        ),
      )
      .prepare(),
    insert: db.insert(messages).values(placeholdersFor(written)).returning({ id }).prepare(),
  };
}

export function analysedMessage(
  account: Account,
  copy: Omit<ScannedCopy, "uid">,
  analysis: Analysis,
  known?: KnownMessage,
): AnalysedMessage {
  const { messageId, ...envelope } = analysis.envelope;
  return {
    ...envelope,
    accountId: account.id,
    fingerprint: copy.fingerprint,
    receivedAt: known?.receivedAt ?? copy.receivedAt,
    size: copy.size,
    messageIdHeader: messageId,
    authentication: analysis.authentication,
    topAuthservId: analysis.topAuthservId,
    linkHosts: analysis.linkHosts,
    linkHashes: analysis.linkHashes,
    attachments: analysis.attachments,
    similarityHash: analysis.similarityHash,
    engineVersion: ENGINE_VERSION,
    engineVerdict: analysis.verdict,
    error: analysis.error,
    decision: known?.decision ?? null,
    reportedAs: known?.reportedAs ?? null,
  };
}

function isNewMail(
  { createdAt, lastSyncAt }: Account,
  { role, uidNext }: Folder,
  { uid, receivedAt }: ScannedCopy,
): boolean {
  if (lastSyncAt === null) return false;
  // Behind the cursor, or where a folder has lost it, only the arrival time can tell.
  if (uidNext === null || uid < uidNext) return receivedAt >= lastSyncAt - HOUR;
  // Old mail that is filed or imported gets a new UID too, but keeps its arrival time.
  return role === "inbox" || receivedAt >= createdAt - HOUR;
}

/** Writes what a scan has read: messages, locations and threats, one transaction for each batch. */
export class Recorder {
  private readonly statements: ReturnType<typeof prepare>;

  constructor(
    private readonly deps: {
      db: Database;
      events: Events;
      folders: Folders;
      locations: Locations;
      verdicts: Verdicts;
      threatLifecycle: ThreatLifecycle;
      correspondents: Correspondents;
    },
  ) {
    this.statements = prepare(deps.db);
  }

  find(account: Account, fingerprint: string): KnownMessage | undefined {
    return this.statements.find.get({ accountId: account.id, fingerprint });
  }

  record(account: Account, folder: Folder, readings: Reading[]): Recorded {
    const { db, events, folders, locations, threatLifecycle } = this.deps;
    const fresh: Fresh = { messages: [], threats: [] };
    const messageIds: number[] = [];
    const readWhole: number[] = [];
    let unscanned = 0;
    inTransaction(db, () => {
      if (folders.get(folder.id)?.uidValidity !== folder.uidValidity) throw recreated(folder);
      for (const reading of readings) {
        if ("reason" in reading) {
          locations.recordUnreadable(folder.id, reading.uid, reading.reason);
          unscanned++;
          continue;
        }
        if (locations.isVacated(folder.id, reading.uid)) continue;
        const known = this.find(account, reading.fingerprint);
        if (known) this.recognise(account, folder, reading, known.id, fresh);
        const id = reading.analysis ? this.store(account, folder, reading, reading.analysis, known, fresh) : known?.id;
        if (id === undefined) continue;
        messageIds.push(id);
        if (reading.analysis?.error) unscanned++;
        else readWhole.push(id);
      }
      this.deps.correspondents.noteScanned(account, fresh.messages);
    });
    if (fresh.messages.length > 0) events.emit("messages.scanned", { account, messages: fresh.messages });
    const places = readings
      .filter((reading) => "reason" in reading && folder.uidNext !== null && reading.uid >= folder.uidNext)
      .map(({ uid }) => ({ folderId: folder.id, uid }));
    if (places.length > 0) events.emit("messages.refused", { account, places });
    if (fresh.threats.length > 0) threatLifecycle.announce(account, fresh.threats);
    const found = this.threatsAmong(messageIds);
    return {
      scanned: readings.length - unscanned,
      unscanned,
      safe: readWhole.filter((id) => !found.has(id)).length,
      threatMessageIds: [...found].flatMap(([id, status]) => (LISTED_STATUSES.includes(status) ? id : [])),
    };
  }

  /** Notes where a known message lies, and how it came there if that is a new place. */
  private recognise(account: Account, folder: Folder, copy: ScannedCopy, messageId: number, fresh: Fresh): void {
    const { locations, threatLifecycle } = this.deps;
    const { uid, receivedAt } = copy;
    if (locations.of(messageId).some((place) => place.folderId === folder.id && place.uid === uid)) return;
    locations.addCopy(folder, uid, messageId);
    // A move keeps the arrival time, so the sender put this one there, not the user.
    if (receivedAt > (threatLifecycle.ofMessage(messageId)?.receivedAt ?? receivedAt))
      locations.mark({ folderId: folder.id, uid }, null);
    const deliveredAgain =
      isScanned(folder) && folder.kind === "own" && threatLifecycle.noteArrival(messageId, receivedAt);
    if (!deliveredAgain) return;
    const reopened = isNewMail(account, folder, copy) && threatLifecycle.redelivered(deliveredAgain);
    if (reopened) fresh.threats.push(reopened);
  }

  private store(
    account: Account,
    folder: Folder,
    copy: ScannedCopy,
    analysis: Analysis,
    known: KnownMessage | undefined,
    fresh: Fresh,
  ): number {
    const { db, locations, verdicts } = this.deps;
    const analysed = analysedMessage(account, copy, analysis, known);
    const verdict = verdicts.judge(account, analysed);
    const row = { ...analysed, score: verdict.score, threatLevel: verdict.threatLevel };
    if (known) db.update(messages).set(row).where(eq(messages.id, known.id)).run();
    const message = { ...row, id: known?.id ?? this.statements.insert.get(row).id, isDisplaced: false };
    if (!known) {
      fresh.messages.push(message);
      locations.add(folder.id, copy.uid, message.id);
    }
    if (known || verdict.threatLevel) {
      const firstSight = isNewMail(account, folder, copy) ? "new_mail" : "old_mail";
      const threat = verdicts.record(account, message, verdict, known ? "news" : firstSight);
      if (threat) fresh.threats.push(threat);
    }
    return message.id;
  }

  /** The status of each threat, by its message. */
  private threatsAmong(messageIds: number[]): Map<number, ThreatStatus> {
    const isThreat = and(inArray(threats.messageId, messageIds), notInArray(threats.status, DISMISSED_STATUSES));
    const rows = this.deps.db.select({ id: threats.messageId, status: threats.status }).from(threats).where(isThreat);
    return new Map(rows.values() as [number, ThreatStatus][]);
  }
}
