import { and, eq, getTableColumns, isNull } from "drizzle-orm";
import type { Target } from "../../adapters/notify/alert";
import { AlertRejected, type Destination } from "../../adapters/notify/notifier";
import { Throttled } from "../../adapters/web-service";
import { backoff, type Pace } from "../../platform/backoff";
import { type Clock, MINUTE, SECOND } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
import type { Account } from "../../platform/database/schema/accounts";
import { alertChannels, type ChannelRow } from "../../platform/database/schema/alerts";
import { type User, users } from "../../platform/database/schema/users";
import { Unstored } from "../../platform/database/unstored";
import { found, messageOf } from "../../platform/errors";
import type { Secrets } from "../../platform/secrets";

const PACE: Pace = { first: 2 * SECOND, longest: 15 * MINUTE };
const HEALTHY = { failedAt: null, failureReason: null, failuresInARow: 0, retryAt: 0 };

/** With its owner's present role. */
export type OwnedChannel = ChannelRow & Pick<User, "role">;

/** Whether anything about an account may reach the channel. */
export const coversAccount = ({ userId, accountIds }: ChannelRow, account: Account): boolean =>
  account.userId === userId && account.provider !== "sample" && (accountIds?.includes(account.id) ?? true);

/** The stored channels, and how each has fared. */
export class Channels {
  private readonly outcomes = new Unstored<number, Partial<ChannelRow>>((id, outcome) =>
    this.deps.db.update(alertChannels).set(outcome).where(eq(alertChannels.id, id)).run(),
  );

  constructor(private readonly deps: { db: Database; clock: Clock; secrets: Secrets }) {}

  ofUser(user: User): ChannelRow[] {
    return this.deps.db
      .select()
      .from(alertChannels)
      .where(eq(alertChannels.userId, user.id))
      .all()
      .map((channel) => this.outcomes.over(channel.id, channel));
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
      .all()
      .map((channel) => this.outcomes.over(channel.id, channel));
  }

  seal({ address, token }: Target): string {
    return this.deps.secrets.seal(JSON.stringify({ address, token }));
  }

  destinationOf({ kind, role, sealedTarget }: OwnedChannel): Destination {
    return { kind, role, ...(JSON.parse(this.deps.secrets.unseal(sealedTarget)) as Target) };
  }

  recordSuccess(channel: ChannelRow): void {
    this.recordOutcome(channel, { ...HEALTHY, lastSuccessAt: this.deps.clock() });
  }

  /** The whole channel backs off, so that a service that is down gets one request at a time and order is kept. */
  recordFailure(channel: ChannelRow, error: unknown): void {
    const now = this.deps.clock();
    if (error instanceof AlertRejected) this.recordOutcome(channel, this.failure(error));
    else {
      const retryAt = now + (error instanceof Throttled ? error.waitMs : backoff(PACE, channel.failuresInARow));
      this.recordOutcome(channel, { ...this.failure(error), failuresInARow: channel.failuresInARow + 1, retryAt });
    }
  }

  /** It is shown, and holds up no alert. */
  recordFailedTest(channel: ChannelRow, error: unknown): void {
    this.recordOutcome(channel, this.failure(error));
  }

  endWait({ id }: ChannelRow): void {
    this.outcomes.save(id, { failuresInARow: 0, retryAt: 0 });
  }

  /** For a new address. */
  forgetOutcomes({ id }: ChannelRow): void {
    this.outcomes.save(id, { ...HEALTHY, lastSuccessAt: null });
  }

  private failure(error: unknown): Partial<ChannelRow> {
    return { failedAt: this.deps.clock(), failureReason: messageOf(error) };
  }

  /** An outcome says nothing about an address that was entered while the attempt was under way. */
  private recordOutcome({ id, sealedTarget }: ChannelRow, outcome: Partial<ChannelRow>): void {
    const isSame = and(eq(alertChannels.id, id), eq(alertChannels.sealedTarget, sealedTarget));
    if (countRows(this.deps.db, alertChannels, isSame) > 0) this.outcomes.save(id, outcome);
  }
}
