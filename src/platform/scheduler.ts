import { Cron } from "croner";
import { eq } from "drizzle-orm";
import { type Clock, HOUR } from "./clock";
import type { Database } from "./database/open";
import { jobRuns } from "./database/schema/jobs";
import { Unstored } from "./database/unstored";
import type { Log } from "./log";

export interface Job {
  name: string;
  /** In the time zone of `TZ`. */
  cron: string;
  /** Also run at the start, if the job has never run. */
  runsAtFirstStart?: boolean;
  run(signal: AbortSignal): void | Promise<void>;
}

/** Recurring jobs. Runs of one job never overlap, and one that fell due while the server was off is made up. */
export class Scheduler {
  private readonly timers: Cron[] = [];
  private readonly running = new Map<string, Promise<void>>();
  private readonly stopping = new AbortController();
  private readonly jobs: Job[] = [];
  private readonly runs = new Unstored<string, { lastRunAt: number }>((name, run) =>
    this.deps.db
      .insert(jobRuns)
      .values({ name, ...run })
      .onConflictDoUpdate({ target: jobRuns.name, set: run })
      .run(),
  );

  constructor(private readonly deps: { db: Database; clock: Clock; log: Log }) {}

  add(job: Job): void {
    this.jobs.push(job);
  }

  start(): void {
    for (const job of this.jobs) {
      const timer = new Cron(job.cron, () => this.launch(job));
      this.timers.push(timer);
      const last = this.deps.db.select().from(jobRuns).where(eq(jobRuns.name, job.name)).get();
      const dueAt = last && timer.nextRun(new Date(last.lastRunAt))?.getTime();
      if (dueAt ? dueAt <= this.deps.clock() : job.runsAtFirstStart) this.launch(job);
      else if (!last) this.recordRun(job);
    }
  }

  async stop(): Promise<void> {
    for (const timer of this.timers) timer.stop();
    this.stopping.abort();
    await Promise.all(this.running.values());
    this.runs.flush();
  }

  private launch(job: Job): void {
    if (this.running.has(job.name)) return;
    const run = Promise.try(() => job.run(this.stopping.signal))
      .then(() => (this.stopping.signal.aborted ? undefined : this.recordRun(job)))
      .catch((err: unknown) => this.deps.log.error({ err, job: job.name }, "A scheduled job failed"))
      .finally(() => this.running.delete(job.name));
    this.running.set(job.name, run);
  }

  /** A frequent job would keep the disk awake, and loses nothing by running once more after a crash. */
  private recordRun({ name, cron }: Job): void {
    const lastRunAt = this.deps.clock();
    const [next, second] = new Cron(cron).nextRuns(2, new Date(lastRunAt));
    const isFrequent = next && second && second.getTime() - next.getTime() <= HOUR;
    if (isFrequent) this.runs.defer(name, { lastRunAt });
    else this.runs.save(name, { lastRunAt });
  }
}
