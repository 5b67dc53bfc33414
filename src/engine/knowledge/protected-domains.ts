// Someone chose to protect these domains and can excuse an honest neighbour, so more counts as a near-copy of them than
// of a domain that a mailbox merely gets mail from.
import { domainToASCII } from "node:url";
import { ROLE_WORDS } from "../domains/brands";
import { isOneSlipApart, resemblance, shapeOf } from "../domains/lookalike";
import { type Domain, isWithin, parseDomain } from "../domains/site";
import { likenessKeys } from "./history";
import { isBrandOrSharedHost, isOrganisation } from "./mail";

/** Any name of three letters is some honest firm's under another ending. */
const SHORTEST = 4;

/** In the form that domains are stored in, whichever way a sender wrote its letters. */
export const asciiHost = (host: string): string => (/[^ -~]/.test(host) && domainToASCII(host)) || host;

/** Without hyphens, and then also without the words that dress a name up: `acme-billing`, `acme-com`, `acme-24`. */
function undressed(label: string): string[] {
  if (!label.includes("-") || label.startsWith("xn--")) return [label];
  const pieces = label.split("-");
  return [pieces.join(""), pieces.filter((piece) => !ROLE_WORDS.has(piece) && !/^\d+$/.test(piece)).join("")];
}

/** A letter doubled or swapped, which unlike a changed one seldom gives another honest name. */
const isStumble = (a: string, b: string): boolean =>
  isOneSlipApart(a, b) && new Set(a).symmetricDifference(new Set(b)).size === 0;

function isNearCopy(suspect: Domain, original: Domain): boolean {
  if (resemblance(suspect.site, original.site)) return true;
  const [plain = ""] = undressed(original.label);
  if (plain.length < SHORTEST) return false;
  // A firm takes its own name at the services that it uses.
  if (suspect.label === original.label) return !suspect.isTenant;
  return undressed(suspect.label).some((label) => shapeOf(label) === shapeOf(plain) || isStumble(label, plain));
}

const keysOf = (label: string): string[] => undressed(label).flatMap((one) => likenessKeys(one));

export class ProtectedDomains<Owner> {
  private readonly owners = new Map<string, Owner>();
  private readonly alike = new Map<string, { domain: Domain; owner: Owner }[]>();
  private readonly realSites = new Set<string>();

  add(host: string, owner: Owner): void {
    const domain = parseDomain(host);
    this.owners.set(host, owner);
    this.addReal(host);
    for (const key of new Set(keysOf(domain.label)))
      this.alike.set(key, [...(this.alike.get(key) ?? []), { domain, owner }]);
  }

  /** It is no near-copy of anything, though its own near-copies are not looked for. */
  addReal(host: string): void {
    this.realSites.add(parseDomain(host).site);
  }

  isAtRealSite(host: string): boolean {
    return this.realSites.has(parseDomain(host).site);
  }

  /** Who protects this host, or a domain above it. */
  ownerOf(host: string): Owner | undefined {
    for (const [domain, owner] of this.owners) if (isWithin(host, domain)) return owner;
    return undefined;
  }

  imitatedBy(host: string): { site: string; original: string; owner: Owner } | undefined {
    if (this.owners.size === 0) return undefined;
    const suspect = parseDomain(host);
    const { site, subdomain, isTenant } = suspect;
    if (this.realSites.has(site) || !(isOrganisation(site) || (isTenant && isBrandOrSharedHost(site))))
      return undefined;
    const near = keysOf(suspect.label)
      .flatMap((key) => this.alike.get(key) ?? [])
      .find(({ domain }) => isNearCopy(suspect, domain));
    if (near) return { site, original: near.domain.host, owner: near.owner };
    // As in acme.com.billing.example.
    const owner = this.owners.get(subdomain);
    return owner && { site, original: subdomain, owner };
  }
}
