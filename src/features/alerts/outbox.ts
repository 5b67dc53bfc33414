import { randomBytes } from "node:crypto";
import { and, desc, eq, gte, inArray, lt, or, type SQL } from "drizzle-orm";
import { type Clock, DAY, HOUR, MINUTE, SECOND } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
import {
  alertChannels,
  alertDeliveries,
  type ChannelRow,
  type DeliveryRow,
  type Occasion,
} from "../../platform/database/schema/alerts";
import { Unstored } from "../../platform/database/unstored";

const KEPT_FOR = 30 * DAY;

/** An alert leaves once nothing has joined it for `quiet`, or at the latest `longest` after its first threat. */
interface Gathering {
  quiet: number;
  longest: number;
}

const GATHERING: Partial<Record<Occasion["event"], Gathering>> = {
  "threats.new": { quiet: 300, longest: 5 * SECOND },
  "threats.history": { quiet: 5 * SECOND, longest: 10 * MINUTE },
  "threats.released": { quiet: 300, longest: 5 * SECOND },
  "mail.unscanned": { quiet: 3 * SECOND, longest: MINUTE },
  // What is learnt from a first scan can turn up more threats just after it.
  "scan.first": { quiet: SECOND, longest: HOUR },
  // It is sent only once, so a server that has just started gets time to catch up on the month's mail.
  "report.monthly": { quiet: 15 * MINUTE, longest: 15 * MINUTE },
};
const AT_ONCE: Gathering = { quiet: 0, longest: 0 };

/** Servers announce a wave of mail in instalments. Threats on the heels of an alert wait for the rest of it. */
const WAVE = { within: 500, gathering: { quiet: SECOND, longest: 30 * SECOND } };
/** A channel that has had this many alerts lately gets new threats once a minute. */
const FLOOD = { alerts: 30, within: 10 * MINUTE, gathering: { quiet: MINUTE, longest: MINUTE } };
/** A run of unscannable mail makes one alert at once, and then at most one an hour. */
const TRICKLE = { within: HOUR, gathering: { quiet: HOUR, longest: HOUR } };

export const firstScannedIds = (occasion: Occasion): number[] =>
  occasion.event === "scan.first" ? [occasion.accountId, ...(occasion.laterAccountIds ?? [])] : [];

/** Nothing, if the two cannot be told in one alert. */
function join(open: Occasion, added: Occasion): Occasion | undefined {
  if (open.event === "scan.first")
    return { ...open, laterAccountIds: [...(open.laterAccountIds ?? []), ...firstScannedIds(added)] };
  if ("threatIds" in open && "threatIds" in added)
    return { ...added, threatIds: [...open.threatIds, ...added.threatIds] };
  if ("messageIds" in open && "messageIds" in added)
    return {
      ...added,
      messageIds: [...open.messageIds, ...added.messageIds],
      refused: [...open.refused, ...added.refused],
    };
  return undefined;
}

/** The queue of each channel, in SQLite or, while the disk is full, in memory. */
export class Outbox {
  private readonly unstored = new Unstored<string, DeliveryRow>((_reference, delivery) => this.write(delivery));
  /** Until SQLite has given a delivery its id, it has a negative one. */
  private lastInterimId = 0;

  constructor(private readonly deps: { db: Database; clock: Clock }) {}

  /** Threats, first scans and unscanned messages join an alert of their kind that has not been tried yet. */
  enqueue(channel: ChannelRow, occasion: Occasion): void {
    const now = this.deps.clock();
    const open = this.waiting(channel).find((one) => one.attempts === 0 && one.occasion.event === occasion.event);
    const { quiet, longest } = this.gathering(channel, occasion, open?.createdAt ?? now);
    const joined = open && join(open.occasion, occasion);
    if (open && joined) {
      this.update(open, { occasion: joined, dueAt: Math.min(now + quiet, open.createdAt + longest) });
    } else this.add(channel, occasion, { state: "waiting", dueAt: now + quiet });
  }

