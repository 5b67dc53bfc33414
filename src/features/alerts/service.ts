import { Cron } from "croner";
import { eq } from "drizzle-orm";
import type { Notifier } from "../../adapters/notify/notifier";
import type { AlertOptions, Channel, ChannelChange, ChannelDraft, Delivery } from "../../contracts/alerts";
import { counted } from "../../contracts/wording";
import { type Clock, isoTime } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import { alertChannels, type ChannelRow } from "../../platform/database/schema/alerts";
import type { User } from "../../platform/database/schema/users";
import { UserError } from "../../platform/errors";
import type { AccountStore } from "../accounts/store";
import { MinuteCounts } from "../guard/rate-limit";
import type { Channels } from "./channels";
import type { Dispatcher } from "./dispatcher";
import type { Outbox } from "./outbox";

const MOST_CHANNELS = 20;
const TESTS_A_MINUTE = 20;
const LISTED_DELIVERIES = 20;

interface Dependencies {
  db: Database;
  clock: Clock;
  config: Config;
  accounts: AccountStore;
  channels: Channels;
  outbox: Outbox;
  dispatcher: Dispatcher;
  notifier: Notifier;
}

/** What a user does with their channels. */
export class AlertService {
  private readonly tests: MinuteCounts;

  constructor(private readonly deps: Dependencies) {
    this.tests = new MinuteCounts(deps.clock);
  }

  options(): AlertOptions {
    const { config, clock, notifier } = this.deps;
    const nextDigest = new Cron(config.alerts.digest_schedule).nextRun(new Date(clock()));
    return { emailUnavailable: notifier.emailUnavailable, nextDigestAt: nextDigest?.toISOString() ?? null };
  }

  list(user: User): Channel[] {
    return this.deps.channels.ofUser(user).map((channel) => this.view(channel));
  }

  async add(user: User, { address, token, accountIds, ...draft }: ChannelDraft): Promise<Channel> {
    const { db, clock, channels, notifier } = this.deps;
    await notifier.check({ kind: draft.kind, address, token, role: user.role });
    if (channels.ofUser(user).length >= MOST_CHANNELS)
      throw new UserError("conflict", `You can have ${MOST_CHANNELS} channels. Delete one first.`);
    const row = { ...draft, userId: user.id, sealedTarget: channels.seal({ address, token }), createdAt: clock() };
    return this.view(
      db
        .insert(alertChannels)
        .values({ ...row, accountIds: this.chosen(user, accountIds) })
        .returning()
        .get(),
    );
  }

  async change(user: User, id: number, { address, token, accountIds, ...choices }: ChannelChange): Promise<Channel> {
    const { db, channels, notifier, dispatcher } = this.deps;
    const channel = channels.owned(user, id);
    const changes: Partial<ChannelRow> = choices;
    if (accountIds !== undefined) changes.accountIds = this.chosen(user, accountIds);
    if (address !== undefined || token !== undefined) {
      const before = channels.destinationOf(channel);
      const destination = { ...before, address: address ?? before.address, token: token ?? "" };
      await notifier.check(destination);
      changes.sealedTarget = channels.seal(destination);
    }
    if (Object.keys(changes).length > 0) db.update(alertChannels).set(changes).where(eq(alertChannels.id, id)).run();
    if (changes.sealedTarget) channels.forgetOutcomes(channel);
    dispatcher.wake(id);
    return this.view(channels.owned(user, id));
  }

  remove(user: User, id: number): void {
    const { db, channels } = this.deps;
    db.delete(alertChannels)
      .where(eq(alertChannels.id, channels.owned(user, id).id))
      .run();
  }

  async test(user: User, id: number): Promise<void> {
    const channel = this.deps.channels.owned(user, id);
    if (this.tests.add(String(user.id)) > TESTS_A_MINUTE)
      throw new UserError("rate_limited", `You can send ${TESTS_A_MINUTE} tests a minute. Try again shortly.`);
    await this.deps.dispatcher.test(channel);
  }

  /** Ends the channel's wait, and says what will happen. */
  retry(user: User, id: number): string {
    const { channels, outbox, dispatcher } = this.deps;
    const channel = channels.owned(user, id);
    if (!channel.isEnabled) throw new UserError("conflict", `${channel.name} is off. Switch it on to send its alerts.`);
    channels.endWait(channel);
    dispatcher.wake(id);
    const { length } = outbox.waiting(channel);
    return length > 0 ? `Trying ${counted(length, "alert")} again now.` : "No alert is waiting.";
  }

  deliveries(user: User): Delivery[] {
    const { channels, outbox } = this.deps;
    const names = new Map(channels.ofUser(user).map(({ id, name }) => [id, name]));
    return outbox
      .recent(user.id, LISTED_DELIVERIES)
      .filter(({ channelId }) => names.has(channelId))
      .map(({ id, channelId, occasion, state, title, attempts, error, createdAt }) => ({
        ...{ id, channelId, state, title, attempts, error },
        channelName: names.get(channelId) ?? "",
        event: occasion.event,
        createdAt: isoTime(createdAt),
      }));
  }

  private chosen(user: User, accountIds: number[] | null): number[] | null {
    const accounts = accountIds && [...new Set(accountIds)].map((id) => this.deps.accounts.owned(user, id));
    if (accounts?.some(({ provider }) => provider === "sample"))
      throw new UserError("invalid", "The sample mailbox raises no alerts. Choose a real one.");
    return accounts?.map(({ id }) => id) ?? null;
  }

  private view(channel: ChannelRow): Channel {
    const { id, kind, name, isEnabled, threatLevel, sendsProblems, sendsDigest, sendsReport, quotesMail, failedAt } =
      channel;
    const dueTimes = this.deps.outbox.waiting(channel).map(({ dueAt }) => dueAt);
    return {
      ...{ id, kind, name, isEnabled, threatLevel, sendsProblems, sendsDigest, sendsReport, quotesMail },
      accountIds: channel.accountIds?.filter((accountId) => this.deps.accounts.get(accountId)) ?? null,
      lastSuccessAt: isoTime(channel.lastSuccessAt),
      failure: failedAt === null ? null : { at: isoTime(failedAt), reason: channel.failureReason ?? "" },
      waitingAlerts: dueTimes.length,
      nextAttemptAt:
        isEnabled && dueTimes.length > 0 ? isoTime(Math.max(channel.retryAt, Math.min(...dueTimes))) : null,
      createdAt: isoTime(channel.createdAt),
    };
  }
}
