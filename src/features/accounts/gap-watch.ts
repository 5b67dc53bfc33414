import type { Gap } from "../../contracts/coverage";
import { type Clock, SECOND } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Events } from "../../platform/events";
import { type AccountCoverage, keyOf } from "./coverage";
import type { AccountStore } from "./store";

/** Announces, once, each gap in coverage that opens with nobody looking. Outages are `AccountHealth`'s. */
export class GapWatch {
  constructor(
    private readonly deps: {
      clock: Clock;
      config: Config;
      events: Events;
      accounts: AccountStore;
      coverage: AccountCoverage;
    },
  ) {}

  check(accountId: number): void {
    const { events, accounts, coverage } = this.deps;
    const account = accounts.get(accountId);
    if (!account) return;
    const reported = account.reportedGaps ?? [];
    const open = coverage
      .of(account)
      .gaps.filter((gap) => this.isNews(gap))
      .map(keyOf);
    // While a provider changes over, its two authserv-ids take turns, and each turn would be a new gap.
    const reportedGaps = [...new Set([...reported.filter((key) => key.startsWith("authserv:")), ...open])];
    if (Bun.deepEquals(reportedGaps.toSorted(), reported.toSorted())) return;
    accounts.note(accountId, { reportedGaps });
    for (const key of open) if (!reported.includes(key)) events.emit("account.gap", { account, key });
  }

  /** A refused folder gets as long to come back as a whole account does. */
  private isNews({ kind, since }: Gap): boolean {
    const { clock, config } = this.deps;
    if (kind === "folder") return since !== null && clock() - Date.parse(since) >= config.scan.outage_seconds * SECOND;
    return kind === "authserv" || kind === "no_mail";
  }
}
