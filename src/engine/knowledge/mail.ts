import type { Verdict } from "../../contracts/verdict";
import type { Analysis, EngineVerdict, Envelope } from "../analysis";
import { brandOfSite } from "../domains/brands";
import { isFreeMail } from "../domains/free-mail";
import { sharedHostKind } from "../domains/shared-hosts";
import { hostOfAddress, parseDomain, siteOf } from "../domains/site";

/** What is stored of a message, as far as the mailbox's knowledge looks at it. */
export interface Mail
  extends Pick<Envelope, "senderEmail" | "senderName" | "senderDomain" | "subject" | "isRelayed">,
    Pick<Analysis, "authentication" | "linkHosts" | "similarityHash"> {
  engineVerdict: EngineVerdict;
}

/** One address at such a domain sends for millions, as a file share's notifications do. */
export const isBrandOrSharedHost = (site: string): boolean =>
  !isFreeMail(site) && (brandOfSite(site) !== null || sharedHostKind(site) !== null);

/** Whether the addresses and pages of a domain belong to one organisation, so that one speaks for the next. */
export const isOrganisation = (site: string): boolean => site !== "" && !isFreeMail(site) && !isBrandOrSharedHost(site);

const MOST_LINK_HOSTS = 30;

/** The sites that a message links to, without those that anyone's mail links to. */
export function distinctiveLinkSites(linkHosts: string[]): string[] {
  const sites = linkHosts.slice(0, MOST_LINK_HOSTS).flatMap((host) => {
    const kind = sharedHostKind(host);
    const { site, suffix, isTenant } = parseDomain(host);
    // Such as a region of a cloud's storage, where the path names the customer.
    if (isTenant && site === suffix) return [];
    if (kind === null) return isOrganisation(site) ? site : [];
    // A tenant of a hosting service is a site of its own. The service's own host, such as storage.googleapis.com, is not.
    return kind === "hosting" && sharedHostKind(suffix) === "hosting" ? site : [];
  });
  return [...new Set(sites)];
}

/** The ids of the engine's findings against a message. */
export const findingsOf = ({ signals }: Verdict): string[] =>
  signals.map(({ id }) => id).filter((id) => !id.startsWith("trust."));

/** What the user says of one post is about its writer, not about everyone who shares the list's address. */
export function fromFirstSender(mail: Mail): Mail {
  const senderEmail = mail.engineVerdict.firstSender;
  if (!senderEmail) return mail;
  return { ...mail, senderEmail, senderDomain: siteOf(hostOfAddress(senderEmail)), authentication: "unknown" };
}
