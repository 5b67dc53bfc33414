import { and, desc, eq, inArray, ne, or, type SQL, sql } from "drizzle-orm";
import type { Insight } from "../../contracts/analytics";
import type { Coverage } from "../../contracts/coverage";
import type { Campaign } from "../../contracts/threats";
import { THREAT_LEVELS } from "../../contracts/verdict";
import { counted, policyName } from "../../contracts/wording";
import { isoTime } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { policies } from "../../platform/database/schema/actions";
import { scans } from "../../platform/database/schema/jobs";
import { type ThreatRow, threats } from "../../platform/database/schema/threats";
import type { User } from "../../platform/database/schema/users";
import { uncountedAccountId } from "../accounts/counted";
import type { AccountCoverage } from "../accounts/coverage";
import type { AccountStore } from "../accounts/store";
import type { Campaigns } from "../threats/campaigns";
import { isOpenBreach } from "./score";

/** So that one kind does not crowd out the others. */
const MOST_OF_A_KIND = 2;
/** Impersonated contacts are sought among this many of the newest open threats. */
const WINDOW = 1000;
const IMPERSONATION_SIGNALS = ["known.impersonated_contact", "identity.borrowed_name", "identity.forged_address"];

const CAMPAIGN_BONDS: Record<Campaign["kind"], (label: string) => string> = {
  sender: (address) => `come from ${address}`,
  link: (site) => `link to ${site}`,
  wording: (subject) => `share the wording of “${subject}”`,
};

/** While a mailbox is unprotected, nothing else on the dashboard can be relied on. */
const urgency = ({ kind, severity }: Insight): number =>
  kind === "outage" ? THREAT_LEVELS.length : kind === "scan" ? -1 : THREAT_LEVELS.indexOf(severity);

const aboutThreat = (threat: ThreatRow, kind: Insight["kind"], title: string, description: string): Insight => ({
  ...{ id: `${kind}:${threat.id}`, kind, title, description, severity: threat.level },
  href: `/threats/${threat.id}`,
  createdAt: isoTime(kind === "breach" ? threat.createdAt : threat.receivedAt),
});

const aboutCampaign = ({ id, kind, label, threatIds, threatLevel, lastSeenAt }: Campaign): Insight => ({
  id: `campaign:${id}`,
  kind: "campaign",
  title: "A campaign is targeting you",
  description: `${counted(threatIds.length, "open threat")} ${CAMPAIGN_BONDS[kind](label)}.`,
  severity: threatLevel,
  href: `/threats?${new URLSearchParams({ campaign: id })}`,
  createdAt: lastSeenAt,
});

/** The gravest gap, unless the user has paused the account or has yet to scan it, and so knows. */
function aboutCoverage({ id, email, lastSyncAt, createdAt }: Account, { state, gaps: [gap] }: Coverage): Insight[] {
  if (!gap || state === "protected" || gap.kind === "paused" || gap.kind === "not_scanned") return [];
  const place = { href: "/email-accounts", createdAt: gap.since ?? isoTime(lastSyncAt ?? createdAt) };
  if (state === "partial") {
    const title = `${email} is only partly protected`;
    return [{ ...place, id: `gap:${id}`, kind: "gap", severity: "medium", title, description: gap.message }];
  }
  return [
    {
      ...{ ...place, id: `outage:${id}`, kind: "outage", severity: "critical" },
      title: `${email} has stopped syncing`,
      description: `Its new mail is not being checked. ${gap.message}`,
    },
  ];
}

/** What a user should know now. Each insight is read from the present state, and so ends when it is dealt with. */
export class Insights {
  constructor(
    private readonly deps: { db: Database; accounts: AccountStore; coverage: AccountCoverage; campaigns: Campaigns },
  ) {}

