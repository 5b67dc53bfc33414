import { Elysia } from "elysia";
import { adjustVerdict } from "../../engine/adjust";
import { undoUnjunked } from "../../features/actions/unjunk";
import { learningRoutes } from "../../features/learning/routes";
import { AbuseDesk } from "../../features/reports/abuse-desk";
import { reportRoutes } from "../../features/reports/routes";
import { ReportService } from "../../features/reports/service";
import { Uploads } from "../../features/reports/uploads";
import { ruleRoutes } from "../../features/rules/routes";
import { RuleService } from "../../features/rules/service";
import type { Core } from "./core";

/** The user's rules, lessons and reports. */
export function wireLearning(core: Core) {
  const { config, clock, log, db, events, pool, scheduler, lifecycle, mailer, session, accounts } = core;
  const { correspondents, lessons, ruleBook, adviseUser, verdicts, reviews, ledger, corrections } = core;
  const { threats, threatLifecycle, originals, actions } = core;
  const rules = new RuleService({ db, clock, events, accounts, ruleBook, reviews });
  const desk = new AbuseDesk({ config, clock, mailer });
  const reports = new ReportService({ db, clock, log, accounts, threats, threatLifecycle, originals, ledger, desk });
  const uploads = new Uploads({
    db,
    clock,
    pool,
    accounts,
    ledger,
    lessons,
    desk,
    judge: ({ id: userId }, account, message) =>
      account
        ? verdicts.judge(account, message)
        : adjustVerdict(message.engineVerdict, adviseUser({ userId, isSample: false }, message)),
  });
  scheduler.add({ name: "unjunked", cron: "* * * * *", run: () => undoUnjunked({ db, actions }) });
  events.on("action.undone", ({ action }) => rules.removeAlong(action));
  lifecycle.add(reviews);
  lifecycle.add(reports);

  const routes = new Elysia()
    .use(learningRoutes({ session, correspondents, lessons, corrections }))
    .use(ruleRoutes(session, rules))
    .use(reportRoutes(session, reports, uploads, desk));
  return { routes, reports, rules };
}
