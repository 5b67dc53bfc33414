import { and, asc, desc, eq, gte, inArray, isNotNull, lt, lte, ne, type SQL, sql } from "drizzle-orm";
import { APPLIES_TO, type ThreatAction } from "../../contracts/actions";
import {
  LISTED_STATUSES,
  type Threat,
  type ThreatFilter,
  type ThreatQuery,
  type ThreatSort,
} from "../../contracts/threats";
import { siteOf } from "../../engine/domains/site";
import { DAY, isoTime } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { containsWords, countRows } from "../../platform/database/queries";
import { type Message, messages } from "../../platform/database/schema/mail";
import { type ThreatRow, threats } from "../../platform/database/schema/threats";
import type { User } from "../../platform/database/schema/users";
import { found } from "../../platform/errors";
import type { Campaigns } from "./campaigns";

type MessageDetails = Pick<Message, "messageIdHeader" | "attachments" | "linkHosts" | "error">;

/** In percent, rounded down so that only certainty reads 100. */
export const confidenceOf = (score: number): string => (Math.floor(score * 1000) / 10).toFixed(1);

const present = ({ threat, message }: { threat: ThreatRow; message: MessageDetails | null }): Threat => ({
  id: threat.id,
  emailAccountId: threat.accountId,
  status: threat.status,
  threatLevel: threat.level,
  threatType: threat.type,
  aiConfidence: confidenceOf(threat.score),
  senderEmail: threat.senderEmail,
  senderName: threat.senderName,
  emailSubject: threat.subject,
  description: threat.description,
  recommendations: threat.advice.join("\n"),
  signals: threat.signals,
  messageId: message?.messageIdHeader ?? null,
  storedMessageId: threat.messageId,
  hasMessage: message !== null,
  scanError: message?.error ?? null,
  emailData: {
    date: isoTime(threat.receivedAt),
    attachments: message?.attachments.map(({ name, size }) => ({ name, size })) ?? [],
    linkDomains: [...new Set(message?.linkHosts.map((host) => siteOf(host)))],
  },
  createdAt: isoTime(threat.createdAt),
});

const ORDERS: Record<ThreatSort, SQL[]> = {
  newest: [],
  oldest: [asc(threats.receivedAt), asc(threats.id)],
  severity: [sql`case ${threats.level} when 'critical' then 0 when 'high' then 1 when 'medium' then 2 else 3 end`],
  most_certain: [desc(threats.score)],
  least_certain: [asc(threats.score)],
};

const orderOf = (sort: ThreatSort = "newest"): SQL[] => [...ORDERS[sort], desc(threats.receivedAt), desc(threats.id)];

/** A bare day counts to its end. */
const endOf = (until: string): number => Date.parse(until) + (until.includes("T") ? 0 : DAY);

/** Reads a user's threats. */
export class ThreatService {
  constructor(private readonly deps: { db: Database; campaigns: Campaigns }) {}

  list(user: Pick<User, "id">, query: ThreatQuery): { threats: Threat[]; total: number } {
    const { db } = this.deps;
    const filter = this.filter(user, query);
    const page = db
      .select({ id: threats.id })
      .from(threats)
      .where(filter)
      .orderBy(...orderOf(query.sort))
      .limit(query.limit)
      .offset(query.offset);
    return {
      threats: this.select(inArray(threats.id, page), query.sort),
      total: countRows(db, threats, filter),
    };
  }

  /** Those that match and to which the action applies, so that quarantining a whole view spares what is marked as safe. */
  idsFor(user: Pick<User, "id">, action: ThreatAction, filter: ThreatFilter): number[] {
    const applies = and(
      inArray(threats.status, APPLIES_TO[action]),
      action === "delete" ? undefined : isNotNull(threats.messageId),
    );
    return this.deps.db
      .select({ id: threats.id })
      .from(threats)
      .where(and(this.filter(user, filter), applies))
      .all()
      .map(({ id }) => id);
  }

  get(user: Pick<User, "id">, id: number): Threat {
    return found(this.select(and(eq(threats.userId, user.id), eq(threats.id, id)))[0], "threat");
  }

  row(user: Pick<User, "id">, id: number): ThreatRow {
    const owned = and(eq(threats.userId, user.id), eq(threats.id, id));
    return found(this.deps.db.select().from(threats).where(owned).get(), "threat");
  }

  private select(filter: SQL | undefined, sort?: ThreatSort): Threat[] {
    const { attachments, messageIdHeader, linkHosts, error } = messages;
    return this.deps.db
      .select({ threat: threats, message: { attachments, messageIdHeader, linkHosts, error } })
      .from(threats)
      .leftJoin(messages, eq(messages.id, threats.messageId))
      .where(filter)
      .orderBy(...orderOf(sort))
      .all()
      .map(present);
  }

  private filter(
    user: Pick<User, "id">,
    { level, type, status, accountId, q, campaign, since, until, lastId }: ThreatFilter,
  ): SQL | undefined {
    return and(
      eq(threats.userId, user.id),
      status === "all" ? ne(threats.status, "cleared") : inArray(threats.status, status ? [status] : LISTED_STATUSES),
      level && eq(threats.level, level),
      type && eq(threats.type, type),
      accountId === undefined ? undefined : eq(threats.accountId, accountId),
      campaign === undefined ? undefined : inArray(threats.id, this.deps.campaigns.members(user, campaign)),
      since === undefined ? undefined : gte(threats.receivedAt, Date.parse(since)),
      until === undefined ? undefined : lt(threats.receivedAt, endOf(until)),
      lastId === undefined ? undefined : lte(threats.id, lastId),
      containsWords(sql`${threats.senderEmail} || ' ' || ${threats.senderName} || ' ' || ${threats.subject}`, q),
    );
  }
}
