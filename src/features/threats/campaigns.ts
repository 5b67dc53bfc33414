import { and, desc, eq, ne, sql } from "drizzle-orm";
import type { Campaign } from "../../contracts/threats";
import { isAtLeast, type ThreatLevel } from "../../contracts/verdict";
import { isOpenService } from "../../engine/domains/open-services";
import { parseDomain } from "../../engine/domains/site";
import { type CorrespondentLookup, isKnown } from "../../engine/knowledge/history";
import { distinctiveLinkSites } from "../../engine/knowledge/mail";
import { isNearCopy } from "../../engine/similarity";
import { isoTime } from "../../platform/clock";
import type { Database } from "../../platform/database/open";
import { messages } from "../../platform/database/schema/mail";
import { threats } from "../../platform/database/schema/threats";
import type { User } from "../../platform/database/schema/users";
import { uncountedAccountId } from "../accounts/counted";

/** Campaigns are sought among this many of the newest open threats, which is also the most that one action takes. */
const WINDOW = 1000;
const MIN_SIZE = 3;
const MAX_CAMPAIGNS = 10;

interface Member {
  id: number;
  level: ThreatLevel;
  receivedAt: number;
  senderEmail: string;
  /** Its From address is a list's or an alias's, and the same for everyone who writes there. */
  isSharedAddress: boolean;
  senderDomain: string;
  subject: string;
  linkHosts: string[];
  similarityHash: string | null;
}

interface Group {
  kind: Campaign["kind"];
  key: string;
  members: Member[];
}

/** Each group is named after its oldest member, so that its id stays the same as it grows. */
function wordingGroups(members: Member[]): Group[] {
  const groups: Group[] = [];
  for (const member of members.toReversed()) {
    const hash = member.similarityHash;
    if (!hash) continue;
    const near = groups.find(({ key }) => isNearCopy(key, hash));
    if (near) near.members.unshift(member);
    else groups.push({ kind: "wording", key: hash, members: [member] });
  }
  return groups;
}

function keyedGroups(kind: Campaign["kind"], members: Member[], keysOf: (member: Member) => string[]): Group[] {
  const pairs = members.flatMap((member) => [...new Set(keysOf(member))].map((key) => ({ key, member })));
  return [...Map.groupBy(pairs, ({ key }) => key)]
    .filter(([key]) => key !== "")
    .map(([key, group]) => ({ kind, key, members: group.map(({ member }) => member) }));
}

function present({ kind, key, members }: Group): Campaign {
  return {
    id: `${kind}:${key}`,
    kind,
    label: kind === "wording" ? (members[0]?.subject ?? "") : key,
    threatLevel: members.reduce<ThreatLevel>((worst, { level }) => (isAtLeast(level, worst) ? level : worst), "low"),
    senderCount: new Set(members.map(({ senderEmail }) => senderEmail)).size,
    threatIds: members.map(({ id }) => id),
    lastSeenAt: isoTime(members[0]?.receivedAt ?? 0),
  };
}

/** Groups threats, given newest first. The largest groups win, and one that mostly repeats them is dropped. */
function findCampaigns(members: Member[], isFamiliar: (site: string) => boolean): Campaign[] {
  const groups = [
    ...keyedGroups("sender", members, ({ senderEmail, senderDomain, isSharedAddress }) =>
      isSharedAddress || isOpenService(parseDomain(senderDomain)) ? [] : [senderEmail],
    ),
    // Unrelated phishing has the same shorteners and cloud hosts, and links to the same firm that it imitates.
    ...keyedGroups("link", members, ({ linkHosts }) => distinctiveLinkSites(linkHosts)).filter(
      ({ key, members: linking }) => linking.length >= MIN_SIZE && !isFamiliar(key),
    ),
    ...wordingGroups(members),
  ];
  const taken = new Set<number>();
  const campaigns: Campaign[] = [];
  for (const group of groups.toSorted((a, b) => b.members.length - a.members.length)) {
    if (group.members.filter(({ id }) => !taken.has(id)).length < MIN_SIZE) continue;
    for (const { id } of group.members) taken.add(id);
    if (campaigns.push(present(group)) === MAX_CAMPAIGNS) break;
  }
  return campaigns;
}

export class Campaigns {
  constructor(private readonly deps: { db: Database; correspondentsOf(userId: number): CorrespondentLookup }) {}

  list(user: Pick<User, "id">): Campaign[] {
    const { id, level, receivedAt, senderEmail, subject } = threats;
    const { senderDomain, linkHosts, similarityHash } = messages;
    const isSharedAddress = sql`coalesce(${messages.engineVerdict} ->> 'isSharedAddress', 0)`.mapWith(Boolean);
    const known = this.deps.correspondentsOf(user.id);
    return findCampaigns(
      this.deps.db
        .select({
          id,
          level,
          receivedAt,
          senderEmail,
          senderDomain,
          isSharedAddress,
          subject,
          linkHosts,
          similarityHash,
        })
        .from(threats)
        .innerJoin(messages, eq(messages.id, threats.messageId))
        .where(
          and(
            eq(threats.userId, user.id),
            eq(threats.status, "open"),
            ne(threats.accountId, uncountedAccountId(this.deps.db, user.id)),
          ),
        )
        .orderBy(desc(threats.receivedAt))
        .limit(WINDOW)
        .all(),
      (site) => isKnown(known.of(site)),
    );
  }

  members(user: Pick<User, "id">, campaignId: string): number[] {
    return this.list(user).find(({ id }) => id === campaignId)?.threatIds ?? [];
  }
}
