// A mailbox's history needs a second ground before it accuses anyone, since it only guesses who is who. A protected
// identity is someone's word on that, so its name from another address, or a near-copy of its domain, is enough.
import type { EXCUSABLE_SIGNALS } from "../../contracts/excusable";
import type { IdentityDraft } from "../../contracts/identities";
import type { Adjustment, Envelope } from "../analysis";
import { brandOfSite } from "../domains/brands";
import { isFreeMail } from "../domains/free-mail";
import { isOpenService } from "../domains/open-services";
import { sharedHostKind } from "../domains/shared-hosts";
import { hostOfAddress, isWithin, parseDomain } from "../domains/site";
import { CONFIRM } from "./correspondents";
import { type CorrespondentLookup, isKnown } from "./history";
import type { Mail } from "./mail";
import { asciiHost, ProtectedDomains } from "./protected-domains";
import { ProtectedNames } from "./protected-names";

export type SignedMail = Mail & Pick<Envelope, "replyTo">;

export interface Impersonation<Entry> {
  signal: (typeof EXCUSABLE_SIGNALS)[number] | "identity.forged_address";
  entry: Entry;
  /** The address, or a near-copy's domain, that an excuse would be for. */
  sender: string;
  evidence: string;
}

export interface IdentityIndex<Entry> {
  names: ProtectedNames<Entry>;
  domains: ProtectedDomains<Entry>;
  /** By `mailboxOf`. */
  addresses: Map<string, Entry>;
}

/** Beside the floor, so that the same trick with other marks of fraud is high. */
const SHIFT = 2;
const FAILED_AT_RELAY = ["auth.failed", "auth.wrong_server"];

const hostOf = (address: string): string => asciiHost(hostOfAddress(address));

/** The same for all spellings that reach one mailbox: with a `+tag`, or at Gmail with other dots. */
function mailboxOf(address: string): string {
  const host = hostOf(address).replace(/^googlemail\.com$/, "gmail.com");
  const user = address.slice(0, address.lastIndexOf("@")).replace(/\+.*/, "");
  return `${host === "gmail.com" ? user.replaceAll(".", "") : user}@${host}`;
}

/** Whoever has an organisation's domain has its subdomains. */
function isRealAddress(address: string, { addresses }: IdentityDraft): boolean {
  const [user, host = ""] = mailboxOf(address).split("@");
  return addresses.some((real) => {
    const [realUser, realHost = ""] = mailboxOf(real).split("@");
    return user === realUser && (host === realHost || (isWithin(host, realHost) && !isFreeMail(realHost)));
  });
}

/** A well-known service, which writes from its own address in its members' names. */
function isService(address: string): boolean {
  const domain = parseDomain(hostOf(address));
  // A help desk's or a mailing service's customer has an address of their own there.
  if (isFreeMail(domain.site) || sharedHostKind(domain.host) === "tracker") return false;
  return isOpenService(domain) || brandOfSite(domain.site) !== null;
}

export function indexIdentities<Entry extends IdentityDraft>(entries: Entry[]): IdentityIndex<Entry> {
  const index: IdentityIndex<Entry> = {
    names: new ProtectedNames(),
    domains: new ProtectedDomains(),
    addresses: new Map(),
  };
  for (const entry of entries) {
    if (entry.addresses.length > 0) index.names.addName(entry.name, entry);
    for (const address of entry.addresses) {
      index.names.addAddress(address, entry);
      index.addresses.set(mailboxOf(address), entry);
      index.domains.addReal(hostOf(address));
    }
    for (const domain of entry.domains) index.domains.add(domain, entry);
  }
  return index;
}

