import { and, desc, eq, gte, inArray, lt, ne, notInArray, type SQL } from "drizzle-orm";
import { ACTIVITY_KINDS, type Activity, type ActivityKind } from "../../contracts/security";
import { type Clock, DAY, isoTime } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import { type Database, inTransaction } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
import { activities } from "../../platform/database/schema/identity";
import { type User, users } from "../../platform/database/schema/users";
import type { Log } from "../../platform/log";
import { clientOf } from "./client";

/** Who did it. A null address is the command line. */
export interface Requester {
  ip: string | null;
  user?: Pick<User, "id">;
}

const THREAT_KINDS = (Object.keys(ACTIVITY_KINDS) as ActivityKind[]).filter(
  (kind) => ACTIVITY_KINDS[kind].severity !== "info",
);
/** These name the user who was aimed at, and may come from anyone. */
const GUESS_KINDS: ActivityKind[] = ["failed_sign_in", "failed_second_factor"];
/** Bounds what a flood from many addresses can write to the disk. */
const MAX_ENTRIES = 200_000;

const formerUser = (id: number): string => `former user #${id}`;

/** Never give it what a stranger typed as an address: people type passwords there. */
export class ActivityLog {
  constructor(private readonly deps: { db: Database; clock: Clock; log: Log; config: Config }) {}

  record(kind: ActivityKind, { ip, user }: Requester, detail?: string, isBlocked = false): void {
    const { db, clock, log } = this.deps;
    const entry = { kind, ip, userId: user?.id, detail: detail?.slice(0, 200), isBlocked };
    db.insert(activities)
      .values({ ...entry, createdAt: clock() })
      .run();
    // The command line has told its user already.
    if (ip !== null) log[THREAT_KINDS.includes(kind) ? "warn" : "info"](entry, ACTIVITY_KINDS[kind].label);
  }

  page({ limit, offset }: { limit: number; offset: number }, where?: SQL): Activity[] {
    return this.deps.db
      .select({ entry: activities, user: users.email })
      .from(activities)
      .leftJoin(users, eq(users.id, activities.userId))
      .where(where)
      .orderBy(desc(activities.createdAt), desc(activities.id))
      .limit(limit)
      .offset(offset)
      .all()
      .map(({ entry: { id, ip, kind, detail, isBlocked, createdAt, formerUserId }, user }) => ({
        ...{ id, ip, detail, ...ACTIVITY_KINDS[kind] },
        user: formerUserId === null ? user : formerUser(formerUserId),
        threatType: kind,
        timestamp: isoTime(createdAt),
        blocked: isBlocked,
      }));
  }

  threatsOfLastDay(): { total: number; newest: Activity[] } {
    const where = and(gte(activities.createdAt, this.deps.clock() - DAY), inArray(activities.kind, THREAT_KINDS));
    const total = countRows(this.deps.db, activities, where);
    return { total, newest: this.page({ limit: 100, offset: 0 }, where) };
  }

  /**
   * Keeps what a user did, and what was tried against them, under a number. Their email address goes from every entry,
   * and so does each IP address that they were signed in at, except where it is also another user's, or was used
   * against one: leaving must not cover the tracks of a guesser, or lift their block.
   * Returns the clients that were theirs alone.
   */
  anonymise(user: User, sessionIps: string[]): string[] {
    const { db } = this.deps;
    const ipsWhere = (where: SQL | undefined): string[] =>
      db
        .selectDistinct({ ip: activities.ip })
        .from(activities)
        .where(where)
        .all()
        .flatMap(({ ip }) => ip || []);
    const isTheirs = eq(activities.userId, user.id);
    const isSignedIn = notInArray(activities.kind, GUESS_KINDS);
    const used = new Set([...sessionIps, ...ipsWhere(and(isTheirs, isSignedIn))].map(clientOf));
    const shared = new Set(ipsWhere(ne(activities.userId, user.id)).map(clientOf));
    const theirsAlone = used.difference(shared);
    const withoutThem = (word: string): string => {
      if (word.toLowerCase() === user.email) return formerUser(user.id);
      return theirsAlone.has(clientOf(word)) ? "(erased)" : word;
    };

    inTransaction(db, () => {
      const erase = (where: SQL | undefined): void => void db.update(activities).set({ ip: "" }).where(where).run();
      for (const ip of ipsWhere(undefined).filter((ip) => used.has(clientOf(ip))))
        erase(and(eq(activities.ip, ip), theirsAlone.has(clientOf(ip)) ? undefined : isTheirs));
      // These hold the names that the user gave their tokens.
      db.update(activities)
        .set({ detail: null })
        .where(and(isTheirs, eq(activities.kind, "token_changed")))
        .run();
      db.update(activities).set({ userId: null, formerUserId: user.id }).where(isTheirs).run();
      const mayName = inArray(activities.kind, ["user_changed", "two_factor_changed", "block_lifted"]);
      for (const { id, detail } of db.select().from(activities).where(mayName).all()) {
        const cleaned = detail?.replace(/\S+/g, withoutThem) ?? null;
        if (cleaned !== detail) db.update(activities).set({ detail: cleaned }).where(eq(activities.id, id)).run();
      }
    });
    return [...theirsAlone];
  }

  prune(): void {
    const { db, clock, config } = this.deps;
    const newest = db.select({ id: activities.id }).from(activities).orderBy(desc(activities.id)).get()?.id ?? 0;
    db.delete(activities)
      .where(lt(activities.createdAt, clock() - config.retention.log_days * DAY))
      .run();
    db.delete(activities)
      .where(and(lt(activities.id, newest - MAX_ENTRIES), inArray(activities.kind, THREAT_KINDS)))
      .run();
  }
}
