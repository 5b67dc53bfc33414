import {
  and,
  desc,
  eq,
  exists,
  gte,
  inArray,
  isNotNull,
  lt,
  ne,
  notExists,
  notInArray,
  or,
  type SQL,
} from "drizzle-orm";
import { ThreatAction } from "../../contracts/actions";
import type { Policy, PolicyChange, PolicyPreview } from "../../contracts/policy";
import { isAtLeast, THREAT_LEVELS, type ThreatLevel } from "../../contracts/verdict";
import { policyName } from "../../contracts/wording";
import { type Folders, isForeign, isScanned } from "../../mailbox/folders";
import { isImap } from "../../mailbox/mailboxes";
import { type Copy, hasCopy, type MessageCopies } from "../../mailbox/message-copies";
import type { MoveJournal } from "../../mailbox/moving/journal";
import { type Clock, DAY, isoTime, SECOND } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
import type { Account } from "../../platform/database/schema/accounts";
import { actions, type PolicyRow, policies } from "../../platform/database/schema/actions";
import { type Folder, messages } from "../../platform/database/schema/mail";
import { warnings } from "../../platform/database/schema/notes";
import { foundAt, threats } from "../../platform/database/schema/threats";
import { UserError } from "../../platform/errors";
import type { Events } from "../../platform/events";
import { refuseDeclaredChanges } from "../accounts/file-control";
import type { ActionService } from "../actions/service";
import { RECENT } from "../threats/lifecycle";
import { BRAKE_WINDOW, reasonToBrake } from "./brake";

declare module "../../platform/events" {
  interface EventMap {
    /** The account's policy was acting on an unusual share of mail, and waits for the user. */
    "policy.paused": { account: Account; name: string; reason: string };
    /** These fields of the account's policy were set. */
    "policy.chosen": { account: Account; names: string[] };
  }
}

interface Due {
  id: number;
  receivedAt: number;
  notBefore: number;
}

const PREVIEW_DAYS = 30;
const PREVIEW_EXAMPLES = 10;

/** Google's own folders keep this prefix in every language. */
const isGmailView = ({ path, kind }: Folder): boolean => kind === "view" && /^\[(Gmail|Google Mail)\]/.test(path);

const matches = (account: Account, floor: ThreatLevel): SQL | undefined =>
  and(
    eq(threats.accountId, account.id),
    isNotNull(threats.messageId),
    ne(threats.status, "cleared"),
    inArray(
      threats.level,
      THREAT_LEVELS.filter((level) => isAtLeast(level, floor)),
    ),
  );

