import { and, desc, eq, gt, inArray, sql } from "drizzle-orm";
import type { IdentitySuggestion } from "../../contracts/identities";
import { counted } from "../../contracts/wording";
import { hostOfAddress, isWithin, siteOf } from "../../engine/domains/site";
import { NAME_SUFFIX, personKey } from "../../engine/knowledge/history";
import { readEntry } from "../../engine/knowledge/identity-entry";
import { isOrganisation } from "../../engine/knowledge/mail";
import type { Database } from "../../platform/database/open";
import { correspondents } from "../../platform/database/schema/learning";
import { messages } from "../../platform/database/schema/mail";
import type { User } from "../../platform/database/schema/users";
import type { AccountStore } from "../accounts/store";
import type { IdentityBook } from "./book";

/** Of each mailbox. */
const NEWEST_MESSAGES = 1000;
const MOST_CONTACTS = 20;

/** The full name that each address last signed clean mail with. */
function signedNames(db: Database, accountIds: number[]): Map<string, string> {
  const { senderEmail, senderName, threatLevel, isRelayed, authentication } = messages;
  const signed = accountIds.flatMap((id) =>
    db
      .select({ senderEmail, senderName, threatLevel, isRelayed, authentication })
      .from(messages)
      .where(eq(messages.accountId, id))
      .orderBy(desc(messages.receivedAt))
      .limit(NEWEST_MESSAGES)
      .all()
      .filter((one) => !one.threatLevel && !one.isRelayed && one.authentication !== "fail" && one.senderName !== ""),
  );
  return new Map(signed.reverse().map((one) => [one.senderEmail, one.senderName.replace(NAME_SUFFIX, "").trim()]));
}

/** The addresses and domains that these mailboxes both write to and hear from, the most written to first. */
function contactsOf(db: Database, userId: number, accountIds: number[]): { identity: string; sent: number }[] {
  const { identity, authenticated, unverified, flagged } = correspondents;
  const sent = sql<number>`sum(${correspondents.sent})`;
  return db
    .select({ identity, sent })
    .from(correspondents)
    .where(and(eq(correspondents.userId, userId), inArray(correspondents.accountId, accountIds)))
    .groupBy(identity)
    .having(and(gt(sent, 0), sql`sum(${authenticated} + ${unverified}) > sum(${flagged})`))
    .orderBy(desc(sent), identity)
    .limit(MOST_CONTACTS * 10)
    .all();
}

/**
 * What is worth protecting and has no entry yet. Of another user's mailbox only its address and its owner's name are
 * used. Whom it exchanges mail with is private.
 */
export function suggestIdentities(
  { db, accounts, book }: { db: Database; accounts: AccountStore; book: IdentityBook },
  admin: User,
): IdentitySuggestion[] {
  const mailboxes = accounts.all().filter(({ provider }) => provider !== "sample");
  const ownIds = mailboxes.filter(({ userId }) => userId === admin.id).map(({ id }) => id);
  const names = signedNames(db, ownIds);
  const entries = book.all();
  const takenNames = new Set(entries.map(({ name }) => personKey(name)));
  const takenAddresses = new Set(entries.flatMap(({ addresses }) => addresses));
  const takenDomains = entries.flatMap(({ domains }) => domains);

  const person = (address: string, reason: string, ownerName?: string | null): IdentitySuggestion[] => {
    // A first name alone would accuse everyone who shares it.
    const name = [ownerName, names.get(address)].find((one) => one && personKey(one));
    const isNew = name && !takenNames.has(personKey(name)) && !takenAddresses.has(address);
    return isNew ? [{ name, addresses: [address], domains: [], reason }] : [];
  };
  const domain = (site: string, reason: string): IdentitySuggestion[] =>
    isOrganisation(site) && !takenDomains.some((taken) => isWithin(site, taken))
      ? [{ name: site, addresses: [], domains: [site], reason }]
      : [];
  const contacts = contactsOf(db, admin.id, ownIds).flatMap(({ identity, sent }) =>
    (identity.includes("@") ? person : domain)(identity, `Written to ${counted(sent, "time")} from your mailboxes`),
  );
  const all = [
    ...mailboxes.flatMap(({ email }) => domain(siteOf(hostOfAddress(email)), "The domain of a connected mailbox")),
    ...mailboxes.flatMap(({ email, ownerName }) => person(email, "The owner of a connected mailbox", ownerName)),
    ...contacts.slice(0, MOST_CONTACTS),
  ];
  const byName = Map.groupBy(all, ({ name, domains }) => domains[0] ?? personKey(name));
  return [...byName.values()]
    .flatMap(([first, ...others]) =>
      first ? { ...first, addresses: [...new Set([first, ...others].flatMap(({ addresses }) => addresses))] } : [],
    )
    .filter((suggestion) => "entry" in readEntry(suggestion));
}
