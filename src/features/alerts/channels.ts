import { and, eq, getTableColumns, isNull } from "drizzle-orm";
import type { Target } from "../../adapters/notify/alert";
import { AlertRejected, type Destination } from "../../adapters/notify/notifier";
import { Throttled } from "../../adapters/web-service";
import { backoff, type Pace } from "../../platform/backoff";
import { type Clock, MINUTE, SECOND } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { alertChannels, type ChannelRow } from "../../platform/database/schema/alerts";
import { type User, users } from "../../platform/database/schema/users";
import { found, messageOf } from "../../platform/errors";
import type { Secrets } from "../../platform/secrets";

const PACE: Pace = { first: 2 * SECOND, longest: 15 * MINUTE };

/** With its owner's present role. */
export type OwnedChannel = ChannelRow & Pick<User, "role">;

/** The stored channels, and how each has fared. */
export class Channels {
  constructor(private readonly deps: { db: Database; clock: Clock; secrets: Secrets }) {}

  ofUser(user: User): ChannelRow[] {
    return this.deps.db.select().from(alertChannels).where(eq(alertChannels.userId, user.id)).all();
  }

  owned(user: User, id: number): OwnedChannel {
    const channel = this.ofUser(user).find((one) => one.id === id);
    return { ...found(channel, "channel"), role: user.role };
  }

  /** Those that are switched on, and whose owner has not been disabled. */
  active({ id, userId }: { id?: number; userId?: number } = {}): OwnedChannel[] {
    const isWanted = and(
      id === undefined ? undefined : eq(alertChannels.id, id),
      userId === undefined ? undefined : eq(alertChannels.userId, userId),
    );
    return this.deps.db
      .select({ ...getTableColumns(alertChannels), role: users.role })
      .from(alertChannels)
      .innerJoin(users, eq(users.id, alertChannels.userId))
      .where(and(isWanted, eq(alertChannels.isEnabled, true), isNull(users.disabledAt)))
      .all();
  }

  seal({ address, token }: Target): string {
    return this.deps.secrets.seal(JSON.stringify({ address, token }));
  }

  destinationOf({ kind, role, sealedTarget }: OwnedChannel): Destination {
    return { kind, role, ...(JSON.parse(this.deps.secrets.unseal(sealedTarget)) as Target) };
  }

  recordSuccess(channel: ChannelRow): void {
    const healthy = { failedAt: null, failureReason: null, failuresInARow: 0, retryAt: 0 };
    this.recordOutcome(channel, { ...healthy, lastSuccessAt: this.deps.clock() });
  }

  /** The whole channel backs off, so that a service that is down gets one request at a time and order is kept. */
  recordFailure(channel: ChannelRow, error: unknown): void {
    const failedAt = this.deps.clock();
    const wait = error instanceof AlertRejected ? 0 : backoff(PACE, channel.failuresInARow);
    const retryAt = Math.max(channel.retryAt, failedAt + (error instanceof Throttled ? error.waitMs : wait));
    const failuresInARow = channel.failuresInARow + 1;
    this.recordOutcome(channel, { failedAt, failureReason: messageOf(error), failuresInARow, retryAt });
  }

  /** An outcome says nothing about an address that was entered while the attempt was under way. */
  private recordOutcome({ id, sealedTarget }: ChannelRow, outcome: Partial<ChannelRow>): void {
    const isSame = and(eq(alertChannels.id, id), eq(alertChannels.sealedTarget, sealedTarget));
    this.deps.db.update(alertChannels).set(outcome).where(isSame).run();
  }
}
