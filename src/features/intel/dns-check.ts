import { DnsClient } from "../../adapters/dns-auth/resolver";
import type { Facts } from "../../engine/analysis";
import { concludeVerification, isStampedByTrustedHop } from "../../engine/outside/verification";
import { splitEntity, withoutPreamble } from "../../engine/parse/headers";
import type { Clock } from "../../platform/clock";
import type { Config } from "../../platform/config/schema";
import type { Integrations } from "../../platform/integrations";
import { CircuitBreaker } from "./circuit-breaker";

const CONCURRENCY = 16;
/** Signatures are checked on the main thread, which a larger message would hold up. */
const MOST_BYTES = 10 * 1024 * 1024;

export type DnsCheck = (authservIds: string[], bytes: Uint8Array) => Promise<Pick<Facts, "verified">>;

/** Checks DKIM, SPF, DMARC and ARC for mail that no trusted hop stamped. Null while that is off. */
export function createDnsCheck(deps: { config: Config; clock: Clock; integrations: Integrations }): DnsCheck | null {
  const { config, clock, integrations } = deps;
  const dns = new DnsClient(config.dns, clock);
  const health = integrations.register({
    id: "dns",
    name: "Sender checks through DNS",
    setting: "dns.verify",
    isConfigured: config.dns.verify,
    probe: () => dns.probe(),
  });
  if (!config.dns.verify) return null;

  const timeoutSeconds = config.dns.timeout_seconds;
  const breaker = new CircuitBreaker({
    service: "The DNS resolver",
    concurrency: CONCURRENCY,
    timeoutSeconds,
    health,
    clock,
  });
  return async (authservIds, bytes) => {
    if (bytes.length > MOST_BYTES) return {};
    const message = withoutPreamble(bytes);
    const { headers } = splitEntity(message);
    if (isStampedByTrustedHop(headers, authservIds)) return {};
    const { checkThroughDns } = await import("../../adapters/dns-auth/verify");
    const results = await breaker.pass(() => checkThroughDns(message, headers, dns, clock()));
    const verified = results && concludeVerification(results.answer);
    return verified ? { verified } : {};
  };
}
