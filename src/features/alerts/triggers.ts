import { isAtLeast } from "../../contracts/verdict";
import { HOUR } from "../../platform/clock";
import type { Account } from "../../platform/database/schema/accounts";
import type { ChannelRow, Occasion } from "../../platform/database/schema/alerts";
import type { Message } from "../../platform/database/schema/mail";
import type { ThreatRow } from "../../platform/database/schema/threats";
import type { AccountStore } from "../accounts/store";
import { type Channels, coversAccount } from "./channels";
import type { Dispatcher } from "./dispatcher";
import { firstScannedIds, type Outbox } from "./outbox";
import type { OwnAlerts } from "./own-alerts";

const isStoppedByDisk = ({ failureCode, isActive, provider }: Account): boolean =>
  failureCode === "storage" && isActive && provider !== "sample";

/** Decides which channels hear of what. */
export class Triggers {
  /** The channels that have been told that the data disk takes no write. */
  private readonly toldOfDisk = new Set<number>();

  constructor(
    private readonly deps: {
      accounts: AccountStore;
      channels: Channels;
      outbox: Outbox;
      dispatcher: Dispatcher;
      ownAlerts: OwnAlerts;
    },
  ) {}

  threatsFound(account: Account, found: ThreatRow[]): void {
    // What a first scan finds is left to its summary.
    const unsummarised = account.lastSyncAt === null ? found.filter(({ messageId }) => messageId === null) : found;
    const threats = unsummarised.filter((threat) => !this.deps.ownAlerts.suppresses(account, threat));
    for (const channel of this.channelsFor(account)) {
      const wanted = threats.filter(({ level }) => channel.threatLevel && isAtLeast(level, channel.threatLevel));
      const fresh = wanted.filter(({ isNewMail }) => isNewMail).map(({ id }) => id);
      const older = wanted.filter(({ isNewMail }) => !isNewMail).map(({ id }) => id);
      if (fresh.length > 0) this.send(channel, { event: "threats.new", threatIds: fresh });
      if (older.length > 0 && !this.awaitsFirstSummary(channel, account))
        this.send(channel, { event: "threats.history", threatIds: older });
    }
  }

  /** Whatever its level: it was reported or blocked, if it is not dangerous. */
  riskyRelease(account: Account, { id }: ThreatRow): void {
    for (const channel of this.channelsFor(account)) {
      if (channel.threatLevel) this.send(channel, { event: "threats.released", threatIds: [id] });
    }
  }

  /** Someone is waiting for an answer, so a channel that hears of problems alone is told too. */
  releaseRequested(account: Account, { id }: ThreatRow): void {
    for (const channel of this.channelsFor(account)) {
      if (channel.threatLevel || channel.sendsProblems)
        this.send(channel, { event: "release.requested", threatIds: [id] });
    }
  }

  firstScanFinished(account: Account): void {
    for (const channel of this.channelsFor(account)) {
      if (channel.threatLevel) this.send(channel, { event: "scan.first", accountId: account.id });
    }
  }

  /** Of messages seen for the first time. What a scan of old mail could not read is in that scan's result. */
  messagesScanned(account: Account, scanned: Message[]): void {
    const since = (account.lastSyncAt ?? Number.POSITIVE_INFINITY) - HOUR;
    const messageIds = scanned.filter(({ error, receivedAt }) => error && receivedAt >= since).map(({ id }) => id);
    if (messageIds.length > 0) this.problem(account, { event: "mail.unscanned", messageIds, refused: [] });
  }

  /** The disk stops every account, so the first to meet it speaks for the channel's others. */
  down(account: Account, reason: string): void {
    const isDisk = isStoppedByDisk(account);
    for (const channel of this.channelsFor(account).filter(({ sendsProblems }) => sendsProblems)) {
      if (isDisk && this.toldOfDisk.has(channel.id) && this.diskStopsAnother(channel, account)) continue;
      if (isDisk) this.toldOfDisk.add(channel.id);
      this.send(channel, { event: "account.down", accountId: account.id, reason, isDisk });
    }
  }

  /** After a full disk, the last to recover speaks for the channel's others. */
  recovered(account: Account, failureCode: Account["failureCode"]): void {
    const isDisk = isStoppedByDisk({ ...account, failureCode });
    for (const channel of this.channelsFor(account).filter(({ sendsProblems }) => sendsProblems)) {
      if (isDisk && this.diskStopsAnother(channel, account)) continue;
      if (isDisk) this.toldOfDisk.delete(channel.id);
      this.send(channel, { event: "account.recovered", accountId: account.id, isDisk });
    }
  }

  problem(account: Account, occasion: Occasion): void {
    for (const channel of this.channelsFor(account)) if (channel.sendsProblems) this.send(channel, occasion);
  }

  digest(): void {
    for (const channel of this.deps.channels.active()) if (channel.sendsDigest) this.send(channel, { event: "digest" });
  }

  /** The job runs again if the server dies before it is noted as done, and nobody wants a month twice. */
  monthEnded(month: string): void {
    const { channels, outbox } = this.deps;
    const occasion: Occasion = { event: "report.monthly", month };
    for (const channel of channels.active()) {
      if (channel.sendsReport && !outbox.hasHad(channel, occasion)) this.send(channel, occasion);
    }
  }

  private channelsFor(account: Account): ChannelRow[] {
    return this.deps.channels.active({ userId: account.userId }).filter((channel) => coversAccount(channel, account));
  }

  private diskStopsAnother(channel: ChannelRow, { id, userId }: Account): boolean {
    return this.deps.accounts
      .ofUser({ id: userId })
      .some((other) => other.id !== id && coversAccount(channel, other) && isStoppedByDisk(other));
  }

  private awaitsFirstSummary(channel: ChannelRow, account: Account): boolean {
    return this.deps.outbox
      .waiting(channel)
      .some(({ occasion, attempts }) => firstScannedIds(occasion).includes(account.id) && attempts === 0);
  }

  private send(channel: ChannelRow, occasion: Occasion): void {
    this.deps.outbox.enqueue(channel, occasion);
    this.deps.dispatcher.wake(channel.id);
  }
}
