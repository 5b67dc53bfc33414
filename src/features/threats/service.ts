import { and, asc, count, desc, eq, gte, inArray, lt, lte, max, ne, notInArray, type SQL, sql } from "drizzle-orm";
import { APPLIES_TO, type BulkFilter, type ThreatAction } from "../../contracts/actions";
import {
  LISTED_STATUSES,
  type Threat,
  type ThreatFilter,
  type ThreatQuery,
  type ThreatSort,
  type ThreatStatus,
  type ThreatSummary,
  type ThreatView,
} from "../../contracts/threats";
import type { ThreatLevel } from "../../contracts/verdict";
import { siteOf } from "../../engine/domains/site";
import { DAY, isoTime } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { containsWords, countRows, countWhere } from "../../platform/database/queries";
import { accounts } from "../../platform/database/schema/accounts";
import { actions } from "../../platform/database/schema/actions";
import { type Message, messages } from "../../platform/database/schema/mail";
import { type ThreatRow, threats } from "../../platform/database/schema/threats";
import type { User } from "../../platform/database/schema/users";
import { found } from "../../platform/errors";
import { uncountedAccountId } from "../accounts/counted";
import type { Campaigns } from "./campaigns";

type MessageDetails = Pick<Message, "messageIdHeader" | "attachments" | "linkHosts" | "error" | "decision">;

export interface ExportedThreat {
  threat: ThreatRow;
  mailbox: string;
  message: Pick<Message, "attachments" | "linkHosts"> | null;
}

const EXPORTED_PER_TURN = 500;

/** In percent, rounded down so that only certainty reads 100. */
export const confidenceOf = (score: number): string => (Math.floor(score * 1000) / 10).toFixed(1);

interface Stored {
  threat: ThreatRow;
  message: MessageDetails | null;
  decisionActionId: number | null;
}

const present = ({ threat, message, decisionActionId }: Stored): Threat => ({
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
  isReported: message?.decision === "unwanted",
  decisionActionId,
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
  idsFor(user: Pick<User, "id">, action: ThreatAction, filter: BulkFilter): number[] {
    const { sort, limit, offset = 0 } = filter;
    return this.deps.db
      .select({ id: threats.id, applies: sql<number>`${this.appliesTo(action)}` })
      .from(threats)
      .where(this.filter(user, filter))
      .orderBy(...orderOf(sort))
      .all()
      .slice(offset, limit && offset + limit)
      .flatMap(({ id, applies }) => (applies ? id : []));
  }

  summary(user: Pick<User, "id">, filter: ThreatFilter): ThreatSummary {
    const byLevel = (status: ThreatStatus): Record<ThreatLevel, SQL<number>> => {
      const of = (level: ThreatLevel): SQL<number> =>
        countWhere(and(eq(threats.status, status), eq(threats.level, level)));
      return { critical: of("critical"), high: of("high"), medium: of("medium"), low: of("low") };
    };
    const reach = (action: ThreatAction): SQL<number> => countWhere(this.appliesTo(action));
    return this.deps.db
      .select({
        total: count(),
        lastId: max(threats.id),
        actions: {
          quarantine: reach("quarantine"),
          restore: reach("restore"),
          safe: reach("safe"),
          delete: reach("delete"),
        },
        open: byLevel("open"),
        quarantined: byLevel("quarantined"),
      })
      .from(threats)
      .where(this.filter(user, filter))
      .get() as ThreatSummary;
  }

  /** Every threat of a view, read a few at a time so that other requests are answered meanwhile. */
  async *all(user: Pick<User, "id">, view: ThreatView): AsyncGenerator<ExportedThreat> {
    const { db } = this.deps;
    const { attachments, linkHosts } = messages;
    const order = orderOf(view.sort);
    const ids = db
      .select({ id: threats.id })
      .from(threats)
      .where(this.filter(user, view))
      .orderBy(...order)
      .all();
    for (let start = 0; start < ids.length; start += EXPORTED_PER_TURN) {
      yield* db
        .select({ threat: threats, mailbox: accounts.email, message: { attachments, linkHosts } })
        .from(threats)
        .innerJoin(accounts, eq(accounts.id, threats.accountId))
        .leftJoin(messages, eq(messages.id, threats.messageId))
        .where(
          inArray(
            threats.id,
            ids.slice(start, start + EXPORTED_PER_TURN).map(({ id }) => id),
          ),
        )
        .orderBy(...order)
        .all();
      await new Promise(setImmediate);
    }
  }

  get(user: Pick<User, "id">, id: number): Threat {
    return found(this.select(and(eq(threats.userId, user.id), eq(threats.id, id)))[0], "threat");
  }

  row(user: Pick<User, "id">, id: number): ThreatRow {
    const owned = and(eq(threats.userId, user.id), eq(threats.id, id));
    return found(this.deps.db.select().from(threats).where(owned).get(), "threat");
  }

  /** A breach can only be closed, and mail in a file cannot be moved. */
  private appliesTo(action: ThreatAction): SQL | undefined {
    const files = this.deps.db.select({ id: accounts.id }).from(accounts).where(eq(accounts.provider, "files"));
    return and(
      inArray(threats.status, APPLIES_TO[action]),
      action === "delete" ? undefined : ne(threats.type, "dark_web_exposure"),
      action === "quarantine" ? notInArray(threats.accountId, files) : undefined,
    );
  }

  private select(filter: SQL | undefined, sort?: ThreatSort): Threat[] {
    const { attachments, messageIdHeader, linkHosts, error, decision } = messages;
    const decisionActionId = sql<number | null>`(select max(${actions.id}) from ${actions}
      where ${actions.messageId} = ${messages.id} and ${actions.state} = 'done'
      and ${actions.kind} = case ${decision} when 'safe' then 'safe' when 'unwanted' then 'report' end)`;
    return this.deps.db
      .select({
        threat: threats,
        message: { attachments, messageIdHeader, linkHosts, error, decision },
        decisionActionId,
      })
      .from(threats)
      .leftJoin(messages, eq(messages.id, threats.messageId))
      .where(filter)
      .orderBy(...orderOf(sort))
      .all()
      .map(present);
  }

  private filter(
    user: Pick<User, "id">,
    { level, type, status, accountId, q, campaign, since, until, lastId, scope }: ThreatFilter,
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
      scope === "counted" ? ne(threats.accountId, uncountedAccountId(this.deps.db, user.id)) : undefined,
      lastId === undefined ? undefined : lte(threats.id, lastId),
      containsWords(sql`${threats.senderEmail} || ' ' || ${threats.senderName} || ' ' || ${threats.subject}`, q),
    );
  }
}
