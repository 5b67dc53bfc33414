import type { FetchedMessage, MailSource } from "../../adapters/mail-source";
import type { Facts } from "../../engine/analysis";
import { isExchangePlaceholder, PLACEHOLDER_REASON } from "../../engine/exchange-placeholder";
import { fingerprintOf } from "../../engine/fingerprint";
import { ENGINE_VERSION } from "../../engine/version";
import { trustedAuthservIds } from "../../mailbox/authserv";
import { isJudged, isScanned } from "../../mailbox/folders";
import type { Locations } from "../../mailbox/locations";
import { identityOf, type Rewrites } from "../../mailbox/rewrites";
import type { AnalysisPool } from "../../platform/analysis-pool";
import { freeMessage } from "../../platform/collector";
import type { Config } from "../../platform/config/schema";
import type { Account } from "../../platform/database/schema/accounts";
import type { Folder } from "../../platform/database/schema/mail";
import type { Notes } from "../notes/service";
import { Backlog } from "./backlog";
import { type FolderPlan, isOutOfScope, type ScanScope } from "./planner";
import type { Progress } from "./progress";
import type { Reading, Recorder } from "./recorder";

/**
 * Asks an optional service about a message before it is analysed. It bounds its own time and never rejects.
 * `skipped` says why the service will not look at this one, which makes it not fully scanned.
 */
export type Inspector = (
  account: Account,
  bytes: Uint8Array,
) => Promise<Pick<Facts, "virusName" | "verified"> & { skipped?: string }>;

export interface Pass {
  account: Account;
  source: MailSource;
  scope: ScanScope;
  progress: Progress;
  signal: AbortSignal;
  /** Passes of one lane share one turn at the workers. */
  lane: string;
}

const BATCH_SIZE = 128;
const BATCH_MS = 300;
/** Enough for the pool to fill its batches. */
const WAITING_PER_WORKER = 96;
/** An inspector's time limit includes the wait in its queue. */
const WAITING_WITH_INSPECTORS = 128;

/** Fetches, analyses and records a folder's pending messages, all three at once. */
export class FolderReader {
  constructor(
    private readonly deps: {
      pool: AnalysisPool;
      recorder: Recorder;
      inspectors: Inspector[];
      locations: Locations;
      rewrites: Rewrites;
      notes: Notes;
      config: Config;
    },
  ) {}

  async read(pass: Pass, { folder, state, pending }: FolderPlan): Promise<void> {
    if (pending.length === 0) return;
    const { account, source, scope, progress, signal } = pass;
    const isAnalysed = isScanned(folder);
    const isNewMail = scope.type === "sync" && folder.uidNext !== null && (pending.at(-1) ?? 0) >= folder.uidNext;
    const isUrgent = isNewMail || folder.role === "check";
    const { pool, inspectors } = this.deps;
    const backlog = new Backlog<Reading>(
      inspectors.length > 0 ? WAITING_WITH_INSPECTORS : WAITING_PER_WORKER * pool.size,
    );
    let unseen = pending.length;

    const write = (): void => {
      const readings = backlog.takeFinished().sort((a, b) => a.uid - b.uid);
      if (readings.length === 0) return;
      const recorded = this.deps.recorder.record(account, folder, readings);
      if (!isAnalysed) return;
      progress.scanned += recorded.scanned;
      progress.unscanned += recorded.unscanned;
      progress.safe += recorded.safe;
      for (const id of recorded.threatMessageIds) progress.threatMessageIds.add(id);
      const subject = readings
        .flatMap((reading) => ("analysis" in reading && reading.analysis?.envelope.subject) || [])
        .at(-1);
      progress.activity = `Checking: ${subject?.slice(0, 120) ?? folder.path}`;
    };

    // What is judged shows at once, also while the next message is slow to come or waits for room.
    const writing = setInterval(() => Promise.try(write).catch(backlog.fail), BATCH_MS);
    try {
      const request = { path: folder.path, uidValidity: state.uidValidity, uids: pending, isUrgent };
      for await (const item of source.fetch({ ...request, maxBytes: pool.limits.messageBytes })) {
        signal.throwIfAborted();
        const isRead = "bytes" in item;
        if (isRead ? isAnalysed && isOutOfScope(scope, folder, item.uid, item.receivedAt) : !isJudged(folder)) continue;
        if (isRead && (await this.deps.notes.isOwn(item.bytes))) continue;
        unseen--;
        await backlog.add(isRead ? this.examine(pass, folder, item) : Promise.resolve(item));
        if (backlog.finishedCount >= BATCH_SIZE) write();
      }
      signal.throwIfAborted();
      // Our own notes, and messages that vanished or were too old after all, are no part of the scan.
      if (isAnalysed) progress.total -= unseen;
    } finally {
      // What has been fetched is kept, also when the connection broke.
      await backlog.drain().finally(() => clearInterval(writing));
      write();
    }
  }

  /** Mail in Junk and the quarantine is only recognised, never judged. */
  private async examine({ account, lane }: Pass, folder: Folder, message: FetchedMessage): Promise<Reading> {
    const { uid, bytes, size, receivedAt } = message;
    using held = new DisposableStack();
    held.use(message.room?.share());
    held.defer(() => freeMessage(bytes));
    const copy = { uid, size, receivedAt, fingerprint: fingerprintOf(bytes) };
    const former = this.deps.rewrites.messageAt(folder.id, uid);
    if (former && former.fingerprint !== copy.fingerprint) {
      // Mail that Exchange can no longer convert is still there.
      if (isExchangePlaceholder(bytes)) return { uid, reason: PLACEHOLDER_REASON };
      const isSame = this.deps.rewrites.adopt(former, identityOf(message), copy.fingerprint);
      if (!isSame) this.deps.locations.markDisplaced(former.id);
    }
    if (!isJudged(folder)) return copy;
    const known = this.deps.recorder.find(account, copy.fingerprint);
    if (known?.engineVersion === ENGINE_VERSION && known.error === null) return copy;

    const facts: Facts = { authservIds: trustedAuthservIds(account), ownAddresses: [account.email] };
    facts.serverSender = this.deps.config.smtp.from ?? "";
    if (bytes.length >= this.deps.pool.limits.messageBytes) facts.fullSize = size;
    const findings = await Promise.all(this.deps.inspectors.map((inspect) => inspect(account, bytes)));
    const analysis = await this.deps.pool.analyse(lane, bytes, Object.assign(facts, ...findings));
    const error = [analysis.error, ...findings.map(({ skipped }) => skipped)].filter(Boolean).join(" ") || null;
    return { ...copy, analysis: { ...analysis, error } };
  }
}
