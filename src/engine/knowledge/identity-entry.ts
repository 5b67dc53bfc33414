import type { IdentityDraft } from "../../contracts/identities";
import { isFreeMail } from "../domains/free-mail";
import { parseDomain } from "../domains/site";
import { typedAddress, typedDomain } from "../domains/typed";
import { plainWords } from "../text/letters";

export type ReadEntry = { entry: IdentityDraft } | { field: keyof IdentityDraft; fault: string };

const listed = (typed: string[]): string[] => typed.map((one) => one.trim()).filter(Boolean);

function faultOfDomain(typed: string): string | undefined {
  const domain = typedDomain(typed);
  if (!domain?.includes(".") || parseDomain(domain).suffix === domain)
    return `"${typed}" is not one domain, such as example.com.`;
  return isFreeMail(domain)
    ? `Anyone can have an address at ${domain}. Protect a name and its address instead.`
    : undefined;
}

/** A protected identity as it is stored, or what is wrong with it. The screen, the API and the config file share this. */
export function readEntry(draft: IdentityDraft): ReadEntry {
  const notAnAddress = listed(draft.addresses).find((typed) => !typedAddress(typed));
  if (notAnAddress) return { field: "addresses", fault: `"${notAnAddress}" is not one email address.` };
  const domainFault = listed(draft.domains).map(faultOfDomain).find(Boolean);
  if (domainFault) return { field: "domains", fault: domainFault };
  const addresses = [...new Set(listed(draft.addresses).flatMap((typed) => typedAddress(typed) ?? []))];
  const domains = [...new Set(listed(draft.domains).flatMap((typed) => typedDomain(typed) ?? []))];
  const [firstDomain] = domains;
  if (addresses.length === 0 && !firstDomain)
    return { field: "addresses", fault: "Give the addresses that really go by this name, or a domain to protect." };
  const name = draft.name.replace(/\s+/g, " ") || (addresses.length === 0 && firstDomain) || "";
  if (plainWords(name).length < 2) return { field: "name", fault: "Give the name that these addresses go by." };
  return { entry: { name, addresses, domains } };
}
