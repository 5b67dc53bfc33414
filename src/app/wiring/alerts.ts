import { Notifier } from "../../adapters/notify/notifier";
import { Channels } from "../../features/alerts/channels";
import { Composer } from "../../features/alerts/composer";
import { Dispatcher } from "../../features/alerts/dispatcher";
import { Findings } from "../../features/alerts/findings";
import { alertRoutes } from "../../features/alerts/routes";
import { AlertService } from "../../features/alerts/service";
import { Triggers } from "../../features/alerts/triggers";
import { lastMonth, type MonthlyReports } from "../../features/monthly-report/service";
import type { Core } from "./core";

/** Each user's channels, and what is sent to them. */
export function wireAlerts(core: Core, reports: MonthlyReports) {
  const { config, clock, log, db, secrets, events, scheduler, mailer, accounts, coverage, outbox, ownAlerts } = core;
  const channels = new Channels({ db, clock, secrets });
  const findings = new Findings(db);
  const notifier = new Notifier({ config, clock, mailer });
  const composer = new Composer({ config, accounts, coverage, findings, reports });
  const dispatcher = new Dispatcher({ clock, log, events, channels, outbox, findings, composer, notifier });
  const triggers = new Triggers({ accounts, channels, outbox, dispatcher, ownAlerts });
  const service = new AlertService({ db, clock, config, accounts, channels, outbox, dispatcher, notifier });

  events.on("threats.found", ({ account, threats }) => triggers.threatsFound(account, threats));
  events.on("message.released", ({ account, threat, isRisky }) => isRisky && triggers.riskyRelease(account, threat));
  events.on("release.requested", ({ account, threat }) => triggers.releaseRequested(account, threat));
  events.on("scan.completed", ({ account, isFirst }) => isFirst && triggers.firstScanFinished(account));
  events.on("account.down", ({ account, reason }) => triggers.down(account, reason));
  events.on("account.recovered", ({ account, failureCode }) => triggers.recovered(account, failureCode));
  events.on("policy.paused", ({ account, name, reason }) =>
    triggers.problem(account, { event: "policy.paused", accountId: account.id, name, reason }),
  );
  events.on("account.gap", ({ account, key }) =>
    triggers.problem(account, { event: "account.gap", accountId: account.id, key }),
  );
  events.on("messages.scanned", ({ account, messages }) => triggers.messagesScanned(account, messages));
  events.on("messages.refused", ({ account, places }) =>
    triggers.problem(account, { event: "mail.unscanned", messageIds: [], refused: places }),
  );
  // Also emitted when a disabled user is enabled again.
  events.on("account.updated", () => dispatcher.wakeAll());

  core.lifecycle.add(dispatcher);
  scheduler.add({ name: "alert digest", cron: config.alerts.digest_schedule, run: () => triggers.digest() });
  scheduler.add({
    name: "monthly report",
    cron: "45 7 1 * *",
    run: () => triggers.monthEnded(lastMonth(Temporal.Now.timeZoneId(), clock())),
  });
  scheduler.add({ name: "alert pruning", cron: "20 3 * * *", run: () => outbox.prune() });

  return { routes: alertRoutes(core.session, service), dispatcher, triggers };
}
