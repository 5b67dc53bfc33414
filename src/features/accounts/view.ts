import { and, eq, inArray } from "drizzle-orm";
import type { EmailAccount, UnscannedMessage } from "../../contracts/accounts";
import { LISTED_STATUSES, type ThreatStatus } from "../../contracts/threats";
import { trustedAuthservIds } from "../../mailbox/authserv";
import { isImap } from "../../mailbox/mailboxes";
import { isoTime } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
import type { Account } from "../../platform/database/schema/accounts";
import { threats } from "../../platform/database/schema/threats";
import type { AccountCoverage } from "./coverage";
import { declaredSettings } from "./file-control";
import { hasStoppedTrying } from "./health";
import { listUnscanned } from "./unscanned";

/** What is going on with an account at this moment. */
export interface AccountActivity {
  isScanning(accountId: number): boolean;
  isWatching(accountId: number): boolean;
}

export const wantsWatching = (account: Account, config: Config): boolean =>
  isImap(account) && (account.watch ?? config.scan.watch);

/** Accounts as the API shows them. */
export class AccountView {
  constructor(
    private readonly deps: { db: Database; config: Config; activity: AccountActivity; coverage: AccountCoverage },
  ) {}

  present(account: Account): EmailAccount {
    const { config, activity } = this.deps;
    const { id, provider, email, isActive, totalEmails, security, username, pinnedFingerprint, path, schedule } =
      account;
    const { failureCode: code, failureMessage: message, failingSince } = account;
    const failure =
      code && message && failingSince
        ? { code, message, since: isoTime(failingSince), hasStoppedTrying: hasStoppedTrying(account) }
        : null;
    return {
      ...{ id, provider, email, isActive, totalEmails, security, username, pinnedFingerprint, path, schedule, failure },
      ownerName: account.ownerName,
      language: account.language,
      hasCheckFolder: account.hasCheckFolder,
      isHelpAddress: account.isHelpAddress,
      status: !isActive ? "disconnected" : activity.isScanning(id) ? "syncing" : failure ? "error" : "connected",
      isWatching: activity.isWatching(id),
      lastSyncAt: isoTime(account.lastSyncAt),
      lastSync: isoTime(account.lastSyncAt),
      lastFullScanAt: isoTime(account.lastFullScanAt),
      lastCheckAt: isoTime(account.lastCheckAt),
      threatsDetected: this.countThreats(id, LISTED_STATUSES),
      quarantinedThreats: this.countThreats(id, ["quarantined"]),
      unscannedEmails: this.deps.coverage.countUnscanned(account),
      coverage: this.deps.coverage.of(account),
      imapServer: account.host,
      imapPort: account.port,
      watch: wantsWatching(account, config),
      defaultSchedule: config.scan.schedule,
      authservIds: trustedAuthservIds(account),
      hasCustomAuthservIds: account.authservIds !== null,
      declaration: account.declaration,
      declaredLine: account.declaration === "declared" ? (account.entry?.line ?? null) : null,
      declaredFields: Object.keys(declaredSettings(account)),
      createdAt: isoTime(account.createdAt),
    };
  }

  unscanned(account: Account): UnscannedMessage[] {
    return listUnscanned(this.deps.db, account.id);
  }

  private countThreats(accountId: number, statuses: ThreatStatus[]): number {
    const matching = and(eq(threats.accountId, accountId), inArray(threats.status, statuses));
    return countRows(this.deps.db, threats, matching);
  }
}