  /** The most urgent first, then the newest. */
  list(user: Pick<User, "id">): Insight[] {
    const accounts = this.deps.accounts.counted(user);
    const uncountedId = uncountedAccountId(this.deps.db, user.id);
    const campaigns = this.deps.campaigns.list(user);
    return [
      ...accounts.flatMap((account) => aboutCoverage(account, this.deps.coverage.of(account))),
      ...this.pausedPolicies(accounts),
      ...this.threats(user, uncountedId),
      ...campaigns.slice(0, MOST_OF_A_KIND).map(aboutCampaign),
      ...this.lastScan(user, accounts),
    ].toSorted((a, b) => urgency(b) - urgency(a) || b.createdAt.localeCompare(a.createdAt));
  }

  private threats({ id: userId }: Pick<User, "id">, uncountedId: number): Insight[] {
    const { db } = this.deps;
    const newest = (filter: SQL | undefined, limit = MOST_OF_A_KIND): ThreatRow[] =>
      db.select().from(threats).where(filter).orderBy(desc(threats.receivedAt)).limit(limit).all();
    const isOpen = and(eq(threats.userId, userId), eq(threats.status, "open"), ne(threats.accountId, uncountedId));
    const recent = db
      .select({ id: threats.id })
      .from(threats)
      .where(isOpen)
      .orderBy(desc(threats.receivedAt))
      .limit(WINDOW);
    const impersonates = or(...IMPERSONATION_SIGNALS.map((id) => sql`instr(${threats.signals}, ${`"id":"${id}"`})`));
    return [
      ...newest(and(isOpen, eq(threats.type, "malware")), 1).map((threat) =>
        aboutThreat(
          threat,
          "malware",
          "Malware is waiting in your mail",
          `“${threat.subject}” from ${threat.senderEmail}.`,
        ),
      ),
      ...newest(and(inArray(threats.id, recent), impersonates)).map((threat) =>
        aboutThreat(
          threat,
          "impersonation",
          `Someone is posing as ${threat.senderName || "one of your contacts"}`,
          threat.signals.find(({ id }) => IMPERSONATION_SIGNALS.includes(id))?.evidence ?? threat.description,
        ),
      ),
      // The breach service's own data stays on the threat, where its licence's credit is shown.
      ...newest(isOpenBreach(userId), 1).map((threat) =>
        aboutThreat(
          threat,
          "breach",
          "Your address is in a data breach",
          `${threat.senderName} lists it. See what leaked, and what to change.`,
        ),
      ),
    ];
  }

  private pausedPolicies(accounts: Account[]): Insight[] {
    const emails = new Map(accounts.map(({ id, email }) => [id, email]));
    const rows = this.deps.db
      .select()
      .from(policies)
      .where(inArray(policies.accountId, [...emails.keys()]))
      .all();
    return rows.flatMap(({ accountId, level, pausedAt, pauseReason }): Insight[] =>
      pausedAt === null
        ? []
        : [
            {
              ...{ id: `policy_paused:${accountId}`, kind: "policy_paused", severity: "high" },
              title: `${policyName(level)} has paused for ${emails.get(accountId)}`,
              description: pauseReason ?? "",
              href: `/email-accounts?settings=${accountId}&tab=quarantine`,
              createdAt: isoTime(pausedAt),
            },
          ],
    );
  }

  private lastScan(user: Pick<User, "id">, accounts: Account[]): Insight[] {
    const isCompleted = and(
      eq(scans.userId, user.id),
      eq(scans.state, "completed"),
      inArray(
        scans.accountId,
        accounts.map(({ id }) => id),
      ),
    );
    const scan = this.deps.db.select().from(scans).where(isCompleted).orderBy(desc(scans.id)).limit(1).get();
    if (!scan) return [];
    const unscanned = scan.unscannedEmails > 0 ? `, ${scan.unscannedEmails} not fully scanned` : "";
    return [
      {
        ...{ id: `scan:${scan.id}`, kind: "scan", severity: "low" },
        title: `Scanned ${accounts.find(({ id }) => id === scan.accountId)?.email}`,
        description: `${counted(scan.scannedEmails, "email")} checked${unscanned}, ${counted(scan.threatsFound, "threat")} found.`,
        href: scan.threatsFound > 0 ? `/threats?accountId=${scan.accountId}` : "/scan",
        createdAt: isoTime(scan.finishedAt ?? scan.createdAt),
      },
    ];
  }
}
