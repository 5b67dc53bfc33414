import { and, eq, gte, inArray, lt } from "drizzle-orm";
import type { Alert } from "../../adapters/notify/alert";
import { inert } from "../../adapters/notify/inert";
import { COVERAGE_NAMES, type Coverage } from "../../contracts/coverage";
import { counted } from "../../contracts/wording";
import { DAY, isoTime } from "../../platform/clock";
import { publicLink } from "../../platform/config/public-url";
import type { Config } from "../../platform/config/schema";
import type { Account } from "../../platform/database/schema/accounts";
import type { ChannelRow, DeliveryRow } from "../../platform/database/schema/alerts";
import { threats } from "../../platform/database/schema/threats";
import { type AccountCoverage, keyOf } from "../accounts/coverage";
import type { AccountStore } from "../accounts/store";
import type { MonthlyReports } from "../monthly-report/service";
import { coversAccount } from "./channels";
import { type Findings, type Tally, withIds } from "./findings";
import { firstScannedIds } from "./outbox";
import { monthlyReport } from "./report-wording";
import {
  accountData,
  countsOf,
  examplesOf,
  newThreats,
  releasedThreats,
  requestedThreats,
  shownAddress,
  threatData,
  unscannedMail,
  type Wording,
} from "./wording";

const TEST: Wording = {
  urgency: "info",
  title: "Test alert",
  paragraphs: ["This channel works. Alerts will arrive here."],
  path: "/settings/alerts",
};

function summary(title: string, opening: string, tally: Tally, { quotesMail }: ChannelRow): Wording {
  const paragraphs = [`${opening} ${countsOf(tally)}`, ...examplesOf(tally, quotesMail)];
  return { urgency: "info", title, paragraphs, path: "/threats", data: threatData(tally, quotesMail) };
}

function lapseOf({ email }: Account, { state, gaps: [gravest] }: Coverage): string[] {
  if (state === "protected" || !gravest) return [];
  return [`${COVERAGE_NAMES[state]}: ${shownAddress(email)}. ${inert(gravest.message, 200)}`];
}

/** Puts an occasion into words, from the state of things at the moment of sending. */
export class Composer {
  constructor(
    private readonly deps: {
      config: Config;
      accounts: AccountStore;
      coverage: AccountCoverage;
      findings: Findings;
      reports: MonthlyReports;
    },
  ) {}

  /** Returns nothing when there is nothing left to tell, as when the user has dealt with the threat meanwhile. */
  compose(channel: ChannelRow, delivery: DeliveryRow): Alert | undefined {
    const wording = this.word(channel, delivery);
    if (!wording) return undefined;
    return {
      reference: delivery.reference,
      event: delivery.occasion.event,
      createdAt: isoTime(delivery.createdAt),
      urgency: wording.urgency,
      title: `Inboxmoat: ${wording.title}`,
      text: wording.paragraphs.join("\n\n"),
      url: publicLink(this.deps.config.server, wording.path),
      data: wording.data ?? {},
    };
  }

