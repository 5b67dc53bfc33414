import { plainWords, skeletonOf } from "../text/letters";
import { wordList, wordSet } from "../text/word-list";
import { BRAND_TABLE } from "./brand-table";
import { isCheapDomain } from "./shared-hosts";
import type { Domain } from "./site";

export interface Brand {
  name: string;
  /** The main one first. */
  sites: string[];
  spellings: { plain: string; isCommonWord: boolean }[];
}

export const BRANDS: Brand[] = BRAND_TABLE.trim()
  .split("\n")
  .map((row) => {
    const [names = "", sites = ""] = row.split(" | ");
    const spellings = names.split(", ");
    return {
      name: spellings[0]?.replace("?", "") ?? "",
      sites: wordList(sites),
      spellings: spellings.map((name) => ({ plain: plainWords(name), isCommonWord: name.endsWith("?") })),
    };
  });

const labelOf = (site: string): string => site.slice(0, site.indexOf("."));
const BY_SITE = new Map(BRANDS.flatMap((brand) => brand.sites.map((site) => [site, brand] as const)));
const BY_LABEL = new Map(BRANDS.flatMap((brand) => brand.sites.map((site) => [labelOf(site), brand] as const)));
/** `delta` and `match` are other firms' names under other endings. */
const BY_DISTINCT_LABEL = new Map(
  [...BY_LABEL].filter(
    ([label, { spellings }]) =>
      label.length >= 7 || spellings.some(({ plain, isCommonWord }) => plain === label && !isCommonWord),
  ),
);
/** A few brands run a top-level domain, under which every name is theirs. */
const BY_OWN_SUFFIX = new Map(
  wordList("google microsoft apple amazon dhl bradesco barclays hsbc").map((suffix) => [suffix, BY_LABEL.get(suffix)]),
);
const SPELLINGS = BRANDS.flatMap((brand) =>
  brand.spellings.map(({ plain, isCommonWord }) => ({ brand, isCommonWord, letters: plain.replaceAll(" ", "") })),
);
const BY_SKELETON = new Map(SPELLINGS.map((spelling) => [skeletonOf(spelling.letters), spelling]));
/** Most words begin no brand's name, and are passed over. */
const BEGINNINGS = new Set(
  [...BY_SKELETON.keys()].flatMap((skeleton) =>
    Array.from({ length: skeleton.length + 1 }, (_, end) => skeleton.slice(0, end)),
  ),
);
const IDEOGRAPHIC = SPELLINGS.filter(({ letters }) => /[\u3040-\u9fff]/.test(letters));

/** The brand that is known to own a registrable domain. */
export const brandOfSite = (site: string): Brand | null =>
  BY_SITE.get(site) ?? BY_OWN_SUFFIX.get(site.slice(site.lastIndexOf(".") + 1)) ?? null;

/** Also the brand whose name a domain bears under a country's ending, as `amazon.se` does. No ground for trust. */
export function likelyBrandOf(domain: Domain): Brand | null {
  const isNational =
    /^(?:com|(?:com?\.)?[a-z]{2})$/.test(domain.suffix) && domain.suffix !== "co" && !isCheapDomain(domain);
  return brandOfSite(domain.site) ?? (isNational ? (BY_DISTINCT_LABEL.get(domain.label) ?? null) : null);
}

/** Words that name a department or a kind of mail rather than who sent it. */
export const ROLE_WORDS = wordSet(`
  support team service services customer customers care help desk helpdesk center centre security secure account accounts
  billing payment payments alert alerts notice notification notifications update updates info information online official
  registrar payable accounting procurement webmaster department dept admin administrator no reply noreply mail email message id inc llc ltd corp co com net org io de fr nl br
  sa s a ag gmbh the of from and your my rewards reward gift offer offers promo survey winner member members membership
  delivery shipping express tracking parcel package order orders store shop bank banking card cards wallet verification
  verify login signin auth app cloud storage drive news premium plus prime pay points giveaway confirmation renewal invoice
  kundenservice kundendienst sicherheit konto paket versand zustellung clients clientele securite compte livraison
  colis equipe soporte servicio cliente seguridad cuenta equipo banco atendimento suporte seguranca conta cartoes aviso
  cashback bonus airdrop token client claims community foundation insights labs network protocol exchange live pontos informa klantenservice beveiliging bezorging pakket servizio clienti assistenza sicurezza
`);

export interface BrandMention {
  brand: Brand;
  /** The name holds nothing but the brand and words such as "Support". */
  isWholeName: boolean;
  /** Spelt with look-alike characters, as in "PayPaI". */
  isMisspelt: boolean;
}

const MOST_WORDS_IN_A_BRAND = 5;

/** The brand that a short text in plain words, such as a sender's name, goes by. */
export function brandNamedIn(plain: string): BrandMention | null {
  const words = plain.split(" ", 24);
  const skeletons = skeletonOf(plain).split(" ", 24);
  for (let first = 0; first < words.length; first++) {
    if (!BEGINNINGS.has(skeletons[first] ?? "")) continue;
    for (let end = Math.min(words.length, first + MOST_WORDS_IN_A_BRAND); end > first; end--) {
      const spelling = BY_SKELETON.get(skeletons.slice(first, end).join(""));
      if (!spelling) continue;
      const isMisspelt = words.slice(first, end).join("") !== spelling.letters;
      if (isMisspelt && spelling.letters.length < 5) continue;
      const isWholeName = words.every(
        (word, at) => (at >= first && at < end) || ROLE_WORDS.has(word) || /\d/.test(word),
      );
      // On its own, a short name such as Ana is a person's.
      const isBareName = words.length === 1 && spelling.letters === "ana";
      if ((isWholeName && !isBareName) || !spelling.isCommonWord || isMisspelt)
        return { brand: spelling.brand, isWholeName, isMisspelt };
    }
  }
  const brand = IDEOGRAPHIC.find(({ letters }) => plain.includes(letters))?.brand;
  return brand ? { brand, isWholeName: true, isMisspelt: false } : null;
}
