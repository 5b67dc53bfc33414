// Security gateways and search engines wrap links in their own. The target is read from the link itself, offline.
import { isWithin } from "../domains/site";
import { applianceTarget, gatewayOf, percentDecoded } from "./gateways";

const MOST_WRAPPERS = 10;

const ampTarget = (path: string): string => (path.startsWith("s/") ? `https://${path.slice(2)}` : `http://${path}`);

/** Where a well-known site will send anyone on request. */
function redirectTarget(url: URL): string | null {
  const { hostname, pathname } = url;
  if (/(?:^|\.)google\.(?:com|[a-z]{2}|com?\.[a-z]{2})$/.test(hostname)) {
    if (pathname.startsWith("/amp/")) return ampTarget(pathname.slice(5));
    return pathname === "/url" ? (url.searchParams.get("q") ?? url.searchParams.get("url")) : null;
  }
  if (isWithin(hostname, "cdn.ampproject.org")) return /^\/[cv]\//.test(pathname) ? ampTarget(pathname.slice(3)) : null;
  if (isWithin(hostname, "bing.com") && pathname === "/ck/a") {
    return Buffer.from(url.searchParams.get("u")?.slice(2) ?? "", "base64url").toString();
  }
  if (isWithin(hostname, "youtube.com") && pathname === "/redirect") return url.searchParams.get("q");
  if (isWithin(hostname, "facebook.com") && pathname === "/l.php") return url.searchParams.get("u");
  if (isWithin(hostname, "doubleclick.net") || isWithin(hostname, "googleadservices.com"))
    return url.searchParams.get("adurl");
  return null;
}

/** Amazon's click tracker is the only common one that spells out its target. */
const trackerTarget = ({ hostname, pathname }: URL): string | null =>
  hostname.endsWith(".awstrack.me") ? percentDecoded(pathname.split("/")[2] ?? "") : null;

export function parseWebUrl(text: string): URL | null {
  const url = URL.parse(text);
  return url?.protocol === "https:" || url?.protocol === "http:" ? url : null;
}

export interface Unwrapped {
  url: URL;
  /** The well-known site whose open redirect the link passed through. */
  redirector: string | null;
  /** How much is known of the target. With `nothing`, `url` is the gateway's, which is not where the link leads. */
  known: "address" | "host" | "nothing";
}

/** `ownSites` are the recipient's, where a gateway may run as an appliance. */
export function unwrapLink(link: URL, ownSites: string[] = []): Unwrapped {
  let url = link;
  let redirector: string | null = null;
  for (let count = 0; count < MOST_WRAPPERS; count++) {
    const gateway = gatewayOf(url);
    const redirected = redirectTarget(url);
    const fromAppliance = applianceTarget(url);
    const isOwn = fromAppliance && [...ownSites, "fortimailcloud.com"].some((site) => isWithin(url.hostname, site));
    const target = redirected ?? gateway?.target?.(url) ?? (isOwn ? fromAppliance : trackerTarget(url));
    const next = target ? parseWebUrl(target) : null;
    if (!next) {
      if (!gateway) return { url, redirector, known: "address" };
      const host = gateway.hint && url.searchParams.get(gateway.hint);
      // A number stands for the unknown path, so that two links to one host stay two links.
      const hinted = host && /^[\p{L}\d._-]+$/u.test(host) && parseWebUrl(`https://${host}/?${Bun.hash(url.href)}`);
      return hinted && !gatewayOf(hinted)
        ? { url: hinted, redirector, known: "host" }
        : { url, redirector, known: "nothing" };
    }
    if (redirected) redirector ??= url.hostname;
    url = next;
  }
  return { url, redirector, known: "nothing" };
}
