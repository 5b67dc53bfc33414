import { AlertRejected, type Notifier } from "../../adapters/notify/notifier";
import { type Clock, DAY, HOUR, MINUTE, SECOND } from "../../platform/clock";
import type { DeliveryRow } from "../../platform/database/schema/alerts";
import { messageOf, UserError } from "../../platform/errors";
import type { Events } from "../../platform/events";
import type { Log } from "../../platform/log";
import { Runner } from "../../platform/runner";
import type { Channels, OwnedChannel } from "./channels";
import type { Composer } from "./composer";
import type { Findings } from "./findings";
import type { Outbox } from "./outbox";
import { contentHashOf } from "./own-alerts";

const GIVE_UP_AFTER = 2 * DAY;
const WAIT_FOR_QUARANTINE = 10 * SECOND;
const WAIT_FOR_SCAN = 6 * HOUR;
/** One huge mailbox must not hold back for long what the others have found. */
const WAIT_FOR_FIRST_SCANS = HOUR;
const WITHDRAWN = "What it was about was dealt with or removed before it could be sent.";

interface Dependencies {
  clock: Clock;
  log: Log;
  events: Events;
  channels: Channels;
  outbox: Outbox;
  findings: Findings;
  composer: Composer;
  notifier: Notifier;
}

/** Sends what is due. Each channel has a loop of its own, so that none waits for another. */
export class Dispatcher {
  private readonly runner: Runner;
  private readonly stopping = new AbortController();

  constructor(private readonly deps: Dependencies) {
    this.runner = new Runner({
      name: "alerts",
      log: deps.log,
      ids: () => deps.channels.active().map(({ id }) => id),
      work: (_signal, channelId) => this.sendNext(channelId),
    });
  }

  start(): void {
    this.runner.start();
  }

  stop(): Promise<void> {
    this.stopping.abort();
    return this.runner.stop();
  }

  wakeAll(): void {
    for (const { id } of this.deps.channels.active()) this.wake(id);
  }

  wake(channelId: number): void {
    void this.runner.request(channelId);
  }

  /** Sends at once and only once, past the queue. Throws what went wrong. */
  async test(channel: OwnedChannel): Promise<void> {
    const delivery = this.deps.outbox.add(channel, { event: "test" }, { state: "failed", dueAt: 0 });
    const failure = await this.attempt(channel, delivery);
    this.wake(channel.id);
    if (failure) throw new UserError("invalid", failure);
  }

  private async sendNext(channelId: number): Promise<void> {
    const { clock, channels, outbox } = this.deps;
    const [channel] = channels.active({ id: channelId });
    if (!channel) return;
    const now = clock();
    const queue = outbox
      .waiting(channel)
      .map((delivery) => ({ delivery, at: Math.max(channel.retryAt, this.readyAt(channel, delivery, now)) }));
    const next = queue.find(({ at }) => at <= now)?.delivery;
    if (next) {
      await this.attempt(channel, next);
      this.wake(channelId);
    } else if (queue.length > 0) this.runner.requestIn(Math.min(MINUTE, ...queue.map(({ at }) => at - now)), channelId);
  }

  /** New threats wait a little for the policy, to say what became of them. A summary waits for the end of a scan. */
  private readyAt(channel: OwnedChannel, { occasion, userId, dueAt, createdAt }: DeliveryRow, now: number): number {
    const { findings } = this.deps;
    if (dueAt > now) return dueAt;
    const delay = now - dueAt;
    if (
      occasion.event === "threats.new" &&
      delay < WAIT_FOR_QUARANTINE &&
      findings.awaitsQuarantine(occasion.threatIds)
    )
      return now + 50;
    if (occasion.event === "threats.history" && delay < WAIT_FOR_SCAN && findings.isScanning(userId))
      return now + 2 * SECOND;
    if (occasion.event === "scan.first" && now - createdAt < WAIT_FOR_FIRST_SCANS && findings.isFirstScanning(channel))
      return now + 2 * SECOND;
    return dueAt;
  }

  /** Returns why it failed, if it did. */
  private async attempt(channel: OwnedChannel, delivery: DeliveryRow): Promise<string | undefined> {
    const { clock, log, events, channels, outbox, composer, notifier } = this.deps;
    const { signal } = this.stopping;
    const alert = composer.compose(channel, delivery);
    let failure: string | undefined;
    if (alert) {
      const destination = channels.destinationOf(channel);
      const contentHash = ["email", "apprise"].includes(channel.kind) ? contentHashOf(alert) : null;
      // Before the first await: from here on no threat may join it, and its email may turn up in a mailbox.
      outbox.update(delivery, { attempts: delivery.attempts + 1, title: alert.title, contentHash });
      const outcome = await notifier.send(destination, alert, signal).catch((error: unknown) => ({ error }));
      if (!outcome) {
        outbox.update(delivery, { state: "sent", error: null });
        channels.recordSuccess(channel);
      } else if (signal.aborted) return "The server is shutting down.";
      else {
        failure = messageOf(outcome.error);
        const isHopeless = outcome.error instanceof AlertRejected || clock() - delivery.createdAt >= GIVE_UP_AFTER;
        outbox.update(delivery, { state: isHopeless ? "failed" : delivery.state, error: failure });
        if (alert.event === "test") channels.recordFailedTest(channel, outcome.error);
        else channels.recordFailure(channel, outcome.error);
        log.warn({ channelId: channel.id, kind: channel.kind }, "An alert was not delivered; its channel shows why");
      }
    } else outbox.update(delivery, { state: "withdrawn", error: WITHDRAWN });
    events.emit("changed", { userId: channel.userId, topics: ["alerts"] });
    return failure;
  }
}