/** What each account does unasked about new threats: which it quarantines, and which get a warning. */
export class PolicyService {
  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      events: Events;
      folders: Folders;
      messageCopies: MessageCopies;
      journal: MoveJournal;
      actions: ActionService;
      /** Has `enforce` called again after a while. */
      finishLater(account: Account): void;
    },
  ) {}

  get(account: Account): Policy {
    const policy = this.stored(account);
    return {
      quarantineLevel: policy?.level ?? null,
      markLevel: policy?.markLevel ?? null,
      digest: policy?.digest ?? false,
      paused: policy?.pausedAt ? { since: isoTime(policy.pausedAt), reason: policy.pauseReason ?? "" } : null,
      isAvailable: isImap(account),
      staysInAllMail: account.provider === "gmail" || this.deps.folders.list(account.id).some(isGmailView),
    };
  }

  /** Applies to threats found from now on, so what the brake held back stays where it is. */
  set(account: Account, change: PolicyChange): Policy {
    const { db, clock, events } = this.deps;
    refuseDeclaredChanges(account, change);
    const before = this.get(account);
    const { quarantineLevel: level = before.quarantineLevel, markLevel = before.markLevel } = change;
    const { digest = before.digest } = change;
    const isOn = Boolean(level || markLevel || digest);
    if (isOn && !isImap(account)) {
      throw new UserError(
        "conflict",
        "This account is read-only. Warnings, digests and automatic quarantine need a mailbox connected over IMAP.",
      );
    }
    if (isOn) {
      const afresh = { activeSince: clock(), pausedAt: null, pauseReason: null };
      const namesLevel = change.quarantineLevel !== undefined || change.markLevel !== undefined;
      const set = { level, markLevel, digest, ...(namesLevel && afresh) };
      db.insert(policies)
        .values({ accountId: account.id, ...afresh, ...set })
        .onConflictDoUpdate({ target: policies.accountId, set })
        .run();
    } else db.delete(policies).where(eq(policies.accountId, account.id)).run();
    // Releasing the brake sends the same level again, which is no choice.
    const chosen = Object.entries(change).filter(([, value]) => value !== undefined && !before.paused);
    events.emit("policy.chosen", { account, names: chosen.map(([name]) => name) });
    events.emit("changed", { userId: account.userId, topics: ["accounts"] });
    return this.get(account);
  }

  preview(account: Account, level: ThreatLevel): PolicyPreview {
    const since = this.deps.clock() - PREVIEW_DAYS * DAY;
    const wouldMove = and(matches(account, level), gte(threats.receivedAt, since));
    const newest = this.deps.db.select().from(threats).where(wouldMove).orderBy(desc(threats.receivedAt));
    return {
      days: PREVIEW_DAYS,
      scannedEmails: this.countMessages(account, gte(messages.receivedAt, since)),
      wouldMove: this.countThreats(wouldMove),
      markedSafe: this.countThreats(and(wouldMove, eq(threats.status, "safe"))),
      examples: newest
        .limit(PREVIEW_EXAMPLES)
        .all()
        .map((threat) => ({
          threatId: threat.id,
          threatLevel: threat.level,
          senderEmail: threat.senderEmail,
          emailSubject: threat.subject,
          isMarkedSafe: threat.status === "safe",
          receivedAt: isoTime(threat.receivedAt),
        })),
    };
  }

  /** Quarantines what is due. It goes by what is stored, so a call that was missed is made up by the next. */
  async enforce(account: Account): Promise<void> {
    const { clock, actions, finishLater } = this.deps;
    const dueNow = (): Due[] => this.due(account).filter(({ notBefore }) => notBefore <= clock());
    if (dueNow().length > 0) {
      await actions.act(account, "quarantine", "policy", () => {
        const due = dueNow();
        return this.brakes(account, "level", due) ? [] : due.map(({ id }) => id);
      });
    }
    if (this.due(account).length > 0) finishLater(account);
  }

  /** For mail that its owner has asked about, which is quarantined however old it is. */
  async enforceOn(account: Account, messageIds: number[]): Promise<void> {
    const { db, actions, messageCopies } = this.deps;
    const due = (): number[] => {
      const policy = this.stored(account);
      if (!policy?.level || policy.pausedAt) return [];
      const isDue = and(
        matches(account, policy.level),
        eq(threats.status, "open"),
        inArray(threats.messageId, messageIds),
      );
      const found = db.select().from(threats).where(isDue).all();
      return found.filter(({ messageId }) => hasCopy(messageCopies.of(messageId ?? 0), "movable")).map(({ id }) => id);
    };
    if (due().length > 0) await actions.act(account, "quarantine", "policy", due);
  }

  /** The messages that are to get a warning now. If they are a flood, it pauses the policy instead. */
  dueForWarning(account: Account, isWithinReach: (messageId: number) => boolean): number[] {
    const { db } = this.deps;
    const policy = this.stored(account);
    if (!policy?.markLevel || policy.pausedAt) return [];
    const logged = (...filters: SQL[]) =>
      db
        .select({ id: actions.id })
        .from(actions)
        .where(and(eq(actions.threatId, threats.id), gte(actions.createdAt, threats.createdAt), ...filters));
    const isWarning = eq(actions.kind, "warn");
    const isNew = and(
      eq(threats.isNewMail, true),
      gte(foundAt, policy.activeSince),
      notExists(logged(inArray(actions.kind, ThreatAction.options), ne(actions.state, "failed"))),
    );
    const isDue = and(
      matches(account, policy.markLevel),
      eq(threats.status, "open"),
      notExists(db.select({ id: warnings.id }).from(warnings).where(eq(warnings.messageId, threats.messageId))),
      notExists(logged(isWarning, eq(actions.state, "undone"))),
      // A warning comes back when its threat is open again.
      or(isNew, exists(logged(isWarning))),
    );
    const { id, messageId, receivedAt } = threats;
    const open = db.select({ id, messageId, receivedAt }).from(threats).where(isDue).all();
    // What the server has refused to quarantine is better warned of meanwhile.
    const leaving = new Set(open.length > 0 ? this.due(account).flatMap((one) => (one.notBefore ? [] : one.id)) : []);
    const due = open.filter((threat) => !leaving.has(threat.id) && isWithinReach(threat.messageId ?? 0));
    return this.brakes(account, "markLevel", due) ? [] : due.flatMap((threat) => threat.messageId ?? []);
  }

  private stored(account: Account): PolicyRow | undefined {
    return this.deps.db.select().from(policies).where(eq(policies.accountId, account.id)).get();
  }

  /** New mail that nobody has acted on: what the user restored is not moved again. */
  private due(account: Account): Due[] {
    const { db } = this.deps;
    const policy = this.stored(account);
    if (!policy?.level || policy.pausedAt) return [];
    // A threat whose message is delivered again counts as found anew.
    const sinceFound = and(
      eq(actions.threatId, threats.id),
      gte(actions.createdAt, threats.createdAt),
      ne(actions.state, "failed"),
      notInArray(actions.kind, ["return", "warn"]),
    );
    const isDue = and(
      matches(account, policy.level),
      eq(threats.status, "open"),
      eq(threats.isNewMail, true),
      gte(foundAt, policy.activeSince),
      notExists(db.select({ id: actions.id }).from(actions).where(sinceFound)),
    );
    const { id, messageId, receivedAt } = threats;
    return db
      .select({ id, messageId, receivedAt, foundAt })
      .from(threats)
      .where(isDue)
      .all()
      .flatMap((threat) => {
        const notBefore = this.nextTry(threat);
        return notBefore === undefined ? [] : { id: threat.id, receivedAt: threat.receivedAt, notBefore };
      });
  }

  /** A refusal may pass, so the move is tried again, each time after as long again as the threat has waited so far. */
  private nextTry(threat: { id: number; messageId: number | null; foundAt: number }): number | undefined {
    const { db, messageCopies, journal } = this.deps;
    const copies = messageCopies.of(threat.messageId ?? 0);
    const isMovable = (copy: Copy): boolean =>
      copy.kind === "view"
        ? !copies.some(isForeign) && !hasCopy(copies, "asked")
        : copy.kind === "own" && isScanned(copy);
    if (!copies.some(isMovable)) return undefined;
    const isFailed = and(
      eq(actions.threatId, threat.id),
      eq(actions.state, "failed"),
      gte(actions.createdAt, threat.foundAt),
    );
    const failed = db.select().from(actions).where(isFailed).orderBy(actions.id).all();
    const last = failed.at(-1);
    if (!last) return 0;
    // Where the server made the copy and kept the original, each further try would add another copy.
    const leftOriginal = journal
      .ofActions(failed.map(({ id }) => id))
      .some(({ fromPath, fromUid }) => copies.some(({ path, uid }) => path === fromPath && uid === fromUid));
    const waited = last.createdAt - threat.foundAt;
    return leftOriginal || waited > RECENT ? undefined : last.createdAt + Math.max(waited, SECOND);
  }

  private brakes(account: Account, step: "level" | "markLevel", due: { receivedAt: number }[]): boolean {
    const { db, clock, events } = this.deps;
    const policy = this.stored(account);
    const level = policy?.[step];
    if (!level || due.length === 0) return false;
    // After an outage, the window reaches back over all the mail that is being caught up on.
    const since = due.reduce((earliest, { receivedAt }) => Math.min(earliest, receivedAt), clock() - BRAKE_WINDOW);
    const before = since - PREVIEW_DAYS * DAY;
    const matching = matches(account, level);
    const isRecent = and(eq(threats.isNewMail, true), gte(foundAt, policy.activeSince), gte(threats.receivedAt, since));
    const reason = reasonToBrake(
      {
        matching: this.countThreats(and(matching, isRecent)),
        total: this.countMessages(account, gte(messages.receivedAt, since)),
      },
      {
        matching: this.countThreats(and(matching, gte(threats.receivedAt, before), lt(threats.receivedAt, since))),
        total: this.countMessages(account, and(gte(messages.receivedAt, before), lt(messages.receivedAt, since))),
      },
      step === "level" ? "moved" : "warned of",
    );
    if (!reason) return false;
    db.update(policies).set({ pausedAt: clock(), pauseReason: reason }).where(eq(policies.accountId, account.id)).run();
    events.emit("policy.paused", { account, name: policyName(policy.level), reason });
    events.emit("changed", { userId: account.userId, topics: ["accounts"] });
    return true;
  }

  private countThreats(filter: SQL | undefined): number {
    return countRows(this.deps.db, threats, filter);
  }

  private countMessages(account: Account, filter: SQL | undefined): number {
    const inAccount = and(eq(messages.accountId, account.id), filter);
    return countRows(this.deps.db, messages, inAccount);
  }
}
