import { Askers } from "../../features/questions/askers";
import { CheckFolder } from "../../features/questions/check-folder";
import { CheckFolderReader } from "../../features/questions/check-reader";
import { ForwardJudge } from "../../features/questions/forward-judge";
import { HelpAddress } from "../../features/questions/help-address";
import { QuestionList } from "../../features/questions/list";
import { questionRoutes } from "../../features/questions/routes";
import { QuestionStore } from "../../features/questions/store";
import type { Core } from "./core";

/** The two ways in which an owner asks "is this real?" from their mail app. */
export function wireQuestions(core: Core) {
  const { config, clock, log, db, events, pool, lifecycle, session, accounts, health, mailboxes, notes } = core;
  const { folders, locations, rewrites, locks, messageCopies, verdicts, originals, actions, policy, scanner } = core;
  const store = new QuestionStore({ db, clock, events, notes });
  const reader = new CheckFolderReader({ db, folders, locations, rewrites, notes, scanner, store });
  const checkFolder = new CheckFolder({
    ...{ db, log, events, accounts, health, mailboxes, folders, locks },
    ...{ messageCopies, verdicts, actions, policy, reader, store },
  });
  const askers = new Askers({ db, health, mailboxes, folders, maxBytes: pool.limits.messageBytes });
  const judge = new ForwardJudge({ db, clock, config, pool, notes, verdicts, messageCopies });
  const helpAddress = new HelpAddress({
    ...{ db, clock, config, log, accounts, health },
    ...{ verdicts, originals, askers, judge, store },
  });

  for (const service of [checkFolder, helpAddress]) {
    events.on("account.updated", ({ account }) => service.look(account.id));
    events.on("account.checked", ({ accountId }) => service.look(accountId));
    lifecycle.add(service);
  }
  const list = new QuestionList({ db, accounts, notes });
  return { checkFolder, helpAddress, list, routes: questionRoutes({ session, accounts, list, checkFolder }) };
}
