import { and, desc, eq, inArray, ne, type SQL, sql } from "drizzle-orm";
import { LISTED_STATUSES, type Threat, type ThreatQuery } from "../../contracts/threats";
import { siteOf } from "../../engine/domains/site";
import { isoTime } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { countRows } from "../../platform/database/queries";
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
  hasMessage: message !== null,
  scanError: message?.error ?? null,
  emailData: {
    date: isoTime(threat.receivedAt),
    attachments: message?.attachments.map(({ name, size }) => ({ name, size })) ?? [],
    linkDomains: [...new Set(message?.linkHosts.map((host) => siteOf(host)))],
  },
  createdAt: isoTime(threat.createdAt),
});

/** SQLite's LIKE folds ASCII case only, so a GLOB class stands for each letter in both its cases. */
function containsWord(word: string): SQL {
  const classes = [...word].map((letter) => {
    const cases = [letter.toLowerCase(), letter.toUpperCase()].filter((form) => [...form].length === 1);
    return new Set(cases).size > 1 || "*?[".includes(letter) ? `[${cases.join("")}]` : letter;
  });
  const text = sql`${threats.senderEmail} || ' ' || ${threats.senderName} || ' ' || ${threats.subject}`;
  return /^[ -~]*$/.test(word)
    ? sql`${text} like ${`%${word.replace(/[\\%_]/g, "\\$&")}%`} escape '\\'`
    : sql`${text} glob ${`*${classes.join("")}*`}`;
}

/** Reads a user's threats. */
export class ThreatService {
  constructor(private readonly deps: { db: Database; campaigns: Campaigns }) {}

  /** Newest arrival first. */
  list(user: Pick<User, "id">, query: ThreatQuery): { threats: Threat[]; total: number } {
    const { db } = this.deps;
    const filter = this.filter(user, query);
    const page = db
      .select({ id: threats.id })
      .from(threats)
      .where(filter)
      .orderBy(desc(threats.receivedAt), desc(threats.id))
      .limit(query.limit)
      .offset(query.offset);
    return {
      threats: this.select(inArray(threats.id, page)),
      total: countRows(db, threats, filter),
    };
  }

  get(user: Pick<User, "id">, id: number): Threat {
    return found(this.select(and(eq(threats.userId, user.id), eq(threats.id, id)))[0], "threat");
  }

  row(user: Pick<User, "id">, id: number): ThreatRow {
    const owned = and(eq(threats.userId, user.id), eq(threats.id, id));
    return found(this.deps.db.select().from(threats).where(owned).get(), "threat");
  }

  private select(filter: SQL | undefined): Threat[] {
    const { attachments, messageIdHeader, linkHosts, error } = messages;
    return this.deps.db
      .select({ threat: threats, message: { attachments, messageIdHeader, linkHosts, error } })
      .from(threats)
      .leftJoin(messages, eq(messages.id, threats.messageId))
      .where(filter)
      .orderBy(desc(threats.receivedAt), desc(threats.id))
      .all()
      .map(present);
  }

  private filter(
    user: Pick<User, "id">,
    { level, type, status, accountId, q, campaign }: ThreatQuery,
  ): SQL | undefined {
    return and(
      eq(threats.userId, user.id),
      status === "all" ? ne(threats.status, "cleared") : inArray(threats.status, status ? [status] : LISTED_STATUSES),
      level && eq(threats.level, level),
      type && eq(threats.type, type),
      accountId === undefined ? undefined : eq(threats.accountId, accountId),
      campaign === undefined ? undefined : inArray(threats.id, this.deps.campaigns.members(user, campaign)),
      ...(q?.split(/\s+/).filter(Boolean).map(containsWord) ?? []),
    );
  }
}
