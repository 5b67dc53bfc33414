import { and, eq, ne } from "drizzle-orm";
import type { ActionKind } from "../../contracts/actions";
import type { ThreatLevel } from "../../contracts/verdict";
import type { Database } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { type ActionRow, actions } from "../../platform/database/schema/actions";
import type { ScanRow } from "../../platform/database/schema/jobs";
import { messages } from "../../platform/database/schema/mail";
import { threats } from "../../platform/database/schema/threats";
import type { Entry, PointsLedger } from "./ledger";

const POINTS = { mailbox: 50, history: 25, clearance: 2, report: 5, rule: 10 };
const REMOVAL_POINTS: Record<ThreatLevel, number> = { critical: 20, high: 10, medium: 5, low: 2 };

/** Without it one bulk action is worth months of care, in points and in the bonuses for many removals. */
const PAID_ACTS_A_DAY = 10;

/** Decides what each act earns. */
export class Rewards {
  constructor(private readonly deps: { db: Database; ledger: PointsLedger }) {}

  /** Any scan keeps a streak going, but only a mailbox's first, and its first full one, earn points. */
  forScan(account: Account, scan: ScanRow): void {
    const { ledger } = this.deps;
    ledger.credit(account, String(scan.id), { act: "scan", points: 0 });
    ledger.credit(account, account.email, { act: "mailbox", points: POINTS.mailbox, emails: account.totalEmails });
    if (account.lastFullScanAt !== null)
      ledger.credit(account, account.email, { act: "history", points: POINTS.history });
  }

  /** Mail that arrives between scans counts too. */
  forCheck(account: Account): void {
    this.deps.ledger.raiseEmails(account, account.email, account.totalEmails);
  }

  forRule(userId: number): void {
    this.deps.ledger.credit({ userId }, "first", { act: "rule", points: POINTS.rule });
  }

  /**
   * Makes the ledger agree with where a message stands after an action or its undoing, so that no order of doing,
   * undoing and restoring earns more than the end result is worth. What a policy did is not the user's to be paid for.
   */
  forAction(account: Account, { threatId, messageId }: Pick<ActionRow, "threatId" | "messageId">): void {
    const { db, ledger } = this.deps;
    const threat = threatId === null ? undefined : db.select().from(threats).where(eq(threats.id, threatId)).get();
    const message = messageId === null ? undefined : db.select().from(messages).where(eq(messages.id, messageId)).get();
    const subject = message?.fingerprint ?? (threat && `${account.email}:${threat.subject}`);
    if (!subject) return;

    const isAbout = message ? eq(actions.messageId, message.id) : eq(actions.threatId, threat?.id ?? 0);
    const inEffect = db
      .select()
      .from(actions)
      .where(and(isAbout, ne(actions.actor, "policy")))
      .all()
      .filter(({ state }) => state === "done");
    const did = (kind: ActionKind): boolean => inEffect.some((action) => action.kind === kind);
    const settle = (isEarned: boolean, entry: Entry): void =>
      isEarned
        ? ledger.credit(account, subject, this.paid(account, entry))
        : ledger.revoke(account, subject, entry.act);

    settle(message?.decision === "unwanted" && did("report"), { act: "report", points: POINTS.report });
    if (!threat) return;
    const { status, level, type } = threat;
    const isRemoved = (status === "quarantined" && did("quarantine")) || (status === "deleted" && did("delete"));
    // A breach is no false alarm: closing it either way is dealing with it.
    const isClosedBreach = !message && status === "safe";
    settle(isRemoved || isClosedBreach, { act: "removal", points: REMOVAL_POINTS[level], threatType: type });
    settle(message?.decision === "safe" && did("safe"), { act: "clearance", points: POINTS.clearance });
  }

  private paid({ userId }: Account, entry: Entry): Entry {
    const isSpent = this.deps.ledger.hasToday(userId, ["removal", "report", "clearance"], PAID_ACTS_A_DAY);
    return isSpent ? { ...entry, points: 0 } : entry;
  }
}