  private word(channel: ChannelRow, { occasion, createdAt }: DeliveryRow): Wording | undefined {
    // Narrowed again here, since the channel's mailboxes may have changed while the alert waited.
    const accounts = this.deps.accounts.ofUser({ id: channel.userId }).filter((one) => coversAccount(channel, one));
    const findings = this.deps.findings.within(accounts.map(({ id }) => id));
    if (occasion.event === "release.requested") {
      const held = findings.tally(and(withIds(occasion.threatIds), eq(threats.status, "quarantined")));
      return held.total > 0 ? requestedThreats(held, channel.quotesMail) : undefined;
    }
    if ("threatIds" in occasion) {
      const isRelease = occasion.event === "threats.released";
      const tally = isRelease ? findings.released(occasion.threatIds) : findings.tally(withIds(occasion.threatIds));
      if (tally.total === 0) return undefined;
      if (isRelease) return releasedThreats(tally, channel.quotesMail);
      if (occasion.event === "threats.new")
        return newThreats(tally, channel.quotesMail, findings.awaitsQuarantine(occasion.threatIds));
      const title = `${counted(tally.total, "threat")} found in your history`;
      return summary(title, "These come from older mail or past breaches.", tally, channel);
    }
    if ("messageIds" in occasion) {
      const unscanned = [...findings.unscanned(occasion.messageIds), ...findings.refused(occasion.refused)];
      return unscanned.length > 0 ? unscannedMail(unscanned, channel.quotesMail) : undefined;
    }
    if ("month" in occasion) {
      const query = { month: occasion.month, timeZone: Temporal.Now.timeZoneId() };
      return accounts.length > 0 ? monthlyReport(this.deps.reports.of(accounts, query)) : undefined;
    }
    if (!("accountId" in occasion)) return occasion.event === "test" ? TEST : this.digest(channel, accounts, createdAt);

    const firstScanned = accounts.filter(({ id }) => firstScannedIds(occasion).includes(id));
    if (firstScanned.length > 1) return this.firstScans(channel, firstScanned);

    const account = firstScanned[0] ?? accounts.find(({ id }) => id === occasion.accountId);
    if (!account) return undefined;
    const address = shownAddress(account.email);
    const about = { path: "/email-accounts", data: accountData(account) };
    switch (occasion.event) {
      case "scan.first": {
        const tally = findings.tally(eq(threats.accountId, account.id));
        const opening = `${counted(account.totalEmails, "message")} scanned.`;
        const wording = summary(`First scan of ${address} finished`, opening, tally, channel);
        const gaps = this.deps.coverage
          .of(account)
          .gaps.slice(0, 3)
          .map(({ message }) => inert(message, 200));
        return {
          ...wording,
          paragraphs: wording.paragraphs.toSpliced(1, 0, ...gaps),
          data: { ...wording.data, ...about.data },
        };
      }
      case "account.down": {
        const state = account.failureCode ? "New mail is not being checked." : "It has since recovered.";
        const paragraphs = [state, `Cause: ${inert(occasion.reason, 400)}`];
        const title = `${occasion.isDisk ? "All mailboxes have" : `${address} has`} stopped working`;
        return { ...about, urgency: "urgent", title, paragraphs };
      }
      case "account.recovered": {
        const paragraphs = ["The outage is over, and mail is being checked again."];
        const title = `${occasion.isDisk ? "The data disk" : address} is working again`;
        return { ...about, urgency: "success", title, paragraphs };
      }
      case "account.gap": {
        const gap = this.deps.coverage.of(account).gaps.find((one) => keyOf(one) === occasion.key);
        const title = `${address} is not fully protected`;
        return gap && { ...about, urgency: "warning", title, paragraphs: [inert(gap.message, 400)] };
      }
      case "policy.paused":
        return {
          ...about,
          urgency: "urgent",
          title: `${occasion.name ?? "Automatic quarantine"} paused for ${address}`,
          paragraphs: [occasion.reason, "Threats stay in the mailbox until you resume it in the account's settings."],
          path: `/email-accounts?settings=${account.id}&tab=quarantine`,
        };
    }
  }

  private firstScans(channel: ChannelRow, accounts: Account[]): Wording {
    const { findings, coverage } = this.deps;
    const tally = findings.within(accounts.map(({ id }) => id)).tally(undefined);
    const total = accounts.reduce((sum, { totalEmails }) => sum + totalEmails, 0);
    const title = `First scans of ${accounts.length} mailboxes finished`;
    const wording = summary(title, `${counted(total, "message")} scanned.`, tally, channel);
    const lapses = accounts.flatMap((account) => lapseOf(account, coverage.of(account)));
    const gaps = lapses.length > 3 ? [`Not fully protected: ${lapses.length} of them.`] : lapses;
    return {
      ...wording,
      paragraphs: wording.paragraphs.toSpliced(1, 0, ...gaps),
      data: { ...wording.data, accounts: accounts.map(({ id, email }) => ({ id, email })) },
    };
  }

  private digest(channel: ChannelRow, accounts: Account[], until: number): Wording | undefined {
    const { findings, coverage } = this.deps;
    if (accounts.length === 0) return undefined;
    const ids = accounts.map(({ id }) => id);
    const isOfTheDay = and(gte(threats.receivedAt, until - DAY), lt(threats.receivedAt, until));
    const tally = findings.tally(and(eq(threats.userId, channel.userId), inArray(threats.accountId, ids), isOfTheDay));
    const scanned = `${counted(findings.countMessages(ids, until - DAY, until), "message")} of the last 24 hours scanned.`;
    const wording = summary("Daily digest", scanned, tally, channel);
    const lapses = accounts.flatMap((account) => lapseOf(account, coverage.of(account)));
    if (lapses.length === 0) return wording;
    const warning = lapses.length > 3 ? `Not fully protected: ${lapses.length} of your accounts.` : lapses.join("\n");
    return { ...wording, urgency: "warning", paragraphs: [warning, ...wording.paragraphs] };
  }
}
