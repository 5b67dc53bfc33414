import { DRAFT_AUTHSERV_ID } from "../adapters/sample/compose-message";
import { providerOfHost } from "../contracts/providers";
import { isWithin, siteOf } from "../engine/domains/site";
import type { Account } from "../platform/database/schema/accounts";

/** With fewer messages than this, a few forged headers could pass for the mail server's own. */
export const AUTHSERV_MIN_SAMPLE = 10;
const NEARLY_ALL = 0.9;
/** Fewer will do to ask the user than to trust unasked. Some mail is never stamped, so a lack of stamps takes more. */
export const LAPSE_SAMPLE = { restamped: 5, unstamped: 50 };

/** Whose Authentication-Results an account believes. */
export function trustedAuthservIds(account: Account): string[] {
  if (account.authservIds) return account.authservIds;
  if (account.provider === "sample") return [DRAFT_AUTHSERV_ID];
  const id = providerOfHost(account.host)?.authservId ?? account.detectedAuthservId;
  return id ? [id] : [];
}

/** The id that tops nearly all of these messages or, where several hosts take turns, the domain that they share. */
export function dominantAuthservId(topIds: (string | null)[], minSample = AUTHSERV_MIN_SAMPLE): string | null {
  if (topIds.length < minSample) return null;
  const stamped = topIds.filter((id) => id !== null);
  const groups = [...Map.groupBy(stamped, (id) => id), ...Map.groupBy(stamped, (id) => siteOf(id))];
  return groups.find(([id, members]) => id && members.length >= topIds.length * NEARLY_ALL)?.[0] ?? null;
}

/**
 * Whether the mail server has stopped stamping under a trusted id, and the id that it uses now, if any. That one is
 * never trusted unasked: where a server has merely stopped stamping, any sender can put an id of their own on top.
 */
export function authservLapse(account: Account, newestTopIds: (string | null)[]): { newId: string | null } | null {
  const trusted = trustedAuthservIds(account);
  const isTrusted = (id: string | null): boolean => trusted.some((one) => id && isWithin(id, one.toLowerCase()));
  const latest = newestTopIds.slice(0, LAPSE_SAMPLE.restamped);
  if (trusted.length === 0 || latest.some(isTrusted)) return null;
  const newId = dominantAuthservId(latest, LAPSE_SAMPLE.restamped);
  return newId || (newestTopIds.length >= LAPSE_SAMPLE.unstamped && !newestTopIds.some(isTrusted)) ? { newId } : null;
}
