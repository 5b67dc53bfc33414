import { availableParallelism } from "node:os";
import type { Analysis, Facts, Limits } from "../engine/analysis";
import type { AnalysisRequest, WorkerReply } from "./analysis-worker";
import { SECOND } from "./clock";
import { afterEvery, collectBeforeCopy } from "./collector";
import type { Config } from "./config/schema";
import { workerEntry } from "./embedded";
import { availableMemory, MEGABYTE } from "./memory-budget";
import { watchThread } from "./watchdog";

const MEMORY_PER_WORKER = 256 * MEGABYTE;
const IDLE_MS = 20 * SECOND;
// Enough to keep a worker busy while the main thread writes to the database; few enough that new mail does not wait.
const BATCHES_PER_WORKER = 2;
const BYTES_PER_WORKER = 2 * MEGABYTE;
/** Small messages that wait go together: they cross between threads once, and are analysed in step. */
const BATCH = { jobs: 32, bytes: 768 * 1024 };
/** What is judged of a message that overran its time or crashed a worker twice. */
const OPENING_BYTES = 32 * 1024;

interface Job {
  bytes: Uint8Array;
  facts: Facts;
  resolve(analysis: Analysis): void;
  reject(error: Error): void;
  /** It was in a batch that failed, and only alone can it be told from the culprit. */
  goesAlone?: boolean;
}

interface Slot {
  worker: Worker;
  /** Undefined until the worker is ready. */
  thread?: string | null;
  /** A worker answers in order, so the first batch is the one it is working on. */
  batches: Job[][];
  bytes: number;
  timer?: Timer;
}

const engineLimits = (limits: Config["limits"]): Limits => ({
  messageBytes: limits.message_mb * MEGABYTE,
  mimeDepth: limits.mime_depth,
  mimeParts: limits.mime_parts,
  archiveDepth: limits.archive_depth,
  archiveBytes: limits.archive_mb * MEGABYTE,
});

const sizeOf = (batch: Job[]): number => batch.reduce((sum, { bytes }) => sum + bytes.length, 0);

/** Both figures follow a container's limits. */
function affordableWorkers(): number {
  return Math.max(1, Math.min(availableParallelism(), Math.floor(availableMemory() / MEMORY_PER_WORKER), 8));
}

/** Runs the engine on worker threads, which start on demand and end when idle. */
export class AnalysisPool {
  readonly size: number;
  readonly limits: Limits;
  private readonly timeLimitSeconds: number;
  /** In the background, since this thread also answers requests. */
  private readonly collect = afterEvery(6 * MEGABYTE, () => Bun.gc(false));
  private readonly slots = new Set<Slot>();
  /** Lanes take turns, so that new mail or a small mailbox never waits behind an archive. */
  private readonly lanes = new Map<string, Job[]>();

  constructor(
    config: Pick<Config, "scan" | "limits">,
    private readonly entry: string = workerEntry,
  ) {
    this.size = config.scan.workers || affordableWorkers();
    this.limits = engineLimits(config.limits);
    this.timeLimitSeconds = config.limits.analysis_seconds;
  }

  get workerCount(): number {
    return this.slots.size;
  }

  /**
   * A message that hangs or crashes a worker costs no other: it is judged in a hurry, or else by its opening, with
   * `error` set. Callers bound how many they have waiting.
   */
  async analyse(lane: string, bytes: Uint8Array, facts: Facts = {}): Promise<Analysis> {
    const submit = (part: Uint8Array, isHurried = true): Promise<Analysis> =>
      this.submit(lane, part, { ...facts, limits: { ...this.limits, isHurried } });
    return submit(bytes, false).catch(async (failure: Error) => {
      const partial = await submit(bytes)
        .catch(() => submit(bytes.subarray(0, OPENING_BYTES)))
        .catch(() => submit(new Uint8Array()));
      return { ...partial, error: failure.message };
    });
  }

  /** Call it once nothing is waiting. */
  close(): void {
    for (const slot of this.slots) this.retire(slot);
  }

  private submit(lane: string, bytes: Uint8Array, facts: Facts): Promise<Analysis> {
    return new Promise((resolve, reject) => {
      this.lanes.getOrInsert(lane, []).push({ bytes, facts, resolve, reject });
      this.dispatch();
    });
  }

