import { Elysia } from "elysia";
import { adjustVerdict } from "../../engine/adjust";
import { undoUnjunked } from "../../features/actions/unjunk";
import { learningRoutes } from "../../features/learning/routes";
import { AbuseDesk } from "../../features/reports/abuse-desk";
import { FolderLearning } from "../../features/reports/folder-learning";
import { folderLearningRoutes } from "../../features/reports/folder-routes";
import { reportRoutes } from "../../features/reports/routes";
import { ReportService } from "../../features/reports/service";
import { Uploads } from "../../features/reports/uploads";
import { declaredRules } from "../../features/rules/declared";
import { ruleRoutes } from "../../features/rules/routes";
import { RuleService } from "../../features/rules/service";
import type { Core } from "./core";

/** The user's rules, lessons and reports. */
export function wireLearning(core: Core) {
  const { config, clock, log, db, events, pool, scheduler, lifecycle, mailer, session, accounts } = core;
  const { correspondents, lessons, ruleBook, adviseUser, verdicts, reviews, ledger, corrections } = core;
  const { threats, threatLifecycle, originals, actions, mailboxes, folders, feedMatcher, notes } = core;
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
    notes,
    config,
    desk,
    judge: ({ id: userId }, account, message) =>
      account
        ? verdicts.judge(account, message)
        : adjustVerdict(message.engineVerdict, [
            ...adviseUser({ userId, isSample: false }, message),
            ...feedMatcher.advise(message),
          ]),
  });
  const folderLearning = new FolderLearning({
    db,
    log,
    pool,
    accounts,
    mailboxes,
    folders,
    correspondents,
    lessons,
    notes,
    ruleBook,
    ledger,
  });
  scheduler.add({ name: "rescued", cron: "* * * * *", run: () => corrections.forgetRescued() });
  scheduler.add({ name: "unjunked", cron: "* * * * *", run: () => undoUnjunked({ db, actions }) });
  events.on("action.undone", ({ action }) => rules.removeAlong(action));
  const declared = declaredRules(config.rules);
  lifecycle.add({ prepare: () => rules.declare(declared.drafts, [...config.wrongEntries, ...declared.wrong]) });
  lifecycle.add(reviews);
  lifecycle.add(reports);
  lifecycle.add(folderLearning);

  const routes = new Elysia()
    .use(learningRoutes({ session, correspondents, lessons, corrections }))
    .use(folderLearningRoutes(session, folderLearning))
    .use(ruleRoutes(session, rules))
    .use(reportRoutes(session, reports, uploads, desk));
  return { routes, reports, uploads, desk, rules, wrongRules: declared.wrong };
}
