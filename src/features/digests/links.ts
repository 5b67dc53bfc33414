import { timingSafeEqual } from "node:crypto";
import { eq } from "drizzle-orm";
import { type Clock, DAY } from "../../platform/clock";
import { publicLink } from "../../platform/config/public-url";
import type { Config } from "../../platform/config/schema";
import type { Database } from "../../platform/database/open";
import { type DigestEntry, digestEntries } from "../../platform/database/schema/notes";
import type { Secrets } from "../../platform/secrets";

/** Hexadecimal, since mail apps leave a closing dash or underscore out of a link. */
const TOKEN = /^([1-9]\d{0,14})-[0-9a-f]{32}$/;

/** A release link names one entry of one digest, and is signed with the server's key. */
export class ReleaseLinks {
  constructor(private readonly deps: { db: Database; clock: Clock; config: Config; secrets: Secrets }) {}

  /** Null when the server does not know its own address. */
  to(entry: DigestEntry): string | null {
    return publicLink(this.deps.config.server, `/api/release/${this.tokenOf(entry)}`);
  }

  /** The entry, if this server made the token. */
  entryOf(token: string): DigestEntry | undefined {
    const id = Number(token.match(TOKEN)?.[1] ?? 0);
    const entry = this.deps.db.select().from(digestEntries).where(eq(digestEntries.id, id)).get();
    return entry && timingSafeEqual(Buffer.from(token), Buffer.from(this.tokenOf(entry))) ? entry : undefined;
  }

  hasExpired({ createdAt }: DigestEntry): boolean {
    return this.deps.clock() >= createdAt + this.deps.config.digest.link_days * DAY;
  }

  private tokenOf({ id, threatId, createdAt }: DigestEntry): string {
    return `${id}-${this.deps.secrets.sign(`release ${id} ${threatId} ${createdAt}`).slice(0, 32)}`;
  }
}
