import { SpamdListener } from "../../adapters/spamd/listener";
import { recipientFinder } from "../../features/before-delivery/recipients";
import { BeforeDelivery } from "../../features/before-delivery/service";
import type { AbuseDesk } from "../../features/reports/abuse-desk";
import type { Core } from "./core";

/** The spamd listener, if it is on. */
export function wireBeforeDelivery(core: Core, { desk }: { desk: AbuseDesk }): void {
  const { config, clock, log, db, pool, budget, lifecycle, accessRules } = core;
  const { verdicts, lessons, corrections, virusCheck, dnsCheck, ownAlerts, adviseServer } = core;
  if (config.spamd.port === undefined) return;
  const judge = new BeforeDelivery({
    ...{ config, clock, pool, verdicts, lessons, corrections, virusCheck, dnsCheck, ownAlerts, desk, adviseServer },
    recipientOf: recipientFinder({ db, config, accessRules }),
  });
  lifecycle.add(new SpamdListener({ config, clock, log, budget, messageBytes: pool.limits.messageBytes, judge }));
}
