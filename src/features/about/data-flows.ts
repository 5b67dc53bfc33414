import { feedsOf } from "../../adapters/feeds/catalogue";
import type { DataFlows } from "../../contracts/about";
import type { Config } from "../../platform/config/schema";
import { destinationOf } from "../assistant/model/destination";

/** Anyone may read these, so they name no host. */
export function dataFlowsOf(config: Config, hasHelpAddress: boolean): DataFlows {
  const model = destinationOf(config.llm);
  return {
    oauth: [config.gmail, config.outlook, config.yahoo, config.microsoft365].some(({ client_id }) => client_id),
    smtp: Boolean(config.smtp.host),
    abuseReports: Boolean(config.smtp.host && config.reports.address),
    sms: Boolean(config.sms.account_sid),
    singleSignOn: Boolean(config.oidc.issuer),
    model: model && { seesMail: model.seesMailbox },
    breachService: config.breaches.provider === "none" ? null : config.breaches.provider,
    feeds: feedsOf(config).some(({ sources }) => sources.length > 0),
    virusScan: Boolean(config.clamav.address),
    dnsChecks: config.dns.verify,
    releaseLinks: Boolean(config.server.public_url),
    helpAddress: hasHelpAddress,
    spamd: config.spamd.port !== undefined,
    metrics: Boolean(config.metrics.token),
    backups: config.backup.schedule !== undefined,
    leaderboard: config.achievements.enabled,
  };
}
