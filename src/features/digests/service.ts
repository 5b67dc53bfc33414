import { and, eq, gte, isNotNull, notExists } from "drizzle-orm";
import type { SentDigest } from "../../contracts/digests";
import { THREAT_LEVELS } from "../../contracts/verdict";
import { counted } from "../../contracts/wording";
import { QUARANTINE_NAME } from "../../mailbox/folders";
import { isImap } from "../../mailbox/mailboxes";
import { type Clock, DAY } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import { type Database, inTransaction } from "../../platform/database/open";
import type { Account } from "../../platform/database/schema/accounts";
import { digestEntries, type Note } from "../../platform/database/schema/notes";
import { type ThreatRow, threats } from "../../platform/database/schema/threats";
import { UserError } from "../../platform/errors";
import type { AccountHealth } from "../accounts/health";
import type { AccountStore } from "../accounts/store";
import { isRiskyRelease } from "../learning/corrections";
import type { NoteRequest, Notes } from "../notes/service";
import { type Say, wordingIn } from "../notes/wording";
import { letter, naming } from "../notes/wording/phrases";
import type { PolicyService } from "../policy/service";
import type { ReleaseLinks } from "./links";

const KEY_PREFIX = "digest:";
const MOST_LISTED = 50;
/** Mail of this age is no news to its owner, and a digest of this age is taken out of the mailbox. */
const OLD = 30 * DAY;

/** What the owner is most likely to miss comes first. */
const mildestFirst = (a: ThreatRow, b: ThreatRow): number =>
  THREAT_LEVELS.indexOf(a.level) - THREAT_LEVELS.indexOf(b.level) || b.receivedAt - a.receivedAt;

/** Tells a mailbox's owner, in a note, what has been quarantined since they were last told. */
export class Digests {
  constructor(
    private readonly deps: {
      db: Database;
      clock: Clock;
      config: Config;
      accounts: AccountStore;
      health: AccountHealth;
      policy: PolicyService;
      notes: Notes;
      links: ReleaseLinks;
    },
  ) {}

  async writeAll(): Promise<void> {
    const { clock, accounts, health, policy, notes } = this.deps;
    for (const account of accounts.all().filter((one) => health.isKeptCurrent(one))) {
      notes.removeOlder(account, KEY_PREFIX, clock() - OLD);
      if (policy.get(account).digest) await this.write(account);
    }
  }

  async writeNow(account: Account): Promise<SentDigest> {
    const { health, notes } = this.deps;
    if (!isImap(account) || !health.isKeptCurrent(account))
      throw new UserError("conflict", "A digest needs an active mailbox that is connected over IMAP, and scanned.");
    const { key, count } = await this.write(account);
    if (count === 0) return { count, message: "No recent mail has been quarantined since the last digest." };
    await notes.settle(account);
    const note = notes.get(account, key);
    const fate = note?.state === "placed" ? "is in the inbox." : `is waiting for the mailbox. ${note?.failure ?? ""}`;
    return { count, message: `A digest of ${counted(count, "message")} ${fate}`.trim() };
  }

  /** What a digest could not tell is left to the next. */
  noteChanged({ key, state }: Note): void {
    if (state !== "failed") return;
    const isUntold = and(eq(digestEntries.noteKey, key), eq(digestEntries.state, "offered"));
    this.deps.db.delete(digestEntries).where(isUntold).run();
  }

  private async write(account: Account): Promise<{ key: string; count: number }> {
    const { db, clock, notes, links } = this.deps;
    const key = KEY_PREFIX + crypto.randomUUID();
    if (this.untold(account).length === 0) return { key, count: 0 };
    const say = await wordingIn(account.language);
    return inTransaction(db, () => {
      const held = this.untold(account).map((threat) => {
        const entry = { threatId: threat.id, noteKey: key, state: "offered", createdAt: clock() } as const;
        return { threat, link: links.to(db.insert(digestEntries).values(entry).returning().get()) };
      });
      if (held.length > 0) notes.place(account, key, this.compose(say, account, held));
      return { key, count: held.length };
    });
  }

  private compose(say: Say, account: Account, held: { threat: ThreatRow; link: string | null }[]): NoteRequest {
    const values = { count: held.length, folder: QUARANTINE_NAME, days: this.deps.config.digest.link_days };
    const entries = held.slice(0, MOST_LISTED).map(({ threat, link }, index) => {
      const caution = isRiskyRelease(threat, null) && say("digest.dangerous");
      return [`${index + 1}. ${say("digest.entry", naming(say, threat))}`, caution, link].filter(Boolean).join("\n");
    });
    const unlisted = held.length - entries.length;
    return {
      subject: say("digest.subject", values),
      text: letter(say, account, [
        `${say("digest.opening", values)}\n${say(held[0]?.link ? "digest.byLink" : "digest.byFolder", values)}`,
        ...entries,
        ...(unlisted > 0 ? [say("digest.more", { ...values, count: unlisted })] : []),
      ]),
    };
  }

  /** A message is told of once, unless it is delivered again. */
  private untold(account: Account): ThreatRow[] {
    const { db, clock } = this.deps;
    const told = db
      .select({ id: digestEntries.id })
      .from(digestEntries)
      .where(and(eq(digestEntries.threatId, threats.id), gte(digestEntries.createdAt, threats.createdAt)));
    const isHeld = and(
      eq(threats.accountId, account.id),
      eq(threats.status, "quarantined"),
      isNotNull(threats.messageId),
    );
    const isUntold = and(isHeld, gte(threats.receivedAt, clock() - OLD), notExists(told));
    return db.select().from(threats).where(isUntold).all().sort(mildestFirst);
  }
}
