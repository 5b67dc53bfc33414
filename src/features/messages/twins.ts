import { and, desc, eq, ne } from "drizzle-orm";
import { isAtLeast } from "../../contracts/verdict";
import { distinctiveLinkSites, isBrandOrSharedHost } from "../../engine/knowledge/mail";
import { isNearCopy } from "../../engine/similarity";
import type { Database } from "../../platform/database/open";
import { type ThreatRow, threats } from "../../platform/database/schema/threats";
import { learningScopeOf } from "../learning/scope";
import type { MessageSearch, OwnedMessage } from "./search";
import { senderKeys } from "./terms";

const MOST_TWINS = 500;

/** One address of a platform writes for anyone, and an address that nothing proves can be written by anyone. */
function isSameSender({ account, message }: OwnedMessage, other: OwnedMessage): boolean {
  const [sender] = senderKeys(learningScopeOf(account), message);
  if (sender === undefined || senderKeys(learningScopeOf(other.account), other.message)[0] !== sender) return false;
  const sites = distinctiveLinkSites(message.linkHosts);
  const hasNoNewLink = distinctiveLinkSites(other.message.linkHosts).every((site) => sites.includes(site));
  return isBrandOrSharedHost(message.senderDomain)
    ? hasNoNewLink && isNearCopy(message.similarityHash, other.message.similarityHash)
    : hasNoNewLink || message.authentication === "pass";
}

/** The open threats that are a false alarm if this one is: from the same sender, no worse, and not reported. */
export function twinsOf({ db, search }: { db: Database; search: MessageSearch }, threat: ThreatRow): OwnedMessage[] {
  if (threat.messageId === null) return [];
  const user = { id: threat.userId };
  const origin = search.owned(user, threat.messageId);
  const isCandidate = and(
    eq(threats.userId, user.id),
    eq(threats.status, "open"),
    eq(threats.senderEmail, threat.senderEmail),
    ne(threats.id, threat.id),
    ne(threats.type, "malware"),
  );
  const ids = db
    .select({ messageId: threats.messageId, level: threats.level })
    .from(threats)
    .where(isCandidate)
    .orderBy(desc(threats.receivedAt))
    .limit(MOST_TWINS)
    .all()
    .flatMap(({ messageId, level }) => (messageId !== null && isAtLeast(threat.level, level) ? messageId : []));
  return search.load(user, ids).filter((other) => other.message.decision === null && isSameSender(origin, other));
}
