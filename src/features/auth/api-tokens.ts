import { and, eq, gt, isNull, or, sql } from "drizzle-orm";
import type { ApiToken, IssuedApiToken, NewApiToken } from "../../contracts/auth";
import { type Clock, DAY, isoTime } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { type ApiTokenRow, apiTokens } from "../../platform/database/schema/identity";
import { type User, users } from "../../platform/database/schema/users";
import { found } from "../../platform/errors";
import { hashToken, randomToken } from "../../platform/secrets";

/** Lets a secret scanner know a leaked one, and tells ours from a bearer token that a proxy added. */
const PREFIX = "imoat_";

const present = ({ id, name, scope, createdAt, lastUsedAt, expiresAt }: ApiTokenRow): ApiToken => ({
  ...{ id, name, scope },
  createdAt: isoTime(createdAt),
  lastUsedAt: isoTime(lastUsedAt),
  expiresAt: isoTime(expiresAt),
});

export function bearerOf(request: Request): string | undefined {
  const token = request.headers.get("authorization")?.match(/^bearer +(\S+)$/i)?.[1];
  return token?.startsWith(PREFIX) ? token : undefined;
}

/** Tokens for scripts. Only a hash of each is stored. */
export class ApiTokens {
  private readonly byHash;
  /** By token. Stored once a day, so that a script that polls lets the disk sleep. */
  private readonly lastUses = new Map<number, number>();

  constructor(private readonly deps: { db: Database; clock: Clock }) {
    const isLive = or(isNull(apiTokens.expiresAt), gt(apiTokens.expiresAt, sql.placeholder("now")));
    this.byHash = deps.db
      .select({ user: users, token: apiTokens })
      .from(apiTokens)
      .innerJoin(users, eq(users.id, apiTokens.userId))
      .where(and(eq(apiTokens.tokenHash, sql.placeholder("hash")), isLive, isNull(users.disabledAt)))
      .prepare();
  }

  issue(user: User, { name, scope, expiresInDays }: Omit<NewApiToken, "password">): IssuedApiToken {
    const token = PREFIX + randomToken();
    const createdAt = this.deps.clock();
    const expiresAt = expiresInDays ? createdAt + expiresInDays * DAY : null;
    const values = { userId: user.id, name, scope, tokenHash: hashToken(token), createdAt, expiresAt };
    return { ...present(this.deps.db.insert(apiTokens).values(values).returning().get()), token };
  }

  find(token: string): { user: User; token: ApiTokenRow } | undefined {
    return this.byHash.get({ hash: hashToken(token), now: this.deps.clock() });
  }

  noteUse({ id, lastUsedAt }: ApiTokenRow): void {
    this.lastUses.set(id, this.deps.clock());
    if (this.deps.clock() - (lastUsedAt ?? 0) < DAY) return;
    this.deps.db.update(apiTokens).set({ lastUsedAt: this.deps.clock() }).where(eq(apiTokens.id, id)).run();
  }

  list(user: User): ApiToken[] {
    const rows = this.deps.db.select().from(apiTokens).where(eq(apiTokens.userId, user.id)).all();
    return rows.map((row) => present({ ...row, lastUsedAt: this.lastUses.get(row.id) ?? row.lastUsedAt }));
  }

  revoke(user: User, id: number): ApiToken {
    const isOwned = and(eq(apiTokens.userId, user.id), eq(apiTokens.id, id));
    return present(found(this.deps.db.delete(apiTokens).where(isOwned).returning().get(), "API token"));
  }

  revokeAll(user: User): void {
    this.deps.db.delete(apiTokens).where(eq(apiTokens.userId, user.id)).run();
  }
}