function borrowedName<Entry extends IdentityDraft>(
  mail: SignedMail,
  { names }: IdentityIndex<Entry>,
  known: Pick<CorrespondentLookup, "of">,
): Impersonation<Entry>[] {
  const named = names.in(mail.senderName);
  if (named.length === 0) return [];
  const { senderEmail, replyTo, authentication, isRelayed } = mail;
  const { vouchedSender, firstSender, isSharedAddress } = mail.engineVerdict;
  const isReal = (address: string): boolean => named.some((entry) => isRealAddress(address, entry));
  let sender = vouchedSender ?? senderEmail;
  if (isReal(sender)) return [];
  if (authentication !== "fail") {
    // Anyone can run a list and have it name any poster, so only one that the mailbox knows is taken at its word.
    if (!vouchedSender && isRelayed && isSharedAddress && isKnown(known.of(senderEmail))) {
      if (!firstSender || isReal(firstSender)) return [];
      sender = firstSender;
    } else if (isService(sender)) {
      // Anyone can open an account there under any name. Only Reply-To tells whose it is.
      if (!replyTo || isService(replyTo) || isReal(replyTo)) return [];
      sender = replyTo;
    }
  }
  // The real addresses are left unsaid, since every user reads this and one of them may be private.
  return named.map((entry) => ({
    ...{ signal: "identity.borrowed_name", entry, sender },
    evidence: `It uses the protected name ${entry.name}, but ${sender || "its sender"} is not a real address of that name.`,
  }));
}

function nearCopies<Entry>(mail: SignedMail, { domains }: IdentityIndex<Entry>): Impersonation<Entry>[] {
  const { vouchedSender, firstSender } = mail.engineVerdict;
  const writer = vouchedSender ?? firstSender;
  return [mail.senderEmail, writer, mail.replyTo].flatMap((address) => {
    const copy = address && domains.imitatedBy(hostOf(address));
    if (!copy) return [];
    const what = address === mail.senderEmail || address === writer ? "It comes from" : "A reply would go to";
    const evidence = `${what} ${hostOf(address)}, a near-copy of the protected domain ${copy.original}.`;
    return { signal: "identity.lookalike_domain", entry: copy.owner, sender: copy.site, evidence };
  });
}

function forgery<Entry>(mail: SignedMail, { addresses, domains }: IdentityIndex<Entry>): Impersonation<Entry>[] {
  const { vouchedSender, signals } = mail.engineVerdict;
  // Lists and forwarders break authentication, so behind one only a failure that it reports itself counts.
  const hasFailed = vouchedSender
    ? signals.some(({ id }) => FAILED_AT_RELAY.includes(id))
    : mail.authentication === "fail" && !mail.isRelayed;
  if (!hasFailed) return [];
  const sender = vouchedSender ?? mail.senderEmail;
  const person = addresses.get(mailboxOf(sender));
  const entry = person ?? domains.ownerOf(hostOf(sender));
  if (!entry) return [];
  const claim = person ? `the protected address ${sender}` : `${sender}, at a protected domain`;
  const evidence = `It claims to come from ${claim}, but failed authentication.`;
  return [{ signal: person ? "identity.forged_address" : "identity.forged_domain", entry, sender, evidence }];
}

/** Every way in which a message poses as a protected identity. */
export const impersonationsIn = <Entry extends IdentityDraft>(
  mail: SignedMail,
  index: IdentityIndex<Entry>,
  known: Pick<CorrespondentLookup, "of">,
): Impersonation<Entry>[] => [...borrowedName(mail, index, known), ...nearCopies(mail, index), ...forgery(mail, index)];

/** Each kind counts once. */
export const adviseFromImpersonations = (impersonations: Impersonation<unknown>[]): Adjustment[] =>
  impersonations
    .filter(({ signal }, at) => impersonations.findIndex((other) => other.signal === signal) === at)
    .map(({ signal: id, evidence }) => ({
      id,
      evidence,
      advice: CONFIRM,
      threatType: "phishing",
      shift: SHIFT,
      floor: "medium",
    }));

/** Picks, from its envelope alone, at least all the mail whose verdict can change when these entries come or go. */
export function mailAffectedBy(
  entries: IdentityDraft[],
): (mail: Pick<Envelope, "senderEmail" | "senderName" | "replyTo" | "isRelayed">) => boolean {
  if (entries.length === 0) return () => false;
  const { names, domains, addresses } = indexIdentities(entries);
  const isNear = (address: string | null): boolean => {
    if (!address) return false;
    const host = hostOf(address);
    if (isFreeMail(host)) return addresses.has(mailboxOf(address));
    return domains.isAtRealSite(host) || domains.imitatedBy(host) !== undefined;
  };
  // The envelope does not say who is behind a relay.
  return ({ senderEmail, senderName, replyTo, isRelayed }) =>
    isRelayed || names.in(senderName).length > 0 || isNear(senderEmail) || isNear(replyTo);
}