  add(channel: ChannelRow, occasion: Occasion, start: Pick<DeliveryRow, "state" | "dueAt">): DeliveryRow {
    const delivery: DeliveryRow = {
      ...{ id: --this.lastInterimId, userId: channel.userId, channelId: channel.id, occasion, ...start },
      ...{ title: null, attempts: 0, error: null, contentHash: null, echoedIn: [] },
      reference: randomBytes(8).toString("hex"),
      createdAt: this.deps.clock(),
    };
    this.unstored.save(delivery.reference, delivery);
    return delivery;
  }

  /** Oldest first. */
  waiting({ id }: ChannelRow): DeliveryRow[] {
    const isWaiting = and(eq(alertDeliveries.channelId, id), eq(alertDeliveries.state, "waiting"));
    return this.read(isWaiting)
      .filter(({ channelId, state }) => channelId === id && state === "waiting")
      .reverse();
  }

  /** Newest first: the user's last `count` alerts, and any older one that is still waiting. */
  recent(userId: number, count: number): DeliveryRow[] {
    const { id, state } = alertDeliveries;
    const isOwn = eq(alertDeliveries.userId, userId);
    const newest = this.deps.db.select({ id }).from(alertDeliveries).where(isOwn).orderBy(desc(id)).limit(count);
    return this.read(and(isOwn, or(eq(state, "waiting"), inArray(id, newest)))).filter((one) => one.userId === userId);
  }

  hasHad({ id }: ChannelRow, occasion: Occasion): boolean {
    const isIt = and(eq(alertDeliveries.channelId, id), eq(alertDeliveries.occasion, occasion));
    return countRows(this.deps.db, alertDeliveries, isIt) > 0;
  }

  withReference(reference: string): DeliveryRow | undefined {
    return this.read(eq(alertDeliveries.reference, reference)).find((one) => one.reference === reference);
  }

  update({ reference }: DeliveryRow, changes: Partial<DeliveryRow>): void {
    const present = this.withReference(reference);
    if (present) this.unstored.save(reference, { ...present, ...changes });
  }

  prune(): void {
    const { db, clock } = this.deps;
    db.delete(alertDeliveries)
      .where(lt(alertDeliveries.createdAt, clock() - KEPT_FOR))
      .run();
  }

  /** Newest first. All that is unstored comes too, whether or not it matches. */
  private read(filter: SQL | undefined): DeliveryRow[] {
    const stored = this.deps.db.select().from(alertDeliveries).where(filter).orderBy(alertDeliveries.id).all();
    const byReference = new Map([...stored, ...this.unstored.all()].map((one) => [one.reference, one]));
    return [...byReference.values()].sort((a, b) => a.createdAt - b.createdAt).reverse();
  }

  private write({ id: _id, ...delivery }: DeliveryRow): void {
    const { db } = this.deps;
    if (countRows(db, alertChannels, eq(alertChannels.id, delivery.channelId)) === 0) return;
    db.insert(alertDeliveries)
      .values(delivery)
      .onConflictDoUpdate({ target: alertDeliveries.reference, set: delivery })
      .run();
  }

  private gathering(channel: ChannelRow, { event }: Occasion, openedAt: number): Gathering {
    const usual = GATHERING[event] ?? AT_ONCE;
    if (event !== "threats.new" && event !== "mail.unscanned") return usual;
    const isRecent = and(
      eq(alertDeliveries.channelId, channel.id),
      inArray(alertDeliveries.state, ["waiting", "sent"]),
      gte(alertDeliveries.createdAt, openedAt - (event === "threats.new" ? FLOOD : TRICKLE).within),
    );
    const recent = this.deps.db.select().from(alertDeliveries).where(isRecent).all();
    const tried = recent.filter(({ occasion, attempts }) => occasion.event === event && attempts > 0);
    if (event === "mail.unscanned") return tried.length > 0 ? TRICKLE.gathering : usual;
    if (tried.length >= FLOOD.alerts) return FLOOD.gathering;
    return tried.some(({ dueAt }) => openedAt - dueAt <= WAVE.within) ? WAVE.gathering : usual;
  }
}
