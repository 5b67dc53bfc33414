import { backoff, type Pace } from "./backoff";
import { MINUTE, SECOND } from "./clock";
import type { Log } from "./log";

const USUAL_PACE: Pace = { first: 2 * SECOND, longest: 2 * MINUTE };

export interface Task {
  name: string;
  log: Log;
  /** Looks for what is to be done, and does it. If it throws, that is logged and it is run again with backoff. */
  work(signal: AbortSignal, id: number): Promise<unknown>;
  /** The accounts or channels to run for at the start. Without it, the task is one for the whole server. */
  ids?(): number[];
  pace?: Pace;
}

interface Lane {
  running?: Promise<void>;
  controller?: AbortController;
  timer?: Timer;
  isWanted: boolean;
  failures: number;
  /** Since the last run began. */
  hasFailed: boolean;
}

/**
 * Runs background work, with a lane for each id so that none waits for another. Runs in one lane never overlap: any
 * number of requests during one bring one more after it. Nothing runs before `start` or after `stop`.
 */
export class Runner {
  private readonly lanes = new Map<number, Lane>();
  private isStarted = false;

  constructor(private readonly task: Task) {}

  start(): void {
    this.isStarted = true;
    for (const id of this.task.ids?.() ?? [0]) void this.request(id);
  }

  async stop(): Promise<void> {
    this.isStarted = false;
    for (const { timer } of this.lanes.values()) clearTimeout(timer);
    await Promise.all([...this.lanes.keys()].map((id) => this.interrupt(id)));
  }

  /** Runs as soon as the caller's own synchronous work is over. Resolves when the lane is idle, and never rejects. */
  request(id = 0): Promise<void> {
    if (!this.isStarted) return Promise.resolve();
    const lane = this.lane(id);
    lane.isWanted = true;
    lane.running ??= Promise.resolve().then(() => this.drain(id, lane));
    return lane.running;
  }

  /** Replaces any earlier such request. A run that begins sooner serves it. */
  requestIn(milliseconds: number, id = 0): void {
    if (!this.isStarted) return;
    const lane = this.lane(id);
    clearTimeout(lane.timer);
    lane.timer = setTimeout(() => this.request(id), milliseconds);
  }

  /** For work that failed without throwing. Each run that calls this makes the next wait longer. */
  retry(id = 0, askedMs = 0): void {
    const lane = this.lane(id);
    if (lane.hasFailed) return;
    lane.hasFailed = true;
    this.requestIn(backoff(this.task.pace ?? USUAL_PACE, lane.failures++, askedMs), id);
  }

  /** Aborts the run under way, and resolves when the lane is idle. */
  interrupt(id = 0): Promise<void> {
    this.lanes.get(id)?.controller?.abort();
    return this.finished(id);
  }

  async finished(id = 0): Promise<void> {
    await this.lanes.get(id)?.running;
  }

  private lane(id: number): Lane {
    const lane = this.lanes.get(id) ?? { isWanted: false, failures: 0, hasFailed: false };
    this.lanes.set(id, lane);
    return lane;
  }

  private async drain(id: number, lane: Lane): Promise<void> {
    const { name, log, work } = this.task;
    while (lane.isWanted && this.isStarted) {
      const controller = new AbortController();
      clearTimeout(lane.timer);
      Object.assign(lane, { controller, isWanted: false, hasFailed: false });
      await Promise.try(work, controller.signal, id).catch((err: unknown) => {
        if (controller.signal.aborted) return;
        log.error({ err, task: name, id }, "A background task failed");
        this.retry(id);
      });
      if (!lane.hasFailed) lane.failures = 0;
    }
    lane.running = undefined;
  }
}
