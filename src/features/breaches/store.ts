import { and, eq, inArray, isNull, ne } from "drizzle-orm";
import { BREACH_SERVICES, type BreachProvider } from "../../contracts/breach-services";
import type { AddressExposure } from "../../contracts/breaches";
import { type Breach, breachKey, describeBreach } from "../../engine/outside/breach";
import { type Clock, DAY, isoTime } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import { type Database, inTransaction } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
import { type Account, accounts } from "../../platform/database/schema/accounts";
import { breachChecks, breaches } from "../../platform/database/schema/intel";
import { type ThreatRow, threats } from "../../platform/database/schema/threats";
import { users } from "../../platform/database/schema/users";
import { hashToken } from "../../platform/secrets";
import type { ThreatLifecycle } from "../threats/lifecycle";

export interface Monitored {
  account: Account;
  check: typeof breachChecks.$inferSelect | null;
}

function stateOf({ account, check }: Monitored, breachCount: number): AddressExposure["state"] {
  if (!account.isActive) return "paused";
  if (!check) return "pending";
  if (check.error) return "unknown";
  return breachCount > 0 ? "exposed" : "clean";
}

/** What is known about each address, and the threats that come of it. */
export class BreachStore {
  constructor(
    private readonly deps: { db: Database; clock: Clock; config: Config; threatLifecycle: ThreatLifecycle },
  ) {}

  /** Whether a look-up was made with today's service and key. Any other says nothing about whether they work. */
  isCurrent(check: { settingsHash: string | null }): boolean {
    return check.settingsHash === this.settingsHash();
  }

  /** Everyone's, unless a user is named. The sample's address is made up, and so is never among them. */
  monitored(userId?: number): Monitored[] {
    return this.deps.db
      .select({ account: accounts, check: breachChecks })
      .from(accounts)
      .innerJoin(users, and(eq(users.id, accounts.userId), isNull(users.disabledAt)))
      .leftJoin(breachChecks, eq(breachChecks.accountId, accounts.id))
      .where(and(ne(accounts.provider, "sample"), userId === undefined ? undefined : eq(accounts.userId, userId)))
      .orderBy(breachChecks.nextAt, accounts.id)
      .all();
  }

  exposures(userId: number): AddressExposure[] {
    const { db } = this.deps;
    // Reached through the null message, so that the threats of mail are not walked.
    const open = db
      .select({ userId: threats.userId, accountId: threats.accountId, status: threats.status })
      .from(threats)
      .where(isNull(threats.messageId))
      .all()
      .filter((threat) => threat.userId === userId && threat.status === "open");
    return this.monitored(userId)
      .toSorted((a, b) => a.account.id - b.account.id)
      .map(({ account, check }) => {
        const breachCount = countRows(db, breaches, eq(breaches.accountId, account.id));
        return {
          accountId: account.id,
          email: account.email,
          state: stateOf({ account, check }, breachCount),
          breachCount,
          openCount: open.filter(({ accountId }) => accountId === account.id).length,
          checkedAt: isoTime(check?.checkedAt ?? null),
          nextCheckAt: isoTime(account.isActive && check ? check.nextAt : null),
          error: check?.error ?? null,
        };
      });
  }

  /** Returns the threats of the breaches that are new to the user. */
  recordAnswer({ account, check }: Monitored, reported: Breach[], provider: BreachProvider): ThreatRow[] {
    const { db, clock, threatLifecycle } = this.deps;
    const { name, url, licence } = BREACH_SERVICES[provider];
    const credit = `${name} (${[new URL(url).host, licence].filter(Boolean).join(", ")})`;
    const now = clock();
    return inTransaction(db, () => {
      this.write(account, { checkedAt: now, nextAt: now + DAY, error: null });
      const known = this.knownKeys(account);
      return reported.flatMap((breach) => {
        const key = breachKey(breach);
        db.insert(breaches).values({ accountId: account.id, key }).onConflictDoNothing().run();
        if (known.has(key)) return [];
        known.add(key);
        return threatLifecycle.open({
          ...describeBreach(breach, account.email, credit),
          userId: account.userId,
          accountId: account.id,
          type: "dark_web_exposure",
          senderEmail: "",
          senderName: name,
          // What the first look-up finds is history.
          isNewMail: Boolean(check?.checkedAt),
          receivedAt: now,
        });
      });
    });
  }

  recordFailure(account: Account, error: string, nextAt: number): void {
    this.write(account, { error, nextAt });
  }

  makeDue(accountIds: number[]): void {
    const { db, clock } = this.deps;
    db.update(breachChecks).set({ nextAt: clock() }).where(inArray(breachChecks.accountId, accountIds)).run();
  }

  /** One address may be connected twice, say as a mailbox and as its archive. */
  private knownKeys({ userId, email }: Account): Set<string> {
    const rows = this.deps.db
      .select({ key: breaches.key })
      .from(breaches)
      .innerJoin(accounts, eq(accounts.id, breaches.accountId))
      .where(and(eq(accounts.userId, userId), eq(accounts.email, email)))
      .all();
    return new Set(rows.map(({ key }) => key));
  }

  private settingsHash(): string {
    const { provider, url, api_key } = this.deps.config.breaches;
    return hashToken(JSON.stringify([provider, url, api_key]));
  }

  private write(account: Account, outcome: { checkedAt?: number; nextAt: number; error: string | null }): void {
    const set = { ...outcome, attemptedAt: this.deps.clock(), settingsHash: this.settingsHash() };
    this.deps.db
      .insert(breachChecks)
      .values({ accountId: account.id, ...set })
      .onConflictDoUpdate({ target: breachChecks.accountId, set })
      .run();
  }
}
