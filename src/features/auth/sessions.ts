import { and, eq, isNull, ne, sql } from "drizzle-orm";
import type { ActiveSession } from "../../contracts/auth";
import { type Clock, DAY, HOUR, isoTime, MINUTE } from "../../platform/clock";
import { isServedOverTls } from "../../platform/config/public-url";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import { type SessionRow, sessions, type User, users } from "../../platform/database/schema/users";
import { found } from "../../platform/errors";
import { hashToken, randomToken } from "../../platform/secrets";
import { cookieLine, cookieOf, unprefixedCookieOf } from "./cookies";

const SESSION_COOKIE = "inboxmoat_session";
/** Starts the token of a session whose cookie has a prefixed name. */
const OVER_TLS = "tls.";
const SECOND_FACTOR_TIME = 15 * MINUTE;
/** How often a session's use is stored within its idle limit: once a day, by default. */
const STORES_PER_IDLE_LIMIT = 7;

/** Where a request came from. */
export interface Visitor {
  ip: string;
  userAgent: string;
}

/** Browser sessions. Only a hash of each cookie is stored. */
export class Sessions {
  private readonly byHash;
  /** By session. Kept here and seldom stored, so that an open tab lets the disk sleep. */
  private readonly lastUses = new Map<number, number>();

  constructor(private readonly deps: { db: Database; clock: Clock; config: Config }) {
    this.byHash = deps.db
      .select({ user: users, session: sessions })
      .from(sessions)
      .innerJoin(users, eq(users.id, sessions.userId))
      .where(and(eq(sessions.tokenHash, sql.placeholder("hash")), isNull(users.disabledAt)))
      .prepare();
  }

  /** Returns the Set-Cookie line. */
  start(user: User, { ip, userAgent }: Visitor, awaitsSecondFactor: boolean): string {
    const { db, clock, config } = this.deps;
    const token = (isServedOverTls(config.server) ? OVER_TLS : "") + randomToken();
    const lifetime = awaitsSecondFactor ? SECOND_FACTOR_TIME : config.auth.session_days * DAY;
    const times = { createdAt: clock(), lastSeenAt: clock(), expiresAt: clock() + lifetime };
    db.insert(sessions)
      .values({ tokenHash: hashToken(token), userId: user.id, awaitsSecondFactor, ip, userAgent, ...times })
      .run();
    return cookieLine(config.server, SESSION_COOKIE, token, lifetime);
  }

  of(request: Request): { user: User; session: SessionRow } | undefined {
    const token = this.tokenOf(request);
    const shown = token ? this.byHash.get({ hash: hashToken(token) }) : undefined;
    return shown && this.isLive(shown.session) ? shown : undefined;
  }

  noteUse({ id, ip: storedIp, lastSeenAt }: SessionRow, ip: string): void {
    const { db, clock } = this.deps;
    this.lastUses.set(id, clock());
    const lag = clock() - (lastSeenAt ?? 0);
    if (lag < (ip === storedIp ? this.idleLimit() / STORES_PER_IDLE_LIMIT : MINUTE)) return;
    db.update(sessions).set({ lastSeenAt: clock(), ip }).where(eq(sessions.id, id)).run();
  }

  /** The current one first, then by last use. */
  list(current: SessionRow): ActiveSession[] {
    const rank = (session: SessionRow): number => (session.id === current.id ? Infinity : this.lastUse(session));
    return this.ofUser({ id: current.userId })
      .filter((session) => this.isLive(session) && !session.awaitsSecondFactor)
      .sort((one, other) => rank(other) - rank(one))
      .slice(0, 200)
      .map((session) => ({
        ...{ id: session.id, ip: session.ip, userAgent: session.userAgent },
        createdAt: isoTime(session.createdAt),
        lastSeenAt: isoTime(this.lastUse(session)),
        isCurrent: session.id === current.id,
      }));
  }

  ofUser(user: Pick<User, "id">): SessionRow[] {
    return this.deps.db.select().from(sessions).where(eq(sessions.userId, user.id)).all();
  }

  /** Ends the request's session, if it has one. Returns the Set-Cookie line that clears the cookie. */
  end(request: Request): string {
    const tokenHash = hashToken(this.tokenOf(request) ?? "");
    this.deps.db.delete(sessions).where(eq(sessions.tokenHash, tokenHash)).run();
    return cookieLine(this.deps.config.server, SESSION_COOKIE, "", 0);
  }

  revoke(user: User, id: number): void {
    const isOwned = and(eq(sessions.userId, user.id), eq(sessions.id, id));
    found(this.deps.db.delete(sessions).where(isOwned).returning().get(), "session");
  }

  endAll(user: Pick<User, "id">, spared?: SessionRow): void {
    const isOther = and(eq(sessions.userId, user.id), ne(sessions.id, spared?.id ?? 0));
    this.deps.db.delete(sessions).where(isOther).run();
  }

  prune(): void {
    const { db, clock } = this.deps;
    for (const session of db.select().from(sessions).all())
      if (!this.isLive(session)) db.delete(sessions).where(eq(sessions.id, session.id)).run();
    for (const [id, lastUse] of this.lastUses) if (lastUse + this.idleLimit() <= clock()) this.lastUses.delete(id);
  }

  /**
   * The name without a prefix still serves sessions that began under it, and scripts. A browser, which is known by
   * Sec-Fetch-Site, cannot show a newer session under it: another host of the domain may have planted that cookie.
   */
  private tokenOf(request: Request): string | null {
    const unprefixed = unprefixedCookieOf(request, SESSION_COOKIE);
    const isPlanted = unprefixed?.startsWith(OVER_TLS) && request.headers.has("sec-fetch-site");
    return cookieOf(this.deps.config.server, request, SESSION_COOKIE) ?? (isPlanted ? null : unprefixed);
  }

  private isLive(session: SessionRow): boolean {
    return Math.min(session.expiresAt, this.lastUse(session) + this.idleLimit()) > this.deps.clock();
  }

  private lastUse({ id, lastSeenAt, createdAt }: SessionRow): number {
    return this.lastUses.get(id) ?? lastSeenAt ?? createdAt;
  }

  private idleLimit(): number {
    return this.deps.config.auth.session_idle_hours * HOUR;
  }
}
