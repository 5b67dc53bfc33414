// Mail gateways rewrite every link on the recipient's behalf. Most spell out the target, some name only its host, and
// some keep it to themselves.
import { inflateSync } from "node:zlib";

interface Gateway {
  /** Each covers its subdomains. */
  hosts: string[];
  /** Tells its wrappers from the vendor's own pages on those hosts. */
  path?: RegExp;
  target?: (url: URL) => string | null | undefined;
  /** The parameter that names the target's host. */
  hint?: string;
}

const RUN_LENGTHS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const LONGEST_TARGET = 16 * 1024;

export const percentDecoded = (text: string): string =>
  new URLSearchParams(`v=${text.replace(/[+&]/g, encodeURIComponent)}`).get("v") ?? text;

const parameter =
  (name: string) =>
  ({ searchParams }: URL): string | null =>
    searchParams.get(name);

const base64In = ({ searchParams }: URL, name: string): Buffer =>
  Buffer.from(searchParams.get(name)?.replaceAll(" ", "+") ?? "", "base64");

/** Version 3 puts `*` for each character that it takes out, and lists those characters in base64 after the link. */
function proofpointTarget({ href, pathname, searchParams }: URL): string | null {
  const written = searchParams.get("u") ?? "";
  if (pathname.startsWith("/v1/")) return written;
  if (pathname.startsWith("/v2/")) return percentDecoded(written.replaceAll("-", "%").replaceAll("_", "/"));
  const start = href.indexOf("/v3/__");
  const end = href.lastIndexOf("__;");
  if (start < 0 || end < start) return null;
  const removed = [...Buffer.from(href.slice(end + 3).split("!")[0] ?? "", "base64url").toString()];
  return href
    .slice(start + 6, end)
    .replace(/\*\*([\w-])|\*/g, (_, run?: string) =>
      removed.splice(0, run ? RUN_LENGTHS.indexOf(run) + 2 : 1).join(""),
    );
}

function checkPointTarget({ href }: URL): string | null {
  const [start, end] = [href.indexOf("/___") + 4, href.lastIndexOf("___.")];
  if (start < 4 || end < start) return null;
  const target = href.slice(start, end).replace(/^(https?)%3A/i, "$1:");
  return /^[a-z]+:/i.test(target) ? target : `https://${target}`;
}

function egressTarget(url: URL): string | null {
  try {
    return inflateSync(base64In(url, "Base64Url"), { maxOutputLength: LONGEST_TARGET }).toString();
  } catch {
    // Damaged, so only the hint is left.
    return null;
  }
}

// biome-ignore format: a gateway a line reads best
const GATEWAYS: Record<string, Gateway> = {
  Barracuda: { hosts: ["linkprotect.cudasvc.com"], target: parameter("a") },
  Bitdefender: { hosts: ["lsems.gravityzone.bitdefender.com"] },
  "Check Point": { hosts: ["protect.checkpoint.com", "url.avanan.click"], target: checkPointTarget },
  Cisco: { hosts: ["secure-web.cisco.com"], target: ({ pathname, search }) => percentDecoded(pathname.split("/").slice(2).join("/")) + search },
  EdgePilot: { hosts: ["link.edgepilot.com"], target: parameter("u") },
  Egress: { hosts: ["defend.egress.com"], target: egressTarget, hint: "@OriginalLink" },
  Hornetsecurity: { hosts: ["atpscan.global.hornetsecurity.com", "seclinks.cloud-security.net"], target: parameter("u") },
  Inky: { hosts: ["inky.com"], path: /^\/link$/, hint: "domain" },
  Intermedia: { hosts: ["url.emailprotection.link"] },
  Libraesva: { hosts: ["urlsand.esvalabs.com"], target: parameter("u") },
  Microsoft: { hosts: ["safelinks.protection.outlook.com", "safelinks.protection.office365.us"], target: parameter("url") },
  Mimecast: { hosts: ["mimecast.com", "mimecastprotect.com"], path: /^\/(?:s|redirect)\//, hint: "domain" },
  Proofpoint: { hosts: ["urldefense.com", "urldefense.us", "urldefense.proofpoint.com"], target: proofpointTarget },
  Sophos: { hosts: ["protection.sophos.com"], target: (url) => base64In(url, "u").toString(), hint: "d" },
  Symantec: { hosts: ["clicktime.symantec.com"], target: parameter("u") },
  TitanHQ: { hosts: ["linklock.titanhq.com"], target: parameter("url") },
  Topsec: { hosts: ["scanner.topsec.com"], target: parameter("u") },
  Trellix: { hosts: ["protect2.fireeye.com"], target: parameter("u") },
  "Trend Micro": { hosts: ["trendmicro.com", "trendmicro.eu"], path: /^\/wis\/clicktime\//, target: parameter("url") },
  Trustwave: { hosts: ["scanmail.trustwave.com"], target: parameter("u") },
  Vade: { hosts: ["vadesecure.com"], path: /^\/(?:safeproxy\/)?v\d/, target: parameter("u") },
  Zix: { hosts: ["link.zixcentral.com"], target: parameter("u") },
};

const BY_HOST = new Map(Object.values(GATEWAYS).flatMap((gateway) => gateway.hosts.map((host) => [host, gateway])));

const LONGEST_HOST = 254;

export function gatewayOf(url: URL): Gateway | null {
  const { hostname } = url;
  let host = hostname.slice(-LONGEST_HOST, hostname.endsWith(".") ? -1 : undefined);
  while (!BY_HOST.has(host) && host.includes(".")) host = host.slice(host.indexOf(".") + 1);
  const gateway = BY_HOST.get(host);
  return gateway && (gateway.path?.test(url.pathname) ?? true) ? gateway : null;
}

/** FortiMail runs on its customer's own host, so anyone's site can pose as one. */
export const applianceTarget = (url: URL): string | null =>
  url.pathname === "/fmlurlsvc/" ? url.searchParams.get("url") : null;
