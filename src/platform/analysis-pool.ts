import { availableParallelism } from "node:os";
import type { Analysis, Facts, Limits } from "../engine/analysis";
import type { AnalysisRequest, WorkerReply } from "./analysis-worker";
import { SECOND } from "./clock";
import { collectAfterMail } from "./collector";
import type { Config } from "./config/schema";
import { workerEntry } from "./embedded";
import { availableMemory, MEGABYTE } from "./memory-budget";
import { watchThread } from "./watchdog";

const MEMORY_PER_WORKER = 256 * MEGABYTE;
const IDLE_MS = 20 * SECOND;
// Enough to keep a worker busy while the main thread writes a batch; few enough that new mail does not wait.
const JOBS_PER_WORKER = 24;
const BYTES_PER_WORKER = 2 * MEGABYTE;
/** What is judged of a message that overran its time or crashed a worker twice. */
const OPENING_BYTES = 32 * 1024;

interface Job extends AnalysisRequest {
  resolve(analysis: Analysis): void;
  reject(error: Error): void;
}

interface Slot {
  worker: Worker;
  /** Undefined until the worker is ready. */
  thread?: string | null;
  /** A worker answers in order, so the first job is the one it is working on. */
  jobs: Job[];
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
  private readonly collect = collectAfterMail(6 * MEGABYTE, { blocks: false });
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
      const queue = this.lanes.get(lane) ?? [];
      queue.push({ bytes, facts, resolve, reject });
      this.lanes.set(lane, queue);
      this.dispatch();
    });
  }

  private dispatch(): void {
    // A lane that is set again goes to the end of the map, where this loop meets it once more.
    for (const [lane, queue] of this.lanes) {
      const slot = this.slotWithRoom();
      if (!slot) return;
      const job = queue.shift();
      this.lanes.delete(lane);
      if (queue.length > 0) this.lanes.set(lane, queue);
      if (job) this.send(slot, job);
    }
  }

  private slotWithRoom(): Slot | undefined {
    let best: Slot | undefined;
    for (const slot of this.slots) {
      const hasRoom = slot.jobs.length < JOBS_PER_WORKER && slot.bytes < BYTES_PER_WORKER;
      if (hasRoom && (!best || slot.jobs.length < best.jobs.length)) best = slot;
    }
    return best?.jobs.length !== 0 && this.slots.size < this.size ? this.spawn() : best;
  }

  private send(slot: Slot, job: Job): void {
    slot.jobs.push(job);
    this.collect(job.bytes.length);
    slot.bytes += job.bytes.length;
    // Posting a view would copy the whole buffer behind it.
    const bytes = new Uint8Array(job.bytes);
    slot.worker.postMessage({ bytes, facts: job.facts } satisfies AnalysisRequest, [bytes.buffer]);
    if (slot.jobs.length === 1) this.restartTimer(slot);
  }

  private spawn(): Slot {
    const slot: Slot = { worker: new Worker(this.entry, { smol: true }), jobs: [], bytes: 0 };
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
      const job = slot.jobs.shift();
      slot.bytes -= job?.bytes.length ?? 0;
      job?.resolve(reply);
    }
    this.restartTimer(slot);
    this.dispatch();
  }

  private restartTimer(slot: Slot): void {
    clearTimeout(slot.timer);
    if (slot.thread === undefined) return;
    const overran = `The analysis took more than ${this.timeLimitSeconds} seconds.`;
    slot.timer =
      slot.jobs.length === 0
        ? setTimeout(() => this.retire(slot), IDLE_MS)
        : watchThread(slot.thread, this.timeLimitSeconds * SECOND, () => this.fail(slot, overran));
  }

  private fail(slot: Slot, reason: string): void {
    if (!this.slots.has(slot)) return;
    this.retire(slot);
    const [culprit, ...bystanders] = slot.jobs;
    culprit?.reject(new Error(reason));
    for (const job of bystanders) this.submit("again", job.bytes, job.facts).then(job.resolve, job.reject);
    this.dispatch();
  }

  private retire(slot: Slot): void {
    clearTimeout(slot.timer);
    this.slots.delete(slot);
    slot.worker.terminate();
  }
}
