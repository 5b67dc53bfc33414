import { type Brand, type BrandMention, brandNamedIn, likelyBrandOf, ROLE_WORDS } from "../domains/brands";
import { isFreeMail } from "../domains/free-mail";
import { type Imitation, imitationOf } from "../domains/lookalike";
import { type Domain, hostOfAddress, parseDomain } from "../domains/site";
import { decodeHeader, type Headers, headerOf, type Mailbox, mailboxesIn } from "../parse/headers";
import { plainWords } from "../text/letters";

export interface Sender extends Mailbox {
  localPart: string;
  domain: Domain;
  /** The name in plain words, without a list's or a service's "via …". */
  plainName: string;
  isFreeMail: boolean;
  /** The name reads like a person's, and the address agrees with it. */
  isPerson: boolean;
  /** There is no domain, or one kept for examples and private networks, so there is nothing to compare it with. */
  isPlaceholder: boolean;
  /** The brand that the domain seems to belong to. */
  brand: Brand | null;
  /** The brand that the name goes by. */
  namedBrand: BrandMention | null;
  /** The brand that the domain imitates. */
  imitation: Imitation | null;
  /** How many entries the From header holds. An honest one holds one. */
  entryCount: number;
}

const LONGEST_FROM = 1000;

/** The host of an address, without the dots, brackets and spaces that careless software leaves around it. */
export const domainOfAddress = (address: string): Domain =>
  parseDomain(
    hostOfAddress(address)
      .match(/[\p{L}\d_-]+(?:\.[\p{L}\d_-]+)*/u)?.[0]
      .slice(-253)
      .toLowerCase() ?? "",
  );

function isPersonal(name: string, plainName: string, localPart: string): boolean {
  if (/^(?:mom|mum|dad|mama|papa|maman|grandma|grandpa|oma|opa)$/.test(plainName)) return true;
  const words = plainName.split(" ");
  const isName =
    words.length <= 4 &&
    (words.length > 1 || name !== name.toLowerCase()) &&
    !/[\d@!_|&]/.test(name) &&
    !words.some((word) => word.length > 2 && ROLE_WORDS.has(word));
  return (
    isName && !/\d{5}/.test(localPart) && words.some((word) => word.length >= 3 && localPart.includes(word.slice(0, 4)))
  );
}

/** Mail programs make the best of a broken From header, so its name and its address may come from different entries. */
export function readSender(headers: Headers): Sender {
  const value = headerOf(headers, "from").slice(0, LONGEST_FROM);
  const entries = mailboxesIn(value);
  const entry = entries.findLast(({ address }) => address.includes("@"));
  const address =
    entry?.address.trim() ??
    decodeHeader(value)
      .match(/<([^<>@\s]+@[^<>\s]+)/)?.[1]
      ?.toLowerCase() ??
    "";
  const name = (entries.find((one) => one.name !== "")?.name ?? "").trim();
  const localPart = address.slice(0, Math.max(0, address.lastIndexOf("@")));
  const domain = domainOfAddress(address);
  const plainName = plainWords(name).replace(/ via .*/, "");
  // Providers send their own notices from subdomains.
  const isFree = isFreeMail(domain.site) && domain.subdomain === "";
  return {
    address,
    name,
    localPart,
    domain,
    plainName,
    isFreeMail: isFree,
    // A firm's name is in its domain as well as before the @.
    isPerson:
      isPersonal(name, plainName, localPart) &&
      (isFree || plainName.includes(" ") || !domain.label.includes(plainName)),
    isPlaceholder: /^(?:example\.[a-z.]+|localhost|)$/.test(domain.site),
    brand: isFree ? null : likelyBrandOf(domain),
    // A name that is just an address at a free mailbox does not pose as its provider.
    namedBrand:
      isFree && name.toLowerCase().endsWith(`@${domain.host}`)
        ? null
        : brandNamedIn(plainName.replace(/^\w+ (?:from|von|van) /, "")),
    imitation: imitationOf(domain),
    entryCount: entries.length,
  };
}