  private dispatch(): void {
    while (this.lanes.size > 0) {
      const slot = this.slotWithRoom();
      if (!slot) return;
      this.send(slot, this.nextBatch());
    }
  }

  private nextBatch(): Job[] {
    const batch: Job[] = [];
    let bytes = 0;
    // A lane that is set again goes to the end of the map, where this loop meets it once more.
    for (const [lane, queue] of this.lanes) {
      const [job] = queue;
      if (!job) continue;
      bytes += job.goesAlone ? Number.POSITIVE_INFINITY : job.bytes.length;
      if (batch.length === BATCH.jobs || (batch.length > 0 && bytes > BATCH.bytes)) break;
      batch.push(job);
      queue.shift();
      this.lanes.delete(lane);
      if (queue.length > 0) this.lanes.set(lane, queue);
    }
    return batch;
  }

  private slotWithRoom(): Slot | undefined {
    let best: Slot | undefined;
    for (const slot of this.slots) {
      const hasRoom = slot.batches.length < BATCHES_PER_WORKER && slot.bytes < BYTES_PER_WORKER;
      if (hasRoom && (!best || slot.batches.length < best.batches.length)) best = slot;
    }
    return best?.batches.length !== 0 && this.slots.size < this.size ? this.spawn() : best;
  }

  private send(slot: Slot, batch: Job[]): void {
    const size = sizeOf(batch);
    slot.batches.push(batch);
    slot.bytes += size;
    collectBeforeCopy(size);
    this.collect(size);
    const request: AnalysisRequest = {
      // A copy, as a message may be a view of a larger buffer, and is needed again if the worker fails.
      buffer: Bun.concatArrayBuffers(batch.map(({ bytes }) => bytes)),
      messages: batch.map(({ bytes, facts }) => ({ size: bytes.length, facts })),
    };
    slot.worker.postMessage(request, [request.buffer]);
    if (slot.batches.length === 1) this.restartTimer(slot);
  }

  private spawn(): Slot {
    const slot: Slot = { worker: new Worker(this.entry, { smol: true }), batches: [], bytes: 0 };
    slot.worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => this.receive(slot, data);
    slot.worker.onerror = () => this.fail(slot, "The analysis crashed.");
    slot.worker.addEventListener("close", () => this.fail(slot, "The analysis ended unexpectedly."));
    this.slots.add(slot);
    return slot;
  }

  private receive(slot: Slot, reply: WorkerReply): void {
    if (!this.slots.has(slot)) return;
    if ("thread" in reply) {
      slot.thread = reply.thread;
    } else if ("failure" in reply) {
      this.fail(slot, `The analysis failed: ${reply.failure.slice(0, 200)}`);
      return;
    } else {
      const batch = slot.batches.shift() ?? [];
      slot.bytes -= sizeOf(batch);
      const analyses: Analysis[] = JSON.parse(reply.analyses);
      for (const [index, analysis] of analyses.entries()) batch[index]?.resolve(analysis);
    }
    this.restartTimer(slot);
    this.dispatch();
  }

  private restartTimer(slot: Slot): void {
    clearTimeout(slot.timer);
    if (slot.thread === undefined) return;
    const overran = `The analysis took more than ${this.timeLimitSeconds} seconds.`;
    slot.timer =
      slot.batches.length === 0
        ? setTimeout(() => this.retire(slot), IDLE_MS)
        : watchThread(slot.thread, this.timeLimitSeconds * SECOND, () => this.fail(slot, overran));
  }

  private fail(slot: Slot, reason: string): void {
    if (!this.slots.has(slot)) return;
    this.retire(slot);
    const [suspects = [], ...bystanders] = slot.batches;
    if (suspects.length === 1) suspects.pop()?.reject(new Error(reason));
    const again = [...suspects.map((job) => ({ ...job, goesAlone: true })), ...bystanders.flat()];
    for (const job of again) this.lanes.getOrInsert("again", []).push(job);
    this.dispatch();
  }

  private retire(slot: Slot): void {
    clearTimeout(slot.timer);
    this.slots.delete(slot);
    slot.worker.terminate();
  }
}
