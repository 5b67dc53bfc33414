import { and, eq, gt, inArray, lte, or, type SQL, sql } from "drizzle-orm";
import { type Clock, MINUTE, SECOND } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { type StrikeRow, strikes } from "../../platform/database/schema/identity";
import { UserError } from "../../platform/errors";

/** How often something may happen to one subject. The window opens with the first strike. */
export interface Allowance {
  kind: string;
  subject: string;
  limit: number;
  window: number;
}

export function tooMany(what: string, wait: number): UserError {
  const minutes = Math.ceil(wait / MINUTE);
  const time = minutes > 90 ? `${Math.ceil(minutes / 60)} hours` : minutes > 1 ? `${minutes} minutes` : "a minute";
  return new UserError("rate_limited", `Too many ${what}. Try again in ${time}.`, {
    retryAfter: Math.ceil(wait / SECOND),
  });
}

type Key = Pick<Allowance, "kind" | "subject">;

const isRow = ({ kind, subject }: Key): SQL | undefined => and(eq(strikes.kind, kind), eq(strikes.subject, subject));

/** Counts guesses and sendings. A subject is an email address, a client, or both with a space between. */
export class Strikes {
  constructor(private readonly deps: { db: Database; clock: Clock }) {}

  get(key: Key): StrikeRow | undefined {
    const isLive = gt(strikes.expiresAt, this.deps.clock());
    return this.deps.db
      .select()
      .from(strikes)
      .where(and(isRow(key), isLive))
      .get();
  }

  ofKind(kind: string): StrikeRow[] {
    const isLive = gt(strikes.expiresAt, this.deps.clock());
    return this.deps.db
      .select()
      .from(strikes)
      .where(and(eq(strikes.kind, kind), isLive))
      .all();
  }

  /** Returns the new count. */
  add({ kind, subject, window }: Omit<Allowance, "limit">): number {
    const before = this.get({ kind, subject });
    const set = { count: (before?.count ?? 0) + 1, expiresAt: before?.expiresAt ?? this.deps.clock() + window };
    this.deps.db
      .insert(strikes)
      .values({ kind, subject, ...set })
      .onConflictDoUpdate({ target: [strikes.kind, strikes.subject], set })
      .run();
    return set.count;
  }

  /** The error to throw if any of the allowances is used up. */
  refusal(what: string, allowances: Allowance[]): UserError | undefined {
    const ends = allowances.flatMap((allowance) => {
      const row = this.get(allowance);
      return row && row.count >= allowance.limit ? row.expiresAt : [];
    });
    return ends.length > 0 ? tooMany(what, Math.max(...ends) - this.deps.clock()) : undefined;
  }

  /** Takes one from the allowance, or throws. */
  spend(what: string, allowance: Allowance): void {
    const refusal = this.refusal(what, [allowance]);
    if (refusal) throw refusal;
    this.add(allowance);
  }

  clear(key: Key): void {
    this.deps.db.delete(strikes).where(isRow(key)).run();
  }

  /** Clears the counters on an email address or a client, or on everyone. Returns how many there were. */
  forgive(name: string | null, kinds?: string[]): number {
    this.prune();
    const isNamed = or(sql`${name} is null`, sql`instr(' ' || ${strikes.subject} || ' ', ' ' || ${name} || ' ') > 0`);
    const isOfKind = kinds && inArray(strikes.kind, kinds);
    return this.deps.db.delete(strikes).where(and(isNamed, isOfKind)).returning().all().length;
  }

  prune(): void {
    this.deps.db.delete(strikes).where(lte(strikes.expiresAt, this.deps.clock())).run();
  }
}
