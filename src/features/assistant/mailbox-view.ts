import type { DashboardStats, Insight } from "../../contracts/analytics";
import type { Coverage } from "../../contracts/coverage";
import type { Threat, ThreatQuery } from "../../contracts/threats";
import { THREAT_LEVELS } from "../../contracts/verdict";
import type { Account } from "../../platform/database/schema/accounts";
import type { User } from "../../platform/database/schema/users";
import type { AccountCoverage } from "../accounts/coverage";
import type { AccountStore } from "../accounts/store";
import type { Insights } from "../analytics/insights";
import type { ScoreService } from "../analytics/score";
import type { ThreatService } from "../threats/service";

export interface MailboxReaders {
  threats: Pick<ThreatService, "list" | "get">;
  accounts: Pick<AccountStore, "ofUser">;
  coverage: AccountCoverage;
  score: ScoreService;
  insights: Insights;
}

export type CoveredAccount = Account & { coverage: Coverage };

const MOST_NAMES = 4;

/** All that ARIA can reach: one user's data, to read. */
export class MailboxView {
  private knownStats: DashboardStats | undefined;

  constructor(
    private readonly readers: MailboxReaders,
    private readonly user: User,
  ) {}

  get stats(): DashboardStats {
    this.knownStats ??= this.readers.score.stats(this.user);
    return this.knownStats;
  }

  accounts(): CoveredAccount[] {
    const { accounts, coverage } = this.readers;
    return accounts.ofUser(this.user).map((account) => ({ ...account, coverage: coverage.of(account) }));
  }

  insights(): Insight[] {
    return this.readers.insights.list(this.user);
  }

  threat(id: number): Threat {
    return this.readers.threats.get(this.user, id);
  }

  /** The newest five, unless the filter says otherwise. */
  threats(filter: Partial<ThreatQuery>): { threats: Threat[]; total: number } {
    return this.readers.threats.list(this.user, { limit: 5, offset: 0, scope: "counted", ...filter });
  }

  /** Open threats, the most severe first. */
  worst(limit: number): Threat[] {
    const found: Threat[] = [];
    for (const level of THREAT_LEVELS.toReversed()) {
      if (found.length < limit) found.push(...this.threats({ status: "open", level, limit }).threats);
    }
    return found.slice(0, limit);
  }

  /** The threats whose sender or subject has the most of these words, newest first. */
  named(words: string[]): Threat[] {
    const names = words.slice(0, MOST_NAMES);
    const matches = ({ senderName, senderEmail, emailSubject }: Threat): number => {
      const own = `${senderName} ${senderEmail} ${emailSubject}`.toLowerCase().split(/[^\p{L}\p{N}]+/u);
      return names.filter((name) => own.includes(name)).length;
    };
    const found = names.flatMap((q) => this.threats({ q, status: "all", limit: 50 }).threats);
    const most = Math.max(1, ...found.map(matches));
    const best = new Map(found.filter((one) => matches(one) === most).map((one) => [one.id, one]));
    return [...best.values()].toSorted((a, b) => b.emailData.date.localeCompare(a.emailData.date));
  }
}
